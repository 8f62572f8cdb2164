from collections import Counter
from pathlib import Path

import pytest

from rexqt.core.text import BadInput
from rexqt.games.in_time.specs import CATEGORIES
from tests.games.in_time.scenes import RULES, Scene, at, rules_with

WALL = {"seat": 2, "unit": "sdu", "column": 3, "row": 1, "pieces": ["archers"]}


def test_five_eras_have_27_pieces_and_artillery_in_each():
    assert list(Counter(spec.era for spec in RULES.pieces.values()).values()) == [6, 5, 5, 5, 6]
    assert len({spec.era for spec in RULES.pieces.values() if spec.artillery}) == 5
    assert RULES.options.turn_limit == 20


def test_the_rules_page_gives_the_figures_of_every_piece():
    page = (Path(__file__).parents[3] / "docs/in-time-rules.md").read_text("utf-8")
    for spec in RULES.pieces.values():
        bands = (spec.band(category) for category in CATEGORIES)
        cells = [spec.name + " (artillery)" * spec.artillery, spec.category, spec.cost, spec.move]
        cells += [f"{band.three or '-'}/{band.two or '-'}/{band.one or '-'}" for band in bands]
        cells += [f"{spec.miss}% from {spec.miss_from}" if spec.miss else "never"]
        assert f"| {' | '.join(map(str, cells))} |" in page


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("battle.rows=11", "room for the 24 pieces"),
        ("battle.columns=5", "battle.columns must be enough"),
        ("field.open.cost=0", "field.open.cost"),
        ("cities.least=31", "cities.least"),
        ("players.2.favourite=dragon", "'dragon', which is not in pieces"),
        ("units.army=false", "units.sdu.looks_like"),
        ("units.recon.captures=true", "units.recon.holds"),
        ("terrain.hills=false", "a row 'hills'"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_key(setting, cause):
    with pytest.raises(BadInput, match=cause):
        rules_with(setting)


def test_a_force_stands_on_the_map_free_of_charge():
    side = Scene(changes={"forces.wall": WALL}).view(1).side
    assert [(unit.kind, unit.tile, unit.roster) for unit in side.units.values()] == [
        ("sdu", at(3, 1), ("archers",))
    ]
    assert side.buy_points == 80


def test_a_force_off_the_map_is_named():
    with pytest.raises(BadInput, match="wall: there is no room for it at 99, 1"):
        Scene(changes={"forces.wall": WALL | {"column": 99}})

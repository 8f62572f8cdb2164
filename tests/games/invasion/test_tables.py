"""The default tables hold the original's figures."""

import pytest

from rexqt.core.text import BadInput
from rexqt.files.rules import override
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import TERRAIN_NAMES
from tests.games.invasion.scenes import CLASSIC, RULES

SHIP = "- - - - - - - - - - - 80 60 60 -"
PLANE = "60 60 - 60 60 60 60 60 60 60 60 60 60 60 60"


@pytest.mark.parametrize(
    ("kinds", "costs", "unexplored"),
    [
        ("infantry", "60 60 - 60 70 90 60 70 80 - 90 - - - 60", 75),
        ("armor", "60 60 - 60 90 150 70 90 110 - - - - - -", 90),
        ("air_cavalry", "60 60 - 60 60 60 60 60 60 - 60 60 60 60 60", 60),
        ("fighter bomber", PLANE, 60),
        ("transport submarine destroyer cruiser battleship carrier", SHIP, 70),
    ],
)
def test_the_cost_of_entering_each_terrain(kinds, costs, unexplored):
    for spec in map(RULES.units.get, kinds.split()):
        assert [str(spec.entry.get(name, "-")) for name in TERRAIN_NAMES] == costs.split()
        assert spec.unexplored == unexplored


def test_the_figures_of_each_type():
    assert {
        kind: (spec.cost, spec.hits, spec.damage, spec.speed, spec.range, spec.slowed_at, spec.capacity)
        for kind, spec in RULES.units.items()
    } == {
        "infantry": (250, 1, 1, 1, 0, None, 0),
        "armor": (500, 2, 1, 2, 0, 1, 0),
        "air_cavalry": (700, 1, 1, 3, 12, None, 0),
        "bomber": (500, 1, 2, 4, 24, None, 0),
        "fighter": (500, 1, 1, 6, 18, None, 0),
        "transport": (1250, 3, 1, 2, 0, 2, 6),
        "submarine": (1000, 2, 3, 2, 0, 1, 0),
        "destroyer": (1000, 3, 1, 3, 0, 2, 0),
        "cruiser": (1500, 8, 2, 2, 0, 4, 0),
        "battleship": (2500, 12, 3, 2, 0, 6, 0),
        "carrier": (2000, 8, 1, 2, 0, 4, 8),
        "airbase": (0, 1, 1, 0, 0, None, 20),
    }


def switches(rules):
    options = rules.options
    return (
        options.stacking,
        options.fortification,
        options.land_mines,
        options.sea_mines,
        options.defend_cities,
    )


def test_everything_is_on_by_default_but_defended_cities():
    assert switches(RULES) == (True, True, True, True, False)
    assert len(RULES.products) == 11


def test_the_classic_rules_are_the_opening_settings_of_the_original():
    assert not any(switches(CLASSIC))
    assert set(RULES.products) - set(CLASSIC.products) == {"armor", "air_cavalry", "bomber"}
    assert CLASSIC.units["airbase"].available


def test_every_seat_starts_level():
    for seat in map(RULES.handicap, range(8)):
        assert (seat.production, seat.attack, seat.defence, seat.aggressiveness) == (50, 50, 50, 5)


def test_all_but_infantry_and_transports_can_be_switched_off():
    others = [kind for kind in RULES.units if kind not in ("infantry", "transport")]
    rules = override(INVASION, RULES, {f"units.{kind}.available": False for kind in others})
    assert rules.products == ("infantry", "transport")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("units.infantry.available", False),
        ("units.transport.available", False),
        ("players.2.production", 0),
        ("players.2.attack", 101),
        ("players.8.aggressiveness", 11),
        ("units.armor.hits", 0),
        ("units.armor.speed", 0),
        ("units.fighter.range", 0),
        ("units.armor.becomes", "fighter"),
        ("units.transport.carries", {"transport": 1}),
        ("units.transport.captures", True),
        ("units.armor.entry", {"forbidden": 60}),
        ("combat.militia", "cruiser"),
    ],
)
def test_an_impossible_cell_is_refused_by_name(key, value):
    with pytest.raises(BadInput, match=key.split(".")[-1]):
        override(INVASION, RULES, {key: value})

"""`hard` judges types by their figures, and never by their names."""

import re

import pytest
from msgspec import json, structs, to_builtins

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import override
from rexqt.games.invasion.game import INVASION
from rexqt.lab.headless import play
from tests.games.invasion.ai.scenes import QUICK, Watched, field
from tests.games.invasion.scenes import RULES

LEVY = to_builtins(structs.replace(RULES.units["infantry"], name="Levy", cost=150))


def forces_after_a_short_war(rules):
    match, _ = start_match(INVASION, rules, Setup((Player("A", "hard"), Player("B", "hard")), 5, 24, 18))
    assert play(match, 14).refused == 0
    kinds = list(rules.units)
    built = {kinds.index(kind): count for kind, count in INVASION.census(match.state).built.items()}
    units = [unit for side in match.state.sides for unit in side.units.values()]
    return built, [(kinds.index(unit.kind), unit.tile) for unit in units]


def test_it_plays_the_same_game_when_every_type_has_another_name():
    rules = override(INVASION, RULES, {"cities.industry": 1000, "world.cities": 100})
    swapped = dict(zip(rules.units, reversed(rules.units), strict=True))
    units = {kind: structs.replace(spec, name=f"Type {swapped[kind]}") for kind, spec in rules.units.items()}
    text = json.encode(structs.replace(rules, units=units)).decode()
    text = re.sub(r'(?<!"picture":)"(\w+)"', lambda word: f'"{swapped.get(word[1], word[1])}"', text)
    forces = forces_after_a_short_war(rules)
    assert len(forces[0]) >= 4
    assert forces_after_a_short_war(json.decode(text, type=type(rules))) == forces


@pytest.mark.parametrize(
    ("changes", "best"),
    [
        ({}, "infantry"),
        ({"units.armor.cost": 300}, "armor"),
        ({"units.infantry.attack_cut": 80}, "armor"),
        ({"units.levy": LEVY}, "infantry"),
        ({"units.levy": LEVY, "units.transport.carries.levy": 1}, "levy"),
        ({"units.armor.cost": 200, "units.armor.hits": 1, "units.armor.attack_cut": 80}, "infantry"),
    ],
)
def test_it_raises_the_troops_that_take_most_cities_for_their_cost(changes, best):
    assert Watched("hard", "@0 . . @n", changes).after(1).products() == [best]


@pytest.mark.parametrize(
    ("changes", "gunships"),
    [
        ({}, {"cruiser", "battleship"}),
        ({"units.cruiser.cost": 9000}, {"battleship"}),
        ({"units.cruiser.cost": 90000, "units.battleship.cost": 90000}, set()),
    ],
)
def test_it_lays_down_no_warship_that_is_too_dear_for_its_might(changes, gunships):
    coast = {f"x0y{y}": "@0" for y in range(24)}
    scene = Watched("hard", field(10, 24, "~", **coast | {"x9y0": "@1"}), QUICK | changes).after(4)
    assert {*scene.built(), *scene.products()} & {"cruiser", "battleship"} == gunships

from collections import Counter

import pytest

from rexqt.games.rex.commands import Devastate
from tests.games.rex.ai.neutral.worlds import (
    HARMLESS_GUARDS,
    NO_BUILDING,
    NO_PATROLS,
    gap,
    given,
    neutral,
    show,
    watch,
    world,
)

ANOTHER_CITY = {(14, 0): ".Cn"}
TANK = {(6, 4): ".T0"}


def siege(things, guards=1, chance=100, seed=1):
    rules = {"neutral.devastation_chance": chance, "objects.guard.neutral_builds": False}
    scene = world(
        {(4, 4): ".Cn"} | things, size=(16, 9), rules=NO_BUILDING | HARMLESS_GUARDS | rules, seed=seed
    )
    city = scene.at(4, 4)
    city.hits = guards * scene.rules.guard.hits
    scene.add(city, "city_devastator")
    for enemy in scene.side.units.values():
        show(scene, enemy)
    return scene


def test_a_city_that_can_keeps_one_devastator_inside_besides_its_force():
    scene = world({(4, 4): ".Cn"}, rules=NO_PATROLS | {"objects.city_devastator.level": 1})
    scene.next_turn(60)
    kinds = Counter(unit.kind for unit in neutral(scene).units.values())
    assert kinds == {"hover_scout": 1, "army": 2, "city_devastator": 1}
    assert "city_devastator" in [unit.kind for unit in scene.match.view(1).contents(scene.at(4, 4))]


@pytest.mark.parametrize(
    ("things", "guards", "is_destroyed"),
    [
        (ANOTHER_CITY | TANK, 1, True),
        (ANOTHER_CITY | TANK, 2, False),
        (ANOTHER_CITY | {(6, 4): ".A0"}, 1, False),
        (ANOTHER_CITY | TANK | {(2, 4): ".An"}, 1, False),
        (ANOTHER_CITY | {(9, 4): ".T0"}, 1, False),
        (TANK, 1, False),
    ],
    ids=["outgunned", "two guards left", "evenly matched", "help at hand", "enemy far off", "the last city"],
)
def test_a_city_is_devastated_only_when_it_is_about_to_fall(things, guards, is_destroyed):
    scene = siege(things, guards)
    scene.next_turn()
    assert (scene.at(4, 4) is None) == is_destroyed


@pytest.mark.parametrize(("chance", "fewest", "most"), [(0, 0, 0), (25, 4, 16)])
def test_devastation_is_a_chance_each_round(chance, fewest, most):
    scenes = [siege(ANOTHER_CITY | TANK, chance=chance, seed=seed) for seed in range(40)]
    for scene in scenes:
        scene.next_turn()
    assert fewest <= sum(len(given(scene, Devastate)) for scene in scenes) <= most


def test_the_units_that_outlive_their_city_find_another():
    scene = siege(ANOTHER_CITY | TANK | {(6, 5): ".T0", (0, 0): ".An"})
    army = scene.at(0, 0)
    list(watch(scene, 12))
    assert scene.at(4, 4) is None
    assert gap(scene, army, scene.at(14, 0)) == 2

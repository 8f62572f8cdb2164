from random import Random

import pytest

from rexqt.games.tau_seti import damage, odds
from rexqt.games.tau_seti.commands import Fire
from rexqt.games.tau_seti.rules import combat
from rexqt.games.tau_seti.ships import STAR_BASE, Ship
from tests.games.tau_seti.scenes import RED, Scene

VOLLEYS = 1200


@pytest.mark.parametrize(
    ("weapon", "kind", "damaged", "settings"),
    [
        ("lrl", "frigate", 0, ()),
        ("lrm", "frigate", 9, ("handicap=on",)),
        ("srl", "troopship", 15, ("modules.shd.overload=70", "modules.srl.damage=3")),
        ("srm", "bomb", 0, ()),
    ],
)
def test_the_shown_damage_agrees_with_seeded_volleys(weapon, kind, damaged, settings):
    scene, luck = Scene(*settings), Random(2).random
    scene.state.public.standings[RED].level = 9
    rules, design = scene.rules, scene.design(kind)

    def worn():
        ship = Ship.launch(rules, 1, RED, design, (0.5, 0.5))
        while ship.damaged < damaged:
            damage.pick(rules, ship, 1, luck, {})
        return ship

    firer, target = (
        scene.ship({"rct": 1, weapon: 4}, (500, 500)),
        scene.ship(kind, (505, 500), RED, **worn().intact),
    )
    scene.ship("scout", (490, 500))
    shown = odds.expected(scene.view(), firer, weapon, scene.number(target))
    ships, handicap = [worn() for _ in range(VOLLEYS)], combat.handicap(rules, scene.state.public, RED)
    for ship in ships:
        damage.volley(rules, weapon, 4, ship, luck, handicap)
    assert (shown.shots, shown.is_known) == (4, True)
    assert shown.modules == pytest.approx(sum(ship.damaged - damaged for ship in ships) / VOLLEYS, rel=0.04)
    assert shown.knockout == pytest.approx(
        sum(not ship.is_powered(rules) for ship in ships) / VOLLEYS, abs=0.04
    )


def test_of_an_unknown_class_only_the_most_possible_is_shown():
    scene = Scene()
    firer, target = scene.ship("dreadnought", (500, 500)), scene.ship({"rct": 1, "arm": 19}, (505, 500), RED)
    shown = [odds.expected(scene.view(), firer, weapon, scene.number(target)) for weapon in ("srl", "lrm")]
    assert [(each.modules, each.is_known) for each in shown] == [(6, False), (20, False)]


def test_points_shown_allow_for_the_siege_and_for_shots_already_ordered():
    scene = Scene()
    ship = scene.ship("dreadnought", (100, 100))
    scene.do(Fire(ship.id, "lrl", STAR_BASE))
    assert [odds.expected(scene.view(), ship, weapon, STAR_BASE).points for weapon in ("lrl", "lrm")] == [
        8,
        2,
    ]


def test_the_points_shown_for_several_volleys_add_up_to_what_they_score():
    scene = Scene()
    volleys = [Fire(scene.ship("dreadnought", (100 + n, 100)).id, "lrl", STAR_BASE) for n in range(3)]
    before = odds.together(scene.view(), volleys, STAR_BASE)
    scene.do(*volleys)
    assert odds.together(scene.view(), volleys, STAR_BASE) == before
    scene.turn()
    assert sum(each.points for each in before) == scene.state.public.standings[0].points == 10

"""Shots at road, rail and canal; bombs; and the City Devastator."""

from collections import Counter

import pytest

from rexqt.games.rex.commands import Attack, Demolish, Devastate, DropBomb, Load, Step
from rexqt.games.rex.events import Attacked, Devastated, FeatureAttacked, FeatureLost, Look, Lost
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import demolition, odds
from tests.games.dice import tries
from tests.games.rex.scenes import deadly, skirmish

TWO = ("human",) * 2
SURE_SHOT = {"features.rail_road_hit": 100, "features.canal_hit": 100}


def share_destroyed(scene, command, times=800):
    runs = tries(scene.match, command, times)
    return (
        sum(event.is_destroyed for run in runs for event in run if isinstance(event, FeatureAttacked)) / times
    )


def raid(picture, bombs=2, **options):
    scene = skirmish(picture, **options)
    for _ in range(bombs):
        scene.add(scene.at(0), "bomb")
    return scene


@pytest.mark.parametrize(
    ("picture", "rules", "chance"),
    [
        (".A0 .#", {}, 0.5 * 0.6),
        (",A0 *=", {"features.rail_road_hit": 20}, 0.4 * 0.2),
        (".A0 .c", {}, 0.5 * 0.3),
        (".A0 .c", {"features.canal_hit": 90}, 0.5 * 0.9),
    ],
)
def test_each_shot_hits_at_aim_times_the_parameter_and_the_odds_shown_are_true(picture, rules, chance):
    scene = skirmish(picture, rules=rules)
    shown = odds.demolition_odds(scene.view, scene.at(0), scene.side.features[1]).kill_chance
    assert shown == pytest.approx(1 - (1 - chance) ** 2)
    assert share_destroyed(scene, Demolish(1, 1)) == pytest.approx(shown, abs=0.045)


def test_a_scout_can_shoot_its_own_rail_across_the_seam_for_all_its_moves_and_not_undo_it():
    scene = skirmish(".S0 . . .", rules=SURE_SHOT | deadly("hover_scout"), wrap=True)
    scene.plant(Feature.RAIL, 3)
    scene.match.begin_gesture()
    scene.do(Demolish(1, 3))
    assert (scene.state.features[3], scene.side.features[3], scene.at(0).moves) == (0, 0, 0)
    assert "cannot be undone" in str(scene.match.undo())


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (".J0 . .#", "unarmed"),
        (".A0 . .#", "beyond the range"),
        (".P0 . .g", "no road"),
        (".P0 . .#A0", "stands on"),
    ],
)
def test_a_shot_at_a_tile_is_refused_with_its_reason(picture, reason):
    assert reason in skirmish(picture).refusal(Demolish(1, 2))


def test_whoever_laid_it_is_told_but_not_by_whom_and_others_keep_it_on_their_maps():
    picture = ".A0 .# . . . .A1 . . . .A2"
    scene = skirmish(picture, players=("human",) * 3, rules=SURE_SHOT | deadly("army"))
    scene.plant(Feature.RAIL, 1, seat=1)
    assert scene.told(Demolish(1, 1))[1:] == [[FeatureLost(1, Feature.RAIL)], []]
    assert [side.features[1] for side in scene.state.sides] == [0, 0, Feature.RAIL, 0]


def test_aiming_at_rail_that_proves_to_be_gone_costs_nothing():
    scene = skirmish("~X0 ~ ~ ~ .#")
    scene.state.features[4] = Feature.NONE
    scene.do(Demolish(1, 4))
    assert (scene.side.features[4], scene.at(0).moves) == (Feature.NONE, 3)


@pytest.mark.parametrize("picture", [".cB0 ~", ".#R0 .#", "^=T0 ."])
def test_a_unit_whose_canal_rail_or_road_is_lost_may_leave_but_not_return(picture):
    scene = skirmish(picture)
    scene.state.features[0] = scene.side.features[0] = Feature.NONE
    unit = scene.at(0)
    scene.go_to(unit, 1)
    scene.march_for(2)
    assert scene.at(1) is unit
    assert scene.refusal(Step(1, 0))


def test_a_bomber_takes_four_bombs_from_beside_their_city_and_none_inside():
    scene = skirmish(".C0 .Z0")
    bombs = [scene.add(scene.at(0), "bomb") for _ in range(5)]
    assert "beside its base" in scene.refusal(Load(bombs[0].id, scene.add(scene.at(0), "stealth_bomber").id))
    scene.do(*(Step(bomb.id, 1) for bomb in bombs[:4]))
    assert "has room for 0" in scene.refusal(Step(bombs[4].id, 1))
    assert "cannot carry" in scene.refusal(Step(scene.add(scene.at(0), "army").id, 1))


def test_neither_a_bomb_nor_a_bomber_can_fire():
    scene = skirmish(".Z0 .An .")
    assert all("unarmed" in scene.refusal(Attack(id, 1)) for id in (1, scene.put("bomb", 2).id))


def test_each_bomb_costs_one_move_and_always_destroys_rail_or_road():
    scene = raid(".Z0 .#\n*= .")
    assert share_destroyed(scene, DropBomb(1, 1), 50) == 1
    scene.do(DropBomb(1, 1), DropBomb(1, 2))
    assert (scene.at(0).moves, scene.at(0).holds, any(scene.state.features)) == (5, [], False)
    assert "no bombs" in scene.refusal(DropBomb(1, 1))


@pytest.mark.parametrize("chance", [30, 70])
def test_a_bomb_destroys_a_canal_at_the_bare_parameter(chance):
    scene = raid(".Z0 .c", rules={"features.canal_hit": chance})
    assert demolition.bombing_chance(scene.view, Feature.CANAL) == chance
    assert share_destroyed(scene, DropBomb(1, 1)) == pytest.approx(chance / 100, abs=0.045)


@pytest.mark.parametrize(
    ("picture", "column", "reason"),
    [
        (".Z0 .Gn", 1, "cannot be bombed"),
        (".Z0 . .#", 2, "neighbouring"),
        (".Z0 .", 1, "no enemy"),
        (".Z0 .#A0", 1, "no enemy"),
    ],
)
def test_a_bomb_needs_a_fit_target_beside_it(picture, column, reason):
    assert reason in raid(picture).refusal(DropBomb(1, column))


@pytest.mark.parametrize(("target", "percent", "most"), [("*Tn", 48, 5), (".Cn", 56, 4), (".Vn", 68, 5)])
def test_a_bomb_rolls_its_own_shots_and_aim_at_the_odds_shown(target, percent, most):
    scene = raid(f".Z0 {target}")
    scene.at(1).hits = 5
    shown = odds.bombing_odds(scene.view, scene.view.contents(scene.at(0))[0], scene.at(1), 1)
    runs = tries(scene.match, DropBomb(1, 1), 800)
    damage = Counter(event.damage for run in runs for event in run if isinstance(event, Attacked))
    assert shown == (6, percent, most)
    assert [damage[n] / 800 for n in range(most + 1)] == pytest.approx(shown.damage_chances, abs=0.045)


def test_bombs_wear_guards_down_to_one_hit_and_never_capture():
    scene = raid(".Z0 .Cn", bombs=3, rules=deadly("bomb", "guard"))
    scene.do(*[DropBomb(1, 1)] * 3)
    assert (scene.at(1).owner, scene.at(1).hits) == (1, 1)


@pytest.mark.parametrize(("target", "is_left"), [(".#Rn", False), (".cBn", False), (".#Tn", True)])
def test_a_bomb_that_kills_also_destroys_what_lay_beneath(target, is_left):
    scene = raid(
        f".Z0 {target}", rules=deadly("bomb", "rail_transport", "gun_boat") | {"features.canal_hit": 0}
    )
    scene.do(DropBomb(1, 1))
    assert (bool(scene.at(1)), bool(scene.state.features[1]), bool(scene.side.features[1])) == (is_left,) * 3


def test_a_bomber_that_runs_dry_over_water_is_lost_with_its_bombs():
    scene = raid("~Z0 .A0")
    scene.at(0).fuel = 1
    scene.next_turn()
    assert [event.fate for event in scene.events(Lost)] == ["crashed", "with_carrier", "with_carrier"]


def test_a_devastator_destroys_its_own_city_and_all_in_it_for_good():
    scene = skirmish(".C0 . .C0")
    scene.add(scene.add(scene.at(0), "terra_porter"), "army")
    devastator = scene.add(scene.at(0), "city_devastator")
    scene.match.begin_gesture()
    scene.do(Devastate(devastator.id))
    assert (scene.at(0), scene.side.units, scene.side.headquarters, scene.state.public.city_count) == (
        None,
        {},
        2,
        2,
    )
    assert "cannot be undone" in str(scene.match.undo())


def test_a_devastator_works_neither_from_outside_nor_in_a_settlement():
    scene = skirmish(".Cn . .C0 . .V0")
    for unit in (scene.put("city_devastator", 1), scene.add(scene.at(4), "city_devastator")):
        assert "from inside one of your own cities" in scene.refusal(Devastate(unit.id))


def test_a_ruin_leaves_every_map_and_is_named_only_to_those_who_knew_it_as_they_last_saw_it():
    scene = skirmish(".C0 .J1 . . . . .A2 .A0", players=("human",) * 3, rules={"objects.guard.shots": 0})
    city = scene.at(0)
    scene.next_turn()
    city.hits = 3
    told = scene.told(Devastate(scene.add(city, "city_devastator").id))
    assert told[1:] == [[Devastated(Look("headquarters", 0, 0, 8, city.name))], [Devastated(None)]]
    assert all(0 not in side.sightings for side in scene.state.sides)

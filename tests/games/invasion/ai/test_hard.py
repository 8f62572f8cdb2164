"""How `hard` differs from `normal`: each scene is played by both."""

import pytest

from tests.games.invasion.ai.scenes import QUICK, Watched, aggressiveness, field
from tests.games.invasion.scenes import SURE_TO_WIN

pytestmark = pytest.mark.parametrize(("bot", "is_hard"), [("normal", False), ("hard", True)])


def test_it_does_not_stake_a_dear_unit_on_a_cheap_one(bot, is_hard):
    scene = Watched(bot, "@0 . . . F0 I1").after(1)
    assert bool(scene.attacks()) != is_hard


def test_troops_near_the_enemy_do_not_stack(bot, is_hard):
    scene = Watched(bot, "@0 x I0 I0 jA1 @1", aggressiveness(1)).after(1)
    assert (len({unit.tile for unit in scene.units()}) == 2) == is_hard


def test_troops_walk_to_the_narrows(bot, is_hard):
    spit = {f"x{x}y2": "." for x in range(1, 10)}
    scene = Watched(bot, field(14, 5, "~", x0y2="@0I0", x13y2="@1", **spit)).after(10)
    assert scene.place(scene.unit().tile) == ((9, 2) if is_hard else (0, 2))


def test_a_host_goes_through_a_defile_in_larger_stacks_than_a_few_would(bot, is_hard):
    spit = {f"x{x}y2": "." for x in range(1, 10)}
    scene = Watched(bot, field(14, 5, "~", x0y2="@0" + "I0" * 18, x13y2="@1", **spit)).after(1)
    assert (len(scene.track("infantry")) > 3) == is_hard


def test_a_cruiser_shells_the_ships_in_a_port(bot, is_hard):
    scene = Watched(bot, field(10, 5, "~", x0y2="@0", x4y2="C0", x9y2="@1T1")).after(5)
    assert (not scene.units(seat=1)) == is_hard


def test_a_ferry_waits_off_an_enemy_shore_for_its_wave(bot, is_hard):
    drawing = field(20, 5, "~", x0y0="@0", x2y2="T0I0", x10y2="T0I0", x18y2=".", x19y2="@1")
    scene = Watched(bot, drawing).after(5)
    behind, ahead = scene.units("transport")
    assert (scene.grid.distance(behind.tile, ahead.tile) < 5) == is_hard


def test_a_ferry_waits_for_the_cruiser_that_is_to_shell_the_port(bot, is_hard):
    drawing = field(20, 5, "~", x0y0="@0", x3y4="C0", x10y2="T0I0", x18y2="@1")
    scene = Watched(bot, drawing).after(4)
    assert bool(scene.attacks()) != is_hard
    assert any(battle.manner == "assault" for battle in scene.after(6).attacks())


def test_a_cruiser_fires_into_a_port_for_as_long_as_it_hits_something(bot, is_hard):
    scene = Watched(bot, "@0 x ~ C0 @1I1I1I1", SURE_TO_WIN).after(1)
    assert len(scene.attacks()) == 2 * is_hard


def test_a_bomber_takes_long_odds_to_sink_a_ferry(bot, is_hard):
    assert bool(Watched(bot, "@0B0 T1 ~").after(1).attacks()) == is_hard


def test_a_submarine_lies_in_wait_where_a_ferry_was_seen(bot, is_hard):
    scene = Watched(bot, field(24, 5, "~", x0y0="@1", x5y2="S0", x22y2="T1", x23y2="@0")).after(1)
    scene.play.remove(scene.unit(seat=1))
    scene.settle()
    assert (scene.grid.distance(scene.after(12).unit().tile, scene.at(22, 2)) <= 2) == is_hard


def test_a_distant_warship_comes_to_meet_a_ferry_off_its_city(bot, is_hard):
    scene = Watched(bot, field(20, 3, "~", x0y1="@0", x1y1="T1I1", x12y1="C0", x19y1="@1")).after(7)
    assert ("transport" in [battle.defender.kind for battle in scene.attacks()]) == is_hard


def test_a_ferry_off_a_city_calls_out_its_guard(bot, is_hard):
    scene = Watched(bot, "T1I1 @0 . I0" + " x" * 6).after(4)
    assert scene.unit().is_fortified == is_hard


def test_troops_near_the_enemy_advance_by_strong_ground(bot, is_hard):
    drawing = field(9, 3, x0y0="@0", x2y1="I0", x3y0="x", x3y2="r", x3y1=".", x5y2="F0", x6y2="A1", x8y2="@1")
    scene = Watched(bot, drawing, aggressiveness(10)).after(1)
    assert (scene.track("infantry")[0] == scene.at(3, 2)) == is_hard


def test_troops_climb_a_hill_to_storm_a_city_from_it(bot, is_hard):
    scene = Watched(bot, field(9, 2, x0y0="@0", x6y0="I0", x7y0="@n", x6y1="r")).after(2)
    assert (scene.attacks()[0].percent > 50) == is_hard


def test_it_varies_its_forces_from_game_to_game_by_its_own_dice(bot, is_hard):
    coast = {f"x{x}y{y}": "@0" if x else "." for x in range(3) for y in range(12)}
    drawing = field(16, 12, "~", **coast | {"x15y0": "@1"})
    forces = [sorted(Watched(bot, drawing, QUICK, seed=seed).after(3).built()) for seed in (1, 1, 2, 3)]
    assert forces[0] == forces[1]
    assert any(each != forces[0] for each in forces) == is_hard

"""How `hard` differs from `normal`: each scene is played by both."""

import pytest

from tests.games.invasion.ai.scenes import Watched, aggressiveness, field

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


def test_a_cruiser_shells_the_ships_in_a_port(bot, is_hard):
    scene = Watched(bot, field(10, 5, "~", x0y2="@0", x4y2="C0", x9y2="@1T1")).after(5)
    assert (not scene.units(seat=1)) == is_hard


def test_a_ferry_waits_off_an_enemy_shore_for_its_wave(bot, is_hard):
    drawing = field(20, 5, "~", x0y0="@0", x2y2="T0I0", x10y2="T0I0", x18y2=".", x19y2="@1")
    scene = Watched(bot, drawing).after(5)
    behind, ahead = scene.units("transport")
    assert (scene.grid.distance(behind.tile, ahead.tile) < 5) == is_hard

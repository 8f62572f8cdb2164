import pytest

from rexqt.games.in_time.battle import manoeuvre
from rexqt.games.in_time.battle.state import ATTACKER, DEFENDER
from rexqt.games.in_time.commands import Advance, Fire
from tests.games.in_time.scenes import Skirmish, on

WALL = "\n # # # # # # # #"


@pytest.mark.parametrize(("lane", "farthest"), [(". . .", 6), (". w n b", 3), (". s s", 2), (". . #", 1)])
def test_ground_costs_movement_and_rock_stops_it(lane, farthest):
    scene = Skirmish(lane + WALL)
    assert max(scene.ask(manoeuvre.reachable, scene.put(ATTACKER, "horsemen", on(0)))) == on(farthest)


def test_friends_are_passed_through_and_enemies_are_not():
    scene = Skirmish("." + WALL)
    rider = scene.put(ATTACKER, "horsemen", on(0))
    scene.put(ATTACKER, "levy", on(1)), scene.put(DEFENDER, "levy", on(3))
    assert scene.ask(manoeuvre.reachable, rider) == {on(2): (on(0), on(1), on(2))}


def test_a_piece_moves_once_and_then_fires():
    scene = Skirmish()
    rider, prey = scene.put(ATTACKER, "horsemen", on(0)), scene.put(DEFENDER, "archers", on(4))
    scene.do(Advance(rider.id, on(3)))
    assert "already moved" in scene.refusal(Advance(rider.id, on(2)))
    scene.do(Fire(rider.id, on(4)))
    assert (prey.hits, prey.tile) == (0, None)


def test_a_dug_in_piece_moves_one_hex_and_is_dug_in_no_longer():
    scene = Skirmish(acting=DEFENDER)
    scene.put(ATTACKER, "levy", on(0))
    rider = scene.put(DEFENDER, "horsemen", on(6), is_dug_in=True)
    assert "only one hex" in scene.refusal(Advance(rider.id, on(4)))
    scene.do(Advance(rider.id, on(5)))
    assert not rider.is_dug_in

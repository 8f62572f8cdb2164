"""Standing orders: waypoints, exploring, pausing and waking."""

import pytest

from rexqt.files.saves import read_save, write_save
from rexqt.games.in_time import marching, scouting
from rexqt.games.in_time.commands import EndPhase, GiveOrder, Move
from rexqt.games.in_time.events import Halted, Moved, Woke
from rexqt.games.in_time.rules import routes, sight
from rexqt.games.in_time.state import OnHold, Scouting
from rexqt.staff.orders import GoTo, Standby, Waypoints
from tests.games.in_time.scenes import Scene, at


def march(scene, turns=1):
    for _ in range(turns):
        while command := marching.next_command(scene.view()):
            scene.do(command)
        scene.pass_turns()


def test_waypoints_are_walked_in_the_turns_that_were_shown():
    scene = Scene(". . f . ~ . .\n . n . . ~ .")
    army, order = scene.put(0, at(0), pieces=5), Waypoints((at(3), at(6), at(2, 3)))
    shown = marching.itinerary(scene.view(), army, order)
    scene.do(GiveOrder(army.id, order))
    for route in shown:
        assert army.order
        march(scene)
        assert army.tile == route[-1]
    assert (army.tile, army.order) == (at(2, 3), None)
    assert {at(3), at(6)} <= {step.to for step in scene.heard(0, Moved)}


@pytest.mark.parametrize("order", [Waypoints(()), Waypoints((1, 999)), OnHold(GoTo(-1)), Scouting((999,))])
def test_an_order_to_nowhere_is_refused(order):
    scene = Scene()
    assert scene.refusal(GiveOrder(scene.put(0, at(0)).id, order)) != "None"


def test_a_march_that_meets_a_hidden_enemy_stops_short_and_names_it():
    scene = Scene()
    army, _ = scene.put(0, at(0)), scene.put(1, at(4))
    scene.do(GiveOrder(army.id, Waypoints((at(2), at(8)))))
    march(scene)
    assert (army.tile, army.order, scene.battle) == (at(2), None, None)
    assert scene.heard(0, Halted)[0].enemy.tile == at(4)


def test_a_paused_march_stays_asks_nothing_and_survives_a_save(tmp_path):
    scene = Scene()
    army, order = scene.put(0, at(0)), OnHold(Waypoints((at(3), at(5))))
    scene.do(GiveOrder(army.id, order))
    march(scene)
    assert army.tile == at(0) and not marching.idle_units(scene.view())
    write_save(scene.match, tmp_path / "paused.rexsave")
    assert read_save(tmp_path / "paused.rexsave").view(0).side.units[army.id].order == order


def test_an_explorer_looks_over_most_of_the_map():
    scene = Scene()
    recon, seen = scene.put(0, at(0), "recon"), set()
    scene.do(GiveOrder(recon.id, Scouting()))
    for _ in range(8):
        march(scene)
        seen |= sight.watched(scene.view()).keys()
    assert len(seen) > 0.75 * scene.view().grid.area


def test_an_explorer_that_sights_an_enemy_gets_out_of_its_reach_and_carries_on():
    scene = Scene()
    recon, enemy = scene.put(0, at(0), "recon"), scene.put(1, at(6, 4), pieces=5)
    scene.do(GiveOrder(recon.id, Scouting()))
    march(scene)
    assert scene.view().side.sightings and isinstance(recon.order, Scouting)
    assert recon.tile not in routes.reachable(scene.view(1), enemy)


def test_an_explorer_with_nowhere_safe_to_go_says_so():
    scene = Scene()
    fort, _ = scene.put(0, at(0), "sdu"), scene.put(1, at(1))
    scene.do(GiveOrder(fort.id, Scouting()))
    march(scene)
    assert fort.order is None and scene.heard(0, Halted)[0].reason == "cornered"


def test_the_reach_shown_is_the_land_that_the_enemy_can_come_to():
    scene = Scene(". + + f ~ .\n n ^ . ~ ~ C")
    enemy, _ = scene.put(1, at(2), pieces=5), scene.put(0, at(4), "recon")
    scene.put(1, at(20, 12))
    truth = {tile for tile in routes.reachable(scene.view(1), enemy) if not scene.view().is_water(tile)}
    assert scouting.enemy_reach(scene.view()) == {enemy.tile, *truth}


def test_a_sentry_says_what_woke_it():
    scene = Scene()
    sentry, enemy = scene.put(0, at(0)), scene.put(1, at(3))
    scene.do(GiveOrder(sentry.id, Standby()), EndPhase(), Move(enemy.id, (at(2),)))
    assert [(woke.unit, woke.enemy.tile) for woke in scene.heard(0, Woke)] == [(sentry.id, at(2))]

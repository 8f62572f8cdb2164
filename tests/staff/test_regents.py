"""What a regent leaves alone, and what it hands back."""

import pytest
from msgspec.structs import replace

from rexqt.core.game import HUMAN
from rexqt.games.invasion import commands as invasion
from rexqt.games.rex import commands as rex
from rexqt.lab import headless
from rexqt.staff.missions.plans import Ferry, Operation, SetMission
from rexqt.staff.orders import Circuit, Waypoints
from rexqt.staff.regents import spare_missions
from tests.games.invasion.ai.test_admiral import sea
from tests.games.invasion.ai.test_orders import ISLAND
from tests.games.invasion.scenes import Scene
from tests.games.rex.ai.test_normal import garrison, plain, play, scene_of, show
from tests.games.rex.ai.test_orders import strait


def test_it_neither_recruits_the_persons_units_nor_ends_their_missions():
    raid = Operation(target=1, rendezvous=2, units=(4, 2))
    assert spare_missions({}, SetMission(1, raid), [2]) is None
    assert spare_missions({1: raid}, SetMission(1, None), [2]) is None
    assert spare_missions({1: raid}, SetMission(1, None), [3]) == SetMission(1, None)


@pytest.mark.parametrize("spares", [True, False])
def test_it_does_not_fire_the_guns_of_a_unit_whose_patrol_is_paused(spares):
    scene = scene_of(plain(12, 3, x0y1=".C0", x4y1=".T0", x5y1=".An", x11y1=".Cn"), players=(HUMAN,))
    tank = scene.at(4, 1)
    scene.do(rex.GiveOrder(tank.id, Circuit((scene.tile(2, 0), tank.tile))), rex.PauseOrder(tank.id))
    show(scene, 5, 1)
    scene.match.lend_seat(0, "normal", 1, spares)
    assert any(isinstance(command, rex.Attack) for _, command in play(scene, 1)) != spares


def test_it_neither_loads_nor_unloads_a_porter_that_is_under_orders():
    scene, porter = strait(HUMAN)
    tank = next(unit for unit in scene.side.units.values() if unit is not porter)
    garrison(scene, scene.at(2, 2), fuel_depot=3)
    scene.do(rex.Load(tank.id, porter.id), rex.GiveOrder(porter.id, Waypoints((scene.tile(9, 0),))))
    scene.do(rex.PauseOrder(porter.id))
    scene.match.lend_seat(0, "normal", 2)
    play(scene, 2)
    assert porter.holds == [tank.id]


@pytest.mark.parametrize("berth", [{"x0y2": "@0T0I0"}, {"x0y2": "@0I0", "x1y2": "T0"}])
def test_it_puts_no_troops_aboard_the_ship_of_a_ferry_route(berth):
    scene = Scene(sea(13, **ISLAND | {"x12y2": "@n"} | berth), players=(HUMAN, "passive"), known=True)
    ship = scene.unit("transport")
    scene.do(SetMission(1, Ferry(units=(ship.id,), piers=(scene.at(0, 2), scene.at(9, 2)))))
    scene.match.lend_seat(0, "normal", 4)
    assert headless.play(scene.match, 9).refused == 0
    assert not ship.holds


def test_it_takes_no_troops_off_a_ship_that_is_under_orders():
    scene = Scene(sea(13, **ISLAND | {"x8y2": "T0I0", "x9y2": "@n"}), players=(HUMAN, "passive"), known=True)
    ship = scene.unit("transport")
    scene.do(invasion.GiveOrder(ship.id, Waypoints((scene.at(3, 2),))), invasion.PauseOrder(ship.id))
    scene.match.lend_seat(0, "normal", 1)
    headless.play(scene.match, 9)
    assert ship.holds


def handed_back_at_sea():
    scene, porter = strait(HUMAN)
    scene.match.lend_seat(0, "normal", 2)
    play(scene, 2)
    assert porter.holds
    return scene, porter


def test_its_ferry_is_struck_out_once_the_troops_have_landed():
    scene, porter = handed_back_at_sea()
    for _ in range(5):
        scene.march()
        scene.next_turn()
    assert not (porter.holds or scene.side.missions)


def test_the_next_regent_takes_over_a_ferry_that_was_left_paused():
    scene, porter = handed_back_at_sea()
    scene.do(SetMission(1, replace(scene.side.missions[1], is_paused=True)))
    place = porter.tile
    scene.match.lend_seat(0, "normal", 1)
    play(scene, 1)
    assert porter.tile != place

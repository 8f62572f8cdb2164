"""The computer gives the orders that a person would, and the staff carries them out."""

import pytest
from msgspec import msgpack

from rexqt.core.game import HUMAN
from rexqt.games.rex.ai.normal import Memory
from rexqt.games.rex.commands import GiveOrder, Load, Step
from rexqt.staff.missions.plans import Ferry, SetMission, Supply
from rexqt.staff.orders import Circuit, Escort, Explore, Refit, Survey, Waypoints
from tests.games.rex.ai.test_normal import garrison, plain, play, scene_of, show
from tests.games.rex.ai.test_normal_logistics import given, two_cities


def orders_of(unit, commands):
    return [each.order for each in given(commands, GiveOrder) if each.unit == unit.id and each.order]


def missions(commands):
    return [each.mission for each in given(commands, SetMission) if each.mission]


def strait(level="normal", **cells):
    shore = {f"x{x}y{y}": "." for x in (0, 1, 2, *range(16, 24)) for y in range(5)}
    scene = scene_of(plain(24, 5, "~", **shore | {"x2y2": ".C0", "x23y2": ".Cn"} | cells), players=(level,))
    porter, *_ = garrison(scene, scene.at(2, 2), hydro_porter=1, laser_tank=2)
    show(scene, 23, 2)
    return scene, porter


def test_a_scout_is_told_to_survey_its_city_and_then_to_explore():
    scene = scene_of(plain(30, 7, x3y3=".C0", x29y6=".Cn"), fog=True)
    _, scout = garrison(scene, scene.at(3, 3), fuel_depot=1, hover_scout=1)
    orders = orders_of(scout, play(scene, 6))
    assert list(dict.fromkeys(map(type, orders))) == [Survey, Explore]
    assert orders[0].centre == scene.tile(3, 3)


@pytest.mark.parametrize(("hits", "fuel", "need"), [(1, 30, "repair"), (5, 12, "fuel")])
def test_a_unit_in_need_is_told_to_refit(hits, fuel, need):
    scene = scene_of(plain(20, 1, "~", x0y0=".C0", x11y0="~G0", x19y0=".Cn"))
    garrison(scene, scene.at(0), fuel_depot=1)
    gunship = scene.at(11)
    gunship.hits, gunship.fuel = hits, fuel
    assert orders_of(gunship, play(scene, 3))[0] == Refit(need)
    assert gunship.tile == scene.tile(0)


def test_troops_are_sent_to_a_port_and_cross_by_a_ferry_route_that_is_then_struck_out():
    scene, porter = strait(x0y0=".T0")
    straggler = scene.at(0, 0)
    commands = play(scene, 8)
    ferry = missions(commands)[0]
    assert orders_of(straggler, commands)[0] == Waypoints((scene.tile(2, 2),))
    assert (type(ferry), ferry.units, ferry.piers[0]) == (Ferry, (porter.id,), scene.tile(2, 2))
    assert {each.unit for each in ferry.passengers} == {each.unit for each in given(commands, Load)}
    assert len(ferry.passengers) == 3
    assert scene.grid.column_row(straggler.tile)[0] >= 16
    assert not scene.side.missions


def test_a_warship_is_told_to_escort_the_porter():
    scene, porter = strait("hard")
    scene.at(23, 2).hits = 12
    warship = scene.add(scene.at(2, 2), "destroyer")
    scene.state.terrain[scene.tile(16, 2) : scene.tile(23, 2)] = bytes([1]) * 7
    scene.side.terrain[:] = scene.state.terrain
    assert Escort(porter.id) in orders_of(warship, play(scene, 2))


def test_goods_go_by_a_supply_run():
    scene, home, outpost = two_cities(oil=40)
    porter = scene.add(home, "terra_porter")
    run = missions(play(scene, 2))[0]
    assert run == Supply(
        units=(porter.id,), cargo="goods", goal=outpost.tile, source=home.tile, level=20, by_computer=True
    )
    assert outpost.stock["oil"] > 0


def test_a_depot_goes_to_a_stranded_unit_by_a_supply_run():
    scene = scene_of(plain(24, 3, x0y1=".C0", x10y1=".T0", x23y1=".Cn"))
    garrison(scene, scene.at(0, 1), terra_porter=1, fuel_depot=2)
    scene.at(10, 1).fuel = 0
    run = missions(play(scene, 3))[0]
    assert (type(run), run.cargo) == (Supply, "fuel")
    assert scene.grid.distance(run.goal, scene.tile(10, 1)) == 1


def test_a_crossing_goes_the_same_way_when_saved_after_every_call():
    (straight, _), (saved, _) = strait(), strait()
    play(straight, 6)
    while saved.match.turn < straight.match.turn:
        saved.match.call_bot()
        saved.match.memories[0] = msgpack.decode(msgpack.encode(saved.match.memories[0]), type=Memory)
    assert saved.match.state_hash() == straight.match.state_hash()


def test_a_regent_leaves_a_persons_orders_alone_and_hands_back_a_ferry_that_lands_its_troops():
    scene, porter = strait(HUMAN, x0y0=".S0", x3y4="~H0")
    scout, own = (
        scene.at(0, 0),
        Ferry(units=(scene.at(3, 4).id,), piers=(scene.tile(2, 2), scene.tile(16, 4))),
    )
    scene.do(GiveOrder(scout.id, Circuit((scene.tile(0, 4), scout.tile))), SetMission(1, own))
    scene.match.lend_seat(0, "normal", turns=2)
    commands = play(scene, 2)
    assert isinstance(scout.order, Circuit)
    assert scene.side.missions[1] == own
    assert own.units[0] not in {step.unit for step in given(commands, Step)}
    tanks = scene.view.contents(porter)
    assert [each.unit for each in scene.side.missions[2].passengers] == [tank.id for tank in tanks] != []
    for _ in range(5):
        scene.march()
        scene.next_turn()
    assert all(tank.inside is None for tank in tanks)


def test_a_regent_with_a_free_hand_calls_off_a_persons_mission_and_uses_its_ship():
    scene, porter = strait(HUMAN)
    scene.do(SetMission(7, Ferry(units=(porter.id,), piers=(scene.tile(2, 2), scene.tile(16, 4)))))
    scene.match.lend_seat(0, "normal", turns=1, spares_orders=False)
    play(scene, 1)
    assert [(number, ferry.units) for number, ferry in scene.side.missions.items()] == [(1, (porter.id,))]

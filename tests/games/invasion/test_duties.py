import pytest
from msgspec import msgpack

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import EndRound, GiveOrder, PauseOrder, ResumeOrder, Step
from rexqt.games.invasion.duties import UnitOnDuty
from rexqt.games.invasion.events import Battle, Crashed, Interrupted, Moved
from rexqt.games.invasion.marchers import plan_of
from rexqt.games.invasion.state import State
from rexqt.staff import refuelling
from rexqt.staff.orders import Circuit, Escort, Explore, GoTo, Paused, Refit, Standby, Survey, Waypoints
from tests.games.invasion.scenes import Scene
from tests.games.invasion.test_marching import causes, go


def trodden(scene):
    return [event.unit.tile for event in scene.events(Moved)]


def test_an_explorer_sees_its_whole_island_and_says_that_it_is_done():
    scene = go(Scene("A0 . . . ~\n . . . . ~\n. . . . ~"), Explore(), turns=8)
    assert UNKNOWN not in [scene.view().side.terrain[scene.at(x, y)] for x in range(4) for y in range(3)]
    assert causes(scene) == ["explored"]


def test_an_exploring_aircraft_moves_its_base_and_ends_on_the_ground():
    scene = go(Scene("@0H0" + " ." * 7 + " P0" + " ." * 9), Explore(), turns=16)
    assert scene.view().side.terrain[14] != UNKNOWN and causes(scene) == ["explored"]
    assert not scene.view().is_aloft(scene.unit())


def test_a_survey_sees_all_of_its_area_again_and_again():
    rows = [["."] * 7 for _ in range(7)]
    rows[3][3] = "A0"
    scene = Scene("\n".join(map(" ".join, rows)), known=True)
    centre = scene.unit().tile
    path = trodden(go(scene, Survey(centre, 2), turns=24))
    for half in (path[:24], path[24:]):
        seen = {tile for lookout in half for tile in scene.grid.within(lookout, 1)}
        assert seen >= set(scene.grid.within(centre, 2))


def test_waypoints_are_taken_in_order_as_foreseen():
    scene = Scene(". . A0 . .", known=True)
    order = Waypoints((0, 4, 3))
    assert plan_of(scene.view(), scene.unit(), order).route == [1, 0, 1, 2, 3, 4, 3]
    assert trodden(go(scene, order, turns=4)) == [1, 0, 1, 2, 3, 4, 3] and scene.unit().order is None


def test_a_flight_by_waypoints_foresees_its_landings():
    scene = Scene("@0H0" + " ." * 8 + " P0" + " ." * 4, known=True)
    plan = plan_of(scene.view(), scene.unit(), Waypoints((3, 13)))
    assert (plan.route[-1], plan.fuel_stops, plan.stop) == (13, (9,), None)


def test_an_air_patrol_of_three_points_refuels_and_goes_on():
    scene = go(Scene("@0F0 . . . . . .", known=True), Circuit((5, 2, 4)), turns=12)
    assert trodden(scene).count(0) >= 2 and trodden(scene)[-18:].count(5) and not causes(scene)


def test_an_escort_keeps_up_and_stops_when_its_ward_is_gone():
    scene = Scene("D0 T0 ~ ~ ~ ~ ~", known=True)
    scene.do(GiveOrder(2, GoTo(6)))
    assert go(scene, Escort(2), turns=3).unit().tile == 5
    scene.play.remove(scene.unit("transport"))
    scene.march()
    assert causes(scene) == ["leader_gone"]


def test_an_aircraft_on_escort_goes_for_fuel_and_comes_back():
    scene = go(Scene("@0F0 ~ ~ ~ T0", known=True), Escort(2), turns=10)
    assert trodden(scene).count(3) >= 3 and not scene.events(Crashed) and not causes(scene)


def test_a_refit_mends_a_ship_and_sends_it_back_to_its_patrol():
    scene = Scene("@0 ~ D0 ~ ~", known=True)
    scene.hurt(scene.unit(), 2)
    scene.do(GiveOrder(1, Circuit((4, 2))))
    go(scene, Refit("repair"), turns=3)
    assert scene.unit().hits == 3 and isinstance(scene.unit().order, Circuit) and scene.unit().tile


def test_a_badly_hurt_patrol_goes_for_repair_by_itself():
    scene = Scene("@0 ~ D0 ~ ~", known=True)
    scene.hurt(scene.unit(), 1)
    go(scene, Circuit((4, 2)), turns=6)
    assert scene.unit().hits == 3 and isinstance(scene.unit().order, Circuit)


def test_an_order_is_paused_saved_resumed_and_cancelled():
    scene = Scene("A0 . . . . .", known=True)
    scene.do(GiveOrder(1, Waypoints((5,))), PauseOrder(1))
    scene.march()
    assert (scene.unit().tile, scene.unit().order) == (0, Paused())
    assert msgpack.decode(msgpack.encode(scene.state), type=State) == scene.state
    scene.do(ResumeOrder(1))
    scene.march()
    scene.do(PauseOrder(1), GiveOrder(1, None))
    assert scene.unit().tile == 2 and "no order to resume" in scene.refusal(ResumeOrder(1))


def test_an_aircraft_that_is_paused_in_the_air_asks_for_orders():
    scene = Scene("@0 F0 . .", known=True)
    scene.do(GiveOrder(1, GoTo(3)), PauseOrder(1))
    assert scene.view().needs_orders(scene.unit()) and scene.unit().former == GoTo(3)


@pytest.mark.parametrize("order", [GoTo(3), Waypoints((3,))])
def test_a_march_stops_short_of_a_submarine_that_it_could_not_see(order):
    scene = go(Scene("T0 S1 ~ ~", known=True), order)
    (stop,) = scene.events(Interrupted)
    assert (stop.enemy.kind, stop.enemy_tile, scene.unit().tile, scene.events(Battle)) == (
        "submarine",
        1,
        0,
        [],
    )


def test_a_sentry_names_what_woke_it_and_a_woken_patrol_can_resume():
    scene = Scene("I0 . A1\n I0 . .")
    scene.do(
        GiveOrder(1, Standby()),
        GiveOrder(2, Circuit((scene.at(2, 1), 0))),
        EndRound(),
        Step(1, 1),
        EndRound(),
    )
    assert [(stop.enemy.kind, stop.enemy_tile) for stop in scene.events(Interrupted)] == [("armor", 1)] * 2
    scene.do(ResumeOrder(2))
    assert isinstance(scene.units()[1].order, Circuit)


def test_a_carrier_waits_for_an_aircraft_that_needs_its_deck():
    scene = Scene("~ ~ ~ V0 ~ ~ ~ ~F0 ~ ~ ~ ~ ~", known=True)
    scene.unit("fighter").fuel = 4
    assert go(scene, GoTo(0)).unit().tile == 3
    go(scene, Refit("fuel"), unit=2)
    assert scene.unit("fighter").tile == scene.unit().tile == 1


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (Waypoints(()), "from 1 to"),
        (Waypoints((999,)), "off the map"),
        (Circuit((1, 1)), "two different"),
        (Survey(1, 0), "radius"),
        (Escort(1), "another of your own"),
    ],
)
def test_an_ill_formed_duty_is_refused(order, reason):
    assert reason in Scene("A0 . .").refusal(GiveOrder(1, order))


def test_an_aircraft_does_not_count_on_a_way_home_through_an_enemy_that_it_saw_there():
    scene = Scene("@0 . . . I1 F0 . . .", known=True)
    fighter = scene.unit()
    scene.step(fighter, 6, 7)
    scene.next_turn()
    who = UnitOnDuty(scene.view(), fighter, Refit("fuel"))
    assert 4 in scene.view().side.sightings and not scene.view().enemy_at(4)
    assert refuelling.way_to_fuel(who, 7, who.tank) is None
    assert refuelling.way_down(who) == [6, 5, 4, 3, 2, 1, 0]

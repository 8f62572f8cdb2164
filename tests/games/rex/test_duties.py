from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lookouts
from rexqt.games.rex.commands import GiveOrder, PauseOrder, ResumeOrder
from rexqt.games.rex.duties import order_to, turns_of
from rexqt.games.rex.events import DepositFound, Interrupted, Refuelled, Sighted
from rexqt.games.rex.marchers import plan_of
from rexqt.games.rex.rules import scanning
from rexqt.games.rex.rules.charters import first_order
from rexqt.staff.charters import Posting
from rexqt.staff.orders import Circuit, Escort, Explore, Follow, GoTo, Paused, Refit, Survey, Waypoints
from tests.games.rex.scenes import Scene, skirmish, watchful

SHORT_LEGS = {"objects.laser_tank.fuel": 10, "objects.gunship.fuel": 12}


def go(scene, unit, order, turns):
    scene.do(GiveOrder(unit.id, order))
    scene.march_for(turns)
    return [event.cause for event in scene.events(Interrupted)]


def test_a_go_to_beyond_range_stops_at_depots_and_arrives_when_it_said():
    wide = ". " * 20
    scene = skirmish(f".T0 {wide}\n" + ". . . . . . . .D0 . . . . . . .D0 . . . . . .", rules=SHORT_LEGS)
    tank = scene.at(0)
    order = order_to(scene.view, tank, 17)
    plan = plan_of(scene.view, tank, order)
    assert order == Waypoints((17,)) and len(plan.fuel_stops) == 2
    turns = turns_of(scene.view, tank, plan)[-1]
    assert go(scene, tank, order, turns - 1) == [] and tank.tile != 17
    scene.next_turn()
    scene.march()
    assert (tank.tile, tank.order, len(scene.events(Refuelled))) == (17, None, 2)


def test_a_short_go_to_is_not_sent_far_back_for_fuel():
    scene = skirmish(".D0 . . . . .T0 . . .", rules=SHORT_LEGS)
    scene.at(5).fuel = 6
    assert order_to(scene.view, scene.at(5), 6) == GoTo(6)


def test_an_explorer_goes_as_far_as_its_fuel_allows_and_is_not_stranded():
    scene = skirmish("~ " * 14 + ".G0 .D0", rules=SHORT_LEGS, fog=True)
    gunship = scene.at(14)
    assert go(scene, gunship, Explore(), 14) == ["explored"]
    assert scene.side.terrain[8] != UNKNOWN and scene.side.terrain[3] == UNKNOWN
    assert gunship.id in scene.side.units and gunship.fuel >= 10


def test_a_scout_explores_all_but_what_an_enemy_city_watches():
    scene = Scene(".C0 .S0" + " ." * 19 + " .Cn", fog=True)
    scene.add(scene.at(0), "fuel_depot")
    scout = scene.at(1)
    scanning.spot(scene.play(), scene.side, scene.at(21))
    assert go(scene, scout, Explore(), 8) == ["explored"]
    assert scene.side.terrain.index(UNKNOWN) in range(15, 20)


def scout_and_army(rules=None):
    rows = [" ".join("." * 16)] * 3
    picture = "\n".join([*rows, ".S0 .D0 . . . . .A1" + " ." * 9, *rows])
    scene = skirmish(picture, rules=watchful("hover_scout", "army") | (rules or {}), fog=True)
    return scene, scene.at(0, 3), scene.at(6, 3)


def test_an_explorer_reports_an_enemy_out_of_range_and_steers_round_it():
    scene, scout, army = scout_and_army()
    order = first_order(scene.view, scout, Posting("explore", steers_round=True))
    assert go(scene, scout, order, 5) == [] and isinstance(scout.order, Explore)
    assert army.tile in [event.tile for event in scene.events(Sighted) if event.is_new]


def test_an_explorer_stops_under_fire_and_for_any_enemy_unless_told_to_steer_round():
    for order, rules in (Explore(steers_round=True), {"objects.army.attack_range": 3}), (Explore(), None):
        scene, scout, _ = scout_and_army(rules)
        assert go(scene, scout, order, 5) == ["enemy"]


def test_a_scout_surveys_an_area_for_deposits_and_says_when_it_is_done():
    scene = skirmish(".S0 . . . . . . . . . . .o .\n. . . . . . . . . .g . . .")
    assert go(scene, scene.at(0), Survey(10, 2), 5) == ["surveyed"]
    assert len(scene.events(DepositFound)) == 2 and all(
        scene.side.surveyed[t] for t in scene.grid.within(10, 2)
    )


def test_a_patrol_refuels_by_itself():
    scene = skirmish(".D0 .T0 . . .", rules=SHORT_LEGS)
    tank = scene.at(1)
    assert go(scene, tank, Circuit((4, 2)), 16) == []
    assert len(scene.events(Refuelled)) >= 2 and isinstance(tank.order, Circuit)


def test_a_patrol_stops_with_fuel_in_hand_when_a_point_is_out_of_range():
    scene = skirmish(".D0 .T0" + " ." * 9, rules=SHORT_LEGS)
    assert go(scene, scene.at(1), Circuit((9, 2)), 1) == ["low_fuel"] and scene.at(1).fuel == 10


def test_a_refit_resumes_the_march_that_it_interrupted():
    scene = skirmish(".J0 . .T0 . . . .")
    tank = scene.at(2)
    tank.hits -= 2
    scene.go_to(tank, 6)
    assert go(scene, tank, Refit("repair"), 5) == [] and (tank.hits, tank.tile) == (8, 6)


def test_an_escort_does_not_board_its_ward():
    scene = skirmish(".A0 . .L0 . .")
    army = scene.at(0)
    assert go(scene, army, Escort(scene.at(2).id), 2) == [] and (army.tile, army.inside) == (1, None)


def test_an_aircraft_that_follows_a_ship_at_anchor_goes_for_fuel_in_time():
    scene = skirmish(".D0 ~ ~G0 ~ ~B0", rules=SHORT_LEGS)
    gunship = scene.at(2)
    go(scene, gunship, Follow(scene.at(4).id), 16)
    assert gunship.id in scene.side.units and scene.events(Refuelled)


def test_an_order_that_overrides_a_duty_leaves_it_to_be_resumed():
    scene = skirmish(".T0 . . . .")
    tank = scene.at(0)
    scene.do(GiveOrder(tank.id, Circuit((4, 0))))
    go(scene, tank, GoTo(1), 0)
    scene.do(ResumeOrder(tank.id), PauseOrder(tank.id))
    assert (tank.tile, tank.order, tank.former) == (1, Paused(), Circuit((4, 0)))


def test_a_flight_that_has_run_low_while_paused_says_so_when_resumed():
    scene = skirmish(".D0 ~ ~ ~G0 ~ ~ ~ ~ ~")
    gunship = scene.at(3)
    scene.do(GiveOrder(gunship.id, GoTo(7)), PauseOrder(gunship.id))
    gunship.fuel = 4
    scene.do(ResumeOrder(gunship.id))
    scene.march()
    assert [event.cause for event in scene.events(Interrupted)] == ["low_fuel"] and gunship.tile == 3


def test_the_deep_unknown_begins_two_wide_squares_from_what_is_known():
    scene = Scene(".C0" + " ." * 70 + " .Cn", fog=True)
    assert lookouts.deep_unknown(scene.view).nonzero()[0].tolist() == list(range(24, 60))

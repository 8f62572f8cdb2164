from functools import partial
from itertools import pairwise
from random import Random

import pytest

from rexqt.core.paths import cheapest_route
from rexqt.games.invasion.commands import EndRound, GiveOrder, PauseOrder, ResumeOrder, Step
from rexqt.games.invasion.events import Battle, Crashed, Interrupted
from rexqt.games.invasion.rules import journeys, orders, routes
from rexqt.staff.orders import Circuit, Escort, GoHome, GoTo, Patrol, Refit
from tests.games.invasion.scenes import NO_STACKING, Scene


def go(scene, order, turns=1, unit=1):
    scene.do(GiveOrder(unit, order))
    scene.march()
    for _ in range(turns - 1):
        scene.next_turn()
        scene.march()
    return scene


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def route(scene, goal):
    return routes.find_route(scene.view(), scene.unit(), goal)


def test_go_to_takes_the_road_round_and_arrives_when_it_said():
    scene = Scene("=A0 j j =\n = = = .", known=True)
    way = route(scene, 3)
    assert way == [scene.at(0, 1), scene.at(1, 1), scene.at(2, 1), 3]
    assert [leg.turn for leg in routes.timetable(scene.view(), scene.unit(), way)] == [0, 0, 0, 0]
    go(scene, GoTo(3))
    assert (scene.unit().tile, scene.unit().order) == (3, None)


@pytest.mark.parametrize("wraps", [False, "both"])
def test_a_long_route_is_the_cheapest_over_terrain_roads_and_bridges(wraps):
    random = Random(4)
    ground = [
        [random.choice("...fjhm^~x") + random.choice(("", "", "=")) for _ in range(24)] for _ in range(20)
    ]
    ground[1][1] = "A0"
    ground[18][:4], ground[19][:4], ground[0][:4] = "xxxx", ("x", "@0", "@1", "x"), "xxxx"
    scene = Scene("\n".join(map(" ".join, ground)), known=True, wraps=wraps)
    view, start = scene.view(), scene.unit().tile

    def price(origin, tile):
        return view.entry("armor", origin, tile)

    def cost(way):
        return way and sum(price(*step) for step in pairwise([start, *way]))

    costs = [
        (cost(route(scene, goal)), cost(cheapest_route(scene.grid, start, goal, price)))
        for goal in range(200, 400, 23)
    ]
    assert sum(bool(best) for _, best in costs) > 4 and all(found == best for found, best in costs)


def test_go_to_allows_however_long_a_way_round():
    rows = [["D0", *"~" * 99], [*"." * 99, "~"], [*"~" * 100], ["@0", *"." * 98, "@1"]]
    rows[1][98] = "~"
    scene = Scene("\n".join(map(" ".join, rows)), known=True)
    assert len(route(scene, scene.at(0, 2))) == 198
    assert len(routes.route_home(scene.view(), scene.unit())) == 198


def test_a_route_takes_the_short_way_over_either_seam():
    rows = [["."] * 8 for _ in range(8)]
    rows[0][0], rows[4][3], rows[4][5] = "A0", "@0", "@1"
    scene = Scene("\n".join(map(" ".join, rows)), wraps="both")
    assert route(scene, 6) == [7, 6]
    assert go(scene, GoTo(scene.at(7, 6))).unit().tile == scene.at(7, 6)


@pytest.mark.parametrize("wraps", [False, "both"])
def test_a_route_deep_into_fog_is_as_cheap_as_any(wraps):
    scene = Scene("\n".join(["I0 " + ".= " * 20 + ". " * 120, ". " * 141]), wraps=wraps)
    view, unit, goal = scene.view(), scene.unit(), 70
    view.side.terrain[:21], view.side.roads[:21] = scene.state.terrain[:21], scene.state.roads[:21]
    entry = partial(view.entry, unit.kind)
    found = routes.find_route(view, unit, goal), cheapest_route(view.grid, unit.tile, goal, entry)
    ours, best = (sum(entry(*step) for step in pairwise([unit.tile, *route])) for route in found)
    assert ours == best


def test_a_route_into_fog_knows_nothing_of_it_and_stops_when_the_truth_shows():
    scene = Scene("A0 . ~ . .")
    assert route(scene, 4) == route(Scene("A0 . . I1 ."), 4) == [1, 2, 3, 4]
    go(scene, GoTo(4))
    assert (scene.unit().tile, causes(scene)) == (1, ["no_route"])


@pytest.mark.parametrize(
    ("goal", "reason"), [(0, "there already"), (2, "cannot enter ocean"), (3, "no way"), (99, "off the map")]
)
def test_a_hopeless_go_to_is_refused_with_its_reason(goal, reason):
    assert reason in Scene("I0 . ~ .", known=True).refusal(GiveOrder(1, GoTo(goal)))


def test_go_to_halts_on_sighting_a_new_enemy_and_goes_on_when_told_again():
    scene = go(Scene("@0F0 . . . . . .\n x x x I1 x x x"), GoTo(6))
    assert (scene.unit().tile, causes(scene)) == (3, ["enemy"])
    assert go(scene, GoTo(6)).unit().tile == 6


@pytest.mark.parametrize(("units", "stop"), [("T0I0", 1), ("~H0", 1), ("T0", 2), ("~F0", 2)])
def test_only_those_who_could_take_a_new_city_stop_for_it(units, stop):
    scene = go(Scene(f"{units} ~ ~ ~\n x @n x x"), GoTo(3 if stop == 1 else 2))
    assert (scene.unit().tile, causes(scene)) == (stop, ["city"] * (stop == 1))


def test_a_march_on_an_enemy_ends_beside_it_and_never_attacks():
    scene = go(Scene("A0 . @n", known=True), GoTo(2))
    assert (scene.unit().tile, scene.unit().order, scene.events(Battle)) == (1, None, [])


def test_a_long_move_sees_what_single_steps_see():
    drawing = "@0F0 ~ ~ ~ ~ ~ ~\n ~ h @n j ~ f ~"
    marched, stepped = go(Scene(drawing), GoTo(6)), Scene(drawing)
    stepped.step(stepped.unit(), 1, 2, 3, 4, 5, 6)
    assert marched.view().side == stepped.view().side


def test_a_march_keeps_trying_hard_ground():
    scene = go(Scene("A0 j j j", seed=2), GoTo(3), turns=6)
    assert (scene.unit().tile, causes(scene)) == (3, [])


def test_a_march_onto_a_transport_boards_it_and_one_from_it_lands():
    scene = go(Scene("A0 . T0 . ."), GoTo(2))
    assert scene.unit().inside == 2
    assert go(scene, GoTo(4), turns=3).unit().tile == 4


def test_a_friend_at_rest_in_a_strait_stops_a_march_with_a_reason():
    scene = go(Scene("D0 ~ C0 ~", NO_STACKING), GoTo(3))
    assert (scene.unit().tile, causes(scene)) == (1, ["blocked"])


def test_a_file_waits_for_its_head():
    scene = Scene("A0 I0 . . . .", NO_STACKING)
    scene.do(GiveOrder(2, GoTo(5)))
    go(scene, GoTo(4), turns=4)
    assert ([unit.tile for unit in scene.units()], causes(scene)) == ([4, 5], [])


def test_two_that_meet_head_on_do_not_wait_for_ever():
    scene = Scene("D0 ~ ~ D0", NO_STACKING)
    scene.do(GiveOrder(2, GoTo(0)))
    assert causes(go(scene, GoTo(3))) == ["blocked", "blocked"]


def test_an_aircraft_may_be_sent_as_far_as_it_could_fly_by_hand():
    scene = Scene("F0 . . @0 .", known=True)
    scene.unit().fuel = 2
    assert "run out" in scene.refusal(GiveOrder(1, GoTo(3)))
    assert "run out" in scene.refusal(GiveOrder(1, GoTo(2)))
    scene.unit().fuel = 3
    assert go(scene, GoTo(3)).unit().fuel == 18


def test_a_long_flight_lands_to_refuel_on_the_way():
    scene = Scene("@0H0" + " ." * 11 + " P0" + " ~" * 11 + " V0" + " ~" * 13, known=True)
    assert "run out" in scene.refusal(GiveOrder(1, GoTo(36)))
    go(scene, GoTo(28), turns=10)
    assert (scene.unit().tile, scene.unit().fuel, scene.unit().order, causes(scene)) == (28, 8, None, [])


def test_a_flight_turns_aside_to_refuel():
    scene = Scene("@0 F0 . . . .", known=True)
    scene.unit().fuel = 2
    assert journeys.itinerary(scene.view(), scene.unit(), 4) == [0, 1, 2, 3, 4]
    assert go(scene, GoTo(4), turns=2).unit().tile == 4


def test_a_one_way_flight_is_warned_of_and_then_flown():
    scene = Scene("@0F0" + " ." * 10, known=True)
    assert [orders.is_one_way(scene.view(), scene.unit(), goal) for goal in (9, 10)] == [False, True]
    assert go(scene, GoTo(10), turns=2).unit().tile == 10


def test_an_outward_flight_stops_while_it_can_still_land_when_its_carrier_sails_away():
    scene = Scene("~ ~ V0F0" + " ~" * 29, known=True)
    go(scene, GoTo(11), unit=2)
    scene.step(scene.unit(), 1, 0)
    scene.next_turn()
    scene.march()
    fighter = scene.unit("fighter")
    assert (causes(scene), fighter.tile, fighter.fuel) == (["low_fuel"], 10, 10)
    go(scene, GoHome(), turns=3, unit=2)
    assert (fighter.inside, scene.events(Crashed)) == (1, [])


def test_a_patrol_goes_to_and_fro():
    scene, places = go(Scene("D0 ~ ~"), Patrol(2, 0)), []
    for _ in range(4):
        places.append(scene.unit().tile)
        scene.next_turn()
        scene.march()
    assert (places, causes(scene)) == ([1, 2, 1, 0], [])


def test_an_air_patrol_refuels_at_home_and_one_out_of_range_is_refused():
    scene = Scene("@0F0" + " ." * 10, known=True)
    assert "too little fuel" in scene.refusal(GiveOrder(1, Patrol(10, 0)))
    assert causes(go(scene, Patrol(9, 0))) == ["low_fuel"] and scene.unit().tile == 0  # No reserve.
    go(scene, Patrol(8, 0), turns=5)
    assert isinstance(scene.unit().order, Circuit) and not scene.events(Crashed)


@pytest.mark.parametrize("fuel", [6, 7])
def test_an_air_patrol_with_no_place_to_land_on_it_turns_aside_to_refuel(fuel):
    scene = Scene("@0 F0 . .", known=True)
    scene.unit().fuel = fuel
    go(scene, Patrol(3, 1), turns=5)
    assert isinstance(scene.unit().order, Circuit) and not scene.events(Crashed)


def test_an_air_patrol_that_has_nowhere_left_to_land_stops_with_the_reason():
    scene = go(Scene("V0 ~F0 ~ ~", known=True), Patrol(3, 1), unit=2)
    scene.play.remove(scene.unit())
    scene.next_turn()
    scene.march()
    assert causes(scene) == ["low_fuel"]


def test_a_flight_that_was_safe_when_given_is_not_resumed_as_a_one_way_flight():
    scene = Scene("@0 . . . F0" + " ." * 6, known=True)
    fighter = scene.unit()
    scene.do(GiveOrder(1, GoTo(10)), PauseOrder(1))
    fighter.fuel = 7
    scene.do(ResumeOrder(1))
    scene.march()
    assert causes(scene) == ["low_fuel"]
    go(scene, GoHome(), turns=3)
    assert (fighter.tile, scene.events(Crashed)) == (0, [])


def test_an_aircraft_whose_way_down_is_barred_by_a_friend_lets_that_move_before_it_gives_up():
    scene = Scene("F0 F0 @0", NO_STACKING, known=True)
    scene.unit().fuel = 4
    scene.do(GiveOrder(1, Refit("fuel")), GiveOrder(2, Refit("fuel")))
    scene.march()
    assert ([unit.tile for unit in scene.units()], causes(scene)) == ([2, 2], [])


def test_home_is_the_nearest_city_that_can_be_reached():
    scene = go(Scene("@0 ~ A0 . . . @0", known=True), GoHome(), turns=2)
    assert (scene.unit().tile, scene.unit().order) == (6, None)
    assert "at home already" in scene.refusal(GiveOrder(1, GoHome()))
    assert "no way home" in Scene("I0 ~ @0").refusal(GiveOrder(1, GoHome()))


def test_an_aircraft_bound_for_a_city_that_falls_turns_for_another():
    scene = Scene("@0 . . . F0 . @0 I1", {"players.2.attack": 100, "players.1.defence": 1})
    scene.unit().moves = 60
    go(scene, GoHome())
    scene.do(EndRound(), Step(1, 6), EndRound())
    scene.march()
    assert scene.unit().tile == 0


def test_a_flight_to_the_end_of_its_range_stops_short_if_an_enemy_could_cut_it_off_and_goes_on_if_told():
    scene = go(Scene("@0F0" + " ." * 10 + "\n . . . @1" + " ." * 7, known=True), GoTo(9), turns=2)
    assert (scene.unit().tile, causes(scene)) == (8, ["low_fuel"])
    assert go(scene, GoTo(9)).unit().tile == 9


def test_with_no_enemy_known_a_flight_goes_to_the_end_of_its_range():
    scene = go(Scene("@0F0" + " ." * 10, known=True), GoTo(9), turns=2)
    assert (scene.unit().tile, causes(scene)) == (9, [])


def test_an_aircraft_with_no_other_way_down_tries_where_a_submarine_was():
    scene = Scene("@0 ~ S1 F0 ~ @1", known=True)
    fighter, submarine = scene.unit(), scene.play.state.sides[1].units[1]
    scene.do(Step(1, 2, is_wary=True))
    scene.play.remove(submarine)
    scene.next_turn()
    fighter.fuel = 3
    assert go(scene, Refit("fuel")).unit().tile == 0


def test_an_escort_gets_out_of_the_only_way_down_of_its_ward():
    scene = Scene("F0 F0 @0", NO_STACKING, known=True)
    scene.unit().fuel = 4
    scene.do(GiveOrder(1, Refit("fuel")), GiveOrder(2, Escort(1)))
    scene.march()
    assert (scene.unit().tile, causes(scene)) == (2, [])


def test_a_march_waits_rather_than_bar_the_only_way_down_of_an_aircraft():
    scene = Scene("F0 . @0\n x I0 x", NO_STACKING, known=True)
    fighter, infantry = scene.unit("fighter"), scene.unit("infantry")
    fighter.moves = 0
    go(scene, GoTo(1), unit=infantry.id)
    assert infantry.tile == scene.at(1, 1)
    scene.next_turn()
    go(scene, Refit("fuel"), unit=fighter.id)
    assert (fighter.tile, infantry.tile) == (2, 1)

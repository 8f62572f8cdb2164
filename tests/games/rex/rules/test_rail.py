"""Trains, their schedules, and what they do at a stop."""

import pytest

from rexqt.games.rex.commands import (
    Assign,
    Consign,
    Disband,
    GiveOrder,
    Produce,
    SetSchedule,
    SetTracking,
    Step,
)
from rexqt.games.rex.events import Built, Delivered, Interrupted, Lost, PickedUp, Served, TrainHeld
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import features, routes
from rexqt.games.rex.schedules import Call, Consignment, Pause, Schedule, Waypoint
from rexqt.staff.orders import KeepSchedule
from tests.games.rex.scenes import deadly, skirmish

FORK = """
    .#R0 .# .# .  .
    .    .  .  .# .#
    .    .  .# .  .
"""
SHUTTLE = ".C0 .# .# .# .V0"


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def run(scene, train, *stops, number=1):
    scene.do(SetSchedule(number, Schedule("Line", stops)), Assign(train.id, number))
    return train


def shuttle(*stops, picture=SHUTTLE, rules=None):
    """A train in the city, which is piece 1. By default it plies to the settlement, piece 2."""
    scene = skirmish(picture, rules={"pooled": False, **(rules or {})})
    train = scene.add(scene.at(0), "rail_transport")
    return scene, run(scene, train, *(stops or (Call(1), Call(2))))


def places(scene, train, turns):
    """Where it ends this round and the next ones."""
    ends = []
    for _ in range(turns):
        scene.march()
        ends.append(train.tile)
        scene.next_turn()
    return ends


def test_a_train_runs_on_anyones_rail_at_one_a_tile_and_into_bases_and_nowhere_else():
    scene = skirmish(".#R0 ^ ^# .V0\n*= . . .")
    scene.plant(Feature.RAIL, 1, seat=1)
    scene.side.features[1] = Feature.RAIL
    assert "only on rail" in scene.refusal(Step(1, 4))
    scene.do(Step(1, 1), Step(1, 2))
    assert (scene.at(2).moves, scene.refusal(Step(1, 3))) == (6, "")


@pytest.mark.parametrize(("is_tracking", "end", "stops"), [(False, (3, 1), ["junction"]), (True, (4, 1), [])])
def test_a_train_asks_at_a_junction_unless_it_finds_its_own_way(is_tracking, end, stops):
    scene = skirmish(FORK)
    train = scene.at(0)
    assert not train.finds_own_way
    scene.do(SetTracking(1, is_tracking))
    scene.go_to(train, 4, 1)
    scene.march()
    assert (train.tile, causes(scene)) == (scene.tile(*end), stops)


def test_it_takes_the_truly_shortest_line_though_a_dead_end_points_at_the_goal():
    scene = skirmish(".#R0 .# .# . .#\n.# . . . .#\n. .# .# .# .")
    assert routes.find_route(scene.view, scene.at(0), 4) == [5, 11, 12, 13, 9, 4]


def test_a_schedule_turns_tracking_on_starts_at_the_chosen_stop_and_loops():
    scene, train = shuttle()
    scene.do(Assign(train.id, 1, stop=1))
    assert (train.finds_own_way, places(scene, train, 4)) == (True, [4, 0, 4, 0])


def test_a_waypoint_is_passed_without_stopping_and_a_pause_lasts_its_turns():
    scene, train = shuttle(Waypoint(3), Waypoint(1), Pause(3), Call(2), Call(1))
    assert places(scene, train, 6) == [1, 1, 1, 4, 0, 1]


@pytest.mark.parametrize(("stop", "tile"), [(Call(2), 4), (Waypoint(2), 2), (Pause(1), 0)])
def test_a_schedule_of_one_stop_parks_the_train_there(stop, tile):
    scene, train = shuttle(stop)
    assert (places(scene, train, 3), train.fuel, causes(scene)) == ([tile] * 3, 200 - tile, [])


def test_schedules_pass_the_old_limits_of_15_and_16():
    scene, train = shuttle()
    run(scene, train, *[Call(1), Call(2)] * 10, number=16)
    assert places(scene, train, 3) == [0, 4, 0]


@pytest.mark.parametrize("stop", [Call(3), Call(99), Waypoint(5), Waypoint(-1), Pause(0)])
def test_a_stop_is_an_own_base_a_tile_of_rail_or_a_wait(stop):
    assert shuttle()[0].refusal(SetSchedule(2, Schedule("", (stop,))))


def test_a_train_feeds_production_from_a_settlement_with_no_further_order():
    scene, _ = shuttle(
        Call(2, {"grain": 9, "mineral": 9}), Call(1, {"grain": -9, "mineral": -9}), picture=f"{SHUTTLE} .g .m"
    )
    scene.survey()
    scene.at(0).stock.update(grain=0, mineral=0)
    scene.do(Produce(1, "army", repeat=True))
    scene.march_for(12)
    assert (len(scene.events(Built)), causes(scene)) == (4, [])


def test_loading_stops_at_the_trains_capacity_and_unloading_at_the_bases_limit():
    scene, train = shuttle(Call(1, {"grain": 99, "oil": 99}), Call(2, {"grain": -99, "oil": -2}))
    scene.add(train, "laser_tank")
    scene.at(4).stock["grain"] = 45
    scene.march_for(1)
    assert [event.moved for event in scene.events(Served)] == [
        {"grain": 20, "oil": 4},
        {"grain": -5, "oil": -2},
    ]


def test_with_pooled_resources_a_train_hauls_none():
    scene, train = shuttle(Call(1, {"grain": 9}), Call(2), rules={"pooled": True})
    assert (places(scene, train, 2), scene.side.stock["grain"], train.stock) == ([0, 4], 20, {})


def test_a_priority_cargo_loads_first_rides_the_route_as_listed_and_clears_on_delivery():
    scene, train = shuttle(Call(1, {"grain": 20, "oil": 20}), Waypoint(2), Pause(1), Call(2))
    tank = scene.add(scene.at(0), "laser_tank")
    scene.do(Consign(train.id, Consignment(tank.id, 2)))
    assert places(scene, train, 3) == [0, 2, 4]
    assert (tank.inside, train.run.consignment, sum(train.stock.values())) == (2, None, 24)
    assert len(scene.events(PickedUp)) == len(scene.events(Delivered)) == 1


def test_it_displaces_random_resources_which_stay_in_a_full_base_and_that_cannot_be_undone():
    scene, train = shuttle(rules={"cities.city_limit": 20})
    train.stock.update(grain=15, oil=14)
    tank = scene.add(scene.at(0), "laser_tank")
    scene.do(Consign(train.id, Consignment(tank.id, 2)))
    scene.match.begin_gesture()
    scene.march()
    stock = scene.at(0).stock
    assert (tank.inside, sum(train.stock.values()), sum(stock.values())) == (train.id, 24, 65)
    assert min(stock["grain"], stock["oil"]) > 20
    assert "cannot be undone" in str(scene.match.undo())


def test_a_priority_cargo_that_gets_there_by_itself_is_not_fetched_back():
    scene, train = shuttle(Call(2), Call(1), picture=".C0 .# .V0")
    army = scene.add(scene.at(0), "army")
    scene.do(Consign(train.id, Consignment(army.id, 2)), Step(army.id, 1), Step(army.id, 2))
    scene.march()
    assert (army.inside, train.run.consignment) == (2, None)


def test_a_priority_cargo_must_be_carriable_and_go_between_the_trains_calls():
    scene, train = shuttle()
    boat, army = scene.add(scene.at(0), "gun_boat"), scene.add(scene.at(0), "army")
    assert "cannot carry" in scene.refusal(Consign(train.id, Consignment(boat.id, 2)))
    assert "another base" in scene.refusal(Consign(train.id, Consignment(army.id, 1)))


def test_an_edited_schedule_keeps_its_trains_bound_for_the_same_stop_and_a_struck_one_frees_them():
    scene, train = shuttle()
    scene.march()
    scene.do(SetSchedule(1, Schedule("Line", (Pause(2), Call(1), Call(2)))))
    assert scene.view.stop(train) == Call(2)
    scene.do(SetSchedule(1, None))
    assert (train.run, train.order) == (None, None)


def test_trains_that_share_a_schedule_keep_their_own_places_and_pass_on_double_track():
    scene, first = shuttle(picture=".C0" + " .#" * 11 + " .V0\n." + " .#" * 11 + " .")
    second = scene.add(scene.at(12), "rail_transport")
    scene.do(Assign(first.id, 1, 1), Assign(second.id, 1, 0))
    scene.march_for(1)
    assert (first.tile, second.tile, scene.events(TrainHeld)) == (12, 0, [])


def test_a_train_blocked_by_a_friend_says_so_once_waits_and_goes_on():
    scene, train = shuttle(Call(3), Call(1), picture=".C0 .# .# .#A0 .V0")
    assert (places(scene, train, 3), len(scene.events(TrainHeld))) == ([2, 2, 2], 1)
    scene.do(Disband(2))
    assert places(scene, train, 1) == [4]


def test_a_train_goes_round_a_friend_by_a_siding():
    scene, train = shuttle(Call(3), picture=".C0 .# .#A0 .# .V0\n. . .# . .")
    assert (places(scene, train, 1), scene.events(TrainHeld)) == ([4], [])


def test_a_train_stops_for_a_new_enemy_on_the_line_and_if_resumed_waits_and_says_so():
    scene, train = shuttle(Call(2), picture=".C0 .# .# .# .# .#Jn .# .# .# .V0")
    scene.march()
    assert (train.tile, causes(scene)) == (4, ["enemy"])
    scene.do(GiveOrder(train.id, KeepSchedule()))
    assert (places(scene, train, 3), len(scene.events(TrainHeld))) == ([4] * 3, 1)


def test_trains_that_meet_head_on_on_one_track_both_say_so():
    scene, first = shuttle(Call(2), picture=".C0" + " .#" * 11 + " .V0")
    second = run(scene, scene.add(scene.at(12), "rail_transport"), Call(1), number=2)
    scene.march_for(4)
    assert sorted(event.train.id for event in scene.events(TrainHeld)) == [first.id, second.id]


def test_a_cut_line_stops_the_train_and_it_resumes_once_the_line_is_mended():
    scene, train = shuttle(Call(2), picture=".C0" + " .#" * 11 + " .V0")
    features.clear(scene.play(), 6)
    assert (places(scene, train, 2), causes(scene)) == ([5, 5], ["no_route"])
    scene.plant(Feature.RAIL, 6)
    scene.do(GiveOrder(train.id, KeepSchedule()))
    assert places(scene, train, 1) == [12]


def test_a_train_bound_for_a_lost_base_says_so():
    scene, train = shuttle()
    scene.play().destroy(scene.at(4), "shot")
    assert (places(scene, train, 3), causes(scene)) == ([0] * 3, ["leader_gone"])


@pytest.mark.parametrize(("fuel", "cause"), [(3, "low_fuel"), (0, "dry")])
def test_a_train_without_the_fuel_for_its_next_leg_says_so(fuel, cause):
    scene, train = shuttle(Call(2))
    train.fuel = fuel
    assert (places(scene, train, 2), causes(scene)) == ([0, 0], [cause])


def test_a_line_may_cross_the_seam():
    scene = skirmish(".# .C0 . . . .V0 .#", wrap=True)
    assert places(scene, run(scene, scene.add(scene.at(1), "rail_transport"), Call(2), Call(1)), 2) == [5, 1]


def test_a_laden_train_cannot_be_disbanded_and_its_cargo_dies_with_it():
    rules = deadly("rail_transport", "battle_cruiser") | {"pooled": False}
    scene = skirmish(".#R0 ~Xn . .A0", neutral="human", rules=rules)
    scene.at(0).stock["oil"] = 7
    assert "unloaded first" in scene.refusal(Disband(1))
    scene.add(scene.at(0), "army")
    scene.end_round()
    scene.attack(scene.at(1), 0)
    assert [event.fate for event in scene.events(Lost)] == ["shot", "with_carrier"]
    assert scene.side.record.ledger["destroyed"]["oil"] == -7

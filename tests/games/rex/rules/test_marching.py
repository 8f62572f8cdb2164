"""Standing orders make progress, or stop with a true reason."""

from random import Random

import pytest
from msgspec import msgpack

from rexqt.games.rex.commands import Disband, GiveOrder, Load, Step
from rexqt.games.rex.events import Interrupted
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import routes
from rexqt.staff.orders import Follow, GoTo
from tests.games.rex.scenes import skirmish


def causes(scene):
    return [event.cause for event in scene.events(Interrupted)]


def test_a_march_goes_on_from_round_to_round_and_clears_on_arrival():
    scene = skirmish(".A0 . . . . .")
    army = scene.at(0)
    scene.go_to(army, 5)
    scene.march_for(1)
    assert scene.at(4) is army
    scene.march_for(1)
    assert (scene.at(5), army.order, army.moves, causes(scene)) == (army, None, 1, [])


def test_a_march_goes_round_a_standing_friend_however_far():
    scene = skirmish(".A0 .A0 . ~\n. ~ ~ .\n. ~ ~ .\n~ . . ~")
    army = scene.at(0)
    scene.go_to(army, 2)
    scene.march_for(3)
    assert (scene.at(2), causes(scene)) == (army, [])


def test_a_march_goes_round_a_follower_that_has_caught_up():
    scene = skirmish("~ .A0 ~ ~\n.A0 .A0 . ~\n. ~ ~ .\n. ~ ~ .\n~ . . ~")
    army = scene.at(0, 1)
    scene.follow(scene.at(1, 1), scene.at(1))
    scene.go_to(army, 2, 1)
    scene.march_for(3)
    assert (scene.at(2, 1), causes(scene)) == (army, [])


def test_a_ship_sails_up_to_a_friend_that_blocks_the_only_strait_and_says_so():
    scene = skirmish("~B0 ~ ~ ~B0 ~", beyond=".")
    boat = scene.at(0)
    scene.go_to(boat, 4)
    scene.march()
    assert (scene.at(2), boat.order, causes(scene)) == (boat, None, ["blocked"])


def test_a_marcher_does_not_board_a_porter_that_is_merely_in_its_way():
    scene = skirmish(".A0 .L0 .")
    scene.go_to(scene.at(0), 2)
    scene.march()
    assert (scene.at(1).holds, causes(scene)) == ([], ["blocked"])


def test_a_strait_that_a_hidden_enemy_blocks_stops_the_march():
    scene = skirmish("~B0 ~ ~Un ~", beyond=".")
    scene.go_to(scene.at(0), 3)
    scene.march()
    assert (scene.at(1).kind, causes(scene)) == ("gun_boat", ["enemy"])


def test_a_goal_that_the_fog_hid_the_sea_from_ends_with_no_route():
    scene = skirmish(".A0 . . . ~ .\n~ ~ ~ ~ ~ ~", fog=True)
    scene.go_to(scene.at(0), 4)
    scene.march_for(1)
    assert (scene.at(2).order, causes(scene)) == (None, ["no_route"])


def test_marchers_that_meet_head_on_in_a_defile_both_stop_and_say_so():
    scene = skirmish(". .A0 . . . . . .A0 .")
    scene.go_to(scene.at(1), 8)
    scene.go_to(scene.at(7), 0)
    scene.march_for(2)
    assert causes(scene) == ["blocked", "blocked"]


def test_head_on_marchers_that_can_afford_a_step_in_alternate_rounds_do_not_wait_for_ever():
    scene = skirmish(". ^A0 ^A0 .")
    scene.at(2).moves = 0
    scene.go_to(scene.at(1), 3)
    scene.go_to(scene.at(2), 0)
    scene.march_for(3)
    assert causes(scene) == ["blocked", "blocked"]


def test_marchers_that_meet_head_on_with_room_to_pass_both_arrive():
    scene = skirmish(". .A0 . . . . .A0 .\n. . . . . . . .")
    east, west = scene.at(1), scene.at(6)
    scene.go_to(east, 7)
    scene.go_to(west, 0)
    scene.march_for(3)
    assert (scene.at(7), scene.at(0), causes(scene)) == (east, west, [])


def test_a_whole_file_waits_for_its_slow_head():
    scene = skirmish(".A0 .A0 ^A0 ^ . . . .")
    armies = [scene.at(column) for column in range(3)]
    for column, army in enumerate(armies, start=5):
        scene.go_to(army, column)
    scene.march_for(9)
    assert ([scene.at(column) for column in (5, 6, 7)], causes(scene)) == (armies, [])


def test_a_unit_marched_alone_waits_for_a_friend_that_has_yet_to_move():
    scene = skirmish(".A0 .A0 . . .")
    scene.go_to(scene.at(0), 3)
    scene.go_to(scene.at(1), 4)
    assert next_march_command(scene.view, [scene.at(0).id]) is None


def test_a_friend_that_takes_the_goal_stops_the_march_beside_it():
    scene = skirmish(".G0 . . . .A0")
    gunship = scene.at(0)
    scene.go_to(gunship, 3)
    scene.step(scene.at(4), 3)
    scene.march()
    assert (scene.at(2), causes(scene)) == (gunship, ["blocked"])


def test_a_follower_keeps_beside_a_leader_that_moves():
    scene = skirmish(".G0 . .A0 . . . .")
    gunship, army = scene.at(0), scene.at(2)
    scene.follow(gunship, army)
    scene.go_to(army, 6)
    scene.march_for(2)
    assert (scene.at(5), gunship.order, causes(scene)) == (gunship, Follow(army.id), [])


@pytest.mark.parametrize("leader", [".C0", "~H0"])
def test_following_a_city_or_a_porter_ends_inside_it(leader):
    scene = skirmish(f".A0 . . {leader}")
    army = scene.at(0)
    scene.follow(army, scene.at(3))
    scene.march_for(1)
    assert (army.inside, army.order, causes(scene)) == (scene.at(3).id, None, [])


def test_a_follower_boards_a_porter_that_lies_in_port():
    scene = skirmish(".A0 . .C0")
    army, porter = scene.at(0), scene.add(scene.at(2), "hydro_porter")
    scene.follow(army, porter)
    scene.march_for(1)
    assert (army.inside, army.order) == (porter.id, None)


def test_cargo_bound_for_a_city_is_unloaded_when_its_carrier_gets_there_first():
    scene = skirmish(".L0 .C0")
    army = scene.add(scene.at(0), "army")
    scene.follow(army, scene.at(1))
    scene.step(scene.at(0), 1)
    scene.march_for(1)
    assert (army.inside, army.order, causes(scene)) == (scene.at(1).id, None, [])


def test_a_follower_whose_leader_sails_away_says_that_there_is_no_route():
    scene = skirmish(".A0 .A0 ~H0 ~ ~")
    scene.follow(scene.at(0), scene.at(1))
    scene.step(scene.at(1), 2)
    scene.step(scene.at(2), 3)
    scene.march()
    assert causes(scene) == ["no_route"]


def test_a_porter_stops_following_a_leader_that_boards_it():
    scene = skirmish(".C0")
    porter, army = scene.add(scene.at(0), "terra_porter"), scene.add(scene.at(0), "army")
    scene.follow(porter, army)
    scene.do(Load(army.id, porter.id))
    scene.march()
    assert causes(scene) == ["leader_gone"]


def test_a_follower_whose_leader_is_gone_says_so():
    scene = skirmish(".A0 . . .A0")
    scene.follow(scene.at(0), scene.at(3))
    scene.do(Disband(scene.at(3).id))
    scene.march()
    assert causes(scene) == ["leader_gone"]


def test_a_unit_that_finds_its_depot_empty_says_so():
    scene = skirmish(".A0 . .D0 .A0")
    late, depot = scene.at(0), scene.at(2)
    late.fuel, depot.fuel, scene.at(3).fuel = 20, 5, 1
    scene.follow(scene.at(3), depot)
    scene.march()
    scene.follow(late, depot)
    scene.march()
    assert (late.order, causes(scene)) == (None, ["blocked"])


def test_a_follower_that_runs_dry_says_so():
    scene = skirmish(".A0 . .G0 . . .")
    army, gunship = scene.at(0), scene.at(2)
    army.fuel = 1
    scene.follow(army, gunship)
    scene.march()
    scene.step(gunship, 3)
    scene.march()
    assert causes(scene) == ["dry"]


def test_a_long_move_shows_all_that_its_single_steps_would():
    picture = "~ ~ ~ ~ ~ .g ~ ~ ~ ~ ~ ~\n~ ~ ~ ~ ~ ^m .o ~ ~ ~ ~ ~\n~S0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~"
    marched, walked = (skirmish(picture, fog=True, rules={"objects.hover_scout.speed": 11}) for _ in range(2))
    route = routes.find_route(marched.view, marched.at(0, 2), marched.tile(11, 2))
    marched.go_to(marched.at(0, 2), 11, 2)
    marched.march()
    walked.do(*(Step(1, tile) for tile in route))
    assert msgpack.encode(marched.state) == msgpack.encode(walked.state)
    assert marched.match.inboxes == walked.match.inboxes
    assert marched.side.features[marched.tile(5, 1)]


@pytest.mark.parametrize("seed", range(25))
def test_no_crowd_of_marchers_stalls_or_quits_in_silence(seed):
    luck = Random(seed)
    cells = [luck.choice("..^^*~~") for _ in range(27)]
    cells = [f"{ground}A0" if ground != "~" and luck.random() < 0.45 else ground for ground in cells]
    scene = skirmish("\n".join(" ".join(cells[row : row + 9]) for row in (0, 9, 18)))
    goals = {}
    for unit in scene.side.units.values():
        unit.moves, goal = luck.randrange(3), luck.randrange(27)
        if scene.match.submit(GiveOrder(unit.id, GoTo(goal))) is None:
            goals[unit.id] = goal
    scene.march_for(25)
    arrived = {id for id, goal in goals.items() if scene.side.units[id].tile == goal}
    assert {event.unit.id for event in scene.events(Interrupted)} == goals.keys() - arrived

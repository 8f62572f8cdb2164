from random import Random

import pytest
from msgspec import msgpack

from rexqt.games.rex.commands import GiveOrder, Step
from rexqt.games.rex.events import Moved
from rexqt.games.rex.game import REX
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import fuel, movement, routes, scanning
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import skirmish

RIDGE = ".A0 ^ ^ ^ .\n. ~ ~ ~ .\n~ . . . ~"


def route(scene, column, row=0, reach=0):
    found = routes.find_route(scene.view, scene.at(0), scene.tile(column, row), reach)
    return found and [scene.grid.column_row(tile) for tile in found]


def test_a_route_is_the_cheapest_in_movement_points_not_the_shortest():
    assert route(skirmish(RIDGE), 4) == [(0, 1), (1, 2), (2, 2), (3, 2), (4, 1), (4, 0)]


def test_when_the_cheapest_route_is_too_long_for_the_fuel_a_shorter_one_serves():
    scene = skirmish(RIDGE)
    scene.at(0).fuel = 4
    assert route(scene, 4) == [(1, 0), (2, 0), (3, 0), (4, 0)]
    scene.at(0).fuel = 3
    assert route(scene, 4) is None


def test_a_route_prefers_a_road():
    assert route(skirmish(".A0 * * .\n. ^= ^= ."), 3) == [(1, 1), (2, 1), (3, 0)]


def test_a_route_takes_the_short_way_across_the_seam():
    picture = ".A0 . . . . . . ."
    assert (route(skirmish(picture, wrap=True), 6), len(route(skirmish(picture), 6))) == ([(7, 0), (6, 0)], 6)


def test_a_route_may_stop_within_reach_of_its_goal():
    assert route(skirmish(".A0 . . ~ ~"), 4, reach=2) == [(1, 0), (2, 0)]


def test_a_ship_may_pass_through_its_own_city():
    assert route(skirmish("~B0 .C0 ~", beyond="."), 2) == [(1, 0), (2, 0)]


def test_ground_never_seen_is_taken_to_be_open():
    assert len(route(skirmish(".A0 . . ~ ~ .", fog=True), 5)) == 5


def test_a_journey_tells_the_turn_of_each_step_and_the_fuel_and_points_left():
    scene = skirmish(".A0 ^ . .")
    journey = routes.plan_journey(scene.view, scene.at(0), [1, 2, 3])
    assert (journey.turns, journey.fuel, journey.moves_left(2), journey.moves_left(0)) == (
        [0, 1, 2],
        27,
        1,
        0,
    )


def random_scene(luck):
    """A unit with some fuel and moves, in the open or not, on rough ground among friends."""
    kind = luck.choice(["army", "army", "laser_tank", "terra_porter", "gunship", "gun_boat", "photon_cannon"])
    grounds = ["~"] * 7 + ["."] if kind == "gun_boat" else [".", ".", ".", "*", "*", "^", ",", "^=", "~"]
    cells = [luck.choice(grounds) for _ in range(35)]
    for tile, friend in zip(luck.sample(range(35), 4), (".C0", "~H0", ".P0", ".L0"), strict=True):
        cells[tile] = friend
    rows = [" ".join(cells[row * 7 : row * 7 + 7]) for row in range(5)]
    beyond = "." if kind == "gun_boat" else "~"
    rules = {
        "objects.guard.shots": 0,
        "objects.gunship.crashes_when_dry": False,
        "objects.city.being_scanned": 0,
    }
    scene = skirmish("\n".join(rows), beyond, rules | {"fuel.margin": 0}, wrap=luck.random() < 0.3)
    (city,) = scene.side.cities.values()
    carriers = [unit for unit in scene.side.units.values() if kind in scene.view.spec(unit).carries]
    unit = scene.add(luck.choice([city, *carriers]), kind)
    free = [tile for tile in range(35) if not scene.view.at(tile) and scene.view.may_enter(kind, tile)]
    if luck.random() < 0.7:
        scene.play().lift(unit)
        scene.play().put(unit, luck.choice(free))
    unit.moves, unit.fuel = luck.randint(0, unit.moves), min(unit.fuel, luck.randint(1, 9))
    if kind == "terra_porter" and luck.random() < 0.7:
        unit.fuel = luck.randint(0, 3)
        scene.add(unit, "fuel_depot", fuel=luck.randint(1, 6))
    return scene, unit


def walkable(rules, state, id, found):
    """Every tile that single steps can bring a unit to this round."""
    view = REX.view(rules, state, 0)
    unit = view.side.units[id]
    for tile in view.grid.neighbours(unit.tile):
        if not REX.check(view, Step(id, tile)) and movement.step_cost(view, unit, tile) <= unit.moves:
            after = msgpack.decode(msgpack.encode(state), type=REX.state_type)
            REX.apply(rules, after, Step(id, tile))
            moved = after.sides[0].units[id]
            if (place := (tile, moved.moves, moved.fuel)) not in found:
                found.add(place)
                walkable(rules, after, id, found)
    return {tile for tile, _, _ in found}


@pytest.mark.parametrize("seed", range(60))
def test_reachable_is_exactly_what_single_steps_reach_and_go_to_gets_there_as_soon(seed):
    scene, unit = random_scene(Random(seed))
    scanning.spot(scene.play(), scene.side, *scene.state.sides[-1].cities.values())
    tiles = routes.reachable(scene.view, unit)
    assert set(tiles) == walkable(scene.rules, scene.state, unit.id, set()) - {unit.tile}
    for tile in tiles:
        assert scene.refusal(GiveOrder(unit.id, GoTo(tile))) == ""
        assert routes.plan_journey(scene.view, unit, routes.find_route(scene.view, unit, tile)).turns[-1] == 0


@pytest.mark.parametrize("seed", range(150))
def test_a_march_takes_the_steps_turns_and_fuel_that_its_preview_showed(seed):
    luck = Random(seed)
    scene, unit = random_scene(luck)
    goals = [tile for tile in range(35) if not scene.refusal(GiveOrder(unit.id, GoTo(tile)))]
    if not goals:
        assert routes.reachable(scene.view, unit) == []
        return
    goal = luck.choice(goals)
    shown = routes.find_route(scene.view, unit, goal)
    journey, turns = routes.plan_journey(scene.view, unit, shown), []
    in_the_way = [n for n, tile in enumerate(shown[:-1]) if scene.side.board.get(tile) in scene.side.units]
    scene.do(GiveOrder(unit.id, GoTo(goal)))
    while unit.order:
        if command := next_march_command(scene.view):
            scene.do(command)
            turns += [scene.match.turn - 1] * isinstance(command, Step)
        else:
            scene.next_turn()
    steps = min(in_the_way, default=len(shown))
    assert [event.unit.tile for event in scene.events(Moved)] == shown[:steps]
    assert turns == journey.turns[:steps]
    if not in_the_way and scene.view.at(goal) is unit:
        assert (fuel.fuel_range(scene.view, unit), unit.moves) == (journey.fuel, journey.moves)

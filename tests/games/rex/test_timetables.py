"""What is foretold of a journey is what then happens."""

from random import Random

import pytest

from rexqt.games.rex import timetables
from rexqt.games.rex.commands import Assign, GiveOrder, SetSchedule, Step
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import routes
from rexqt.games.rex.schedules import Call, Pause, Schedule, Waypoint
from rexqt.staff.orders import GoTo
from tests.games.rex.scenes import skirmish
from tests.games.trials import round_trip

GROUNDS = {
    "destroyer": ["~", "~", ".c", ".c", ".V0", "."],
    "rail_constructor": [".", "^", ".#", "^#", "*=", ".g", ".V0"],
    "road_constructor": [".", "^", "*", "*=", "^g", "~V0"],
    "rail_transport": [".#", ".#", "^#", ".V0", "."],
    "laser_tank": [".", "*", "^=", ".c", "~V0", "~"],
}


def country(luck, grounds, width, height, rules=None):
    cells = [grounds[0], *(luck.choice(grounds) for _ in range(width * height - 1))]
    rows = [" ".join(cells[n : n + width]) for n in range(0, len(cells), width)]
    scene = skirmish(
        "\n".join(rows), beyond="," if grounds[0] == "~" else "~", rules=rules, wrap=luck.random() < 0.3
    )
    scene.survey()
    return scene


def traveller(kind, seed):
    luck = Random(seed)
    scene = country(luck, GROUNDS[kind], 12, 2)
    unit = scene.put(kind, 0)
    unit.finds_own_way, unit.auto_lays = True, bool(scene.view.spec(unit).lays and seed % 2)
    return scene, unit, luck


@pytest.mark.parametrize("kind", GROUNDS)
@pytest.mark.parametrize("seed", range(8))
def test_a_march_takes_each_step_in_the_turn_foretold_and_ends_with_the_moves_and_fuel_foretold(kind, seed):
    scene, unit, _ = traveller(kind, seed)
    route = max((routes.find_route(scene.view, unit, tile) or [] for tile in range(24)), key=len)
    journey, steps = routes.plan_journey(scene.view, unit, route), []
    scene.do(GiveOrder(unit.id, GoTo(route[-1]) if route else None))
    while unit.order:
        if command := next_march_command(scene.view):
            scene.do(command)
            steps.append((unit.tile, scene.match.turn - 1))
        else:
            scene.next_turn()
    assert steps == list(zip(route, journey.turns, strict=True))
    assert (unit.moves, unit.fuel) == (journey.moves, journey.fuel)


@pytest.mark.parametrize("kind", GROUNDS)
@pytest.mark.parametrize("seed", range(6))
def test_the_tiles_shown_as_reachable_are_those_that_single_steps_reach(kind, seed):
    scene, unit, luck = traveller(kind, seed)
    unit.moves, unit.charges = min(unit.moves, 4), min(unit.charges, luck.choice([1, 9]))
    scene.put("fuel_depot", 5, 3)
    if not scene.state.features[1] and not scene.at(1):
        scene.plant(Feature.MINE, 1)
    reached, states = set(), [scene.state]
    for state in states:
        walker = state.sides[0].units.get(unit.id)
        for tile in scene.grid.neighbours(walker.tile) if walker else ():
            if not REX.check(REX.view(scene.rules, state, 0), Step(unit.id, tile)):
                after = round_trip(state)
                told = REX.apply(scene.rules, after, Step(unit.id, tile))
                if told:  # Nothing is told of a step that it cannot yet afford.
                    reached.add(tile)
                    states.append(after)
    assert set(routes.reachable(scene.view, unit)) == reached - {0}


@pytest.mark.parametrize("seed", range(40))
def test_a_round_trip_takes_the_turns_shown(seed):
    luck = Random(seed)
    rules = {"objects.rail_transport": {"fuel": 9999, "speed": luck.choice([2, 3, 8])}}
    rules["footings.rail.mountains.leave"] = luck.choice([1, 3])
    scene = country(luck, [".#"] * 8 + ["^#", "^#", ".V0", "."], 14, 2, rules)
    view, train = scene.view, scene.put("rail_transport", 0)
    places = [tile for tile in range(28) if timetables.leg(view, train.kind, 0, tile) is not None]
    chosen = [
        Call(view.at(t).id) if view.is_base(view.at(t)) else Waypoint(t)
        for t in luck.choices(places, k=luck.randint(1, 4))
    ]
    if luck.random() < 0.5 or not any(isinstance(stop, Call) for stop in chosen):
        chosen.insert(luck.randrange(len(chosen)), Pause(luck.randint(1, 3)))
    schedule, laps = Schedule("", tuple(chosen)), []
    scene.do(SetSchedule(1, schedule), Assign(train.id, 1))
    while len(laps) < 4:
        stop = train.run.stop
        if command := next_march_command(view):
            scene.do(command)
            if (
                train.run.stop == 0
                and (stop or len(chosen) == 1)
                and (stop or train.tile == view.goal(train))
            ):
                laps.append(scene.match.turn)
        else:
            assert train.order
            scene.next_turn()
    assert laps[3] - laps[2] == timetables.round_trip(view, train.kind, schedule)


def test_a_broken_line_or_a_lost_base_has_no_round_trip():
    scene = skirmish(".C0 .# . .# .V0")
    for stops in ((Call(1), Call(2)), (Call(1), Call(9))):
        assert timetables.round_trip(scene.view, "rail_transport", Schedule("", stops)) is None

"""Routes by what a seat knows: the cheapest way, how long it takes, and how far a unit gets this round."""

from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import Feature
from rexqt.games.rex.rules import fuel, movement
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.routing import Prices, best_route

_SHUN_MARCHING_FRIEND = 3
"""Extra movement points that a route would spend to go round a friend who will move on."""
_SHUN_STANDING_FRIEND = 1_000_000
"""Any way round is better."""


class Journey(NamedTuple):
    turns: list[int]
    """For each step of a route, how many turns from now it is taken."""
    fuel: int
    """The unit's range on arrival, before it refuels there."""
    moves: int
    """The movement points that it has left on arrival."""

    def moves_left(self, turn: int) -> int:
        """Those that it has to spare at the goal `turn` turns from now, if that is when it arrives."""
        return self.moves if self.turns[-1:] in ([], [turn]) else 0


def find_route(view: View, unit: Unit, goal: Tile, reach: int = 0) -> list[Tile] | None:
    """The cheapest way to within `reach` of a tile that the unit has the fuel for; None if there is none.

    Ground never seen is taken to be open. Only when friends stand in every way does the route lead through.
    """
    distance, most_steps = view.grid.distance(unit.tile, goal), fuel.fuel_range(view, unit)
    if distance <= reach:
        return []
    if distance - reach > most_steps:
        return None
    may_end_there = reach == 0 and not movement.check_destination(view, unit, goal)
    if distance == 1 and may_end_there:
        return [goal]
    if not view.spec(unit).is_mobile:
        return None
    leave, enter = _prices_to_leave(view, unit), _prices_to_enter(view, unit)
    if may_end_there:
        enter[goal] = 0
    if may_end_there and isinstance(view.at(goal), Unit):
        leave[list(view.grid.neighbours(goal))] = 1  # Boarding costs the same from any ground.
    return best_route(view.grid, unit.tile, goal, leave, enter, reach=reach, most_steps=most_steps)


def plan_journey(view: View, unit: Unit, route: list[Tile]) -> Journey:
    """How marching along a route will go, if nothing new is seen and friends make way."""
    spec = view.spec(unit)
    tile, moves, turn, turns = unit.tile, unit.moves, 0, []
    tank, aboard = unit.fuel, fuel.fuel_in(view, unit)
    is_inside, is_landing = unit.inside is not None, view.is_carried_in_the_open(unit)
    for onward in route:
        if spec.burns_fuel and tank == 0:
            tank = min(spec.fuel, aboard)
            aboard, moves = aboard - tank, 0
        holder = view.at(onward)
        is_boarding = isinstance(holder, Unit) and onward == route[-1]
        is_easy = is_inside or is_boarding or not spec.is_mobile
        cost = 1 if is_easy else movement.cost_to_leave(view, unit.kind, tile)
        rounds_saving = max(0, -((moves - cost) // spec.allowance))
        turn += rounds_saving
        turns.append(turn)
        tile, tank, is_inside = onward, tank - 1, isinstance(holder, City)
        moves += rounds_saving * spec.allowance - cost
        if is_inside or is_boarding or is_landing or (spec.burns_fuel and tank == 0 and aboard):
            moves, is_landing = 0, False
        if isinstance(holder, City) and onward != route[-1]:
            tank = min(spec.fuel, tank + fuel.fuel_in(view, holder))
    return Journey(turns, tank + aboard if spec.burns_fuel else fuel.UNLIMITED, moves)


def reachable(view: View, unit: Unit) -> list[Tile]:
    """The tiles on which the unit could end this round."""
    spec = view.spec(unit)
    most_steps = min(unit.moves, unit.fuel) if spec.burns_fuel else unit.moves
    if not spec.is_mobile or view.is_carried_in_the_open(unit):
        most_steps = min(most_steps, 1)
    spent, front = {unit.tile: 0}, {unit.tile: 0}
    for steps in range(most_steps):
        behind, front = front, {}
        for tile, so_far in behind.items():
            is_easy = steps == 0 and (unit.inside is not None or not spec.is_mobile)
            cost = 1 if is_easy else movement.cost_to_leave(view, unit.kind, tile)
            for onward in view.grid.neighbours(tile):
                holder = view.at(onward)
                total = so_far + (1 if isinstance(holder, Unit) else cost)
                is_better = total < spent.get(onward, unit.moves + 1)
                if is_better and not movement.check_destination(view, unit, onward):
                    spent[onward] = total
                    if holder is None:
                        front[onward] = total
    return list(spent)[1:]


def _prices_to_leave(view: View, unit: Unit) -> Prices:
    leave = _by_ground(view, [on.leave for on in view.rules.figures[unit.kind]], on_road=1)
    leave[[city.tile for city in view.side.cities.values()]] = 1
    if unit.inside is not None:
        leave[unit.tile] = 1
    return leave


def _prices_to_enter(view: View, unit: Unit) -> Prices:
    """What a route should give to stay off each tile."""
    spec, side = view.spec(unit), view.side
    barred = [0 if on.may_enter else np.inf for on in view.rules.figures[unit.kind]]
    enter = _by_ground(view, barred, on_road=0 if spec.road_bonus else None, unknown=0)
    enter[[tile for tile in side.sightings if view.enemy_at(tile)]] = np.inf
    enter[[city.tile for city in side.cities.values()]] = spec.speed  # Entering one ends the move.
    friends = [friend for friend in side.units.values() if friend.inside is None]
    enter[[friend.tile for friend in friends]] += [
        _SHUN_MARCHING_FRIEND if friend.order and view.is_under_way(friend) else _SHUN_STANDING_FRIEND
        for friend in friends
    ]
    return enter


def _by_ground(view: View, by_surface: list[float], on_road: float | None, unknown: float = 1) -> Prices:
    table = np.full(UNKNOWN + 1, float(unknown))
    table[: len(by_surface)] = by_surface
    prices = table.take(np.frombuffer(view.side.terrain, np.uint8))
    if on_road is not None:
        prices[np.frombuffer(view.side.features, np.uint8) == Feature.ROAD.value] = on_road
    return prices

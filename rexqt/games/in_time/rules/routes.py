"""Where a unit can go, as far as its side knows."""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.games.in_time.rules.movement import Stride, allowance, step, stride_of
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View

Route = tuple[Tile, ...]


class Leg(NamedTuple):
    route: Route
    left: int
    """Movement points at its end."""


def reachable(view: View, unit: Unit) -> dict[Tile, Leg]:
    """Where it could stop in this phase, attacks included, each by the route that leaves it most points."""
    held, full = _obstacles(view, unit)
    if view.public.is_mustering or unit.tile in held:
        return {}
    legs: dict[Tile, Leg] = {}
    start, done = stride_of(view, unit), set()
    frontier: list[tuple[int, int, Route, Stride]] = [(0, 0, (), start)]
    while frontier:
        _, steps, route, stride = heappop(frontier)
        # A unit that has been afloat all phase may land where one that has just embarked may not.
        if (place := (stride.tile, stride.has_embarked)) in done:
            continue
        done.add(place)
        if stride.tile != unit.tile and stride.tile not in full:
            legs.setdefault(stride.tile, Leg(route, stride.left))
        if not stride.left:
            continue
        for tile in view.grid.neighbours(stride.tile):
            onward = step(view, unit, stride, tile, tile in held)
            if isinstance(onward, Stride) and (tile, onward.has_embarked) not in done:
                heappush(frontier, (-onward.left, steps + 1, (*route, tile), onward))
    return legs


def journey(view: View, unit: Unit, goal: Tile) -> list[Route] | None:
    """The quickest way, as a route for each turn from this one; None if there is none.

    This turn's may be empty. It goes round enemies in sight, and attacks only one that stands at the goal.
    """
    held, full = _obstacles(view, unit)
    if goal in full or not view.grid.holds(goal):
        return None
    points, start = allowance(view.rules, unit.kind, len(unit.pieces)), stride_of(view, unit)
    first: _Place = (unit.tile, start.has_embarked, start.has_moved)
    came_from: dict[_Place, tuple[_Place, int]] = {}
    frontier: list[tuple[int, int, int, Stride, _Place]] = [(0, -start.left, 0, start, first)]
    while frontier:
        turn, _, steps, stride, before = heappop(frontier)
        place = (stride.tile, stride.has_embarked, stride.has_moved)
        if place in came_from:
            continue
        came_from[place] = before, turn
        if stride.tile == goal:
            return _by_turn(came_from, first, place)
        if stride.has_moved and stride.tile not in full:
            heappush(frontier, (turn + 1, -points, steps, Stride(stride.tile, points, False, False), place))
        if not stride.left:
            continue
        for tile in view.grid.neighbours(stride.tile):
            if (tile == goal or tile not in held) and (tile, False, True) not in came_from:
                onward = step(view, unit, stride, tile, tile in held)
                if isinstance(onward, Stride):
                    heappush(frontier, (turn, -onward.left, steps + 1, onward, place))
    return None


_Place = tuple[Tile, bool, bool]
"""A hex, whether the unit has just embarked, and whether it has moved in this turn."""


def _by_turn(came_from: dict[_Place, tuple[_Place, int]], first: _Place, last: _Place) -> list[Route]:
    routes: list[Route] = [()] * (came_from[last][1] + 1)
    while last != first:
        before, turn = came_from[last]
        if before[0] != last[0]:
            routes[turn] = (last[0], *routes[turn])
        last = before
    return routes


def _obstacles(view: View, unit: Unit) -> tuple[set[Tile], set[Tile]]:
    """The hexes that enemies hold, and those where the unit may pass but not stop."""
    friends = Counter(other.tile for other in view.side.units.values() if other.id != unit.id)
    full = {tile for tile, count in friends.items() if count >= view.rules.strategy.stack}
    return {seen.tile for seen in view.in_sight}, full

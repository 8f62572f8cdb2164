"""Routes by what a seat knows: the cheapest way, how long it takes, and how far a unit gets this round."""

from heapq import heappop, heappush
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.paths import StepCost, cheapest_route
from rexqt.games.rex.rules import fuel, movement
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import March

_SHUN_MARCHING_FRIEND = 3
"""Extra movement points that a route would spend to go round a friend who will move on."""


class Journey(NamedTuple):
    turns: list[int]
    """For each step of a route, how many turns from now it is taken."""
    fuel: int
    """The unit's range on arrival, before any refuelling."""


def find_route(view: View, unit: Unit, goal: Tile, reach: int = 0) -> list[Tile] | None:
    """The cheapest way to within `reach` of a tile that the unit has the fuel for; None if there is none.

    Ground never seen is taken to be open. Only when friends stand in every way does the route lead through.
    """
    grid, most_steps = view.grid, fuel.fuel_range(view, unit)
    distance = grid.distance(unit.tile, goal)
    if distance <= reach:
        return []
    if not view.spec(unit).is_mobile:
        return [goal] if distance == 1 and not movement.check_destination(view, unit, goal) else None
    if distance - reach > most_steps:
        return None
    end = goal if reach == 0 else None
    if end is not None and movement.check_destination(view, unit, end) and not _is_open(view, unit, end):
        return None

    def search(cost: StepCost) -> list[Tile] | None:
        return cheapest_route(grid, unit.tile, goal, cost, reach=reach, most_steps=most_steps)

    def shortest(_: Tile, onward: Tile) -> int | None:
        return 1 if onward == end or _is_open(view, unit, onward) else None

    def cheapest(tile: Tile, onward: Tile) -> int | None:
        if not shortest(tile, onward):
            return None
        cost, friend = movement.cost_to_leave(view, unit.kind, tile), view.at(onward)
        if friend is None or onward == end:
            return cost
        if isinstance(friend, City):
            return cost + view.spec(unit).speed  # Entering it ends the move.
        return cost + _SHUN_MARCHING_FRIEND if isinstance(friend.order, March) else None

    if route := search(cheapest):
        return route
    through_friends = search(shortest)
    if through_friends is None:
        return None
    return search(lambda tile, onward: 1 if cheapest(tile, onward) else None) or through_friends


def plan_journey(view: View, unit: Unit, route: list[Tile]) -> Journey:
    allowance, moves, turn, turns = view.spec(unit).allowance, unit.moves, 0, []
    tile, tank = unit.tile, unit.fuel
    is_inside, is_afloat = unit.inside is not None, bool(view.carrier(unit)) and not view.shelter(unit)
    for onward in route:
        holder = view.at(onward)
        is_boarding = isinstance(holder, Unit) and onward == route[-1]
        is_easy = is_inside or is_boarding or not view.spec(unit).is_mobile
        cost = 1 if is_easy else movement.cost_to_leave(view, unit.kind, tile)
        while moves < cost:
            moves, turn = moves + allowance, turn + 1
        tile, tank, is_inside = onward, tank - 1, isinstance(holder, City)
        stops_to_refuel = tank == 0 and view.spec(unit).burns_fuel
        moves = 0 if is_inside or is_boarding or is_afloat or stops_to_refuel else moves - cost
        tank, is_afloat = tank or view.spec(unit).fuel, False
        turns.append(turn)
    return Journey(turns, fuel.fuel_range(view, unit) - len(route))


def reachable(view: View, unit: Unit) -> list[Tile]:
    """The tiles on which the unit could end this round."""
    grid = view.grid
    if unit.moves == 0 or fuel.is_dry(view, unit):
        return []
    if not view.spec(unit).is_mobile or (view.carrier(unit) and not view.shelter(unit)):
        return [t for t in grid.neighbours(unit.tile) if not movement.check_destination(view, unit, t)]
    most_steps = unit.fuel if view.spec(unit).burns_fuel else unit.moves
    spent, frontier = {unit.tile: 0}, [(0, 0, unit.tile)]
    while frontier:
        so_far, steps, tile = heappop(frontier)
        cost = 1 if steps == 0 and unit.inside else movement.cost_to_leave(view, unit.kind, tile)
        for onward in grid.neighbours(tile):
            holder = view.at(onward)
            total = so_far + (1 if isinstance(holder, Unit) else cost)
            if total < spent.get(onward, unit.moves + 1) and not movement.check_destination(
                view, unit, onward
            ):
                spent[onward] = total
                if holder is None and steps + 1 < most_steps:
                    heappush(frontier, (total, steps + 1, onward))
    return list(spent)[1:]


def _is_open(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether the unit could pass there if friends made way."""
    if view.side.board.get(tile) in view.side.cities:
        return True
    return view.may_enter(unit.kind, tile) and not view.enemy_at(tile)

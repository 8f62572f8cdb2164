"""The cheapest known way to a hex, and how long it takes."""

from collections.abc import Sequence
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.paths import StepCost, cheapest_route
from rexqt.games.invasion.rules import fuel, movement
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View

_SHUNNED = 600
"""Added for a hex that a route takes only when it must: a mine, an old sighting, or a friend at a halt."""
_HAVENS_TRIED = 4
_LONGEST_DETOUR = 150
"""In hexes. It bounds the search on a huge map."""


class Leg(NamedTuple):
    tile: Tile
    turn: int
    """The earliest, counting this turn as 0."""
    chance: float
    """That the step comes off at the first try."""
    fuel: int


def find_route(view: View, unit: Unit, goal: Tile) -> list[Tile] | None:
    """The hexes to step on, within an aircraft's fuel. For a hostile goal, it ends beside it."""
    grid, spec, table = view.grid, view.spec(unit), view.rules.movement
    reach = int(view.is_hostile(goal))
    if grid.distance(unit.tile, goal) <= reach:
        return []
    if spec.is_base or not (reach or movement.passage(view, unit, goal, origin=goal)):
        return None
    if not spec.flies:
        least = min(table.road if spec.uses_roads else spec.unexplored, spec.unexplored, *spec.entry.values())
        most = 2 * grid.distance(unit.tile, goal) + _LONGEST_DETOUR
        return cheapest_route(
            grid, unit.tile, goal, _prices(view, unit, goal), reach=reach, most_steps=most, least=least
        )
    # The last drop of fuel is enough to land with, but not to stay up.
    most = unit.fuel - (goal not in view.side.cities and not view.berth(unit.kind, goal))
    price, least = _prices(view, unit, goal), min(spec.unexplored, *spec.entry.values(), table.open_hex)
    return cheapest_route(
        grid, unit.tile, goal, price, reach=reach, most_steps=most, least=least
    ) or cheapest_route(
        grid, unit.tile, goal, lambda origin, tile: price(origin, tile) and 1, reach=reach, most_steps=most
    )


def route_home(view: View, unit: Unit) -> list[Tile] | None:
    """To the nearest city, or for an aircraft the nearest place to land. Empty if it is there."""
    nearest = sorted(fuel.havens(view, unit), key=lambda haven: view.grid.distance(unit.tile, haven))
    best = None
    for tried, haven in enumerate(nearest):
        if best is not None and (tried >= _HAVENS_TRIED or view.grid.distance(unit.tile, haven) >= len(best)):
            break
        route = find_route(view, unit, haven)
        if route is not None and (best is None or len(route) < len(best)):
            best = route
    return best


def timetable(view: View, unit: Unit, route: Sequence[Tile]) -> list[Leg]:
    """A route step by step, if every roll comes off."""
    legs, turn, points, left = list[Leg](), 0, unit.moves, unit.fuel
    origin, spec = None, view.spec(unit)
    for tile in route:
        way = movement.passage(view, unit, tile, origin)
        assert way
        if points == 0:
            turn, points = turn + 1, view.allowance(unit)
        left = spec.range if way.berth or tile in view.side.cities else max(0, left - 1)
        legs.append(Leg(tile, turn, way.chance(points), left))
        points = 0 if way.ends_move or points - way.cost < view.rules.movement.least else points - way.cost
        origin = tile
    return legs


def _prices(view: View, unit: Unit, goal: Tile) -> StepCost:
    side, kind, spec = view.side, unit.kind, view.spec(unit)
    whole_turn, open_hex = view.allowance(unit), view.rules.movement.open_hex
    notable = {*side.towns, *side.sightings, *side.mines, *side.cities, *side.board}
    entry = view.entry

    def price(origin: Tile, tile: Tile) -> int | None:
        cost = entry(kind, origin, tile)
        if tile not in notable:
            return cost
        if view.berth(kind, tile):
            return open_hex if tile == goal else whole_turn + open_hex if spec.flies else None
        if cost is None or view.is_hostile(tile):
            return None
        if tile in side.cities:
            return max(whole_turn, open_hex)  # Entering it ends the move.
        mine = side.mines.get(tile)
        if tile in side.sightings or (mine and mine.owner != side.seat and mine.domain == spec.domain):
            return cost + _SHUNNED
        if movement.is_crowded(view, unit, tile):
            is_passing = all(isinstance(friend.order, March) for friend in view.stack(tile))
            return cost + (open_hex + 1 if is_passing and not spec.flies else _SHUNNED)
        return cost

    return price

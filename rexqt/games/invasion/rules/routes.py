"""The cheapest known way to a hex, and how long it takes."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import costs_to, neighbour_table
from rexqt.core.grid import Tile
from rexqt.core.paths import StepCost, TooFar, cheapest_route
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import fuel, movement
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import Numbers, distances
from rexqt.worldgen.windows import Window

_SHUNNED = 600
"""Added for a hex that a route takes only when it must: a mine, an old sighting, or a friend at a halt."""
_PATIENCE, _PATIENCE_A_HEX = 100, 6
"""The hexes that are searched one by one. Beyond that, pricing all that is known at once is quicker."""
_FAR = 60
"""Hexes. For a nearer goal, measuring the fog round it saves less than it costs."""


class Leg(NamedTuple):
    tile: Tile
    turn: int
    """The earliest, counting this turn as 0."""
    chance: float
    """That the step comes off at the first try."""
    fuel: int


def find_route(view: View, unit: Unit, goal: Tile, reach: int = 0) -> list[Tile] | None:
    """The hexes to step on, within an aircraft's fuel. For a hostile goal, it ends beside it."""
    grid, spec, table = view.grid, view.spec(unit), view.rules.movement
    reach = max(reach, view.is_hostile(goal))
    if grid.distance(unit.tile, goal) <= reach:
        return []
    if spec.is_base or not (reach or movement.passage(view, unit, goal, origin=goal)):
        return None
    price, least = step_prices(view, unit, goal), min(spec.unexplored, *spec.entry.values(), table.open_hex)
    if not spec.flies:
        least = min(least, table.road) if spec.uses_roads and 1 in view.side.roads else least
        patience = _PATIENCE + _PATIENCE_A_HEX * grid.distance(unit.tile, goal)
        is_far = grid.distance(unit.tile, goal) > _FAR
        fog = _depth_in_fog(view, goal) if is_far else 0, spec.unexplored - least
        try:
            return cheapest_route(
                grid,
                unit.tile,
                goal,
                price,
                reach=reach,
                least=least,
                home_stretch=fog,
                patience=patience,
            )
        except TooFar:
            return _far_route(view, unit, price, grid.within(goal, reach))
    # The last drop of fuel is enough to land with, but not to stay up.
    most = unit.fuel - (goal not in view.side.cities and not view.berth(unit.kind, goal))
    return cheapest_route(
        grid, unit.tile, goal, price, reach=reach, most_steps=most, least=least
    ) or cheapest_route(
        grid, unit.tile, goal, lambda origin, tile: price(origin, tile) and 1, reach=reach, most_steps=most
    )


def route_home(view: View, unit: Unit) -> list[Tile] | None:
    """To the nearest city, or for an aircraft the nearest place to land. Empty if it is there."""
    havens = fuel.havens(view, unit)
    if not view.spec(unit).flies:
        return _far_route(view, unit, step_prices(view, unit, None), havens) if havens else None
    best = None
    for hexes, haven in sorted((view.grid.distance(unit.tile, haven), haven) for haven in havens):
        if hexes > unit.fuel or (best is not None and hexes >= len(best)):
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


def _depth_in_fog(view: View, tile: Tile) -> int:
    """The steps from a hex to the nearest that has been explored."""
    if view.side.terrain[tile] != UNKNOWN:
        return 0
    explored = np.flatnonzero(np.frombuffer(view.side.terrain, np.uint8) != UNKNOWN)
    return int(distances(view.grid, [tile], explored).min())


def _far_route(view: View, unit: Unit, price: StepCost, goals: Sequence[Tile]) -> list[Tile] | None:
    """To the cheapest of the goals, however long the way round."""
    grid, tile, tiles = view.grid, unit.tile, _theatre(view, goals)
    prices = _all_prices(view, unit, price, tiles)
    nearest = min(goals, key=lambda goal: grid.distance(unit.tile, goal))
    likely = 2 * (grid.distance(tile, nearest) * view.spec(unit).unexplored + _SHUNNED)
    to_go = costs_to(grid, tiles, prices, goals, likely)
    if to_go[tile] == inf:
        to_go = costs_to(grid, tiles, prices, goals, inf)
    if to_go[tile] == inf:
        return None
    route = []
    while to_go[tile]:
        *_, tile = min(
            (cost + to_go[onward], sum(gap * gap for gap in grid.offset(onward, nearest)), onward)
            for onward in grid.neighbours(tile)
            if (cost := price(tile, onward))
        )
        route.append(tile)
    return route


def _theatre(view: View, goals: Sequence[Tile]) -> Numbers:
    """The hexes that a route may take. All fog costs the same, so none gains by going far out into it."""
    grid, is_wanted = view.grid, np.frombuffer(view.side.terrain, np.uint8) != UNKNOWN
    is_wanted[[*goals, *_notable(view)]] = True
    window = Window(grid, is_wanted, grid.area if grid.wraps_x or grid.wraps_y else 2)
    return np.flatnonzero(window.spread(np.ones(window.grid.area, bool)))


def _all_prices(view: View, unit: Unit, price: StepCost, tiles: Numbers) -> NDArray[np.float64]:
    """What `price` gives for those hexes from each neighbour, worked out in bulk for bare ground."""
    side, table, around = view.side, view.rules.movement, neighbour_table(view.grid)
    terrain = np.frombuffer(side.terrain, np.uint8)[tiles]
    by_terrain = np.array([points or inf for points in view.rules.entry[unit.kind]], np.float64)
    prices = by_terrain[terrain].repeat(around.shape[1]).reshape(len(tiles), -1)
    if view.spec(unit).uses_roads:
        is_paved = np.frombuffer(side.roads, np.bool_).copy()
        roads = np.flatnonzero(is_paved[tiles] & (terrain != Terrain.FORBIDDEN))
        is_paved[list(side.cities)] = True
        from_afield = np.where(prices[roads] == inf, table.open_hex, prices[roads])
        prices[roads] = np.where(is_paved[around[tiles[roads]]], table.road, from_afield)
    notable = list(_notable(view))
    for tile, row in zip(notable, tiles.searchsorted(notable).tolist(), strict=True):
        origins = around[tile].tolist() if side.roads[tile] and view.spec(unit).uses_roads else [tile]
        prices[row] = [price(origin, tile) or inf for origin in origins]
    return prices


def _notable(view: View) -> set[Tile]:
    """The hexes whose price is more than their ground's."""
    side = view.side
    return {*side.towns, *side.sightings, *side.mines, *side.cities, *side.board}


def step_prices(view: View, unit: Unit, goal: Tile | None) -> StepCost:
    side, kind, spec = view.side, unit.kind, view.spec(unit)
    whole_turn, open_hex = view.allowance(unit), view.rules.movement.open_hex
    notable, entry = _notable(view), view.entry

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

"""Routes over a grid."""

from collections.abc import Callable
from heapq import heappop, heappush

from rexqt.core.grid import Grid, Tile

StepCost = Callable[[Tile, Tile], int | None]
"""The price, at least 1, of stepping from a tile to its neighbour; None if the step is barred."""


class TooFar(Exception):
    """A search has used up its patience, and knows neither a route nor that there is none."""


def cheapest_route(
    grid: Grid,
    start: Tile,
    goal: Tile,
    cost: StepCost,
    *,
    reach: int = 0,
    most_steps: int | None = None,
    least: int = 1,
    home_stretch: tuple[int, int] = (0, 0),
    patience: int | None = None,
) -> list[Tile] | None:
    """The tiles to step on, in order, to come within `reach` of `goal`; None if there is no way.

    The search gives up on any branch that could not arrive in `most_steps`. It keeps only the cheapest way
    to each tile, so a dearer but shorter route may exist that it misses: ask again with a flat cost.
    No step may cost less than `least`. The nearer that is to the truth, the quicker the search.
    `home_stretch` sharpens that: so many last steps of any route each cost at least so much more.
    It raises `TooFar` once it has reached more than `patience` tiles.
    """
    last_steps, extra = home_stretch
    came_from: dict[Tile, Tile] = {}
    spent = {start: 0}
    frontier = [(0, 0.0, 0, 0, start)]
    while frontier:
        _, _, so_far, steps, tile = heappop(frontier)
        if so_far > spent[tile]:
            continue
        if grid.distance(tile, goal) <= reach:
            return retrace(came_from, tile)
        if patience is not None and len(spent) > patience:
            raise TooFar
        for onward in grid.neighbours(tile):
            best = spent.get(onward)
            if best is not None and best <= so_far + least:
                continue
            price = cost(tile, onward)
            if price is None or (best is not None and best <= so_far + price):
                continue
            left = max(0, grid.distance(onward, goal) - reach)
            if most_steps is not None and steps + 1 + left > most_steps:
                continue
            spent[onward] = so_far + price
            came_from[onward] = tile
            dx, dy = grid.offset(onward, goal)  # Among equal routes, the straightest looks right.
            to_go = left * least + min(left, last_steps) * extra
            heappush(frontier, (so_far + price + to_go, dx * dx + dy * dy, so_far + price, steps + 1, onward))
    return None


def retrace(came_from: dict[Tile, Tile], end: Tile) -> list[Tile]:
    route = []
    while end in came_from:
        route.append(end)
        end = came_from[end]
    return route[::-1]

"""Choosing where an explorer goes next."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush

from rexqt.core.grid import Grid, Tile
from rexqt.core.paths import StepCost, retrace

_DETOUR = 6
"""The steps by which the best of views may be farther off than the poorest, and still be chosen."""
_ELBOW_ROOM = 6
"""Each step by which a goal is nearer than this to another explorer's counts as a step more to go."""


def outings(
    grid: Grid,
    start: Tile,
    price: StepCost,
    promise: Callable[[Tile], float],
    *,
    stride: int,
    taken: Sequence[Tile] = (),
    fits: Callable[[Tile, int], bool] = lambda tile, steps: True,
) -> Iterator[list[Tile]]:
    """Routes to tiles from which something new would be seen, the best first. It searches only as asked.

    `promise` rates the view from a tile, from 0 for nothing new to 1. `stride` is the price of a plain step.
    `taken` are the goals of other explorers. `fits` says whether a tile may be reached in so many steps.
    """
    came_from: dict[Tile, Tile] = {}
    spent = {start: 0}
    frontier, found = [(0, 0, start)], list[tuple[float, Tile]]()
    while frontier or found:
        if found and (not frontier or found[0][0] <= frontier[0][0]):
            yield retrace(came_from, heappop(found)[1])
            continue
        so_far, steps, tile = heappop(frontier)
        if so_far > spent[tile]:
            continue
        if steps and (worth := promise(tile)):
            crowding = sum(max(0, _ELBOW_ROOM - grid.distance(tile, goal)) for goal in taken)
            heappush(found, (so_far + stride * (_DETOUR * (1 - worth) + crowding), tile))
        for onward in grid.neighbours(tile):
            best = spent.get(onward)
            if (best is not None and best <= so_far) or (cost := price(tile, onward)) is None:
                continue
            if (best is None or so_far + cost < best) and fits(onward, steps + 1):
                spent[onward], came_from[onward] = so_far + cost, tile
                heappush(frontier, (so_far + cost, steps + 1, onward))

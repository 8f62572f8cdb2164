"""The cheapest way across a square grid for a piece that has only so many steps in its tank."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rexqt.core.grid import SquareGrid, Tile

Prices = NDArray[np.float64]
"""A whole number for each tile, or infinity."""
Tiles = NDArray[np.int32]

_A_STEP = 2.0**-20
"""Decides between routes of one price. A power of two, so that sums are exact on every machine."""


def best_route(
    grid: SquareGrid, start: Tile, goal: Tile, leave: Prices, enter: Prices, *, reach: int, most_steps: int
) -> list[Tile] | None:
    """The tiles to step on to come within `reach` of `goal` in at most `most_steps`; None if there is no way.

    A step costs the `leave` of one tile, at least 1, and the `enter` of the next. The route is the cheapest
    that fits, then the shortest, then the straightest. Asked again from any tile on it, this gives the rest
    of it, so a march that plans afresh at each step walks the route that was shown.
    """
    line = beeline(grid, start, goal, reach)
    dear = [*leave[line[:-1]] - 1, *enter[line if reach else line[:-1]]]
    if line and len(line) <= most_steps and not any(dear) and leave[start] + enter[line[-1]] < np.inf:
        return line
    table = _neighbours(grid)
    to_go = np.full(grid.area, np.inf)
    to_go[grid.within(goal, reach)] = 0
    earlier = _spread(table, to_go, start, leave, enter, most_steps)
    if to_go[start] == np.inf:
        return None
    route, tile = [], start
    while to_go[tile]:
        tiles, prices = earlier.pop()
        to_go[tiles] = prices  # Back to what can be done in one step fewer.
        around = table[tile]
        onward = to_go[around] + enter[around]
        tile = _straightest(grid, around[onward == onward.min()].tolist(), goal)
        route.append(tile)
    return route


def beeline(grid: SquareGrid, start: Tile, goal: Tile, reach: int) -> list[Tile]:
    """The straightest of the shortest ways. If no tile of it is dear, there is no better."""
    (column, row), (dx, dy) = grid.column_row(start), map(round, grid.offset(start, goal))
    line = []
    for _ in range(grid.distance(start, goal) - reach):
        across, down = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
        column, row, dx, dy = column + across, row + down, dx - across, dy - down
        line.append(Tile(row % grid.height * grid.width + column % grid.width))
    return line


def _spread(
    table: Tiles, to_go: Prices, start: Tile, leave: Prices, enter: Prices, most_steps: int
) -> list[tuple[Tiles, Prices]]:
    """Lower each tile's price `to_go`, a step at a time from the goal; give what each step overwrote."""
    earlier: list[tuple[Tiles, Prices]] = []
    front = np.flatnonzero(to_go == 0).astype(np.int32)
    while front.size and len(earlier) < most_steps:
        around = table[front]
        offers = (to_go[front] + enter[front] + _A_STEP)[:, None] + leave[around]
        is_better = offers < np.minimum(to_go[around], to_go[start])
        tiles = around[is_better]
        front = _distinct(tiles)
        earlier.append((front, to_go[front]))
        np.minimum.at(to_go, tiles, offers[is_better])
    return earlier


def _distinct(tiles: Tiles) -> Tiles:
    """Several times quicker than `np.unique` on so few."""
    tiles = np.sort(tiles)
    return np.concatenate((tiles[:1], tiles[1:][tiles[1:] != tiles[:-1]]))


def _straightest(grid: SquareGrid, tiles: Sequence[Tile], goal: Tile) -> Tile:
    def squared_gap(tile: Tile) -> float:
        dx, dy = grid.offset(tile, goal)
        return dx * dx + dy * dy

    return min(tiles, key=squared_gap)


@lru_cache(maxsize=2)
def _neighbours(grid: SquareGrid) -> Tiles:
    """Eight to a row. Beyond an edge, the nearest tile stands in: a step that never pays."""
    tiles = np.arange(grid.area, dtype=np.int32).reshape(grid.height, grid.width)
    tiles = np.pad(tiles, ((0, 0), (1, 1)), "wrap" if grid.wraps_x else "edge")
    tiles = np.pad(tiles, ((1, 1), (0, 0)), "wrap" if grid.wraps_y else "edge")
    return np.delete(sliding_window_view(tiles, (3, 3)).reshape(grid.area, 9), 4, axis=1)

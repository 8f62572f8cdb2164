"""How many turns it takes to get anywhere, on foot and by ferry."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Grid, Tile
from rexqt.worldgen.layers import Field, Mask, Numbers


class Paces(NamedTuple):
    """In turns."""

    leaving: Field
    """To step off each tile. Infinite for one that cannot be entered."""
    afloat: Mask
    """The tiles that are crossed by ferry."""
    boarding: float
    landing: float
    harbours: Mask | None = None
    """The only tiles to board from. None for every shore."""


def turns_from(grid: Grid, paces: Paces, starts: Sequence[Tile], limit: float) -> Field:
    """A row for each start, with the turns to each tile: infinite beyond `limit`."""
    from scipy.sparse import csgraph, csr_array

    turns = np.full((len(starts), grid.area), np.inf)
    quickest = min(paces.leaving.min(), paces.boarding, paces.landing)
    tiles = _round_about(grid, starts, int(limit / quickest) + 1)
    if not tiles.size:
        return turns
    # The graph holds only those tiles. Any step that leaves them goes to one more node, which has no way on.
    node = np.full(grid.area, len(tiles), np.int32)
    node[tiles] = np.arange(len(tiles))
    onward, afloat = neighbours_of(grid, tiles), paces.afloat[tiles, None]
    changing = np.where(afloat, paces.landing, paces.boarding)
    costs = np.where(paces.afloat[onward] == afloat, paces.leaving[tiles, None], changing)
    costs[np.isinf(paces.leaving)[onward]] = np.inf
    if paces.harbours is not None:
        costs[paces.afloat[onward] & ~afloat & ~paces.harbours[tiles, None]] = np.inf
    rows = np.minimum(np.arange(len(tiles) + 2, dtype=np.int32) * onward.shape[1], onward.size)
    graph = csr_array((costs.ravel(), node[onward].ravel(), rows), shape=(len(tiles) + 1,) * 2)
    # Thirds of a turn do not add up exactly.
    turns[:, tiles] = csgraph.dijkstra(graph, indices=node[list(starts)], limit=limit + 1e-6)[:, :-1]
    return turns


def _round_about(grid: Grid, starts: Sequence[Tile], radius: int) -> Numbers:
    """The tiles in a square round each start."""
    near = np.zeros((grid.height, grid.width), bool)
    span = np.arange(-radius, radius + 1)
    for column, row in map(grid.column_row, starts):
        rows = np.unique(_on_the_map(row + span, grid.height, grid.wraps_y))
        near[np.ix_(rows, np.unique(_on_the_map(column + span, grid.width, grid.wraps_x)))] = True
    return np.flatnonzero(near)


def neighbours_of(grid: Grid, tiles: Numbers) -> Numbers:
    """A row for each tile. Beyond an edge, the tile itself or another of its neighbours stands in."""
    row, column = np.divmod(tiles, grid.width)
    west, east = (_on_the_map(column + by, grid.width, grid.wraps_x) for by in (-1, 1))
    above, below = (_on_the_map(row + by, grid.height, grid.wraps_y) * grid.width for by in (-1, 1))
    touched = (column, np.where(row & 1, east, west)) if grid.odd_row_shift else (west, column, east)
    level = [row * grid.width + x for x in (west, east)]
    return np.stack([*level, *(start + x for start in (above, below) for x in touched)], axis=1)


def _on_the_map(places: Numbers, length: int, wraps: bool) -> Numbers:
    return places % length if wraps else places.clip(0, length - 1)

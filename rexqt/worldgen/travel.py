"""How many turns it takes to get anywhere, on foot and by ferry."""

from collections.abc import Sequence
from functools import lru_cache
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


def turns_from(grid: Grid, paces: Paces, starts: Sequence[Tile], limit: float) -> Field:
    """A row for each start, with the turns to each tile: infinite beyond `limit`."""
    from scipy.sparse import csgraph, csr_array

    turns = np.full((len(starts), grid.area), np.inf)
    if not starts:
        return turns
    onward = _neighbours(grid)
    changing = np.where(paces.afloat, paces.landing, paces.boarding)
    costs = np.where(paces.afloat[onward] == paces.afloat[:, None], paces.leaving[:, None], changing[:, None])
    costs[np.isinf(paces.leaving)[onward]] = np.inf
    rows = np.arange(0, onward.size + 1, onward.shape[1], dtype=np.int32)
    graph = csr_array((costs.ravel(), onward.ravel(), rows), shape=(grid.area, grid.area))
    # Thirds of a turn do not add up exactly.
    turns[:] = csgraph.dijkstra(graph, indices=starts, limit=limit + 1e-6)
    return turns


@lru_cache(maxsize=1)
def _neighbours(grid: Grid) -> Numbers:
    """A row for each tile. Beyond an edge, the tile itself stands in."""
    row, column = np.divmod(np.arange(grid.area, dtype=np.int32), grid.width)
    steps = [(-1, 0), (1, 0), (0, -1), (0, 1)]
    leans = [2 * (row & 1) - 1] if grid.odd_row_shift else [-1, 1]
    found = []
    for across, down in (*steps, *((lean, down) for lean in leans for down in (-1, 1))):
        x, y = column + across, row + down
        x, y = x % grid.width if grid.wraps_x else x, y % grid.height if grid.wraps_y else y
        is_on_map = (x >= 0) & (x < grid.width) & (y >= 0) & (y < grid.height)
        found.append(np.where(is_on_map, y * grid.width + x, row * grid.width + column))
    return np.stack(found, axis=1)

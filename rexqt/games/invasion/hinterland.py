"""The unexplored hexes that can hardly be anything but land."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import neighbour_table
from rexqt.core.grid import Grid
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import WATERS
from rexqt.worldgen.geography import label_regions

_WETTEST_EDGE, _LARGEST = 0.15, 0.2
"""Shares of a blank's known edge, and of the map."""


@lru_cache(maxsize=2)
def hinterland(grid: Grid, known: bytes) -> NDArray[np.bool_]:
    """By hex: whether it lies in a blank that known land all but surrounds, as behind a charted coast."""
    terrain = np.frombuffer(known, np.uint8)
    is_blank = terrain == UNKNOWN
    blanks = label_regions(grid, is_blank)
    around = terrain[neighbour_table(grid)[is_blank]]
    numbers, count = blanks[is_blank], int(blanks.max()) + 1
    edge = np.bincount(numbers, (around != UNKNOWN).sum(axis=1), count)
    wet = np.bincount(numbers, np.isin(around, list(WATERS)).sum(axis=1), count)
    is_inland = (wet < _WETTEST_EDGE * edge) & (np.bincount(numbers, minlength=count) < _LARGEST * grid.area)
    found: NDArray[np.bool_] = is_inland[blanks]
    return found

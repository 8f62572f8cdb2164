"""What the unexplored hexes are taken for, when a mission's way is planned."""

from functools import lru_cache

import numpy as np

from rexqt.core.grid import Grid
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import WATERS
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import beside
from rexqt.worldgen.windows import Window

_WETTEST_EDGE, _LARGEST = 0.15, 0.2
"""Shares of a blank's edge, and of the map."""
_OFFING = 12
"""How far beyond all that is known a way may lead."""
LIKELY_LAND, LIKELY_SEA = UNKNOWN - 1, UNKNOWN - 2


@lru_cache(maxsize=2)
def surmised(grid: Grid, known: bytes) -> bytes:
    """The terrain with its blanks filled in, but for what lies far beyond all that is known.

    A blank is likely land if known land all but surrounds it, as behind a charted coast.
    """
    terrain = np.frombuffer(known, np.uint8)
    window = Window(grid, terrain != UNKNOWN, _OFFING)
    terrain, part = window.cut(terrain), window.grid
    is_blank = terrain == UNKNOWN
    numbers = label_regions(part, is_blank)
    count = int(numbers.max()) + 1
    is_wet = (terrain >= min(WATERS)) & (terrain <= max(WATERS))
    edge, wet = (
        np.bincount(numbers[beside(part, ground)], minlength=count) for ground in (~is_blank, is_wet)
    )
    is_inland = (wet < _WETTEST_EDGE * edge) & (np.bincount(numbers) < _LARGEST * grid.area)
    is_inland[numbers[window.cuts()]] = is_inland[0] = False
    guesses = np.where(is_inland, LIKELY_LAND, LIKELY_SEA).astype(np.uint8)
    return window.spread(np.where(is_blank, guesses[numbers], terrain), UNKNOWN).tobytes()

"""What the unexplored hexes are taken for, when a mission's way is planned."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rexqt.core.grid import Grid
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import WATERS
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import Mask, beside
from rexqt.worldgen.windows import Window

_WETTEST_EDGE, _LARGEST = 0.15, 0.2
"""Shares of a blank's edge, and of the map."""
_OFFING = 12
"""How far beyond all that is known a way may lead."""


class Blanks(NamedTuple):
    land: Mask
    """Those that known land all but surrounds, as behind a charted coast."""
    sea: Mask
    """The rest, but for those far beyond all that is known."""


@lru_cache(maxsize=2)
def blanks(grid: Grid, known: bytes) -> Blanks:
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
    is_land = is_inland[numbers]
    return Blanks(window.spread(is_land), window.spread(is_blank & ~is_land))

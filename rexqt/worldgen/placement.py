"""Scattering cities so that they keep their distance."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid, Tile
from rexqt.worldgen.layers import Mask, as_tiles, grow, mask_of

_WIDEST_GAP = 12


class Spread:
    """Sites taken so far. None is ever adjacent to another; one within `distance` risks `refusal`."""

    def __init__(self, grid: Grid, taken: Iterable[Tile], distance: int, refusal: float) -> None:
        self._grid = grid
        self._distance = distance
        self._refusal = refusal
        self._barred = grow(grid, mask_of(grid, taken))
        self._crowded = grow(grid, self._barred, distance - 1)

    def scatter(self, sites: Mask, count: int, luck: Generator) -> list[Tile]:
        """Take `count` of the sites at random, or as many as fit. Each is looked at twice at most."""
        taken: list[Tile] = []
        refused = []
        for tile in as_tiles(luck.permutation(np.flatnonzero(sites & ~self._barred))):
            if len(taken) == count:
                return taken
            if self._crowded[tile] and luck.random() < self._refusal:
                refused.append(tile)
            elif self._take(tile):
                taken.append(tile)
        # Offered again and again, a site would get through any refusal short of a certain one.
        if self._refusal < 1:
            for tile in refused:
                if len(taken) < count and self._take(tile):
                    taken.append(tile)
        return taken

    def _take(self, tile: Tile) -> bool:
        if self._barred[tile]:
            return False
        self._barred[self._grid.within(tile, 1)] = True
        self._crowded[self._grid.within(tile, self._distance)] = True
        return True


def fair_gap(room: Mask, count: int) -> int:
    """A distance within which so many cities can nearly all avoid having a neighbour."""
    return int(np.clip(0.8 * np.sqrt(np.count_nonzero(room) / max(1, count)), 1, _WIDEST_GAP))

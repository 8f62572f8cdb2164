"""Changing a coastline after the land has risen."""

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.worldgen.geography import CONTINENT_SHARE, Geography, label_regions, region_sizes
from rexqt.worldgen.layers import Field, Mask, beside, blurred, centres, grow, short_way, twins
from rexqt.worldgen.noise import noise
from rexqt.worldgen.shares import fittest


def strait(grid: Grid, land: Mask, luck: Generator) -> Mask:
    """A winding channel that cuts the largest landmass in two. It is empty if that has a peer already."""
    labels = label_regions(grid, land)
    sizes = region_sizes(labels)
    if not land.any() or np.count_nonzero(sizes >= 1.5 * CONTINENT_SHARE * sizes.max()) > 1:
        return np.zeros_like(land)
    largest = labels == sizes.argmax()
    x, y = centres(grid, np.arange(grid.area))
    span = np.sqrt(sizes.max())
    turns = np.exp(2j * np.pi * x[largest] / grid.width).mean()
    middle = np.angle(turns) * grid.width / (2 * np.pi) if grid.wraps_x else x[largest].mean()
    across = short_way(grid, x - middle + 0.08 * span * noise(grid, luck, span, 3), y)[0]
    west = across < np.median(across[largest])
    return grow(grid, largest) & beside(grid, west) & beside(grid, ~west)


def canal(grid: Grid, land: Mask) -> Mask:
    """On mirrored ground, the shortest cut from the ocean to its reflection. It is empty if they are one."""
    ocean, tiles, twin = Geography(grid, land).ocean, np.arange(grid.area), twins(grid)
    if not ocean.any() or (ocean & ocean[twin]).any():
        return np.zeros_like(land)
    shore = np.where(ocean, np.abs(twin - tiles), grid.area).argmin()
    cut: Mask = (min(shore, twin[shore]) < tiles) & (tiles < max(shore, twin[shore]))
    return cut


def fitted(grid: Grid, land: Mask, count: float, grain: Field, among: Mask) -> Mask:
    """The land grown or worn back to exactly `count` tiles. Where `grain` is higher, it grows sooner."""
    return fittest(land + blurred(grid, land, 1.5) + blurred(grid, land, 5) + grain, among, count)

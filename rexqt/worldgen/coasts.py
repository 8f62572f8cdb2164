"""Changing a coastline after the land has risen."""

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid, Tile
from rexqt.worldgen.geography import CONTINENT_SHARE, Geography, label_regions, region_sizes
from rexqt.worldgen.layers import FAR, Field, Mask, beside, blurred, centres, grow, short_way, steps_from
from rexqt.worldgen.noise import noise
from rexqt.worldgen.shares import fittest

_LONGEST_CANAL = 60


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
    """The shortest cut from the ocean to another sea. It is empty if there is no other near enough."""
    geography, cut = Geography(grid, land), np.zeros_like(land)
    others = geography.seas & ~geography.ocean
    if others.any():
        steps = steps_from(grid, geography.ocean, np.ones_like(land), _LONGEST_CANAL)
        tile = Tile(int(np.where(others, steps, FAR + 1).argmin()))
        while 0 < steps[tile] < FAR:
            cut[tile] = True
            tile = min(grid.neighbours(tile), key=lambda other: int(steps[other]))
    return cut


def fitted(grid: Grid, land: Mask, count: float, grain: Field, among: Mask) -> Mask:
    """The land grown or worn back to exactly `count` tiles. Where `grain` is higher, it grows sooner."""
    return fittest(land + blurred(grid, land, 1.5) + blurred(grid, land, 5) + grain, among, count)

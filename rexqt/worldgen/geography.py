"""What a flood fill tells: ocean from lake, continent from island, and the kinds of city site."""

from enum import Enum
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from rexqt.core.grid import Grid, Tile
from rexqt.worldgen.layers import Mask, Numbers, beside, rim

OCEAN_SHARE = 0.05
"""Water that covers less of the map than this is a lake, unless it parts two landmasses."""
CONTINENT_SHARE = 0.25
"""A landmass smaller than this share of the largest is an island."""


class SiteKind(Enum):
    """How many of a tile's neighbours are water: none, some or all."""

    INLAND = "inland"
    COASTAL = "coastal"
    ISLAND = "island"


def label_regions(grid: Grid, mask: Mask) -> Numbers:
    """Number the connected parts of a mask from 1, without gaps. Tiles outside it get 0."""
    from scipy import ndimage

    rows = mask.reshape(grid.height, grid.width)
    if grid.odd_row_shift:
        # Hexes touch as bricks in a wall do, so lay each as a brick two cells long.
        wall = np.zeros((grid.height, 2 * grid.width + 1), bool)
        wall[0::2, :-1] = rows[0::2].repeat(2, axis=1)
        wall[1::2, 1:] = rows[1::2].repeat(2, axis=1)
        labels = ndimage.label(wall)[0][:, 1::2]
    else:
        labels = ndimage.label(rows, np.ones((3, 3), bool))[0]
    return _join_seams(grid, labels.ravel().astype(np.intp))


def region_sizes(labels: Numbers) -> Numbers:
    """The tiles in each region, by label. Label 0 is no region, and has none."""
    sizes = np.bincount(labels)
    sizes[0] = 0
    return sizes


def without_specks(grid: Grid, mask: Mask, smallest: int) -> Mask:
    """The mask less its connected parts of fewer than `smallest` tiles."""
    labels = label_regions(grid, mask)
    return region_sizes(labels)[labels] >= smallest


def count_landmasses(grid: Grid, is_land: ArrayLike) -> int:
    """How many separate pieces of land there are. `is_land` has a truth value for each tile."""
    return int(label_regions(grid, np.asarray(is_land, bool).ravel()).max())


class Geography:
    """The classes of a map's tiles, each worked out when first asked for.

    Troops cross `land`, and ships `water`, which is all the rest unless it is given. A bridge is both.
    """

    def __init__(self, grid: Grid, land: Mask, water: Mask | None = None) -> None:
        self.grid = grid
        self.land = land
        self.water = ~land if water is None else water

    @cached_property
    def landmass(self) -> Numbers:
        """A number for each tile's landmass; 0 on water."""
        return label_regions(self.grid, self.land)

    @cached_property
    def ocean(self) -> Mask:
        """The largest body of water, if it is more than a lake. There is never a second."""
        largest = _largest(label_regions(self.grid, self.water))
        shores = np.unique(self.landmass[beside(self.grid, largest) & self.land])
        return largest if largest.mean() >= OCEAN_SHARE or len(shores) > 1 else np.zeros_like(largest)

    @cached_property
    def seas(self) -> Mask:
        """The ocean, and any other water that would be one if it were the largest."""
        labels = label_regions(self.grid, self.water)
        return self.ocean | (region_sizes(labels)[labels] >= OCEAN_SHARE * self.grid.area)

    @cached_property
    def lakes(self) -> Mask:
        return self.water & ~self.ocean

    @cached_property
    def seaboard(self) -> Mask:
        """Land from which a ship can put out to the ocean."""
        return self.land & beside(self.grid, self.ocean)

    @cached_property
    def open_sea(self) -> Mask:
        """Ocean with water on every side, where a new islet would block no passage."""
        return self.ocean & ~beside(self.grid, self.land) & ~rim(self.grid)

    @cached_property
    def reachable(self) -> Mask:
        """The landmasses that touch the ocean, or without one the largest: troops can get between any two."""
        if not self.ocean.any():
            return _largest(self.landmass)
        return np.isin(self.landmass, np.unique(self.landmass[self.seaboard]))

    @cached_property
    def continents(self) -> Mask:
        """The land that is not an island."""
        sizes = region_sizes(self.landmass)
        return self.land & (sizes[self.landmass] >= CONTINENT_SHARE * int(sizes.max()))

    @cached_property
    def sites(self) -> dict[SiteKind, Mask]:
        """The land of each kind."""
        by_water, by_land = beside(self.grid, self.water), beside(self.grid, self.land)
        return {
            SiteKind.INLAND: self.land & ~by_water,
            SiteKind.COASTAL: self.land & by_water & by_land,
            SiteKind.ISLAND: self.land & by_water & ~by_land,
        }


def _largest(labels: Numbers) -> Mask:
    return np.asarray((labels == region_sizes(labels).argmax()) & (labels > 0))


def _join_seams(grid: Grid, labels: Numbers) -> Numbers:
    """Give one number to the regions that meet where the map wraps."""
    seam = [
        *(range(0, grid.area, grid.width) if grid.wraps_x else ()),
        *(range(grid.width) if grid.wraps_y else ()),
    ]
    meetings = [
        (labels[tile], labels[other])
        for tile in seam
        if labels[tile]
        for other in grid.within(Tile(tile), 1)
        if labels[other] not in (0, labels[tile])
    ]
    if not meetings:
        return labels

    from scipy.sparse import coo_array, csgraph

    count = int(labels.max()) + 1
    ones, others = np.transpose(meetings)
    links = coo_array((np.ones(len(meetings)), (ones, others)), shape=(count, count))
    return csgraph.connected_components(links, directed=False)[1].astype(np.intp)[labels]

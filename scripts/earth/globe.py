"""The Earth's relief and places, projected onto a grid. Heights are in metres."""

from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from scipy.io import netcdf_file

from earth.places import CHANNELS, LAKES, NARROW_LANDS, Place, Region
from rexqt.core.grid import AnyGrid, Tile
from rexqt.worldgen.geography import Geography, without_specks
from rexqt.worldgen.layers import Field, Mask, centres
from rexqt.worldgen.noise import noise, seeded

NORTH, SOUTH, WEST = 84.5, -72, -169
"""The seam runs through the Bering Strait, and only the shore of Antarctica shows."""
SAMPLES = 8
"""Along each side of a tile."""

DRY_SHARE = 0.45
LOWLAND = 400
ANTARCTIC = -60

CREDIT = (
    "Relief: ETOPO 20-minute data, public domain, from NOAA/PMEL/TMAP’s Ferret. "
    "Resampled and altered for play; NOAA does not endorse this map."
)


def miller(latitude: ArrayLike) -> Field:
    """Miller's projection gives the crowded middle latitudes room, without Mercator's vast Arctic."""
    return np.asarray(np.arcsinh(np.tan(0.8 * np.radians(latitude))))


class Globe:
    def __init__(self, grid: AnyGrid, etopo: Path) -> None:
        self.grid = grid
        across, down = centres(grid, np.arange(grid.area))
        self.latitudes, self.longitudes = self._latitude(down / grid.row_height), self._longitude(across)
        self._relief = self._read(etopo)
        ground = np.maximum(self._relief, 0)
        self.height, self.ruggedness = ground.mean(axis=1), ground.std(axis=1)
        self.depth = -np.minimum(self._relief, 0).mean(axis=1)

    def tile_at(self, place: Place) -> Tile:
        latitude, longitude = place
        row = int(self.grid.height * (miller(latitude) - miller(NORTH)) / (miller(SOUTH) - miller(NORTH)))
        column = (longitude - WEST) % 360 / 360 * self.grid.width - self.grid.odd_row_shift * (row & 1)
        return Tile(row * self.grid.width + int(column % self.grid.width))

    def along(self, lines: Iterable[list[Place]]) -> Mask:
        """Unbroken lines, one tile thick."""
        mask = np.zeros(self.grid.area, bool)
        for line in lines:
            for start, end in pairwise(map(self.tile_at, line)):
                mask[self._between(start, end)] = True
        return mask

    def inside(self, regions: Iterable[Region], scale: float = 1) -> Mask:
        """Their edges are frayed, so that none looks drawn with compasses."""
        edge = scale + 0.15 * noise(self.grid, seeded(0, "regions"), span=5)
        reaches = [
            np.hypot((self.latitudes - latitude) / tall, (self.longitudes - longitude) / wide)
            for latitude, longitude, tall, wide in regions
        ]
        return np.asarray(np.min(reaches, axis=0) < edge)

    def land(self, cities: Mask, canals: Iterable[list[Place]] = ()) -> Mask:
        grid = self.grid
        land = ((self._relief > 0).mean(axis=1) >= DRY_SHARE) | self.along(NARROW_LANDS.values())
        land = without_specks(grid, land & ~self.along([*CHANNELS.values(), *canals]), 2) | cities
        puddles = Geography(grid, land).lakes & ~without_specks(grid, ~land, 4)
        return (land | puddles) & ~self.along(LAKES.values())

    def _between(self, start: Tile, end: Tile) -> list[Tile]:
        grid, count = self.grid, self.grid.distance(start, end) + 1
        if grid.odd_row_shift:
            # Nudged, so that a line along the border of two hexes keeps to one side.
            points = np.linspace(grid.centre(start), grid.centre(end), count) + 1e-6
            tiles = [grid.under(x, y) for x, y in points]
        else:
            cells = np.rint(np.linspace(grid.column_row(start), grid.column_row(end), count)).astype(int)
            tiles = [grid.at(column, row) for column, row in cells]
        return [tile for tile in tiles if tile is not None]

    def _latitude(self, rows: Field) -> Field:
        y = miller(NORTH) + (miller(SOUTH) - miller(NORTH)) * rows / self.grid.height
        return np.asarray(np.degrees(np.arctan(np.sinh(y))) / 0.8)

    def _longitude(self, columns: Field) -> Field:
        return WEST + 360 * columns / self.grid.width

    def _read(self, path: Path) -> Field:
        """A row of sampled heights for each tile."""
        with netcdf_file(path, mmap=False) as file:
            # The file starts in the south and at 20° east, and its last column repeats its first.
            heights = np.array(file.variables["ROSE"][:, :-1], float)
        grid, per_degree = self.grid, len(heights) / 180
        down, across = ((np.arange(tiles * SAMPLES) + 0.5) / SAMPLES for tiles in (grid.height, grid.width))
        shifts = grid.odd_row_shift * (down.astype(int) & 1)
        rows = ((self._latitude(down) + 90) * per_degree).astype(int)
        columns = ((self._longitude(across + shifts[:, None]) - 20) % 360 * per_degree).astype(int)
        blocks = heights[rows[:, None], columns].reshape(grid.height, SAMPLES, grid.width, SAMPLES)
        return np.asarray(blocks.swapaxes(1, 2).reshape(grid.area, -1))

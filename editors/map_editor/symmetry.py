"""Mirrors and turns about the middle of a map."""

from dataclasses import dataclass
from enum import Enum
from math import cos, sin, tau

import numpy as np

from editors.map_editor.cells import OFF_MAP, Cells, Numbers, box, brushed, cell_under, distinct
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import translate


@dataclass(frozen=True)
class Motion:
    """One way of laying a map on itself: `matrix` acts on points, about `pivot`."""

    grid: Grid
    pivot: tuple[float, float]
    matrix: tuple[float, float, float, float]
    is_exact: bool = True
    """Whether it takes centres of tiles to centres. A third of a turn on squares does not."""

    def of(self, cells: Cells, backwards: bool = False) -> Cells:
        a, b, c, d = self.matrix
        if backwards:
            b, c = c, b
        (x, y), (x0, y0) = cells.centres(self.grid), self.pivot
        x, y = x - x0, y - y0
        return Cells.under(self.grid, x0 + a * x + b * y, y0 + c * x + d * y)

    def of_tile(self, tile: Tile) -> Tile | None:
        image = self.of(Cells.of(self.grid.column_row(tile))).folded(self.grid).item()
        return None if image == OFF_MAP else Tile(image)

    def spread(self, tiles: Numbers) -> tuple[Numbers, Numbers]:
        """The image of sorted tiles, without holes; and for each of its tiles, the index of its source."""
        grid = self.grid
        cells = self.of(Cells.of_tiles(grid, tiles))
        images, sources = cells.folded(grid), np.arange(len(tiles))
        if not self.is_exact and len(tiles) > 1:
            near = _round_about(grid, cells)
            origins = self.of(near, backwards=True).folded(grid)
            found = np.searchsorted(tiles, origins).clip(0, len(tiles) - 1)
            fits = tiles[found] == origins
            images = np.concatenate([images, near.folded(grid)[fits]])
            sources = np.concatenate([sources, found[fits]])
        return images[images != OFF_MAP], sources[images != OFF_MAP]


def _round_about(grid: Grid, cells: Cells) -> Cells:
    """All that touch some cells: their whole bounding box, if that is fewer than a ring round each."""
    left, top, right, bottom = (int(end(side)) for end in (np.min, np.max) for side in cells)
    if (right - left) * (bottom - top) < 9 * len(cells.rows):
        return box((left - 1, top - 1), (right + 1, bottom + 1))
    return brushed(grid, cells, 2)


class Symmetry(Enum):
    NONE = translate("map_editor", "No symmetry")
    LEFT_RIGHT = translate("map_editor", "Mirror left and right")
    TOP_BOTTOM = translate("map_editor", "Mirror top and bottom")
    FOUR_WAYS = translate("map_editor", "Mirror four ways")
    HALVES = translate("map_editor", "Rotate by halves")
    THIRDS = translate("map_editor", "Rotate by thirds")
    QUARTERS = translate("map_editor", "Rotate by quarters")
    SIXTHS = translate("map_editor", "Rotate by sixths")

    @property
    def mirrors(self) -> list[tuple[int, int]]:
        """What each multiplies x and y by."""
        return _MIRRORS.get(self, [])

    @property
    def turns(self) -> int:
        return _TURNS.get(self, 1)

    def pivot(self, grid: Grid) -> tuple[float, float]:
        """As near to the middle as lets tiles fall on tiles. That may leave an edge row without an image."""
        width, height = grid.width, grid.height
        if not grid.odd_row_shift:
            odd = (width - height) % 2 if self is Symmetry.QUARTERS else 0
            return (width - odd) / 2, height / 2
        if self is Symmetry.HALVES and height % 2 == 0:
            return grid.extent[0] / 2, grid.extent[1] / 2
        y = ((height - 1) // 2 + 0.5) * grid.row_height
        if self.turns <= 2:
            return width / 2, y
        return Cells.of(cell_under(grid, width / 2, y)).centres(grid)[0].item(), y

    def motions(self, grid: Grid) -> list[Motion]:
        """All but the one that moves nothing."""
        pivot, turns = self.pivot(grid), self.turns
        motions = [Motion(grid, pivot, (x, 0, 0, y)) for x, y in self.mirrors]
        for step in range(1, turns):
            angle, is_exact = tau * step / turns, len(grid.corners) * step % turns == 0
            motions.append(Motion(grid, pivot, (cos(angle), -sin(angle), sin(angle), cos(angle)), is_exact))
        return motions

    def spread(self, grid: Grid, tiles: Numbers) -> Numbers:
        """Sorted tiles with all their images."""
        images = [motion.spread(tiles)[0] for motion in self.motions(grid)]
        return distinct(grid, np.concatenate([tiles, *images])) if images else tiles

    def images(self, grid: Grid, tile: Tile) -> list[Tile]:
        """A tile, and then its images on the map, each once."""
        images = [tile, *(motion.of_tile(tile) for motion in self.motions(grid))]
        return [image for image in dict.fromkeys(images) if image is not None]


_MIRRORS = {
    Symmetry.LEFT_RIGHT: [(-1, 1)],
    Symmetry.TOP_BOTTOM: [(1, -1)],
    Symmetry.FOUR_WAYS: [(-1, -1), (-1, 1), (1, -1)],
}
_TURNS = {Symmetry.HALVES: 2, Symmetry.THIRDS: 3, Symmetry.QUARTERS: 4, Symmetry.SIXTHS: 6}

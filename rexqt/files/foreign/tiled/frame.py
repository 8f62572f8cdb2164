"""Where Tiled's cells and pixels fall on our grid."""

from dataclasses import dataclass
from math import floor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rexqt.core.game import MapKit
from rexqt.core.grid import Tile
from rexqt.files.foreign.sources import Size
from rexqt.files.foreign.tiled.documents import Map
from rexqt.files.foreign.tiled.layers import Block

Cell = tuple[int, int]
"""A column and a row of Tiled's."""


def is_staggered(source: Map) -> bool:
    return source.orientation in ("hexagonal", "staggered")


def pitch(source: Map) -> tuple[float, float]:
    """In pixels, from one column to the next and from one row to the next."""
    width, height = source.tilewidth, source.tileheight
    if not is_staggered(source):
        return height if source.orientation == "isometric" else width, height
    side = source.hexsidelength if source.orientation == "hexagonal" else 0
    return (width, (height + side) / 2) if source.staggeraxis == "y" else ((width + side) / 2, height)


def centre(source: Map, cell: Cell) -> tuple[float, float]:
    (across, down), (column, row) = pitch(source), cell
    if not is_staggered(source):
        return (column + 0.5) * across, (row + 0.5) * down
    x, y = column * across + source.tilewidth / 2, row * down + source.tileheight / 2
    shifted = 1 if source.staggerindex == "odd" else 0
    if source.staggeraxis == "y":
        return x + across / 2 * (row % 2 == shifted), y
    return x, y + down / 2 * (column % 2 == shifted)


def cell_under(source: Map, x: float, y: float) -> Cell:
    across, down = pitch(source)
    column, row = floor(x / across), floor(y / down)

    def gap(cell: Cell) -> float:
        middle = centre(source, cell)
        return (middle[0] - x) ** 2 + (middle[1] - y) ** 2

    return min(((column - back, row - up) for back in (0, 1) for up in (0, 1)), key=gap)


@dataclass(frozen=True)
class Frame:
    """The cells that become the map. `right` and `bottom` are the first beyond it."""

    left: int
    top: int
    right: int
    bottom: int
    is_turned: bool
    """Tiled's columns are our rows, which makes flat-topped hexes pointy-topped."""

    @classmethod
    def of(cls, source: Map, blocks: list[Block], kit: MapKit[Any]) -> "Frame":
        left, top, right, bottom = 0, 0, source.width, source.height
        if source.infinite and blocks:
            left, top = min(block.left for block in blocks), min(block.top for block in blocks)
            right, bottom = max(block.right for block in blocks), max(block.bottom for block in blocks)
        if not (kit.grid.odd_row_shift and is_staggered(source)):
            return cls(left, top, right, bottom, False)
        # Our first row is never a shifted one.
        shifted = 1 if source.staggerindex == "odd" else 0
        if source.staggeraxis == "x":
            return cls(left - (left % 2 == shifted), top, right, bottom, True)
        return cls(left, top - (top % 2 == shifted), right, bottom, False)

    @property
    def size(self) -> Size:
        return self.ours((self.right, self.bottom))

    def ours(self, cell: Cell) -> tuple[int, int]:
        column, row = cell[0] - self.left, cell[1] - self.top
        return (row, column) if self.is_turned else (column, row)

    def tile(self, cell: Cell) -> Tile | None:
        (column, row), (width, height) = self.ours(cell), self.size
        return Tile(row * width + column) if 0 <= column < width and 0 <= row < height else None

    def laid(self, blocks: list[Block]) -> NDArray[np.uint32]:
        """One layer's gids, by our rows and columns."""
        gids = np.zeros((self.bottom - self.top, self.right - self.left), np.uint32)
        for block in blocks:
            left, top = max(block.left, self.left), max(block.top, self.top)
            right, bottom = min(block.right, self.right), min(block.bottom, self.bottom)
            if left < right and top < bottom:
                part = block.gids[
                    top - block.top : bottom - block.top, left - block.left : right - block.left
                ]
                gids[top - self.top : bottom - self.top, left - self.left : right - self.left] = part
        return gids.T if self.is_turned else gids

"""A rectangle of pixels on the map, and smooth fields over it: tile values blended, and noise.

Both are a few small matrix products. Every weight falls to exactly nothing within `REACH` tiles and depends
on map position alone, so patches painted apart meet without a seam.
"""

from copy import copy
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage

from rexqt.core.grid import Grid
from rexqt.ui.terrain.styles import Field

REACH = 4
_LATTICE = 499
_SMALL_PRODUCT = 200_000


class Patch:
    def __init__(self, grid: Grid, scale: float, box: QRect) -> None:
        """`box` is in pixels from the map's corner, at `scale` pixels a tile."""
        self.grid, self.scale, self.box = grid, scale, box
        self.columns = _span(box.left(), box.width(), scale, REACH + 1)
        self.rows = _span(box.top(), box.height(), scale * grid.row_height, REACH)

    def with_border(self) -> "Patch":
        """The same tiles, and a pixel more all round."""
        wider = copy(self)
        wider.box = self.box.adjusted(-1, -1, 1, 1)
        return wider

    def blend(self, layers: NDArray[Any], reach: float) -> Field:
        """Spread a stack of blocks (`rows` by `columns`) over the pixels, out to `reach` tiles."""
        box, values = self.box, layers.astype(np.float32)
        across = np.empty((*values.shape[:2], box.width()), np.float32)
        for odd in (0, 1):
            shift = self.grid.odd_row_shift * ((self.rows.start + odd) & 1)
            weights = _weights(box.left(), box.width(), self.scale, self.columns, reach, shift)
            across[:, odd::2] = values[:, odd::2] @ weights.T
        down = _weights(box.top(), box.height(), self.scale * self.grid.row_height, self.rows, reach, 0)
        return _product(down, across)

    def noise(self, salt: int, *octaves: tuple[int, float, float]) -> Field:
        """Noise that repeats with the map. An octave is (knots a tile, reach in knots, strength)."""
        box, grid = self.box, self.grid
        downs: list[Field] = []
        acrosses: list[Field] = []
        for knots, reach, strength in octaves:
            step = self.scale / knots
            if step * reach < 3.5 and downs:
                continue
            columns = _span(box.left(), box.width(), step, ceil(reach))
            rows = _span(box.top(), box.height(), step * grid.row_height, ceil(reach))
            start = salt * 61 + knots * 17
            lattice = _lattice().take(np.array(rows) % (grid.height * knots) + start, axis=0, mode="wrap")
            lattice = lattice.take(np.array(columns) % (grid.width * knots) + start, axis=1, mode="wrap")
            downs.append(_weights(box.top(), box.height(), step * grid.row_height, rows, reach, 0))
            weights = _weights(box.left(), box.width(), step, columns, reach, 0)
            acrosses.append(_product(lattice * (strength * reach * 1.2), weights.T))
        return _product(np.hstack(downs), np.vstack(acrosses))


def to_image(channels: Field) -> QImage:
    """From red, green and blue planes."""
    _, height, width = channels.shape
    pixels = np.full((height, width, 4), 255, np.uint8)
    for place, plane in enumerate(channels.clip(0, 255)):
        pixels[..., place] = plane
    image = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGBX8888)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _product(down: Field, across: Field) -> Field:
    # In bands, because BLAS hands a larger product to its threads, and waking them costs whole frames.
    result = np.empty((*across.shape[:-2], len(down), across.shape[-1]), np.float32)
    work = len(down) * across.shape[-2] * across.shape[-1]
    bands = max(1, min(ceil(work / _SMALL_PRODUCT), len(down) // 2))
    for top, bottom in pairwise(len(down) * band // bands for band in range(bands + 1)):
        np.matmul(down[top:bottom], across, out=result[..., top:bottom, :])
    return result


def _span(first: int, count: int, step: float, margin: int) -> range:
    return range(floor(first / step) - margin, ceil((first + count) / step) + margin)


@lru_cache(maxsize=1024)
def _weights(first: int, count: int, step: float, knots: range, reach: float, shift: float) -> Field:
    """For each of `count` pixels, the share of each knot: a bell with no tails."""
    gaps = (np.arange(first, first + count)[:, None] + 0.5) / step - (np.array(knots) + 0.5 + shift)
    bell = np.maximum(1 - (gaps / reach) ** 2, 0) ** 3
    shares: Field = (bell / bell.sum(axis=1, keepdims=True)).astype(np.float32)
    return shares


@cache
def _lattice() -> Field:
    return np.random.default_rng(7).standard_normal((_LATTICE, _LATTICE), np.float32)

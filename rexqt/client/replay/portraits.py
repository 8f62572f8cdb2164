"""The whole world in one picture, as one seat knew it or as several did between them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from rexqt.core.grid import Grid, Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.art import smooth_painter
from rexqt.ui.canvas.layer import draw_centred
from rexqt.ui.counters import Counter, counter_image
from rexqt.ui.ground import Ground, picture
from rexqt.ui.terrain.styles import MIST

_SMALLEST_CITY = 11


class Portrait(ABC):
    """It paints one game again and again, and may keep what does not change."""

    def __init__(self, room: QSize, last_views: Sequence[Any]) -> None:
        self.room, self.last_views = room, last_views

    @abstractmethod
    def paint(self, views: Sequence[Any]) -> QImage:
        """As large as fits the room, and always of one size."""


class MapPortrait(Portrait):
    """The ground is painted once, as it was last known, and mist hides what had yet to be found."""

    _painted: tuple[Ground, QImage] | None = None

    @abstractmethod
    def ground(self, view: Any) -> Ground: ...

    @abstractmethod
    def counters(self, view: Any) -> Mapping[Tile, Counter]: ...

    def paint(self, views: Sequence[Any]) -> QImage:
        grounds = [self.ground(view) for view in views]
        known = _merged(ground.terrain for ground in grounds)
        terrain = _merged([known.tobytes(), *(self.ground(view).terrain for view in self.last_views)])
        ground, grid = replace(grounds[0], terrain=terrain.tobytes()), grounds[0].grid
        if self._painted is None or self._painted[0] != ground:
            self._painted = ground, picture(ground, self.room)
        image = self._painted[1].copy()
        scale = image.width() / grid.extent[0]
        with smooth_painter(image) as painter:
            _draw_mist(painter, QRectF(image.rect()), grid, known == UNKNOWN)
            for tile, counter in sorted(self._pieces(views).items(), key=lambda item: item[1].is_city):
                size = max(round(scale * 1.3), _SMALLEST_CITY) if counter.is_city else round(scale)
                draw_centred(
                    painter, QPointF(*grid.centre(tile)) * scale, counter_image(counter, size, 1, grid)
                )
        return image

    def _pieces(self, views: Sequence[Any]) -> dict[Tile, Counter]:
        """Each side is the best witness of its own. What the others saw of it may be stale."""
        liveries = [view.public.standings[view.side.seat].livery for view in views]
        others: dict[Tile, Counter] = {}
        own: dict[Tile, Counter] = {}
        for view, livery in zip(views, liveries, strict=True):
            for tile, counter in self.counters(view).items():
                if counter.livery == livery:
                    own[tile] = replace(counter, spent=False)
                elif counter.livery not in liveries:
                    others[tile] = counter
        return others | own


def _merged(terrains: Iterable[bytes | bytearray]) -> NDArray[np.uint8]:
    """Each tile from the first that knows it."""
    first, *rest = (np.frombuffer(terrain, np.uint8) for terrain in terrains)
    for terrain in rest:
        first = np.where(first == UNKNOWN, terrain, first)
    return first


def _draw_mist(painter: QPainter, box: QRectF, grid: Grid, is_hidden: NDArray[np.bool_]) -> None:
    rows = is_hidden.reshape(grid.height, grid.width).repeat(2, axis=1)
    if grid.odd_row_shift:
        rows = np.pad(rows, ((0, 0), (0, 1)), mode="edge")
        rows[1::2, 1:] = rows[1::2, :-1].copy()
    pixels = (rows.repeat(2, axis=0) * np.uint32(QColor(MIST).rgba())).astype(np.uint32)
    height, width = pixels.shape
    painter.drawImage(box, QImage(pixels.tobytes(), width, height, QImage.Format.Format_ARGB32_Premultiplied))

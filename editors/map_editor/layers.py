"""What the editor lays over the map: washes of colour on sets of tiles, and the axes of symmetry."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, floor, sin, tau

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from editors.map_editor.cells import OFF_MAP, Cells, Numbers
from editors.map_editor.draft import Bytes
from editors.map_editor.symmetry import Symmetry
from rexqt.core.grid import Tile
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import CASING, MAP_TONES, Layer, grown, tile_outline

_SMALLEST_OUTLINED, _SMALLEST_HEX = 3, 14
"""In pixels a tile. Smaller hexes are filled as bricks."""
_MOST_EDGES = 3000
"""In one direction. A shape as ragged as that goes without its outline, which would take a frame to draw."""


class Wash(Layer):
    """Drawing costs what is in view, however many tiles it covers."""

    def __init__(self, camera: Camera, opacity: float, line: str | None) -> None:
        super().__init__(camera)
        self._opacity, self._line = opacity, line
        self._shades: Bytes = np.zeros(0, np.uint8)
        """A byte a tile: 0 for none, or one more than an index into `_colours`."""
        self._colours: list[QColor] = []
        self._bounds = QRectF()

    @property
    def tiles(self) -> Numbers:
        return np.flatnonzero(self._shades)

    def clear(self) -> None:
        if not self._bounds.isNull():
            self._shades, self._bounds = np.zeros(0, np.uint8), QRectF()
            self.update()

    def cover(self, tiles: Numbers, colours: Sequence[str], shades: Bytes | None = None) -> None:
        """Add to what it covers. `shades` index `colours`; without them all tiles take the first."""
        grid = self.camera.grid
        if not len(tiles):
            return
        if self._bounds.isNull():
            self._shades = np.zeros(grid.area, np.uint8)
        self._shades[tiles] = 1 if shades is None else shades + 1
        self._colours = [QColor(colour) for colour in colours]
        for colour in self._colours:
            colour.setAlphaF(self._opacity)
        columns = tiles % grid.width
        top, bottom = (int(end) // grid.width * grid.row_height for end in (tiles.min(), tiles.max()))
        self._bounds |= grown(
            QRectF(QPointF(int(columns.min()), top), QPointF(int(columns.max()), bottom)), 2
        )
        self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        if self._bounds.isNull():
            return
        grid, scale = self.camera.grid, self.camera.scale
        for part in self.each_copy(painter, exposed, self._bounds):
            near = grown(QRectF(part.topLeft() / scale, part.size() / scale), 1) & self._bounds
            top, bottom = floor(near.top() / grid.row_height), ceil(near.bottom() / grid.row_height)
            columns = slice(max(floor(near.left()), 0), max(ceil(near.right()), 0))
            rows = slice(max(top, 0), max(bottom, 0))
            block = self._shades.reshape(grid.height, grid.width)[rows, columns]
            if not block.any():
                continue
            if scale < _SMALLEST_OUTLINED:
                self._draw_bricks(painter, block, columns.start, rows.start)
                continue
            down, across = np.nonzero(block)
            cells = Cells(across + columns.start, down + rows.start)
            if grid.odd_row_shift and scale >= _SMALLEST_HEX:
                self._draw_hexes(painter, cells, block[down, across])
            else:
                self._draw_bricks(painter, block, columns.start, rows.start)
            if self._line:
                self._draw_outline(painter, cells, self._line)

    def _draw_bricks(self, painter: QPainter, block: Bytes, left: int, top: int) -> None:
        grid, scale = self.camera.grid, self.camera.scale
        height, width = block.shape[0], block.shape[1] + grid.odd_row_shift
        if grid.odd_row_shift:
            block = np.pad(block.repeat(2, axis=1), ((0, 0), (0, 1)))
            odd = slice(1 - top % 2, None, 2)
            block[odd] = np.roll(block[odd], 1, axis=1)
        pixels = np.array([0, *(colour.rgba() for colour in self._colours)], np.uint32)[block]
        image = QImage(pixels.data, block.shape[1], height, QImage.Format.Format_ARGB32)
        row = grid.row_height * scale
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QRectF(left * scale, top * row, width * scale, height * row), image)

    def _draw_hexes(self, painter: QPainter, cells: Cells, shades: Bytes) -> None:
        grid, scale = self.camera.grid, self.camera.scale
        outline, (xs, ys) = tile_outline(grid, QPointF(), scale), cells.centres(grid)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It would show the joins.
        painter.setPen(Qt.PenStyle.NoPen)
        for shade in np.unique(shades):
            painter.setBrush(self._colours[shade - 1])
            for x, y in zip(*((axis[shades == shade] * scale).tolist() for axis in (xs, ys)), strict=True):
                painter.drawConvexPolygon(outline.translated(x, y))

    def _draw_outline(self, painter: QPainter, cells: Cells, colour: str) -> None:
        grid, scale, ratio = self.camera.grid, self.camera.scale, self.camera.ratio
        (x, y), lines = cells.centres(grid), []
        for (ax, ay), (bx, by) in pairwise((*grid.corners, grid.corners[0])):
            beyond = Cells.under(grid, x + (ax + bx), y + (ay + by)).folded(grid)
            is_edge = (beyond == OFF_MAP) | (self._shades[beyond] == 0)
            if is_edge.sum() > _MOST_EDGES:
                return
            ends = np.stack([x[is_edge], y[is_edge]] * 2, axis=1) + np.array([ax, ay, bx, by])
            lines += [QLineF(*line) for line in (ends * scale).tolist()]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        pens = [(CASING, 3), (QColor(colour), 1)] if scale >= _SMALLEST_HEX else [(QColor(colour), 1)]
        for ink, width in pens:
            painter.setPen(QPen(ink, round(width * ratio)))
            painter.drawLines(lines)


class Axes(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.symmetry = Symmetry.NONE

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        """A mirror's line, or a spoke for each part of a turn."""
        symmetry, grid, scale = self.symmetry, self.camera.grid, self.camera.scale
        if symmetry is Symmetry.NONE:
            return
        angles = [step / symmetry.turns for step in range(symmetry.turns)] if symmetry.turns > 1 else []
        angles += [0, 0.5] if (-1, 1) in symmetry.mirrors else []
        angles += [0.25, 0.75] if (1, -1) in symmetry.mirrors else []
        pivot, (width, height) = QPointF(*symmetry.pivot(grid)) * scale, grid.extent
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for part in self.each_copy(painter, exposed):
            painter.setClipRect(part & QRectF(0, 0, width * scale, height * scale))
            painter.setPen(QPen(QColor(MAP_TONES["warning"]), self.camera.ratio))
            for angle in angles:
                way = QPointF(sin(angle * tau), -cos(angle * tau))
                painter.drawLine(pivot, pivot + way * (width + height) * scale)


class Captions(Layer):
    """Words above some tiles, as legible over the whole map as close up."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.words: dict[Tile, str] = {}

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        grid, scale, ratio = self.camera.grid, self.camera.scale, self.camera.ratio
        font = painter.font()
        font.setPixelSize(round(11 * ratio))
        painter.setFont(font)
        painter.setPen(QColor("white"))
        metrics = painter.fontMetrics()
        for _ in self.each_copy(painter, exposed):
            for tile, words in self.words.items():
                x, y = (axis.item() * scale for axis in Cells.of(grid.column_row(tile)).centres(grid))
                width, height = metrics.horizontalAdvance(words) + 6 * ratio, metrics.height()
                plate = QRectF(max(x - width / 2, 0), max(y - scale / 2 - height, 0), width, height)
                painter.fillRect(plate, CASING)
                painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, words)

"""What is fixed to the view and not to the ground: the rulers, and the hint beside a tile."""

from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from rexqt.core.grid import Tile
from rexqt.ui.canvas.bubble import Bubble
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import Layer
from rexqt.ui.theme import text_scale

# In points.
_RULER_HEIGHT, _RULER_WIDTH = 16, 26


@dataclass(frozen=True)
class Hint:
    tile: Tile
    lines: tuple[str, ...]
    tone: str
    away_from: Tile | None = None
    """What it should not cover."""


class NoteLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.hint: Hint | None = None
        self.has_rulers = False
        self.first_number = 0

    def hint_box(self, hint: Hint) -> QRectF:
        """In the view's points: beside the tile, on the far side from `away_from` if there is room."""
        camera = self.camera
        centre, gap = camera.point_at(camera.nearest(hint.tile)), camera.zoom * 0.55 + 4
        dx, dy = (0, 0) if hint.away_from is None else camera.grid.offset(hint.away_from, hint.tile)
        return Bubble(hint.lines, hint.tone, camera.size).beside(centre, gap, QPointF(dx, dy))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        painter.translate(self.camera.corner)
        painter.scale(self.camera.ratio, self.camera.ratio)
        if self.has_rulers:
            self._draw_rulers(painter)
        if self.hint:
            Bubble(self.hint.lines, self.hint.tone, self.camera.size).draw(painter, self.hint_box(self.hint))

    def _draw_rulers(self, painter: QPainter) -> None:
        camera, grid, shown = self.camera, self.camera.grid, self.camera.shown
        paper = QColor(16, 20, 27, 226)
        painter.fillRect(QRectF(0, 0, camera.size.width(), _RULER_HEIGHT), paper)
        painter.fillRect(QRectF(0, _RULER_HEIGHT, _RULER_WIDTH, camera.size.height()), paper)
        font = QFont()
        font.setPixelSize(round(10 * min(text_scale(), 1.2)))
        painter.setFont(font)
        painter.setPen(QColor("#b4bfce"))
        origin, step = camera.point_at(QPointF()), camera.scale / camera.ratio
        for column, text in self._ticks(shown.left(), shown.right(), grid.width, grid.wraps_x):
            if (x := origin.x() + (column + 0.5) * step) > _RULER_WIDTH:
                painter.drawText(QRectF(x - 20, 0, 40, _RULER_HEIGHT), Qt.AlignmentFlag.AlignCenter, text)
        top, bottom = shown.top() / grid.row_height, shown.bottom() / grid.row_height
        for row, text in self._ticks(top, bottom, grid.height, grid.wraps_y):
            if (y := origin.y() + (row + 0.5) * grid.row_height * step) > _RULER_HEIGHT + 4:
                painter.drawText(QRectF(0, y - 10, _RULER_WIDTH, 20), Qt.AlignmentFlag.AlignCenter, text)

    def _ticks(self, start: float, end: float, count: int, wraps: bool) -> list[tuple[int, str]]:
        """The columns or rows to number, as closely as the numbers fit."""
        every = next((n for n in (1, 2, 5, 10, 20, 50) if n * self.camera.zoom >= 26), 100)
        return [
            (index, str(number))
            for index in range(floor(start), ceil(end))
            if (wraps or 0 <= index < count) and (number := index % count + self.first_number) % every == 0
        ]

"""What is fixed to the view and not to the ground: the rulers, and the hint beside a tile."""

from dataclasses import dataclass
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from rexqt.core.grid import Tile
from rexqt.ui.art import round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import MAP_TONES, Layer, grown

# In points.
_RULER_HEIGHT, _RULER_WIDTH, _PADDING, _WIDEST_HINT = 16, 26, 8, 340
_WRAPPED = Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Hint:
    tile: Tile
    lines: tuple[str, ...]
    tone: str
    away_from: Tile | None = None
    """What it should not cover."""


def _beside(centre: float, gap: float, size: float, start: float, end: float, goes_before: bool) -> float:
    before, after = centre - gap - size, centre + gap
    return before if (goes_before and before > start) or after + size >= end else after


class NoteLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.hint: Hint | None = None
        self.has_rulers = False
        self.first_number = 0

    def hint_box(self, hint: Hint) -> QRectF:
        """In the view's points: beside the tile, on the far side from `away_from` if there is room."""
        camera, sizes = self.camera, [size for _, _, size in self._lines(hint)]
        width = max(size.width() for size in sizes) + 2 * _PADDING + 3
        height = sum(size.height() for size in sizes) + 1.4 * _PADDING
        room = grown(QRectF(QPointF(), camera.size), -4)
        centre, gap = camera.point_at(camera.nearest(hint.tile)), camera.zoom * 0.55 + 4
        dx, dy = (0, 0) if hint.away_from is None else camera.grid.offset(hint.away_from, hint.tile)
        left = _beside(centre.x(), gap, width, room.left(), room.right(), goes_before=dx < 0)
        top = _beside(centre.y(), gap, height, room.top(), room.bottom(), goes_before=dy < 0)
        left = max(min(left, room.right() - width), room.left())
        return QRectF(round(left), round(max(min(top, room.bottom() - height), room.top())), width, height)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        painter.translate(self.camera.corner)
        painter.scale(self.camera.ratio, self.camera.ratio)
        if self.has_rulers:
            self._draw_rulers(painter)
        if self.hint:
            self._draw_hint(painter, self.hint)

    def _lines(self, hint: Hint) -> list[tuple[str, QFont, QSizeF]]:
        room = QRectF(0, 0, min(_WIDEST_HINT, self.camera.size.width() - 4 * _PADDING), 0)
        lines = []
        for number, text in enumerate(hint.lines):
            font = QFont()
            font.setBold(number == 0)
            size = QFontMetricsF(font).boundingRect(room, _WRAPPED, text).size()
            lines.append((text, font, size + QSizeF(2, 2)))
        return lines

    def _draw_hint(self, painter: QPainter, hint: Hint) -> None:
        box, colour = self.hint_box(hint), QColor(MAP_TONES[hint.tone])
        painter.setPen(round_pen(QColor(255, 255, 255, 60), 1))
        painter.setBrush(QColor(20, 25, 33, 236))
        painter.drawRoundedRect(box, 5, 5)
        painter.fillRect(QRectF(box.left() + 3, box.top() + 6, 2, box.height() - 12), colour)
        corner = box.topLeft() + QPointF(_PADDING + 3, 0.8 * _PADDING)
        for text, font, size in self._lines(hint):
            painter.setFont(font)
            painter.setPen(colour if font.bold() else QColor("#d3d9e2"))
            painter.drawText(QRectF(corner, size), _WRAPPED, text)
            corner += QPointF(0, size.height())

    def _draw_rulers(self, painter: QPainter) -> None:
        camera, grid, shown = self.camera, self.camera.grid, self.camera.shown
        paper = QColor(16, 20, 27, 226)
        painter.fillRect(QRectF(0, 0, camera.size.width(), _RULER_HEIGHT), paper)
        painter.fillRect(QRectF(0, _RULER_HEIGHT, _RULER_WIDTH, camera.size.height()), paper)
        font = QFont()
        font.setPixelSize(10)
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

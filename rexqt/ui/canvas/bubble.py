"""A few lines in a dark box beside the pointer. The first is the heading."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from rexqt.ui.art import round_pen
from rexqt.ui.canvas.layer import MAP_TONES, grown

# In points.
_PADDING, _WIDEST = 8, 340
_WRAPPED = Qt.TextFlag.TextWordWrap


class Bubble:
    def __init__(self, lines: Sequence[str], tone: str, view: QSizeF) -> None:
        self._colour, self._view = QColor(MAP_TONES[tone]), view
        self._lines: list[tuple[str, QFont, QSizeF]] = []
        room = QRectF(0, 0, min(_WIDEST, view.width() - 4 * _PADDING), 0)
        for number, text in enumerate(lines):
            font = QFont()
            font.setBold(number == 0)
            size = QFontMetricsF(font).boundingRect(room, _WRAPPED, text).size()
            self._lines.append((text, font, size + QSizeF(2, 2)))

    def beside(self, centre: QPointF, gap: float, lean: QPointF) -> QRectF:
        """Its box: on the side of `centre` that `lean` points to, if the view has room there."""
        width = max(size.width() for _, _, size in self._lines) + 2 * _PADDING + 3
        height = sum(size.height() for _, _, size in self._lines) + 1.4 * _PADDING
        room = grown(QRectF(QPointF(), self._view), -4)
        left = _beside(centre.x(), gap, width, room.left(), room.right(), goes_before=lean.x() < 0)
        top = _beside(centre.y(), gap, height, room.top(), room.bottom(), goes_before=lean.y() < 0)
        left = max(min(left, room.right() - width), room.left())
        return QRectF(round(left), round(max(min(top, room.bottom() - height), room.top())), width, height)

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(round_pen(QColor(255, 255, 255, 60), 1))
        painter.setBrush(QColor(20, 25, 33, 236))
        painter.drawRoundedRect(box, 5, 5)
        painter.fillRect(QRectF(box.left() + 3, box.top() + 6, 2, box.height() - 12), self._colour)
        corner = box.topLeft() + QPointF(_PADDING + 3, 0.8 * _PADDING)
        for text, font, size in self._lines:
            painter.setFont(font)
            painter.setPen(self._colour if font.bold() else QColor("#d3d9e2"))
            painter.drawText(QRectF(corner, size), _WRAPPED, text)
            corner += QPointF(0, size.height())


def _beside(centre: float, gap: float, size: float, start: float, end: float, goes_before: bool) -> float:
    before, after = centre - gap - size, centre + gap
    return before if (goes_before and before > start) or after + size >= end else after

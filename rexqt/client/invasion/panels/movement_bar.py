"""The movement bar: one mark for each open hex that a unit can still cross this turn."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from rexqt.core.grid import HexGrid
from rexqt.ui.theme import current_theme

_MARK, _GAP = 20, 4


class MovementBar(QWidget):
    """Hard ground drains a mark only in part."""

    def __init__(self) -> None:
        super().__init__()
        self.left = 0.0
        self._marks = 0

    def show_moves(self, left: float, speed: int) -> None:
        """Both in open hexes."""
        self.left, self._marks = left, max(speed, ceil(left))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(6 * (_MARK + _GAP), _MARK + 6)

    def minimumSizeHint(self) -> QSize:
        return QSize(_MARK, _MARK + 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        pitch = min(_MARK + _GAP, self.width() / max(1, self._marks))
        size = pitch * _MARK / (_MARK + _GAP)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark in range(self._marks):
                centre = QPointF((mark + 0.5) * pitch, self.height() / 2)
                outline = QPolygonF([centre + QPointF(*corner) * size for corner in HexGrid.corners])
                share = min(max(self.left - mark, 0), 1)
                for colour, width in ((theme.sunken, 1.0), (theme.accent, share)):
                    painter.setClipRect(QRectF(mark * pitch, 0, width * pitch, self.height()))
                    painter.setPen(QPen(QColor(theme.line), 1))
                    painter.setBrush(QColor(colour))
                    painter.drawPolygon(outline)

"""Small shapes that tell things apart without the help of colour."""

from functools import lru_cache
from math import ceil
from typing import Literal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainterPath, QPolygonF

from rexqt.ui.art import blank, round_pen, smooth_painter

Shape = Literal["dot", "square", "ring", "diamond", "triangle", "cross"]

_ARM = 0.36
_CORNERS: dict[Shape, list[tuple[float, float]]] = {
    "square": [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    "diamond": [(0, -1.2), (1.2, 0), (0, 1.2), (-1.2, 0)],
    "triangle": [(0, -1.15), (1.15, 0.9), (-1.15, 0.9)],
    "cross": [
        corner
        for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))
        for corner in (
            (_ARM * (x + y), _ARM * (y - x)),
            (1.1 * x + _ARM * y, 1.1 * y - _ARM * x),
            (1.1 * x - _ARM * y, 1.1 * y + _ARM * x),
        )
    ],
}


def outline(shape: Shape, centre: QPointF, size: float) -> QPainterPath:
    path, radius = QPainterPath(), size / 2
    if shape in _CORNERS:
        path.addPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in _CORNERS[shape]]))
        path.closeSubpath()
    else:
        for share in (1.15, 0.6) if shape == "ring" else (0.95,):
            path.addEllipse(centre, radius * share, radius * share)
    return path


@lru_cache(maxsize=256)
def mark_image(shape: Shape, colour: str, size: int) -> QImage:
    """About `size` pixels across, with a rim that shows it on any ground."""
    image = blank(ceil(size * 1.5) + 2, ceil(size * 1.5) + 2)
    path = outline(shape, QRectF(image.rect()).center(), size)
    rim = "#e9ecf1" if QColor(colour).lightness() < 70 else "#12161d"
    with smooth_painter(image) as painter:
        painter.strokePath(path, round_pen(rim, max(1.4, size / 6)))
        painter.fillPath(path, QColor(colour))
    return image

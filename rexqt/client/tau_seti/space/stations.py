"""Pictures of the bases, drawn in a square from -50 to 50.

A repair base's emblem says who is on it: a triangle that points as their ships do, both triangles, a hollow
ring for nobody, or a question mark.
"""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QRadialGradient

from rexqt.client.tau_seti.space.plot import SIDE_COLOURS, Holding
from rexqt.client.tau_seti.space.sky import draw_glow, faded
from rexqt.ui.art import blank, bold_font, round_pen, smooth_painter, untinted_icon

HOLDING_COLOURS: dict[Holding, str] = {
    "unknown": "#f2f4f8",
    "empty": "#d2b48c",
    "blue": SIDE_COLOURS["blue"],
    "red": "#ff9440",
    "contested": "#c58bff",
}
_DARK, _STEEL = "#0d1320", "#c9d2e0"


@lru_cache(maxsize=128)
def station_image(holding: Holding, is_star_base: bool, pixels: int) -> QImage:
    image = blank(pixels, pixels)
    with smooth_painter(image) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 100, pixels / 100)
        (_draw_star_base if is_star_base else _draw_repair_base)(painter, holding)
    return image


@lru_cache(maxsize=16)
def station_icon(holding: Holding, is_star_base: bool = False) -> QIcon:
    return untinted_icon(station_image(holding, is_star_base, size) for size in (24, 48, 96))


def _draw_star_base(painter: QPainter, holding: Holding) -> None:
    colour = QColor(SIDE_COLOURS[holding])
    draw_glow(painter, QPointF(), 50, faded(colour, 0.9))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, width in ((_DARK, 11), (_STEEL, 8), ("#7d889b", 1.6)):
        painter.setPen(round_pen(ink, width))
        painter.drawEllipse(QPointF(), 33, 33)
    for _ in range(6):
        for ink, width in ((_DARK, 6), (_STEEL, 3.6)):
            painter.setPen(round_pen(ink, width))
            painter.drawLine(0, -16, 0, -47)
        painter.setPen(round_pen(_DARK, 1.3))
        painter.setBrush(colour)
        painter.drawRoundedRect(QRectF(-8, -41, 16, 14), 3, 3)
        painter.fillRect(QRectF(-5, -35.5, 10, 2.4), QColor("#fff6d8"))
        painter.rotate(60)
    _draw_dome(painter, 20, QColor("#f4f7fb"))
    _draw_pointer(painter, holding, 0, 12, colour.darker(150).name())


def _draw_repair_base(painter: QPainter, holding: Holding) -> None:
    colour = QColor(HOLDING_COLOURS[holding])
    draw_glow(painter, QPointF(), 50, faded(colour, 0.55))
    for _ in range(4):
        for ink, width in ((_DARK, 7), (_STEEL, 4)):
            painter.setPen(round_pen(ink, width))
            painter.drawLine(0, 0, 35, 35)
            painter.drawPolyline([QPointF(21, 39), QPointF(39, 39), QPointF(39, 21)])
        painter.rotate(90)
    painter.setPen(round_pen(_DARK, 2))
    painter.setBrush(colour.darker(135))
    painter.drawRoundedRect(QRectF(-29, -29, 58, 58), 8, 8)
    _draw_dome(painter, 25, colour)
    match holding:
        case "unknown":
            painter.setFont(bold_font(38))
            painter.drawText(QRectF(-25, -25, 50, 50), Qt.AlignmentFlag.AlignCenter, "?")
        case "empty":
            painter.setPen(round_pen(_DARK, 4.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(), 12, 12)
        case "contested":
            _draw_pointer(painter, "blue", 10, 11, _DARK)
            _draw_pointer(painter, "red", -10, 11, _DARK)
        case _:
            _draw_pointer(painter, holding, 0, 16, _DARK)


def _draw_dome(painter: QPainter, radius: float, colour: QColor) -> None:
    sheen = QRadialGradient(QPointF(-0.35, -0.4) * radius, radius * 1.5)
    sheen.setColorAt(0, colour.lighter(130))
    sheen.setColorAt(1, colour.darker(135))
    painter.setPen(round_pen(_DARK, 1.6))
    painter.setBrush(sheen)
    painter.drawEllipse(QPointF(), radius, radius)


def _draw_pointer(painter: QPainter, side: str, y: float, size: float, ink: str) -> None:
    up = size if side == "blue" else -size
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    painter.drawPolygon([QPointF(0, y - up), QPointF(size, y + up * 0.62), QPointF(-size, y + up * 0.62)])

"""The three nested grids with their addresses, the edge of space, and what the scanners cover."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from rexqt.client.tau_seti.space.camera import SPAN, SpaceCamera
from rexqt.client.tau_seti.space.plot import Place
from rexqt.client.tau_seti.space.sky import faded
from rexqt.ui.theme import text_scale

CELLS = (100, 10, 1)
"""The side of a quadrant, a sector and a location."""
_LABELLED, _ROOMY = (22, 36, 36), 80
"""The side, in points, at which each of those begins to show two digits; and the whole address."""
_INK = "#9db9e8"
_SCAN = "#62e6c8"
_FINENESS = 16
"""Qt flattens curves to a fixed tolerance, so circles are united at this many units a location."""


def address_of(x: float, y: float, depth: int = 3) -> str:
    """Row and column of the quadrant, the sector and the location, as far as `depth`."""
    return " ".join(f"{int(y) // cell % 10}{int(x) // cell % 10}" for cell in CELLS[:depth])


def finest_cell(zoom: float) -> int:
    """Of those large enough to steer a cursor by."""
    return next((cell for cell in reversed(CELLS) if cell * zoom >= 14), CELLS[0])


def draw_edge(painter: QPainter, camera: SpaceCamera) -> None:
    view = QRectF(QPointF(), camera.size).adjusted(-4, -4, 4, 4)
    space = QRectF(*camera.points([(0, 0), (SPAN, SPAN)])) & view
    if space != view:
        beyond = QPainterPath()
        beyond.addRect(view)
        beyond.addRect(space)
        painter.fillPath(beyond, QColor(2, 3, 8, 150))
        painter.setPen(QPen(faded("#ff9c7d", 0.55), 1.4))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(space)


def draw_grids(painter: QPainter, camera: SpaceCamera) -> None:
    shown = camera.shown & QRectF(0, 0, SPAN, SPAN)
    box = QRectF(camera.point_at(shown.topLeft()), camera.point_at(shown.bottomRight()))
    origin, zoom = camera.point((0, 0)), camera.zoom
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for cell in CELLS:
        if strength := 0.13 * _ramp(cell * zoom, 9, 40) + 0.14 * _ramp(cell * zoom, 90, 500):
            xs = (origin.x() + x * zoom for x in _multiples(shown.left(), shown.right(), cell))
            ys = (origin.y() + y * zoom for y in _multiples(shown.top(), shown.bottom(), cell))
            painter.setPen(QPen(faded(_INK, strength), 0))
            painter.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in xs if x >= box.left()])
            painter.drawLines([QLineF(box.left(), y, box.right(), y) for y in ys if y >= box.top()])
    painter.restore()


def draw_addresses(painter: QPainter, camera: SpaceCamera) -> None:
    """Each cell's stands in its corner: its own two digits once they fit, and the whole once that does."""
    shown, font = camera.shown & QRectF(0, 0, SPAN, SPAN), QFont()
    font.setPixelSize(round(10 * min(text_scale(), 1.2)))
    painter.setFont(font)
    for depth, (cell, least) in enumerate(zip(CELLS, _LABELLED, strict=True), 1):
        side = cell * camera.zoom
        has_given_way = cell > 1 and side / 10 >= _ROOMY
        if has_given_way or not (strength := _ramp(side, least, least * 1.3)):
            continue
        is_brief, wider = depth > 1 and side < _ROOMY, cell * 10
        painter.setPen(faded(_INK, (0.35 if is_brief else 0.6) * strength))
        xs, ys = _multiples(shown.left(), shown.right(), cell), _multiples(shown.top(), shown.bottom(), cell)
        corners = [(x, y) for x in xs for y in ys if not is_brief or x % wider or y % wider]
        for corner, point in zip(corners, camera.points(corners), strict=True):
            address = address_of(*corner, depth)
            painter.drawText(point + QPointF(4, 12), address[-2:] if is_brief else address)


def draw_coverage(painter: QPainter, onto: QTransform, coverage: Sequence[tuple[Place, float]]) -> None:
    """`onto` takes locations to the painter's points."""
    area = QPainterPath()
    for outline in _outlines(tuple(coverage)):
        area.addPolygon(onto.map(outline))
    painter.save()
    painter.setClipRect(onto.mapRect(QRectF(0, 0, SPAN, SPAN)))
    painter.setPen(QPen(faded(_SCAN, 0.4), 1))
    painter.setBrush(faded(_SCAN, 0.06))
    painter.drawPath(area)
    painter.restore()


@lru_cache(maxsize=4)
def _outlines(coverage: tuple[tuple[Place, float], ...]) -> list[QPolygonF]:
    area = QPainterPath()
    for (x, y), radius in coverage:
        disc = QPainterPath()
        disc.addEllipse(QPointF(x, y) * _FINENESS, radius * _FINENESS, radius * _FINENESS)
        area = area.united(disc)
    shrink = QTransform.fromScale(1 / _FINENESS, 1 / _FINENESS)
    return [shrink.map(outline) for outline in area.toSubpathPolygons()]


def _multiples(start: float, end: float, cell: int) -> range:
    return range(floor(start / cell) * cell, ceil(end), cell)


def _ramp(value: float, start: float, end: float) -> float:
    return min(max((value - start) / (end - start), 0), 1)


def share_a_cell(zoom: float, first: Place, second: Place) -> bool:
    """Of the finest grid that shows at that zoom."""
    cell = finest_cell(zoom)
    return all(a // cell == b // cell for a, b in zip(first, second, strict=True))

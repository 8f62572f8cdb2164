"""Ranges, tracks, arrows and the lines between ships."""

from collections.abc import Iterable, Sequence
from math import cos, hypot, radians, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from rexqt.client.tau_seti.space.camera import SpaceCamera
from rexqt.client.tau_seti.space.fleets import Cluster, draw_tag
from rexqt.client.tau_seti.space.plot import GOLD, SIDE_COLOURS, Link, Ring, Sketch, Trail
from rexqt.client.tau_seti.space.sky import faded
from rexqt.ui.art import round_pen
from rexqt.ui.canvas.layer import MAP_TONES, grown

_LINKS = {
    "tow": ("#f2e3b3", 2.2, Qt.PenStyle.SolidLine),
    "formation": ("#9ed0ff", 1.0, Qt.PenStyle.DotLine),
    "fire": ("#ff9a52", 1.0, Qt.PenStyle.DashLine),
    "leg": (GOLD, 1.2, Qt.PenStyle.DashDotLine),
    "thrust": (GOLD, 2.6, Qt.PenStyle.SolidLine),
}
_BEAD_GAP, _DOT_GAP = 24, 8
"""The fewest points between two turns that are numbered, or dotted."""


def draw_sketch(painter: QPainter, camera: SpaceCamera, sketch: Sketch) -> None:
    for ring in sketch.rings:
        _draw_ring(painter, camera, ring)
    _draw_trails(painter, camera, sketch.trails)
    for link in sketch.links:
        _draw_link(painter, camera, link)
    for place, label, colour in sketch.pins:
        point = camera.point(place)
        painter.setPen(QPen(QColor(colour), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(point, 5, 5)
        draw_tag(painter, point + QPointF(0, 17), label, colour)


def draw_velocities(painter: QPainter, camera: SpaceCamera, clusters: Iterable[Cluster]) -> None:
    """An arrow ends where its ship would be after a turn's drift, unless the ship would hide it."""
    for point, side, (vessel, *_) in clusters:
        if speed := hypot(*vessel.velocity):
            way = QPointF(*vessel.velocity) / speed
            tip = point + way * max(speed * camera.zoom, side * 0.5 + 8)
            _draw_arrow(
                painter, QLineF(point + way * side * 0.45, tip), faded(SIDE_COLOURS[vessel.livery], 0.85), 1
            )


def _draw_arrow(painter: QPainter, line: QLineF, colour: QColor, width: float) -> None:
    if not line.length():
        return
    back = (line.p1() - line.p2()) / line.length() * (4 + 3 * width)
    across = QPointF(back.y(), -back.x()) * 0.45
    painter.setPen(QPen(colour, width))
    painter.drawLine(line.p1(), line.p2() + back * 0.8)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([line.p2(), line.p2() + back + across, line.p2() + back - across])


def _draw_ring(painter: QPainter, camera: SpaceCamera, ring: Ring) -> None:
    centre, radius = camera.point(ring.centre), ring.radius * camera.zoom
    if radius < 12 or not grown(QRectF(QPointF(), camera.size), radius).contains(centre):
        return
    painter.setPen(QPen(faded(ring.colour, 0.6), 1))
    painter.setBrush(faded(ring.colour, 0.09) if ring.is_filled else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)
    if ring.label and radius > 44:
        angle = radians(ring.bearing)
        draw_tag(painter, centre + QPointF(sin(angle), -cos(angle)) * radius, ring.label, ring.colour)


def _draw_trails(painter: QPainter, camera: SpaceCamera, trails: Sequence[Trail]) -> None:
    """Of the stops and numbers that would fall on each other, only the boldest and latest is drawn."""
    ranked = sorted(trails, key=lambda trail: (not trail.is_bold, -len(trail.places)))
    drawn = [(trail, camera.points(trail.places)) for trail in ranked]
    for trail, points in reversed(drawn):
        _draw_line(painter, trail, points)
    view, taken = QRectF(QPointF(), camera.size), list[QPointF]()

    def claim(point: QPointF) -> bool:
        is_free = view.contains(point) and all(QLineF(point, each).length() >= _BEAD_GAP for each in taken)
        if is_free:
            taken.append(point)
        return is_free

    for trail, points in drawn:
        if trail.ending != "open" and (claim(points[-1]) or trail.ending == "crash"):
            _draw_ending(painter, trail, points[-1])
    for trail, points in drawn:
        for turn, point in enumerate(points[1:] if trail.is_bold else (), 1):
            if QLineF(points[0], point).length() >= _BEAD_GAP and claim(point):
                draw_tag(painter, point, str(turn), trail.colour)


def _draw_line(painter: QPainter, trail: Trail, points: list[QPointF]) -> None:
    painter.setPen(QPen(faded(trail.colour, 0.9 if trail.is_bold else 0.4), 1.6 if trail.is_bold else 1))
    painter.drawPolyline(points)
    if trail.is_bold:
        painter.setPen(round_pen(trail.colour, 4.5))
        painter.drawPoints(points[1:])
    elif QLineF(points[0], points[-1]).length() > _DOT_GAP * len(points):
        painter.setPen(QPen(faded(trail.colour, 0.7), 3))
        painter.drawPoints(points[1:])


def _draw_ending(painter: QPainter, trail: Trail, end: QPointF) -> None:
    size = 11 if trail.is_bold else 4
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if trail.ending == "rest":
        painter.setPen(QPen(faded(trail.colour, 0.9), 2 if trail.is_bold else 1))
        painter.drawRect(QRectF(end.x() - size, end.y() - size, 2 * size, 2 * size))
    else:
        painter.setPen(round_pen(MAP_TONES["danger"], 3))
        for arm in (QPointF(size, size), QPointF(size, -size)):
            painter.drawLine(end - arm, end + arm)
    if trail.is_bold:
        draw_tag(painter, end, str(len(trail.places) - 1), "#10151f", trail.colour)


def _draw_link(painter: QPainter, camera: SpaceCamera, link: Link) -> None:
    colour, width, style = _LINKS[link.kind]
    line = QLineF(*camera.points([link.start, link.end]))
    if link.kind == "thrust":
        _draw_arrow(painter, line, QColor(colour), width)
    else:
        painter.setPen(QPen(faded(colour, 0.8), width, style))
        painter.drawLine(line)

"""Marks over the pieces: the keyboard's cursor, a route and targets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import hypot

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRegion

from rexqt.core.grid import Grid, Tile
from rexqt.ui.art import round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.counter_layer import CounterLayer
from rexqt.ui.canvas.layer import (
    CASING,
    MAP_TONES,
    Layer,
    cased_pens,
    draw_bead,
    grown,
    tile_outline,
    unwrapped,
)


@dataclass(frozen=True)
class Route:
    places: list[QPointF]
    """In tile widths, running on past the edge of a map that wraps."""
    stops: list[tuple[QPointF, str]]
    colour: str

    @classmethod
    def along(cls, grid: Grid, tiles: Sequence[Tile], stops: Mapping[Tile, str], tone: str) -> "Route":
        places = unwrapped(grid, tiles)
        marked = [(place, stops[tile]) for tile, place in zip(tiles, places, strict=True) if tile in stops]
        return cls(places, marked, MAP_TONES[tone])


class MarkLayer(Layer):
    def __init__(self, camera: Camera, counters: CounterLayer) -> None:
        super().__init__(camera)
        self._counters = counters
        self.cursor_tile: Tile | None = None
        self.route: Route | None = None
        self.targets: frozenset[Tile] = frozenset()
        self.dots: dict[str, frozenset[Tile]] = {}

    def clear(self) -> None:
        self.cursor_tile = self.route = None
        self.targets, self.dots = frozenset(), {}
        self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        camera = self.camera
        if self.route:
            for _ in self.each_copy(painter, exposed, grown(QPolygonF(self.route.places).boundingRect(), 3)):
                self._draw_route(painter, self.route)
        for part in self.each_copy(painter, exposed):
            near = grown(part, camera.scale)
            for tile in frozenset[Tile]().union(*self.dots.values()):
                if near.contains(centre := camera.pixel_of(tile)):
                    self._draw_dot(painter, centre)
            for tile in self.targets:
                if near.contains(centre := camera.pixel_of(tile)):
                    self._draw_crosshair(painter, tile, centre)
            if self.cursor_tile is not None:
                self._draw_brackets(painter, camera.pixel_of(self.cursor_tile))

    def _stroke(self, painter: QPainter, path: QPainterPath, colour: str, share: float) -> None:
        """A cased line, `share` of a tile wide."""
        ratio = self.camera.ratio
        for pen in cased_pens(colour, max(1.5 * ratio, share * self.camera.scale), ratio):
            painter.strokePath(path, pen)

    def _draw_brackets(self, painter: QPainter, centre: QPointF) -> None:
        corners = tile_outline(self.camera.grid, centre, self.camera.scale).toList()
        path = QPainterPath()
        for index, corner in enumerate(corners):
            path.moveTo(corner + (corners[index - 1] - corner) * 0.27)
            path.lineTo(corner)
            path.lineTo(corner + (corners[(index + 1) % len(corners)] - corner) * 0.27)
        self._stroke(painter, path, "#ffffff", 0.05)

    def _draw_crosshair(self, painter: QPainter, tile: Tile, centre: QPointF) -> None:
        """It passes behind names and tags."""
        radius = self.camera.scale * 0.6
        path, circle = QPainterPath(), grown(QRectF(centre, centre), radius)
        for quarter, way in enumerate((QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1))):
            path.arcMoveTo(circle, quarter * 90 - 20)
            path.arcTo(circle, quarter * 90 - 20, 40)
            path.moveTo(centre + way * radius * 0.66)
            path.lineTo(centre + way * radius * 1.14)
        free = QRegion(grown(circle, radius + 4).toAlignedRect())
        for sign in self._counters.signs_near(tile):
            free = free.subtracted(QRegion(sign.toRect()))
        painter.save()
        painter.setClipRegion(free, Qt.ClipOperation.IntersectClip)
        self._stroke(painter, path, "#ffa23d", 0.045)
        painter.restore()

    def _draw_dot(self, painter: QPainter, centre: QPointF) -> None:
        radius = max(2 * self.camera.ratio, self.camera.scale * 0.1)
        painter.setPen(round_pen(CASING, self.camera.ratio))
        painter.setBrush(QColor("#8cf0ff"))
        painter.drawEllipse(centre, radius, radius)

    def _draw_route(self, painter: QPainter, route: Route) -> None:
        scale = self.camera.scale
        points = [place * scale for place in route.places]
        path = QPainterPath(QLineF(points[0], points[1]).pointAt(0.45))
        for before, point, after in zip(points, points[1:], points[2:], strict=False):
            path.lineTo((before + point) / 2)
            path.quadTo(point, (point + after) / 2)
        path.lineTo(end := points[-1])
        if not route.stops or route.stops[-1][0] != route.places[-1]:
            back = points[-2] - end
            back *= 0.2 * scale / (hypot(back.x(), back.y()) or 1)
            side = QPointF(-back.y(), back.x()) * 0.8
            path.addPolygon(QPolygonF([end + back + side, end, end + back - side]))
        self._stroke(painter, path, route.colour, 0.07)
        for place, text in route.stops:
            draw_bead(painter, self.camera, place * scale, text, route.colour)

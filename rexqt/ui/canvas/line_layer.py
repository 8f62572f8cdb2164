"""Named sets of lines across the map: timetables, orbits, who supplies whom."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from rexqt.core.grid import Grid, Tile
from rexqt.ui.art import round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import CASING, MAP_TONES, Layer, cased_pens, draw_bead, grown, unwrapped

_LAST_ARROW, _ARROW_GAP = 0.72, 4
"""In tile widths. The last stops short of the end, where a counter may stand."""
_SMALLEST_STOPS = 12
"""Points a tile."""


@dataclass(frozen=True)
class Line:
    tiles: Sequence[Tile]
    """They need not be neighbours. On a map that wraps, each leg goes the short way round."""
    tone: str = "good"
    dashed: bool = False
    arrow: bool = False
    """Arrowheads along it show which way it runs."""
    stops: Mapping[Tile, str] = field(default_factory=dict)


class _Trace:
    """A line in tile widths, running on past the edge of a map that wraps."""

    def __init__(self, grid: Grid, line: Line) -> None:
        self.line, self.places = line, unwrapped(grid, line.tiles)
        self.bounds = grown(QPolygonF(self.places).boundingRect(), 1)

    def arrows(self, gap: float) -> Iterator[tuple[QPointF, QPointF]]:
        """Where each is, and a unit step the way it points."""
        back = _LAST_ARROW
        for end, start in pairwise(reversed(self.places)):
            length = QLineF(start, end).length()
            while back < length:
                way = (end - start) / length
                yield end - way * back, way
                back += gap
            back -= length


class LineLayer(Layer):
    """Lies under the counters."""

    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.lines: dict[str, list[Line]] = {}
        self._traces: dict[str, list[_Trace]] = {}

    def set_lines(self, name: str, lines: list[Line]) -> None:
        self.lines[name] = lines
        self._traces[name] = [_Trace(self.camera.grid, line) for line in lines if len(line.tiles) > 1]
        self.update()

    def clear(self) -> None:
        self.lines, self._traces = {}, {}
        self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        for traces in self._traces.values():
            for trace in traces:
                for part in self.each_copy(painter, exposed, trace.bounds):
                    self._draw_line(painter, trace)
                    if trace.line.arrow:
                        self._draw_arrows(painter, trace, grown(part, self.camera.scale))

    def _width(self) -> float:
        return min(max(self.camera.zoom * 0.055, 1.5), 4) * self.camera.ratio

    def _draw_line(self, painter: QPainter, trace: _Trace) -> None:
        width = self._width()
        points = QPolygonF([place * self.camera.scale for place in trace.places])
        for pen in cased_pens(MAP_TONES[trace.line.tone], width, self.camera.ratio * 0.8):
            painter.setPen(_dashed(pen, 3 * width) if trace.line.dashed else pen)
            painter.drawPolyline(points)

    def _draw_arrows(self, painter: QPainter, trace: _Trace, window: QRectF) -> None:
        scale, size = self.camera.scale, 2.4 * self._width() + 1.5 * self.camera.ratio
        painter.setPen(round_pen(CASING, self.camera.ratio))
        painter.setBrush(QColor(MAP_TONES[trace.line.tone]))
        for place, way in trace.arrows(max(_ARROW_GAP, 70 / self.camera.zoom)):
            if window.contains(centre := place * scale):
                ahead, side = way * size, QPointF(-way.y(), way.x()) * (size * 0.8)
                corners = ahead, side - ahead * 0.8, ahead * -0.35, -side - ahead * 0.8
                painter.drawPolygon(QPolygonF([centre + corner for corner in corners]))


class StopLayer(Layer):
    """The lines' stops, over the counters and at their tiles' lower left. Those on one tile share a bead."""

    def __init__(self, camera: Camera, lines: LineLayer) -> None:
        super().__init__(camera)
        self._lines = lines

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        camera = self.camera
        if camera.zoom < _SMALLEST_STOPS:
            return
        stops: dict[Tile, dict[str, str]] = defaultdict(dict)
        for line in (line for lines in self._lines.lines.values() for line in lines):
            for tile, text in line.stops.items():
                stops[tile][text] = MAP_TONES[line.tone]
        for part in self.each_copy(painter, exposed):
            for tile, colours in stops.items():
                centre = camera.pixel_of(tile) + QPointF(
                    -0.3 * camera.scale - 7 * camera.ratio, 0.2 * camera.scale
                )
                if grown(part, 3 * camera.scale).contains(centre):
                    draw_bead(painter, camera, centre, ", ".join(colours), next(iter(colours.values())))


def _dashed(pen: QPen, length: float) -> QPen:
    pen.setStyle(Qt.PenStyle.CustomDashLine)
    pen.setDashPattern([length / pen.widthF()] * 2)
    return pen

"""Terrain that flows: a winding stream through each of its tiles, out to the sea or the map's edge."""

from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from rexqt.core.grid import Tile
from rexqt.ui.art import round_pen
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.courses import LONE, cosine, fork, outlets
from rexqt.ui.terrain.network import Network, Way
from rexqt.ui.terrain.scenery import Spot
from rexqt.ui.terrain.styles import TerrainStyle

_MEANDER = 0.11
"""In tile widths."""


def draw_rivers(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    for kind, style in enumerate(chart.terrain_styles):
        if style.flow:
            painter.save()
            painter.scale(scale, scale)
            _draw_river(painter, chart, kind, scale, places)
            painter.restore()


def draw_mouth(painter: QPainter, colour: str, width: float, centre: QPointF, way: QPointF) -> None:
    """Breach the end of the bank, and fade into the sea."""
    start, end, clear = centre + way * 0.5, centre + way * 0.95, QColor(colour)
    clear.setAlpha(0)
    fade = QLinearGradient(start, end)
    fade.setColorAt(0.45, QColor(colour))
    fade.setColorAt(1, clear)
    painter.setPen(QPen(fade, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


def _draw_river(painter: QPainter, chart: Chart, kind: int, scale: float, places: list[Spot]) -> None:
    style = chart.terrain_styles[kind]
    network = Network(chart, lambda tile: chart.terrain.item(tile) == kind, serves_towns=False)
    path, mouths = QPainterPath(), []
    for tile, x, y in places:
        if chart.terrain.item(tile) != kind:
            continue
        centre, ways = QPointF(x, y) / scale, network.ways(tile)
        if len(ways) < 2:
            to_sea = outlets(chart, tile, ways)[: 2 - len(ways)]
            mouths += [(centre, QPointF(*way)) for way in to_sea]
            ways += to_sea or _off_the_map(chart, tile, ways)
        dice = Random(tile)
        stray = dice.uniform(-_MEANDER, _MEANDER), dice.uniform(-_MEANDER, _MEANDER)
        path.addPath(fork(tuple(sorted(ways)) or LONE, stray).translated(centre))
    for pen in _pens(style, scale):
        painter.strokePath(path, pen)
    for centre, way in mouths:
        draw_mouth(painter, style.colours[0], style.flow, centre, way)


def _pens(style: TerrainStyle, scale: float) -> list[QPen]:
    """Shingle, the waterline, shoals and the channel."""
    edge, ink = max(1.4 / scale, 0.03), QColor(style.colours[-1]).darker(165)
    return [
        round_pen(style.shore, style.flow + edge + 0.08),
        round_pen(ink, style.flow + edge),
        round_pen(style.colours[0], style.flow),
        round_pen(style.colours[-1], style.flow * 0.55),
    ]


def _off_the_map(chart: Chart, tile: Tile, ways: list[Way]) -> list[Way]:
    """The straightest way on past an edge, if the tile is at one."""
    grid, (x, y) = chart.grid, chart.grid.centre(tile)
    steps = [(across, 0.0) for across in (-1.0, 1.0)]
    steps += [(side * grid.odd_row_shift, down * grid.row_height) for side in (-1, 1) for down in (-1, 1)]
    beyond = [step for step in steps if grid.under(x + step[0], y + step[1]) is None]
    beyond.sort(key=lambda step: sum(cosine(step, way) for way in ways))
    # Lengthened, because hex rows stop short of the map's border.
    return [(across * 2, down * 2) for across, down in beyond[:1]]

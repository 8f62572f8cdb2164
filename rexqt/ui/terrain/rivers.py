"""Terrain that flows: a winding stream through each of its tiles, out to the sea or the map's edge."""

from collections import defaultdict
from random import Random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from rexqt.core.grid import Tile
from rexqt.ui.art import round_pen
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.courses import cosine, fork, outlets, part
from rexqt.ui.terrain.network import Network, Way
from rexqt.ui.terrain.scenery import Spot
from rexqt.ui.terrain.styles import TerrainStyle

_MEANDER = 0.11
"""In tile widths."""
_POND: tuple[Way, ...] = ((-0.25, 0.08), (0.25, -0.08))


def draw_rivers(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    for kind, style in enumerate(chart.terrain_styles):
        if style.flow:
            painter.save()
            painter.scale(scale, scale)
            _draw_river(painter, chart, kind, scale, places)
            painter.restore()


def _draw_river(painter: QPainter, chart: Chart, kind: int, scale: float, places: list[Spot]) -> None:
    style = chart.terrain_styles[kind]
    network = Network(chart, lambda tile: chart.terrain.item(tile) == kind, serves_towns=False)
    paths: defaultdict[float, QPainterPath] = defaultdict(QPainterPath)
    mouths = []
    for tile, x, y in places:
        if chart.terrain.item(tile) != kind:
            continue
        centre, ways = QPointF(x, y) / scale, network.ways(tile)
        if len(ways) < 2:
            to_sea = outlets(chart, tile, ways)[: 2 - len(ways)]
            mouths += [(centre, QPointF(*way)) for way in to_sea]
            ways += to_sea or (_off_the_map(chart, tile, ways) if ways else [])
        dice = Random(tile)
        stray = dice.uniform(-_MEANDER, _MEANDER), dice.uniform(-_MEANDER, _MEANDER)
        for width, course in _courses(tuple(sorted(ways)), stray):
            paths[width * style.flow].addPath(course.translated(centre))
    for colour, share, margin in _coats(style, scale):
        for width, path in paths.items():
            painter.strokePath(path, round_pen(colour, width * share + margin))
    for centre, way in mouths:
        _draw_estuary(painter, style, centre, way)


def _courses(ways: tuple[Way, ...], stray: Way) -> list[tuple[float, QPainterPath]]:
    """Each with its share of the full width: a source tapers away, and a tile on its own is a pond."""
    if not ways:
        return [(1.7, fork(_POND, stray))]
    if len(ways) > 1:
        return [(1, fork(ways, stray))]
    ((across, down),) = ways
    line = fork(ways, (stray[0] * 1.5 - across * 0.25, stray[1] * 1.5 - down * 0.25))
    return [(1 - step / 9, part(line, step / 8, (step + 1) / 8)) for step in range(8)]


def _coats(style: TerrainStyle, scale: float) -> list[tuple[QColor | str, float, float]]:
    """Shingle, the waterline, shoals and the channel: a colour, a share of the width, and a margin."""
    edge, ink = max(1.4 / scale, 0.03), QColor(style.colours[-1]).darker(165)
    shoals, channel = style.colours[0], style.colours[-1]
    return [(style.shore, 1.3, edge), (ink, 1, edge), (shoals, 1, 0), (channel, 0.55, 0)]


def _draw_estuary(painter: QPainter, style: TerrainStyle, centre: QPointF, way: QPointF) -> None:
    """Widen through the beach, and fade into the sea."""
    side = QPointF(-way.y(), way.x()) * style.flow / 2
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, share, reach in ((style.colours[0], 1, 1.0), (style.colours[-1], 0.55, 0.8)):
        start, end, clear = centre + way * 0.4, centre + way * reach, QColor(colour)
        clear.setAlpha(0)
        fade = QLinearGradient(start, end)
        fade.setColorAt(0.55 * share, QColor(colour))
        fade.setColorAt(1, clear)
        near, far = side * share, side * share * 2.2
        painter.setBrush(fade)
        painter.drawPolygon([start - near, start + near, end + far, end - far])


def _off_the_map(chart: Chart, tile: Tile, ways: list[Way]) -> list[Way]:
    """The straightest way on past an edge, for a river that ends at one."""
    grid, (x, y) = chart.grid, chart.grid.centre(tile)
    steps = [(across, 0.0) for across in (-1.0, 1.0)]
    steps += [(side * grid.odd_row_shift, down * grid.row_height) for side in (-1, 1) for down in (-1, 1)]
    beyond = [step for step in steps if grid.under(x + step[0], y + step[1]) is None]
    beyond.sort(key=lambda step: sum(cosine(step, way) for way in ways))
    # Lengthened, because hex rows stop short of the map's border.
    return [(across * 2, down * 2) for across, down in beyond[:1]]

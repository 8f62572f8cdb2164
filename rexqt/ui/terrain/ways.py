"""Roads, railways and canals: curves through the middles of tile edges."""

from functools import cache
from itertools import combinations
from math import hypot
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from rexqt.core.grid import Tile
from rexqt.ui.art import round_pen
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.scenery import Spot
from rexqt.ui.terrain.styles import FeatureStyle

Way = tuple[float, float]
"""The offset to a neighbour, in tile widths."""

_HERE: Way = (0, 0)
_LONE: tuple[Way, ...] = ((-0.6, 0.2), (0.6, -0.2))
_SMALLEST_TWIN_RAILS = 22
"""Pixels a tile."""
_SLEEPER_GAP = 1 / 6


class _Track(NamedTuple):
    """One tile's worth, in tile widths from its centre."""

    bed: QPainterPath
    sleepers: QPainterPath
    rails: QPainterPath


def draw_ways(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    # Waterways first, so that the others bridge them.
    for number, style in sorted(enumerate(chart.feature_styles, 1), key=lambda item: not item[1].waterway):
        if style.emblem:
            continue
        tiles, mouths = [], []
        for tile, x, y in places:
            on_line = chart.features.item(tile) == number
            if on_line or chart.towns.item(tile):
                centre, ways = QPointF(x, y) / scale, _ways(chart, tile, number)
                if on_line and style.waterway:
                    outlets = _outlets(chart, tile, ways)
                    mouths += [(centre, QPointF(*way)) for way in outlets]
                    ways += outlets
                if ways or on_line:
                    tiles.append((centre, tuple(sorted(ways)) or _LONE))
        painter.save()
        painter.scale(scale, scale)
        if style.sleepers:
            _draw_railway(painter, style, scale, tiles)
        else:
            _draw_cased(painter, style, scale, tiles)
        for centre, way in mouths:
            _draw_mouth(painter, style, centre, way)
        painter.restore()


def _draw_cased(
    painter: QPainter, style: FeatureStyle, scale: float, tiles: list[tuple[QPointF, tuple[Way, ...]]]
) -> None:
    path = QPainterPath()
    for centre, ways in tiles:
        for start, end in combinations(ways if len(ways) > 1 else (*ways, _HERE), 2):
            path.addPath(_curve(start, end).translated(centre))
    edging = max(1.2 / scale, 0.05)
    if style.waterway:
        painter.strokePath(path, round_pen(style.casing, style.width + 2.6 * edging))
        painter.strokePath(path, round_pen("#ddd5bb", style.width + 1.8 * edging))
    painter.strokePath(path, round_pen(style.casing, style.width + edging * (0.6 if style.waterway else 1)))
    painter.strokePath(path, round_pen(style.colour, style.width))


def _draw_mouth(painter: QPainter, style: FeatureStyle, centre: QPointF, way: QPointF) -> None:
    """Breach the end of the bank, and fade into the sea."""
    start, end, clear = centre + way * 0.5, centre + way * 0.95, QColor(style.colour)
    clear.setAlpha(0)
    fade = QLinearGradient(start, end)
    fade.setColorAt(0.45, QColor(style.colour))
    fade.setColorAt(1, clear)
    painter.setPen(QPen(fade, style.width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


def _draw_railway(
    painter: QPainter, style: FeatureStyle, scale: float, tiles: list[tuple[QPointF, tuple[Way, ...]]]
) -> None:
    assert style.sleepers
    is_near = scale >= _SMALLEST_TWIN_RAILS
    whole = _Track(QPainterPath(), QPainterPath(), QPainterPath())
    for centre, ways in tiles:
        track = _track(ways, style.width, _SLEEPER_GAP if is_near else 2 * _SLEEPER_GAP)
        for path, part in zip(whole, track, strict=True):
            path.addPath(part.translated(centre))
    painter.strokePath(whole.bed, round_pen(style.casing, style.width * 2.3))
    sleeper = QPen(QColor(style.sleepers), max(0.06, 1 / scale))
    sleeper.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.strokePath(whole.sleepers, sleeper)
    if is_near:
        painter.strokePath(whole.rails, round_pen(style.colour, max(0.03, 1.05 / scale)))
    else:
        painter.strokePath(whole.bed, round_pen(style.colour, 1.4 / scale))


@cache
def _track(ways: tuple[Way, ...], gauge: float, gap: float) -> _Track:
    """Through lines have sleepers all along. A branch has them only until it parts to join those."""
    track, left = _Track(QPainterPath(), QPainterPath(), QPainterPath()), list(ways)
    runs = [(ways[0], _HERE)] if len(ways) == 1 else []
    for start, end in sorted(combinations(ways, 2), key=lambda pair: _cosine(*pair)):
        if start in left and end in left and (not runs or _cosine(start, end) < -0.6):
            runs.append((start, end))
            left = [way for way in left if way not in (start, end)]
    turnouts = []
    for branch in left if len(ways) > 1 else ():
        widest = min(_cosine(branch, way) for way in runs[0])
        turnouts += [(branch, way) for way in runs[0] if _cosine(branch, way) < widest + 0.01]
        _lay_sleepers(track.sleepers, _curve(branch, _HERE), gauge, gap, share=0.6)
    for run in runs:
        _lay_sleepers(track.sleepers, _curve(*run), gauge, gap, share=1)
    for curve in (_curve(*run) for run in runs + turnouts):
        track.bed.addPath(curve)
        for side in (-gauge / 2, gauge / 2):
            track.rails.addPolygon(QPolygonF([_beside(curve, step / 12, side) for step in range(13)]))
    return track


def _lay_sleepers(path: QPainterPath, curve: QPainterPath, gauge: float, gap: float, share: float) -> None:
    count = max(1, round(curve.length() / gap))
    for number in range(round(count * share)):
        along = curve.percentAtLength(curve.length() * (number + 0.5) / count)
        path.moveTo(_beside(curve, along, -gauge))
        path.lineTo(_beside(curve, along, gauge))


def _beside(curve: QPainterPath, along: float, side: float) -> QPointF:
    ahead = curve.pointAtPercent(min(along + 0.01, 1)) - curve.pointAtPercent(max(along - 0.01, 0))
    return curve.pointAtPercent(along) + QPointF(-ahead.y(), ahead.x()) * (side / hypot(ahead.x(), ahead.y()))


def _curve(start: Way, end: Way) -> QPainterPath:
    path = QPainterPath(QPointF(*start) / 2)
    if end == _HERE:
        path.lineTo(QPointF())
    else:
        path.quadTo(QPointF(), QPointF(*end) / 2)
    return path


def _cosine(one: Way, other: Way) -> float:
    return (one[0] * other[0] + one[1] * other[1]) / (hypot(*one) * hypot(*other))


def _offset(chart: Chart, tile: Tile, other: Tile) -> Way:
    """Rounded, so that the same step on a hex grid is the same way in every row."""
    across, down = chart.grid.offset(tile, other)
    return across, round(down, 6)


def _cuts_corner(way: Way, others: list[Way]) -> bool:
    across, down = way
    return abs(across) == abs(down) == 1 and ((across, 0) in others or (0, down) in others)


def _ways(chart: Chart, tile: Tile, number: int) -> list[Way]:
    """To the neighbours that a line runs on to. It cuts no corner that it can go round."""
    joined = {
        other: _offset(chart, tile, other)
        for other in chart.grid.neighbours(tile)
        if chart.features.item(other) == number or chart.towns.item(other)
    }
    return [
        way
        for other, way in joined.items()
        if not _cuts_corner(way, list(joined.values()))
        and not (chart.towns.item(tile) and chart.towns.item(other))
    ]


def _outlets(chart: Chart, tile: Tile, ways: list[Way]) -> list[Way]:
    """To the open water beside a waterway: one to each stretch of shore, the straightest there is."""
    wet = [
        _offset(chart, tile, other)
        for other in chart.grid.neighbours(tile)
        if chart.known.item(other) and chart.terrain_styles[chart.terrain.item(other)].water
    ]
    open_ways = [way for way in wet if way not in ways and not _cuts_corner(way, wet + ways)]
    outlets: list[Way] = []
    for way in sorted(open_ways, key=lambda way: sum(_cosine(way, other) for other in ways)):
        if not any(_share_shore(way, other, wet) for other in outlets):
            outlets.append(way)
    return outlets


def _share_shore(one: Way, other: Way, wet: list[Way]) -> bool:
    return any(min(_cosine(one, way), _cosine(other, way)) > 0.4 for way in wet)

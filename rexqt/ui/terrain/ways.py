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
from rexqt.ui.terrain.courses import HERE, cosine, curve, fork, interchange, outlets, span
from rexqt.ui.terrain.network import Network, Way
from rexqt.ui.terrain.scenery import Spot
from rexqt.ui.terrain.styles import FeatureStyle

_LONE: tuple[Way, ...] = ((-0.6, 0.2), (0.6, -0.2))
_SMALLEST_TWIN_RAILS = 22
"""Pixels a tile."""
_SLEEPER_GAP = 1 / 6
_RIVER_SPAN = 0.66


class _Track(NamedTuple):
    """One tile's worth, in tile widths from its centre."""

    bed: QPainterPath
    sleepers: QPainterPath
    rails: QPainterPath


class _Stretch(NamedTuple):
    tile: Tile
    centre: QPointF
    """In tile widths."""
    ways: tuple[Way, ...]


def draw_ways(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    # Waterways first, so that the others bridge them.
    for number, style in sorted(enumerate(chart.feature_styles, 1), key=lambda item: not item[1].waterway):
        if not style.emblem:
            painter.save()
            painter.scale(scale, scale)
            _draw_way(painter, chart, number, scale, places)
            painter.restore()


def _draw_way(painter: QPainter, chart: Chart, number: int, scale: float, places: list[Spot]) -> None:
    style, numbers = chart.feature_styles[number - 1], chart.features_along(number)
    network = Network(chart, lambda tile: chart.features.item(tile) in numbers)
    stretches, mouths = [], []
    for tile, x, y in places:
        on_line = chart.features.item(tile) in numbers
        if on_line or chart.towns.item(tile):
            centre, ways = QPointF(x, y) / scale, network.ways(tile)
            if on_line and style.waterway:
                to_sea = outlets(chart, tile, ways)
                mouths += [(centre, QPointF(*way)) for way in to_sea]
                ways += to_sea
            if ways or on_line:
                stretches.append(_Stretch(tile, centre, tuple(sorted(ways)) or _LONE))
    if style.sleepers:
        _draw_railway(painter, style, scale, stretches)
    else:
        _draw_cased(painter, chart, style, scale, stretches)
    for centre, way in mouths:
        _draw_mouth(painter, style, centre, way)


def _draw_cased(
    painter: QPainter, chart: Chart, style: FeatureStyle, scale: float, stretches: list[_Stretch]
) -> None:
    path, spans = QPainterPath(), QPainterPath()
    for tile, centre, ways in stretches:
        part = (fork(ways) if chart.is_hex else interchange(ways)).translated(centre)
        path.addPath(part)
        if style.bridge and chart.known.item(tile) and chart.style_of(tile).bridged:
            # A river is narrower than its tile, and so is the bridge over it.
            spans.addPath(span(ways, _RIVER_SPAN).translated(centre) if chart.style_of(tile).flow else part)
    edging = max(1.2 / scale, 0.05)
    if style.waterway:
        painter.strokePath(path, round_pen(style.casing, style.width + 2.6 * edging))
        painter.strokePath(path, round_pen("#ddd5bb", style.width + 1.8 * edging))
    painter.strokePath(path, round_pen(style.casing, style.width + edging * (0.6 if style.waterway else 1)))
    if style.bridge:
        _draw_bridges(painter, spans, style.bridge, style.width + 2.4 * edging, edging)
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


def _draw_bridges(painter: QPainter, spans: QPainterPath, colour: str, width: float, edging: float) -> None:
    """A shadow, piers, and a deck between parapets."""
    dark = QColor(colour).darker(290)
    piers = _flat_pen(dark, width + 2.8 * edging)
    piers.setDashPattern([length / piers.widthF() for length in (0.08, 0.17)])
    piers.setDashOffset(0.165 / piers.widthF())
    painter.strokePath(spans.translated(0.04, 0.09), _flat_pen(QColor(10, 20, 34, 80), width))
    for pen in (piers, _flat_pen(dark, width + edging), _flat_pen(colour, width)):
        painter.strokePath(spans, pen)
    painter.strokePath(spans, _flat_pen(dark, width - 1.7 * edging))


def _flat_pen(colour: QColor | str, width: float) -> QPen:
    pen = round_pen(colour, width)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


def _draw_railway(painter: QPainter, style: FeatureStyle, scale: float, stretches: list[_Stretch]) -> None:
    assert style.sleepers
    is_near = scale >= _SMALLEST_TWIN_RAILS
    whole = _Track(QPainterPath(), QPainterPath(), QPainterPath())
    for _, centre, ways in stretches:
        track = _track(ways, style.width, _SLEEPER_GAP if is_near else 2 * _SLEEPER_GAP)
        for path, part in zip(whole, track, strict=True):
            path.addPath(part.translated(centre))
    painter.strokePath(whole.bed, round_pen(style.casing, style.width * 2.3))
    painter.strokePath(whole.sleepers, _flat_pen(style.sleepers, max(0.06, 1 / scale)))
    if is_near:
        painter.strokePath(whole.rails, round_pen(style.colour, max(0.03, 1.05 / scale)))
    else:
        painter.strokePath(whole.bed, round_pen(style.colour, 1.4 / scale))


@cache
def _track(ways: tuple[Way, ...], gauge: float, gap: float) -> _Track:
    """Through lines have sleepers all along. A branch has them only until it parts to join those."""
    track, left = _Track(QPainterPath(), QPainterPath(), QPainterPath()), list(ways)
    runs = [(ways[0], HERE)] if len(ways) == 1 else []
    for start, end in sorted(combinations(ways, 2), key=lambda pair: cosine(*pair)):
        if start in left and end in left and (not runs or cosine(start, end) < -0.6):
            runs.append((start, end))
            left = [way for way in left if way not in (start, end)]
    turnouts = []
    for branch in left if len(ways) > 1 else ():
        widest = min(cosine(branch, way) for way in runs[0])
        turnouts += [(branch, way) for way in runs[0] if cosine(branch, way) < widest + 0.01]
        _lay_sleepers(track.sleepers, curve(branch, HERE), gauge, gap, share=0.6)
    for run in runs:
        _lay_sleepers(track.sleepers, curve(*run), gauge, gap, share=1)
    for line in (curve(*run) for run in runs + turnouts):
        track.bed.addPath(line)
        for side in (-gauge / 2, gauge / 2):
            track.rails.addPolygon(QPolygonF([_beside(line, step / 12, side) for step in range(13)]))
    return track


def _lay_sleepers(path: QPainterPath, line: QPainterPath, gauge: float, gap: float, share: float) -> None:
    count = max(1, round(line.length() / gap))
    for number in range(round(count * share)):
        along = line.percentAtLength(line.length() * (number + 0.5) / count)
        path.moveTo(_beside(line, along, -gauge))
        path.lineTo(_beside(line, along, gauge))


def _beside(line: QPainterPath, along: float, side: float) -> QPointF:
    ahead = line.pointAtPercent(min(along + 0.01, 1)) - line.pointAtPercent(max(along - 0.01, 0))
    return line.pointAtPercent(along) + QPointF(-ahead.y(), ahead.x()) * (side / hypot(ahead.x(), ahead.y()))

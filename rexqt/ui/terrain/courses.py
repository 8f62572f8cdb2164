"""The shape of a line within one tile, in tile widths from its centre."""

from functools import cache, lru_cache
from itertools import combinations
from math import hypot

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from rexqt.core.grid import Tile
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.network import Way, cuts_corner, way_to

HERE: Way = (0, 0)


def curve(start: Way, end: Way) -> QPainterPath:
    path = QPainterPath(QPointF(*start) / 2)
    if end == HERE:
        path.lineTo(QPointF())
    else:
        path.quadTo(QPointF(), QPointF(*end) / 2)
    return path


def interchange(ways: tuple[Way, ...]) -> QPainterPath:
    """A curve from every way to every other."""
    path = QPainterPath()
    for start, end in combinations(ways if len(ways) > 1 else (*ways, HERE), 2):
        path.addPath(curve(start, end))
    return path


@lru_cache(maxsize=4096)
def fork(ways: tuple[Way, ...], stray: Way = HERE) -> QPainterPath:
    """One through line, pushed aside by `stray`, and branches that meet it in the middle."""
    ends = [QPointF(*way) / 2 for way in ways]
    path, knot = QPainterPath(), QPointF(*stray)
    if len(ways) > 1:
        through = _straightest(ways)
        start, end = (QPointF(*way) / 2 for way in through)
        ends = [QPointF(*way) / 2 for way in ways if way not in through]
        knot += (start + end) / 4
        heading = (end - start) / 6
        path.moveTo(start)
        path.cubicTo(start * 2 / 3, knot - heading, knot)
        path.cubicTo(knot + heading, end * 2 / 3, end)
    for end in ends:
        path.moveTo(end)
        path.quadTo(end / 2, knot)
    return path


@cache
def span(ways: tuple[Way, ...], share: float) -> QPainterPath:
    """The middle of a fork's through line."""
    line = fork(_straightest(ways))
    return part(line, 0.5 - share / 2, 0.5 + share / 2)


def part(line: QPainterPath, start: float, end: float) -> QPainterPath:
    """Between two shares of its length."""
    path = QPainterPath()
    path.addPolygon(QPolygonF([line.pointAtPercent(start + (end - start) * step / 8) for step in range(9)]))
    return path


def cosine(one: Way, other: Way) -> float:
    return (one[0] * other[0] + one[1] * other[1]) / (hypot(*one) * hypot(*other))


def outlets(chart: Chart, tile: Tile, ways: list[Way]) -> list[Way]:
    """To the open water beside a waterway: one to each stretch of shore, the straightest there is."""
    wet = [
        way_to(chart, tile, other)
        for other in chart.grid.neighbours(tile)
        if chart.known.item(other) and chart.style_of(other).water
    ]
    open_ways = [way for way in wet if way not in ways and not cuts_corner(way, wet + ways)]
    found: list[Way] = []
    for way in sorted(open_ways, key=lambda way: sum(cosine(way, other) for other in ways)):
        if not any(_share_shore(way, other, wet) for other in found):
            found.append(way)
    return found


def _straightest(ways: tuple[Way, ...]) -> tuple[Way, ...]:
    """The two that are most nearly opposite, if there are two."""
    return min(combinations(ways, 2), key=lambda pair: cosine(*pair), default=ways)


def _share_shore(one: Way, other: Way, wet: list[Way]) -> bool:
    return any(min(cosine(one, way), cosine(other, way)) > 0.4 for way in wet)

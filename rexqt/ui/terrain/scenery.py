"""What stands on the wash: grid lines, trees, peaks and emblems."""

from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from rexqt.core.grid import Tile
from rexqt.ui.art import sprite
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.patch import REACH, Patch
from rexqt.ui.terrain.styles import Scatter

_EMBLEM_SIZE = 0.74
_Spots = tuple[tuple[float, float], ...]
_SQUARE_VERGES: _Spots = ((-0.28, -0.28), (0.28, 0.24))
_HEX_VERGES: _Spots = ((0, -0.33), (-0.27, 0.15), (0.27, 0.17))


class Spot(NamedTuple):
    """A tile, and where its centre lies in pixels. A patch of a map that wraps may hold a tile twice."""

    tile: Tile
    x: float
    y: float


def spots(patch: Patch) -> list[Spot]:
    """The tiles whose scenery can reach the patch."""
    grid, scale = patch.grid, patch.scale
    return [
        Spot(
            tile,
            (column + 0.5 + grid.odd_row_shift * (row & 1)) * scale,
            (row + 0.5) * grid.row_height * scale,
        )
        for row in patch.rows[REACH - 1 : 1 - REACH]
        for column in patch.columns[REACH:-REACH]
        if (tile := grid.at(column, row)) is not None
    ]


def draw_grid(painter: QPainter, patch: Patch, places: list[Spot], colour: QColor) -> None:
    corners = [(x * patch.scale, y * patch.scale) for x, y in patch.grid.corners]
    sides = list(pairwise(corners[: len(corners) // 2 + 1]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(corners) != 4)
    painter.setPen(QPen(colour, 1))
    painter.drawLines(
        [QLineF(x + ax, y + ay, x + bx, y + by) for _, x, y in places for (ax, ay), (bx, by) in sides]
    )
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_glyphs(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    glyphs = []
    for tile, x, y in places:
        if not chart.known.item(tile) or chart.towns.item(tile):
            continue
        kind = chart.terrain.item(tile)
        verges = (_HEX_VERGES if chart.is_hex else _SQUARE_VERGES) if chart.features.item(tile) else ()
        for layer, scatter in enumerate(chart.terrain_styles[kind].scatter):
            in_heart = bool(scatter.heart) and _is_surrounded(chart, tile, kind)
            for across, down, name, size in _strew(scatter, tile * 8 + layer, in_heart, verges):
                foot = y + (down + size / 3) * scale
                glyphs.append((foot, x + across * scale, y + down * scale, name, size, scatter.tint))
    for _, x, y, name, size, tint in sorted(glyphs):
        _stamp(painter, name, x, y, size * scale, tint)


def draw_emblems(painter: QPainter, chart: Chart, scale: float, places: list[Spot]) -> None:
    for tile, x, y in places:
        number = chart.features.item(tile)
        if number and (emblem := chart.feature_styles[number - 1].emblem):
            _stamp(painter, emblem, x, y, _EMBLEM_SIZE * scale)


def _stamp(painter: QPainter, name: str, x: float, y: float, size: float, tint: str = "#000") -> None:
    # Nudged, so that a half rounds the same way in every copy of a map that wraps.
    left, top = round(x - size / 2 + 1e-3), round(y - size / 2 + 1e-3)
    painter.drawImage(left, top, sprite("glyphs", name, max(1, round(size)), tint))


@lru_cache(maxsize=16384)
def _strew(
    scatter: Scatter, seed: int, in_heart: bool, verges: _Spots
) -> tuple[tuple[float, float, str, float], ...]:
    """A tile's glyphs: offset, name and size. Beside a feature they shrink towards the `verges`."""
    dice = Random(seed)
    strewn = []
    for across, down in verges or scatter.spots:
        name, size = dice.choice(scatter.glyphs), dice.choice(scatter.sizes)
        jitter = 0 if verges else scatter.jitter
        if verges:
            size = min(size, 0.55)
        elif in_heart and dice.random() < 0.6:
            name, size = dice.choice(scatter.heart), size * 1.2
        if dice.random() < scatter.chance:
            strewn.append(
                (across + dice.uniform(-jitter, jitter), down + dice.uniform(-jitter, jitter), name, size)
            )
    return tuple(strewn)


def _is_surrounded(chart: Chart, tile: Tile, kind: int) -> bool:
    return sum(chart.terrain.item(other) != kind for other in chart.grid.neighbours(tile)) <= 1

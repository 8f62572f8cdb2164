"""Regions picked out on the ground: where a piece can go, what it can hit, what has not been surveyed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform

from rexqt.core.grid import Grid, Tile
from rexqt.ui.art import blank, smooth_painter
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import Layer, grown, tile_outline

_BLOCK = 8
"""Tiles a side. An area is traced a block at a time, as each comes into view."""


@dataclass(frozen=True)
class AreaStyle:
    """Colours are #AARRGGBB."""

    fill: str | None = None
    line: str | None = None
    dashed: bool = False
    hatched: bool = False


AREA_STYLES = {
    "reach": AreaStyle(fill="#1cfffff0", line="#f0fffdf0"),
    "attack": AreaStyle(fill="#26ff4a38", line="#e6f0503f"),
    "range": AreaStyle(line="#f0ffc43d", dashed=True),
    "limit": AreaStyle(line="#e6f0503f", dashed=True),
    "lit": AreaStyle(fill="#50fff6c8", line="#80fff6c8"),
    "zone": AreaStyle(fill="#46101828", line="#f0fffdf0"),
    "covered": AreaStyle(fill="#24ff8a20", line="#f0a8380c", dashed=True),
    "sight": AreaStyle(line="#f08cf0ff"),
    "detail": AreaStyle(fill="#708cf0ff", line="#f08cf0ff", hatched=True),
    "threat": AreaStyle(fill="#88ff4a38", line="#e6f0503f", hatched=True),
    "unsurveyed": AreaStyle(fill="#60fffdf0", hatched=True),
}


class _Area:
    def __init__(self, grid: Grid, tiles: frozenset[Tile], style: AreaStyle) -> None:
        self.grid, self.tiles, self.style = grid, tiles, style
        self._blocks: dict[tuple[int, int], list[Tile]] = defaultdict(list)
        for tile in tiles:
            self._blocks[tile % grid.width // _BLOCK, tile // grid.width // _BLOCK].append(tile)
        self._traced: dict[tuple[int, int], tuple[QPainterPath, list[QLineF]]] = {}

    def shapes(self, window: QRectF) -> Iterable[tuple[QPainterPath, list[QLineF]]]:
        """The fill and the border of each block in `window`, all in tile widths."""
        window, height = grown(window, 1), _BLOCK * self.grid.row_height
        for row in range(int(window.top() // height), int(window.bottom() // height) + 1):
            for column in range(int(window.left() // _BLOCK), int(window.right() // _BLOCK) + 1):
                if (block := (column, row)) in self._blocks:
                    if block not in self._traced:
                        self._traced[block] = self._trace(self._blocks[block])
                    yield self._traced[block]

    def _trace(self, tiles: list[Tile]) -> tuple[QPainterPath, list[QLineF]]:
        grid, fill, border = self.grid, QPainterPath(), []
        outline, sides = tile_outline(grid, QPointF(), 1), [_sides(grid, row) for row in (0, 1)]
        for tile in tiles:
            if self.style.fill:
                fill.addPolygon(outline.translated(*grid.centre(tile)))
            row, column = divmod(tile, grid.width)
            for across, down, side in sides[row & 1] if self.style.line else ():
                if grid.at(column + across, row + down) not in self.tiles:
                    border.append(side.translated(*grid.centre(tile)))
        return fill, border


def _sides(grid: Grid, row: int) -> list[tuple[int, int, QLineF]]:
    """Of a tile in that row: the columns and rows to the tile beyond each, and its line round the centre."""
    sides = []
    for (ax, ay), (bx, by) in pairwise((*grid.corners, grid.corners[0])):
        down = round((ay + by) / grid.row_height)
        across = round(ax + bx + grid.odd_row_shift * ((row & 1) - ((row + down) & 1)))
        sides.append((across, down, QLineF(ax, ay, bx, by)))
    return sides


class AreaLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.areas: dict[str, _Area] = {}

    def set_area(self, name: str, tiles: frozenset[Tile], style: AreaStyle) -> None:
        old = self.areas.get(name)
        if not tiles:
            if self.areas.pop(name, None):
                self.update()
        elif old is None or (old.tiles, old.style) != (tiles, style):
            self.areas[name] = _Area(self.camera.grid, tiles, style)
            self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        scale = self.camera.scale
        for part in self.each_copy(painter, exposed):
            painter.scale(scale, scale)
            for area in self.areas.values():
                shapes = list(area.shapes(QRectF(part.topLeft() / scale, part.size() / scale)))
                # Smoothing would show the joins between blocks.
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                if area.style.fill:
                    brush = self._brush(area.style.fill, area.style.hatched)
                    for fill, _ in shapes:
                        painter.fillPath(fill, brush)
                if area.style.line:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(area.grid.corners) != 4)
                    painter.setPen(self._pen(area.style.line, area.style.dashed))
                    painter.drawLines([line for _, border in shapes for line in border])

    def _brush(self, colour: str, hatched: bool) -> QBrush:
        if not hatched:
            return QBrush(QColor(colour))
        brush = QBrush(_hatching(colour, round(12 * self.camera.ratio)))
        brush.setTransform(QTransform.fromScale(1 / self.camera.scale, 1 / self.camera.scale))
        return brush

    def _pen(self, colour: str, dashed: bool) -> QPen:
        width = round((2 if self.camera.zoom >= 20 else 1) * self.camera.ratio) / self.camera.scale
        pen = QPen(QColor(colour), width)
        if dashed:
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
            pen.setDashPattern([0.2 / width, 0.133 / width])
        return pen


@cache
def _hatching(colour: str, size: int) -> QBrush:
    image = blank(size, size)
    with smooth_painter(image) as painter:
        # A dark line beside each pale one, so that it shows on pale ground too.
        for ink, aside in ((QColor(20, 30, 30, 46), size // 6), (QColor(colour), 0)):
            painter.setPen(QPen(ink, size / 11))
            for shift in (aside - size, aside, aside + size):
                painter.drawLine(shift - size, 2 * size, shift + 2 * size, -size)
    return QBrush(image)

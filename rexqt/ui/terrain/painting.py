"""Painting any rectangle of a map at any scale, coat by coat."""

from msgspec.structs import replace
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from rexqt.ui.art import smooth_painter
from rexqt.ui.terrain import scenery
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.patch import REACH, Patch
from rexqt.ui.terrain.rivers import draw_rivers
from rexqt.ui.terrain.styles import MIST
from rexqt.ui.terrain.wash import mist, wash
from rexqt.ui.terrain.ways import draw_ways

CHUNK = 192
"""Pixels a side: small enough that one chunk fits in a frame's budget."""
SMALLEST_TILE = 3
"""In pixels. Below this the thumbnail says as much."""
_SMALLEST_LINES, _SMALLEST_GLYPHS, _SMALLEST_GRID = 8, 12, 20


def paint_whole(chart: Chart, scale: float, size: QSize) -> QImage:
    """A large picture, a chunk at a time: a patch's cost grows faster than its area."""
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for top in range(0, size.height(), CHUNK):
            for left in range(0, size.width(), CHUNK):
                box = QRect(left, top, CHUNK, CHUNK) & image.rect()
                painter.drawImage(left, top, paint_ground(chart, scale, box))
    return image


def paint_ground(chart: Chart, scale: float, box: QRect, gridded: bool = False) -> QImage:
    """`box` is in pixels from the map's corner, at `scale` pixels a tile."""
    patch = Patch(chart.grid, scale, box)
    known = chart.cut(chart.known, patch.columns, patch.rows)
    nearby = known[REACH - 2 : 2 - REACH, REACH - 1 : 1 - REACH]
    if nearby.any():
        styles = chart.terrain_styles
        if scale >= _SMALLEST_LINES:
            styles = [replace(style, colours=style.banks) if style.flow else style for style in styles]
        image = wash(patch, chart.cut(chart.terrain, patch.columns, patch.rows), styles)
    else:
        image = QImage(box.size(), QImage.Format.Format_RGB32)
        image.fill(QColor(MIST))
    places = scenery.spots(patch) if scale >= _SMALLEST_LINES else []
    gridded = gridded and scale >= _SMALLEST_GRID
    with smooth_painter(image) as painter:
        painter.translate(-box.topLeft())
        if nearby.any():
            if gridded:
                scenery.draw_grid(painter, patch, places, QColor(20, 34, 34, 40 if scale > 32 else 26))
            draw_rivers(painter, chart, scale, places)
            glyphed = places if scale >= _SMALLEST_GLYPHS else []
            # A hex has no corners for trees to stand back in, so there the road goes over them.
            if chart.is_hex:
                scenery.draw_glyphs(painter, chart, scale, glyphed)
            draw_ways(painter, chart, scale, places)
            if not chart.is_hex:
                scenery.draw_glyphs(painter, chart, scale, glyphed)
        if not nearby.all():
            painter.drawImage(box.topLeft(), mist(patch, known))
            if gridded:
                unseen = [spot for spot in places if not chart.known.item(spot.tile)]
                scenery.draw_grid(painter, patch, unseen, QColor(200, 210, 230, 12))
        scenery.draw_emblems(painter, chart, scale, places)
    return image

"""The whole map at a pixel a tile: the minimap, and the stand-in for ground that is not painted yet."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage, QPainter

from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.patch import to_image
from rexqt.ui.terrain.styles import MIST, ramp, rgb

_SHELF = 2
"""How many tiles from land the sea is paler."""


def thumbnail(chart: Chart) -> QImage:
    return _block(chart, range(chart.grid.height))


def retouch(image: QImage, chart: Chart, earlier: Chart) -> None:
    """Bring the thumbnail of an earlier chart up to date, painting only the rows that need it."""
    retouch_rows(image, chart, np.flatnonzero((chart.terrain != earlier.terrain).any(axis=1)))


def retouch_rows(image: QImage, chart: Chart, changed: NDArray[np.intp]) -> None:
    """`changed` are in order. Those that lie close together are painted together."""
    bands = np.split(changed, np.flatnonzero(np.diff(changed) > 4 * _SHELF) + 1) if len(changed) else []
    for band in bands:
        rows = range(band[0] - _SHELF, band[-1] + _SHELF + 1)
        block, height = _block(chart, rows), chart.grid.height
        with QPainter(image) as painter:
            for shift in (-height, 0, height) if chart.grid.wraps_y else (0,):
                painter.drawImage(0, rows.start + shift, block)


def _block(chart: Chart, rows: range) -> QImage:
    width, height, side = chart.grid.width, len(rows), 2 * _SHELF + 1
    columns = range(-_SHELF, width + _SHELF)
    wider = chart.cut(chart.terrain, columns, range(rows.start - _SHELF, rows.stop + _SHELF))
    terrain = wider[_SHELF:-_SHELF, _SHELF:-_SHELF]
    colours, is_dry = np.tile(rgb(MIST)[:, None], 256), np.zeros(256, np.uint8)
    for kind, style in enumerate(chart.terrain_styles):
        colours[:, kind], is_dry[kind] = ramp(style.colours)[:, 128], not style.water
    dry = is_dry[wider]
    strips = reduce(np.add, (dry[top : top + height] for top in range(side)))
    land_near = reduce(np.add, (strips[:, left : left + width] for left in range(side)))
    planes = colours.take(terrain, axis=1)
    for kind, style in enumerate(chart.terrain_styles):
        if style.water and not style.even:
            depths = 230 - 13 * np.minimum(land_near, 12)
            np.copyto(planes, ramp(style.colours).take(depths, axis=1), where=terrain == kind)
    if chart.grid.odd_row_shift:
        planes = np.pad(planes.repeat(2, axis=2), ((0, 0), (0, 0), (0, 1)), mode="edge")
        odd = slice(1 - rows.start % 2, None, 2)
        planes[:, odd, 1:] = planes[:, odd, :-1].copy()
    return to_image(planes)

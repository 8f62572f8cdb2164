"""The ground as one seat knows it, and pictures of the whole of it."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage

from rexqt.core.grid import Tile
from rexqt.ui.terrain.chart import Chart, Ground
from rexqt.ui.terrain.painting import SMALLEST_TILE, paint_ground, paint_whole
from rexqt.ui.terrain.thumbnail import thumbnail

__all__ = ["Ground", "overview", "picture", "swatch"]


def overview(ground: Ground) -> QImage:
    """A pixel a tile; two on hex grids, so that odd rows can shift."""
    return thumbnail(Chart(ground))


def swatch(ground: Ground, tile: Tile, size: int) -> QImage:
    """A square of `size` pixels with one tile filling it."""
    x, y = ground.grid.centre(tile)
    corner = round((x - 0.5) * size), round((y - 0.5) * size)
    return paint_ground(Chart(ground), size, QRect(*corner, size, size))


def picture(ground: Ground, size: QSize) -> QImage:
    """The whole map, painted as large as fits in `size` pixels."""
    width, height = ground.grid.extent
    scale = min(size.width() / width, size.height() / height)
    fitted = QSize(max(1, round(width * scale)), max(1, round(height * scale)))
    if scale < SMALLEST_TILE:
        return overview(ground).scaled(
            fitted, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
        )
    return paint_whole(Chart(ground), scale, fitted)

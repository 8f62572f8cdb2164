"""One graphics item for each layer of the map. An item for each tile or piece would be far too slow."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from rexqt.core.grid import Grid, Tile
from rexqt.ui.art import bold_font, round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.theme import text_scale

MAP_TONES = {
    "good": "#f8fbef",
    "warning": "#ffc43d",
    "danger": "#ff5c4d",
    "muted": "#b9c2cf",
    "info": "#8cf0ff",
}
"""The map looks the same in both themes, and so do the marks on it."""
CASING = QColor(14, 18, 26, 190)


class Layer(QGraphicsItem):
    """Covers the view, and paints in the screen's pixels from the map's corner."""

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self.camera = camera
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemUsesExtendedStyleOption)
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, 1 << 15, 1 << 15)

    def paint(self, painter: QPainter, option: QStyleOptionGraphicsItem, _: QWidget | None = None) -> None:
        camera, corner = self.camera, QPointF(self.camera.corner)
        exposed = option.exposedRect & QRectF(QPointF(), camera.size)
        painter.scale(1 / camera.ratio, 1 / camera.ratio)
        painter.translate(-corner)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter, QRectF(exposed.topLeft() * camera.ratio + corner, exposed.size() * camera.ratio))

    def each_copy(self, painter: QPainter, exposed: QRectF, bounds: QRectF | None = None) -> Iterator[QRectF]:
        """Shift the painter to each copy of the map on which `bounds` shows, and yield the part exposed.

        `bounds` is in tile widths; by default it is the map and a little more.
        """
        scale = self.camera.scale
        if bounds is None:
            bounds = grown(QRectF(0, 0, *self.camera.grid.extent), 3)
        for shift in self.camera.copies(bounds, QRectF(exposed.topLeft() / scale, exposed.size() / scale)):
            pixels = QPointF((shift * scale).toPoint())
            painter.save()
            painter.translate(pixels)
            yield exposed.translated(-pixels)
            painter.restore()


def grown(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(-margin, -margin, margin, margin)


def tile_outline(grid: Grid, centre: QPointF, size: float) -> QPolygonF:
    return QPolygonF([centre + QPointF(x, y) * size for x, y in grid.corners])


def unwrapped(grid: Grid, tiles: Sequence[Tile]) -> list[QPointF]:
    """Their centres in tile widths, running on past the edge of a map that wraps."""
    places = [QPointF(*grid.centre(tiles[0]))]
    for start, end in pairwise(tiles):
        places.append(places[-1] + QPointF(*grid.offset(start, end)))
    return places


def cased_pens(colour: QColor | str, width: float, ratio: float) -> tuple[QPen, QPen]:
    """Stroke with one and then the other, for a line that shows on any ground."""
    return round_pen(CASING, width + 2.4 * ratio), round_pen(colour, width)


def draw_bead(painter: QPainter, camera: Camera, centre: QPointF, text: str, colour: str) -> None:
    """A stop on a line. It grows less than other text, so as to stay on its tile."""
    font = bold_font(min(max(camera.zoom * 0.27, 9), 18) * camera.ratio * sqrt(text_scale()))
    height = font.pixelSize() * 1.65
    box = QRectF(0, 0, max(height, QFontMetricsF(font).horizontalAdvance(text) + height / 2), height)
    box.moveCenter(centre)
    painter.setFont(font)
    painter.setPen(round_pen(CASING, 1.4 * camera.ratio))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, height / 2, height / 2)
    painter.setPen(QColor("#161b23"))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def draw_centred(painter: QPainter, centre: QPointF, image: QImage) -> None:
    painter.drawImage(round(centre.x() - image.width() / 2), round(centre.y() - image.height() / 2), image)

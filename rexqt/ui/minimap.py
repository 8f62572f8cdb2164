"""The whole map in small, with the main view's place on it."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from rexqt.core.grid import Grid
from rexqt.ui.art import blank, smooth_painter
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.canvas.layer import cased_pens, draw_centred, grown
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.terrain.styles import BEYOND


class Minimap(QWidget):
    def __init__(self, canvas: MapCanvas, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._canvas = canvas
        self._backdrop = QPixmap()
        self.setMinimumSize(120, 80)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        canvas.content_changed.connect(self._forget_backdrop)
        canvas.view_changed.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(270, 180)

    def map_box(self) -> QRectF:
        """Where the map lies in the widget."""
        room = grown(QRectF(self.rect()), -3)
        size = QSizeF(*self._canvas.camera.grid.extent).scaled(
            room.size(), Qt.AspectRatioMode.KeepAspectRatio
        )
        box = QRectF(QPointF(), size)
        box.moveCenter(room.center())
        return box

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop.size() != self.size() * ratio:
            self._backdrop = QPixmap(self.size() * ratio)
            self._backdrop.setDevicePixelRatio(ratio)
            self._backdrop.fill(QColor(BEYOND))
            if self._canvas.grid:
                with QPainter(self._backdrop) as painter:
                    self._draw_map(painter, self._canvas.grid)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            if self._canvas.grid:
                self._draw_view(painter, self._canvas.grid)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._canvas.grid and event.buttons() & Qt.MouseButton.LeftButton:
            box = self.map_box()
            place = (event.position() - box.topLeft()) * (self._canvas.grid.extent[0] / box.width())
            self._canvas.camera.look_at(place)

    def _forget_backdrop(self) -> None:
        self._backdrop = QPixmap()
        self.update()

    def _draw_map(self, painter: QPainter, grid: Grid) -> None:
        box, ratio = self.map_box(), self.devicePixelRatioF()
        scale = box.width() / grid.extent[0]
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        pixels = (box.size() * ratio).toSize()
        painter.drawImage(box, self._canvas.ground_layer.miniature(pixels))
        painter.setPen(QColor("#4c4c45"))
        painter.drawRect(grown(box, 0.5))
        painter.scale(1 / ratio, 1 / ratio)
        corner, unit, city = box.topLeft() * ratio, max(scale * 0.85, 3.6), max(scale * 1.4, 6)
        for tile, counter in sorted(self._canvas.counters.items(), key=lambda item: item[1].is_city):
            dot = _dot(counter.livery, round((city if counter.is_city else unit) * ratio), counter.faded)
            draw_centred(painter, corner + QPointF(*grid.centre(tile)) * (scale * ratio), dot)

    def _draw_view(self, painter: QPainter, grid: Grid) -> None:
        box, camera = self.map_box(), self._canvas.camera
        scale = box.width() / grid.extent[0]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(grown(box, 1))
        frame = QPainterPath()
        frame.setFillRule(Qt.FillRule.WindingFill)  # Round a narrow world, the view's two ends overlap.
        for shift in camera.copies(camera.shown, QRectF(0, 0, *grid.extent)):
            view = camera.shown.translated(shift)
            frame.addRect(QRectF(box.topLeft() + view.topLeft() * scale, view.size() * scale))
        for pen in cased_pens("#ffffff", 1.4, 0.6):
            painter.strokePath(frame.simplified(), pen)


@lru_cache(maxsize=64)
def _dot(livery_name: str, size: int, faded: bool) -> QImage:
    livery, image = LIVERIES[livery_name], blank(size + 2, size + 2)
    with smooth_painter(image) as painter:
        painter.setOpacity(0.6 if faded else 1)
        painter.setPen(QPen(QColor(livery.rim), size / 6))
        painter.setBrush(QColor(livery.colour))
        painter.drawPath(livery.outline(QRectF(1, 1, size, size)))
    return image

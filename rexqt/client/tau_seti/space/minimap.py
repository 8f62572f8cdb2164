"""All of space in small, with the main view's place in it."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from rexqt.client.tau_seti.space.camera import SPAN
from rexqt.client.tau_seti.space.lattice import draw_coverage
from rexqt.client.tau_seti.space.plot import SIDE_COLOURS
from rexqt.client.tau_seti.space.sky import VOID, nebulae
from rexqt.client.tau_seti.space.stations import station_image
from rexqt.client.tau_seti.space.view import SpaceView
from rexqt.ui.art import smooth_painter
from rexqt.ui.canvas.layer import grown


class SpaceMinimap(QWidget):
    def __init__(self, space: SpaceView) -> None:
        super().__init__()
        self._space, self._picture = space, QPixmap()
        self.setMinimumSize(120, 80)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        space.content_changed.connect(self._forget_picture)
        space.camera.moved.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(180, 180)

    def onto(self) -> QTransform:
        """From locations to the widget's points."""
        side = min(self.width(), self.height()) - 6
        return QTransform(
            side / SPAN, 0, 0, side / SPAN, (self.width() - side) / 2, (self.height() - side) / 2
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, whole = self.devicePixelRatioF(), QRectF(0, 0, SPAN, SPAN)
        if self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(VOID)
            with smooth_painter(self._picture) as painter:
                self._draw_space(painter, self.onto())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            painter.setPen(QPen(QColor("#ffffff"), 1))
            painter.drawRect(grown(self.onto().mapRect(self._space.camera.shown & whole), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            camera = self._space.camera
            camera.jump_to(self.onto().inverted()[0].map(event.position()), camera.zoom)

    def _forget_picture(self) -> None:
        self._picture = QPixmap()
        self.update()

    def _draw_space(self, painter: QPainter, onto: QTransform) -> None:
        plot = self._space.plot
        painter.drawImage(onto.mapRect(QRectF(0, 0, SPAN, SPAN)), nebulae())
        draw_coverage(painter, onto, plot.coverage)
        for station in plot.stations:
            point = onto.map(QPointF(*station.place))
            box = grown(QRectF(point, point), 7 if station.is_star_base else 4.5)
            painter.drawImage(box, station_image(station.holding, station.is_star_base, 27))
        painter.setPen(QPen(VOID, 0.6))
        for vessel in plot.vessels:
            point, up = onto.map(QPointF(*vessel.place)), 3 if vessel.livery == "blue" else -3
            painter.setBrush(QColor("#7a8494" if vessel.is_hulk else SIDE_COLOURS[vessel.livery]))
            painter.drawPolygon([point + QPointF(x, y) for x, y in ((0, -up), (3, up), (-3, up))])

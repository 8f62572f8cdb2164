"""A design's picture, against the stars."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rexqt.client.tau_seti.space.camera import SpaceCamera
from rexqt.client.tau_seti.space.hulls import hull_image
from rexqt.client.tau_seti.space.plot import Outfit
from rexqt.client.tau_seti.space.sky import draw_sky


class Portrait(QWidget):
    def __init__(self, livery: str) -> None:
        super().__init__()
        self.outfit, self._livery, self._camera = Outfit(0), livery, SpaceCamera()
        self.setMinimumSize(180, 150)

    def sizeHint(self) -> QSize:
        return QSize(330, 220)

    def show_outfit(self, outfit: Outfit) -> None:
        self.outfit = outfit
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, outfit = self._camera, self.outfit
        camera.size, camera.ratio = QSizeF(self.size()), self.devicePixelRatioF()
        side = min(self.width(), self.height()) * (0.7 + 0.13 * outfit.rate)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            draw_sky(painter, camera)
            if outfit.size:
                box = QRectF(camera.middle - QPointF(side, side) / 2, QSizeF(side, side))
                pixels = round(side * camera.ratio)
                painter.drawImage(
                    box, hull_image(outfit, self._livery, pixels, not outfit.reactors, bool(outfit.reactors))
                )

"""The flood fill's classes: as colours over the map, and as a legend."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from editors.map_generator.preview import Zone
from rexqt.core.grid import Grid
from rexqt.core.text import translate
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.canvas.layer import Layer
from rexqt.ui.numbers import figure
from rexqt.ui.words import plain_label, say

ZONES = {
    Zone.OCEAN: ("#1f3f8f", translate("map_generator", "Ocean")),
    Zone.LAKE: ("#4fd8f0", translate("map_generator", "Lake")),
    Zone.CONTINENT: ("#3f9b57", translate("map_generator", "Continent")),
    Zone.SEABOARD: ("#f3e9a0", translate("map_generator", "Its ocean coast")),
    Zone.ISLAND: ("#f08a24", translate("map_generator", "Island")),
    Zone.CUT_OFF: ("#d92bb5", translate("map_generator", "Cut off from the ocean")),
}


class ZoneLayer(Layer):
    """Between a canvas's ground and its cities."""

    def __init__(self, canvas: MapCanvas) -> None:
        super().__init__(canvas.camera)
        self._image = QImage()
        canvas.scene().addItem(self)
        self.stackBefore(canvas.area_layer)
        self.setOpacity(0.85)
        self.hide()

    def set_zones(self, grid: Grid, zones: bytes) -> None:
        colours = np.array([QColor(ZONES[zone][0]).rgba() for zone in Zone], np.uint32)
        pixels = colours[np.frombuffer(zones, np.uint8)].reshape(grid.height, grid.width)
        if grid.odd_row_shift:
            # Two pixels a hex, so that odd rows can shift.
            pixels = np.pad(pixels.repeat(2, axis=1), ((0, 0), (0, 1)))
            pixels[1::2] = np.roll(pixels[1::2], 1, axis=1)
        self._image = QImage(pixels.tobytes(), *pixels.shape[::-1], QImage.Format.Format_ARGB32).copy()
        self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        width, height = self.camera.grid.extent
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for _ in self.each_copy(painter, exposed):
            painter.drawImage(
                QRectF(0, 0, width * self.camera.scale, height * self.camera.scale), self._image
            )


class ZoneLegend(QWidget):
    """Each class's colour, name and number of tiles."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = {zone: plain_label(role="muted") for zone in ZONES}
        for label in self.counts.values():
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        rows = QGridLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setVerticalSpacing(3)
        rows.setColumnStretch(1, 1)
        for row, (zone, (colour, title)) in enumerate(ZONES.items()):
            swatch = QPixmap(14, 14)
            swatch.fill(colour)
            for column, part in enumerate(
                (QLabel(pixmap=swatch), plain_label(say(title)), self.counts[zone])
            ):
                rows.addWidget(part, row, column)

    def set_zones(self, zones: bytes) -> None:
        for zone, label in self.counts.items():
            label.setText(figure(zones.count(zone)) if zones else "")

"""The pulsing ring round the selected tile. It lies under the counters, clear of their badges."""

from math import cos, tau
from time import monotonic

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from rexqt.core.grid import Tile
from rexqt.ui.art import round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import Layer, cased_pens, grown, tile_outline
from rexqt.ui.motion import is_still

_PULSE = 1.4
"""Seconds."""


class SelectionLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.selected: Tile | None = None
        self.party: frozenset[Tile] = frozenset()
        """Several that are selected together. Their rings keep still."""

    def pulse(self) -> None:
        """Repaint the selection alone."""
        if self.selected is not None and not is_still():
            camera = self.camera
            box = grown(QRectF(*camera.grid.centre(self.selected), 0, 0), 0.8 + 8 / camera.zoom)
            for shift in camera.copies(box, camera.shown):
                copy = box.translated(shift)
                self.update(QRectF(camera.point_at(copy.topLeft()), camera.point_at(copy.bottomRight())))

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        if self.selected is not None:
            for _ in self.each_copy(painter, exposed):
                swell = 1 if is_still() else 0.5 - 0.5 * cos(monotonic() * tau / _PULSE)
                self._draw_ring(painter, self.camera.pixel_of(self.selected), swell)
        for part in self.each_copy(painter, exposed) if self.party else ():
            for centre in filter(
                grown(part, self.camera.scale).contains, map(self.camera.pixel_of, self.party)
            ):
                self._draw_ring(painter, centre, 0)

    def _draw_ring(self, painter: QPainter, centre: QPointF, swell: float) -> None:
        scale = max(self.camera.scale, 10 * self.camera.ratio)
        ring = QPainterPath()
        if self.camera.grid.odd_row_shift:
            ring.addPolygon(tile_outline(self.camera.grid, centre, scale * (1.04 + 0.07 * swell)))
            ring.closeSubpath()
        else:
            ring.addRoundedRect(
                grown(QRectF(centre, centre), scale * (0.52 + 0.035 * swell)), scale / 6, scale / 6
            )
        painter.strokePath(ring, round_pen(QColor(90, 225, 255, round(50 + 70 * swell)), scale * 0.2))
        for pen in cased_pens("#8cf0ff", scale * 0.06, self.camera.ratio):
            painter.strokePath(ring, pen)

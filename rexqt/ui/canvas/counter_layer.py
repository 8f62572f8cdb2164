"""The pieces on the map, and their names."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from rexqt.core.grid import Tile
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import Layer, draw_centred, grown
from rexqt.ui.counters import Counter, counter_image, label_image

_SMALLEST_LABELLED = 16
"""Points a tile."""


class CounterLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.counters: dict[Tile, Counter] = {}
        self._centres: dict[Tile, tuple[float, float]] = {}
        self._pictures: dict[Tile, tuple[QImage, tuple[QRectF, QImage] | None]] = {}
        self._pictured_at = (0.0, 0.0)

    def set_counters(self, counters: Mapping[Tile, Counter]) -> None:
        for tile in self.counters.keys() - counters.keys():
            del self._centres[tile]
        for tile in counters.keys() - self.counters.keys():
            self._centres[tile] = self.camera.grid.centre(tile)
        # A name's place depends on its neighbours, so every one is placed afresh.
        self._pictures = {
            tile: picture
            for tile, picture in self._pictures.items()
            if not picture[1] and counters.get(tile) == self.counters[tile]
        }
        self.counters = dict(counters)
        self.update()

    def label_box(self, tile: Tile) -> QRectF | None:
        """Where a counter's name is, in pixels from the map's corner."""
        label = self._picture(tile)[1]
        return label[0] if label else None

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        scale = self.camera.scale
        for part in self.each_copy(painter, exposed):
            near = grown(QRectF(part.topLeft() / scale, part.size() / scale), 1.5).adjusted(-4, 0, 4, 0)
            left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
            tiles = sorted(
                tile for tile, (x, y) in self._centres.items() if top < y < bottom and left < x < right
            )
            shown = [(self.camera.pixel_of(tile), *self._picture(tile)) for tile in tiles]
            # Names go first, so that where there is no room it is the name that is covered.
            for _, _, label in shown:
                if label:
                    draw_centred(painter, label[0].center(), label[1])
            for centre, image, _ in shown:
                draw_centred(painter, centre, image)

    def _picture(self, tile: Tile) -> tuple[QImage, tuple[QRectF, QImage] | None]:
        camera = self.camera
        if self._pictured_at != (camera.zoom, camera.ratio):
            self._pictured_at = camera.zoom, camera.ratio
            self._pictures.clear()
        if tile not in self._pictures:
            counter = self.counters[tile]
            label = (
                self._label(tile, counter) if counter.label and camera.zoom >= _SMALLEST_LABELLED else None
            )
            self._pictures[tile] = counter_image(counter, round(camera.scale), camera.ratio), label
        return self._pictures[tile]

    def _label(self, tile: Tile, counter: Counter) -> tuple[QRectF, QImage]:
        """Below the counter, or on whichever side has most room."""
        camera, scale = self.camera, self.camera.scale
        text_size = round(min(max(camera.zoom * 0.235, 9), 15) * camera.ratio)
        image = label_image(counter.label, counter.livery, text_size)
        size, centre = QSizeF(image.size()), camera.pixel_of(tile)
        others = [
            _box_round(
                centre + QPointF(*camera.grid.offset(tile, other)) * scale, QSizeF(scale, scale) * 0.86
            )
            for other in camera.grid.within(tile, 3)
            if other != tile and other in self.counters
        ]
        across, down = (size.width() + scale) / 2, (size.height() + scale) / 2
        slide = max(0, across - scale)
        offsets = [(0, down - scale * 0.04), (0, -down), (slide, down), (-slide, down)]
        offsets += [(across, 0), (-across, 0), (slide, -down), (-slide, -down)]
        boxes = [_box_round(centre + QPointF(*offset), size) for offset in offsets]
        return min(boxes, key=lambda box: sum(_area(box & other) for other in others)), image


def _box_round(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)


def _area(box: QRectF) -> float:
    return box.width() * box.height()

"""The terrain, as square chunks that are painted a few a frame and kept."""

from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass
from math import ceil, floor
from time import perf_counter

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QRegion

from rexqt.core.grid import Tile
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import Layer, grown
from rexqt.ui.terrain.chart import Chart, Ground
from rexqt.ui.terrain.painting import CHUNK, SMALLEST_TILE, paint_ground, paint_whole
from rexqt.ui.terrain.patch import Patch
from rexqt.ui.terrain.styles import BEYOND, MIST
from rexqt.ui.terrain.thumbnail import retouch, retouch_rows, thumbnail
from rexqt.ui.terrain.wash import shade

_BUDGET = 0.003
"""Seconds of a frame after which no more chunks are begun."""
_KEPT = 200
"""Chunks, unless the view itself needs more. With their shaded copies, at most 59 MB."""
_FEW = 4000
"""Tiles. For more it is quicker to look at every chunk again than to find those that they touch."""

Key = tuple[float, int, int]
"""Scale, column and row."""


@dataclass
class _Chunk:
    plain: QImage
    source: bytes
    """The tiles that `plain` was painted from."""
    shown: QImage
    unwatched: bytes = b""
    """The tiles that `shown` is shaded by."""
    edition: int = -1


class GroundLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.chart: Chart | None = None
        self.thumbnail = QImage()
        self.chunks_painted = 0
        self._miniature = QImage()
        self._chunks: OrderedDict[Key, _Chunk] = OrderedDict()
        self._edition = 0
        self._towns: Collection[Tile] = ()
        self._watched: NDArray[np.uint8] | None = None
        self._gridded = True
        self._settled_scale = self._drawn_scale = 0.0

    def set_ground(self, ground: Ground) -> None:
        """An old chunk stands in for its successor only if it shows nothing that the new ground lacks.

        Otherwise one player could glimpse what the one before had seen.
        """
        earlier, chart = self.chart, Chart(ground, self._towns)
        self.chart = chart
        if earlier is None or not chart.continues(earlier):
            self._chunks.clear()
            self.thumbnail, self._miniature = thumbnail(chart), QImage()
            self._revise()
        elif (chart.terrain != earlier.terrain).any() or (chart.features != earlier.features).any():
            retouch(self.thumbnail, chart, earlier)
            self._miniature = QImage()
            self._revise()
            if chart.retracts(earlier):
                in_view = set(self._keys(self._view()))
                self._chunks = OrderedDict(item for item in self._chunks.items() if item[0] in in_view)
                for key in list(self._chunks):
                    self._refresh(key)

    def repaint_tiles(
        self, tiles: NDArray[np.intp], terrain: NDArray[np.uint8], features: NDArray[np.uint8]
    ) -> None:
        """Give some known tiles new values, at a cost that follows their number and not the map's size.

        Old chunks stand in until their turn comes, so this is for an editor, which keeps no secrets.
        """
        assert self.chart
        chart, grid = self.chart, self.chart.grid
        chart.terrain.put(tiles, terrain)
        chart.features.put(tiles, features)
        rows, columns = np.divmod(tiles, grid.width)
        retouch_rows(self.thumbnail, chart, np.flatnonzero(np.bincount(rows)))
        self._miniature = QImage()
        sound = [key for key in self._keys(self._view()) if not self._is_outdated(key)]
        self._revise()
        for key in sound if len(tiles) <= _FEW else ():
            patch = self._patch(key)
            across = (columns - patch.columns.start) % grid.width < len(patch.columns)
            if not (across & ((rows - patch.rows.start) % grid.height < len(patch.rows))).any():
                self._chunks[key].edition = self._edition

    @property
    def is_behind(self) -> bool:
        """Whether some of the ground in view is still to be painted."""
        return any(map(self._is_outdated, self._keys(self._view())))

    def set_towns(self, towns: Collection[Tile]) -> None:
        if self.chart and towns != self._towns:
            self._towns = towns
            self.chart.settle(towns)
            self._revise()

    def set_watched(self, mask: bytes | bytearray | None) -> None:
        self._watched = self.chart.layer(mask) if self.chart and mask is not None else None
        self._revise()

    def show_grid(self, shown: bool) -> None:
        self._gridded = shown
        self._revise()

    def clear(self) -> None:
        self.chart, self.thumbnail, self._towns, self._watched = None, QImage(), (), None
        self._chunks.clear()
        self.update()

    def let_go(self) -> None:
        """Free the chunks now. A closed window's objects may wait long for the collector."""
        self._chunks.clear()

    def miniature(self, size: QSize) -> QImage:
        """The whole map, to be shown at `size` pixels."""
        if self.chart is None or size.width() < SMALLEST_TILE * self.chart.grid.extent[0]:
            return self.thumbnail
        if self._miniature.size() != size:
            scale = size.width() / self.chart.grid.extent[0]
            self._miniature = paint_whole(self.chart, scale, size)
        return self._miniature

    def finish(self) -> None:
        """Paint every chunk in view now."""
        for key in self._outdated(self._view()):
            self._refresh(key)

    def work_ahead(self) -> bool:
        """Paint a little more of the view, or else of a ring round it. False once all is done."""
        view = self._view()
        if pending := self._outdated(view):
            self.update()
        else:
            self._settled_scale = self.camera.scale
            pending = self._outdated(grown(view, CHUNK))
        self._catch_up(pending)
        return bool(pending)

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if self.chart is None:
            painter.fillRect(exposed, QColor(BEYOND))
            return
        if self.camera.scale < SMALLEST_TILE:
            self._draw_thumbnail(painter, exposed)
        else:
            if self._drawn_scale in (0, self.camera.scale):  # A zoom's first frame has counters to redraw.
                self._catch_up(self._outdated(exposed))
            self._draw_chunks(painter, exposed)
        self._drawn_scale = self.camera.scale
        self._draw_edge(painter, exposed)

    def _revise(self) -> None:
        self._edition += 1
        self.update()

    def _view(self) -> QRectF:
        return QRectF(QPointF(self.camera.corner), self.camera.size * self.camera.ratio)

    def _map_box(self, window: QRectF) -> QRectF:
        """The map in pixels. Along an axis that wraps, it runs well past `window`."""
        grid, far = self.camera.grid, grown(window, CHUNK)
        width, height = (round(length * self.camera.scale) for length in grid.extent)
        left, width_shown = (floor(far.left()), far.width()) if grid.wraps_x else (0, width)
        top, height_shown = (floor(far.top()), far.height()) if grid.wraps_y else (0, height)
        return QRectF(left, top, width_shown, height_shown)

    def _keys(self, window: QRectF) -> list[Key]:
        box, scale = window & self._map_box(window), self.camera.scale
        if box.isEmpty() or scale < SMALLEST_TILE or self.chart is None:
            return []
        columns = range(floor(box.left() / CHUNK), ceil(box.right() / CHUNK))
        rows = range(floor(box.top() / CHUNK), ceil(box.bottom() / CHUNK))
        return [(scale, column, row) for row in rows for column in columns]

    def _outdated(self, window: QRectF) -> list[Key]:
        """Nearest the middle first."""
        middle = window.center() / CHUNK - QPointF(0.5, 0.5)
        keys = filter(self._is_outdated, self._keys(window))
        return sorted(keys, key=lambda key: (key[1] - middle.x()) ** 2 + (key[2] - middle.y()) ** 2)

    def _is_outdated(self, key: Key) -> bool:
        return key not in self._chunks or self._chunks[key].edition != self._edition

    def _patch(self, key: Key) -> Patch:
        scale, column, row = key
        return Patch(self.camera.grid, scale, QRect(column * CHUNK, row * CHUNK, CHUNK, CHUNK))

    def _catch_up(self, keys: list[Key]) -> None:
        deadline = perf_counter() + _BUDGET
        for key in keys:
            self._refresh(key)
            if perf_counter() > deadline:
                break

    def _refresh(self, key: Key) -> None:
        """Repaint a chunk, or only its shade, if the tiles that bear on it have changed."""
        assert self.chart
        chart, patch = self.chart, self._patch(key)
        block = patch.columns, patch.rows
        source = bytes([self._gridded]) + b"".join(
            chart.cut(layer, *block).tobytes() for layer in (chart.terrain, chart.features, chart.towns)
        )
        chunk = self._chunks.get(key)
        if chunk is None or chunk.source != source:
            plain = paint_ground(chart, patch.scale, patch.box, self._gridded)
            chunk = self._chunks[key] = _Chunk(plain, source, plain)
            self.chunks_painted += 1
            view = self._view()
            while len(self._chunks) > max(_KEPT, (view.width() / CHUNK + 5) * (view.height() / CHUNK + 5)):
                self._chunks.popitem(last=False)
        known = chart.cut(chart.known, *block)
        unwatched = known & (self._watched is not None and chart.cut(self._watched, *block) == 0)
        if chunk.unwatched != unwatched.tobytes():
            chunk.unwatched, chunk.shown = unwatched.tobytes(), chunk.plain
            if unwatched.any():
                chunk.shown = chunk.plain.copy()
                with QPainter(chunk.shown) as painter:
                    painter.drawImage(0, 0, shade(patch, known, unwatched))
        chunk.edition = self._edition

    def _draw_chunks(self, painter: QPainter, exposed: QRectF) -> None:
        missing = QRegion()
        for key in self._keys(exposed):
            left, top = key[1] * CHUNK, key[2] * CHUNK
            if chunk := self._chunks.get(key):
                self._chunks.move_to_end(key)
                painter.drawImage(left, top, chunk.shown)
            else:
                missing += QRect(left, top, CHUNK, CHUNK)
        if not missing.isEmpty():
            painter.save()
            painter.setClipRegion(missing, Qt.ClipOperation.IntersectClip)
            self._draw_stand_in(painter, QRectF(missing.boundingRect()))
            painter.restore()

    def _draw_stand_in(self, painter: QPainter, window: QRectF) -> None:
        """The thumbnail, and over it whatever is left from before the last zoom."""
        self._draw_thumbnail(painter, window)
        if self._settled_scale not in (0, self.camera.scale):
            growth = self.camera.scale / self._settled_scale
            painter.scale(growth, growth)
            before = QRectF(window.topLeft() / growth, window.size() / growth)
            for (scale, column, row), chunk in self._chunks.items():
                box = QRectF(column * CHUNK, row * CHUNK, CHUNK, CHUNK)
                if scale == self._settled_scale and box.intersects(before):
                    painter.drawImage(box, chunk.shown)

    def _draw_thumbnail(self, painter: QPainter, window: QRectF) -> None:
        painter.fillRect(window, QColor(MIST))
        whole = QRectF(0, 0, *self.camera.grid.extent)
        for _ in self.each_copy(painter, window, whole):
            painter.drawImage(QRectF(QPointF(), whole.size() * self.camera.scale), self.thumbnail)

    def _draw_edge(self, painter: QPainter, exposed: QRectF) -> None:
        """A chart's double border, and darkness beyond it."""
        box, ratio = self._map_box(exposed), self.camera.ratio
        if box.contains(exposed):
            return
        painter.save()
        outside = QRegion(exposed.toAlignedRect()).subtracted(QRegion(box.toRect()))
        painter.setClipRegion(outside, Qt.ClipOperation.IntersectClip)
        painter.fillRect(grown(exposed, 1), QColor(BEYOND))
        painter.restore()
        box &= grown(exposed, CHUNK)
        for gap, width, colour in ((1, 2, "#8d8568"), (6, 1, "#4c4c45")):
            painter.setPen(QPen(QColor(colour), width * ratio))
            painter.drawRect(grown(box, gap * ratio))

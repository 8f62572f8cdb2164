"""The pieces on the map, their names, and the tags beside them."""

from collections.abc import Iterator, Mapping
from functools import reduce
from math import ceil
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from rexqt.core.grid import Tile
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import MAP_TONES, Layer, draw_centred, grown
from rexqt.ui.counters import Counter, counter_image, label_image
from rexqt.ui.motion import is_still
from rexqt.ui.tags import Tag, tag_image
from rexqt.ui.theme import text_scale

# In points a tile.
_SMALLEST_LABELLED, _SMALLEST_TAGGED = 16, 20
# In tile widths.
_OVERHEAD_SIZE, _OVERHEAD_RISE = 0.62, 0.42


class _Sign(NamedTuple):
    """A name or a tag, placed in pixels from its tile's centre."""

    box: QRectF
    image: QImage


class CounterLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.counters: dict[Tile, Counter] = {}
        self.overhead: dict[Tile, Counter] = {}
        self.tags: dict[str, dict[Tile, Tag]] = {}
        self.blinking: Tile | None = None
        """The selection's pulse repaints it."""
        self._landmarks: frozenset[Tile] = frozenset()
        self._centres: dict[Tile, tuple[float, float]] = {}
        self._pictures: dict[Tile, QImage] = {}
        # Signs are placed as they come into view, each clear of those before it.
        self._labels: dict[Tile, _Sign | None] = {}
        self._plates: dict[Tile, list[_Sign]] = {}
        self._pictured_at = (0.0, 0.0, 0.0)

    def set_counters(self, counters: Mapping[Tile, Counter]) -> None:
        self._pictures = {
            tile: picture
            for tile, picture in self._pictures.items()
            if counters.get(tile) == self.counters[tile]
        }
        self.counters = dict(counters)
        self._rearrange()

    def put(self, tile: Tile, counter: Counter | None) -> None:
        self._pictures.pop(tile, None)
        self.counters = dict(self.counters)
        self.counters.pop(tile, None)
        if counter:
            self.counters[tile] = counter
        self._rearrange()

    def set_overhead(self, counters: Mapping[Tile, Counter]) -> None:
        if counters != self.overhead:
            self.overhead = dict(counters)
            self._rearrange()

    def set_tags(self, name: str, tags: Mapping[Tile, Tag]) -> None:
        if tags != self.tags.get(name, {}):
            self.tags[name] = dict(tags)
            self._rearrange()

    def set_landmarks(self, tiles: frozenset[Tile]) -> None:
        """Tiles whose ground a name should leave in sight."""
        if tiles != self._landmarks:
            self._landmarks = tiles
            self._rearrange()

    def clear(self) -> None:
        self.overhead, self.tags, self._landmarks = {}, {}, frozenset()
        self.set_counters({})

    def label_box(self, tile: Tile) -> QRectF | None:
        """Where a counter's name is, in pixels from the map's corner."""
        self._follow_sizes()
        label = self._label(tile)
        return label.box.translated(self.camera.pixel_of(tile)) if label else None

    def tag_boxes(self, tile: Tile) -> list[QRectF]:
        """Where a tile's tags are, likewise."""
        self._follow_sizes()
        return [plate.box.translated(self.camera.pixel_of(tile)) for plate in self._plates_of(tile)]

    def signs_near(self, tile: Tile) -> list[QRectF]:
        """The names and tags already drawn that might reach a tile, likewise."""
        here = self.camera.pixel_of(tile)
        return [
            sign.box.translated(here + centre)
            for other, centre in self._near(tile, self._reach(0))
            for sign in self._signs(other)
        ]

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        self._follow_sizes()
        camera, scale, tagged = self.camera, self.camera.scale, set[Tile]().union(*self.tags.values())
        aside = 5 * text_scale()
        for part in self.each_copy(painter, exposed):
            near = grown(QRectF(part.topLeft() / scale, part.size() / scale), 2)
            near.adjust(-aside, -1, aside, 1)
            left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
            tiles = sorted(
                tile for tile, (x, y) in self._centres.items() if top < y < bottom and left < x < right
            )
            centres = {tile: QPointF(*self._centres[tile]) * scale for tile in tiles}
            pieces = [tile for tile in tiles if tile in self.counters]
            named = (tile for tile in pieces if self.counters[tile].label)
            signs = [(tile, label) for tile in named if (label := self._label(tile))]
            pieces_first = sorted(
                tagged.intersection(tiles), key=lambda tile: (tile not in self.counters, tile)
            )
            signs += [(tile, plate) for tile in pieces_first for plate in self._plates_of(tile)]
            # Signs go first, so that where there is no room it is the sign that is covered.
            for tile, sign in signs:
                draw_centred(painter, centres[tile] + sign.box.center(), sign.image)
            for tile in pieces:
                painter.setOpacity(_blink() if tile == self.blinking else 1)
                draw_centred(painter, centres[tile], self._picture(tile))
            painter.setOpacity(1)
            for tile in sorted(self.overhead.keys() & centres.keys()):
                image = counter_image(self.overhead[tile], round(self._overhead_size()), camera.ratio)
                draw_centred(painter, centres[tile] + self._overhead_box(tile).center(), image)

    def _rearrange(self) -> None:
        tiles = set(self.counters).union(self.overhead, self._landmarks, *self.tags.values())
        for tile in self._centres.keys() - tiles:
            del self._centres[tile]
        for tile in tiles.difference(self._centres):
            self._centres[tile] = self.camera.grid.centre(tile)
        self._labels, self._plates = {}, {}
        self.update()

    def _follow_sizes(self) -> None:
        if self._pictured_at != (sizes := (self.camera.zoom, self.camera.ratio, text_scale())):
            self._pictured_at = sizes
            self._pictures, self._labels, self._plates = {}, {}, {}

    def _picture(self, tile: Tile) -> QImage:
        if tile not in self._pictures:
            self._pictures[tile] = counter_image(
                self.counters[tile], round(self.camera.scale), self.camera.ratio, self.camera.grid
            )
        return self._pictures[tile]

    def _overhead_size(self) -> float:
        """Large enough to show its picture, for as long as the counters do."""
        return min(max(self.camera.scale * _OVERHEAD_SIZE, 16 * self.camera.ratio), self.camera.scale)

    def _overhead_box(self, tile: Tile) -> QRectF:
        scale, size = self.camera.scale, self._overhead_size()
        rise = _OVERHEAD_RISE if tile in self.counters else 0.1
        return _box_round(QPointF(0, -rise * scale), QSizeF(size, size))

    def _text_size(self) -> int:
        return round(min(max(self.camera.zoom * 0.235, 9), 15) * self.camera.ratio * text_scale())

    def _label(self, tile: Tile) -> _Sign | None:
        """Below the counter, or on whichever side has most room. None if it could only cover another."""
        counter, scale = self.counters.get(tile), self.camera.scale
        if counter is None or not counter.label or self.camera.zoom < _SMALLEST_LABELLED:
            return None
        if tile not in self._labels:
            image = label_image(counter.label, counter.livery, self._text_size())
            across, down = (image.width() + scale) / 2, (image.height() + scale) / 2
            slide = max(0, across - scale)
            offsets = [(0, down - scale * 0.04), (0, -down), (slide, down), (-slide, down)]
            offsets += [(across, 0), (-across, 0), (slide, -down), (-slide, -down)]
            label, is_clear = self._place(tile, image, offsets, self._landmarks)
            self._labels[tile] = label if is_clear else None
        return self._labels[tile]

    def _plates_of(self, tile: Tile) -> list[_Sign]:
        """Above the tile if there is room, and stacked if there are several."""
        if self.camera.zoom < _SMALLEST_TAGGED:
            return []
        if tile not in self._plates:
            self._label(tile)  # The name has first choice.
            plates = self._plates[tile] = []
            for tag in (tags[tile] for tags in self.tags.values() if tile in tags):
                image = tag_image(tuple(tag.parts), MAP_TONES[tag.tone], self._text_size())
                clearance, row = self.camera.scale * 0.5, image.height() + self.camera.ratio
                across, down = image.width() / 2 + clearance, row / 2 + clearance
                offsets = [(0.0, -down), (0, -down - row), (0, down), (0, down + row)]
                offsets += [(side, y) for y in (0, -row, row, -down) for side in (across, -across)]
                plates.append(self._place(tile, image, offsets)[0])
        return self._plates[tile]

    def _place(
        self,
        tile: Tile,
        image: QImage,
        offsets: list[tuple[float, float]],
        spared: frozenset[Tile] = frozenset(),
    ) -> tuple[_Sign, bool]:
        """At the first of the least crowded offsets; and whether it is clear of every other sign there."""
        scale, pieces, signs = self.camera.scale, [], []
        boxes = [_box_round(QPointF(*offset), QSizeF(image.size())) for offset in offsets]
        room, piece = reduce(QRectF.united, boxes), _box_round(QPointF(), QSizeF(scale, scale) * 0.86)
        for other, centre in self._near(tile, self._reach(image.width())):
            if other != tile and (other in self.counters or other in spared):
                pieces.append(piece.translated(centre))
            if other in self.overhead:
                pieces.append(self._overhead_box(other).translated(centre))
            if other in self._labels or other in self._plates:
                signs += [sign.box.translated(centre) for sign in self._signs(other)]
        pieces, signs = ([*filter(room.intersects, others)] for others in (pieces, signs))
        clear = [box for box in boxes if not any(map(box.intersects, signs))]
        best = min(clear or boxes, key=lambda box: sum(_area(box & other) for other in pieces + signs))
        return _Sign(best, image), bool(clear)

    def _signs(self, tile: Tile) -> list[_Sign]:
        return [sign for sign in (self._labels.get(tile), *self._plates.get(tile, ())) if sign]

    def _reach(self, width: int) -> int:
        """From how many tiles away the longest name could touch a sign of that width."""
        return ceil((width + 13 * self._text_size()) / self.camera.scale) + 1

    def _near(self, tile: Tile, radius: int) -> Iterator[tuple[Tile, QPointF]]:
        grid, scale = self.camera.grid, self.camera.scale
        for other in self._centres.keys() & grid.within(tile, radius):
            yield other, QPointF(*grid.offset(tile, other)) * scale


def _blink() -> float:
    """An opacity that is full for most of each second, and dips briefly."""
    return 1 if is_still() else min(1, 0.3 + 4 * abs(monotonic() % 1 - 0.5))


def _box_round(centre: QPointF, size: QSizeF) -> QRectF:
    return QRectF(centre - QPointF(size.width(), size.height()) / 2, size)


def _area(box: QRectF) -> float:
    return box.width() * box.height()

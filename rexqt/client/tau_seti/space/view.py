"""The view of space: what it shows, and where its camera looks."""

from collections.abc import Hashable, Iterable, Sequence
from math import inf
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLineF, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from rexqt.client.tau_seti.space import fleets, lattice, lines, scenes, sky
from rexqt.client.tau_seti.space.camera import SPAN, SpaceCamera
from rexqt.client.tau_seti.space.plot import GOLD, Place, Plot, Sketch
from rexqt.client.tau_seti.space.scenes import Flash, Scene
from rexqt.client.tau_seti.space.stage import SpaceStage
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.ui.art import smooth_painter
from rexqt.ui.canvas.bubble import Bubble
from rexqt.ui.canvas.layer import MAP_TONES, grown
from rexqt.ui.speech import named
from rexqt.ui.tags import Tag, tag_image
from rexqt.ui.theme import text_scale

T = TypeVar("T")

_CLOSE_UP = 32
"""The fewest locations across the view when it frames a scene."""
_TAG_TEXT, _TAG_DROP = 11, 24


class Spot(NamedTuple):
    """A place in space, and what is drawn over it."""

    place: Place
    vessels: tuple[Hashable, ...] = ()
    station: Hashable | None = None


class Hint(NamedTuple):
    place: Place
    lines: tuple[str, ...]
    tone: str
    away_from: Place | None = None
    covered: QRect = QRect()
    """The part of the view that toasts hide."""


class SpaceView(QWidget):
    content_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.camera, self._top = SpaceCamera(), 0
        self.stage = SpaceStage(self)
        self.plot, self.orders, self.preview = Plot(), Sketch(), Sketch()
        self.tags: dict[Tile, Tag] = {}
        """The player's labels and bookmarks."""
        self.hint: Hint | None = None
        self.cursor_place: Place | None = None
        """The keyboard's cursor."""
        self.pointer_place: Place | None = None
        self.band: QRectF | None = None
        """The box that is being dragged round ships, in points."""
        self._has_grid = self._has_addresses = True
        self._backdrop: tuple[object, QPixmap] = None, QPixmap()
        self._still: tuple[object, QPixmap] = None, QPixmap()
        self.camera.moved.connect(self.update)
        self.stage.advanced.connect(self.update)
        self.stage.began.connect(self._set_scene)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        named(self, translate("tau_seti", "Space", "outer space"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    # What is shown

    def show_plot(self, plot: Plot) -> None:
        if plot != self.plot:
            self.plot = plot
            self.content_changed.emit()
            self.update()

    def show_orders(self, orders: Sketch) -> None:
        self.orders = orders
        self.update()

    def show_tags(self, tags: dict[Tile, Tag]) -> None:
        if tags != self.tags:
            self.tags = tags
            self.update()

    def show_preview(self, preview: Sketch | None = None, hint: Hint | None = None) -> None:
        self.preview, self.hint = preview or Sketch(), hint
        self.update()

    def show_grid(self, shown: bool) -> None:
        self._has_grid = shown
        self.update()

    def show_rulers(self, shown: bool) -> None:
        self._has_addresses = shown
        self.update()

    def clear(self) -> None:
        """Leave no trace of a player, not even where they were looking."""
        self.stage.cancel()
        self.cursor_place = self.pointer_place = self.band = None
        self.show_plot(Plot())
        self.show_tags({})
        self.show_orders(Sketch())
        self.show_preview()
        self.camera.jump_to(QPointF(SPAN, SPAN) / 2, self.camera.fitting_zoom())

    def clusters(self) -> list[fleets.Cluster]:
        scene = self.stage.scene
        plot = scenes.moved(self.plot, scene, self.stage.progress) if scene and scene.moves else self.plot
        return fleets.clusters(self.camera, plot.vessels, self.orders.selected)

    def name_plates(self) -> list[QRectF]:
        """Where the names of the bases are."""
        return [plate for plate, _ in fleets.station_labels(self.camera, self.plot.stations, self.clusters())]

    def spot_at(self, point: QPointF) -> Spot:
        """Ships count as being there only if they are nearer to the point than any base."""
        camera, place = self.camera, self.camera.place_at(point)
        bases = [(camera.point(s.place), fleets.station_side(camera, s), s.key) for s in self.plot.stations]
        (gap, base), (ship_gap, ships) = _nearest(point, bases), _nearest(point, self.clusters())
        keys = tuple(vessel.key for vessel in ships) if ships and ship_gap < gap + 4 else ()
        return Spot((place.x(), place.y()), keys, base)

    # The camera

    def zoom_in(self) -> None:
        self._zoom(1.5)

    def zoom_out(self) -> None:
        self._zoom(-1.5)

    def zoom_to_fit(self) -> None:
        self.glide_to((SPAN / 2, SPAN / 2), self.camera.fitting_zoom())

    def glide_to(self, place: Place, zoom: float | None = None) -> None:
        self.camera.glides = self.stage.speed > 0
        self.camera.glide_to(QPointF(*place), zoom)

    def centre_on(self, tile: Tile) -> None:
        self.glide_to(self.camera.grid.centre(tile))

    def ensure_shown(self, tile: Tile) -> None:
        if not self.shows(self.camera.grid.centre(tile)):
            self.centre_on(tile)

    def shows(self, place: Place) -> bool:
        """Once any glide is over."""
        focus, zoom = self.camera.outlook
        return grown(QRectF(self.rect()), -24).contains((QPointF(*place) - focus) * zoom + self.camera.middle)

    def frame(self, places: Sequence[Place], least: float = _CLOSE_UP, closest: float | None = None) -> None:
        """Given `closest`, it keeps to that zoom for as long as the places fit."""
        xs, ys = zip(*places, strict=True)
        least = 1 if closest else least
        across, down = max(max(xs) - min(xs), least), max(max(ys) - min(ys), least)
        zoom = min(0.8 * self.width() / across, 0.8 * self.height() / down, closest or inf)
        self.glide_to(((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), zoom)

    def point_out(self, tile: Tile) -> None:
        self.stage.skip()
        self.centre_on(tile)
        self.stage.play([Scene(650, flashes=[Flash(self.camera.grid.centre(tile), MAP_TONES["info"])])])

    def _zoom(self, notches: float) -> None:
        self.camera.glides = self.stage.speed > 0
        self.camera.zoom_by(notches, self.camera.point(self.cursor_place) if self.cursor_place else None)

    def _set_scene(self, scene: Scene, follow: bool) -> None:
        if scene.plot:
            self.show_plot(scene.plot)
        if follow and scene.framed:
            self.frame(scene.framed)

    # Painting

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A strip that comes or goes above it leaves the ships where they are."""
        top = self.mapTo(self.window(), QPoint()).y()
        if self.isVisible():
            self.camera.focus += QPointF(0, (top - self._top) / 2 / self.camera.zoom)
        self._top = top
        self.camera.size = QSizeF(self.size()).expandedTo(QSizeF(1, 1))
        self.camera.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, scene = self.camera, self.stage.scene
        camera.ratio = self.devicePixelRatioF()
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._paint_still())
            lines.draw_sketch(painter, camera, self.preview)
            if self.preview.candidates:
                self._draw_brackets(painter, self.clusters(), self.preview)
            if scene:
                scenes.draw_scene(painter, camera, scene, self.stage.progress)
            self._draw_notes(painter)

    def _paint_backdrop(self) -> QPixmap:
        """Kept until the camera moves."""
        camera = self.camera
        key = camera.shown, camera.zoom, camera.ratio, self._has_grid, self._has_addresses, self.plot.coverage
        if key != self._backdrop[0]:
            picture = QPixmap(self.size() * camera.ratio)
            picture.setDevicePixelRatio(camera.ratio)
            with smooth_painter(picture) as painter:
                sky.draw_sky(painter, camera)
                origin = camera.point((0, 0))
                onto = QTransform(camera.zoom, 0, 0, camera.zoom, origin.x(), origin.y())
                lattice.draw_coverage(painter, onto, self.plot.coverage)
                if self._has_grid:
                    lattice.draw_grids(painter, camera)
                if self._has_addresses:
                    lattice.draw_addresses(painter, camera)
                lattice.draw_edge(painter, camera)
            self._backdrop = key, picture
        return self._backdrop[1]

    def _paint_still(self) -> QPixmap:
        """Kept while only the pointer moves, or only shots fly."""
        camera, scene, backdrop = self.camera, self.stage.scene, self._paint_backdrop()
        progress = scene and scene.moves and self.stage.progress
        key = backdrop.cacheKey(), self.plot, self.orders, self.tags, progress, text_scale()
        if key != self._still[0]:
            picture, clusters = backdrop.copy(), self.clusters()
            with smooth_painter(picture) as painter:
                fleets.draw_stations(painter, camera, self.plot.stations)
                lines.draw_sketch(painter, camera, self.orders)
                for plate, image in fleets.station_labels(camera, self.plot.stations, clusters):
                    painter.drawImage(plate.topLeft().toPoint(), image)
                self._draw_tags(painter)
                lines.draw_velocities(painter, camera, clusters)
                for cluster in reversed(clusters):
                    fleets.draw_cluster(painter, camera, cluster)
                self._draw_brackets(painter, clusters, self.orders)
                for cluster in clusters:
                    fleets.draw_badges(painter, cluster)
            self._still = key, picture
        return self._still[1]

    def _draw_tags(self, painter: QPainter) -> None:
        """Each hangs under a dot, clear of a ship or a base that may be there."""
        camera = self.camera
        for tile, tag in self.tags.items():
            point, colour = camera.point(camera.grid.centre(tile)), MAP_TONES[tag.tone]
            image = tag_image(tuple(tag.parts), colour, round(_TAG_TEXT * text_scale() * camera.ratio))
            size, foot = QSizeF(image.size()) / camera.ratio, point + QPointF(0, _TAG_DROP)
            painter.setPen(QPen(sky.faded(colour, 0.7), 1))
            painter.setBrush(sky.faded(colour, 1))
            painter.drawLine(point, foot)
            painter.drawEllipse(point, 2.5, 2.5)
            corner = (foot - QPointF(size.width() / 2, 0)).toPoint()
            painter.drawImage(QRectF(QPointF(corner), size), image)

    def _draw_brackets(self, painter: QPainter, clusters: Sequence[fleets.Cluster], sketch: Sketch) -> None:
        for point, side, vessels in clusters:
            keys = {vessel.key for vessel in vessels}
            if keys & sketch.candidates:
                fleets.draw_brackets(painter, point, side + 7, "warning")
            if keys & sketch.selected:
                fleets.draw_brackets(painter, point, side, "info")

    def _draw_notes(self, painter: QPainter) -> None:
        camera, scene = self.camera, self.stage.scene
        if self.band:
            painter.setPen(QPen(sky.faded(MAP_TONES["info"], 0.9), 1))
            painter.setBrush(sky.faded(MAP_TONES["info"], 0.1))
            painter.drawRect(self.band)
        if self.cursor_place:
            self._draw_cursor(painter, self.cursor_place)
        if scene and scene.title:
            self._draw_caption(painter, scene.title, QPointF(self.width() / 2, self.height()))
        elif (place := self.cursor_place or self.pointer_place) and all(0 <= along < SPAN for along in place):
            self._draw_caption(painter, lattice.address_of(*place), QPointF(0, self.height()))
        if hint := self.hint:
            bubble, point = Bubble(hint.lines, hint.tone, camera.size), camera.point(hint.place)
            lean = point - camera.point(hint.away_from or hint.place)
            box = bubble.beside(point, 22, lean)
            if box.intersects(QRectF(hint.covered)):
                box.moveTop(max(hint.covered.bottom() + 6, point.y() + 22))
            bubble.draw(painter, box)

    def _draw_cursor(self, painter: QPainter, place: Place) -> None:
        cell = lattice.finest_cell(self.camera.zoom)
        x, y = (along // cell * cell for along in place)
        point = self.camera.point(place)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(sky.faded(GOLD, 0.95), 1.5))
        if not self.spot_at(point).vessels:
            painter.drawRect(QRectF(*self.camera.points([(x, y), (x + cell, y + cell)])))
        else:
            painter.drawEllipse(point, 22, 22)
        painter.drawLines([QLineF(point - arm, point + arm) for arm in (QPointF(5, 0), QPointF(0, 5))])

    def _draw_caption(self, painter: QPainter, text: str, point: QPointF) -> None:
        bubble = Bubble([text], "muted", self.camera.size)
        box = bubble.beside(point, 4, QPointF(0, -1))
        bubble.draw(painter, box.translated(-box.width() / 2, 0) if point.x() else box)


def _nearest(point: QPointF, things: Iterable[tuple[QPointF, float, T]]) -> tuple[float, T | None]:
    """Of those whose picture, given by its middle and side, lies under the point."""
    under = [(gap, thing) for at, side, thing in things if (gap := QLineF(at, point).length()) <= side * 0.55]
    return min(under, key=lambda entry: entry[0]) if under else (inf, None)

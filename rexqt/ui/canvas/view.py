"""The map widget: what a window tells it to show, and where it looks."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QPoint, QPointF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QWidget

from rexqt.core.grid import Grid, Tile
from rexqt.core.text import translate
from rexqt.ui.canvas.area_layer import AREA_STYLES, AreaLayer
from rexqt.ui.canvas.counter_layer import CounterLayer
from rexqt.ui.canvas.effect_layer import EffectLayer
from rexqt.ui.canvas.ground_layer import GroundLayer
from rexqt.ui.canvas.layer import grown
from rexqt.ui.canvas.line_layer import Line, LineLayer, StopLayer
from rexqt.ui.canvas.mark_layer import MarkLayer, Route
from rexqt.ui.canvas.mouse import MouseView
from rexqt.ui.canvas.note_layer import Hint, NoteLayer
from rexqt.ui.canvas.selection_layer import SelectionLayer
from rexqt.ui.canvas.stage import Stage
from rexqt.ui.canvas.steps import Ping
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.speech import named
from rexqt.ui.tags import Tag


class MapCanvas(MouseView):
    """Give it a ground first: counters and marks are placed on that ground's grid."""

    view_changed = Signal()
    content_changed = Signal()
    """The ground or the counters."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        camera = self.camera
        self.ground_layer = GroundLayer(camera)
        self.area_layer = AreaLayer(camera)
        self.line_layer = LineLayer(camera)
        self.selection_layer = SelectionLayer(camera)
        self.counter_layer = CounterLayer(camera)
        self.stop_layer = StopLayer(camera, self.line_layer)
        self.mark_layer = MarkLayer(camera, self.counter_layer)
        self.effect_layer = EffectLayer(camera)
        self.note_layer = NoteLayer(camera)
        self._build_scene()
        named(self, translate("map", "Map"))
        self.stage = Stage(self.effect_layer, self)
        self.stage.placed.connect(self.put)
        self.stage.noticed.connect(self.ensure_shown)
        camera.moved.connect(self._follow_camera)
        self._pulse = QTimer(self, interval=50)
        self._pulse.timeout.connect(self._beat)
        self._idle = QTimer(self, singleShot=True, interval=1)
        self._idle.timeout.connect(self._use_idle_time)
        self._window_size, self._top = self.window().size(), 0

    def _build_scene(self) -> None:
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        low = self.ground_layer, self.area_layer, self.line_layer, self.selection_layer, self.counter_layer
        for layer in (*low, self.stop_layer, self.mark_layer, self.effect_layer, self.note_layer):
            scene.addItem(layer)
        self.setScene(scene)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setSceneRect(0, 0, 1, 1)  # The camera does the scrolling, since a map may wrap.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    # What is shown

    @property
    def grid(self) -> Grid | None:
        return self.camera.grid if self.ground_layer.chart else None

    @property
    def counters(self) -> Mapping[Tile, Counter]:
        return self.counter_layer.counters

    def set_ground(self, ground: Ground) -> None:
        """Cheap when little has changed. A ground on another grid clears everything else."""
        if self.grid is not None and ground.grid != self.grid:
            self._clear_layers()
        if ground.grid != self.camera.grid:
            self.camera.grid = ground.grid
            self.camera.look_at(QPointF(*ground.grid.extent) / 2)
        self.ground_layer.set_ground(ground)
        self.content_changed.emit()

    def set_watched(self, mask: bytes | bytearray | None) -> None:
        """A byte a tile. Known tiles whose byte is 0 are dimmed."""
        self.ground_layer.set_watched(mask)

    def set_counters(self, counters: Mapping[Tile, Counter]) -> None:
        if counters != self.counters:
            self.counter_layer.set_counters(counters)
            self._follow_counters()

    def put(self, tile: Tile, counter: Counter | None) -> None:
        if counter != self.counters.get(tile):
            self.counter_layer.put(tile, counter)
            self._follow_counters()

    def _follow_counters(self) -> None:
        self.ground_layer.set_towns({tile for tile, counter in self.counters.items() if counter.is_city})
        self.content_changed.emit()

    def set_overhead(self, counters: Mapping[Tile, Counter]) -> None:
        """What flies high: drawn small, above whatever is on its tile."""
        self.counter_layer.set_overhead(counters)

    def set_tags(self, name: str, tags: Mapping[Tile, Tag]) -> None:
        """Show or replace a set of tags. They are left out when the view is far off."""
        self.counter_layer.set_tags(name, tags)

    def set_lines(self, name: str, lines: Iterable[Line]) -> None:
        """Show or replace a set of lines."""
        self.line_layer.set_lines(name, list(lines))

    def clear(self) -> None:
        """Show nothing, and drop any animation unplayed."""
        self.stage.cancel()
        self._clear_layers()
        self.content_changed.emit()

    def _clear_layers(self) -> None:
        self.ground_layer.clear()
        self.area_layer.areas.clear()
        self.line_layer.clear()
        self.counter_layer.clear()
        self._drawn = None
        self.mark_layer.clear()
        self.select(None)
        self.hide_hint()

    def select(self, tile: Tile | None, blinks: bool = False) -> None:
        """Nothing blinks while animation is off."""
        self.counter_layer.blinking = tile if blinks and self.stage.speed else None
        self.selection_layer.selected, self.selection_layer.party = tile, frozenset()
        self.selection_layer.update()

    def select_many(self, tiles: Iterable[Tile]) -> None:
        """Until the next `select`."""
        self.select(None)
        self.selection_layer.party = frozenset(tiles)

    def set_cursor(self, tile: Tile | None) -> None:
        self.mark_layer.cursor_tile = tile
        self.mark_layer.update()

    def set_area(
        self, name: str, tiles: Iterable[Tile], style: str = "reach", dots: Iterable[Tile] = ()
    ) -> None:
        """Show or replace an area, in one of `AREA_STYLES` and with a dot on each of `dots`."""
        self.area_layer.set_area(name, frozenset(tiles), AREA_STYLES[style])
        self.mark_layer.dots[name] = frozenset(dots)
        self.mark_layer.update()

    def set_route(
        self,
        start: Tile | None,
        tiles: Sequence[Tile] = (),
        stops: Mapping[Tile, str] | None = None,
        tone: str = "good",
    ) -> None:
        """`tiles` are the steps after `start`. With none, there is no route."""
        self.mark_layer.route = None
        if start is not None and tiles:
            self.mark_layer.route = Route.along(self.camera.grid, [start, *tiles], stops or {}, tone)
        self.mark_layer.update()

    def set_targets(self, tiles: Iterable[Tile]) -> None:
        self.mark_layer.targets = frozenset(tiles)
        self.mark_layer.update()

    def show_hint(
        self, tile: Tile, lines: Sequence[str], tone: str = "good", away_from: Tile | None = None
    ) -> None:
        self.note_layer.hint = Hint(tile, tuple(lines), tone, away_from) if lines else None
        self.note_layer.update()

    def hide_hint(self) -> None:
        self.note_layer.hint = None
        self.note_layer.update()

    def show_rulers(self, shown: bool, first_number: int = 0) -> None:
        self.note_layer.has_rulers, self.note_layer.first_number = shown, first_number
        self.note_layer.update()

    def show_grid(self, shown: bool) -> None:
        self.ground_layer.show_grid(shown)

    def finish_painting(self) -> None:
        """Paint all the ground in view now and not over the next frames, as before a screenshot."""
        self._measure()
        self.ground_layer.finish()

    # The camera

    def centre_on(self, tile: Tile) -> None:
        self.camera.look_at(self.camera.nearest(tile))

    def look_near(self, tile: Tile) -> None:
        """Bring a tile towards the centre, but stop before much that lies off the map is in view."""
        self.camera.look_at(self.camera.inland(self.camera.nearest(tile)))

    def ensure_shown(self, tile: Tile) -> None:
        """Scroll to a tile only if it is out of view or close to the edge."""
        shown = self.camera.shown
        margin = min(1.5, shown.width() / 4, shown.height() / 4)
        if not grown(shown, -margin).contains(self.camera.nearest(tile)):
            self.look_near(tile)

    def point_out(self, tile: Tile) -> None:
        """Go to a tile, and draw the eye to it."""
        self.stage.skip()
        self.look_near(tile)
        self.stage.play([Ping(tile)])

    def zoom_in(self) -> None:
        self.camera.step_zoom(1)

    def zoom_out(self) -> None:
        self.camera.step_zoom(-1)

    def zoom_to_fit(self) -> None:
        self.camera.zoom_to(self.camera.fitting_zoom())
        self.camera.look_at(QPointF(*self.camera.grid.extent) / 2)

    def point_of(self, tile: Tile) -> QPoint:
        """A tile's centre, in the viewport."""
        return self.camera.point_at(self.camera.nearest(tile)).toPoint()

    def tile_under(self, point: QPoint | QPointF) -> Tile | None:
        place = self.camera.place_at(QPointF(point))
        return self.grid.under(place.x(), place.y()) if self.grid else None

    def _follow_camera(self) -> None:
        self.viewport().update()
        self.view_changed.emit()

    def _measure(self) -> None:
        self.camera.size = QSizeF(self.viewport().size()).expandedTo(QSizeF(1, 1))
        self.camera.ratio = self.devicePixelRatioF()

    def _beat(self) -> None:
        self.selection_layer.pulse()

    def _use_idle_time(self) -> None:
        if self.isVisible() and self.ground_layer.work_ahead():
            self._idle.start()

    # Qt's events

    def paintEvent(self, event: QPaintEvent) -> None:
        self._measure()  # The window may have moved to another screen.
        super().paintEvent(event)
        self._idle.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The map stays still as a dock or strip comes or goes; a resized window keeps its middle."""
        super().resizeEvent(event)
        camera, corner, top = self.camera, self.camera.corner, self.mapTo(self.window(), QPoint()).y()
        self._measure()
        if self.isVisible() and self.window().size() == self._window_size:
            camera.focus += QPointF(corner - camera.corner) / camera.scale
            drop, selected = top - self._top, self.selection_layer.selected
            would_hide = selected is not None and 0 <= self.point_of(selected).y() < drop + camera.zoom
            if drop < 0 or not would_hide:
                camera.focus += QPointF(0, drop * camera.ratio / camera.scale)
            has_grown = top == self._top and event.size().height() > event.oldSize().height()
            if has_grown and camera.shown.height() < camera.grid.extent[1]:
                camera.focus.setY(camera.inland(camera.focus).y())  # More of the map, not of the void.
        self._window_size, self._top = self.window().size(), top
        self.view_changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._pulse.start()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._pulse.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

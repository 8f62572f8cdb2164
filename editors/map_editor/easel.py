"""The editor's map widget: it follows the document, and reports gestures as cells."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QGraphicsItem

from editors.map_editor.bench import Bench, ink_colour, ink_numbers
from editors.map_editor.cells import Cell, Cells, Numbers, cell_under
from editors.map_editor.describing import describe
from editors.map_editor.document import Changed
from editors.map_editor.draft import Draft
from editors.map_editor.layers import Axes, Captions, Wash
from editors.map_editor.tools.placing import outline
from editors.map_editor.tools.tool import PALE, Preview
from rexqt.client.narrator import Narrator
from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.ui.canvas import MapCanvas, Ping
from rexqt.ui.canvas.layer import MAP_TONES, grown
from rexqt.ui.ground import Ground
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.towns import seat_livery, towns_of
from rexqt.ui.words import say

Key = Qt.Key
Modifier = Qt.KeyboardModifier
Button = Qt.MouseButton

_STEPS: dict[int, Cell] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_STRIDE, _PAN, _RULER = 5, 160, 26
_STILL = 3
"""Points within which a press and its release are a click."""
_DRYING = 120
"""Milliseconds without an edit before the ground and the minimap catch up."""
_MOST_WET = 20_000
_PAINTED_LIVE = 40
"""Points a tile. Farther off, a chunk of ground holds too many tiles to be painted in mid-stroke."""


def ground_of(draft: Draft) -> Ground:
    kit = draft.kit
    plan, features = draft.plan, draft.features.tobytes()
    return Ground(draft.grid, plan.terrain, kit.terrains, features, kit.features, look=plan.look)


class Easel(MapCanvas):
    """The mouse and the keyboard share one pointer. The middle button, or Ctrl and the left, pans."""

    pointed = Signal()
    """`pointer` has moved."""
    pressed = Signal()
    released = Signal()
    entered = Signal()
    picked = Signal()
    palette_wanted = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        self.pointer: Cell | None = None
        self.regions = Wash(self.camera, 0.45, None)
        self.wet_paint = Wash(self.camera, 0.9, None)
        """Flat colour on tiles just changed, until the ground's own painting reaches them."""
        self.selection = Wash(self.camera, 0.22, MAP_TONES["info"])
        self.preview = Wash(self.camera, 0.6, PALE)
        self.narrator = Narrator(self)
        self.axes = Axes(self.camera)
        for layer in (self.wet_paint, self.regions, self.selection, self.preview, self.axes):
            self.scene().addItem(layer)
            layer.stackBefore(self.counter_layer)
        self.captions = Captions(self.camera)
        self.scene().addItem(self.captions)
        # Thousands of cities may be in view, and a stroke repaints it all at every move.
        self.counter_layer.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.view_changed.connect(lambda: self.counter_layer.update())
        self._unpainted: list[Numbers] = []
        self._held_by: Button | Key | None = None
        self._pulled_from: QPointF | None = None
        self._pull_began = QPointF()
        self._selected: Cells | None = None
        self._drying = QTimer(self, singleShot=True, interval=_DRYING)
        self._drying.timeout.connect(self._dry)
        bench.document.changed.connect(self._follow_document)
        bench.changed.connect(self._follow_bench)
        self._follow_document(Changed())
        self.zoom_to_fit()

    def zoom_to_fit(self) -> None:
        """Clear of the rulers."""
        camera = self.camera
        camera.zoom_to(camera.fitting_zoom() * max(1 - _RULER / camera.size.width(), 0.5))
        camera.look_at(QPointF(*camera.grid.extent) / 2 - QPointF(_RULER / 2 / camera.zoom, 0))
        self._fitted = self.camera.zoom, self.camera.focus

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A view of the whole map stays one."""
        super().resizeEvent(event)
        if self._fitted == (self.camera.zoom, self.camera.focus):
            self.zoom_to_fit()

    def show_preview(self, preview: Preview | None) -> None:
        self.preview.clear()
        if preview:
            self.preview.cover(preview.tiles, preview.colours, preview.shades)

    def set_cursor(self, tile: Tile | None) -> None:
        super().set_cursor(tile)
        self._narrate()

    def _narrate(self) -> None:
        if (tile := self.mark_layer.cursor_tile) is None:
            self.narrator.hush()
        else:
            self.narrator.tell(describe(self.bench.draft, tile), self.point_of(tile))

    def point_out(self, tile: Tile) -> None:
        """Flash a tile, going there if it is out of view, and leave the keyboard's cursor on it."""
        self.stage.skip()
        if not self.camera.shown.contains(self.camera.nearest(tile)):
            self.centre_on(tile)
        place = self.camera.nearest(tile)
        self._point(cell_under(self.bench.grid, place.x(), place.y()))
        self.set_cursor(tile)
        self.stage.play([Ping(tile)])

    # The document

    def _follow_document(self, changed: Changed) -> None:
        draft, tiles = self.bench.draft, changed.tiles
        if tiles is None:
            self.clear()
            for wash in (self.wet_paint, self.selection, self.preview):
                wash.clear()
            self.set_ground(ground_of(draft))
            self.pointer = self._held_by = None
            self._unpainted.clear()
        elif len(tiles):
            self._unpainted.append(tiles)
            if len(tiles) <= _MOST_WET:
                colours = [ink_colour(ink) for ink in self.bench.inks]
                self.wet_paint.cover(
                    tiles, colours, ink_numbers(draft.kit, draft.terrain[tiles], draft.features[tiles])
                )
            else:
                self.wet_paint.clear()
            if self._held_by is None or self.camera.zoom >= _PAINTED_LIVE or len(tiles) > _MOST_WET:
                self._paint_ground()
            self._drying.start()
        if changed.plan:
            self._show_plan()
        self._narrate()

    def _paint_ground(self) -> None:
        if self._unpainted:
            draft, tiles = self.bench.draft, np.concatenate(self._unpainted)
            self._unpainted.clear()
            self.ground_layer.repaint_tiles(tiles, draft.terrain[tiles], draft.features[tiles])

    def _dry(self) -> None:
        self._paint_ground()
        if self.isVisible() and self.ground_layer.is_behind:
            self._drying.start()
            return
        self.wet_paint.clear()
        if self._held_by is None:
            self.content_changed.emit()
        else:
            self._drying.start()

    def _show_plan(self) -> None:
        plan, kit = self.bench.draft.plan, self.bench.draft.kit
        counters, tags = towns_of(plan), {}
        for seat, site in enumerate(plan.starts, 1):
            if kit.worth:  # The figure on its counter is its worth.
                tags[site.tile] = say(translate("map_editor", "Start {seat}").format(seat=seat))
            else:
                counters[site.tile] = replace(counters[site.tile], stat=str(seat))
        self.regions.clear()
        colours = [LIVERIES[seat_livery(kit, seat)].colour for seat in range(len(plan.regions))]
        for seat, region in enumerate(plan.regions):
            tiles = outline(plan.grid, region).folded(plan.grid)
            self.regions.cover(tiles, colours, np.full(len(tiles), seat, np.uint8))
            name = say(translate("map_editor", "Region {seat}").format(seat=seat + 1))
            tags[Tile(tiles.item(0))] = name
            if region.headquarters is not None:
                title = say(translate("map_editor", "HQ {seat}").format(seat=seat + 1))
                tags[region.headquarters] = title
        self.set_counters(counters)
        self.captions.words = tags
        self.captions.update()

    def _follow_bench(self) -> None:
        bench = self.bench
        if bench.selection is not self._selected:
            self._selected = bench.selection
            self.selection.clear()
            if bench.selection:
                self.selection.cover(bench.selection.folded(bench.grid), [MAP_TONES["info"]])
        self.axes.symmetry = bench.symmetry
        self.axes.update()

    # Gestures

    def _point(self, cell: Cell | None) -> None:
        if cell != self.pointer:
            self.pointer = cell
            self.pointed.emit()

    def _point_at(self, point: QPointF, modifiers: Modifier) -> None:
        if self._held_by is None:
            self.bench.set_removing(bool(modifiers & Modifier.ShiftModifier))
        place = self.camera.place_at(point)
        if self.mark_layer.cursor_tile is not None:
            self.set_cursor(None)
        self._point(cell_under(self.bench.grid, place.x(), place.y()))

    def _hold(self, by: Button | Key) -> None:
        if self._held_by is None:
            self._held_by = by
            self.pressed.emit()

    def _let_go(self, by: Button | Key) -> None:
        if self._held_by == by:
            self._held_by = None
            self._paint_ground()
            self.released.emit()

    def _step(self, across: int, down: int) -> None:
        """The first key brings the cursor to the middle of the view."""
        grid, focus = self.bench.grid, self.camera.focus
        if self.pointer is None:
            column, row = cell_under(grid, focus.x(), focus.y())
        else:
            column, row = self.pointer[0] + across, self.pointer[1] + down
        column = column if grid.wraps_x else min(max(column, 0), grid.width - 1)
        row = row if grid.wraps_y else min(max(row, 0), grid.height - 1)
        place = QPointF(*(axis.item() for axis in Cells.of((column, row)).centres(grid)))
        if not grown(self.camera.shown, -1).contains(place):
            self.camera.look_at(self.camera.inland(place))
        self._point((column, row))
        self.set_cursor(grid.at(column, row))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Button.LeftButton
        if event.button() == Button.MiddleButton or (
            is_left and event.modifiers() & Modifier.ControlModifier
        ):
            self._pulled_from = self._pull_began = event.position()
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            return
        self._point_at(event.position(), event.modifiers())
        if is_left:
            self._hold(Button.LeftButton)
        elif event.button() == Button.RightButton:
            self.picked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pulled_from is not None:
            self.camera.pan(self._pulled_from - point)
            self._pulled_from = point
            return
        room = QRectF(self.viewport().rect())
        inside = QPointF(min(max(point.x(), 0), room.right()), min(max(point.y(), 0), room.bottom()))
        if self._held_by and inside != point:  # A drag past the edge pulls the view along.
            self.camera.pan((point - inside) / 3)
        self._point_at(inside, event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pulled_from = None
        self.viewport().unsetCursor()
        self._let_go(event.button())
        is_click = (event.position() - self._pull_began).manhattanLength() < _STILL
        if event.button() == Button.MiddleButton and is_click:
            self.palette_wanted.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        self._point_at(event.position(), event.modifiers())

    def leaveEvent(self, event: QEvent) -> None:
        if self._held_by is None and self.mark_layer.cursor_tile is None:
            self._point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers, step = event.modifiers(), _STEPS.get(event.key())
        if self._held_by is None:
            self.bench.set_removing(False)  # From the keyboard, Shift drags.
        if step and modifiers & Modifier.ControlModifier:
            self.camera.pan(QPointF(*step) * _PAN)
        elif step:
            if modifiers & Modifier.ShiftModifier and self.pointer is not None:
                self._hold(Key.Key_Shift)
            stride = _STRIDE if modifiers & Modifier.AltModifier else 1
            self._step(step[0] * stride, step[1] * stride)
        elif event.key() in (Key.Key_Return, Key.Key_Enter) and not event.isAutoRepeat():
            had_pointer = self.pointer is not None
            self._step(0, 0)
            if had_pointer:
                self.entered.emit()
        elif event.key() == Key.Key_Space and not event.isAutoRepeat():
            self.palette_wanted.emit()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Shift:
            self._let_go(Key.Key_Shift)
            if self._held_by is None:
                self.bench.set_removing(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self._held_by is not None:  # Its release will go elsewhere.
            self._let_go(self._held_by)

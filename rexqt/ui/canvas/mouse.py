"""What the mouse does on a map: it pans and zooms, and its clicks and drags are reported by tile."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QMouseEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsView, QRubberBand, QWidget

from rexqt.core.grid import Tile
from rexqt.ui.canvas.camera import Camera

_WHEEL_NOTCH = 120
_BOXING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier


class MouseView(QGraphicsView):
    clicked = Signal(int, object)
    """A tile, and the keyboard modifiers. The middle button stands for Shift and the left."""
    right_clicked = Signal(int)
    double_clicked = Signal(int)
    """Comes after the `clicked` of the first press, in place of a second; never while `draws_lines`."""
    dragged = Signal(int, int)
    """While `draws_lines`: the tile where a left drag began, and each that it comes to."""
    drag_finished = Signal(int, int)
    """Its first tile and its last. A drag that never left its first tile is a click."""
    boxed = Signal(QRectF, object)
    """While `draws_boxes`: a box dragged out with Shift or Ctrl, in tile widths; and the modifiers."""
    hovered = Signal(object)
    """A tile, or None."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.camera = Camera()
        self.viewport().setMouseTracking(True)
        self.draws_lines = False
        """Whether a left drag is reported, in place of panning. The middle button pans either way."""
        self.draws_boxes = False
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, self.viewport())
        self._band.hide()
        self._is_boxing = False
        self._drawn: tuple[Tile, Tile] | None = None
        self._pressed_at: QPointF | None = None
        self._is_dragging = False
        self._hovered: Tile | None = None
        self._wheel = 0

    def tile_under(self, point: QPoint | QPointF) -> Tile | None:
        raise NotImplementedError

    def wheelEvent(self, event: QWheelEvent) -> None:
        # A touchpad sends fractions of a notch.
        self._wheel += event.angleDelta().y()
        if notches := int(self._wheel / _WHEEL_NOTCH):
            self._wheel -= notches * _WHEEL_NOTCH
            self.camera.step_zoom(notches, event.position())
            self._hover(self.tile_under(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._pressed_at, self._drawn = event.position(), None
            tile = self.tile_under(event.position())
            if self.draws_lines and event.button() == Qt.MouseButton.LeftButton and tile is not None:
                self._drawn = tile, tile
            may_box = (
                self.draws_boxes and not self.draws_lines and event.button() == Qt.MouseButton.LeftButton
            )
            self._is_boxing = may_box and bool(event.modifiers() & _BOXING)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or not event.buttons():
            self._hover(self.tile_under(event.position()))
            return
        pull = self._pressed_at - event.position()
        if not self._is_dragging and pull.manhattanLength() < QApplication.startDragDistance():
            return
        if self._is_boxing:
            self._is_dragging = True
            self._band.setGeometry(QRectF(self._pressed_at, event.position()).normalized().toRect())
            self._band.show()
            self._hover(None)
        elif self._drawn:
            self._draw_to(self.tile_under(event.position()), *self._drawn)
        elif not self.draws_lines or event.buttons() & Qt.MouseButton.MiddleButton:
            self._is_dragging, self._pressed_at = True, event.position()
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            self.camera.pan(pull)

    def _draw_to(self, tile: Tile | None, start: Tile, end: Tile) -> None:
        if self.draws_lines and tile is not None and tile != end:
            self._is_dragging, self._drawn = True, (start, tile)
            self.dragged.emit(start, tile)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = self._pressed_at is not None and not self._is_dragging
        drawn = self._drawn if self._is_dragging and self.draws_lines else None
        if self._is_boxing and self._is_dragging and self._pressed_at is not None:
            self._band.hide()
            corners = self.camera.place_at(self._pressed_at), self.camera.place_at(event.position())
            self.boxed.emit(QRectF(*corners).normalized(), event.modifiers())
        self._pressed_at, self._is_dragging, self._is_boxing, self._drawn = None, False, False, None
        self.viewport().unsetCursor()
        if drawn and event.button() == Qt.MouseButton.LeftButton:
            self.drag_finished.emit(*drawn)
        tile = self.tile_under(event.position())
        if tile is None or not QRectF(self.viewport().rect()).contains(event.position()):
            return
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit(tile)
        elif event.button() == Qt.MouseButton.LeftButton and is_click:
            self.clicked.emit(tile, event.modifiers())
        elif event.button() == Qt.MouseButton.MiddleButton and is_click:
            self.clicked.emit(tile, Qt.KeyboardModifier.ShiftModifier)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        is_picking = self.draws_boxes and event.modifiers() & _BOXING
        if event.button() != Qt.MouseButton.LeftButton or self.draws_lines or is_picking:
            self.mousePressEvent(event)
        elif (tile := self.tile_under(event.position())) is not None:
            self.double_clicked.emit(tile)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, tile: Tile | None) -> None:
        if tile != self._hovered:
            self._hovered = tile
            self.hovered.emit(tile)

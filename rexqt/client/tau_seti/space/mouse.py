"""Turning the mouse over space into gestures. The right and middle buttons pan, and the wheel zooms."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from rexqt.client.tau_seti.space.view import SpaceView, Spot

_LEFT, _RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
_WHEEL_NOTCH = 120


class Mouse(QObject):
    hovered = Signal(object)
    """A `Spot`, or None."""
    clicked = Signal(object, bool)
    """A `Spot`, and whether Shift or Ctrl was held."""
    right_clicked = Signal(object)
    dragged = Signal(object, object, bool)
    """The `Spot` where the left button went down, the one that it has come to, and Shift or Ctrl."""
    dropped = Signal(object, object, bool)

    def __init__(self, space: SpaceView) -> None:
        super().__init__(space)
        self._space = space
        self._pressed: tuple[QPointF, Spot] | None = None
        self.is_dragging = False
        space.installEventFilter(self)

    def let_go(self) -> None:
        """Nothing comes of the drag that is under way."""
        self._pressed, self.is_dragging = None, False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QWheelEvent):
            self._space.camera.glides = self._space.stage.speed > 0
            self._space.camera.zoom_by(event.angleDelta().y() / _WHEEL_NOTCH, event.position())
        elif kind == QEvent.Type.Leave:
            self._hover(None)
        elif not isinstance(event, QMouseEvent):
            return False
        elif kind == QEvent.Type.MouseMove:
            self._move(event)
        elif kind == QEvent.Type.MouseButtonRelease:
            self._release(event)
        elif self._space.stage.is_playing:
            self._space.stage.skip()
        else:
            self._pressed, self.is_dragging = (event.position(), self._space.spot_at(event.position())), False
        return False

    def _hover(self, spot: Spot | None) -> None:
        self._space.pointer_place = spot.place if spot else None
        self._space.update()
        self.hovered.emit(spot)

    def _move(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._pressed is None or not event.buttons():
            self._hover(self._space.spot_at(point))
            return
        start, spot = self._pressed
        self.is_dragging |= (start - point).manhattanLength() >= QApplication.startDragDistance()
        if self.is_dragging and event.buttons() & _LEFT:
            self.dragged.emit(spot, self._space.spot_at(point), bool(event.modifiers() & _ADDING))
        elif self.is_dragging:
            self._pressed = point, spot
            self._space.setCursor(Qt.CursorShape.ClosedHandCursor)
            self._space.camera.pan(start - point)

    def _release(self, event: QMouseEvent) -> None:
        pressed, was_dragging, adds = self._pressed, self.is_dragging, bool(event.modifiers() & _ADDING)
        self.let_go()
        self._space.unsetCursor()
        if pressed is None:
            return
        if was_dragging and event.button() == _LEFT:
            self.dropped.emit(pressed[1], self._space.spot_at(event.position()), adds)
        elif event.button() == _LEFT:
            self.clicked.emit(pressed[1], adds)
        elif event.button() == Qt.MouseButton.MiddleButton and not was_dragging:
            self.clicked.emit(pressed[1], True)
        elif event.button() == _RIGHT and not was_dragging:
            self.right_clicked.emit(pressed[1])

"""The keys that belong to the map while it has the focus, and to a panel while that has."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence

from rexqt.client.theatre import Scene

Key = Qt.Key

_DIRECTIONS = {
    key: direction
    for direction, keys in {
        (-1, -1): (Key.Key_Home, Key.Key_7),
        (0, -1): (Key.Key_Up, Key.Key_8),
        (1, -1): (Key.Key_PageUp, Key.Key_9),
        (-1, 0): (Key.Key_Left, Key.Key_4),
        (1, 0): (Key.Key_Right, Key.Key_6),
        (-1, 1): (Key.Key_End, Key.Key_1),
        (0, 1): (Key.Key_Down, Key.Key_2),
        (1, 1): (Key.Key_PageDown, Key.Key_3),
    }.items()
    for key in keys
}
_CONFIRMING = (Key.Key_Return, Key.Key_Enter)
_ONLY_SKIPPING = (*_CONFIRMING, Key.Key_Space, Key.Key_Escape)
_MODIFIERS = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_Meta)
_PAN = 160
"""Pixels that Ctrl and a direction move the view."""


class MapKeys(QObject):
    """Any key skips an animation; Enter, Space and Escape then do nothing more."""

    pointed = Signal(int, int)
    """Columns and rows, each from -1 to 1."""
    confirmed = Signal()
    passed = Signal()
    escaped = Signal()
    """Esc during an animation, before that is skipped."""

    def __init__(self, scene: Scene) -> None:
        assert isinstance(scene, QObject)
        super().__init__(scene)
        self._scene: Scene = scene
        self.twins: dict[Key, tuple[int, int]] = {}
        """Further keys for the directions."""
        self.is_shifted = False
        """Whether Shift was held with the last Enter."""
        scene.installEventFilter(self)

    @property
    def kept(self) -> set[str]:
        """The keys of the directions, as Qt writes them."""
        return {QKeySequence(key).toString() for key in _DIRECTIONS | self.twins}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() in _MODIFIERS:
            return False
        stage = self._scene.stage
        if event.type() == QEvent.Type.ShortcutOverride and stage.is_playing:
            if event.key() in _ONLY_SKIPPING:
                event.accept()
                return True
            stage.skip()
        if event.type() != QEvent.Type.KeyPress:
            return False
        if stage.is_playing:
            if event.key() == Key.Key_Escape:
                self.escaped.emit()
            stage.skip()
        elif direction := (_DIRECTIONS | self.twins).get(Key(event.key())):
            self._point(*direction, event)
        elif event.key() in _CONFIRMING and not event.isAutoRepeat():
            self.is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self.confirmed.emit()
        elif event.key() == Key.Key_Space and not event.isAutoRepeat():
            self.passed.emit()
        else:
            return False
        return True

    def _point(self, columns: int, rows: int, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._scene.camera.pan(QPointF(columns, rows) * _PAN)
        else:
            self.pointed.emit(columns, rows)

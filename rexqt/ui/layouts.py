"""Keys on any layout: one that types no Latin letter or digit does what a US keyboard has in its place."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

_Held = Qt.KeyboardModifier
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
"""By the scan code of the first key. X11 and Wayland count from 8."""
_BY_PLACE = {
    first + (0 if sys.platform == "win32" else 8) + along: key
    for first, row in _ROWS.items()
    for along, key in enumerate(row)
}
_BY_CHARACTER = dict(
    zip("ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІÉÈÇÀ", "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.S2790", strict=True)
)
"""For systems that report no scan code."""
_SHIFTED = {",": "<", ".": ">", "=": "+"}


def as_on_a_us_keyboard(event: QKeyEvent) -> QKeyEvent | None:
    """None if the key is good as it is. The text stays, so that a list can still be searched by typing."""
    held, code = event.modifiers(), event.key()
    if not Qt.Key.Key_Space < code < Qt.Key.Key_Escape or held & (
        _Held.KeypadModifier | _Held.GroupSwitchModifier
    ):
        return None
    typed, is_shifted = chr(code), bool(held & _Held.ShiftModifier)
    place = _BY_PLACE.get(event.nativeScanCode()) if event.nativeScanCode() else _BY_CHARACTER.get(typed)
    if typed in "0123456789" and is_shifted:
        key, held = typed, held & ~_Held.ShiftModifier
    elif place is None or place == typed:
        return None
    elif place.isdigit() and not is_shifted:
        key = place
    elif typed.isascii() or place.isdigit():
        return None
    elif is_shifted and place in _SHIFTED:
        key, held = _SHIFTED[place], held & ~_Held.ShiftModifier
    else:
        key = place
    return QKeyEvent(event.type(), ord(key), held, event.text(), event.isAutoRepeat())


class _Reader(QObject):
    """It sees a key only after the shortcuts have declined it, so the character on a key cap comes first."""

    def listen_to(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        focus = QApplication.focusWidget() or QApplication.activeWindow()
        if focus is None or QApplication.activePopupWidget():
            return False
        chord = event.modifiers() & (_Held.ControlModifier | _Held.AltModifier)
        is_typing = focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) and not chord
        is_alt_gr = chord == _Held.ControlModifier | _Held.AltModifier
        if is_typing or is_alt_gr or (twin := as_on_a_us_keyboard(event)) is None:
            return False
        QApplication.sendEvent(focus, twin)
        return True


def read_keys_by_place() -> None:
    """In every window of the program, from now on."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.findChild(_Reader, options=Qt.FindChildOption.FindDirectChildrenOnly) is None:
        app.focusWindowChanged.connect(_Reader(app).listen_to)

"""Looking for Esc in the middle of long work."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QInputEvent, QKeyEvent


def was_escape_pressed() -> bool:
    """Lets the windows paint. All other input that was waiting is dropped, so that it starts nothing."""
    application, sieve = QCoreApplication.instance(), _Sieve()
    assert application
    application.installEventFilter(sieve)
    try:
        application.processEvents()
    finally:
        application.removeEventFilter(sieve)
    return sieve.has_escape


class _Sieve(QObject):
    has_escape = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self.has_escape |= event.key() == Qt.Key.Key_Escape
        if not isinstance(event, QInputEvent | QCloseEvent):
            return False
        event.setAccepted(isinstance(event, QInputEvent))  # Then no shortcut fires, and no window closes.
        return True

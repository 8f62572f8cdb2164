"""What every program of the suite does before its first window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from rexqt.client import mishaps, preferences
from rexqt.files.suite import SUITE, Program
from rexqt.ui.art import icon
from rexqt.ui.languages import speak
from rexqt.ui.layouts import read_keys_by_place


class Application(QApplication):
    file_opened = Signal(object)
    """macOS tells of a double click on a file in this way, and not on the command line."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def start_application(program: Program = "rexqt") -> Application:
    name = SUITE[program].name
    app = Application([name, "-name", name])  # By which X11 matches a window to its desktop entry.
    app.setDesktopFileName(name)
    app.setOrganizationName("rexqt")
    app.setApplicationName("rexqt")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would hold Ctrl+C until Qt next called it.
    sys.excepthook = mishaps.Reporter()
    speak(app, preferences.LANGUAGE.get())
    read_keys_by_place()
    preferences.wear_theme()
    app.setWindowIcon(icon(name))
    return app

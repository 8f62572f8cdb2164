"""What every program of the suite does before its first window."""

import signal
import sys

from PySide6.QtWidgets import QApplication

from rexqt.client import mishaps, preferences
from rexqt.ui.art import icon
from rexqt.ui.theme import apply_theme
from rexqt.ui.words import install_translator


def start_application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setOrganizationName("rexqt")
    app.setApplicationName("rexqt")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would hold Ctrl+C until Qt next called it.
    sys.excepthook = mishaps.Reporter()
    install_translator(app)
    apply_theme(app, preferences.THEME.get())
    app.setWindowIcon(icon("rexqt"))
    return app

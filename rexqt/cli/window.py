"""`rexqt [FILE]`: the client, or one plain line about why there can be no window."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from rexqt.cli.output import complain
from rexqt.core.loading import lasting_imports
from rexqt.core.text import BadInput, translate
from rexqt.files.saves import is_by_mail, read_save
from rexqt.lab import entrants

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
_PLATFORM_LOGS = ("qt.qpa.plugin", "qt.qpa.xcb")


def open_window(path: Path | None, bots: Sequence[str] = ()) -> int:
    if path is not None and not is_by_mail(path):  # A letter is double-clicked, so its faults need a window.
        entrants.admit(read_save(path), bots)
    check_display()
    with lasting_imports():
        load_qt()

        from rexqt.client.app import run_client

    return run_client(path, bots)


def check_display() -> None:
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, _DISPLAYS)):
        raise BadInput(
            translate("cli", "There is no display for a window. See rexqt --help for what needs none.")
        )


def load_qt() -> None:
    """Left alone, Qt raises nothing when it cannot reach a display: it logs some guesses and dumps core."""
    try:
        import PySide6.QtWidgets  # noqa: F401
        from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    except ImportError as error:
        line = translate("cli", "Qt cannot be loaded, so there can be no window: {reason}.")
        raise BadInput(line.format(reason=error)) from error

    clues: list[str] = []

    def log(severity: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if context.category in _PLATFORM_LOGS and severity is not QtMsgType.QtDebugMsg:
            clues.append(text.strip())
        elif severity is QtMsgType.QtFatalMsg and clues:
            complain(translate("cli", "Qt cannot open a window: {reason}").format(reason=clues[0]))
            os._exit(1)
        else:
            print(text, file=sys.stderr)

    qInstallMessageHandler(log)


def start_qt_unseen() -> None:
    """Windows and macOS always have a display, and find their fonts only through it."""
    load_qt()

    from PySide6.QtWidgets import QApplication

    if QApplication.instance() is None:
        if sys.platform not in ("win32", "darwin"):
            os.environ["QT_QPA_PLATFORM"] = "offscreen"
            os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would ask for a display.
        QApplication(["rexqt"])

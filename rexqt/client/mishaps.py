"""What every program does about an error that nothing expected: rescue the work, and show a report."""

import platform
import sys
import traceback
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from types import TracebackType
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Qt, QTimer, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QVBoxLayout

from rexqt.client import prompts
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import data_folder, make_folder
from rexqt.ui.words import say, wrapping_label


@runtime_checkable
class Rescuer(Protocol):
    """Any child of a window that has this method is asked."""

    def rescue(self) -> Message | None:
        """Put unsaved work on disk, and say where. May raise `BadInput`."""


def recovery_file(suffix: str) -> Path:
    """A new name, in a folder from which nothing is ever removed."""
    folder = data_folder() / "recovered"
    make_folder(folder)
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}{suffix}"


class Reporter:
    """For `sys.excepthook`. An error that recurs, as one in painting would, is shown once."""

    def __init__(self) -> None:
        self._known: set[tuple[object, ...]] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        place = kind, *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:])
        if place in self._known:
            return
        self._known.add(place)
        report = _report(error)
        if sys.stderr:
            print(report, file=sys.stderr)
        rescued = _rescue()
        QTimer.singleShot(0, lambda: prompts.run(ReportDialog(report, rescued)))  # It may be painting now.


def _report(error: BaseException) -> str:
    system = f"rexqt {version('rexqt')}, Python {platform.python_version()}, Qt {qVersion()}"
    return f"{system}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"


def _rescue() -> list[Message]:
    windows = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
    children = dict.fromkeys(child for window in windows for child in window.findChildren(QObject))
    lines = []
    for rescuer in (child for child in children if isinstance(child, Rescuer)):
        try:
            lines.append(rescuer.rescue())
        except Exception as error:  # The report must be shown, whatever else is broken.
            cause = error.message if isinstance(error, BadInput) else repr(error)
            lines.append(translate("client", "No recovery file was written. {cause}").format(cause=cause))
    return [line for line in lines if line]


class ReportDialog(QDialog):
    def __init__(self, report: str, rescued: list[Message]) -> None:
        super().__init__(QApplication.activeWindow())
        self.setWindowTitle(say(translate("client", "Something went wrong")))
        apology = translate("client", "rexqt met an error of its own. You can go on, but it may misbehave.")
        advice = translate("client", "Nothing has been sent. To tell its makers, copy this report:")
        self.text = QPlainTextEdit(report, readOnly=True, tabChangesFocus=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setAccessibleName(say(translate("client", "Error report")))
        buttons = prompts.button_row(self, translate("client", "Go on"))
        self.copy = buttons.addButton(
            say(translate("client", "Copy the report")), buttons.ButtonRole.ActionRole
        )
        self.copy.clicked.connect(lambda: QApplication.clipboard().setText(report))
        column = QVBoxLayout(self)
        for line in (apology, *rescued, advice):
            label = wrapping_label(text=say(line))
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            column.addWidget(label)
        column.addWidget(self.text, 1)
        column.addWidget(buttons)
        self.resize(760, 460)

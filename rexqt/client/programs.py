"""Starting other programs. Each is a process of its own, and outlives the one that starts it."""

import sys
from pathlib import Path

from PySide6.QtCore import QProcess, QProcessEnvironment, QUrl
from PySide6.QtGui import QDesktopServices

from rexqt.client.preferences import Preference
from rexqt.core.text import BadInput, translate
from rexqt.files.suite import Program, command_line, system_environment
from rexqt.games import GAMES


def edited_game() -> Preference[str]:
    """The game that an editor opens on."""
    return Preference("editors/game", tuple(GAMES))


def start_program(program: Program, file: Path | None = None) -> None:
    command, *arguments = command_line(program) + ([str(file.absolute())] if file else [])
    has_started, _ = QProcess.startDetached(command, arguments)
    if not has_started:
        raise BadInput(translate("client", "{program} could not be started.").format(program=program))


def show_folder(folder: Path) -> None:
    """In the system's file manager. On Linux, Qt's own way would hand it a bundle's libraries."""
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        opener, outside = QProcess(), QProcessEnvironment()
        for name, value in system_environment().items():
            outside.insert(name, value)
        opener.setProcessEnvironment(outside)
        opener.setProgram("xdg-open")
        opener.setArguments([str(folder.absolute())])
        opener.startDetached()
    else:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))

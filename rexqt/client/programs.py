"""Starting the suite's other programs. Each is a process of its own, and outlives the one that starts it."""

from pathlib import Path

from PySide6.QtCore import QProcess

from rexqt.client.preferences import Preference
from rexqt.core.text import BadInput, translate
from rexqt.files.suite import Program, command_line
from rexqt.games import GAMES


def edited_game() -> Preference[str]:
    """The game that an editor opens on."""
    return Preference("editors/game", tuple(GAMES))


def start_program(program: Program, file: Path | None = None) -> None:
    command, *arguments = command_line(program) + ([str(file.absolute())] if file else [])
    has_started, _ = QProcess.startDetached(command, arguments)
    if not has_started:
        raise BadInput(translate("client", "{program} could not be started.").format(program=program))

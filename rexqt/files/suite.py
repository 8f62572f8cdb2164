"""The suite's four programs, and how they and the system's own are started."""

import os
import sys
from pathlib import Path
from typing import Literal, NamedTuple

from rexqt.core.text import Message, translate

Program = Literal["rexqt", "editors.map_editor", "editors.spec_editor", "editors.map_generator"]

_SEARCH_PATHS = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH")
"""Those into which PyInstaller puts a bundle's folders."""


class FileType(NamedTuple):
    suffix: str
    mime: str
    title: str


class Listing(NamedTuple):
    """How a desktop shows a program."""

    name: str
    """Of its command, its icon and its desktop entry."""
    title: str
    purpose: Message
    opens: FileType | None = None


SUITE: dict[Program, Listing] = {
    "rexqt": Listing(
        "rexqt",
        "rexqt",
        translate("files", "Play four turn-based wargames"),
        FileType(".rexsave", "application/x-rexqt-save", "rexqt saved game"),
    ),
    "editors.map_editor": Listing(
        "rexqt-map-editor",
        "rexqt Map Editor",
        translate("files", "Draw maps and edit saved games"),
        FileType(".rexmap", "application/x-rexqt-map", "rexqt map"),
    ),
    "editors.spec_editor": Listing(
        "rexqt-spec-editor", "rexqt Spec Editor", translate("files", "Change the rules of a game")
    ),
    "editors.map_generator": Listing(
        "rexqt-map-generator", "rexqt Map Generator", translate("files", "Make random maps")
    ),
}


def command_line(program: Program) -> list[str]:
    """In a bundle the programs lie side by side. Otherwise they are modules of this Python."""
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem(SUITE[program].name))]
    return [sys.executable, "-m", program]


def system_environment() -> dict[str, str]:
    """For a program of the system's, which must not load a bundle's libraries in place of its own."""
    environment = dict(os.environ)
    if bundle := getattr(sys, "_MEIPASS", None):
        # Not from LD_LIBRARY_PATH_ORIG, which has the bundle in it too if one of our programs started this.
        for name in _SEARCH_PATHS:
            folders = environment.pop(name, "").split(os.pathsep)
            if others := [each for each in folders if each and not Path(each).is_relative_to(bundle)]:
                environment[name] = os.pathsep.join(others)
    return environment

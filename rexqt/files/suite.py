"""The suite's four programs, and how they and the system's own are started."""

import os
import sys
from pathlib import Path
from typing import Literal, NamedTuple

Program = Literal["rexqt", "editors.map_editor", "editors.spec_editor", "editors.map_generator"]


class FileType(NamedTuple):
    suffix: str
    mime: str
    title: str


class Listing(NamedTuple):
    """How a desktop shows a program."""

    name: str
    """Of its command, its icon and its desktop entry."""
    title: str
    purpose: str
    opens: FileType | None = None


SUITE: dict[Program, Listing] = {
    "rexqt": Listing(
        "rexqt",
        "rexqt",
        "Play four turn-based wargames",
        FileType(".rexsave", "application/x-rexqt-save", "rexqt saved game"),
    ),
    "editors.map_editor": Listing(
        "rexqt-map-editor",
        "rexqt Map Editor",
        "Draw maps and edit saved games",
        FileType(".rexmap", "application/x-rexqt-map", "rexqt map"),
    ),
    "editors.spec_editor": Listing("rexqt-spec-editor", "rexqt Spec Editor", "Change the rules of a game"),
    "editors.map_generator": Listing("rexqt-map-generator", "rexqt Map Generator", "Make random maps"),
}


def command_line(program: Program) -> list[str]:
    """In a bundle the programs lie side by side. Otherwise they are modules of this Python."""
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_stem(SUITE[program].name))]
    return [sys.executable, "-m", program]


def system_environment() -> dict[str, str]:
    """For a program of the system's, which must not load a bundle's libraries in place of its own."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if former := environment.get("LD_LIBRARY_PATH_ORIG"):  # Where PyInstaller keeps the user's.
            environment["LD_LIBRARY_PATH"] = former
    return environment

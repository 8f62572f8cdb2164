"""Looking in the games' folders for letters that have come.

A letter is known by its content. So a sync client may rename it as it likes, and one that has only half
arrived is passed over until it changes.
"""

from contextlib import suppress
from os import fsdecode
from pathlib import Path
from typing import NamedTuple

from rexqt.core.text import BadInput
from rexqt.files.saves import SUFFIX, read_save, read_summary
from rexqt.mail.box import Box, Slip
from rexqt.mail.posting import tag_of

_DRAFTS = (".", "~")
"""How sync clients begin the names of files that they are still fetching."""


class Arrival(NamedTuple):
    path: Path
    identity: str
    title: str
    """The game's."""
    turn: int
    number: int


class Findings(NamedTuple):
    arrivals: list[Arrival]
    """The latest for each game that is waiting."""
    unreadable: dict[str, Path]
    """By game: a file that is named like one of its letters, and is not whole."""


class Lookout:
    def __init__(self) -> None:
        self._known: dict[object, Arrival | BadInput | None] = {}

    def look(self) -> Findings:
        """Reads only the files that are new or have changed since the last look."""
        findings, known = Findings([], {}), self._known
        self._known = {}
        for box in Box.every():
            if not ((slip := box.slip()) and slip.is_waiting):
                continue
            found = []
            for path, stamp in _candidates(Path(fsdecode(slip.folder))):
                key = box, slip, path, stamp
                seen = self._known[key] = known[key] if key in known else _read(path, box, slip)
                if isinstance(seen, Arrival):
                    found.append(seen)
                elif seen and tag_of(box.identity) in path.name:
                    findings.unreadable[box.identity] = path
            if found:  # A conflicted copy has a longer name than its original.
                findings.arrivals.append(min(found, key=lambda each: (-each.number, len(each.path.name))))
        return findings


def _candidates(folder: Path) -> list[tuple[Path, object]]:
    files: list[tuple[Path, object]] = []
    with suppress(OSError, ValueError):
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() == SUFFIX and not path.name.startswith(_DRAFTS):
                with suppress(OSError):
                    status = path.stat()
                    files.append((path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns)))
    return files


def _read(path: Path, box: Box, slip: Slip) -> Arrival | BadInput | None:
    try:
        summary = read_summary(path)
        if summary.identity != box.identity or summary.turn < slip.turn:
            return None
        match = read_save(path)
    except BadInput as error:
        return BadInput(error.message)  # Without the traceback, which holds the file's bytes.
    mail = match.seating.mail
    if not mail or (mail.stage, mail.holder) != ("posted", slip.seat) or len(mail.letters) <= slip.letters:
        return None
    return Arrival(path, box.identity, match.game.title, match.turn, len(mail.letters))

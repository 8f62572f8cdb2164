"""What this computer keeps of a game by mail. It plays one seat of each."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from os import fsdecode, fsencode
from pathlib import Path

from msgspec import Struct, msgpack

from rexqt.core.letters import Mail
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, translate
from rexqt.files.archives import write_parts
from rexqt.files.disk import MEGABYTE, blaming, data_folder, make_folder, reading, write_whole
from rexqt.files.saves import SUFFIX, parts_of, read_save

_LONGEST_NAME = 20
"""Of a person, in a file's."""


class Slip(Struct, frozen=True):
    """Enough to know the next letter by, without opening the game."""

    folder: bytes
    """Where letters are written and looked for, as the system spells it."""
    seat: int
    letters: int
    turn: int
    is_waiting: bool


def mail_of(match: AnyMatch) -> Mail:
    assert match.seating.mail
    return match.seating.mail


def in_a_file_name(name: str) -> str:
    return " ".join(re.findall(r"\w+", name))[:_LONGEST_NAME].strip()


def mail_folder() -> Path:
    return data_folder() / "mail"


@dataclass(frozen=True)
class Box:
    """The ledger is the game as it last came or went, and everything that is opened is checked against it.
    The working copy is the one that Save writes.
    """

    identity: str

    @classmethod
    def every(cls) -> Iterator["Box"]:
        return (cls(slip.parent.name) for slip in sorted(mail_folder().glob("*/slip.msgpack")))

    @property
    def _home(self) -> Path:
        return mail_folder() / self.identity

    @property
    def ledger_file(self) -> Path:
        return self._home / f"ledger{SUFFIX}"

    def working_file(self, match: AnyMatch) -> Path:
        people = ", ".join(in_a_file_name(match.players[seat].name) for seat in list(match.inboxes)[:3])
        return self._home / f"{people} by mail{SUFFIX}"

    def ledger(self) -> AnyMatch | None:
        """None if the game is new here. Raises `BadInput` if it is damaged."""
        if not self.ledger_file.exists():
            return None
        match = read_save(self.ledger_file)
        if not match.seating.mail or match.identity != self.identity:
            with blaming(self.ledger_file):
                raise BadInput(translate("mail", "It holds some other game."))
        return match

    def current_file(self) -> Path:
        """The working copy, unless a crash left that behind the ledger. There must be a ledger."""
        ledger = self.ledger()
        assert ledger
        with suppress(BadInput):
            ours, theirs = read_save(self.working_file(ledger)).seating.mail, mail_of(ledger)
            if ours and (ours.letters, ours.stage) == (theirs.letters, theirs.stage):
                return self.working_file(ledger)
        return self.ledger_file

    def slip(self) -> Slip | None:
        with suppress(BadInput, ValueError), reading(self._home / "slip.msgpack", MEGABYTE) as file:
            return msgpack.decode(file.read(), type=Slip)
        return None

    @property
    def folder(self) -> Path | None:
        return Path(fsdecode(slip.folder)) if (slip := self.slip()) else None

    def keep(self, match: AnyMatch, folder: Path) -> None:
        """As both ledger and working copy. Raises `BadInput`, and then the ledger is as it was."""
        make_folder(self._home)
        parts = parts_of(match)
        self.note_folder(match, folder)
        write_parts(parts, self.ledger_file)
        with suppress(BadInput):  # The ledger stands in for it.
            write_parts(parts, self.working_file(match))

    def note_folder(self, match: AnyMatch, folder: Path) -> None:
        """Raises `BadInput`."""
        mail = mail_of(match)
        is_waiting = mail.stage == "waiting" and bool(mail.letters) and mail.letters[-1].awaited is not None
        slip = Slip(fsencode(folder.absolute()), mail.holder, len(mail.letters), match.turn, is_waiting)
        write_whole(self._home / "slip.msgpack", msgpack.encode(slip))

"""A copy of the open game as of its last command, for after a crash or a power cut."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from rexqt.client import mishaps
from rexqt.client.copies import Copy
from rexqt.client.seat import Seat
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.archives import write_parts
from rexqt.files.names import find_game
from rexqt.files.saves import SUFFIX, is_by_mail, parts_of, read_save, read_summary
from rexqt.ui.numbers import moment


class GameCopy(Copy):
    folder_name, suffix = "games-in-play", SUFFIX
    found = translate("client", "A game was interrupted")

    def write(self, parts: dict[str, bytes]) -> None:
        self._prepare()
        write_parts(parts, self.file)


def orphans_wanted(instead_of: Path | None) -> Iterator[GameCopy]:
    """One that is neither recovered nor discarded is offered again the next time."""
    for orphan in GameCopy.orphans():
        if instead_of and _identity(instead_of) != _identity(orphan.file):
            orphan.release()
        elif _awaits_a_letter(orphan.file):
            orphan.discard()  # The ledger has every command, and the next letter may be being opened.
        elif orphan.is_wanted(None, _describe(orphan)):
            yield orphan


def _identity(save: Path) -> str | None:
    try:
        return read_summary(save).identity
    except BadInput:
        return None


def _awaits_a_letter(save: Path) -> bool:
    try:
        mail = read_save(save).seating.mail if is_by_mail(save) else None
    except BadInput:
        return False
    return mail is not None and mail.stage == "waiting"


def _describe(orphan: GameCopy) -> Message:
    try:
        summary = read_summary(orphan.file)
        title = find_game(summary.game).title
    except BadInput as error:
        return error.message
    line = translate(
        "client", "rexqt stopped during turn {turn} of {game}, on {date}. It is kept as of your last command."
    )
    return line.format(turn=summary.turn, game=title, date=moment(summary.saved_at))


class Lifeline(QObject):
    """The match is encoded at once. A thread packs and writes it, and skips a copy that is already stale."""

    failed = Signal(object)
    """A `Message`, once for each run of failures."""

    def __init__(self, seat: Seat, parent: QObject) -> None:
        super().__init__(parent)
        self._seat, self._copy = seat, GameCopy()
        self._writer = ThreadPoolExecutor(1)
        self._writing: Future[bool] | None = None
        self._parts: dict[str, bytes] | None = None
        self._revision: int | None = seat.revision
        self._has_warned = self._is_let_go = False
        seat.witnessed.connect(self._follow)

    def secure(self) -> bool:
        """Write a copy now, and say whether that worked."""
        self._revision = None
        self._follow()
        return self._writing is not None and self._writing.result()

    def rescue(self) -> Message | None:
        """After an error the state may be half changed, so this is the game as of the last whole gesture."""
        if self._parts is None:
            return None
        path = mishaps.recovery_file(SUFFIX)
        write_parts(self._parts, path)
        return translate("client", "The game as of your last command is in {file}").format(file=path)

    def let_go(self) -> None:
        self._is_let_go = True
        self._writer.shutdown(cancel_futures=True)
        self._copy.discard()

    def _follow(self) -> None:
        match, has_changed = self._seat.local_match, self._revision != self._seat.revision
        if match is None or self._is_let_go or (self._parts and not has_changed):
            return
        self._seat.count_time()
        self._parts, self._revision = parts_of(match), self._seat.revision
        if has_changed:
            if self._writing:
                self._writing.cancel()
            self._writing = self._writer.submit(self._write, self._parts)

    def _write(self, parts: dict[str, bytes]) -> bool:
        try:
            self._copy.write(parts)
        except BadInput as error:
            if not self._has_warned:
                warning = translate("client", "A crash would now lose this turn. {cause}")
                self.failed.emit(warning.format(cause=error.message))
            self._has_warned = True
            return False
        self._has_warned = False
        return True

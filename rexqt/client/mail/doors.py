"""The ways into a game by mail: starting one, opening a letter or a copy, and watching for letters."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from rexqt.client import passwords, preferences, prompts
from rexqt.client.mail.dialogs import SeatDialog
from rexqt.client.mail.office import Office
from rexqt.client.mail.seat import MailSeat
from rexqt.client.saving import usual_folder
from rexqt.client.window import GameWindow
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, listed, translate, verbatim
from rexqt.files.saves import read_save
from rexqt.mail import posting
from rexqt.mail.box import Box, mail_of
from rexqt.mail.faults import Fault, Refusal
from rexqt.mail.reading import Reading, examine, take_in
from rexqt.mail.watching import Arrival, Findings, Lookout

if TYPE_CHECKING:
    from rexqt.client.app import Client

_BETWEEN_LOOKS = 2000
"""Milliseconds. Network drives tell nobody of a change, so the folders are looked in."""
_UNTOUCHED = translate("mail", "{fault}.\n\n{cause}\n\nNothing has been changed.")
_HOW_IT_GOES = translate(
    "mail",
    "Each person plays on their own computer. When your turn ends, rexqt writes a letter: one file, which "
    "you send to the next player.",
)


class Postman(QObject):
    _found = Signal(object)

    def __init__(self, client: "Client") -> None:
        super().__init__(client)
        self._client, self._lookout = client, Lookout()
        self._announced: set[Arrival] = set()
        self._looking: Thread | None = None
        self._found.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._timer = QTimer(self, interval=_BETWEEN_LOOKS)
        self._timer.timeout.connect(self.look)

    @property
    def office(self) -> Office | None:
        """That of the open window."""
        return self._client.window.findChild(Office) if self._client.window else None

    def keep_watch(self) -> None:
        self._timer.start()

    def look(self) -> None:
        """In a thread, one at a time, since a network drive may take minutes to answer."""
        if not (self._looking and self._looking.is_alive()):
            self._looking = Thread(target=self._look, daemon=True)
            self._looking.start()

    def _look(self) -> None:
        findings = self._lookout.look()
        with suppress(RuntimeError):  # The client may have gone meanwhile.
            self._found.emit(findings)

    def _report(self, findings: Findings) -> None:
        arrivals, unreadable = findings
        client, identity = self._client, self._open_identity()
        client.launcher.show_letters(arrivals)
        if office := self.office:
            office.hear(
                next((each for each in arrivals if each.identity == identity), None), unreadable.get(identity)
            )
        for arrival in set(arrivals) - self._announced:
            QApplication.alert(self._parent())
            if client.window and arrival.identity != identity:
                line = translate("mail", "A letter has come in another game: {file}")
                client.window.tell(line.format(file=arrival.path.name), "good")
        self._announced = set(arrivals)

    def start(self, match: AnyMatch, seats: list[int], notices: Sequence[Message] = ()) -> None:
        """Make a new game, or the open one, a game by mail, in one of `seats`."""
        dialog = SeatDialog(self._parent(), match, seats, usual_folder(), _HOW_IT_GOES)
        if not prompts.run(dialog):
            return
        try:
            posting.start(match, dialog.seat, dialog.folder, dialog.by_hand.isChecked())
            path = Box(match.identity).current_file()
            reading = examine(read_save(path), path)  # A match of its own, whose past cannot be undone.
        except BadInput as error:
            prompts.complain(self._parent(), translate("client", "The game was not started"), error.message)
        else:
            self._enter(reading, dialog.folder).begin(notices)

    def start_open_game(self) -> None:
        seat = self._client.window.seat if self._client.window else None
        if seat and seat.local_match and seat.number is not None:
            self.start(seat.local_match, [seat.number])

    def open(self, match: AnyMatch, path: Path) -> bool:
        """`match` was read from `path`. Raises `BadInput` if the disk fails."""
        try:
            reading, window = examine(match, path), self._client.window
            if window and not window.keeper.may_leave():
                return False
            if window and path == window.keeper.path:  # The player may just have saved over it.
                if not (match := read_save(path)).seating.mail:
                    return self._client.open(path)
                reading = examine(match, path)
        except Refusal as refusal:
            return self._refuse(refusal, match)
        folder = self._admit(reading, Box(match.identity).folder or path.absolute().parent)
        if folder is None:
            return False
        take_in(reading, folder)
        self._enter(reading, folder).begin()
        return True

    def _enter(self, reading: Reading, folder: Path) -> GameWindow:
        seat, home = MailSeat(reading.match), Box(reading.match.identity).working_file(reading.match)
        preferences.note_recent_file(home)
        return self._client.show_window(seat, home, partial(self._furnish, seat, reading, folder))

    def _furnish(self, seat: MailSeat, reading: Reading, folder: Path, window: GameWindow) -> None:
        office = Office(seat, reading, folder, window)
        office.letter_wanted.connect(self._client.open, Qt.ConnectionType.QueuedConnection)
        office.gathered.connect(self._client.play, Qt.ConnectionType.QueuedConnection)

    def _admit(self, reading: Reading, folder: Path) -> Path | None:
        """The game's folder, once the player has shown that the file is theirs and that they want it."""
        match, parent, seat = reading.match, self._parent(), mail_of(reading.match).holder
        is_awaited = bool(self.office and self.office.awaits_letter)
        if reading.is_letter and is_awaited and match.identity != self._open_identity():
            line = translate("mail", "It is not the letter that this game awaits, but belongs to {game}.")
            if not self._agrees(Fault.WRONG_GAME.value, line.format(game=_described(match))):
                return None
        if reading.is_ahead and not (reading.is_letter or reading.is_first):
            line = translate(
                "mail", "This is no letter, but a later copy of your game from another computer."
            )
            if not self._agrees(translate("mail", "A copy from elsewhere"), line):
                return None
        if not passwords.admits(parent, match, seat):
            return None
        if not reading.is_first:
            return folder
        line = translate("mail", "This file is for {player}, in {game}. That game is new to this computer.")
        if any(letter.sender == seat for letter in mail_of(match).letters):
            line = translate(
                "mail",
                "This file is for {player}, in {game}. That game has been played elsewhere, so there is no "
                "copy here to show that its earlier turns are unchanged.",
            )
        greeting = line.format(player=match.players[seat].name, game=_described(match))
        dialog = SeatDialog(parent, match, [seat], folder, greeting)
        return dialog.folder if prompts.run(dialog) else None

    def _agrees(self, title: Message, question: Message) -> bool:
        return prompts.ask(self._parent(), title, question, [translate("mail", "Open it")], True) is not None

    def _refuse(self, refusal: Refusal, match: AnyMatch) -> bool:
        """One's own copy is offered instead, unless it is open already."""
        title, text = refusal.fault.value, _UNTOUCHED.format(fault=refusal.fault.value, cause=refusal.message)
        is_behind = refusal.fault in (Fault.STALE, Fault.REPEATED, Fault.OLD_COPY)
        if not is_behind or match.identity == self._open_identity():
            prompts.complain(self._parent(), title, text)
            return False
        if (
            prompts.ask(self._parent(), title, text, [translate("mail", "Open the game as it stands")])
            is None
        ):
            return False
        return self._client.open(Box(match.identity).current_file())

    def _open_identity(self) -> str:
        match = self._client.window.seat.local_match if self._client.window else None
        return match.identity if match else ""

    def _parent(self) -> QWidget:
        return self._client.window or self._client.launcher


def _described(match: AnyMatch) -> Message:
    people = listed(verbatim(match.players[seat].name) for seat in match.inboxes)
    return translate("mail", "a game of {game} ({people})").format(game=match.game.title, people=people)

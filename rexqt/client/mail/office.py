"""What the window of a game by mail has besides: the cards that come and go with letters, and the notes."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from rexqt.client import passwords, programs, prompts
from rexqt.client.front import Briefing
from rexqt.client.mail import dialogs
from rexqt.client.mail.notes import Notes, words_of
from rexqt.client.mail.seat import MailSeat
from rexqt.client.screens import Answer
from rexqt.client.window import GameWindow
from rexqt.core.text import BadInput, Message, translate
from rexqt.mail import posting
from rexqt.mail.box import Box
from rexqt.mail.reading import Reading
from rexqt.mail.watching import Arrival
from rexqt.ui.actions import Action
from rexqt.ui.words import say

_MAIL = translate("mail", "Ma&il")
_MOST_NOTES = 3
"""On a card. The panel has them all."""
_TO_THE_MAP = translate("client", "Look at the map")
_NOTED = translate("mail", "The note will go with your letter.")
_ELSEWHERE = translate("mail", "Another folder…")
_ONE_SCREEN = translate("mail", "Play on at one screen…")
_ALL_HERE = translate(
    "mail",
    "Everyone will take their turns at this computer, so each must give their password. It becomes a game of "
    "its own, and the one by mail stays as it was last saved.",
)


class Office(QObject):
    letter_wanted = Signal(object)
    """The path of one that has come."""
    gathered = Signal(object)
    """The match, to be played on at one screen."""

    def __init__(self, seat: MailSeat, reading: Reading, folder: Path, window: GameWindow) -> None:
        super().__init__(window)
        self._window, self._seat, self._match = window, seat, seat.match
        self._box, self.folder = Box(seat.match.identity), folder
        self._unread = reading if reading.is_letter else None
        self._arrival: Arrival | None = None
        self._unreadable: Path | None = None
        self._is_card_due = True
        self.files: dict[int, Path] = {}
        """Those of the last letter, by seat, if it was written here."""
        self.notes = Notes(seat)
        bottom = Qt.DockWidgetArea.BottomDockWidgetArea
        window.docks.add("notes", translate("mail", "Notes"), self.notes, bottom, tab_with="log")
        entry, add = partial(Action, menu=_MAIL), window.commands.add
        add(entry("letters", translate("mail", "Letters…"), self.show_card, "Ctrl+Shift+E"))
        add(entry("note", translate("mail", "Write a note"), self._write_note, "Ctrl+Shift+C"))
        add(entry("one_screen", _ONE_SCREEN, self._gather, refusal=seat.check_turn, starts_group=True))
        self.notes.written.connect(self._add_note)
        seat.held_up.connect(self._attend)
        seat.is_held = self._unread is not None or (seat.is_over and self._is_sender)

    def hear(self, arrival: Arrival | None, unreadable: Path | None) -> None:
        """Of the watched folder."""
        if (arrival, unreadable) != (self._arrival, self._unreadable):
            self._arrival, self._unreadable = arrival, unreadable
            if self._seat.awaits_letter and (arrival or self._window.screen_card.isVisible()):
                self.show_card()

    def show_card(self) -> None:
        """How the post stands."""
        if self._unread:
            self._greet(self._unread)
        elif self._arrival and self._seat.awaits_letter:
            self._announce(self._arrival)
        elif self._is_sender:
            self._show_sent()
        else:
            self._show_standing()

    @property
    def awaits_letter(self) -> bool:
        return self._seat.awaits_letter

    @property
    def _is_sender(self) -> bool:
        mail = self._seat.mail
        return bool(mail.letters) and mail.letters[-1].sender == mail.holder

    def _name(self, seat: int) -> str:
        return self._match.players[seat].name

    def _attend(self) -> None:
        if not self._unread and posting.addressees(self._match):
            self._send()
        elif self._is_card_due:
            self._is_card_due = False
            self.show_card()

    def _send(self) -> None:
        self.notes.finish()
        self._seat.count_time()
        try:
            posting.send(self._match, self.folder)
        except BadInput as error:
            again = translate("mail", "Try again"), self._seat.go_on
            self._ask(translate("mail", "No letter was written"), [error.message], [again])
            return
        self._seat.note_sent()
        self._window.keeper.note_saved(self._box.working_file(self._match))
        self._is_card_due = True
        self._seat.catch_up()

    def _show_sent(self) -> None:
        self._window.toasts.withdraw(say(_NOTED))  # It would wait behind the card, and outlast the letter.
        try:
            self.files = posting.write_letters(self._box.ledger() or self._match, self.folder)
        except BadInput as error:
            lines = [error.message, translate("mail", "Your turn is safe. Only its file is missing.")]
            answers = [(_ELSEWHERE, self._move), (translate("mail", "Try again"), self.show_card)]
            self._ask(translate("mail", "The letter was not written"), lines, answers)
            return
        letter, lines = self._seat.mail.letters[-1], []
        for seat, path in self.files.items():
            line = translate("mail", "Send “{file}” to {player}, who is out, and need not answer.")
            if seat == letter.awaited:
                line = translate("mail", "Send “{file}” to {player}, who plays next.")
            elif letter.awaited is None:
                line = translate("mail", "Send “{file}” to {player}, who has yet to see the end.")
            lines.append(line.format(file=path.name, player=self._name(seat)))
        where = translate("mail", "Folder: {folder}\nIf you share it, there is nothing to send.")
        lines.append(where.format(folder=_breakable(self.folder)))
        title = translate("mail", "Your letter is ready")
        if letter.awaited is None:
            title = translate("mail", "The game is over")
        show = translate("mail", "Show in folder"), self._show_folder
        note = translate("mail", "Add a note…"), self._ask_note
        self._ask(
            title, [*lines, *self._watch_lines()], [show, note, (_ELSEWHERE, self._move), *self._ways_on()]
        )

    def _show_standing(self) -> None:
        title = translate("mail", "It is your turn")
        line = translate("mail", "When you end it, a letter is written in {folder}")
        if self._seat.is_over:
            title, line = translate("mail", "The game is over"), translate("mail", "No letter is owed.")
        elif self._seat.mail.stage == "waiting":
            title = translate("mail", "You are out of the game")
            line = translate("mail", "There is nothing to send. A last letter will show you how it ends.")
        lines = [line.format(folder=_breakable(self.folder)), *self._watch_lines()]
        self._ask(title, lines, [*reversed(self._ways_on()), (_ELSEWHERE, self._move)])

    def _watch_lines(self) -> list[Message]:
        if self._unreadable:
            line = translate("mail", "“{file}” is there, but is not whole. It may still be arriving.")
            return [line.format(file=self._unreadable.name)]
        line = translate("mail", "When a letter comes, drop it on this window, or put it in the folder.")
        return [line] if self._seat.awaits_letter else []

    def _ways_on(self) -> list[Answer]:
        if self._seat.awaits_letter:
            return [(_TO_THE_MAP, self._go_on)]
        if self._seat.is_over and self._seat.is_held:
            return [(translate("mail", "See the result"), self._go_on)]
        return [(_TO_THE_MAP if self._seat.is_over else translate("mail", "Play on"), self._go_on)]

    def _greet(self, reading: Reading) -> None:
        mail = self._seat.mail
        title, sender = translate("mail", "A new game by mail"), mail.letters[-1].sender
        if sender is not None:
            title = translate("mail", "Letter {number}, from {player}")
            title = title.format(number=len(mail.letters), player=self._name(sender))
        quote = translate("mail", "{player} writes: “{text}”")
        lines = [words_of(self._seat, note, quote) for note in reading.notes[-_MOST_NOTES:]]
        if len(reading.notes) > _MOST_NOTES:
            lines.insert(0, translate("mail", "The Notes panel has earlier notes too."))
        if reading.is_newly_edited:
            lines.append(translate("mail", "The game has been changed in the game editor."))
        if reading.doubt:
            lines.append(translate("mail", "This letter is unverified. {why}").format(why=reading.doubt))
        elif reading.replayed:
            count = reading.replayed
            lines.append(translate("mail", "Verified by playing %n commands again.", None, count))
        turn = translate("mail", "Turn {turn}, for {player}.")
        lines.insert(0, turn.format(turn=self._seat.turn, player=self._name(mail.holder)))
        self._ask(title, lines, [(translate("mail", "Show my side"), self._finish_reading)])

    def _finish_reading(self) -> None:
        self._unread, self._is_card_due = None, True
        self._go_on()

    def _announce(self, arrival: Arrival) -> None:
        line = translate("mail", "“{file}” is in the folder.").format(file=arrival.path.name)
        answers: list[Answer] = [
            (translate("mail", "Open it"), partial(self.letter_wanted.emit, arrival.path))
        ]
        self._ask(translate("mail", "A letter has come"), [line], [*answers, *self._ways_on()])

    def _ask(self, title: Message, lines: list[Message], answers: Sequence[Answer]) -> None:
        self._window.screen_card.show_question(Briefing(title, lines), answers)

    def _go_on(self) -> None:
        self._window.theatre.setFocus()
        if self._seat.is_held:
            self._seat.is_held = False
            self._seat.go_on()

    def _show_folder(self) -> None:
        self.show_card()
        programs.show_folder(self.folder)

    def _move(self) -> None:
        if folder := dialogs.choose_folder(self._window, self.folder):
            try:
                self._box.note_folder(self._match, folder)
                self.folder = folder
            except BadInput as error:
                prompts.complain(self._window, translate("mail", "The folder was not changed"), error.message)
        self.show_card()

    def _gather(self) -> None:
        title, answer = translate("mail", "Play at one screen"), translate("mail", "Play on")
        is_wanted = prompts.ask(self._window, title, _ALL_HERE, [answer], is_grave=True) is not None
        if is_wanted and passwords.have_all(self._window, self._match):
            self._seat.count_time()
            self.gathered.emit(posting.at_one_screen(self._match))

    def _write_note(self) -> None:
        self._window.docks.reveal("notes")
        self.notes.activateWindow()
        self.notes.setFocus()

    def _ask_note(self) -> None:
        if text := dialogs.ask_note(self._window):
            self._add_note(text)
        self.show_card()

    def _add_note(self, text: str) -> None:
        """After the turn it goes into the letter, and into the next as well if that has been opened."""
        self._seat.add_note(text)
        self.notes.refresh()
        if self._seat.mail.stage == "playing":
            self._window.theatre.setFocus()
            self._window.tell(_NOTED, "good")
            return
        try:
            self._box.keep(self._match, self.folder)
            self._window.keeper.note_saved(self._box.working_file(self._match))
            if self._is_sender:
                posting.write_letters(self._match, self.folder)
                self._window.tell(translate("mail", "The note is in the letter."), "good")
        except BadInput as error:
            self._window.tell(error.message, "danger")


def _breakable(path: Path) -> str:
    """A label wraps only between words."""
    return str(path).replace(os.sep, f"{os.sep}\u200b")

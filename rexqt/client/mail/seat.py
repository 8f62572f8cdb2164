"""One person's seat at a game by mail. It never looks from another's."""

from msgspec import structs
from PySide6.QtCore import Signal

from rexqt.client.local_seat import LocalSeat
from rexqt.core.letters import Mail, Note
from rexqt.core.match import AnyMatch
from rexqt.core.seatkit import Regency
from rexqt.core.text import Message, translate
from rexqt.mail.box import mail_of
from rexqt.mail.posting import addressees


class MailSeat(LocalSeat):
    held_up = Signal()
    """Play cannot go on by itself: a letter is to be read, or sent, or waited for."""

    def __init__(self, match: AnyMatch) -> None:
        super().__init__(match)
        self.is_held = False
        """While there is a card to read. Clear it, and call `go_on`."""
        self.awaits_letter = False
        """All has been shown, and the game is at another person's."""

    @property
    def mail(self) -> Mail:
        return mail_of(self.match)

    @property
    def people(self) -> list[int]:
        return [self.mail.holder]

    @property
    def is_unverified(self) -> bool:
        return self.mail.is_unverified

    @property
    def regencies(self) -> dict[int, Regency]:
        """Once the letter has gone, a seat that was lent cannot be taken back."""
        return super().regencies if self.mail.stage == "playing" else {}

    def check_turn(self) -> Message | None:
        if self.awaits_letter:
            return translate("mail", "It is not your turn until the next letter comes. See the Mail menu.")
        return super().check_turn()

    def check_watch(self) -> Message | None:
        if self.is_over and (self.is_held or addressees(self.match)):
            return translate("mail", "See to the last letters first.")
        return super().check_watch()

    def add_note(self, text: str) -> None:
        note = Note(self.mail.holder, self.turn, text)
        self.match.seating.mail = structs.replace(self.mail, notes=[*self.mail.notes, note])
        self.revision += 1

    def note_sent(self) -> None:
        """A letter has been entered in the ledger. The window is to `catch_up`."""
        self.is_held = True
        self.awaits_letter = self.mail.stage == "waiting" and not self.is_over
        self.revision += 1

    def catch_up(self) -> None:
        self.witnessed.emit([])

    def go_on(self) -> None:
        if self.is_held:
            self.held_up.emit()
            return
        is_due = bool(addressees(self.match)) and not self.is_acting
        is_away = self.mail.stage == "waiting" and not self.is_over
        if self.number is None:
            self._look_from(self.mail.holder)
            if is_due or is_away or self.is_over or self.match.awaits_bot:
                self._deliver()
                return
        if not (is_due or is_away):
            super().go_on()
        elif self._inbox.unseen and self.match.to_act != self.number:
            self._deliver()
        else:
            self._sitting, self.awaits_letter = None, is_away
            self.held_up.emit()

"""The panel of notes that go with the letters."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QVBoxLayout, QWidget

from rexqt.client.mail.seat import MailSeat
from rexqt.core.letters import LONGEST_NOTE, Note
from rexqt.core.text import Message, translate
from rexqt.ui.words import say

_DATED = translate("mail", "{player}, turn {turn}: {text}")


def words_of(seat: MailSeat, note: Note, line: Message = _DATED) -> Message:
    return line.format(
        player=seat.players[note.sender].name, turn=note.turn, text=" ".join(note.text.split())
    )


class Notes(QWidget):
    written = Signal(str)

    def __init__(self, seat: MailSeat) -> None:
        super().__init__()
        self._seat = seat
        self.history = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.history.setPlaceholderText(say(translate("mail", "Notes go with your letter, to everyone.")))
        self.history.setAccessibleName(say(translate("mail", "Notes")))
        self.history.setMinimumHeight(40)
        self.entry = QLineEdit(maxLength=LONGEST_NOTE)
        self.entry.setPlaceholderText(say(translate("mail", "Write a note, and press Enter")))
        self.entry.setAccessibleName(self.entry.placeholderText())
        self.entry.returnPressed.connect(self.finish)
        self.setFocusProxy(self.entry)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.addWidget(self.history, 1)
        column.addWidget(self.entry)
        self.refresh()

    def finish(self) -> None:
        """Take what has been typed, if anything."""
        if text := self.entry.text().strip():
            self.entry.clear()
            self.written.emit(text)

    def refresh(self) -> None:
        self.history.setPlainText(
            "\n".join(say(words_of(self._seat, note)) for note in self._seat.mail.notes)
        )
        self.history.moveCursor(self.history.textCursor().MoveOperation.End)

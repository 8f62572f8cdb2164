"""Letters between the players, the Neutral Player's taunts, and memos."""

from collections.abc import Iterator

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QPushButton

from rexqt.client.kit.cards import mouse_shy
from rexqt.client.kit.listing import Lead, Listing, Table
from rexqt.client.rex import phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Send
from rexqt.games.rex.tables import LINE_LENGTH
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.tables import Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say, sentence

_COLUMNS = (
    translate("rex", "From"),
    translate("rex", "To"),
    translate("rex", "Turn"),
    translate("rex", "Message"),
)


class MessagesPage(Listing[Post]):
    name, title, key, picture = "messages", translate("rex", "Messages"), "F9", "message"

    def __init__(self, post: Post) -> None:
        empty = translate("rex", "The messages that you send and receive will be listed here.")
        super().__init__(post, Table(self.title, _COLUMNS, _letters, empty))
        self._addressees: list[int] = []

    def furnish(self) -> None:
        super().furnish()
        self.table.wrap()
        self.recipient = QComboBox()
        self.recipient.setAccessibleName(say(translate("rex", "To")))
        self.recipient.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.draft = QLineEdit(placeholderText=say(translate("rex", "Write one line, and press Enter")))
        self.draft.setAccessibleName(say(translate("rex", "Message")))
        self.length = plain_label(role="muted")
        self.send = mouse_shy(QPushButton(say(translate("rex", "Send")), autoDefault=True))
        row = QHBoxLayout()
        row.setContentsMargins(4, 0, 4, 4)
        row.setSpacing(6)
        row.addWidget(self.recipient)
        row.addWidget(self.draft, 1)
        row.addWidget(self.length)
        row.addWidget(self.send)
        self.column.addLayout(row)
        self.setFocusProxy(self.draft)
        self.draft.textChanged.connect(self._measure)
        self.draft.returnPressed.connect(self._send)
        self.send.clicked.connect(self._send)
        self._measure()

    def sum_up(self, view: View) -> Message:
        return translate("rex", "A message is read as its reader’s next round begins. A memo is yours alone.")

    def fill(self, view: View) -> None:
        super().fill(view)
        seats = [
            seat
            for seat, standing in enumerate(view.public.standings)
            if seat != view.side.seat and not standing.is_out
        ]
        if seats != self._addressees:
            chosen, self._addressees = self.recipient.currentData(), seats
            self.recipient.clear()
            for seat in seats:
                is_memo = seat == view.public.neutral_seat
                picture = icon("message") if is_memo else counter_icon("army", livery(view, seat))
                self.recipient.addItem(picture, _addressee(view, seat), seat)
            self.recipient.setCurrentIndex(max(0, self.recipient.findData(chosen)))

    def blank(self) -> None:
        super().blank()
        self._addressees = []
        self.recipient.clear()
        self.draft.setText("")

    def _line(self) -> str:
        return " ".join(self.draft.text().split())

    def _measure(self) -> None:
        self.length.setText(f"{len(self._line())}/{LINE_LENGTH}")
        set_role(self.length, "danger" if len(self._line()) > LINE_LENGTH else "muted")

    def _send(self) -> None:
        """A line that is refused stays, to be mended."""
        if not self._addressees:
            return
        command = Send(self.recipient.currentData(), self._line())
        if refusal := self.post.check(command):
            self.post.tell(refusal)
        else:
            self.draft.setText("")
            self.post.do(command)


def _addressee(view: View, seat: int) -> str:
    is_memo = seat == view.public.neutral_seat
    return say(translate("rex", "Memo") if is_memo else phrases.side_name(view, seat))


def _letters(view: View) -> Iterator[Row]:
    """The latest first."""
    for number, letter in reversed(list(enumerate(view.side.letters))):
        sender = sentence(phrases.side_name(view, letter.sender))
        yield Row(
            Lead(number),
            (sender, _addressee(view, letter.recipient), letter.turn, say(phrases.written(view, letter))),
            counter_icon("army", livery(view, letter.sender)),
            "muted" if letter.sender == view.side.seat else None,
        )

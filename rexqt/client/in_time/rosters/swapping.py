"""Moving pieces between two units in one hex."""

from functools import partial

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.in_time import phrases
from rexqt.client.in_time.board import livery
from rexqt.client.in_time.rosters.strip import Strip
from rexqt.core.text import translate
from rexqt.games.in_time.commands import Swap
from rexqt.games.in_time.rules import book
from rexqt.games.in_time.rules.movement import allowance
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View
from rexqt.ui.words import plain_label, say

_HOW = translate("in-time", "Click a piece, or Tab to it and press Space, to send it to the other unit.")
_Place = tuple[int, int]
"""Which of the two units a piece is in now, and its place there."""


class SwapDialog(QDialog):
    def __init__(self, parent: QWidget, view: View, unit: Unit, other: Unit) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("in-time", "Swap pieces")))
        self._view, self._units = view, (unit, other)
        self._held: list[list[_Place]] = [
            [(side, at) for at in range(len(each.pieces))] for side, each in enumerate(self._units)
        ]
        self.strips = [Strip(12, takes_keys=True) for _ in self._units]
        self._titles, self._refusal = (
            [plain_label(role="heading") for _ in self._units],
            plain_label(role="warning"),
        )
        column = QVBoxLayout(self)
        column.addWidget(plain_label(say(_HOW), "muted"))
        for side, (title, strip) in enumerate(zip(self._titles, self.strips, strict=True)):
            strip.make_room(len(unit.pieces) + len(other.pieces))
            strip.setMinimumSize(530, 44)
            strip.picked.connect(partial(self._send, side))
            column.addWidget(title)
            column.addWidget(strip)
        self.buttons = prompts.button_row(self, translate("in-time", "Swap"), translate("client", "Cancel"))
        column.addWidget(self._refusal)
        column.addWidget(self.buttons)
        self._refresh()
        self.strips[0].buttons[0].setFocus()

    def command(self) -> Swap:
        given, taken = (tuple(at for home, at in self._held[1 - side] if home == side) for side in (0, 1))
        return Swap(self._units[0].id, self._units[1].id, given, taken)

    def _send(self, side: int, place: int) -> None:
        self._held[1 - side].append(self._held[side].pop(place))
        self._refresh()

    def _refresh(self) -> None:
        view = self._view
        for unit, held, title, strip in zip(self._units, self._held, self._titles, self.strips, strict=True):
            strip.show_pieces(
                view.rules, [self._units[home].pieces[at] for home, at in held], livery(view, view.seat)
            )
            line = translate("in-time", "{unit}: %n pieces, {move} MP a turn", None, len(held))
            if not held:
                line = translate("in-time", "{unit}: empty, so it is disbanded")
            move = allowance(view.rules, unit.kind, len(held))
            title.setText(say(line.format(unit=phrases.title(view, unit), move=move)))
        refusal = book.check(view, self.command())
        self._refusal.setText(say(refusal) if refusal else "")
        self.buttons.buttons()[0].setEnabled(refusal is None)

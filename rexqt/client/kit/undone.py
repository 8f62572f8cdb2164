"""The last look at what is left undone, before a round ends."""

from collections.abc import Hashable, Iterable

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.kit.agenda import END_TURN
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say

_TITLE = translate("client", "Left undone")


class UndoneDialog(QDialog):
    """Accepted, the round ends. Otherwise `piece` is what the player chose to see to, if anything."""

    def __init__(self, parent: QWidget, rows: Iterable[Row], note: Message) -> None:
        """Each row has one cell, and its key is a topic and a piece."""
        super().__init__(parent)
        self.piece: PieceId | None = None
        self.setWindowTitle(say(translate("client", "End the turn?")))
        self.table = Report([_TITLE])
        self.table.horizontalHeader().hide()
        self.table.set_rows(rows)
        self.table.chosen.connect(self._see_to)
        self.buttons = prompts.button_row(self, END_TURN, translate("client", "Keep playing"))
        column = QVBoxLayout(self)
        column.addWidget(plain_label(say(_TITLE), "heading"))
        column.addWidget(self.table)
        column.addWidget(plain_label(say(note), "muted"))
        column.addWidget(self.buttons)
        self.buttons.buttons()[0].setFocus()
        self.resize(
            self.table.sizeHintForColumn(0) + 60,
            130 + self.table.rowHeight(0) * min(12, len(self.table.rows)),
        )

    def _see_to(self, key: tuple[Hashable, PieceId | None]) -> None:
        self.piece = key[1]
        self.reject()

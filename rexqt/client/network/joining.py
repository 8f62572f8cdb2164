"""Join: a new invitation, or one that was used before."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.network.visited import joined_games
from rexqt.core.text import BadInput, translate
from rexqt.net.invitations import Invitation, read_invitation
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say


class JoinDialog(QDialog):
    """Once accepted, it has an `invitation`."""

    invitation: Invitation

    def __init__(self, parent: QWidget | None = None, code: str = "") -> None:
        """`code` is that of the game to choose, if not the latest."""
        super().__init__(parent)
        self.setWindowTitle(say(translate("net", "Join a game")))
        self.code, self.problem = QLineEdit(placeholderText="rexqt://…"), plain_label(role="danger")
        named(self.code, translate("net", "Invitation"))
        columns = translate("client", "Game"), translate("net", "As"), translate("net", "Host")
        self.recent = Report(
            [*columns, translate("net", "Joined")],
            translate("net", "The games that you join will be listed here."),
        )
        self.recent.set_rows(_rows())
        self.problem.setWordWrap(True)
        column = QVBoxLayout(self)
        column.addWidget(
            plain_label(say(translate("net", "Paste the invitation that the host sent you")), "heading")
        )
        column.addWidget(self.code)
        column.addSpacing(8)
        column.addWidget(plain_label(say(translate("net", "Or go back to a game")), "heading"))
        column.addWidget(self.recent, 1)
        column.addWidget(self.problem)
        column.addWidget(prompts.button_row(self, translate("net", "Join"), translate("client", "Cancel")))
        self.recent.selectionModel().selectionChanged.connect(self._take_recent)
        self.recent.chosen.connect(self.accept)
        self.code.textChanged.connect(self.problem.clear)
        self.resize(680, 380)
        if rows := self.recent.rows:
            self.recent.select_key(code or rows[0].key)
        self.code.setFocus()

    def accept(self) -> None:
        try:
            self.invitation = read_invitation(self.code.text())
        except BadInput as error:
            self.problem.setText(say(error.message))
        else:
            super().accept()

    def _take_recent(self) -> None:
        for code in self.recent.selected_keys():
            self.code.setText(str(code))
            self.code.setSelection(len(str(code)), -len(str(code)))


def _rows() -> Iterator[Row]:
    for game in joined_games():
        with suppress(BadInput):
            yield Row(game.code, (game.game, game.player, read_invitation(game.code).place, game.when))

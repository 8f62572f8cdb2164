"""Join: a new invitation, or one that was used before."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from msgspec import json
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.core.text import BadInput, translate
from rexqt.net.invitations import Invitation, read_invitation
from rexqt.net.mirror import Mirror
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say

_KEY, _KEPT = "network/joined", 12


class Joined(NamedTuple):
    code: str
    game: str
    player: str
    when: datetime


def joined_games() -> list[Joined]:
    """Newest first."""
    try:
        return json.decode(str(QSettings().value(_KEY)), type=list[Joined])
    except ValueError:
        return []


def note_joined(invitation: Invitation, mirror: Mirror) -> None:
    now = datetime.now()
    latest = Joined(invitation.code, mirror.game.title, mirror.players[mirror.seat].name, now)
    keys = latest.code.rpartition("/")[2]
    others = [game for game in joined_games() if not game.code.endswith(keys)]
    QSettings().setValue(_KEY, json.encode([latest, *others][:_KEPT]).decode())


class JoinDialog(QDialog):
    """Once accepted, it has an `invitation`."""

    invitation: Invitation

    def __init__(self, parent: QWidget | None = None) -> None:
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
            self.recent.select_key(rows[0].key)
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

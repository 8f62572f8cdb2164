"""Where people gather until the host starts the game."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.network.company import Company
from rexqt.client.network.visit import Visit
from rexqt.core.text import Message, translate
from rexqt.net.messages import Begin
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say


class Lobby(QDialog):
    """It is accepted when there is a game to show."""

    def __init__(self, visit: Visit, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._visit = visit
        self.setWindowTitle(say(translate("net", "Lobby")))
        self.heading, self.advice, self.status = plain_label(role="title"), plain_label(), plain_label()
        self.company = Company(visit)
        self.start = prompts.primary_button(translate("net", "Start the game"))
        self.leave = QPushButton(say(translate("net", "Leave")), autoDefault=False)
        whole, foot = QVBoxLayout(self), QHBoxLayout()
        whole.setSpacing(10)
        for label in (self.advice, self.status):
            label.setWordWrap(True)
        whole.addWidget(self.heading)
        whole.addWidget(self.advice)
        whole.addWidget(self.company, 1)
        whole.addLayout(foot)
        foot.addWidget(self.status, 1)
        foot.addWidget(self.leave)
        foot.addWidget(self.start)
        self.start.setVisible(visit.program is not None)
        self.start.clicked.connect(lambda: visit.send(Begin()))
        self.leave.clicked.connect(self.reject)
        visit.changed.connect(self._refresh)
        visit.updated.connect(self.accept)
        self.resize(780, 440)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the chat sends a line, and starts no game."""
        if not (self.company.entry.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        visit = self._visit
        text, tone = visit.status
        self.status.setText(say(text))
        set_role(self.status, tone)
        self.heading.setText(visit.mirror.game.title if visit.mirror else say(translate("net", "Joining")))
        self.advice.setText(say(self._advice()) if visit.is_connected else "")
        self.start.setEnabled(visit.is_connected)

    def _advice(self) -> Message:
        if not (program := self._visit.program):
            return translate("net", "The game opens when the host starts it.")
        line = translate(
            "net",
            "Choose each person, copy their invitation, and send it to them alone: it is the key to "
            "their seat. They can also join after you start.",
        )
        if program.hosting.is_private:
            return translate("net", "{advice} Only this computer can join.").format(advice=line)
        return line

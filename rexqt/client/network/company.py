"""Who is at a hosted game, and their chat. The lobby shows it, and then a panel of the game window."""

from time import monotonic

from PySide6.QtWidgets import (
    QApplication,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from rexqt.client.fronts import FRONTS
from rexqt.client.network.visit import Visit
from rexqt.core.game import HUMAN, Player
from rexqt.core.text import Message, translate
from rexqt.files.plaintext import one_line
from rexqt.net.messages import LONGEST_LINE, Line, Replace, Say
from rexqt.ui.art import counter_icon
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import say

_COPY = translate("net", "Copy invitation")
_PAUSE = 0.3
"""Seconds between two lines, which keeps a person short of what the host takes for a flood."""


class Company(QWidget):
    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self._visit, self._said_at = visit, 0.0
        columns = translate("net", "Player"), translate("net", "Status")
        self.seats = Report(columns, translate("net", "The players will be listed once the host answers."))
        self.lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True, maximumBlockCount=1000)
        self.lines.setPlaceholderText(say(translate("net", "Nothing has been said yet.")))
        self.entry = QLineEdit(maxLength=LONGEST_LINE)
        self.entry.setPlaceholderText(say(translate("net", "Write to everyone, and press Enter")))
        self.entry.setAccessibleName(self.entry.placeholderText())
        named(self.lines, translate("net", "Chat"))
        self.copy = QPushButton(say(_COPY), autoDefault=False)
        self.replace = QPushButton(say(translate("net", "Let a computer play")), autoDefault=False)
        self._lay_out()
        self.setFocusProxy(self.entry)
        self.entry.returnPressed.connect(self._say)
        self.copy.clicked.connect(self._copy)
        self.replace.clicked.connect(self._replace)
        self.seats.selectionModel().selectionChanged.connect(self._offer)
        visit.changed.connect(self._show_seats)
        visit.welcomed.connect(self._show_chat)
        visit.heard.connect(self._add_line)
        self._show_seats()
        self._show_chat()

    def words_of(self, line: Line) -> Message:
        players = self._visit.welcome.players if self._visit.welcome else ()
        name = players[line.seat].name if line.seat < len(players) else "?"
        return translate("net", "{player}: {text}").format(
            player=name, text=one_line(line.text, LONGEST_LINE)
        )

    def _lay_out(self) -> None:
        whole, left, right, buttons = QHBoxLayout(self), QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addLayout(left, 1)
        whole.addLayout(right, 1)
        left.addWidget(self.seats, 1)
        left.addLayout(buttons)
        for button in (self.copy, self.replace):
            buttons.addWidget(button)
            button.setVisible(self._visit.program is not None)
        right.addWidget(self.lines, 1)
        right.addWidget(self.entry)
        for part in (self.seats, self.lines):
            part.setMinimumHeight(40)

    @property
    def _chosen(self) -> int | None:
        """Another person's seat."""
        program = self._visit.program
        others = program.hosting.secrets.keys() - {program.hosting.own_seat} if program else set()
        return next((seat for seat in others if seat in self.seats.selected_keys()), None)

    def _show_seats(self) -> None:
        visit = self._visit
        self.entry.setEnabled(visit.is_connected)
        if visit.mirror:
            players = list(enumerate(visit.mirror.players))
            house = visit.mirror.game.house_bots
            self.seats.set_rows(self._row(*entry) for entry in players if entry[1].controller not in house)
            others = [seat for seat, p in players if p.controller == HUMAN and seat != visit.mirror.seat]
            if visit.program and others and not self.seats.selected_keys():
                self.seats.select_key(others[0])
        self._offer()

    def _row(self, seat: int, player: Player) -> Row:
        visit, tone = self._visit, None
        assert visit.mirror
        front = FRONTS[visit.mirror.game.name]
        if player.controller != HUMAN:
            status = front.rivals.get(player.controller, translate("net", "Computer"))
        elif seat == visit.mirror.seat:
            status = translate("net", "You")
        elif not visit.is_connected:
            status, tone = translate("net", "Unknown"), "muted"
        elif seat in visit.roster.replaced:
            status = translate("net", "A computer is playing")
        elif seat in visit.roster.present:
            status, tone = translate("net", "Here"), "good"
        else:
            status, tone = translate("net", "Away"), "warning"
        emblem = counter_icon(front.billing.emblem, front.liveries[seat % len(front.liveries)])
        return Row(seat, (player.name, say(status)), emblem, tone)

    def _offer(self) -> None:
        seat, visit = self._chosen, self._visit
        self.copy.setText(say(_COPY))
        self.copy.setEnabled(seat is not None)
        self.replace.setEnabled(seat is not None and visit.is_away(seat) and visit.is_connected)

    def _copy(self) -> None:
        if self._visit.program and (seat := self._chosen) is not None:
            QApplication.clipboard().setText(self._visit.program.hosting.invitation(seat).code)
            self.copy.setText(say(translate("net", "Copied")))

    def _replace(self) -> None:
        if (seat := self._chosen) is not None:
            self._visit.send(Replace(seat))

    def _show_chat(self) -> None:
        self.lines.clear()
        for line in self._visit.chat:
            self._add_line(line)

    def _add_line(self, line: Line) -> None:
        self.lines.appendPlainText(say(self.words_of(line)))

    def _say(self) -> None:
        if (text := one_line(self.entry.text()).strip()) and monotonic() - self._said_at > _PAUSE:
            self._visit.send(Say(text))
            self._said_at = monotonic()
            self.entry.clear()

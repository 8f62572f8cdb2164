"""The ways from the launcher into a hosted game, and what its window has besides."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from rexqt.client import preferences, prompts
from rexqt.client.menus import GAME
from rexqt.client.network.company import Company
from rexqt.client.network.hosting import HostDialog
from rexqt.client.network.joining import JoinDialog, note_joined
from rexqt.client.network.lobby import Lobby
from rexqt.client.network.seat import GuestSeat
from rexqt.client.network.visit import Visit
from rexqt.client.window import GameWindow
from rexqt.core.text import Message, translate
from rexqt.net.messages import Line
from rexqt.ui.actions import Action
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say

if TYPE_CHECKING:
    from rexqt.client.app import Client


def host(client: "Client") -> None:
    dialog = HostDialog(client.launcher.game, client.launcher)
    if prompts.run(dialog) and (program := dialog.program):
        hosting = program.hosting
        _enter(client, Visit(hosting.invitation(hosting.own_seat or 0, is_from_here=True), program))


def join(client: "Client") -> None:
    dialog = JoinDialog(client.launcher)
    if prompts.run(dialog):
        _enter(client, Visit(dialog.invitation))


def _enter(client: "Client", visit: Visit) -> None:
    has_begun = prompts.run(Lobby(visit, client.launcher))
    if visit.mirror and not visit.program:
        note_joined(visit.invitation, visit.mirror)
    if has_begun:
        seat = GuestSeat(visit)
        client.show_window(seat, furnish=partial(Fittings, seat)).begin()
    else:
        visit.end()


class Fittings(QObject):
    """The panel of players and chat, and the line that says how the connection stands."""

    def __init__(self, seat: GuestSeat, window: GameWindow) -> None:
        super().__init__(window)
        self._window, self._seat, self._visit = window, seat, seat.visit
        self.company, self.status = Company(seat.visit), plain_label()
        self.retry = QPushButton(say(translate("net", "Connect again")))
        title, bottom = translate("net", "Players and chat"), Qt.DockWidgetArea.BottomDockWidgetArea
        window.docks.add("company", title, self.company, bottom, tab_with="log")
        chat = translate("net", "Chat")
        window.commands.add(Action("chat", chat, self._chat, "Ctrl+Shift+C", menu=GAME, starts_group=True))
        window.statusBar().setSizeGripEnabled(False)
        window.statusBar().addWidget(self.status, 1)
        window.statusBar().addPermanentWidget(self.retry)
        self.status.setMinimumWidth(1)
        self.status.setIndent(8)
        self.retry.clicked.connect(seat.visit.call)
        seat.visit.changed.connect(self._show_status)
        seat.witnessed.connect(self._show_status)
        seat.round_began.connect(self._alert)
        seat.visit.heard.connect(self._announce)
        if program := seat.visit.program:
            program.warned.connect(self._warn)
            seat.ended.connect(self._list_the_save)
        self.company.entry.installEventFilter(self)
        self._show_status()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Esc in the chat gives the keys back to the map."""
        if not (isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape):
            return False
        if event.type() == QEvent.Type.KeyPress:
            self._window.activateWindow()
            self._window.theatre.setFocus()
        event.accept()
        return True

    def _chat(self) -> None:
        self._window.docks.reveal("company")
        self.company.activateWindow()
        self.company.setFocus()

    def _show_status(self) -> None:
        visit, mirror = self._visit, self._visit.mirror
        assert mirror
        (text, tone), awaited, roster = visit.status, mirror.cue.awaited, visit.roster
        if visit.is_connected and not roster.has_begun:
            text, tone = translate("net", "The host has yet to start the game."), "warning"
        elif visit.is_connected and awaited is not None and visit.is_away(awaited):
            line = translate("net", "{status} Waiting for {player}, who is away.")
            text, tone = line.format(status=text, player=mirror.players[awaited].name), "warning"
        self.status.setText(say(text))
        set_role(self.status, tone)
        self.retry.setVisible(tone == "danger" and not visit.program)

    def _list_the_save(self) -> None:
        """Host lists no game that is over, so the launcher does."""
        if self._visit.program and self._seat.whose_round is None:
            preferences.note_recent_file(Path(self._visit.program.hosting.save))

    def _alert(self) -> None:
        QApplication.alert(self._window)

    def _announce(self, line: Line) -> None:
        if line.seat != self._seat.number and self.company.visibleRegion().isEmpty():
            self._window.toasts.show_text(say(self.company.words_of(line)), None)

    def _warn(self, warning: Message) -> None:
        self._window.tell(warning, "danger")

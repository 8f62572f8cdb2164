"""The ways from the launcher into a hosted game, and what its window has besides."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from rexqt.client import preferences, prompts
from rexqt.client.menus import VIEW
from rexqt.client.network.company import Company
from rexqt.client.network.hosting import HostDialog
from rexqt.client.network.joining import JoinDialog
from rexqt.client.network.lobby import Lobby
from rexqt.client.network.seat import GuestSeat
from rexqt.client.network.visit import Visit
from rexqt.client.network.visited import Visited, note_visited
from rexqt.client.window import GameWindow
from rexqt.core.text import Message, translate
from rexqt.net.messages import Line
from rexqt.ui.actions import Action
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, say

if TYPE_CHECKING:
    from rexqt.client.app import Client


def host(client: "Client", identity: str = "") -> None:
    dialog = HostDialog(client.launcher.game, client.launcher, identity)
    if prompts.run(dialog) and (program := dialog.program):
        hosting = program.hosting
        _enter(client, Visit(hosting.invitation(hosting.own_seat or 0, is_from_here=True), program))


def join(client: "Client", code: str = "") -> None:
    dialog = JoinDialog(client.launcher, code)
    if prompts.run(dialog):
        _enter(client, Visit(dialog.invitation))


def go_back(client: "Client", game: Visited) -> None:
    """By way of its dialog, since an address may have changed."""
    (host if game.is_hosted else join)(client, game.code)


def _enter(client: "Client", visit: Visit) -> None:
    has_begun = prompts.run(Lobby(visit, client.launcher))
    _note(visit)
    if has_begun:
        seat = GuestSeat(visit)
        client.show_window(seat, furnish=partial(Fittings, seat)).begin()
    else:
        visit.end()
        client.launcher.list_games()


def _note(visit: Visit, turn: int | None = None, is_over: bool = False) -> None:
    """Only a host that has answered is worth going back to."""
    if mirror := visit.mirror:
        code = visit.program.hosting.identity if visit.program else visit.invitation.code
        title, player = mirror.game.title, mirror.players[mirror.seat].name
        note_visited(Visited(code, title, player, datetime.now(), turn, bool(visit.program), is_over))


class Fittings(QObject):
    """The panel of players and chat, and the line that says how the connection stands."""

    def __init__(self, seat: GuestSeat, window: GameWindow) -> None:
        super().__init__(window)
        self._window, self._seat, self._visit = window, seat, seat.visit
        self.company, self.status = Company(seat.visit), plain_label()
        self.retry = QPushButton(say(translate("net", "Connect again")))
        title, bottom = translate("net", "Players and chat"), Qt.DockWidgetArea.BottomDockWidgetArea
        self._dock = window.docks.add("company", title, self.company, bottom, tab_with="log")
        self._title, self._unread = self._dock.windowTitle(), 0
        self._noted: tuple[int, bool] | None = None
        self._dock.visibilityChanged.connect(self._mark_read)
        chat = translate("net", "Chat")
        window.commands.add(Action("chat", chat, self._chat, "Ctrl+Shift+C", menu=VIEW, starts_group=True))
        window.statusBar().setSizeGripEnabled(False)
        window.statusBar().addWidget(self.status, 1)
        window.statusBar().addPermanentWidget(self.retry)
        self.status.setMinimumWidth(1)
        self.status.setIndent(8)
        self.retry.clicked.connect(seat.visit.call)
        seat.visit.changed.connect(self._show_status)
        seat.witnessed.connect(self._show_status)
        seat.round_began.connect(self._alert)
        for signal in (seat.witnessed, seat.round_began, seat.ended):
            signal.connect(self._note_progress)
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

    def _note_progress(self) -> None:
        """A host who is knocked out still has a game to run."""
        assert self._visit.mirror
        cue = self._visit.mirror.cue
        progress = cue.turn, cue.is_over and (cue.whose_round is None or not self._visit.program)
        if progress != self._noted:
            self._noted = progress
            _note(self._visit, *progress)

    def _list_the_save(self) -> None:
        """Host lists no game that is over, so the launcher does."""
        if self._visit.program and self._seat.whose_round is None:
            preferences.note_recent_file(Path(self._visit.program.hosting.save))

    def _alert(self) -> None:
        QApplication.alert(self._window)

    def _announce(self, line: Line) -> None:
        if line.seat != self._seat.number and self.company.visibleRegion().isEmpty():
            self._window.toasts.show_text(say(self.company.words_of(line)), None)
            self._unread += 1
            self._dock.setWindowTitle(f"{self._title} ({self._unread})")

    def _mark_read(self, is_in_front: bool) -> None:
        if is_in_front:
            self._unread = 0
            self._dock.setWindowTitle(self._title)

    def _warn(self, warning: Message) -> None:
        self._window.tell(warning, "danger")

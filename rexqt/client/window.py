"""The game window: a map, docks and menus round whichever game is being played."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QToolBar

from rexqt.client import menus, preferences
from rexqt.client.front import Desk
from rexqt.client.fronts import FRONTS
from rexqt.client.log import Log
from rexqt.client.saving import Keeper
from rexqt.client.screens import Screen
from rexqt.client.seat import Seat
from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.docks import Docks
from rexqt.ui.minimap import Minimap
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import say

_ROOMY = QSize(1366, 800)
"""On a screen no taller than this, the window fills it and shows more tiles."""
_SMALLEST_MAP = QSize(360, 240)
_BOTTOM = Qt.DockWidgetArea.BottomDockWidgetArea


class GameWindow(QMainWindow):
    new_game_wanted = Signal()
    open_wanted = Signal()
    launcher_wanted = Signal()

    def __init__(self, match: AnyMatch, path: Path | None = None) -> None:
        super().__init__()
        self.seat = Seat(match, self)
        self.keeper = Keeper(self, self.seat, path)
        self.canvas = MapCanvas()
        self.toasts = Toasts(self.canvas)
        self.screen_card = Screen(self.canvas)
        self.log = Log()
        self.docks = Docks(self, match.game.name)
        self.commands = ActionSet(self, menus.game_menu(self))
        self._is_leaving = False
        self._notices: list[Message] = []
        self._guide: Sequence[Message] = ()
        self._zooms: dict[int | None, float] = {}
        """By seat, where several people share the screen."""

        self.canvas.setMinimumSize(_SMALLEST_MAP)
        self.setCentralWidget(self.canvas)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.docks.add("minimap", translate("client", "Minimap"), Minimap(self.canvas), _BOTTOM)
        self.docks.add("log", translate("client", "Log"), self.log, _BOTTOM)
        desk = Desk(self, self.seat, self.canvas, self.toasts, self.commands, self.docks)
        self.front = FRONTS[match.game.name](desk)
        self._add_bars()
        self._arrange()
        self._connect()
        self.apply_preferences()

    def _add_bars(self) -> None:
        for action in (*menus.view_menu(self), *menus.panels_menu(self), *menus.help_menu(self)):
            self.commands.add(action)
        self.commands.fill(self.menuBar())
        bar = QToolBar(movable=False)
        bar.setObjectName("top_bar")
        bar.toggleViewAction().setVisible(False)
        bar.addWidget(self.front.top_bar)
        self.addToolBar(bar)

    def _arrange(self) -> None:
        room = self.screen().availableGeometry().size()
        self.resize((room * 0.85).expandedTo(_ROOMY).boundedTo(room))
        if room.height() <= _ROOMY.height():
            self.setWindowState(Qt.WindowState.WindowMaximized)
            self.canvas.zoom_out()
        low = [self.docks["minimap"], self.docks["log"]]
        self.resizeDocks(low, [220, 800], Qt.Orientation.Horizontal)
        self.resizeDocks(low, [150, 150], Qt.Orientation.Vertical)
        # Tabs at the bottom make Qt settle the side's width early, for a window that has no size yet.
        side = next(dock for dock in self.docks if self.dockWidgetArea(dock) != _BOTTOM)
        self.resizeDocks([side], [side.sizeHint().width()], Qt.Orientation.Horizontal)
        self.docks.restore()

    def _connect(self) -> None:
        self.seat.round_began.connect(self._begin_round)
        self.seat.witnessed.connect(self._play)
        self.seat.rival_acting.connect(self.front.await_rival)
        self.seat.handing_over.connect(self._hand_over)
        self.seat.ended.connect(self._show_verdict)
        self.canvas.stage.finished.connect(self._settle)
        self.commands.refused.connect(self.tell)
        self.keeper.reported.connect(self.tell)
        self.screen_card.covering.connect(self.toasts.hold)
        self.screen_card.covering.connect(self.docks.stand_aside)
        self.log.chosen.connect(self.canvas.point_out)

    def begin(self, notices: Sequence[Message] = (), guide: Sequence[Message] = ()) -> None:
        """Start play, once the window is shown. A `guide` takes the place of the game's own primer."""
        self._notices, self._guide = list(notices), guide
        self.docks.lift()
        self.canvas.setFocus()
        self._refresh()
        self.seat.go_on()

    def tell(self, message: Message, tone: str = "warning") -> None:
        self.toasts.show_text(say(message), tone)
        self._retitle()

    def apply_preferences(self) -> None:
        self.canvas.stage.speed = preferences.ANIMATION_SPEED.get()
        self.canvas.show_grid(preferences.GRID.get())
        self.canvas.show_rulers(preferences.RULERS.get())
        self._refresh()

    def show_story(self) -> None:
        front, title = self.front, self.seat.match.game.title
        self.screen_card.show_story(
            title,
            front.story,
            self._guide or front.first_turns(),
            (translate("client", "To the map"), self.canvas.setFocus),
        )

    def leave(self) -> None:
        """Close without asking: the player has been asked."""
        self._is_leaving = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._is_leaving or self.keeper.may_leave()):
            event.ignore()
            return
        self.seat.stop()
        self.canvas.stage.cancel()
        self.docks.remember()
        for dock in self.docks:
            dock.close()

    def _begin_round(self) -> None:
        self.toasts.clear()
        self.keeper.autosave()
        if zoom := self._zooms.get(self.seat.number):
            self.canvas.camera.zoom_to(zoom)
        self.front.begin_round()
        if not self.seat.news and self.seat.match.turn == 1:
            self.show_story()
        while self._notices:
            self.tell(self._notices.pop(0))

    def _play(self, events: Sequence[Any]) -> None:
        self.canvas.stage.play(self.front.stage(events))

    def _settle(self) -> None:
        if len(self.seat.people) > 1:
            self._zooms[self.seat.number] = self.canvas.camera.zoom
        self._refresh()
        self.seat.go_on()
        if self.seat.is_acting and not self.canvas.stage.is_playing:
            self.front.settle()

    def _refresh(self) -> None:
        self.log.show_notes(self.front.chronicle(self.seat.news))
        self.front.refresh()
        self._retitle()

    def _retitle(self) -> None:
        name = self.keeper.path.stem if self.keeper.path else say(translate("client", "Unsaved game"))
        mark = "*" if self.keeper.has_unsaved_play else ""
        if self.seat.match.is_edited:
            name = say(translate("client", "{game} (edited)").format(game=name))
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}{mark} – {self.seat.match.game.title}")

    def _hand_over(self, seat: int) -> None:
        self.toasts.clear()
        self._refresh()
        match = self.seat.match
        self.screen_card.show_handover(
            match.players[seat].name, self.front.liveries[seat], match.turn, self._sit_down
        )

    def _sit_down(self) -> None:
        self.canvas.setFocus()
        self.seat.sit_down()

    def _show_verdict(self) -> None:
        self.toasts.clear()
        self.keeper.autosave()
        self.screen_card.show_verdict(
            self.front.verdict(),
            [
                (translate("client", "Look at the map"), self.canvas.setFocus),
                (translate("client", "New game…"), self.new_game_wanted.emit),
                (translate("client", "Back to the launcher"), self.launcher_wanted.emit),
            ],
        )

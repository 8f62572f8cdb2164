"""The game window: a map, docks and menus round whichever game is being played."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QToolBar, QVBoxLayout, QWidget

from rexqt.client import menus, preferences
from rexqt.client.concession import Concession
from rexqt.client.front import Briefing, Desk
from rexqt.client.fronts import FRONTS
from rexqt.client.kit.agenda import ORDERS, SELECT, TURN
from rexqt.client.log import Log
from rexqt.client.map_keys import MapKeys
from rexqt.client.regent import Regent
from rexqt.client.replay.charts import show_charts
from rexqt.client.saving import Keeper
from rexqt.client.school import School
from rexqt.client.screens import Screen
from rexqt.client.seat import Seat
from rexqt.client.theatre import Theatre
from rexqt.client.usher import Usher
from rexqt.client.watch_bar import WatchBar
from rexqt.core.game import AnyGame
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.docks import Docks
from rexqt.ui.fitting import take_room
from rexqt.ui.sounds import Sound, Speaker
from rexqt.ui.theme import on_restyle
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import plain_title, say

_BOTTOM = Qt.DockWidgetArea.BottomDockWidgetArea


class GameWindow(QMainWindow):
    new_game_wanted = Signal()
    open_wanted = Signal()
    launcher_wanted = Signal()
    mail_wanted = Signal()
    way_chosen = Signal(object)
    replay_wanted = Signal()
    closed = Signal()

    def __init__(self, seat: Seat, path: Path | None = None, furnish: "Furnish | None" = None) -> None:
        """`furnish` adds the docks and actions that this kind of seat has."""
        super().__init__()
        self.seat = seat
        seat.setParent(self)
        self.keeper = Keeper(self, self.seat, path)
        self.theatre = Theatre()
        self.toasts = Toasts(self.theatre)
        self.screen_card = Screen(self.theatre)
        self.watch_bar = WatchBar(self.seat)
        self.regent, self.concession, self._usher = Regent(self), Concession(self), Usher(self)
        self._has_round_begun = self._has_waited = False
        self.log, self._speaker = Log(), Speaker()
        self.docks = Docks(self, seat.game.name)
        self.commands = ActionSet(self, menus.game_menu(self), seat.game.name)
        self._is_leaving = False
        self._notices: list[Message] = []
        self._acts: deque[Sequence[Any]] = deque()
        self._chores: deque[Callable[[], object]] = deque()
        """What is left of settling, while that is spread over several frames."""
        self._zooms: dict[int | None, float] = {}
        """By seat, where several people share the screen."""

        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self.docks.add("minimap", translate("client", "Minimap"), self.theatre.minimaps, _BOTTOM)
        self.docks.add("log", translate("client", "Log"), self.log, _BOTTOM)
        desk = Desk(self, self.seat, self.theatre, self.toasts, self.commands, self.docks)
        self.front = FRONTS[seat.game.name](desk)
        self.school = School(self, desk)
        self.setCentralWidget(_stacked((self.watch_bar, self.regent, self.school.strip), self.theatre))
        if furnish:
            furnish(self)
        self._add_bars()
        self._arrange()
        self._connect()
        on_restyle(self, self.apply_preferences)

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        return self.seat.game, self.seat.rules

    @property
    def canvas(self) -> MapCanvas:
        """Of a game that is played on a map."""
        return self.theatre.canvas

    @property
    def is_busy(self) -> bool:
        """Whether the person has yet to be offered their round, or the verdict."""
        return self.theatre.is_playing or not (self.seat.is_acting or self.seat.is_over)

    def _add_bars(self) -> None:
        places = self.front.gazetteer.actions() if self.front.gazetteer else ()
        for action in (*places, *menus.view_menu(self), *menus.panels_menu(self), *menus.help_menu(self)):
            self.commands.add(action)
        self.commands.fill(self.menuBar(), (menus.GAME, TURN, SELECT))
        for keys in self.findChildren(MapKeys):
            self.commands.kept_keys |= keys.kept
        bar = QToolBar(movable=False)
        bar.setObjectName("top_bar")
        bar.toggleViewAction().setVisible(False)
        bar.addWidget(self.front.top_bar)
        self.addToolBar(bar)

    def _arrange(self) -> None:
        take_room(self)
        if self.isMaximized():
            self.theatre.scene.zoom_out()  # A small screen still shows enough tiles.
        low = [self.docks["minimap"], self.docks["log"]]
        self.resizeDocks(low, [220, 800], Qt.Orientation.Horizontal)
        self.resizeDocks(low, [150, 150], Qt.Orientation.Vertical)
        # Tabs at the bottom make Qt settle the side's width early, for a window that has no size yet.
        if side := next((dock for dock in self.docks if self.dockWidgetArea(dock) != _BOTTOM), None):
            self.resizeDocks([side], [side.sizeHint().width()], Qt.Orientation.Horizontal)
        self.docks.restore()

    def _connect(self) -> None:
        self.seat.changed.connect(self._change_seat)
        self.seat.vacated.connect(self.blank)
        self.seat.round_began.connect(self._begin_round)
        self.seat.witnessed.connect(self._play)
        self.seat.rival_acting.connect(self._await_rival)
        self.seat.handing_over.connect(self._usher.hand_over)
        self.seat.ended.connect(self._usher.show_verdict)
        for scene in self.theatre.scenes:
            scene.stage.finished.connect(self._play_on)
            scene.stage.skipped.connect(self._hurry)
            scene.stage.sounded.connect(self.sound)
        self.toasts.alarmed.connect(partial(self.sound, "alarm"))
        self.commands.refused.connect(self.tell)
        self.commands.rebound.connect(self._refresh)
        self.commands.follow_keys(self.watch_bar.refresh)
        self.commands.chosen.connect(self._leave_story)
        self.keeper.reported.connect(self.tell)
        self.screen_card.covering.connect(self.toasts.hold)
        self.screen_card.covering.connect(self.docks.stand_aside)
        self.watch_bar.next.clicked.connect(self.watch)
        self.watch_bar.stop.clicked.connect(self.stop_watching)
        self.log.chosen.connect(self.theatre.point_out)

    def begin(self, notices: Sequence[Message] = ()) -> None:
        """Start play, once the window is shown."""
        self._notices = list(notices)
        self.docks.lift()
        self.theatre.setFocus()
        self._refresh()
        if self.seat.people or self.seat.check_watch():
            self.seat.go_on()
        else:
            self.watch()
            for notice in notices:
                self.tell(notice)

    def tell(self, message: Message, tone: str = "warning") -> None:
        self.toasts.show_text(say(message), tone)
        self._retitle()

    def sound(self, sound: Sound) -> None:
        if preferences.SOUNDS.get():
            self._speaker.play(sound)

    def blank(self) -> None:
        self.toasts.clear()
        self._refresh()

    def apply_preferences(self) -> None:
        for scene in self.theatre.scenes:
            scene.stage.speed = preferences.ANIMATION_SPEED.get()
            scene.show_grid(preferences.GRID.get())
            scene.show_rulers(preferences.RULERS.get())
        self._refresh()

    def show_story(self) -> None:
        front = self.front
        title = translate("client", "{game}").format(game=self.seat.game.title)
        briefing = front.briefing() or Briefing(title, front.story, front.first_turns())
        self.screen_card.show_story(briefing, (translate("client", "To the map"), self.theatre.setFocus))

    def show_charts(self) -> None:
        show_charts(self, self.seat)

    def clear_the_way(self) -> None:
        """Take down any card and finish any animation, before the seat is told something."""
        self.screen_card.dismiss()
        self.theatre.setFocus()
        self.theatre.scene.stage.skip()

    def watch(self) -> None:
        self.clear_the_way()
        if refusal := self.seat.check_watch():
            self.tell(refusal)
            return
        self.toasts.clear()
        self.seat.watch()

    def stop_watching(self) -> None:
        self.theatre.scene.stage.skip()
        if self.seat.is_watching:
            self.seat.stop_watching()

    def leave(self) -> None:
        """Close without asking: the player has been asked."""
        self._is_leaving = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._is_leaving or self.keeper.may_leave()):
            event.ignore()
            return
        self.seat.stop()
        self.keeper.let_go()
        for scene in self.theatre.scenes:
            scene.stage.cancel()
            if isinstance(scene, MapCanvas):
                scene.ground_layer.let_go()
        self.docks.remember()
        for dock in self.docks:
            dock.close()
        self.closed.emit()

    def _leave_story(self, action: Action) -> None:
        """A player who tries an order that the story names should see what it does."""
        if self.screen_card.is_story and ORDERS in action.menus:
            self.screen_card.dismiss()
            self.theatre.setFocus()

    def _change_seat(self) -> None:
        if zoom := self._zooms.get(self.seat.number):
            self.theatre.scenes[0].camera.zoom_to(zoom)
        self.front.change_seat()

    def _begin_round(self) -> None:
        self.toasts.clear()
        self.keeper.autosave()
        self._has_round_begun = True
        self.sound("round")
        self.front.begin_round()
        if not self.seat.news and self.seat.turn == 1 and not self.school.tutor:
            self.show_story()
        while self._notices:
            self.tell(self._notices.pop(0))

    def _await_rival(self, seat: int) -> None:
        self._has_waited = True
        self.front.await_rival(seat)

    def _play(self, events: Sequence[Any]) -> None:
        self._chores.clear()
        if self._has_waited and self._has_round_begun:
            # The computers have had this frame. The news, and then each of these, has one of its own.
            self._chores.extend((lambda: None, self.front.post.needs.standing, self._refresh, self._carry_on))
            if not (stage := self.theatre.scene.stage).speed:
                stage.rest()
        self._has_waited = False
        self._acts.extend(self.front.acts(events) or [()])
        if not self.theatre.is_playing:
            self._play_on()

    def _play_on(self) -> None:
        if self._acts:
            steps = self.front.stage(self._acts.popleft())
            self.theatre.scene.stage.play(steps)
        elif not self.theatre.is_playing:
            self._settle()

    def _hurry(self) -> None:
        self._chores.clear()

    def _settle(self) -> None:
        if not self._chores:
            self._refresh()
            self._carry_on()
            return
        self._chores.popleft()()
        if self._chores:
            self.theatre.scene.stage.rest()

    def _carry_on(self) -> None:
        if len(self.seat.people) > 1:
            self._zooms[self.seat.number] = self.theatre.scenes[0].camera.zoom
        self.seat.go_on()
        if self.seat.is_acting and not self.theatre.is_playing:
            self._resume()

    def _resume(self) -> None:
        """Before the front offers the player anything, a card may have to be read."""
        is_opening, self._has_round_begun = self._has_round_begun, False
        if self.regent.render_account(self._leave_card):
            self._has_round_begun = is_opening
        elif not (is_opening and self.concession.put(self._leave_card)):
            self.front.settle()

    def _leave_card(self) -> None:
        self.theatre.setFocus()
        if self.seat.is_acting:
            self._resume()

    def _refresh(self) -> None:
        self.log.show_notes(self.front.chronicle(self.seat.news))
        self.front.refresh()
        if self.front.gazetteer:
            self.front.gazetteer.refresh()
        self.regent.refresh()
        self.school.refresh()
        self._retitle()

    def _retitle(self) -> None:
        name = self.keeper.path.stem if self.keeper.path else say(self.seat.caption)
        if self.seat.is_edited:
            name = say(translate("client", "{game} (edited)").format(game=name))
        if self.seat.is_unverified:
            name = say(translate("client", "{game} (unverified)").format(game=name))
        self.setWindowTitle(f"{plain_title(name, self.keeper.has_unsaved_play)} – {self.seat.game.title}")


Furnish = Callable[[GameWindow], object]


def _stacked(strips: Sequence[QWidget], body: QWidget) -> QWidget:
    whole = QWidget()
    column = QVBoxLayout(whole)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    for strip in strips:
        column.addWidget(strip)
    column.addWidget(body, 1)
    return whole

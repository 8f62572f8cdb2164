"""What a replay's window has besides a game's: the Replay menu, and the bar of controls at its foot."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QInputDialog, QPushButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.replay import lapse_dialog
from rexqt.client.replay.ruler import Ruler
from rexqt.client.replay.seat import SPEEDS, TURN_BY_TURN, ReplaySeat
from rexqt.client.window import GameWindow
from rexqt.core.game import HUMAN
from rexqt.core.text import Message, translate
from rexqt.lab.branching import branch, check_branch
from rexqt.ui.actions import Action
from rexqt.ui.art import counter_icon, icon
from rexqt.ui.words import plain_label, plain_tip, say

_REPLAY = translate("replay", "Rep&lay")
_ONLY_ONESELF = translate("replay", "Until the game is over, you can look only as yourself.")
_TRANSPORT = {
    "to_start": "to_start",
    "turn_back": "turn_back",
    "move_back": "move_back",
    "play": "play",
    "move_on": "move_on",
    "turn_on": "next",
    "to_end": "to_end",
}
"""The actions that have buttons, and their icons."""
_ERRANDS = {
    "charts": translate("replay", "Charts"),
    "time_lapse": translate("replay", "Time-lapse…"),
    "play_on": translate("replay", "Play from here"),
}


class Controls(QWidget):
    branched = Signal(object)
    """A new match."""

    def __init__(self, seat: ReplaySeat, window: GameWindow) -> None:
        super().__init__()
        self._seat, self._timeline, self._window = seat, seat.timeline(), window
        for action in self._actions():
            window.commands.add(action)
        self.ruler, self.speed, self.side = Ruler(seat), QComboBox(), QComboBox()
        self.position, self.fault = plain_label(role="heading"), plain_label(role="warning")
        self.buttons = {id: self._button(id) for id in (*_TRANSPORT, *_ERRANDS)}
        self._fill_lists()
        self._lay_out()
        window.statusBar().setSizeGripEnabled(False)
        window.statusBar().addPermanentWidget(self, 1)
        for scene in window.theatre.scenes:
            assert isinstance(scene, QObject)
            scene.installEventFilter(self)
            scene.setObjectName("replay")  # For F1: no control here takes the focus.
        self.ruler.valueChanged.connect(seat.go_to)
        self.speed.activated.connect(lambda row: seat.set_speed(SPEEDS[row]))
        self.side.activated.connect(lambda row: seat.look_as(self.side.itemData(row)))
        seat.leaving.connect(self._finish_animation)
        seat.jumped.connect(window.toasts.clear)
        seat.moved.connect(self._refresh)
        seat.surveyor.advanced.connect(self.ruler.update)
        seat.surveyor.finished.connect(self._refresh)
        seat.surveyor.finished.connect(window.commands.refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In a game, Space would only skip an animation."""
        is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
        return is_space and event.type() == QEvent.Type.ShortcutOverride

    def _actions(self) -> Iterator[Action]:
        seat, entry = self._seat, partial(Action, menu=_REPLAY)

        def pair(
            ids: str, back: Message, on: Message, run: Callable[[int], object], keys: tuple[str, str]
        ) -> Iterator[Action]:
            yield entry(f"{ids}_back", back, partial(run, -1), keys[0], starts_group=True)
            yield entry(f"{ids}_on", on, partial(run, 1), keys[1])

        yield entry("play", translate("replay", "Play or pause"), self._toggle, "Space")
        yield entry("slower", translate("replay", "Slower"), partial(self._change_speed, -1), "<")
        yield entry("faster", translate("replay", "Faster"), partial(self._change_speed, 1), ">")
        back, on = translate("replay", "Back a move"), translate("replay", "Next move")
        yield from pair("move", back, on, self._step, ("Left", "Right"))
        back, on = translate("replay", "Back a turn"), translate("replay", "Next turn")
        yield from pair("turn", back, on, seat.step_turns, ("Shift+Left", "Shift+Right"))
        back, on = translate("replay", "Last notable event"), translate("replay", "Next notable event")
        yield from pair("mark", back, on, self._show_mark, ("Alt+Left", "Alt+Right"))
        start, end = translate("replay", "To the start"), translate("replay", "To the end")
        yield entry("to_start", start, partial(seat.go_to, 0), "Home", starts_group=True)
        yield entry("to_end", end, lambda: seat.go_to(self._timeline.length), "End")
        yield entry("to_turn", translate("replay", "Go to turn…"), self._ask_for_turn, "Ctrl+J")
        title = translate("replay", "Look as the next side")
        yield entry(
            "next_side", title, self._next_side, "Ctrl+Tab", refusal=self._check_side, starts_group=True
        )
        yield entry("time_lapse", translate("replay", "Save a time-lapse…"), self._lapse, "Ctrl+Shift+E")
        title = translate("replay", "Play from here as a new game")
        yield entry("play_on", title, self._play_on, "Ctrl+Y", refusal=self._check_play_on)
        yield entry("close", translate("replay", "Close the replay"), self._window.close, starts_group=True)

    def _button(self, id: str) -> QPushButton:
        button, entry = QPushButton(say(_ERRANDS[id]) if id in _ERRANDS else ""), self._window.commands[id]
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAccessibleName(entry.text())
        button.clicked.connect(partial(self._window.commands.trigger, id))
        self._window.commands.follow_keys(lambda: button.setToolTip(plain_tip(self._tip(id))))
        if id in _TRANSPORT:
            button.setIconSize(QSize(18, 18))
            button.setFixedWidth(46 if id == "play" else 32)
            button.setStyleSheet("padding-left: 0; padding-right: 0;")
            button.setAutoRepeat(id.startswith(("move", "turn")))
        return button

    def _tip(self, id: str) -> str:
        title, key = self._window.commands[id].text(), self._window.commands.key(id)
        return f"{title} ({key})" if key else title

    def _fill_lists(self) -> None:
        front = self._window.front
        for speed in SPEEDS:
            line = translate("replay", "{times}×") if speed else translate("replay", "By turns")
            self.speed.addItem(say(line.format(times=speed)))
        for seat in self._timeline.seats:
            livery = self._seat.rerun.match.view(seat).public.standings[seat].livery
            self.side.addItem(counter_icon(front.billing.emblem, livery), self._seat.players[seat].name, seat)
        self.side.setEnabled(self._check_side() is None)
        self.side.setMaximumWidth(180)
        tips = (
            translate("replay", "Speed (< and >)"),
            translate("replay", "Whose eyes you see with ([[Ctrl+Tab]])"),
        )
        for box, tip in zip((self.speed, self.side), (tips[0], self._check_side() or tips[1]), strict=True):
            box.setToolTip(plain_tip(say(tip)))
            box.setAccessibleName(say(tip))
            box.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _lay_out(self) -> None:
        column, row = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(6, 0, 6, 0)
        column.setSpacing(0)
        column.addWidget(self.fault)
        column.addLayout(row)
        self.fault.hide()
        self.position.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * 12))
        self.position.setAlignment(Qt.AlignmentFlag.AlignCenter)
        row.setSpacing(3)
        for part in (*(self.buttons[id] for id in _TRANSPORT), self.speed, self.position):
            row.addWidget(part)
        row.addWidget(self.ruler, 1)
        for part in (self.side, *(self.buttons[id] for id in _ERRANDS)):
            row.addWidget(part)

    def _refresh(self) -> None:
        seat, timeline = self._seat, self._timeline
        for scene in self._window.theatre.scenes:
            scene.stage.speed = seat.speed if seat.speed != TURN_BY_TURN else 1
        self.ruler.blockSignals(True)
        self.ruler.setMaximum(timeline.length - 1)
        self.ruler.setValue(seat.notch)
        self.ruler.blockSignals(False)
        self.ruler.update()
        if seat.goal is not None:
            self.position.setText(say(translate("replay", "Seeking…")))
        elif not seat.is_showing:
            self.position.setText(say(translate("replay", "Turn {turn}").format(turn=seat.turn)))
        for id, picture in _TRANSPORT.items():
            self.buttons[id].setIcon(icon("suspend" if id == "play" and seat.is_playing else picture))
        self.buttons["play_on"].setEnabled(not timeline.is_contested)
        self.speed.setCurrentIndex(SPEEDS.index(seat.speed))
        self.side.setCurrentIndex(self.side.findData(seat.people[0]))
        if timeline.fault:
            self.fault.setText(say(timeline.fault))
            self.fault.show()

    def _finish_animation(self) -> None:
        while self._window.theatre.is_playing:
            for scene in self._window.theatre.scenes:
                scene.stage.skip()

    def _toggle(self) -> None:
        if self._seat.is_playing:
            self._seat.pause()
        else:
            self._seat.play()

    def _step(self, way: int) -> None:
        if way > 0:
            self._seat.step_forward()
        else:
            self._seat.step_back()

    def _show_mark(self, way: int) -> None:
        if self._seat.next_mark(way) is None:
            self._window.tell(translate("replay", "Nothing else of note lies that way."), "muted")
        else:
            self._seat.show_mark(way)

    def _change_speed(self, way: int) -> None:
        self._seat.set_speed(SPEEDS[max(0, min(SPEEDS.index(self._seat.speed) + way, len(SPEEDS) - 1))])

    def _ask_for_turn(self) -> None:
        self._seat.pause()
        notches, dialog = self._timeline.notches, QInputDialog(self._window)
        dialog.setWindowTitle(say(translate("replay", "Go to turn")))
        dialog.setLabelText(say(translate("replay", "Turn:")))
        dialog.setIntRange(notches[0].turn, max(notches[-1].turn, self._timeline.last_turn))
        dialog.setIntValue(self._seat.turn)
        if prompts.run(dialog):
            turn = dialog.intValue()
            beyond = len(notches) - 1 + turn - notches[-1].turn
            self._seat.go_to(next((n for n, notch in enumerate(notches) if notch.turn >= turn), beyond))

    def _check_side(self) -> Message | None:
        return None if self._timeline.is_open else _ONLY_ONESELF

    def _next_side(self) -> None:
        self._seat.look_as(self.side.itemData((self.side.currentIndex() + 1) % self.side.count()))

    def _lapse(self) -> None:
        self._seat.pause()
        lapse_dialog.save_time_lapse(self._window, self._timeline, self._seat.people[0])

    def _check_play_on(self) -> Message | None:
        return check_branch(self._timeline, self._seat.rerun, self._seat.people[0])

    def _play_on(self) -> None:
        self._seat.pause()
        players, own = self._timeline.players, self._seat.people[0]
        question = translate(
            "replay", "Start a new game from here, in turn {turn}, as {player}? The old game stays as it is."
        ).format(turn=self._seat.turn, player=players[own].name)
        answers = [translate("replay", "Play")]
        if any(player.controller == HUMAN for seat, player in enumerate(players) if seat != own):
            answers = [
                translate("replay", "Play against computers"),
                translate("replay", "Keep the other people"),
            ]
        answer = prompts.ask(self._window, _ERRANDS["play_on"], question, answers)
        if answer is not None and self._check_play_on() is None:
            self.branched.emit(branch(self._timeline, self._seat.rerun, own, keeps_people=answer == 1))

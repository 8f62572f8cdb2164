"""A seat whose match is at a host."""

from collections.abc import Iterable, Iterator, Sequence
from time import monotonic
from typing import Any

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

from rexqt.client import prompts
from rexqt.client.network.visit import Visit
from rexqt.client.seat import Seat
from rexqt.core.game import Player
from rexqt.core.pins import Pin
from rexqt.core.seatkit import Account, Marching, Regency
from rexqt.core.text import BadInput, Message, translate
from rexqt.lab.timeline import Timeline
from rexqt.net.messages import (
    MOST_STEPS,
    Accept,
    HearOffer,
    KeepPins,
    Lend,
    Request,
    Seen,
    TakeBack,
    Undo,
    Update,
)

_DEAF_FOR = 2
"""Seconds of a gesture for which keys and clicks are kept for afterwards, as they are at a local match."""
_WAITING = translate("net", "Waiting for the host…")


class GuestSeat(Seat):
    """A gesture returns once the host has answered, and the window paints meanwhile.

    Other updates wait for `go_on`, so the view never changes under an animation.
    """

    def __init__(self, visit: Visit) -> None:
        assert visit.mirror and visit.welcome
        super().__init__(visit.mirror.game)
        self.visit, self._mirror, self._welcome = visit, visit.mirror, visit.welcome
        visit.setParent(self)
        self._noted[visit.mirror.seat], self._noted_sent = dict(visit.welcome.noted), visit.welcome.noted
        self._pins = visit.welcome.pins
        self._news: list[Any] = []
        self._unshown: list[Any] = []
        self._round: tuple[int, int] | None = None
        self._confirmed = 0
        self._was_decided: bool | None = None
        """When `ended` was last sent: a seat may be out before the game is over."""
        self._is_current, self._is_showing = False, True
        self._gesture_began: float | None = None
        self._refusal: Message | None = None
        self._came_at = monotonic()
        self._loop = QEventLoop(self)
        self._deafness = QTimer(self, singleShot=True)
        self._deafness.timeout.connect(self._loop.quit)
        visit.updated.connect(self._wake)
        visit.changed.connect(self._wake)
        visit.refused.connect(self._note_refusal)

    @property
    def caption(self) -> Message:
        line = translate("net", "{player}, over the network")
        return line.format(player=self.players[self._mirror.seat].name)

    @property
    def rules(self) -> Any:
        return self._mirror.rules

    @property
    def players(self) -> Sequence[Player]:
        return self._mirror.players

    @property
    def turn(self) -> int:
        return self._mirror.cue.turn

    @property
    def whose_round(self) -> int | None:
        return self._mirror.cue.whose_round

    @property
    def is_edited(self) -> bool:
        return self._welcome.is_edited

    @property
    def view(self) -> Any:
        return self._mirror.view

    @property
    def news(self) -> list[Any]:
        return self._news

    @property
    def fights(self) -> list[Any]:
        return self._mirror.fights

    @property
    def is_acting(self) -> bool:
        return self._is_current and self._mirror.cue.is_acting

    @property
    def is_over(self) -> bool:
        return self._mirror.cue.is_over

    @property
    def people(self) -> list[int]:
        return [self._mirror.seat]

    @property
    def regencies(self) -> dict[int, Regency]:
        regency = self._mirror.regency
        return {self._mirror.seat: regency} if regency and not self.is_over else {}

    def count_time(self) -> float:
        return self._welcome.seconds_played + monotonic() - self._came_at

    def views_at_end(self) -> list[Any]:
        return self._mirror.views_at_end or [self.view]

    def check_turn(self) -> Message | None:
        if not (self.visit.is_connected or self.is_over):
            return self.visit.status[0]
        return _WAITING if self._loop.isRunning() else super().check_turn()

    def check_save(self) -> Message | None:
        return translate("net", "The host saves the game as it goes.")

    def check_history(self) -> Message | None:
        if (match := self._mirror.decided) is None:
            return translate("net", "The host keeps the log of this game until it is decided.")
        return None if match.journal.opening else super().check_history()

    def timeline(self) -> Timeline:
        assert self._mirror.decided
        self._mirror.decided.seconds_played = self.count_time()
        return Timeline(self._mirror.decided, self._mirror.seat)

    def act(self, commands: Iterable[object]) -> Message | None:
        if refusal := self.check_turn():
            return refusal
        self._gesture_began, before = monotonic(), self.revision
        try:
            for number, steps in enumerate(_batches(commands)):
                if refusal := self._submit(steps, begins_gesture=number == 0):
                    break
        finally:
            self._gesture_began = None
        if self.revision > before or not refusal:
            self._deliver()
        else:
            self._wake()
        return refusal

    def check_undo(self) -> Message | None:
        return self.check_turn() or self._mirror.no_undo

    def undo(self) -> Message | None:
        return self.check_undo() or self._make(Undo(self._mirror.ticket))

    def check_lend(self) -> Message | None:
        return self.check_turn() if self.game.seat_kit else super().check_lend()

    def lend(self, bot: str, turns: int, spares_orders: bool) -> None:
        self._make(Lend(self._mirror.ticket, bot, turns, spares_orders))

    def take_back(self) -> None:
        self.visit.send(TakeBack())
        self._mirror.regency = None

    def collect_account(self) -> Account | None:
        account, self._mirror.account = self._mirror.account, None
        return account

    def offering(self) -> list[int]:
        return self._mirror.offering

    def hear_offer(self) -> bool:
        is_new, self._mirror.is_offer_new = self._mirror.is_offer_new, False
        if is_new:
            self.visit.send(HearOffer())
        return is_new

    def accept_resignation(self) -> None:
        self._make(Accept(self._mirror.ticket))

    def go_on(self) -> None:
        if self._gesture_began is not None:
            return
        self._is_showing, cue, updates = False, self._mirror.cue, self.visit.updates
        if updates and self.visit.is_connected:
            if self._take([updates.popleft() for _ in range(len(updates))]):
                self.revision += 1
                self._deliver()
        elif cue.is_over:
            was_decided, self._was_decided = self._was_decided, cue.whose_round is None
            if was_decided != self._was_decided:
                self.ended.emit()
        elif cue.awaited is not None and not cue.is_acting:
            self.rival_acting.emit(cue.awaited)

    @property
    def pins(self) -> Sequence[Pin]:
        return self._pins

    def keep_pins(self, pins: Sequence[Pin]) -> None:
        self._pins = list(pins)
        self.visit.send(KeepPins(self._pins))

    def may_leave(self) -> bool:
        """Not from inside a gesture, which would go on in a window that is no more."""
        if self._gesture_began is not None:
            return False
        window = self.parent()
        if not (self.visit.program and len(self.visit.roster.present) > 1) or self.whose_round is None:
            return True
        question = translate(
            "net",
            "The others cannot play on without you. The game is saved, and their invitations will hold "
            "when you host it again.",
        )
        title = translate("net", "Stop hosting")
        return prompts.ask(window if isinstance(window, QWidget) else None, title, question, [title]) == 0

    def stop(self) -> None:
        self._is_showing = True
        self.visit.end()

    def _submit(self, steps: Sequence[object], begins_gesture: bool) -> Message | None:
        if self._is_current and not self.is_acting and isinstance(steps[0], Marching):
            return None  # The gesture has ended the round.
        if refusal := self.check(steps[0]):
            return refusal
        noted = None if self.noted == self._noted_sent else dict(self.noted)
        self._noted_sent = dict(self.noted)
        answer = self._ask(self._mirror.act(steps, begins_gesture, noted))
        if isinstance(answer, Message):
            return answer
        if answer.refused is None:
            return None
        step = steps[min(answer.refused, len(steps) - 1)]
        return self.check(step) or translate("net", "The host refused that.")

    def _make(self, move: Request) -> Message | None:
        self._gesture_began = monotonic()
        answer, self._gesture_began = self._ask(move), None
        if isinstance(answer, Message):
            self._wake()
            return answer
        self._deliver()
        return None

    def _ask(self, move: Request) -> Update | Message:
        visit, self._refusal = self.visit, None
        visit.send(move)
        while self._is_current and not self._refusal and not visit.updates:
            self._wait()
        if self._refusal or not self._is_current:
            return self._refusal or visit.status[0]
        answer = visit.updates.popleft()
        if not self._take([answer]):
            return visit.status[0]
        self.revision += bool(answer.view or answer.log)
        return answer

    def _wait(self) -> None:
        assert self._gesture_began is not None
        if (left := self._gesture_began + _DEAF_FOR - monotonic()) > 0:
            self._deafness.start(round(1000 * left) + 1)
            self._loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            self._deafness.stop()
        else:
            self._loop.exec()

    def _take(self, updates: Sequence[Update]) -> bool:
        try:
            self._unshown += self._mirror.take(updates)
        except BadInput as error:
            self.visit.give_up(error.message)
            return False
        if any(update.cue.whose_round != self._mirror.seat for update in updates):
            self._round = None  # A seat may have two rounds in one turn.
        self._is_current = True
        return True

    def _deliver(self) -> None:
        mirror, cue = self._mirror, self._mirror.cue
        events, self._unshown, self._is_showing = self._unshown, [], True
        if mirror.serial != self._confirmed:
            self._confirmed = mirror.serial
            self.visit.send(Seen(mirror.serial))
        if self.number is None:
            self.number = mirror.seat
            self.changed.emit()
        if cue.is_acting and cue.whose_round == mirror.seat and self._round != (cue.turn, mirror.seat):
            self._round = cue.turn, mirror.seat
            self._news = mirror.news[: max(0, len(mirror.news) - sum(event.is_news for event in events))]
            self.round_began.emit()
        self._news = mirror.news
        self.witnessed.emit(events)

    def _note_refusal(self, refusal: Message) -> None:
        self._refusal = refusal
        self._loop.quit()

    def _wake(self) -> None:
        if not self.visit.is_connected:
            self._is_current, self._confirmed = False, 0
        if self._loop.isRunning():
            self._loop.quit()
        elif self.visit.updates and not self._is_showing:
            self.go_on()


def _batches(commands: Iterable[object]) -> Iterator[Sequence[object]]:
    """A generator may read the view between its commands, so each of those is a round trip."""
    if isinstance(commands, Sequence):
        return (commands[start : start + MOST_STEPS] for start in range(0, len(commands), MOST_STEPS))
    return ([command] for command in commands)

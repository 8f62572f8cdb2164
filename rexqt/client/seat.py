"""The window's place at a match: commands go in, and what that seat witnessed comes out."""

from collections.abc import Iterable
from time import monotonic, perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from rexqt.core.match import AnyMatch
from rexqt.core.text import Message, translate

_SLICE = 0.004
"""Seconds of a computer's round between two chances to paint. A thread would hold the interpreter longer."""


class Seat(QObject):
    """Follows whichever person is to act. Call `go_on` whenever the window has shown all it was told."""

    witnessed = Signal(object)
    """The events of one gesture, or of the other sides' rounds. The view is as they left it."""
    round_began = Signal()
    """Comes before the events that led up to the round."""
    rival_acting = Signal(int)
    handing_over = Signal(int)
    """Another person is to act. There is no view until `sit_down`."""
    ended = Signal()
    """The game is over, or every person is out of it."""

    def __init__(self, match: AnyMatch, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.match = match
        self.number: int | None = None
        self.revision = 0
        """Rises with every change to the game."""
        self._round: tuple[int, int] | None = None
        self._has_ended = False
        self._clock = monotonic()
        self._thinking = QTimer(self, interval=0)
        self._thinking.timeout.connect(self._think)

    @property
    def view(self) -> Any:
        """None between two people."""
        return None if self.number is None else self.match.view(self.number)

    @property
    def news(self) -> list[Any]:
        inbox = self.match.inboxes.get(self.number) if self.number is not None else None
        return inbox.news if inbox else []

    @property
    def is_acting(self) -> bool:
        return self.number is not None and self._round == (self.match.turn, self.match.to_act)

    @property
    def is_over(self) -> bool:
        match = self.match
        return match.to_act is None or all(match.game.is_out(match.state, seat) for seat in match.inboxes)

    @property
    def people(self) -> list[int]:
        """The seats played at this screen."""
        return list(self.match.inboxes)

    def count_time(self) -> float:
        """Bring the match's playing time up to date, and give it in seconds."""
        now = monotonic()
        self.match.seconds_played += now - self._clock
        self._clock = now
        return self.match.seconds_played

    def views_at_end(self) -> list[Any]:
        """Every seat's once the game is decided, and until then one's own."""
        return (
            [self.match.view(seat) for seat in range(len(self.match.players))]
            if self.match.outcome
            else [self.view]
        )

    def check_turn(self) -> Message | None:
        if self.is_over:
            return translate("client", "The game is over.")
        return None if self.is_acting else translate("client", "It is not your round.")

    def check(self, command: object) -> Message | None:
        return self.check_turn() or self.match.game.check(self.view, command)

    def act(self, commands: Iterable[object]) -> Message | None:
        """One gesture: submit commands until one is refused. A generator may read the view between them."""
        if refusal := self.check_turn():
            return refusal
        self.match.begin_gesture()
        before = self.revision
        for command in commands:
            if refusal := self.check_turn() or self.match.submit(command):
                break
            self.revision += 1
        if self.revision > before or not refusal:
            self._deliver()
        return refusal

    def check_undo(self) -> Message | None:
        return self.check_turn() or self.match.check_undo()

    def undo(self) -> Message | None:
        if refusal := self.check_turn() or self.match.undo():
            return refusal
        self.revision += 1
        self._deliver()
        return None

    def go_on(self) -> None:
        match, to_act = self.match, self.match.to_act
        if self.is_over:
            self._finish()
        elif to_act is None or self.is_acting or self._thinking.isActive():
            return
        elif match.awaits_bot:
            self._thinking.start()
            self.rival_acting.emit(to_act)
        elif to_act == self.number or len(match.inboxes) == 1:
            self.sit_down()
        else:
            self.number = None
            self.handing_over.emit(to_act)

    def sit_down(self) -> None:
        """The person to act is at the screen."""
        self.number = self.match.to_act
        assert self.number in self.match.inboxes
        self._round = self.match.turn, self.number
        self.round_began.emit()
        self._deliver()

    def stop(self) -> None:
        self._thinking.stop()

    def _deliver(self) -> None:
        inbox = self.match.inboxes.get(self.number) if self.number is not None else None
        self.witnessed.emit(inbox.collect() if inbox else [])

    def _finish(self) -> None:
        inbox = self.match.inboxes.get(self.number) if self.number is not None else None
        if self.number is None:
            outcome, people = self.match.outcome, self.people or [0]
            self.number = outcome.winner if outcome and outcome.winner in people else people[0]
            self._deliver()
        elif inbox and inbox.unseen:
            self._deliver()
        elif not self._has_ended:
            self._has_ended = True
            self.ended.emit()

    def _think(self) -> None:
        match, seat, until = self.match, self.match.to_act, perf_counter() + _SLICE
        while match.to_act == seat and perf_counter() < until:
            match.call_bot()
        self.revision += 1
        if match.to_act != seat:
            self._thinking.stop()
            self.go_on()

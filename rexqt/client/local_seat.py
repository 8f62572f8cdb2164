"""A seat at a match on this machine, which people may share."""

from collections.abc import Iterable, Sequence
from time import monotonic, perf_counter
from typing import Any

from PySide6.QtCore import QTimer

from rexqt.client.seat import Seat
from rexqt.core import concession
from rexqt.core.game import Player
from rexqt.core.inbox import Inbox
from rexqt.core.match import AnyMatch
from rexqt.core.pins import Pin
from rexqt.core.seatkit import Account, Regency
from rexqt.core.text import Message, translate

_SLICE = 0.004
"""Seconds of a computer's round between two chances to paint. A thread would hold the interpreter longer."""
_WATCHING_PAUSE = 700
"""Milliseconds for which a spectator is shown each turn."""


def computers(match: AnyMatch) -> list[int]:
    """The seats still in the game that a person could watch or take over."""
    return [
        seat
        for seat, player in enumerate(match.players)
        if player.controller in match.game.bots and not match.game.is_out(match.state, seat)
    ]


class LocalSeat(Seat):
    """At a match on this machine. It follows whichever person is to act, and lets the computers think."""

    def __init__(self, match: AnyMatch) -> None:
        super().__init__(match.game)
        self.match = match
        self._sitting: tuple[int, int] | None = None
        """The turn and the seat, while a person is acting."""
        self._round: tuple[int, int] | None = None
        """The same, of the latest round that began."""
        self._company: set[int] = set()
        self._has_ended = False
        self._clock = monotonic()
        self._thinking = QTimer(self, interval=0)
        self._thinking.timeout.connect(self._think)
        self._pause = QTimer(self, singleShot=True, interval=_WATCHING_PAUSE)
        self._pause.timeout.connect(self._start_thinking)
        self._is_pause_due = False

    @property
    def local_match(self) -> AnyMatch:
        return self.match

    @property
    def caption(self) -> Message:
        return super().caption if self.match.seating.tutorial is None else translate("client", "Tutorial")

    @property
    def rules(self) -> Any:
        return self.match.rules

    @property
    def players(self) -> Sequence[Player]:
        return self.match.players

    @property
    def turn(self) -> int:
        return self.match.turn

    @property
    def whose_round(self) -> int | None:
        return self.game.whose_round(self.match.state)

    @property
    def is_edited(self) -> bool:
        return self.match.is_edited

    @property
    def view(self) -> Any:
        return None if self.number is None else self.match.view(self.number)

    @property
    def news(self) -> list[Any]:
        return self._inbox.news

    @property
    def noted(self) -> dict[str, bool]:
        return self._inbox.noted

    @property
    def pins(self) -> Sequence[Pin]:
        return self._inbox.pins

    def keep_pins(self, pins: Sequence[Pin]) -> None:
        self._inbox.pins[:] = pins
        self.revision += 1

    @property
    def fights(self) -> list[Any]:
        return self._inbox.fights

    @property
    def is_acting(self) -> bool:
        return self._sitting == (self.match.turn, self.match.to_act) and not self.match.awaits_bot

    @property
    def is_shared(self) -> bool:
        """It lasts until their battle's last events have been played, and then the screen is covered."""
        return bool(self._company)

    @property
    def is_over(self) -> bool:
        return self.match.is_over_for_people

    @property
    def people(self) -> list[int]:
        return list(self.match.inboxes)

    @property
    def _inbox(self) -> Inbox[Any]:
        inboxes = self.match.inboxes | self.match.watched
        return inboxes[self.number] if self.number in inboxes else Inbox()

    def count_time(self) -> float:
        """Bring the match's playing time up to date, and give it in seconds."""
        now = monotonic()
        self.match.seconds_played += now - self._clock
        self._clock = now
        return self.match.seconds_played

    def views_at_end(self) -> list[Any]:
        return (
            [self.match.view(seat) for seat in range(len(self.match.players))]
            if self.match.outcome
            else [self.view]
        )

    def act(self, commands: Iterable[object]) -> Message | None:
        if refusal := self.check_turn():
            return refusal
        self.match.begin_gesture()
        before, seat = self.revision, self.number or 0
        for command in (each for step in commands for each in self.match.commands_of(seat, step)):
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
        self._let_stand_ins_act()
        match, to_act = self.match, self.match.to_act
        if self.is_watching and to_act is not None and computers(self.match):
            self._watch_on()
            return
        if self.is_watching:
            self.stop_watching()
            return
        if to_act is None or self.is_over:
            self._finish()
            return
        if self._round and self._round[1] != match.game.whose_round(match.state):
            self._round = None  # A seat may have two rounds in one turn.
        if self._company and self._company != self._people_looking_on():
            self._company, self._sitting, self.number = set(), None, None
            self.vacated.emit()
        if not (self.is_acting or self._thinking.isActive()):
            self._sitting = None
            if self.regencies and match.awaits_bot:
                self._follow_regent()
            elif match.awaits_bot:
                self._start_thinking()
            elif to_act in (self.number, *self._company) or len(match.inboxes) == 1:
                self.sit_down()
            else:
                self.number = None
                self.handing_over.emit(to_act)

    def sit_down(self) -> None:
        """The person to act is at the screen."""
        match, seat = self.match, self.match.to_act
        assert seat is not None and seat in match.inboxes
        self._sitting, self._is_pause_due = (match.turn, seat), False
        self._look_from(seat)
        if seat == match.game.whose_round(match.state) and self._round != self._sitting:
            self._round = self._sitting
            self.round_began.emit()
        self._deliver()

    def check_watch(self) -> Message | None:
        if self.match.to_act is None:
            return translate("client", "The game is over.")
        if not (self.is_over and computers(self.match)):
            return translate("client", "You can watch the computers once every person is out of the game.")
        return None

    def watch(self) -> None:
        """Let the computers play on, seen with the eyes of one of them. Again, and it is the next one's."""
        assert self.check_watch() is None
        later = [seat for seat in computers(self.match) if self.is_watching and seat > (self.number or 0)]
        seat = (later or computers(self.match))[0]
        self.is_watching, self._has_ended, self.match.watched = True, False, {seat: Inbox()}
        self._look_from(seat)
        self._show_turn()

    def stop_watching(self) -> None:
        self.stop()
        self.is_watching, self.match.watched, self.number = False, {}, None
        self._finish()

    @property
    def regencies(self) -> dict[int, Regency]:
        people = () if self.is_over else self.people
        return {seat: regency for seat in people if (regency := self.match.regency(seat))}

    def check_lend(self) -> Message | None:
        return self.check_turn() if self.game.seat_kit else super().check_lend()

    def lend(self, bot: str, turns: int, spares_orders: bool) -> None:
        assert self.number is not None
        self.match.lend_seat(self.number, bot, turns, spares_orders)
        self.revision += 1
        self._deliver()

    def take_back(self) -> None:
        for seat in self.regencies:
            self.match.take_back(seat)
        self.revision += 1
        self._is_pause_due = False
        self.stop()

    def collect_account(self) -> Account | None:
        return None if self.number is None else self.match.collect_account(self.number)

    def offering(self) -> list[int]:
        return [] if self.number is None else concession.offering(self.match, self.number)

    def hear_offer(self) -> bool:
        is_new = not self.match.seating.has_heard_offer and bool(self.offering())
        self.match.seating.has_heard_offer |= is_new
        return is_new

    def accept_resignation(self) -> None:
        assert self.number is not None
        concession.accept(self.match, self.number)
        self.revision += 1
        self._deliver()

    def stop(self) -> None:
        self._thinking.stop()
        self._pause.stop()

    def _let_stand_ins_act(self) -> None:
        match = self.match
        while (seat := match.to_act) is not None and seat in self.stand_ins and not self.is_acting:
            command = self.stand_ins[seat](match.view(seat), match.inboxes[seat].unseen)
            if command is None or match.submit(command):
                del self.stand_ins[seat]
            else:
                self.revision += 1

    def _look_from(self, seat: int) -> None:
        is_another, self.number = seat != self.number, seat
        self._note_company()
        if is_another:
            self.changed.emit()

    def _people_looking_on(self) -> set[int]:
        return set(self.match.game.onlookers(self.match.state)) & set(self.people)

    def _note_company(self) -> None:
        people = self._people_looking_on()
        if not self._company and len(people) > 1 and self.number in people:
            self._company = people

    def _deliver(self) -> None:
        self._note_company()
        for other in self._company - {self.number}:
            self.match.inboxes[other].collect()  # They see it played now, and not again.
        self.witnessed.emit(self._inbox.collect())

    def _finish(self) -> None:
        self._company = set()
        if self.number is None:
            outcome, people = self.match.outcome, self.people or [0]
            self._look_from(outcome.winner if outcome and outcome.winner in people else people[0])
            self._deliver()
        elif self._inbox.unseen:
            self._deliver()
        elif not self._has_ended:
            self._has_ended = True
            self.ended.emit()

    def _watch_on(self) -> None:
        if self.number not in computers(self.match):
            self.watch()
        else:
            self._think_soon()

    def _think_soon(self) -> None:
        if self._is_pause_due:
            self._is_pause_due = False
            self._pause.start()
        elif not (self._thinking.isActive() or self._pause.isActive()):
            self._start_thinking()

    def _follow_regent(self) -> None:
        """A game that opens with its one person's seat lent is seen from that seat."""
        if self.number is None and len(self.people) == 1:
            self._look_from(self.people[0])
            self._show_turn()
        else:
            self._think_soon()

    def _show_turn(self) -> None:
        """The pause comes once it has been shown."""
        self.stop()
        self._is_pause_due = True
        self._deliver()

    def _start_thinking(self) -> None:
        self._thinking.start()
        self.rival_acting.emit(self.match.to_act)

    def _think(self) -> None:
        match, seat, until = self.match, self.match.to_act, perf_counter() + _SLICE
        turn, onlookers = match.turn, set(match.game.onlookers(match.state))
        while match.to_act == seat and match.awaits_bot and perf_counter() < until:
            match.call_bot()
            if set(match.game.onlookers(match.state)) != onlookers:
                break
        self.revision += 1
        if self.is_watching and match.turn != turn:
            self._show_turn()
        elif self.number in onlookers and self._inbox.unseen:
            self._thinking.stop()
            self._deliver()
        elif seat == self.number and seat in self.regencies and (match.to_act, match.turn) != (seat, turn):
            self._show_turn()
        elif match.to_act != seat or not match.awaits_bot:
            self._thinking.stop()
            self.go_on()

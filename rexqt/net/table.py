"""A hosted match and who is at it. It has no socket, file or clock: requests go in, reports come out."""

import logging
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace

from msgspec import json, structs

from rexqt.core import concession
from rexqt.core.game import USUAL_BOT
from rexqt.core.match import AnyMatch
from rexqt.core.seatkit import Marching
from rexqt.core.text import BadInput
from rexqt.files.plaintext import one_line
from rexqt.net.messages import (
    Accept,
    Act,
    Begin,
    HearOffer,
    KeepPins,
    Lend,
    Line,
    Move,
    Refusal,
    Replace,
    Report,
    Request,
    Roster,
    Say,
    Seen,
    TakeBack,
    Undo,
    Welcome,
    read,
)
from rexqt.net.place import Place
from rexqt.net.refusals import Dismissed, Reason

LINES_KEPT = 100
COMMANDS_A_ROUND = 100_000
_log = logging.getLogger(__name__)


class Table:
    def __init__(
        self,
        match: AnyMatch,
        send: Callable[[int, Report], object],
        chat: Iterable[Line] = (),
        has_begun: bool = True,
        first_ticket: int = 0,
    ) -> None:
        self.match, self._send, self.has_begun = match, send, has_begun
        match.forgive_bot = lambda error: _log.error("A computer player failed.", exc_info=error)
        self.chat = deque(chat, LINES_KEPT)
        self.places = {seat: Place(match, seat, first_ticket) for seat in match.people}
        self.changes = 0
        """Rises whenever there is more to save. No guest is told of it."""
        self._move: Iterator[None] | None = None
        self._round, self._steps_in_round = (match.turn, match.to_act), 0
        self._roster = self.roster

    @property
    def roster(self) -> Roster:
        present = tuple(seat for seat, place in self.places.items() if place.is_present)
        return Roster(self.has_begun, present, tuple(filter(self.match.regency, self.places)))

    @property
    def has_work(self) -> bool:
        """The computers play on only while someone is left to wait for them."""
        return self._move is not None or (
            self.has_begun and self.match.awaits_bot and any(map(self._is_in_play, self.places))
        )

    @property
    def missed(self) -> int | None:
        """The seat that is holding up the people who are there, by being away."""
        match, roster = self.match, self.roster
        is_anyone_waiting = any(map(self._is_in_play, roster.present))
        is_missed = self.has_begun and not match.awaits_bot and match.to_act not in roster.present
        return match.to_act if is_missed and is_anyone_waiting else None

    def match_to_save(self) -> AnyMatch:
        inboxes = {seat: place.inbox_to_save() for seat, place in self.places.items()}
        return replace(self.match, inboxes=inboxes)

    def join(self, seat: int) -> None:
        match, place = self.match, self.places[seat]
        place.is_present = False
        if self._is_replaced(seat):
            self._take_back(seat)
        place.arrive()
        welcome = Welcome(
            game=match.game.name,
            seat=seat,
            players=tuple(match.players),
            rules=json.encode(match.rules),
            is_edited=match.is_edited,
            seconds_played=match.seconds_played,
            noted=match.inboxes[seat].noted,
            chat=tuple(self.chat),
            pins=match.inboxes[seat].pins,
        )
        self._send(seat, welcome)
        self._tell_roster(seat)
        if self.has_begun:
            self._send(seat, place.update())

    def leave(self, seat: int) -> None:
        self.places[seat].is_present = False
        self._tell_roster()

    def stand_in(self, seat: int) -> None:
        """Until that person joins again."""
        self.match.lend_seat(seat, USUAL_BOT)
        self.changes += 1
        self._tell_those_behind()

    def hear(self, seat: int, request: Request, is_host: bool = False) -> bool:
        """Whether it was granted. Raises `Dismissed` for one that no rexqt would send."""
        reason: Reason | None = None
        match request:
            case Act() | Undo() | Lend() | Accept():
                reason = self._begin_move(seat, request)
            case Seen(serial):
                self.places[seat].confirm(serial)
                self.changes += 1
            case Say(text):
                self._say(Line(seat, one_line(text).strip()))
            case KeepPins(pins):
                self.match.inboxes[seat].pins[:] = pins
                self.changes += 1
            case HearOffer():
                self.match.seating.has_heard_offer |= bool(concession.offering(self.match, seat))
                self.changes += 1
            case TakeBack():
                self._take_back(seat)
            case Begin() | Replace() if not is_host:
                reason = "not_host"
            case Begin():
                self._begin()
            case Replace(other) if other in self.places and not self.places[other].is_present:
                self.stand_in(other)
            case Replace():
                reason = "not_away"
            case _:
                raise Dismissed("garbled")
        if reason:
            self._send(seat, Refusal(reason))
        return reason is None

    def work(self) -> None:
        """One command of a person's move, or one call of a computer player."""
        if self._move is not None:
            if next(self._move, True):
                self._move = None
        else:
            self.match.call_bot()
            self._tell_those_behind()
        self.changes += 1

    def _is_replaced(self, seat: int) -> bool:
        regency = self.match.regency(seat)
        return regency is not None and regency.until is None

    def _is_in_play(self, seat: int) -> bool:
        return not (self.match.game.is_out(self.match.state, seat) or self._is_replaced(seat))

    def _begin_move(self, seat: int, move: Move) -> Reason | None:
        match, place = self.match, self.places[seat]
        if not self.has_begun:
            return "not_begun"
        if move.ticket != place.ticket:
            return "repeated"
        if match.to_act != seat or match.awaits_bot or self._move:
            return "out_of_turn"
        if isinstance(move, Lend) and move.bot not in match.game.bots:
            raise Dismissed("garbled")
        steps = self._steps_of(move) if isinstance(move, Act) else []
        if self._round != (match.turn, seat):
            self._round, self._steps_in_round = (match.turn, seat), 0
        self._steps_in_round += len(steps) or 1
        if self._steps_in_round > COMMANDS_A_ROUND:
            raise Dismissed("flood")
        place.ticket += 1
        place.confirm()
        self._move = self._making(place, move, steps)
        return None

    def _steps_of(self, act: Act) -> list[object]:
        try:
            return [read(step, self.match.game.command_type | Marching) for step in act.steps]
        except BadInput:
            raise Dismissed("garbled") from None

    def _making(self, place: Place, move: Move, steps: list[object]) -> Iterator[None]:
        match, refused = self.match, None
        if isinstance(move, Lend):
            match.lend_seat(place.seat, move.bot, move.turns, move.spares_orders)
        elif isinstance(move, Act):
            if move.noted is not None:
                noted = match.inboxes[place.seat].noted  # Undo's copies share it.
                noted.clear()
                noted.update(move.noted)
            if move.begins_gesture:
                match.begin_gesture()
            refused = yield from self._taking(place.seat, steps)
        elif isinstance(move, Accept):
            if concession.offering(match, place.seat):
                concession.accept(match, place.seat)
        else:
            match.undo()
        place.take_note()
        if place.is_present:
            self._send(place.seat, structs.replace(place.update(), is_answer=True, refused=refused))
        self._tell_those_behind(after_move=True)

    def _taking(self, seat: int, steps: list[object]) -> Generator[None, None, int | None]:
        """Gives the number of any step that was refused. Even an idle one lets the others be heard."""
        match, turn = self.match, self.match.turn
        for number, step in enumerate(steps):
            commands = iter(match.commands_of(seat, step))
            while True:
                try:
                    command = next(commands, None)
                except Exception:  # Standing orders only read a view, so the game is whole and can go on.
                    _log.exception("Standing orders could not be worked out.")
                    return number
                if command is None:
                    break
                if (match.turn, match.to_act) != (turn, seat) or match.awaits_bot or match.submit(command):
                    return number
                yield
            if isinstance(step, Marching):
                yield
        return None

    def _take_back(self, seat: int) -> None:
        if self.match.regency(seat):
            self.match.take_back(seat)
            self.changes += 1
            self._tell_those_behind()

    def _begin(self) -> None:
        if not self.has_begun:
            self.has_begun = True
            self._tell_roster()
            for seat in self.roster.present:
                self._send(seat, self.places[seat].update())

    def _say(self, line: Line) -> None:
        if line.text:
            self.chat.append(line)
            self.changes += 1
            for seat in self.roster.present:
                self._send(seat, line)

    def _tell_those_behind(self, after_move: bool = False) -> None:
        for place in self.places.values():
            if place.is_behind or (after_move and place.has_more_to_watch):
                place.take_note()
                if place.is_present and self.has_begun:
                    self._send(place.seat, place.update())
        self._tell_roster()

    def _tell_roster(self, newcomer: int | None = None) -> None:
        earlier, self._roster = self._roster, self.roster
        for seat in self._roster.present:
            if self._roster != earlier or seat == newcomer:
                self._send(seat, self._roster)

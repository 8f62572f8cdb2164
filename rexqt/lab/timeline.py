"""A whole game laid out in time, as far as some of its seats knew it."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple

from rexqt.core.game import Milestone
from rexqt.core.inbox import NEWS_KEPT, for_the_ledger
from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput, Message, translate
from rexqt.lab.replay import Keyframe, Log, Rerun

KEYFRAME_BYTES = 32 * 1024 * 1024
"""Past this, every second keyframe is dropped."""
_USUAL_GAP = 300
"""Commands between two keyframes."""


def is_contested(match: AnyMatch) -> bool:
    """Whether people have secrets from each other."""
    return len(match.inboxes) > 1 and not match.is_over_for_people


def needs_a_sitter(match: AnyMatch) -> bool:
    """Whether a replay must wait until the game has been opened, and a person has been let into a seat."""
    return is_contested(match) or match.is_guarded


def open_seats(match: AnyMatch, sitter: int | None = None) -> list[int]:
    """Those that may be looked from: all of them, or else only one's own."""
    if match.is_over_for_people:
        return list(range(len(match.players)))
    if not needs_a_sitter(match):
        return list(match.inboxes)
    if sitter is None:
        raise BadInput(
            translate("lab", "This game still has secrets to keep. Open it, and replay your own side.")
        )
    return [sitter]


class Notch(NamedTuple):
    """The start of a turn, or the end of the log."""

    place: int
    turn: int


@dataclass
class Recollection:
    """What one seat went through. Each list is in order of place in the log."""

    stops: list[int] = field(default_factory=lambda: [0])
    """After each move that it witnessed. Rivals' unseen commands have none, so cannot be counted."""
    marks: list[tuple[int, Milestone]] = field(default_factory=list)
    figures: list[tuple[int, ...]] = field(default_factory=list)
    """Its fortunes at each notch."""
    news: list[tuple[int, Any]] = field(default_factory=list)
    fights: list[tuple[int, Any]] = field(default_factory=list)

    def stop_at(self, place: int) -> None:
        if place > self.stops[-1]:
            self.stops.append(place)

    def witness(self, place: int, event: Any) -> None:
        self.stop_at(place)
        if event.is_news:
            self.news.append((place, event))
        self.fights += [(place, fight) for fight in for_the_ledger([event])]
        if event.milestone:
            self.marks.append((place, event.milestone))

    def news_by(self, place: int) -> list[Any]:
        count = bisect_right(self.news, place, key=itemgetter(0))
        return [event for _, event in self.news[max(0, count - NEWS_KEPT) : count]]

    def fights_by(self, place: int) -> list[Any]:
        return [event for _, event in self.fights[: bisect_right(self.fights, place, key=itemgetter(0))]]


class Timeline:
    """It fills in as `survey` is drawn on. Raises `BadInput` if the log is unreadable or private."""

    def __init__(self, match: AnyMatch, sitter: int | None = None) -> None:
        self.seats = {seat: Recollection() for seat in open_seats(match, sitter)}
        self.log = Log(match)
        self.game, self.players = match.game, tuple(match.players)
        self.is_contested = is_contested(match)
        self.is_open = match.is_over_for_people
        self.seconds_played, self.last_turn = match.seconds_played, match.turn
        self.first_seat = next(seat for seat in (sitter, *match.inboxes, 0) if seat in self.seats)
        self.notches: list[Notch] = []
        self.keyframes: list[Keyframe] = [self.log.opening]
        self.is_surveyed = False
        self.fault: Message | None = None
        """Why the replay stops short, or ends otherwise than the game did."""
        self._gap, self._hash = _USUAL_GAP, match.state_hash()
        self.survey = self._survey()
        """Each step plays one command."""
        try:
            next(self.survey)
        except Exception as error:  # An opening that has the right shape may still hold any nonsense.
            line = translate("lab", "The log cannot be read: {reason}.")
            raise BadInput(line.format(reason=repr(error))) from error

    @property
    def length(self) -> int:
        """How many notches there will be."""
        expected = self.last_turn - self.notches[0].turn + 2
        return len(self.notches) if self.is_surveyed else max(len(self.notches) + 1, expected)

    def notch_of(self, place: int) -> int:
        """The latest that is not after it."""
        return bisect_right(self.notches, place, key=attrgetter("place")) - 1

    def rerun_towards(self, place: int, nearby: Rerun | None = None) -> Rerun:
        """One that has the least way to go: a new one, unless the one given will do."""
        start = self.keyframes[bisect_right(self.keyframes, place, key=attrgetter("place")) - 1]
        return nearby if nearby and start.place <= nearby.place <= place else Rerun(self.log, start)

    def visit(self, places: Sequence[int]) -> Iterator[Rerun | None]:
        """The game at each of those places, and None after each command on the way."""
        rerun = None
        for place in places:
            rerun = self.rerun_towards(place, rerun)
            while rerun.place < place:
                rerun.step()
                yield None
            yield rerun

    def _survey(self) -> Iterator[None]:
        rerun = Rerun(self.log, self.log.opening)
        self._add_notch(rerun)
        while rerun.place < len(self.log):
            yield
            actor, turn = rerun.match.to_act, rerun.match.turn
            try:
                self._take_note(rerun, actor, rerun.step())
            except BadInput:
                # The refusal is not passed on, since it may name what a rival has.
                line = translate("lab", "The replay stops in turn {turn}, where the log parts from the game.")
                self.fault = line.format(turn=turn)
                for found in self.visit([rerun.place]):
                    rerun = found or rerun
                    yield
                break
            if rerun.match.turn != turn and rerun.match.to_act is not None:
                self._add_notch(rerun)
            if rerun.place >= self.keyframes[-1].place + self._gap:
                self._keep(rerun.keyframe())
        yield
        if not self.fault and rerun.match.state_hash() != self._hash:
            self.fault = translate("lab", "The log plays to its end, but does not lead to the saved game.")
        self._add_notch(rerun)
        self.is_surveyed = True

    def _take_note(self, rerun: Rerun, actor: int | None, witnessed: list[tuple[int, Any]] | None) -> None:
        place = rerun.place
        for seat, memory in self.seats.items():
            if witnessed is None:
                if memory.marks[-1:] == [(place - 1, "edit")] and memory.stops[-1] == place - 1:
                    del memory.marks[-1], memory.stops[-1]  # A run of edits is one move.
                memory.stop_at(place)
                memory.marks.append((place, "edit"))
            elif seat == actor != rerun.match.to_act:
                memory.stop_at(place - 1)  # Its orders are worth seeing before they are carried out.
        for seat, event in witnessed or ():
            if seat in self.seats:
                self.seats[seat].witness(place, event)

    def _add_notch(self, rerun: Rerun) -> None:
        self.notches.append(Notch(rerun.place, rerun.match.turn))
        kit = self.game.seat_kit
        for seat, memory in self.seats.items():
            memory.stop_at(rerun.place)
            memory.figures.append(kit.fortunes(rerun.match.view(seat)).figures if kit else ())

    def _keep(self, keyframe: Keyframe) -> None:
        self.keyframes.append(keyframe)
        if sum(len(each.state) for each in self.keyframes) > KEYFRAME_BYTES:
            del self.keyframes[1::2]
            self._gap *= 2

"""What a game must say for a computer to play a person's seat, and for a beaten one to offer to resign."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct

from rexqt.core.letters import Mail
from rexqt.core.passwords import Password
from rexqt.core.text import Message

ViewT = TypeVar("ViewT")
CommandT = TypeVar("CommandT")


class Fortunes(Struct, frozen=True):
    """How a side stands, by its own knowledge."""

    figures: tuple[int, ...]
    """One for each of the kit's `headings`."""
    built: dict[str, int]
    """So far, by the name of the type."""


class Regency(Struct):
    """A computer player's spell in a person's seat."""

    bot: str
    since: int
    until: int | None
    """The turn in which the person plays again. None is for as long as they are away."""
    before: Fortunes
    spared: list[int] | None
    """The pieces that are still under the person's orders. None if the computer may do as it likes."""
    marched: int = 0
    """The last turn in which those orders were carried out."""
    commands: int = 0

    def holds_in(self, turn: int) -> bool:
        return self.until is None or turn < self.until


class Account(Struct, frozen=True):
    """What a regency came to."""

    bot: str
    since: int
    commands: int
    before: Fortunes
    after: Fortunes

    @property
    def built(self) -> dict[str, int]:
        counts = {name: total - self.before.built.get(name, 0) for name, total in self.after.built.items()}
        return {name: count for name, count in counts.items() if count > 0}


class Seating(Struct, omit_defaults=True):
    """What a save holds of this. Like bots' memories, it is no part of the state or its hash."""

    regencies: dict[int, Regency] = {}
    has_heard_offer: bool = False
    """The computers' offer to resign has been put to the player, who is not to be asked again."""
    passwords: dict[int, Password] = {}
    mail: Mail | None = None
    tutorial: dict[str, int] | None = None
    """In a tutorial, the steps that have been passed, each with the journal's length at the time."""


class Marching(Struct, frozen=True, tag=True, array_like=True):
    """Among a gesture's commands: all that standing orders then give. They are worked out where the match
    is, so that hundreds cost a network guest one round trip.
    """

    among: tuple[int, ...] | None = None
    """Those of these pieces only."""
    most: Annotated[int, Meta(ge=0, lt=2**31)] | None = None


@dataclass(frozen=True)
class SeatKit(Generic[ViewT, CommandT]):
    """Each function has one seat's view, and nothing else."""

    headings: tuple[Message, ...]
    fortunes: Callable[[ViewT], Fortunes]
    busy: Callable[[ViewT], Collection[int]]
    """The pieces whose standing orders still have work to do."""
    carry_on: Callable[[ViewT], CommandT | None]
    """The next command that standing orders give."""
    spare: Callable[[ViewT, CommandT, Collection[int]], CommandT | None]
    """A regent's command; or if it would upset those pieces or a city's plans, a harmless one or none."""
    concedes_to: Callable[[ViewT], int | None]
    """The rival that has won beyond doubt, for all that this seat knows."""
    resignation: CommandT
    carry_on_among: Callable[[ViewT, Any], CommandT | None] | None = None
    """Like `carry_on`, for some pieces, in a game whose gestures ask for that."""
    stand_down: Callable[[ViewT], CommandT | None] | None = None
    """The next command that clears a standing order, in a game whose computers will not override one."""

    def marches(self, look: Callable[[], ViewT], marching: Marching) -> Iterator[CommandT]:
        """Each is chosen from the view as it is once the one before has been carried out."""

        def next_command() -> CommandT | None:
            if self.carry_on_among and marching.among is not None:
                return self.carry_on_among(look(), marching.among)
            return self.carry_on(look())

        return islice(iter(next_command, None), marching.most)

    def as_regent(
        self,
        regency: Regency,
        own_round: int | None,
        play: Callable[[ViewT, Any], CommandT | None],
        view: ViewT,
        memory: Any,
    ) -> CommandT | None:
        """The person's standing orders come first in each round, and the bot's `play` has what they leave.

        `own_round` is the turn, or None if the seat has been called on in another's round.
        """
        command = None
        if regency.spared is None:
            command = (self.stand_down(view) if self.stand_down else None) or play(view, memory)
        elif own_round is not None and regency.marched < own_round:
            if (command := self.carry_on(view)) is None:
                regency.marched, regency.spared = own_round, self.still_busy(view, regency.spared)
        elif (wish := play(view, memory)) is not None:
            command = self.spare(view, wish, regency.spared)
        regency.commands += command is not None
        return command

    def still_busy(self, view: ViewT, pieces: Collection[int]) -> list[int]:
        return [piece for piece in self.busy(view) if piece in pieces]


def named(counts: Mapping[str, int], name_of: Callable[[str], str]) -> dict[str, int]:
    """A side's record by the names of its types, which edited rules may repeat."""
    totals: dict[str, int] = {}
    for kind, count in counts.items():
        totals[name_of(kind)] = totals.get(name_of(kind), 0) + count
    return totals

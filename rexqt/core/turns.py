"""A game whose state says in public whose turn it is, who is out, and how it ended."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from rexqt.core.game import CommandT, EventT, Game, Outcome, RulesT, Standing, ViewT


class Proceedings(Protocol):
    """What such a game's `Public` holds."""

    turn: int
    outcome: Outcome | None

    @property
    def acting(self) -> int:
        """The seat whose round it is."""

    @property
    def standings(self) -> Sequence[Standing]: ...


class PublicState(Protocol):
    @property
    def public(self) -> Proceedings: ...


StateT = TypeVar("StateT", bound=PublicState)


class TurnGame(Game[RulesT, StateT, ViewT, CommandT, EventT]):
    def to_act(self, state: StateT) -> int | None:
        return self.whose_round(state)

    def whose_round(self, state: StateT) -> int | None:
        return None if state.public.outcome else state.public.acting

    def turn(self, state: StateT) -> int:
        return state.public.turn

    def outcome(self, state: StateT) -> Outcome | None:
        return state.public.outcome

    def is_out(self, state: StateT, seat: int) -> bool:
        return state.public.standings[seat].is_out

"""One game played by computer players alone, and the figures that it leaves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import process_time
from typing import Literal

from msgspec import Struct, structs

from rexqt.core.game import HUMAN
from rexqt.core.match import AnyMatch

USUAL_TURNS = 1000
"""Some games never end, so a run that names no last turn plays this many."""


class TurnRecord(Struct, frozen=True):
    turn: int
    objects: int
    """Units and owned cities on all sides, as the turn ended."""
    cpu_ms: float
    """The rules and all players together."""


class Report(Struct, frozen=True):
    """`rexqt simulate --json` prints it as it is, so its fields are promised for good."""

    seed: int
    turns: int
    """The turn in which the game ended, or else the last that was finished."""
    winner: int | Literal["neutral"] | None
    state_hash: str
    refused: int
    built: dict[str, int]
    history: list[TurnRecord]
    """Only the turns that this run played."""


def play(match: AnyMatch, last_turn: int, after_turn: Callable[[], object] = lambda: None) -> Report:
    """Play on until the game is over, `last_turn` is finished, or a person is to act."""
    history = []
    while match.awaits_bot and (turn := match.turn) <= last_turn:
        started = process_time()
        while match.awaits_bot and match.turn == turn:
            match.call_bot()
        cpu_ms = round((process_time() - started) * 1000, 3)
        history.append(TurnRecord(turn, match.game.census(match.state).objects, cpu_ms))
        after_turn()
    return Report(
        seed=match.seed,
        turns=match.turn if match.outcome else match.turn - 1,
        winner=_winner(match),
        state_hash=match.state_hash(),
        refused=match.refused,
        built=dict(sorted(match.game.census(match.state).built.items())),
        history=history,
    )


@contextmanager
def standing_in(match: AnyMatch, bot: str) -> Iterator[None]:
    """Lend the people's seats to a computer player. They are not shown afterwards what it saw."""
    players, inboxes = match.players, match.inboxes
    match.players = [
        structs.replace(player, controller=bot) if player.controller == HUMAN else player
        for player in players
    ]
    match.inboxes = {}
    try:
        yield
    finally:
        match.players, match.inboxes = players, inboxes
        for seat, inbox in inboxes.items():
            inbox.collect()
            match.memories.pop(seat, None)


def _winner(match: AnyMatch) -> int | Literal["neutral"] | None:
    outcome = match.outcome
    if outcome is None or outcome.winner is None:
        return None
    return "neutral" if match.players[outcome.winner].controller in match.game.house_bots else outcome.winner

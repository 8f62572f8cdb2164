"""Several games from one setup, with seeds that count up."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from rexqt.core.game import AnyGame, Outcome, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import Message
from rexqt.core.worldmap import WorldMap
from rexqt.lab import entrants
from rexqt.lab.headless import Report, play
from rexqt.lab.workers import Workers

_MOST_JOBS = 61
"""Windows can wait on no more."""


@dataclass(frozen=True)
class Plan:
    """All that it takes to start a game, in a form that another process can be sent."""

    game: AnyGame
    rules: Any
    setup: Setup
    world: WorldMap | None = None
    warnings: tuple[Message, ...] = ()
    """What reading the map guessed or left out."""

    def start(self, index: int = 0) -> tuple[AnyMatch, tuple[Message, ...]]:
        setup = structs.replace(self.setup, seed=self.setup.seed + index)
        match, warnings = start_match(self.game, self.rules, setup, deepcopy(self.world))
        return match, self.warnings + warnings

    def start_with_bots(self, index: int = 0) -> tuple[AnyMatch, tuple[Message, ...]]:
        """Imports the users' bots among its players, so the user must have named them."""
        match, warnings = self.start(index)
        entrants.admit(match, match.absent_bots)
        return match, warnings


class Result(NamedTuple):
    report: Report
    outcome: Outcome | None
    warnings: tuple[Message, ...]


def play_series(
    plan: Plan, games: int, last_turn: int, jobs: int = 1, *, rotates: bool = False
) -> Iterator[Result]:
    """Results in the order of their seeds, and the same whatever the number of jobs.

    If it `rotates`, every player sits one seat earlier in each game than in the one before. A report's winner
    still counts in the plan's order.
    """
    play_one = partial(_play_rotated if rotates else play_game, plan, last_turn)
    workers = min(jobs, games, _MOST_JOBS)
    if workers == 1:
        return map(play_one, range(games))
    return _in_processes(play_one, games, workers)


def play_game(plan: Plan, last_turn: int, index: int) -> Result:
    match, warnings = plan.start_with_bots(index)
    return Result(play(match, last_turn), match.outcome, warnings + entrants.remarks(match))


def _play_rotated(plan: Plan, last_turn: int, index: int) -> Result:
    players = plan.setup.players
    shift = index % len(players)
    setup = structs.replace(plan.setup, players=players[shift:] + players[:shift])
    result = play_game(replace(plan, setup=setup), last_turn, index)
    if not isinstance(seat := result.report.winner, int):
        return result
    return result._replace(report=structs.replace(result.report, winner=(seat + shift) % len(players)))


def _in_processes(play_one: Callable[[int], Result], games: int, count: int) -> Iterator[Result]:
    workers = Workers(count)
    try:
        yield from workers.pool.map(play_one, range(games))
        workers.pool.shutdown()  # Left to end by themselves, they flush what the bots have written.
    finally:
        workers.dismiss(waits=True)

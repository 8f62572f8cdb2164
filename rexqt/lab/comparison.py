"""The same games under two sets of rules, played in other processes while the caller goes on."""

import os
from collections import Counter
from concurrent.futures import Future
from typing import Any, NamedTuple

from msgspec import structs

from rexqt.core.game import AnyGame, Player
from rexqt.core.start import usual_setup
from rexqt.core.text import BadInput, translate
from rexqt.lab.headless import Report
from rexqt.lab.series import Plan, Result, play_game
from rexqt.lab.workers import Workers

SEATS = 2
_WIDEST, _TALLEST = 40, 30
_MOST_JOBS = 8


class Tally(NamedTuple):
    games: int
    wins: Counter[int | str | None]
    """By `Report.winner`."""
    turns: int
    built: Counter[str]


class Comparison:
    """It starts at once, and must be closed."""

    def __init__(self, game: AnyGame, old: Any, new: Any, games: int, last_turn: int) -> None:
        players = tuple(Player(str(seat + 1), game.rule_kit.rival) for seat in range(SEATS))
        setup = usual_setup(game, players, 1)
        setup = structs.replace(setup, width=min(setup.width, _WIDEST), height=min(setup.height, _TALLEST))
        plans = [Plan(game, rules, setup) for rules in (old, new)]
        self._workers = Workers(min(2 * games, _MOST_JOBS, max(1, (os.cpu_count() or 1) - 1)))
        pool = self._workers.pool
        self._pairs = [
            [pool.submit(play_game, plan, last_turn, index) for plan in plans] for index in range(games)
        ]

    @property
    def finished(self) -> int:
        """Games, under both sets of rules together."""
        return sum(game.done() for pair in self._pairs for game in pair)

    def tallies(self) -> tuple[Tally, Tally]:
        """Old and new, of the seeds that are finished under both. Raises `BadInput` if a game failed."""
        pairs = [[*map(_report, pair)] for pair in self._pairs if all(game.done() for game in pair)]
        return _tally([old for old, _ in pairs]), _tally([new for _, new in pairs])

    def close(self) -> None:
        """Games that are under way end at once."""
        self._workers.dismiss(waits=False)


def _report(game: Future[Result]) -> Report:
    error = game.exception()
    if error is None:
        return game.result().report
    cause = error.message if isinstance(error, BadInput) else repr(error)
    raise BadInput(translate("lab", "A game could not be played: {cause}").format(cause=cause)) from error


def _tally(reports: list[Report]) -> Tally:
    built = sum((Counter(report.built) for report in reports), Counter[str]())
    turns = sum(report.turns for report in reports)
    return Tally(len(reports), Counter(report.winner for report in reports), turns, built)

"""Does each computer player make its marks? Exits 1 if one is missed, or a command is refused.

    python benchmarks/levels.py [GAME [STRONGER,WEAKER]...]

Half of a match's games are played with the seats swapped. An unfinished game counts as not won.
The variable JOBS sets how many are played at once.
"""

import os
import sys
from statistics import median
from typing import NamedTuple

from msgspec import structs

from rexqt.core.game import Player
from rexqt.core.start import usual_setup
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.games.in_time.specs import ERAS
from rexqt.lab.series import Plan, play_series

FIRST_SEED = 2001
"""The players are tuned on seeds below 1000."""


class Mark(NamedTuple):
    game: str
    stronger: str
    weaker: str
    least_wins: int
    last_turn: int = 400
    preset: str | None = None
    settings: tuple[str, ...] = ()
    has_fresh_seeds: bool = False
    """The swapped games are on new worlds, and not the same ones from the other seat."""
    games: int = 20
    first_seed: int = FIRST_SEED


MARKS = (
    Mark("rex", "hard", "normal", 28, games=40, first_seed=3001),
    Mark("rex", "normal", "easy", 28, games=40, first_seed=3001),
    Mark("rex", "easy", "random", 14),
    Mark("invasion", "hard", "passive", 19, preset="archipelago", has_fresh_seeds=True),
    Mark("invasion", "hard", "easy", 16, last_turn=500, has_fresh_seeds=True),
    Mark("invasion", "hard", "normal", 28, games=40, first_seed=3001),
    Mark("invasion", "normal", "easy", 28, games=40, first_seed=3001),
    Mark("invasion", "easy", "random", 14, preset="pangaea"),
    Mark("in-time", "normal", "passive", 20, has_fresh_seeds=True),
    Mark("in-time", "hard", "easy", 16),
    Mark("in-time", "hard", "normal", 14),
    Mark("in-time", "normal", "easy", 14),
    Mark("in-time", "easy", "random", 14),
    Mark("in-time", "hard", "easy", 0, preset="archipelago"),
    *(Mark("in-time", "hard", "easy", 0, settings=(f"options.era={era}",)) for era in ERAS[1:]),
    Mark("tau-seti", "normal", "passive", 20, has_fresh_seeds=True),
    Mark("tau-seti", "hard", "easy", 16),
    Mark("tau-seti", "hard", "normal", 0),
    Mark("tau-seti", "normal", "easy", 0),
    Mark("tau-seti", "hard", "easy", 0, settings=("siege=off",)),
    Mark("tau-seti", "easy", "random", 14),
    Mark("tau-seti", "hard", "normal", 0, settings=("siege=off",)),
)
"""A mark of 0 is only reported."""


def measure(mark: Mark) -> bool:
    """Prints how a pair fares. True if the stronger makes its mark."""
    game, half = GAMES[mark.game], mark.games // 2
    rules, won, lost, refused, seconds = load_rules(game, settings=mark.settings), [], 0, 0, []
    for seat, bots in enumerate([(mark.stronger, mark.weaker), (mark.weaker, mark.stronger)]):
        seed = mark.first_seed + seat * half * mark.has_fresh_seeds
        setup = usual_setup(game, (Player(bot, bot) for bot in bots), seed)
        plan = Plan(game, rules, structs.replace(setup, preset=mark.preset or setup.preset))
        for report, _, _ in play_series(plan, half, mark.last_turn, int(os.environ.get("JOBS", "1"))):
            won += [report.turns] if report.winner == seat else []
            lost += report.winner == 1 - seat
            refused += report.refused
            seconds.append(sum(turn.cpu_ms for turn in report.history) / 1000)
    terms = "".join(f", {term}" for term in (mark.preset, *mark.settings) if term)
    print(
        f"{game.title}, {mark.stronger} against {mark.weaker}{terms}:"
        f" won {len(won)} and lost {lost} of {mark.games},"
        f" the median win in turn {median(won or [0]):.0f};"
        f" {refused} commands refused;"
        f" CPU a game: median {median(seconds):.1f} s, longest {max(seconds):.1f} s",
        flush=True,
    )
    return len(won) >= mark.least_wins and not refused


def main() -> int:
    games, pairs = sys.argv[1:2] or GAMES, sys.argv[2:]
    chosen = [
        mark
        for mark in MARKS
        if mark.game in games and (not pairs or f"{mark.stronger},{mark.weaker}" in pairs)
    ]
    results = [measure(mark) for mark in chosen]
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())

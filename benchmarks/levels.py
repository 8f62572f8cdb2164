"""Does each level beat the one below it? Exits 1 if one wins under 70%, or a command is refused.

    python benchmarks/levels.py [WORLDS [STRONGER,WEAKER]...]

Each world, at 60x40, is played twice with the seats swapped. An unfinished game counts as not won.
"""

import sys
from statistics import median

from rexqt.core.game import Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.lab.series import Plan, play_series

FIRST_SEED = 2001
"""The levels are tuned on seeds below 1000."""
WORLDS = 20
LAST_TURN = 400
PAIRS = ("hard,normal", "normal,easy", "easy,random")
LEAST_SHARE = 0.7


def measure(stronger: str, weaker: str, worlds: int) -> bool:
    """Prints how a pair fares. True if the stronger makes its mark."""
    won, lost, refused, seconds = [], 0, 0, []
    for seat, bots in enumerate([(stronger, weaker), (weaker, stronger)]):
        plan = Plan(REX, load_rules(REX), Setup(tuple(Player(bot, bot) for bot in bots), FIRST_SEED))
        for report, _, _ in play_series(plan, worlds, LAST_TURN):
            won += [report.turns] if report.winner == seat else []
            lost += report.winner == 1 - seat
            refused += report.refused
            seconds.append(sum(turn.cpu_ms for turn in report.history) / 1000)
    print(
        f"{stronger} against {weaker}: won {len(won)} and lost {lost} of {2 * worlds},"
        f" the median win in turn {median(won or [0]):.0f}; {refused} commands refused;"
        f" median {median(seconds):.1f} s of CPU a game",
        flush=True,
    )
    return len(won) >= LEAST_SHARE * 2 * worlds and not refused


def main() -> int:
    worlds = int(sys.argv[1]) if sys.argv[1:] else WORLDS
    pairs = (pair.split(",") for pair in sys.argv[2:] or PAIRS)
    marks = [measure(stronger, weaker, worlds) for stronger, weaker in pairs]
    return int(not all(marks))


if __name__ == "__main__":
    sys.exit(main())

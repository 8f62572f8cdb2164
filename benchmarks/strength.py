"""Does `normal` beat the Neutral Player, and `passive` never? Exits 1 if a mark is missed.

    python benchmarks/strength.py [KEY=VALUE]...

Each plays alone at 60x40, and `normal` does so both pooled and unpooled.
Settings change the rules, as in `options.quick_victory=false`.
The variable JOBS sets how many are played at once.
"""

import os
import sys
from statistics import median

from rexqt.core.game import PASSIVE, Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.games.rex.tables import Rules
from rexqt.lab.series import Plan, play_series

FIRST_SEED = 1001
"""`normal` is tuned on seeds below 1000."""
GAMES = 20
LAST_TURN = 400
LEAST_WINS = 14
LEAST_WINS_UNPOOLED = 10


def measure(rules: Rules, bot: str) -> tuple[int, int]:
    """Prints how a bot fares. Gives its wins, and how many commands were refused."""
    plan = Plan(REX, rules, Setup((Player(bot, bot),), FIRST_SEED))
    jobs = int(os.environ.get("JOBS", "1"))
    reports = [result.report for result in play_series(plan, GAMES, LAST_TURN, jobs)]
    won = [report.turns for report in reports if report.winner == 0]
    refused = sum(report.refused for report in reports)
    seconds = median(sum(turn.cpu_ms for turn in report.history) for report in reports) / 1000
    print(
        f"{bot}, {'pooled' if rules.options.pooled else 'unpooled'}: won {len(won)} of {GAMES};"
        f" {refused} commands refused; median {seconds:.1f} s of CPU a game"
    )
    if won:
        print(f"  won in turn {min(won)} to {max(won)}, median {median(won):.0f}")
        print(f"  seeds not won: {[report.seed for report in reports if report.winner != 0]}")
    return len(won), refused


def main() -> int:
    pooled = load_rules(REX, settings=[*sys.argv[1:], "options.pooled=true"])
    unpooled = load_rules(REX, settings=[*sys.argv[1:], "options.pooled=false"])
    missed = False
    for rules, least in ((pooled, LEAST_WINS), (unpooled, LEAST_WINS_UNPOOLED)):
        wins, refused = measure(rules, "normal")
        missed |= wins < least or refused > 0
    return int(measure(pooled, PASSIVE) != (0, 0) or missed)


if __name__ == "__main__":
    sys.exit(main())

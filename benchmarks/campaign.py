"""Does `hard` win every battle of the campaign, and `passive` none? Exits 1 if a mark is missed.

    python benchmarks/campaign.py [BATTLE]...

Each level takes the player's seat against the campaign's usual foes. A battle is named as its map is.
"""

import os
import sys

from rexqt.client.in_time.campaign.battle import LEVELS, USUAL_LEVEL, Battle
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.core.game import PASSIVE
from rexqt.games.in_time.rules.victory import CHALLENGER
from rexqt.lab.series import play_series

FIRST_SEED = 1001
"""The battles are tuned on seeds below 1000."""
GAMES = 10
LEAST_WINS = 5


def measure(battle: Battle, player: str) -> tuple[int, int]:
    """The player's wins, and how many commands were refused."""
    plan = battle.plan(player, USUAL_LEVEL, FIRST_SEED)
    results = play_series(plan, GAMES, plan.rules.options.turn_limit, os.cpu_count() or 1)
    reports = [result.report for result in results]
    return sum(report.winner == CHALLENGER for report in reports), sum(report.refused for report in reports)


def main() -> int:
    known = {battle.key: battle for battle in BATTLES}
    if not known.keys() >= set(sys.argv[1:]):
        sys.exit(f"Choose from: {', '.join(known)}")
    missed = False
    for key in sys.argv[1:] or known:
        results = {player: measure(known[key], player) for player in (PASSIVE, *LEVELS)}
        wins = {player: won for player, (won, _) in results.items()}
        refused = sum(refused for _, refused in results.values())
        figures = ", ".join(f"{player} {won}" for player, won in wins.items())
        print(f"{key}: of {GAMES}, {figures}; {refused} commands refused", flush=True)
        missed |= wins["hard"] < LEAST_WINS or wins[PASSIVE] > 0 or refused > 0
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

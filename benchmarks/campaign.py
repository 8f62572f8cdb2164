"""Does `hard` win every battle of the campaign, and `passive` none? Exits 1 if a mark is missed.

    python benchmarks/campaign.py [BATTLE]...

Each level takes the player's seat against the campaign's usual foes. A battle is named as its map is.
The first battle is also played by a script that does what its briefing says, and no more.
"""

import os
import sys

from rexqt.client.in_time.campaign.battle import LEVELS, USUAL_LEVEL, Battle
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.core.game import HUMAN, PASSIVE
from rexqt.games.in_time.ai import tactics
from rexqt.games.in_time.ai.skills import GREEN
from rexqt.games.in_time.commands import Command, EndPhase, Move
from rexqt.games.in_time.marching import idle_units
from rexqt.games.in_time.musters import next_purchase
from rexqt.games.in_time.rules.routes import journey
from rexqt.games.in_time.rules.victory import CHALLENGER
from rexqt.games.in_time.view import View
from rexqt.lab.series import play_series

FIRST_SEED = 1001
"""The battles are tuned on seeds below 1000."""
GAMES = 10
LEAST_WINS = 5
LEAST_NEWCOMER_WINS = 8


def measure(battle: Battle, player: str) -> tuple[int, int]:
    """The player's wins, and how many commands were refused."""
    plan = battle.plan(player, USUAL_LEVEL, FIRST_SEED)
    results = play_series(plan, GAMES, plan.rules.options.turn_limit, os.cpu_count() or 1)
    reports = [result.report for result in results]
    return sum(report.winner == CHALLENGER for report in reports), sum(report.refused for report in reports)


def newcomer(view: View) -> Command:
    """It leaves the guard at home, sends default armies at the towns whatever is there, and fights poorly."""
    if view.battle:
        return tactics.command(view, GREEN)
    if (purchase := next_purchase(view)) and (view.public.is_mustering or len(purchase.pieces) >= 4):
        return purchase
    towns = sorted(
        (city for city in view.public.cities.values() if not city.is_supply), key=lambda city: -city.value
    )
    for unit in () if view.public.is_mustering else idle_units(view):
        if unit.id == min(view.side.units):
            continue
        for town in towns:
            if unit.tile == town.tile:
                break
            if (legs := journey(view, unit, town.tile)) and legs[0]:
                return Move(unit.id, legs[0])
    return EndPhase()


def newcomer_wins(battle: Battle, seed: int) -> bool:
    match, _ = battle.plan(HUMAN, USUAL_LEVEL, seed).start()
    while match.outcome is None:
        if match.awaits_bot:
            match.call_bot()
        elif refusal := match.submit(newcomer(match.view(CHALLENGER))):
            sys.exit(str(refusal))
    return bool(match.outcome.winner == CHALLENGER)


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
        if known[key] == BATTLES[0]:
            won = sum(newcomer_wins(known[key], FIRST_SEED + game) for game in range(GAMES))
            print(f"  a newcomer {won}")
            missed |= won < LEAST_NEWCOMER_WINS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

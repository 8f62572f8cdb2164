"""What do the rules and the computer players cost at 150x100? Exits 1 above 1 ms per object per turn.

python benchmarks/turns.py [GAME]...
"""

import sys
from time import process_time

from rexqt.core.game import Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.lab.series import Plan

CASES = (("rex", 1, 1, 250), ("rex", 3, 2, 250), ("invasion", 8, 1, 300))
"""The game, how many play it as `normal`, the seed and the last turn."""
STRETCH = 50
MOST_MS = 1.0


def measure(name: str, seats: int, seed: int, last_turn: int) -> float:
    """Prints one game, in stretches of turns. Gives the dearest stretch's ms per object per turn."""
    game = GAMES[name]
    players = tuple(Player(f"Seat {seat + 1}", "normal") for seat in range(seats))
    match, _ = Plan(game, load_rules(game), Setup(players, seed, 150, 100)).start()
    print(f"{game.title}, {seats} x normal, seed {seed}")
    worst = 0.0
    while match.awaits_bot and (first := match.turn) <= last_turn:
        calls: list[float] = []
        objects = []
        while match.awaits_bot and (turn := match.turn) < first + STRETCH:
            while match.awaits_bot and match.turn == turn:
                began = process_time()
                match.call_bot()
                calls.append(1000 * (process_time() - began))
            objects.append(game.census(match.state).objects)
        calls.sort()
        worst = max(worst, sum(calls) / sum(objects))
        print(
            f"  turns {first:3}-{first + len(objects) - 1:3}: up to {max(objects):3} objects,"
            f" {sum(calls) / sum(objects):.2f} ms per object per turn;"
            f" 99.9% of calls within {calls[len(calls) * 999 // 1000]:.1f} ms, the longest {calls[-1]:.1f} ms"
        )
    return worst


if __name__ == "__main__":
    chosen = [case for case in CASES if case[0] in (sys.argv[1:] or GAMES)]
    sys.exit(int(max(measure(*case) for case in chosen) > MOST_MS))

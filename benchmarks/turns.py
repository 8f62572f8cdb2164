"""What do the rules and the computer players cost at 150x100? Exits 1 above 1 ms per object per turn."""

import sys
from time import process_time

from rexqt.core.game import Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.lab.series import Plan

LAST_TURN = 250
STRETCH = 50
MOST_MS = 1.0


def measure(seats: int, seed: int) -> float:
    """Prints one game, in stretches of turns. Gives the dearest stretch's ms per object per turn."""
    players = tuple(Player(f"Seat {seat + 1}", "normal") for seat in range(seats))
    match, _ = Plan(REX, load_rules(REX), Setup(players, seed, 150, 100)).start()
    print(f"{seats} x normal and the Neutral Player, seed {seed}")
    worst = 0.0
    while match.awaits_bot and (first := match.turn) <= LAST_TURN:
        calls: list[float] = []
        objects = []
        while match.awaits_bot and (turn := match.turn) < first + STRETCH:
            while match.awaits_bot and match.turn == turn:
                began = process_time()
                match.call_bot()
                calls.append(1000 * (process_time() - began))
            objects.append(REX.census(match.state).objects)
        calls.sort()
        worst = max(worst, sum(calls) / sum(objects))
        print(
            f"  turns {first:3}-{first + len(objects) - 1:3}: up to {max(objects):3} objects,"
            f" {sum(calls) / sum(objects):.2f} ms per object per turn;"
            f" 99.9% of calls within {calls[len(calls) * 999 // 1000]:.1f} ms, the longest {calls[-1]:.1f} ms"
        )
    return worst


if __name__ == "__main__":
    sys.exit(int(max(measure(seats=1, seed=1), measure(seats=3, seed=2)) > MOST_MS))

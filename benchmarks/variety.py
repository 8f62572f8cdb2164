"""Do six long games at 60x40 build nearly every type between them? Exits 1 if not.

    python benchmarks/variety.py [PLAYERS [FIRST_SEED]]

The players are `random,random,hard` unless others are named. What the Neutral Player builds is left out.
"""

import sys
from collections import Counter

from rexqt.core.game import Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.lab.headless import play
from rexqt.lab.series import Plan

GAMES = 6
LAST_TURN = 300
LEAST_TYPES = 24


def main(players: str = "random,random,hard", first_seed: str = "1") -> int:
    rules = load_rules(REX)
    seats = tuple(Player(f"Seat {seat}", bot) for seat, bot in enumerate(players.split(",")))
    plan = Plan(REX, rules, Setup(seats, int(first_seed), 60, 40))
    built: Counter[str] = Counter()
    refused = 0
    for index in range(GAMES):
        match, _ = plan.start(index)
        report = play(match, LAST_TURN)
        records = [side.record.built for side in match.state.sides if not side.is_neutral]
        counts = ", ".join(str(len(record)) for record in records)
        print(f"seed {report.seed}: {report.turns} turns; types by seat {counts}", flush=True)
        refused += report.refused
        for record in records:
            built.update(record)
    buildable = [kind for kind, spec in rules.objects.items() if spec.tech]
    print(f"{len(built)} of {len(buildable)} types built; {refused} commands refused")
    print("never built:", ", ".join(kind for kind in buildable if kind not in built) or "none")
    return int(len(built) < LEAST_TYPES or refused > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

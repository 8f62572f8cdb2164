"""Do the odds shown agree with 10,000 real fights? Exits 1 if a share is over four standard errors out."""

import sys
from math import sqrt
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.games.invasion import fights as invasion
from tests.games.rex import fights as rex

FIGHTS = 10_000
MOST_ERRORS = 4


def errors(count: int, chance: float) -> float:
    return abs(count - FIGHTS * chance) / max(1, sqrt(FIGHTS * chance * (1 - chance)))


def main() -> int:
    worst = 0.0
    print(f"{'Imperium Rex':52}{'damage':>14}{'kills':>16}")
    print(f"{'':52}{'shown':>7}{'real':>7}{'shown':>8}{'real':>8}")
    for name, case in rex.CASES.items():
        shown, damage = rex.fight(case, FIGHTS)
        for amount, chance in enumerate(shown.damage_chances):
            worst = max(worst, errors(damage[amount], chance))
        mean, kills = sum(damage.elements()) / FIGHTS, damage[shown.target_hits] / FIGHTS
        print(f"{name:52}{shown.mean_damage:7.3f}{mean:7.3f}{shown.kill_chance:8.1%}{kills:8.1%}")
    print("Invasion Force")
    for name, duel in invasion.CASES.items():
        chance, won = invasion.fight(duel, FIGHTS)
        worst = max(worst, errors(won, chance))
        print(f"{name:66}{chance:8.1%}{won / FIGHTS:8.1%}")
    print(f"The worst share is {worst:.1f} standard errors out.")
    return int(worst > MOST_ERRORS)


if __name__ == "__main__":
    sys.exit(main())

"""Battles in Time on the field: the counter triangle, the speed of a battle, skills and the estimate.

python benchmarks/battles.py [triangle] [speed] [skills] [estimates]
"""

import sys
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import mean, median
from time import process_time

from rexqt.core.game import Player, Setup
from rexqt.core.grid import HexGrid, Tile
from rexqt.core.start import start_match
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.rules import load_rules, override
from rexqt.games.in_time import drills, estimates
from rexqt.games.in_time.ai.skills import GREEN, SEASONED, VETERAN
from rexqt.games.in_time.battle.state import ATTACKER
from rexqt.games.in_time.commands import EndPhase, HandOver, Move
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.specs import ERAS
from rexqt.games.in_time.state import Piece

RULES = load_rules(IN_TIME)
GROUNDS = [RULES.cities.field, *(row.field for row in RULES.terrain.values() if row.field)]


def kinds_of(era: str) -> list[str]:
    return [kind for kind, spec in RULES.pieces.items() if spec.era == era]


def triangle(seeds: int = 30) -> None:
    """Eight against eight in the open, closing until one side is gone, from random places in the zones."""
    for era in ERAS:
        kinds = kinds_of(era)[:3]
        for counter, prey in zip(kinds, kinds[1:] + kinds[:1], strict=True):
            attacking, defending = (
                mean(drills.to_the_death(RULES, *pair, seed) == camp for seed in range(seeds))
                for camp, pair in enumerate(((counter, prey), (prey, counter)))
            )
            print(f"{counter:>14} beats {prey:<14} attacking {attacking:4.0%}, defending {defending:4.0%}")


def speed(seeds: int = 6) -> None:
    """Through a match, from the end of the phase to the last retreat, with both sides handed over."""
    for era in ERAS:
        times = []
        for seed in range(seeds):
            random = Random(seed)
            forces = {
                str(n): {"seat": 1 + n // 2, "unit": "army", "column": 3 + n // 2, "row": 2}
                | {"pieces": random.choices(kinds_of(era), k=12)}
                for n in range(4)
            }
            world = WorldMap("in-time", HexGrid(9, 5), bytearray([seed % 5]) * 45)
            world.starts, world.cities = [Site(Tile(0)), Site(Tile(44))], [Site(Tile(8))]
            rules = override(IN_TIME, RULES, {"forces": forces})
            match = start_match(IN_TIME, rules, Setup((Player("A"), Player("B")), seed), world)[0]
            for command in (
                EndPhase(),
                EndPhase(),
                *(Move(id, (Tile(22),)) for id in match.view(0).side.units),
            ):
                assert match.submit(command) is None
            started = process_time()
            match.submit(EndPhase())
            assert len(match.state.battle.fighters) == 48
            while match.state.battle:
                match.call_bot() if match.awaits_bot else match.submit(HandOver())
            times.append(1000 * (process_time() - started))
        print(f"{era:>10}: 48 pieces in {median(times):.0f} ms, at worst {max(times):.0f}")


def encounters(count: int, spread: float) -> Iterator[tuple[int, list[str], list[str], dict]]:
    """Mixed rosters of one era on any ground, whose sizes differ by up to the `spread`."""
    for seed in range(count):
        random = Random(seed)
        kinds, size = kinds_of(ERAS[seed % len(ERAS)]), random.choice((2, 3, 4, 6, 8, 8, 12, 18))
        sizes = [min(24, max(1, round(size * spread ** random.uniform(-0.5, 0.5)))) for _ in "ad"]
        first, second = (random.choices(kinds, [random.random() ** 2 for _ in kinds], k=k) for k in sizes)
        yield seed, first, second, random.choice(GROUNDS)


def skills(count: int = 150) -> None:
    """Each encounter is fought twice, with the skills changing camps."""
    named = {"veteran": VETERAN, "seasoned": SEASONED, "green": GREEN}
    for better, worse in combinations(named, 2):
        wins = [
            drills.fight_out(RULES, drills.draw_up(RULES, both, both, land, seed), seed, pair).winner == camp
            for seed, both, _, land in encounters(count, 1)
            for camp, pair in enumerate(((named[better], named[worse]), (named[worse], named[better])))
        ]
        print(f"{better} beats {worse} in {mean(wins):.0%} of {len(wins)} battles between equal rosters")


def forecasts(count: int = 600) -> None:
    bins: list[list[tuple[float, bool]]] = [[] for _ in range(5)]
    errors = []
    for seed, first, second, ground in encounters(count, 3):
        verdict = drills.fight_out(RULES, drills.draw_up(RULES, first, second, ground, seed), seed)
        camps = [[Piece(kind, RULES.battle.hits) for kind in roster] for roster in (first, second)]
        chance, *losses = estimates.forecast(RULES, camps[0], camps[1], ground)
        bins[min(4, int(5 * chance))].append((chance, verdict.winner == ATTACKER))
        errors += [abs(guess - lost) for guess, lost in zip(losses, verdict.lost, strict=True)]
    for cases in filter(None, bins):
        said, won = map(mean, zip(*cases, strict=True))
        print(f"estimated {said:4.0%}, won {won:4.0%} of {len(cases)}")
    print(f"losses are out by {mean(errors):.1f} pieces on average")


if __name__ == "__main__":
    parts = {"triangle": triangle, "speed": speed, "skills": skills, "estimates": forecasts}
    for name in sys.argv[1:] or parts:
        parts[name]()

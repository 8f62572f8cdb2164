"""Are generated starts ever stranded or lopsided? Exits 1 if they break a limit in docs/worlds.md."""

import argparse
from statistics import median
from typing import NamedTuple

from rexqt.core.game import Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world import MAP_KIT, furnish
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.layers import mask_of, steps_from

FAIR = 0.85
FAIR_SHARE = 0.95
NEAREST_RIVAL = 19
LONGEST_WALK = 11
CASES = [(60, 40, "continents"), *((150, 100, preset) for preset in MAP_KIT.presets)]


class Figures(NamedTuple):
    score: float
    rival: int
    is_stranded: bool
    """A start has no port, no way to a rival, or a city is out of everyone's reach."""
    is_ill_served: bool
    """A start has a city too near or no young one within a walk, or the builder warned."""


def measure(rules: Rules, setup: Setup, seats: int) -> Figures:
    world, young, warnings = furnish(MAP_KIT.generate(rules, setup), rules, seats, setup.seed)
    grid, survey, fairness = world.grid, Survey(world), MAP_KIT.fairness(rules, world)
    starts, cities = ([site.tile for site in sites] for sites in (world.starts, world.cities))
    everywhere = [*starts, *cities]
    can_meet = all(survey.conquerable(start, everywhere)[everywhere].all() for start in starts)
    walk = steps_from(grid, mask_of(grid, young), survey.land, LONGEST_WALK)[starts].max()
    nearest = min(grid.distance(start, city) for start in starts for city in cities)
    return Figures(
        fairness.score,
        min(start.rival or 0 for start in fairness.starts),
        is_stranded=not (can_meet and all(start.has_ocean for start in fairness.starts)),
        is_ill_served=bool(warnings or walk > LONGEST_WALK or nearest < rules.start.neighbour_nearest),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    seeds, rules = range(parser.parse_args().seeds), load_rules(REX)
    failures = 0
    for width, height, preset in CASES:
        for seats in (2, 3):
            worlds = [measure(rules, Setup((), seed, width, height, preset), seats) for seed in seeds]
            scores, rivals, stranded, ill_served = zip(*worlds, strict=True)
            fair = sum(score >= FAIR for score in scores)
            failures += (
                fair < FAIR_SHARE * len(seeds)
                or any(stranded)
                or any(ill_served)
                or min(rivals) < NEAREST_RIVAL
            )
            print(
                f"{width}x{height} {preset:12} {seats} seats: {fair} of {len(seeds)} fair,"
                f" score {min(scores):.2f} / {median(scores):.2f},"
                f" rival {min(rivals)} / {median(rivals):.0f},"
                f" stranded {sum(stranded)}, ill served {sum(ill_served)}",
                flush=True,
            )
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())

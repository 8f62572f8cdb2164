"""Are generated starts ever stranded or lopsided? Exits 1 if one breaks a limit in docs/worlds.md."""

from statistics import median
from time import process_time

import numpy as np

from rexqt.core.game import Setup
from rexqt.files.rules import load_rules
from rexqt.games.rex.game import REX
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world import MAP_KIT, furnish
from rexqt.worldgen.fairness import evenness, prospects
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.layers import mask_of, steps_from

SEEDS = 200
SIZES = ((60, 40), (150, 100))
LEAST_EVENNESS = 0.85
LEAST_RIVAL_DISTANCE = 19
LONGEST_WALK = 11


def measure(rules: Rules, width: int, height: int, seats: int, seed: int) -> dict[str, float]:
    began = process_time()
    ground = MAP_KIT.generate(rules, Setup((), seed, width, height))
    world, young, warnings = furnish(ground, rules, seats, seed)
    spent = process_time() - began

    grid = world.grid
    geography = Geography(grid, np.array(world.terrain) != Surface.WATER)
    starts, cities = ([site.tile for site in sites] for sites in (world.starts, world.cities))
    walks = steps_from(grid, mask_of(grid, young), geography.land, LONGEST_WALK)[starts]
    figures = {
        "stranded": sum(~geography.seaboard[starts]) + sum(~geography.reachable[cities]),
        "warnings": len(warnings),
        "continents": len(np.unique(geography.landmass[geography.continents])),
        "nearest city": min(grid.distance(start, city) for start in starts for city in cities),
        "walk to young city": walks.max(),
        "CPU ms": 1000 * spent,
    }
    if seats > 1:
        figures["nearest rival"] = min(grid.distance(a, b) for a in starts for b in starts if a != b)
        figures["evenness"] = evenness(prospects(geography, starts, cities))
    return figures


def is_within_limits(rules: Rules, figures: dict[str, float]) -> bool:
    return (
        figures["stranded"] == figures["warnings"] == 0
        and figures["nearest city"] >= rules.start.neighbour_nearest
        and figures["walk to young city"] <= LONGEST_WALK
        and figures.get("nearest rival", LEAST_RIVAL_DISTANCE) >= LEAST_RIVAL_DISTANCE
        and figures.get("evenness", 1) >= LEAST_EVENNESS
    )


def main() -> int:
    rules = load_rules(REX)
    measure(rules, *SIZES[0], seats=1, seed=0)  # The first world pays for importing scipy.
    failures = 0
    for width, height in SIZES:
        for seats in (1, 2, 3):
            worlds = [measure(rules, width, height, seats, seed) for seed in range(SEEDS)]
            failed = [seed for seed, figures in enumerate(worlds) if not is_within_limits(rules, figures)]
            failures += len(failed)
            print(f"{width}x{height}, seats {seats}; seeds beyond the limits: {failed or 'none'}")
            for name in worlds[0]:
                values = [figures[name] for figures in worlds]
                print(
                    f"  {name:20}least {min(values):<7.3g}median {median(values):<7.3g}most {max(values):.3g}"
                )
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())

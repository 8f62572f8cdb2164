"""Are generated starts ever stranded or lopsided? Exits 1 if they break a limit in docs/worlds.md."""

import argparse
from collections.abc import Callable, Iterator
from statistics import median
from typing import NamedTuple

from msgspec import structs

from rexqt.core.game import Setup
from rexqt.core.worldmap import Fairness, Recipe, WorldMap
from rexqt.files.rules import load_rules
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.world.reach import survey_of
from rexqt.games.rex.game import REX
from rexqt.games.rex.world import MAP_KIT, furnish
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen import survey as surveys
from rexqt.worldgen.layers import mask_of, steps_from

FAIR = 0.85
FAIR_SHARE = 0.95
LONGEST_WALK = 11


class Figures(NamedTuple):
    score: float
    rival: int
    is_stranded: bool
    """A start has no port, no way to a rival, or a city is out of everyone's reach."""
    is_ill_served: bool
    """The builder warned, or broke a promise of its own game's."""
    is_overseas: bool
    """No two starts share a landmass."""


class Case(NamedTuple):
    measure: Callable[[Recipe], Figures]
    recipe: Recipe
    nearest_rival: int


def judge(world: WorldMap, survey: surveys.Survey, fairness: Fairness, is_ill_served: bool) -> Figures:
    starts, everywhere = [site.tile for site in world.starts], surveys.settled(world)
    can_meet = all(survey.conquerable(start, everywhere)[everywhere].all() for start in starts)
    return Figures(
        fairness.score,
        min(start.rival or 0 for start in fairness.starts),
        is_stranded=not (can_meet and all(start.has_ocean for start in fairness.starts)),
        is_ill_served=is_ill_served,
        is_overseas=len(set(survey.landmass[starts])) == len(starts),
    )


def rex_cases() -> Iterator[Case]:
    rules = load_rules(REX)

    def measure(recipe: Recipe) -> Figures:
        """Each start is promised no city too near, and a young one within a walk."""
        ground = MAP_KIT.generate(rules, Setup((), recipe.seed, recipe.width, recipe.height, recipe.preset))
        world, young, warnings = furnish(ground, rules, recipe.seats, recipe.seed)
        grid, survey, starts = world.grid, Survey(world), [site.tile for site in world.starts]
        walk = steps_from(grid, mask_of(grid, young), survey.land, LONGEST_WALK)[starts].max()
        nearest = min(grid.distance(start, city.tile) for start in starts for city in world.cities)
        is_ill_served = bool(warnings or walk > LONGEST_WALK or nearest < rules.start.neighbour_nearest)
        return judge(world, survey, MAP_KIT.fairness(rules, world), is_ill_served)

    for size, preset in [((60, 40), "continents"), *(((150, 100), preset) for preset in MAP_KIT.presets)]:
        for seats in (2, 3):
            yield Case(measure, Recipe(0, *size, preset, seats=seats), nearest_rival=19)


def invasion_cases() -> Iterator[Case]:
    rules, kit = load_rules(INVASION), INVASION.map_kit

    def measure(recipe: Recipe) -> Figures:
        """The seeds take the three wraps in turn. Two seats are promised an island each of an archipelago."""
        recipe = structs.replace(recipe, wrap=recipe.seed % 3 > 0, wrap_north_south=recipe.seed % 3 > 1)
        world, warnings = kit.build(rules, recipe, lambda done, stage: None)
        figures = judge(world, survey_of(rules, world), kit.fairness(rules, world), bool(warnings))
        is_broken = (recipe.preset, recipe.seats) == ("archipelago", 2) and not figures.is_overseas
        return figures._replace(is_ill_served=figures.is_ill_served or is_broken)

    for preset in kit.presets:
        yield Case(measure, Recipe(0, preset=preset), nearest_rival=19)
        yield Case(measure, Recipe(0, preset=preset, seats=4), nearest_rival=10)
    yield Case(measure, Recipe(0, seats=8), nearest_rival=6)
    yield Case(measure, Recipe(0, 150, 100, seats=8), nearest_rival=19)


CASES = {"rex": rex_cases, "invasion": invasion_cases}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=CASES, default="rex")
    parser.add_argument("--seeds", type=int, default=100)
    arguments, failures = parser.parse_args(), 0
    for measure, recipe, nearest_rival in CASES[arguments.game]():
        worlds = [measure(structs.replace(recipe, seed=seed)) for seed in range(arguments.seeds)]
        scores, rivals, stranded, ill_served, overseas = zip(*worlds, strict=True)
        fair = sum(score >= FAIR for score in scores)
        failures += (
            fair < FAIR_SHARE * len(worlds) or any(stranded) or any(ill_served) or min(rivals) < nearest_rival
        )
        print(
            f"{recipe.width}x{recipe.height} {recipe.preset:12} {recipe.seats} seats:"
            f" {fair} of {len(worlds)} fair, score {min(scores):.2f} / {median(scores):.2f},"
            f" rival {min(rivals)} / {median(rivals):.0f},"
            f" stranded {sum(stranded)}, ill served {sum(ill_served)}, overseas {sum(overseas)}",
            flush=True,
        )
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())

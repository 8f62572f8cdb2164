"""From a recipe to ground in Rex's surfaces, and on to a map that is ready to play."""

from collections.abc import Callable

import numpy as np

from rexqt.core.game import Setup
from rexqt.core.grid import SquareGrid
from rexqt.core.text import Message
from rexqt.core.worldmap import Built, Recipe, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.state import LIVERIES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.furnishing import furnish
from rexqt.games.rex.world.quotas import MOST_OF_A_KIND
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.recipes import FOUNDING, RAISING, check_counts, check_ground, landscape_of

SMALLEST = 20, 15
MOST_CITIES = 2 * MOST_OF_A_KIND


def generate(rules: Rules, setup: Setup) -> WorldMap:
    return _ground(Recipe(setup.seed, setup.width, setup.height, setup.preset, wrap=rules.options.wrap))


def build(rules: Rules, recipe: Recipe, report: Callable[[float, Message], None]) -> Built:
    check_counts(recipe, range(1, len(LIVERIES) + 1), MOST_CITIES)
    report(0, RAISING)
    ground = _ground(recipe)
    report(0.4, FOUNDING)
    neutral = None if recipe.cities is None else recipe.cities - recipe.seats
    world, _, warnings = furnish(ground, rules, recipe.seats, recipe.seed, neutral)
    world.features = dict(sorted(world.features.items()))
    world.recipe = recipe
    return Built(world, warnings)


def _ground(recipe: Recipe) -> WorldMap:
    check_ground(recipe, SMALLEST)
    grid = SquareGrid(recipe.width, recipe.height, recipe.wrap, recipe.wrap_north_south)
    landscape = landscape_of(grid, recipe, seeded(recipe.seed, "ground"))
    surfaces = np.select(
        [landscape.mountains, landscape.swamp, landscape.forest, landscape.land],
        [Surface.MOUNTAINS, Surface.SWAMP, Surface.JUNGLE, Surface.LAND],
        Surface.WATER,
    )
    return WorldMap("rex", grid, bytearray(surfaces.astype(np.uint8).tobytes()))

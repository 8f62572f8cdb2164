"""From a recipe to ground in Rex's surfaces, and on to a map that is ready to play."""

from collections.abc import Callable

import numpy as np

from rexqt.core.game import Setup
from rexqt.core.grid import LONGEST_SIDE, SquareGrid
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Built, Recipe, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.state import LIVERIES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.furnishing import furnish
from rexqt.games.rex.world.quotas import MOST_OF_A_KIND
from rexqt.worldgen.landscape import Character, shape_landscape
from rexqt.worldgen.limits import check_range
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.presets import PRESETS

LEAST_WIDTH = 20
LEAST_HEIGHT = 15
LEAST_LAND = 5
MOST_LAND = 95
MOST_CITIES = 2 * MOST_OF_A_KIND


def generate(rules: Rules, setup: Setup) -> WorldMap:
    return _ground(Recipe(setup.seed, setup.width, setup.height, setup.preset, wrap=rules.options.wrap))


def build(rules: Rules, recipe: Recipe, report: Callable[[float, Message], None]) -> Built:
    check_range(translate("world", "The number of seats"), recipe.seats, 1, len(LIVERIES))
    if recipe.cities is not None:
        cities = translate("world", "The number of cities, with a start and two more for each seat,")
        check_range(cities, recipe.cities, (1 + FEWEST_IN_REACH) * recipe.seats, MOST_CITIES)
    report(0, translate("world", "Raising the land"))
    ground = _ground(recipe)
    report(0.4, translate("world", "Founding the cities"))
    neutral = None if recipe.cities is None else recipe.cities - recipe.seats
    world, _, warnings = furnish(ground, rules, recipe.seats, recipe.seed, neutral)
    world.features = dict(sorted(world.features.items()))
    world.recipe = recipe
    return Built(world, warnings)


def _ground(recipe: Recipe) -> WorldMap:
    _check_ground(recipe)
    grid = SquareGrid(recipe.width, recipe.height, wraps_x=recipe.wrap)
    preset = PRESETS[recipe.preset]
    if recipe.land is not None:
        preset = preset._replace(land=recipe.land / 100)
    character = Character(recipe.roughness / 50, recipe.climate / 50)
    landscape = shape_landscape(grid, preset, seeded(recipe.seed, "ground"), character)
    surfaces = np.select(
        [landscape.mountains, landscape.swamp, landscape.forest, landscape.land],
        [Surface.MOUNTAINS, Surface.SWAMP, Surface.JUNGLE, Surface.LAND],
        Surface.WATER,
    )
    return WorldMap("rex", grid, bytearray(surfaces.astype(np.uint8).tobytes()))


def _check_ground(recipe: Recipe) -> None:
    if not (LEAST_WIDTH <= recipe.width <= LONGEST_SIDE and LEAST_HEIGHT <= recipe.height <= LONGEST_SIDE):
        raise BadInput(
            translate("world", "The size must be from {least} to {most}, not {size}.").format(
                least=f"{LEAST_WIDTH}x{LEAST_HEIGHT}",
                most=f"{LONGEST_SIDE}x{LONGEST_SIDE}",
                size=f"{recipe.width}x{recipe.height}",
            )
        )
    if recipe.preset not in PRESETS:
        raise BadInput(
            translate("world", "There is no preset called '{name}'. Choose from: {known}.").format(
                name=recipe.preset, known=", ".join(PRESETS)
            )
        )
    if recipe.land is not None and not LEAST_LAND <= recipe.land <= MOST_LAND:
        line = translate(
            "world",
            "Cities need ground and ships need sea: land must be from {least}% to {most}%, not {land}%.",
        )
        raise BadInput(line.format(least=LEAST_LAND, most=MOST_LAND, land=recipe.land))
    check_range(translate("world", "Roughness"), recipe.roughness, 0, 100)
    check_range(translate("world", "Climate"), recipe.climate, 0, 100)

"""From a recipe to ground, and on to a map that is ready to play."""

from collections.abc import Callable

from rexqt.core.game import Setup
from rexqt.core.grid import HexGrid
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Built, Recipe, WorldMap
from rexqt.games.invasion.ground import TERRAIN_NAMES
from rexqt.games.invasion.state import SEATS
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.world.furnishing import MOST_CITIES, furnish
from rexqt.games.invasion.world.terrain import lay_terrain
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.recipes import FOUNDING, RAISING, check_counts, check_ground
from rexqt.worldgen.shares import check_shares

SMALLEST = 19, 14


def generate(rules: Rules, setup: Setup) -> WorldMap:
    wrap = rules.options.wrap
    return _ground(
        Recipe(
            setup.seed,
            setup.width,
            setup.height,
            setup.preset,
            wrap=wrap != "flat",
            wrap_north_south=wrap == "both",
        )
    )


def build(rules: Rules, recipe: Recipe, report: Callable[[float, Message], None]) -> Built:
    check_counts(recipe, SEATS, MOST_CITIES)
    report(0, RAISING)
    ground = _ground(recipe)
    report(0.4, FOUNDING)
    world, warnings = furnish(ground, rules, recipe.seats, recipe.seed, recipe.cities)
    world.features = dict(sorted(world.features.items()))
    world.recipe = recipe
    return Built(world, warnings)


def _ground(recipe: Recipe) -> WorldMap:
    check_ground(recipe, SMALLEST)
    check_shares(recipe.shares, TERRAIN_NAMES)
    if recipe.wrap_north_south and not recipe.wrap:
        raise BadInput(translate("world", "A map that wraps north-south must wrap east-west too."))
    if recipe.wrap_north_south and recipe.height % 2:
        line = translate(
            "world", "A map that wraps both ways needs an even height: use {less} or {more}, not {height}."
        )
        raise BadInput(line.format(less=recipe.height - 1, more=recipe.height + 1, height=recipe.height))
    grid = HexGrid(recipe.width, recipe.height, recipe.wrap, recipe.wrap_north_south)
    return WorldMap("invasion", grid, lay_terrain(grid, recipe, seeded(recipe.seed, "ground")))

"""What a recipe means in any game: its limits, and the landscape that it asks for."""

from collections.abc import Mapping

from numpy.random import Generator

from rexqt.core.grid import LONGEST_SIDE, Grid
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Recipe
from rexqt.worldgen.landscape import Character, Landscape, shape_landscape
from rexqt.worldgen.limits import check_range
from rexqt.worldgen.presets import PRESETS, Preset

LEAST_LAND = 5
MOST_LAND = 95

RAISING = translate("world", "Raising the land")
FOUNDING = translate("world", "Founding the cities")


def check_ground(recipe: Recipe, smallest: tuple[int, int], presets: Mapping[str, Preset] = PRESETS) -> None:
    """Raises `BadInput` for an impossible size, preset, share of land, roughness or climate."""
    width, height = smallest
    if not (width <= recipe.width <= LONGEST_SIDE and height <= recipe.height <= LONGEST_SIDE):
        raise BadInput(
            translate("world", "The size must be from {least} to {most}, not {size}.").format(
                least=f"{width}x{height}",
                most=f"{LONGEST_SIDE}x{LONGEST_SIDE}",
                size=f"{recipe.width}x{recipe.height}",
            )
        )
    if recipe.preset not in presets:
        raise BadInput(
            translate("world", "There is no preset called '{name}'. Choose from: {known}.").format(
                name=recipe.preset, known=", ".join(presets)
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


def check_counts(recipe: Recipe, seats: range, most_cities: int) -> None:
    """Raises `BadInput` for an impossible number of seats or cities."""
    check_range(translate("world", "The number of seats"), recipe.seats, seats[0], seats[-1])
    if recipe.cities is not None:
        cities = translate("world", "The number of cities, with a start and two more for each seat,")
        check_range(cities, recipe.cities, (1 + FEWEST_IN_REACH) * recipe.seats, most_cities)


def character_of(recipe: Recipe) -> Character:
    return Character(recipe.roughness / 50, recipe.climate / 50)


def landscape_of(
    grid: Grid, recipe: Recipe, luck: Generator, presets: Mapping[str, Preset] = PRESETS
) -> Landscape:
    preset = presets[recipe.preset]
    if recipe.land is not None:
        preset = preset._replace(land=recipe.land / 100)
    return shape_landscape(grid, preset, luck, character_of(recipe))

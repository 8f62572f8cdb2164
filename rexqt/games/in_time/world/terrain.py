"""From a recipe to plains, hills, forests, mountains, rivers and the sea."""

from math import cos, sin, sqrt, tau

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid, HexGrid, Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Recipe, WorldMap
from rexqt.games.in_time.ground import FOREST, HILLS, MOUNTAINS, PLAINS, RIVER, WATER
from rexqt.worldgen import presets
from rexqt.worldgen.layers import Field, Mask, as_tiles, beside, centres, mask_of, steps_from
from rexqt.worldgen.noise import noise, seeded
from rexqt.worldgen.recipes import check_ground, landscape_of
from rexqt.worldgen.shares import fittest

SMALLEST = 12, 10

# Shares of the land, at the usual roughness and climate.
_MOUNTAINS = 0.05
_HILLS = 0.13
_FOREST = 0.16
_LAND_A_RIVER = 150
_LONGEST_RIVER = 14


def _coast(grid: Grid, luck: Generator, roughness: float) -> Field:
    """Open country that slopes down to the sea on one side."""
    span, heading = sqrt(grid.area), luck.uniform(0, tau)
    x, y = centres(grid, np.arange(grid.area))
    slope: Field = x / grid.extent[0] * cos(heading) + y / grid.extent[1] * sin(heading)
    return slope + 0.11 * roughness * noise(grid, luck, 0.5 * span, 2.4)


# Armies fight on land, so each has more of it than in a game of fleets.
PRESETS = {"coast": presets.Preset(translate("world", "Coast"), _coast, land=0.84)} | {
    name: presets.PRESETS[name]._replace(land=land)
    for name, land in {"continents": 0.58, "pangaea": 0.66, "archipelago": 0.46, "inland-sea": 0.78}.items()
}


def lay_ground(recipe: Recipe) -> WorldMap:
    """Raises `BadInput` for an impossible setting."""
    check_ground(recipe, SMALLEST, PRESETS)
    grid, luck = HexGrid(recipe.width, recipe.height), seeded(recipe.seed, "ground")
    landscape = landscape_of(grid, recipe, luck, PRESETS)
    land, rough, wet = landscape.land, recipe.roughness / 50, recipe.climate / 50
    heights = np.tanh(landscape.ridges / 3) + 0.35 * noise(grid, luck, 6, 2)
    mountains = fittest(heights, land & ~landscape.passes, _MOUNTAINS * rough * land.sum())
    slopes = heights + 0.5 * beside(grid, mountains) + 0.4 * noise(grid, luck, 4, 2)
    hills = fittest(slopes, land & ~mountains, _HILLS * rough * land.sum())
    rainfall = 0.3 * landscape.moisture + noise(grid, luck, 6, 2.6)
    forest = fittest(rainfall, land & ~mountains & ~hills, _FOREST * wet * land.sum())
    rivers = _rivers(grid, land, heights, round(wet * land.sum() / _LAND_A_RIVER), luck)
    terrain = np.select(
        [~land, rivers, mountains, hills, forest], [WATER, RIVER, MOUNTAINS, HILLS, FOREST], PLAINS
    )
    return WorldMap("in-time", grid, bytearray(terrain.astype(np.uint8).tobytes()))


def _rivers(grid: Grid, land: Mask, heights: Field, count: int, luck: Generator) -> Mask:
    """Each rises on high ground, and runs unbroken to the sea or into another."""
    inland = steps_from(grid, ~land, land, _LONGEST_RIVER)
    springs = as_tiles(np.flatnonzero(land & (inland >= 3) & (inland <= _LONGEST_RIVER)))
    appeal = (heights + 0.15 * inland + 0.3 * luck.random(grid.area)).round(9)
    lows = (heights + luck.random(grid.area)).round(9)
    wet: set[Tile] = set()
    drained: set[Tile] = set()
    for tile in sorted(springs, key=lambda tile: -appeal[tile]):
        if count <= 0:
            break
        if tile in drained:
            continue
        course = [tile]
        while inland[course[-1]] > 1 and wet.isdisjoint(around := grid.neighbours(course[-1])):
            lower = [other for other in around if inland[other] < inland[course[-1]]]
            course.append(min(lower, key=lambda other: lows[other]))
        wet.update(course)
        drained.update(near for each in course for near in grid.within(each, 5))
        count -= 1
    return mask_of(grid, wet)

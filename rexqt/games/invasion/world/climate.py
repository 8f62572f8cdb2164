"""How much of each terrain is usual, and which hexes suit it."""

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.landscape import Character, Landscape
from rexqt.worldgen.layers import Field, Mask, beside, blurred, centres, grow, steps_from
from rexqt.worldgen.noise import noise

_FARTHEST_DEEP = 7


def latitudes(grid: Grid, luck: Generator) -> Field:
    """From 0 at the equator to 1 at the poles, in belts that wander."""
    _, y = centres(grid, np.arange(grid.area))
    wander = 0.05 * noise(grid, luck, max(6, grid.width / 5), 2.2)
    latitude: Field = np.abs(2 * y / grid.extent[1] - 1) + wander * (1.6 if grid.wraps_y else 1)
    return latitude


def usual_land(character: Character) -> dict[str, float]:
    """As parts of the land."""
    rough, wet = character
    dry = 2 - wet
    return {
        "plains": 30,
        "scrub": 3 + 7 * dry,
        "desert": 8 * dry**1.5,
        "forest": 15 * wet,
        "jungle": 7 * wet,
        "swamp": 3.5 * wet,
        "rugged": 8 * rough,
        "hills": 9 * rough,
        "mountains": 6.5 * rough,
        "peaks": 2 * rough,
        "forbidden": 0,
    }


def usual_sea(grid: Grid, land: Mask, sea: Mask) -> dict[str, float]:
    shallows = float(np.count_nonzero(sea & beside(grid, land)))
    depths = 0.9 * np.count_nonzero(sea & ~grow(grid, land, 3)) ** 0.98
    return {"ocean": max(1, sea.sum() - shallows - depths), "shallows": shallows, "depths": depths}


def land_fitness(
    grid: Grid, land: Mask, landscape: Landscape, latitude: Field, luck: Generator
) -> dict[str, Field]:
    """How well each hex suits each terrain, in the order in which they choose."""
    inland = np.minimum(steps_from(grid, ~land, land, 5), 5) / 5
    crags, patches, wastes = (noise(grid, luck, span, 2.2) for span in (5, 6, 14))
    # Measured against the country round about, or one continent would have all the ranges.
    relief = landscape.ridges.clip(-3)
    regional = blurred(grid, relief * land, 7) / (blurred(grid, land, 7) + 1e-6)
    height = relief - 0.8 * regional + 0.3 * crags
    summits = height - 9 * landscape.passes - 1.5 * beside(grid, ~land)
    foothills = 0.5 * height + 0.7 * blurred(grid, height, 1.2) + 0.3 * crags

    def belt(middle: float, width: float) -> Field:
        closeness: Field = np.exp(-(((latitude - middle) / width) ** 2))
        return closeness

    damp = 0.6 * landscape.moisture + 0.4 * patches
    drought = 2.2 * belt(0.33, 0.17) + 0.9 * inland - damp - 2 * belt(1, 0.35)
    return {
        "forbidden": wastes + 2 * inland,
        "peaks": summits,
        "mountains": summits,
        "hills": foothills,
        "rugged": foothills + 0.5 * wastes,
        "swamp": damp - 2.5 * inland - 0.25 * height.clip(-4, 4) - 1.5 * belt(0.33, 0.15) - 0.6 * patches,
        "jungle": 3.5 * belt(0, 0.24) + damp,
        "desert": drought,
        "forest": 1.6 * belt(0.62, 0.22) + 0.3 * damp + 0.9 * patches - 0.3 * drought,
        "scrub": np.maximum(drought, 2.2 * belt(1, 0.2) - 1 - damp),
        "plains": -drought,
    }


def sea_fitness(grid: Grid, land: Mask, luck: Generator) -> dict[str, Field]:
    offshore = np.minimum(steps_from(grid, land, ~land, _FARTHEST_DEEP), _FARTHEST_DEEP)
    bed = 0.6 * offshore + 0.4 * blurred(grid, offshore.astype(float), 1.2) + 0.5 * noise(grid, luck, 10, 2.8)
    return {"shallows": -bed - 0.7 * Geography(grid, land).ocean, "depths": bed, "ocean": bed}

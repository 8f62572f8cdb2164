"""From a landscape to the fifteen terrains, each in its share and where it would be found."""

from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.core.worldmap import Recipe
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.world.zoning import ZONING
from rexqt.worldgen.coasts import fitted, strait
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.landscape import Character, Landscape
from rexqt.worldgen.layers import Field, Mask, beside, blurred, centres, grow, reflected, steps_from
from rexqt.worldgen.noise import noise
from rexqt.worldgen.presets import PRESETS
from rexqt.worldgen.recipes import LEAST_LAND, MOST_LAND, character_of, landscape_of
from rexqt.worldgen.shares import apportion, fittest, share_out

ICE = 0.045
"""Its usual share of the map. Where the poles are joined it has half that, in floes that ships can pass."""
_POLAR = 0.8
"""The latitude, with 1 at the poles, below which ice lies only if its share demands it."""
_FARTHEST_DEEP = 7


def lay_terrain(grid: Grid, recipe: Recipe, luck: Generator) -> bytearray:
    """The recipe must be a sound one."""
    preset, character = PRESETS[recipe.preset], character_of(recipe)
    demanded = {name: share * grid.area / 100 for name, share in recipe.shares.items()}
    usual_land = preset.land if recipe.land is None else recipe.land / 100
    counts = _zones(grid, usual_land, demanded)
    if demanded:
        recipe = structs.replace(
            recipe, land=int(np.clip(round(100 * counts.land / grid.area), LEAST_LAND, MOST_LAND))
        )
    landscape = landscape_of(grid, recipe, luck)
    latitude = _latitude(grid, luck)

    land = landscape.land
    channel = strait(grid, land, luck) if preset.is_parted else np.zeros_like(land)
    land = fitted(grid, land, counts.land, channel, luck) if demanded else land & ~channel
    ice = _ice(grid, land, latitude, counts.ice, is_exact=bool(demanded))
    if demanded and (ice & land).any():
        land = fitted(grid, land, counts.land, channel, luck, among=~ice)
    land, sea = land & ~ice, ~land & ~ice

    on_land = apportion(land.sum(), _usual_land(character), demanded)
    at_sea = apportion(sea.sum(), _usual_sea(grid, land, sea), demanded)
    layers = {
        "ice": ice,
        **share_out(land, on_land, _land_fitness(grid, land, landscape, latitude, luck)),
        **share_out(sea, at_sea, _sea_fitness(grid, land, luck)),
    }
    terrain = np.zeros(grid.area, np.uint8)
    for name, layer in layers.items():
        terrain[layer] = Terrain[name.upper()]
    return bytearray((reflected(grid, terrain) if preset.is_mirrored else terrain).tobytes())


class _Zones(NamedTuple):
    """In hexes."""

    land: float
    sea: float
    ice: float


def _zones(grid: Grid, usual_land: float, demanded: dict[str, float]) -> _Zones:
    """Each is as usual, unless the shares demanded of it are more, or leave it no free terrain."""
    ice = ICE / 2 if grid.wraps_y else ICE
    usual = {"sea": max(0.02, 1 - usual_land - ice), "land": usual_land, "ice": ice}
    members = {"land": tuple(_usual_land(Character())), "sea": ZONING.waters, "ice": ("ice",)}
    least = {zone: sum(demanded.get(name, 0) for name in names) for zone, names in members.items()}
    # The forbidden zone is never used to fill up.
    fixed = {zone: least[zone] for zone, names in members.items() if set(names) <= {*demanded, "forbidden"}}
    while True:
        counts = apportion(grid.area, usual, fixed)
        if not (short := {zone: least[zone] for zone in usual if counts[zone] < least[zone]}):
            return _Zones(**counts)
        fixed |= short


def _latitude(grid: Grid, luck: Generator) -> Field:
    """From 0 at the equator to 1 at the poles, in belts that wander."""
    _, y = centres(grid, np.arange(grid.area))
    wander = 0.05 * noise(grid, luck, max(6, grid.width / 5), 2.2)
    latitude: Field = np.abs(2 * y / grid.extent[1] - 1) + wander * (1.6 if grid.wraps_y else 1)
    return latitude


def _ice(grid: Grid, land: Mask, latitude: Field, count: float, is_exact: bool) -> Mask:
    """The coldest hexes. It keeps off the coasts if it can, so that it joins no islands and shuts no port."""
    coasts = beside(grid, land) & beside(grid, ~land)
    if is_exact:
        return fittest(latitude - coasts - 0.3 * land, np.ones_like(land), count)
    ice = fittest(latitude, ~coasts & (latitude > _POLAR), count)
    return ice & beside(grid, ice)


def _usual_land(character: Character) -> dict[str, float]:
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


def _usual_sea(grid: Grid, land: Mask, sea: Mask) -> dict[str, float]:
    shallows = float(np.count_nonzero(sea & beside(grid, land)))
    depths = 0.9 * np.count_nonzero(sea & ~grow(grid, land, 3)) ** 0.98
    return {"ocean": max(1, sea.sum() - shallows - depths), "shallows": shallows, "depths": depths}


def _land_fitness(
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


def _sea_fitness(grid: Grid, land: Mask, luck: Generator) -> dict[str, Field]:
    offshore = np.minimum(steps_from(grid, land, ~land, _FARTHEST_DEEP), _FARTHEST_DEEP)
    bed = 0.6 * offshore + 0.4 * blurred(grid, offshore.astype(float), 1.2) + 0.5 * noise(grid, luck, 10, 2.8)
    return {"shallows": -bed - 9 * Geography(grid, land).ocean, "depths": bed, "ocean": bed}

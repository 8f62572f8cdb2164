"""From a landscape to the fifteen terrains, each in its share and where it would be found."""

from typing import NamedTuple

import numpy as np
from msgspec import structs
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.core.worldmap import Recipe
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.world.climate import land_fitness, latitudes, sea_fitness, usual_land, usual_sea
from rexqt.games.invasion.world.zoning import ZONING
from rexqt.worldgen.coasts import canal, fitted, strait
from rexqt.worldgen.landscape import Character
from rexqt.worldgen.layers import Field, Mask, beside, reflected, twins
from rexqt.worldgen.noise import noise
from rexqt.worldgen.presets import PRESETS
from rexqt.worldgen.recipes import LEAST_LAND, MOST_LAND, character_of, landscape_of
from rexqt.worldgen.shares import apportion, fittest, share_out

ICE = 0.045
"""Its usual share of the map. Where the poles are joined it has half that, in floes that ships can pass."""
_POLAR = 0.8
"""The latitude, with 1 at the poles, below which ice lies only if its share demands it."""


def lay_terrain(grid: Grid, recipe: Recipe, luck: Generator) -> bytearray:
    """The recipe must be a sound one."""
    preset = PRESETS[recipe.preset]

    def folded(field: Field) -> Field:
        return reflected(grid, field) if preset.is_mirrored else field

    demanded = {name: share * grid.area / 100 for name, share in recipe.shares.items()}
    if {*demanded, "forbidden"} >= set(ZONING.terrains):
        del demanded["ocean"]  # No terrain is left free to fill up, so the rest is ocean.
    counts = _zones(grid, preset.land if recipe.land is None else recipe.land / 100, demanded)
    if demanded:
        percent = round(100 * counts.land / grid.area)
        recipe = structs.replace(recipe, land=min(max(percent, LEAST_LAND), MOST_LAND))
    landscape, latitude = landscape_of(grid, recipe, luck), folded(latitudes(grid, luck))

    channel = strait(grid, landscape.land, luck) if preset.is_parted else np.zeros(grid.area, bool)
    channel |= canal(grid, landscape.land & ~channel)
    if preset.is_mirrored:
        channel |= channel[twins(grid)]
    land = landscape.land & ~channel
    if demanded:
        grain = 0.03 * folded(noise(grid, luck, 8)) - 9 * channel
        land, ice = _exact_zones(grid, land, counts, latitude, grain)
    else:
        ice = _polar_ice(grid, land, latitude, counts.ice)
    land, sea = land & ~ice, ~land & ~ice

    terrain = np.full(grid.area, Terrain.ICE, np.uint8)
    for zone, usual, fitness in (
        (land, usual_land(character_of(recipe)), land_fitness(grid, land, landscape, latitude, luck)),
        (sea, usual_sea(grid, land, sea), sea_fitness(grid, land, luck)),
    ):
        fitness = {name: folded(field) for name, field in fitness.items()}
        for name, layer in share_out(zone, apportion(zone.sum(), usual, demanded), fitness).items():
            terrain[layer] = Terrain[name.upper()]
    return bytearray(reflected(grid, terrain) if preset.is_mirrored else terrain)


class _Zones(NamedTuple):
    """In hexes."""

    land: float
    sea: float
    ice: float


def _zones(grid: Grid, land_share: float, demanded: dict[str, float]) -> _Zones:
    """Each is as usual, unless the shares demanded of it are more, or leave it no free terrain."""
    ice = ICE / 2 if grid.wraps_y else ICE
    usual = {"sea": max(0.02, 1 - land_share - ice), "land": land_share, "ice": ice}
    members = {"land": tuple(usual_land(Character())), "sea": ZONING.waters, "ice": ("ice",)}
    least = {zone: sum(demanded.get(name, 0) for name in names) for zone, names in members.items()}
    # The forbidden zone is never used to fill up.
    fixed = {zone: least[zone] for zone, names in members.items() if set(names) <= {*demanded, "forbidden"}}
    while True:
        counts = apportion(grid.area, usual, fixed)
        if not (short := {zone: least[zone] for zone in usual if counts[zone] < least[zone]}):
            return _Zones(**counts)
        fixed |= short


def _coasts(grid: Grid, land: Mask) -> Mask:
    """Both sides of the shore. Ice there would join islands and shut ports."""
    return beside(grid, land) & beside(grid, ~land)


def _polar_ice(grid: Grid, land: Mask, latitude: Field, most: float) -> Mask:
    ice = fittest(latitude, ~_coasts(grid, land) & (latitude > _POLAR), most)
    return ice & beside(grid, ice)


def _exact_zones(grid: Grid, land: Mask, counts: _Zones, latitude: Field, grain: Field) -> tuple[Mask, Mask]:
    """The land and the ice."""
    anywhere = np.ones_like(land)
    land = fitted(grid, land, counts.land, grain, anywhere)
    ice = fittest(latitude - _coasts(grid, land) - 0.3 * land, anywhere, counts.ice)
    return fitted(grid, land, counts.land, grain, ~ice), ice

"""Two seats on mirrored ground: the west is furnished for one, and the east gets its reflection."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.worldgen.layers import Field, Mask, centres, short_way, twins
from rexqt.worldgen.survey import Survey

_FAR_ENOUGH = 0.7
"""A start is at least this share of the greatest distance that any could be from its reflection."""


def is_bare_mirror(survey: Survey, narrowest: int) -> bool:
    """Whether the ground is mirrored, holds nothing yet, and has a coast well away from its reflection."""
    world, terrain = survey.world, np.frombuffer(survey.world.terrain, np.uint8)
    return (
        not (world.starts or world.cities or world.features)
        and world.grid.width >= narrowest
        and np.array_equal(terrain, terrain[twins(world.grid)])
        and bool((survey.seaboard & (_from_twin(survey) > narrowest / 2)).any())
    )


def keep_to_the_west(survey: Survey, gap: int) -> Mask:
    """Have the survey offer only western sites more than `gap` from their reflections. Gives the west."""
    west: Mask = np.arange(survey.grid.area) < twins(survey.grid)
    apart = _from_twin(survey)
    survey.vacant &= west & (apart > max(1, gap))
    survey.homeland &= apart >= _FAR_ENOUGH * apart[survey.seaboard].max()
    return west


def reflect(world: WorldMap, tiles: list[Tile]) -> list[Tile]:
    """Give the east a copy of everything in the west. Gives the reflections of `tiles`."""
    twin = twins(world.grid)
    world.starts += [Site(Tile(int(twin[site.tile])), worth=site.worth) for site in world.starts]
    world.cities += [Site(Tile(int(twin[site.tile])), worth=site.worth) for site in world.cities]
    world.features |= {Tile(int(twin[tile])): feature for tile, feature in world.features.items()}
    return [Tile(int(twin[tile])) for tile in tiles]


def _from_twin(survey: Survey) -> Field:
    grid = survey.grid
    x, y = centres(grid, np.arange(grid.area))
    return np.abs(short_way(grid, x - x[twins(grid)], y)[0])

"""Two seats on mirrored ground: the west is furnished for one, and the east gets its reflection."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex.world.quotas import CityDemand, Demand
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.layers import Field, Mask, centres, short_way, twins

_FAR_ENOUGH = 0.7
"""A start is at least this share of the greatest distance that any could be from its reflection."""
_NARROWEST = 40
"""Half of a narrower map has no room for a start, its young city and a gap."""


def can_mirror(survey: Survey, seats: int, cities: CityDemand, deposits: Demand) -> bool:
    """On bare, mirrored ground, unless an odd number of anything is demanded."""
    world = survey.world
    exact = [cities.total or 0, *(d.count for d in (*cities.kinds.values(), deposits) if d.is_typed)]
    return (
        seats == 2
        and not (world.starts or world.cities or world.features)
        and world.grid.width >= _NARROWEST
        and not any(count % 2 for count in exact)
        and np.array_equal(survey.surfaces, survey.surfaces[twins(world.grid)])
        and bool((survey.seaboard & (_from_twin(survey) > _NARROWEST / 2)).any())
    )


def keep_to_the_west(survey: Survey, gap: int) -> Mask:
    """Have the survey offer only western sites more than `gap` from their reflections. Gives the west."""
    west: Mask = np.arange(survey.grid.area) < twins(survey.grid)
    apart = _from_twin(survey)
    survey.vacant &= west & (apart > min(max(1, gap), _NARROWEST / 2))
    survey.homeland &= apart >= _FAR_ENOUGH * apart[survey.seaboard].max()
    return west


def reflect(world: WorldMap, tiles: list[Tile]) -> list[Tile]:
    """Give the east a copy of everything in the west. Gives the reflections of `tiles`."""
    twin = twins(world.grid)
    world.starts += [Site(Tile(int(twin[site.tile]))) for site in world.starts]
    world.cities += [Site(Tile(int(twin[site.tile]))) for site in world.cities]
    world.features |= {Tile(int(twin[tile])): feature for tile, feature in world.features.items()}
    return [Tile(int(twin[tile])) for tile in tiles]


def _from_twin(survey: Survey) -> Field:
    grid = survey.grid
    x, y = centres(grid, np.arange(grid.area))
    return np.abs(short_way(grid, x - x[twins(grid)], y)[0])

"""Adding cities to a map that is being drawn."""

import numpy as np

from rexqt.core.worldmap import Site, WorldMap
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import Mask, beside
from rexqt.worldgen.names import made_up_names
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.placement import Spread, fair_gap
from rexqt.worldgen.survey import Survey, settled
from rexqt.worldgen.travel import neighbours_of
from rexqt.worldgen.zoning import Zoning

_REFUSAL = 0.99


def sprinkle_cities(zoning: Zoning, world: WorldMap, inland: int, ports: int, seed: int) -> list[Site]:
    """As many of the new cities as fit, named and spread out.

    An inland one has no water beside it. A port lies by a sea, or by any water that has another shore to
    sail to; on a map with neither, by a lake.
    """
    water = zoning.where(world, zoning.waters)
    survey, luck = Survey(world, ~water, water, zoning.without_cities(world)), seeded(seed, "sprinkling")
    room, standing = survey.habitable & survey.vacant, settled(world)
    sailed = survey.seas | _between_landmasses(survey)
    shores = beside(world.grid, sailed if sailed.any() else water)
    spread = Spread(world.grid, standing, fair_gap(room, len(standing) + inland + ports), _REFUSAL)
    tiles = spread.scatter(room & shores, ports, luck)
    tiles += spread.scatter(room & survey.sites[SiteKind.INLAND], inland, luck)
    names = made_up_names(luck, (site.name for site in (*world.starts, *world.cities)))
    return [Site(tile, next(names)) for tile in tiles]


def _between_landmasses(survey: Survey) -> Mask:
    """The bodies of water that touch more than one."""
    coast = np.flatnonzero(survey.land & beside(survey.grid, survey.water))
    waters = survey.waterways[neighbours_of(survey.grid, coast)]
    lands = np.broadcast_to(survey.landmass[coast, None], waters.shape)
    meetings = np.unique(np.stack([waters[waters > 0], lands[waters > 0]]), axis=1)
    bodies, shores = np.unique(meetings[0], return_counts=True)
    return np.isin(survey.waterways, bodies[shores > 1])

"""Adding cities to a map that is being drawn."""

from rexqt.core.worldmap import Site, WorldMap
from rexqt.worldgen.geography import SiteKind
from rexqt.worldgen.layers import beside
from rexqt.worldgen.names import made_up_names
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.placement import Spread, fair_gap
from rexqt.worldgen.survey import Survey, settled
from rexqt.worldgen.zoning import Zoning

_REFUSAL = 0.99


def sprinkle_cities(zoning: Zoning, world: WorldMap, inland: int, ports: int, seed: int) -> list[Site]:
    """As many of the new cities as fit, named and spread out.

    An inland one has no water beside it. A port lies by a sea or, on a map that has none, by a lake.
    """
    water = zoning.where(world, zoning.waters)
    survey, luck = Survey(world, ~water, water, zoning.without_cities(world)), seeded(seed, "sprinkling")
    room, standing = survey.habitable & survey.vacant, settled(world)
    shores = beside(world.grid, survey.seas if survey.seas.any() else water)
    spread = Spread(world.grid, standing, fair_gap(room, len(standing) + inland + ports), _REFUSAL)
    tiles = spread.scatter(room & shores, ports, luck)
    tiles += spread.scatter(room & survey.sites[SiteKind.INLAND], inland, luck)
    names = made_up_names(luck, (site.name for site in (*world.starts, *world.cities)))
    return [Site(tile, next(names)) for tile in tiles]

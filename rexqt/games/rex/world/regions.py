"""A game started from a map's regions, in place of its starts."""

import numpy as np
from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap, worst_share
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.features import lay_deposits
from rexqt.games.rex.world.furnishing import Furnished, furnish
from rexqt.games.rex.world.problems import unsound_regions
from rexqt.games.rex.world.quotas import deposit_demand
from rexqt.games.rex.world.survey import collected_from
from rexqt.worldgen.noise import seeded

_DEALS = 12


def furnish_regions(world: WorldMap, rules: Rules, seats: int, seed: int) -> Furnished:
    """As `furnish`, but with a region for each seat, and their headquarters for starts.

    Raises `BadInput` for too few regions, or an unsound one.
    """
    if len(world.regions) < seats:
        line = translate(
            "world", "Each player needs a region. Players: {seats}. Regions on the map: {count}."
        )
        raise BadInput(line.format(seats=seats, count=len(world.regions)))
    world = structs.replace(world, regions=world.regions[:seats])
    for problem in unsound_regions(world):
        raise BadInput(problem.text)

    sites, homes = [*world.starts, *world.cities], [region.headquarters for region in world.regions]
    world.starts = [site for home in homes for site in sites if site.tile == home]
    world.cities = [site for site in sites if site.tile not in homes]
    furnished, young, warnings = furnish(world, _without_deposits(rules), seats, seed)
    world = structs.replace(furnished, regions=world.regions)
    if seats == 1 and {site.tile for site in world.cities} <= set(world.regions[0].tiles(world.grid)):
        raise BadInput(translate("world", "A lone player needs a neutral city, but region 1 holds them all."))
    if not any(feature in RESOURCES for feature in world.features.values()):
        warnings += _lay_deposits(world, rules, seed)
    return Furnished(world, young, warnings)


def _without_deposits(rules: Rules) -> Rules:
    start, world = structs.replace(rules.start, deposits={}), structs.replace(rules.world, each_deposit=0)
    return structs.replace(rules, start=start, world=world)


def _lay_deposits(world: WorldMap, rules: Rules, seed: int) -> tuple[Message, ...]:
    """A headquarters gets what any city would. Of several deals, the most even between the regions stands."""
    demand, anywhere = deposit_demand(rules.world, world.grid.area), np.ones(world.grid.area, bool)
    sites, luck = [*world.starts, *world.cities], seeded(seed, "regions")
    ranges = [collected_from(world, region, rules.cities.collection_range) for region in world.regions]

    def evenness(features: dict[Tile, str]) -> float:
        """In all, and then in the resource that is dealt worst."""
        shares = [
            worst_share([sum(features.get(tile) in kinds for tile in tiles) for tiles in ranges])
            for kinds in (RESOURCES, *([kind] for kind in RESOURCES))
        ]
        return 2 * shares[0] + min(shares)

    deals = [
        structs.replace(world, starts=[], cities=sites, features=dict(world.features)) for _ in range(_DEALS)
    ]
    fitted = min(lay_deposits(deal, rules, demand, anywhere, luck)[0] for deal in deals)
    world.features = max((deal.features for deal in deals), key=evenness)
    return tuple(demand.settle_for(fitted))

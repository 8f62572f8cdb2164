"""How evenly a map, as it is drawn, treats its starts and its regions."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Fairness, WorldMap
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.reach import Expedition, travel
from rexqt.games.rex.world.survey import Survey, collected_from, owned
from rexqt.worldgen.fairness import NO_CITIES_YET, prospects
from rexqt.worldgen.layers import Mask, beside, mask_of
from rexqt.worldgen.survey import homes


def fairness(rules: Rules, world: WorldMap) -> Fairness:
    """A map with both starts and regions can be played either way, so it is judged by the worse."""
    survey = Survey(world)
    shores = beside(world.grid, survey.seaways)
    regions = _of_regions(rules, world, shores)
    # A region that holds only its headquarters is a start like any other.
    if all(region.cities == 1 for region in regions.starts):
        return _of_starts(rules, survey, shores)
    if not world.starts:
        return regions
    return min(_of_starts(rules, survey, shores), regions, key=lambda verdict: verdict.score)


def _of_starts(rules: Rules, survey: Survey, shores: Mask) -> Fairness:
    world, starts = survey.world, homes(survey.world)
    tiles = [start.tile for start in starts]
    cities, deposits = [site.tile for site in world.cities if site.tile not in tiles], _deposits(world)
    reaches = np.isfinite(travel(rules, survey, tiles))
    # A start that is no port has no ship until it has taken one.
    if inland := [seat for seat, tile in enumerate(tiles) if not shores[tile]]:
        ports = shores & mask_of(world.grid, [*tiles, *cities])
        reaches[inland] = np.isfinite(travel(rules, survey, [tiles[seat] for seat in inland], harbours=ports))
    counts = [(int(reach[cities].sum()), int(reach[deposits].sum())) for reach in reaches]
    basis = Expedition.under(rules).basis(rules) if cities else NO_CITIES_YET
    return Fairness(prospects(world, starts, counts, shores), basis)


def _of_regions(rules: Rules, world: WorldMap, shores: Mask) -> Fairness:
    sites, deposits = {site.tile: site for site in (*world.starts, *world.cities)}, set(_deposits(world))
    starts, counts = [], []
    for region in world.regions:
        if region.headquarters in (cities := owned(world, region)):
            collected = collected_from(world, region, rules.cities.collection_range)
            starts.append(sites[region.headquarters])
            counts.append((len(cities), len(deposits & collected)))
    basis = translate(
        "world", "The cities that each region owns, and the deposits in their collection range."
    )
    return Fairness(prospects(world, starts, counts, shores), basis)


def _deposits(world: WorldMap) -> list[Tile]:
    return [tile for tile, feature in world.features.items() if feature in RESOURCES]

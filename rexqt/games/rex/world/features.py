"""The roads and deposits that a game begins with."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.games.rex.ground import RESOURCES, Surface
from rexqt.games.rex.tables import Rules
from rexqt.games.rex.world.quotas import Demand
from rexqt.games.rex.world.reach import tallies
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.balance import Lot, even_out
from rexqt.worldgen.layers import Mask, as_tiles, grow, mask_of
from rexqt.worldgen.roads import ROAD
from rexqt.worldgen.survey import settled


def clear_sites(world: WorldMap) -> int:
    """Give every city dry, bare ground to stand on. Gives how many features lay under them."""
    buried = 0
    for site in (*world.starts, *world.cities):
        if world.terrain[site.tile] == Surface.WATER:
            world.terrain[site.tile] = Surface.LAND
        buried += world.features.pop(site.tile, None) is not None
    return buried


def lay_roads(world: WorldMap, cities: Iterable[Tile]) -> None:
    """On the rough ground next to the cities, so that wheels can get in and out."""
    towns = set(settled(world))
    for city in cities:
        for tile in world.grid.within(city, 1):
            if tile not in towns and world.terrain[tile] not in (Surface.LAND, Surface.WATER):
                world.features.setdefault(tile, ROAD)


def lay_deposits(
    world: WorldMap, rules: Rules, demand: Demand, within: Mask, luck: Generator
) -> tuple[int, list[Message]]:
    """Each start's own, then a few by each neutral city while the supply lasts, then the rest anywhere.

    The rest go where they even out the starts. Gives how many of each kind fitted, besides the starts' own.
    """
    grid, reach = world.grid, rules.cities.collection_range
    free = within & ~mask_of(grid, [*world.features, *settled(world)])
    warnings = _endow_starts(world, rules, free, luck)

    each = min(demand.count, int(free.sum()) // len(RESOURCES))
    supply = each * len(RESOURCES)

    # Luck that fell in one start's range and not another's would decide too much.
    starts = [site.tile for site in world.starts]
    by_a_start = grow(grid, mask_of(grid, starts), reach)
    elsewhere = free & ~by_a_start
    tiles = _by_cities(world, rules, elsewhere, supply, luck)
    rest = _take(np.flatnonzero(elsewhere), elsewhere, supply - len(tiles), luck)
    if len(starts) > 1 and rest:
        fixed = [*tiles, *(tile for tile, feature in world.features.items() if feature in RESOURCES)]
        (rest,) = even_out(grid, tallies(rules, Survey(world), starts), fixed, [Lot(rest, elsewhere)], luck)
    tiles += rest
    tiles += _take(np.flatnonzero(free & by_a_start), free, supply - len(tiles), luck)
    kinds = luck.permutation(supply) % len(RESOURCES)
    world.features.update(zip(tiles, (RESOURCES[kind] for kind in kinds), strict=True))
    return each, warnings


def _endow_starts(world: WorldMap, rules: Rules, free: Mask, luck: Generator) -> list[Message]:
    """On dry ground as far as possible. The kinds take turns, so that a shortage falls on them evenly."""
    turns = sorted((turn, kind) for kind, count in rules.start.deposits.items() for turn in range(count))
    kinds = [kind for _, kind in turns]
    fewest = len(kinds)
    for start in world.starts:
        in_range = world.grid.within(start.tile, rules.cities.collection_range)
        dry = [tile for tile in in_range if world.terrain[tile] != Surface.WATER]
        tiles = _take(dry, free, len(kinds), luck)
        tiles += _take(in_range, free, len(kinds) - len(tiles), luck)
        world.features.update(zip(tiles, kinds, strict=False))
        fewest = min(fewest, len(tiles))
    if fewest == len(kinds):
        return []
    warning = translate("world", "Only {fitted} of {count} deposits fit round a headquarters.")
    return [warning.format(fitted=fewest, count=len(kinds))]


def _by_cities(world: WorldMap, rules: Rules, free: Mask, supply: int, luck: Generator) -> list[Tile]:
    chances = np.array(rules.world.deposit_chances) / 100
    wishes = 1 + luck.choice(len(chances), len(world.cities), p=chances)
    tiles: list[Tile] = []
    for served, (city, wish) in enumerate(zip(world.cities, wishes.tolist(), strict=True), 1):
        left = supply - len(tiles)
        if not left:
            break
        # When the supply runs short, one is kept back for each city still to come.
        share = max(1, min(wish, left - (len(world.cities) - served)))
        tiles += _take(world.grid.within(city.tile, rules.cities.collection_range), free, share, luck)
    return tiles


def _take(among: ArrayLike, free: Mask, count: int, luck: Generator) -> list[Tile]:
    """Up to `count` free tiles at random, which are then free no more."""
    tiles = np.asarray(among, np.intp)
    tiles = tiles[free[tiles]]
    chosen = luck.choice(tiles, min(count, len(tiles)), replace=False)
    free[chosen] = False
    return as_tiles(chosen)

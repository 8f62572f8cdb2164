"""Joining cities by roads over the cheapest ground."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Grid, Tile
from rexqt.core.worldmap import WorldMap
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.layers import Field, Mask, as_tiles, beside, mask_of
from rexqt.worldgen.survey import settled
from rexqt.worldgen.travel import neighbours_of
from rexqt.worldgen.zoning import Zoning

ROAD = "road"
_ON_A_ROAD = 0.2
"""What it costs to follow one that is there."""


def connect_cities(
    zoning: Zoning, world: WorldMap, dearest: float = np.inf, within: Mask | None = None
) -> dict[Tile, str]:
    """The roads to add so that every city is joined to those that it can be, by the cheapest links.

    No link costs more than `dearest`, or leaves `within`. A bridge keeps next to the shore. It may reach an
    island, but never joins two landmasses that each hold a start or are continents.
    """
    from scipy.cluster.hierarchy import DisjointSet

    grid, cities = world.grid, settled(world)
    geography = Geography(grid, ~zoning.where(world, zoning.waters))
    costs = zoning.figures(world, zoning.road_costs)
    costs[~geography.land & ~beside(grid, geography.land)] = np.inf
    for tile, feature in world.features.items():
        costs[tile] = _ON_A_ROAD if feature == ROAD else np.inf
    costs[cities] = _ON_A_ROAD
    if within is not None:
        costs[~within] = np.inf

    landmass, starts = geography.landmass, mask_of(grid, (site.tile for site in world.starts))
    mainlands = np.unique(landmass[geography.continents | starts]).tolist()
    towns, lands = DisjointSet(cities), DisjointSet(range(int(landmass.max()) + 1))
    laid: set[Tile] = set()
    for route in _links(grid, costs, cities, dearest):
        if towns.connected(route[0], route[-1]):
            continue
        bridge = [tile for tile in route if not landmass[tile]]
        near = set(landmass[[*route, *chain(*map(grid.neighbours, bridge))]].tolist())
        touched = {lands[land] for land in near if land}
        if len(touched) > 1 and len(touched & {lands[land] for land in mainlands}) > 1:
            continue
        for land in touched:
            lands.merge(land, min(touched))
        towns.merge(route[0], route[-1])
        laid.update(route)
    return dict.fromkeys(sorted(laid.difference(cities, world.features)), ROAD)


def _links(grid: Grid, costs: Field, cities: list[Tile], dearest: float) -> Iterator[list[Tile]]:
    """The best route between each two cities whose surroundings meet, the cheapest first.

    One search from all cities at once finds them, and a city's routes share their way as far as they can.
    """
    from scipy.sparse import csgraph, csr_array

    tiles = np.flatnonzero(np.isfinite(costs))
    node = np.full(grid.area, -1, np.int32)
    node[tiles] = np.arange(len(tiles))
    sources = [node[city] for city in cities if node[city] >= 0]
    if len(sources) < 2:
        return
    # The graph holds only the tiles that may bear a road. A step off them leads back to its own.
    onward = node[neighbours_of(grid, tiles)]
    onward = np.where(onward < 0, node[tiles, None], onward)
    rows = np.arange(0, onward.size + 1, onward.shape[1], dtype=np.int32)
    graph = csr_array((costs[tiles][onward].ravel(), onward.ravel(), rows), shape=(len(tiles),) * 2)
    spent, came_from, nearest = csgraph.dijkstra(
        graph, indices=sources, limit=dearest, min_only=True, return_predecessors=True
    )
    here, side = np.nonzero((nearest[:, None] >= 0) & (nearest[:, None] < nearest[onward]))
    there = onward[here, side]
    totals = (spent[here] + spent[there]).round(6)
    order = np.argsort(totals, kind="stable")[: np.count_nonzero(totals <= dearest)]
    pairs = nearest[here[order]].astype(np.intp) * grid.area + nearest[there[order]]
    for best in order[np.sort(np.unique(pairs, return_index=True)[1])]:
        yield as_tiles(tiles[_way_home(came_from, here[best])[::-1] + _way_home(came_from, there[best])])


def _way_home(came_from: NDArray[np.int32], node: int) -> list[int]:
    way = [node]
    while came_from[way[-1]] >= 0:
        way.append(came_from[way[-1]])
    return way

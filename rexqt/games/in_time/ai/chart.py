"""Movement points between any two hexes, by land and water, with no units in the way."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.ground import WATER
from rexqt.games.in_time.view import View

Points = NDArray[np.float64]

_EMBARKING = 5
"""About what a unit loses by having to wait a turn before it lands."""
_NO_WAY = 10_000
_HEXES_KEPT = 2_000_000


class Chart:
    def __init__(self, grid: HexGrid, terrain: bytes, costs: bytes, cities: tuple[Tile, ...]) -> None:
        from scipy.sparse import csr_array

        steps = [(tile, to) for tile in map(Tile, range(grid.area)) for to in grid.neighbours(tile)]
        starts, ends = np.array(steps).T
        is_wet = np.frombuffer(terrain, np.uint8) == WATER
        prices = np.frombuffer(costs, np.uint8)[ends] + _EMBARKING * (is_wet[ends] & ~is_wet[starts])
        is_open = ~(is_wet[starts] & np.isin(ends, cities))
        shape = grid.area, grid.area
        out = csr_array((prices[is_open].astype(float), (starts[is_open], ends[is_open])), shape)
        self._graphs = out, out.T.tocsr()
        self._spread = lru_cache(max(8, _HEXES_KEPT // grid.area))(self._search)

    def away_from(self, start: Tile) -> Points:
        return self._spread(start, False)

    def towards(self, goal: Tile) -> Points:
        return self._spread(goal, True)

    def _search(self, tile: Tile, is_goal: bool) -> Points:
        from scipy.sparse.csgraph import dijkstra

        points: Points = np.minimum(dijkstra(self._graphs[is_goal], indices=[tile], min_only=True), _NO_WAY)
        return points


def chart_of(view: View) -> Chart:
    public, table = view.public, view.rules.strategy
    prices = view.rules.terrain_costs, table.road_cost, table.city_cost
    return _chart(public.grid, public.terrain, public.roads, tuple(public.cities), *prices)


@lru_cache(maxsize=2)
def _chart(
    grid: HexGrid,
    terrain: bytes,
    roads: bytes,
    cities: tuple[Tile, ...],
    terrain_costs: tuple[int, ...],
    road_cost: int,
    city_cost: int,
) -> Chart:
    costs = np.array(terrain_costs, np.uint8)[np.frombuffer(terrain, np.uint8)]
    costs[np.frombuffer(roads, bool)] = road_cost
    costs[list(cities)] = city_cost
    return Chart(grid, terrain, costs.tobytes(), cities)

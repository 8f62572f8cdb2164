"""Where the cities that it has yet to find are likely to be: beyond known land, and where roads lead."""

from collections.abc import Sequence

import numpy as np

from rexqt.core.fields import neighbour_table
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Memory
from rexqt.games.invasion.ground import UNFIT_FOR_CITIES
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import Mask, as_tiles, beside, blurred, distances, grow, mask_of, rim

SURE = 50
"""The promise of a hex that is all but certain to be good land."""

_IS_GOOD = bytes(terrain not in (UNKNOWN, *UNFIT_FOR_CITIES) for terrain in range(UNKNOWN + 1))
_HORIZON = 1.8
"""In hexes: how far known ground says something of what lies beyond."""
_LAND_SHARE, _PRESUMPTION = 0.4, 0.05
"""What it expects of the deep unknown, and the weight of that beside what it has seen."""
_SAMPLED = 3
"""One hex in so many is counted, in judging a base."""
_SUBURBS, _CROWDED = 2, 0.25
"""Cities are seldom so near each other."""
_DEEP = 7
"""Hexes from anything known."""
_ROAD_END = 2.0
"""Added where a road runs on unseen, since roads join cities."""
_TROOPS_A_HEX = 3.5
"""For each hex of a frontier that has nothing but good land behind it."""
_ISLET, _SIEGE = 6, 5
"""A landmass that would keep fewer troops busy has no surprises left. Its enemy cities need so many, times
the square of their number."""


def guess(view: View, memory: Memory) -> None:
    chart, side = memory.chart, view.side
    if not memory.skills.prospects:
        return
    if charts.has_cities_to_find(view):
        window = charts.known_world(view)
        grid, unknown = window.grid, window.cut(charts.unknown(view))
        is_good = window.cut(np.frombuffer(side.terrain.translate(_IS_GOOD), np.bool_))
        good, known = blurred(grid, is_good, _HORIZON), blurred(grid, ~unknown, _HORIZON)
        promise = unknown * (good + _LAND_SHARE * _PRESUMPTION) / (known + _PRESUMPTION)
        cities = window.cut(mask_of(view.grid, [*side.cities, *side.towns]))
        promise[grow(grid, cities, _SUBURBS)] *= _CROWDED
        promise[unknown & beside(grid, window.cut(_road_ends(view)))] += _ROAD_END
        outlook = blurred(grid, promise, _HORIZON)
        chart.promise, chart.outlook = (
            window.spread((SURE * layer).astype(np.uint8)).tobytes() for layer in (promise, outlook * unknown)
        )
        wilds = np.bincount(window.cut(charts.labels(chart.land)), outlook * beside(grid, unknown))
        for number, landmass in chart.landmasses.items():
            landmass.wilds = round(_TROOPS_A_HEX * wilds[number])
    for landmass in chart.landmasses.values():
        if landmass.wilds < _ISLET:
            landmass.siege = _SIEGE * len(landmass.hostile)


def far_horizon(view: View) -> list[Tile]:
    """The nearest hexes that lie deep in the unknown, away from the edges of the world."""
    window = charts.known_world(view)
    is_near = grow(window.grid, window.cut(~charts.unknown(view) | rim(view.grid)), _DEEP)
    return as_tiles(np.flatnonzero(window.spread(beside(window.grid, is_near) & ~is_near)))


def seen_from(view: View, memory: Memory, tile: Tile) -> float:
    """What a step there would show, in hexes of good land."""
    terrain, promise = view.side.terrain, memory.chart.promise
    return sum([promise[other] for other in view.grid.neighbours(tile) if terrain[other] == UNKNOWN]) / SURE


def best_base(view: View, memory: Memory, here: Tile, havens: Sequence[Tile], reach: int) -> Tile | None:
    """The one with most to find within reach, allowing for the way there."""
    grid = view.grid
    promise = np.frombuffer(memory.chart.promise, np.uint8)
    tiles = np.flatnonzero((promise > 0) & charts.unknown(view))[::_SAMPLED]
    tiles = tiles[distances(grid, [here], tiles)[0] <= 3 * reach]
    gaps = distances(grid, havens, tiles)
    finds = ((gaps <= reach) * promise[tiles] / (gaps + reach)).sum(axis=1)
    finds /= distances(grid, [here], havens)[0] + 2 * reach
    return havens[int(finds.argmax())] if finds.any() else None


def _road_ends(view: View) -> Mask:
    is_road = np.frombuffer(view.side.roads, np.uint8) > 0
    is_road[[*view.side.cities, *view.side.towns]] = True
    roads = np.flatnonzero(is_road)
    around = neighbour_table(view.grid)[roads]
    links = (is_road[around] & (around != roads[:, None])).sum(axis=1)
    ends = mask_of(view.grid, roads[links <= 1].tolist())
    ends[[*view.side.cities, *view.side.towns]] = False
    return ends

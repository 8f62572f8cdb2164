"""The map by which `normal` plans, and the distance fields that follow from it.

Scouts change the seat's map at every step. The chart is a copy that is redrawn only now and then, so that
one field serves many units for some rounds. The caches here hold pure functions of it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from rexqt.core import ways
from rexqt.core.fields import BARRED, FAR
from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.ways import Layer, Way
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.ai.normal.memory import Memory
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.specs import Figures
from rexqt.games.rex.view import View
from rexqt.worldgen.layers import Mask, Numbers

# A tile of the chart is a surface or one of the first three of these, plus either of the last two.
_UNSEEN, _OWN_CITY, _ENEMY_CITY = range(len(Surface), len(Surface) + 3)
_ROAD, _WATCHED = 8, 16

_WAYS_CACHED = 768


def redraw(view: View, memory: Memory) -> None:
    """At once when a city is found or changes hands; otherwise the less often, the larger the realm."""
    side = view.side
    cities = {tile: _ENEMY_CITY for tile, seen in side.sightings.items() if seen.is_city}
    cities |= {city.tile: _OWN_CITY for city in side.cities.values()}
    is_due = len(memory.chart) != view.grid.area or view.public.turn % (1 + len(side.cities) // 4) == 0
    if not is_due and all(memory.chart[tile] % _ROAD == mark for tile, mark in cities.items()):
        return
    chart = np.frombuffer(side.terrain, np.uint8).copy()
    chart[chart == UNKNOWN] = _UNSEEN
    chart[np.frombuffer(side.features, np.uint8) == Feature.ROAD] |= _ROAD
    chart[list(cities)] = list(cities.values())
    for tile, mark in cities.items():
        if mark == _ENEMY_CITY:
            chart[view.grid.within(tile, lookouts.standoff(view) - 1)] |= _WATCHED
    memory.chart = chart.tobytes()


def way_to_any(view: View, memory: Memory, kind: str, goals: Iterable[Tile], limit: int = FAR - 1) -> Way:
    tariff = _tariff(view, kind)
    destination = _destination(view.grid, view.side.seat, tariff, tuple(goals), limit)
    return destination.way(_prices(memory.chart, tariff))


def regions(view: View, memory: Memory, kind: str) -> NDArray[np.integer]:
    """By tile, a number that is the same wherever a type can get from there, and 0 where it is barred."""
    return ways.regions(view.grid, _prices(memory.chart, _tariff(view, kind)))


def way_to(view: View, memory: Memory, kind: str, tile: Tile, reach: int = 0) -> Way:
    return way_to_any(view, memory, kind, view.grid.within(tile, reach) if reach else (tile,))


def way_to_fire(view: View, memory: Memory, kind: str, target: Tile) -> Way:
    """To the places from which a type can shell a city: those beyond its guards' range, if there are any."""
    grid, spec = view.grid, view.rules.objects[kind]
    places: Sequence[Tile] = _ring(grid, target, 0, spec.attack_range)
    if appraisal.outranges_guards(view, spec):
        beyond = _ring(grid, target, view.rules.guard.attack_range + 1, spec.attack_range)
        places = [tile for tile in beyond if view.may_enter(kind, tile)] or places
    if not spec.is_mobile:
        return way_to_any(view, memory, kind, places, limit=0)
    return way_to_any(view, memory, kind, places)


def effort(view: View, kind: str, way: Way) -> Layer:
    """By tile, the movement points that a way takes."""
    return way.steps if _is_wary(view, kind) else way.cost


def turns_along(view: View, kind: str, way: Way, tile: Tile) -> int:
    return -(-effort(view, kind, way)[tile] // view.rules.objects[kind].allowance)


def watched(memory: Memory, tiles: Numbers) -> Mask:
    return np.frombuffer(memory.chart, np.uint8)[tiles] >= _WATCHED


def is_watched(memory: Memory, tile: Tile) -> bool:
    """Whether a unit there would draw the defenders of an enemy city."""
    return memory.chart[tile] >= _WATCHED


def _is_wary(view: View, kind: str) -> bool:
    """Whether its fields give enemy cities a wide berth. Their cost is then no measure of time."""
    return kind in view.rules.unhindered or appraisal.is_porter(view.rules.objects[kind])


def _tariff(view: View, kind: str) -> bytes:
    spec = view.rules.objects[kind]
    is_bold = (spec.is_ship and appraisal.is_porter(spec)) or spec.surveys
    return _tariff_for(view.rules.figures[kind], spec.road_bonus, is_bold, _is_wary(view, kind))


@lru_cache(maxsize=64)
def _tariff_for(figures: tuple[Figures, ...], road_bonus: bool, is_bold: bool, is_wary: bool) -> bytes:
    """The price of each mark of the chart. Only the bold chance unseen ground that might bar them."""
    plain = [min(on.leave, 20) if on.may_enter else BARRED for on in figures]
    unseen = max(plain) if BARRED not in plain else max(plain) + 2 if is_bold else BARRED
    on_roads = [1 if price or road_bonus else BARRED for price in plain]
    table = [*plain, unseen, 1, BARRED, *on_roads, unseen, 1, BARRED]
    table += [price + 2 if price and is_wary else price for price in table]
    return bytes(table).ljust(256, b"\0")


@lru_cache(maxsize=64)
def _prices(chart: bytes, tariff: bytes) -> bytes:
    return chart.translate(tariff)


@lru_cache(maxsize=_WAYS_CACHED)
def _destination(
    grid: SquareGrid, seat: int, tariff: bytes, goals: tuple[Tile, ...], limit: int
) -> ways.Destination:
    return ways.Destination(grid, goals, limit)


@lru_cache(maxsize=256)
def _ring(grid: SquareGrid, centre: Tile, least: int, most: int) -> tuple[Tile, ...]:
    return tuple(tile for tile in grid.within(centre, most) if grid.distance(tile, centre) >= least)

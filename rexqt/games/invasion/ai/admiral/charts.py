"""The survey with which each round begins: landmasses, seas, prices, and what is left to see."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import BARRED, neighbour_table
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral.memory import Chart, Landmass, Memory
from rexqt.games.invasion.ground import UNFIT_FOR_CITIES, Terrain
from rexqt.games.invasion.view import View
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import Mask, as_tiles, beside, mask_of
from rexqt.worldgen.windows import Window

ASHORE, AFLOAT = 1, 2
"""The bits of the danger layer."""
CLAIMED = 0.25
"""The share of its interest that a hex keeps when another scout is bound near it."""
STALE = 30
"""Turns after which a hex is worth another look."""

_LABEL, _TILE = np.dtype("<u2"), np.dtype("<u4")
_BEYOND = 10
"""Hexes."""
_POINTS_A_PRICE = 30
_CITY_PRICE = 2
"""On land, where a road costs 1."""
_UNSEEN_PRICE, _PORT_PRICE, _RISK_PRICE, _MINE_PRICE = 2, 3, 4, 12
"""At sea, where known water costs 1. That of a risk is added."""
_OLDEST = 255
_DANGER_TURNS, _DANGER_HEXES = 2, 3
"""How long a sighting makes a danger, and the most of its speed that is counted."""
_FRONTIER_AN_EXPLORER = 4
_SMALLEST_OCEAN = 40
_FRONTIER_KEPT = 48
_INTRUDER_TURNS = 8
_TROOPS_FOR_NEUTRAL, _TROOPS_FOR_INTRUDER = 2, 3
_MOST_EXPLORERS = 6
_RAISED = 3
"""The troops that a city will raise before a ferry could bring them."""


def label(layer: bytes, tile: Tile) -> int:
    return layer[2 * tile] | layer[2 * tile + 1] << 8


def labels(layer: bytes) -> NDArray[np.uint16]:
    return np.frombuffer(layer, _LABEL)


def landmass_at(chart: Chart, tile: Tile) -> Landmass:
    """Ground first seen in this round is a blank one."""
    return chart.landmasses.get(label(chart.land, tile)) or Landmass()


def is_seaport(view: View, chart: Chart, tile: Tile) -> bool:
    return view.side.cities[tile].is_port and label(chart.sea, tile) in chart.oceans


def is_by_the_sea(view: View, chart: Chart, tile: Tile) -> bool:
    return any(label(chart.sea, other) in chart.oceans for other in view.grid.neighbours(tile))


def waters_off(view: View, chart: Chart, numbers: Sequence[int]) -> NDArray[np.intp]:
    """The known water beside some landmasses."""
    coast = np.frombuffer(chart.coast, _TILE)
    land = labels(chart.land).take(neighbour_table(view.grid).take(coast, axis=0))
    ashore = land == numbers[0] if len(numbers) == 1 else np.isin(land, numbers)
    return coast[ashore.any(axis=1)].astype(np.intp)


def known_world(view: View) -> Window:
    """All that it has seen, and enough round that for every search."""
    return Window(view.grid, ~unknown(view), _BEYOND)


def explorers_wanted(landmass: Landmass) -> int:
    usual = min(_MOST_EXPLORERS, -(-len(landmass.frontier) // _FRONTIER_AN_EXPLORER))
    return max(landmass.wilds, usual)


def troops_wanted(view: View, landmass: Landmass) -> int:
    """How many more it could use. Cities taken since the survey need none."""
    towns = view.side.towns
    need = _TROOPS_FOR_NEUTRAL * sum(tile in towns for tile in landmass.neutral)
    need += landmass.siege * sum(tile in towns for tile in landmass.hostile)
    return (
        need + _TROOPS_FOR_INTRUDER * len(landmass.intruders) + explorers_wanted(landmass) - landmass.troops
    )


def troops_to_ship(view: View, landmass: Landmass) -> int:
    """Those of them that its own cities there will not soon raise."""
    return troops_wanted(view, landmass) - (0 if landmass.hostile else _RAISED * len(landmass.cities))


def has_cities_to_find(view: View) -> bool:
    return len(view.side.cities) + len(view.side.towns) < view.public.city_count


def is_barren(view: View, tile: Tile) -> bool:
    """Troops can walk the ice, but would find nothing there."""
    return view.side.terrain[tile] == Terrain.ICE


def is_habitable(view: View, tile: Tile) -> bool:
    return view.side.terrain[tile] not in (UNKNOWN, *UNFIT_FOR_CITIES)


def unknown(view: View) -> Mask:
    return np.asarray(np.frombuffer(view.side.terrain, np.uint8) == UNKNOWN)


def stale(memory: Memory) -> Mask:
    return np.frombuffer(memory.unwatched, np.uint8) > STALE


def watch(view: View, memory: Memory, tile: Tile) -> None:
    for other in (tile, *view.grid.neighbours(tile)):
        memory.unwatched[other] = 0


def survey(view: View, memory: Memory) -> None:
    side, grid = view.side, view.grid
    ages = np.frombuffer(memory.unwatched or bytes([_OLDEST]) * grid.area, np.uint8)
    ages = np.minimum(ages, _OLDEST - 1) + 1
    held = [*side.board, *side.cities]
    ages[neighbour_table(grid)[held]] = ages[held] = 0
    memory.unwatched = bytearray(ages.tobytes())
    memory.has_met_ships |= any(view.spec(seen).is_ship for seen in side.sightings.values())
    memory.errands = {id: errand for id, errand in memory.errands.items() if id in side.units}
    memory.thwarted = {id: turn for id, turn in memory.thwarted.items() if id in side.units}

    memory.havens = None
    chart = memory.chart = Chart(danger=_danger(view))
    window = known_world(view)
    land_prices, sea_prices = _land_prices(view), window.spread(window.cut(_sea_prices(view)))
    land, sea = (label_regions(window.grid, window.cut(prices) > 0) for prices in (land_prices, sea_prices))
    chart.land, chart.sea = (window.spread(each.astype(_LABEL)).tobytes() for each in (land, sea))
    chart.land_prices, chart.sea_prices = land_prices.tobytes(), sea_prices.tobytes()
    is_coast = beside(window.grid, land > 0) & (land == 0) & (sea > 0) & ~window.cut(unknown(view))
    chart.coast = np.flatnonzero(window.spread(is_coast)).astype(_TILE).tobytes()
    if memory.skills.reads_threats and (risk := np.frombuffer(chart.danger, np.uint8) & AFLOAT).any():
        chart.wary_prices = (sea_prices + (sea_prices > 0) * (risk > 0) * np.uint8(_RISK_PRICE)).tobytes()
    sizes = np.bincount(sea)
    chart.oceans = [n for n in np.flatnonzero(sizes >= min(_SMALLEST_OCEAN, grid.area // 8)).tolist() if n]
    _take_stock(view, memory, window)


def _land_prices(view: View) -> NDArray[np.uint8]:
    side, kind = view.side, roles.products(view.rules, "troops")[:1] or [view.rules.combat.militia]
    table = np.array([-(-points // _POINTS_A_PRICE) for points in view.rules.entry[kind[0]]], np.uint8)
    table[UNKNOWN] = BARRED
    terrain = np.frombuffer(side.terrain, np.uint8)
    prices = np.frombuffer(side.terrain.translate(table.tobytes()), np.uint8)
    if view.rules.units[kind[0]].uses_roads:
        prices[(np.frombuffer(side.roads, np.uint8) > 0) & (terrain != Terrain.FORBIDDEN)] = 1
    prices[[*side.cities, *side.towns]] = _CITY_PRICE
    return prices


def _sea_prices(view: View) -> NDArray[np.uint8]:
    side, rules = view.side, view.rules
    ships = [kind for kind in rules.products if rules.units[kind].is_ship]
    waters = [all(rules.entry[kind][terrain] for kind in ships) for terrain in (*Terrain, UNKNOWN)]
    table = np.zeros(UNKNOWN + 1, np.uint8)
    table[[*Terrain, UNKNOWN]] = waters if ships else 0
    table[UNKNOWN] *= _UNSEEN_PRICE
    prices = np.frombuffer(side.terrain.translate(table.tobytes()), np.uint8)
    prices[list(side.towns)] = BARRED
    prices[[tile for tile, city in side.cities.items() if city.is_port]] = _PORT_PRICE
    prices[[tile for tile, mine in side.mines.items() if mine.owner != side.seat and prices[tile]]] = (
        _MINE_PRICE
    )
    return prices


def _danger(view: View) -> bytes:
    """Where the enemies lately seen could strike next."""
    danger = np.zeros(view.grid.area, np.uint8)
    for tile, seen in tactics.recent_sightings(view, _DANGER_TURNS).items():
        spec = view.spec(seen)
        bits = ASHORE * (not spec.is_ship or spec.bombards) + AFLOAT * (spec.domain != "land")
        if not spec.carries:
            danger[view.grid.within(tile, min(spec.speed, _DANGER_HEXES) + 1)] |= bits
    return danger.tobytes()


def _take_stock(view: View, memory: Memory, window: Window) -> None:
    side, chart = view.side, memory.chart

    def under(tile: Tile) -> Landmass:
        number = label(chart.land, tile)
        return chart.landmasses.setdefault(number, Landmass()) if number else Landmass()

    for tile in side.cities:
        under(tile).cities.append(tile)
    for tile, town in side.towns.items():
        (under(tile).neutral if town.owner is None else under(tile).hostile).append(tile)
    for tile, seen in tactics.recent_sightings(view, _INTRUDER_TURNS).items():
        if view.spec(seen).domain == "land":
            under(tile).intruders.append(tile)
    for unit in side.units.values():
        if unit.inside is None and view.spec(unit).captures and not view.spec(unit).flies:
            under(unit.tile).troops += 1
    land = labels(chart.land)
    edge = np.flatnonzero(window.spread(_frontier(view, memory, window)) & (land > 0))
    for number in np.unique(land[edge]).tolist():
        tiles = as_tiles(edge[land[edge] == number])
        under(tiles[0]).frontier = tiles[:: 1 + len(tiles) // _FRONTIER_KEPT]


def _frontier(view: View, memory: Memory, window: Window) -> Mask:
    """While cities remain to be found, the edge of the known. Once all are taken, where troops may hide."""
    if has_cities_to_find(view):
        is_ice = np.frombuffer(view.side.terrain, np.uint8) == Terrain.ICE
        is_barred = window.cut(is_ice | mask_of(view.grid, view.side.towns))
        return np.asarray(beside(window.grid, window.cut(unknown(view))) & ~is_barred)
    if view.side.towns:
        return np.zeros(window.grid.area, bool)
    return beside(window.grid, window.cut(stale(memory)))

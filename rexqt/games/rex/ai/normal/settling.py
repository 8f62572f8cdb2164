"""Settlements: finding deposits that no base reaches, and sending settlers to them."""

from collections import Counter

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ai.normal import appraisal, charts, orders, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Found
from rexqt.games.rex.ground import RESOURCES, YIELDS, Resource, Surface
from rexqt.games.rex.rules import settlements
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.worldgen.layers import as_tiles, distances

_FARTHEST = 14
"""Of a deposit from the nearest of the seat's cities."""
_SAFE_GAP = 8
"""Of a site from any enemy city."""
_SHORT = 25
"""A resource is needed while the cities have less than this to build from, on average."""
_RICH = 2
"""The fewest deposits that are worth a settler."""
_SITES_KEPT = 3
"""On land, and as many on water."""
_TURNS_BETWEEN_LOOKS = 5
_LONGEST_TREK = 10
"""In turns."""


def is_settler(view: View, spec: Spec) -> bool:
    return spec.is_mobile and spec.founds is not None and view.rules.objects[spec.founds].shelters


def choose_sites(view: View, memory: Memory) -> None:
    """The richest places that are safe, by the deposits that are needed and then by all."""
    if view.public.turn % _TURNS_BETWEEN_LOOKS != 1:
        return
    grid, side, reach = view.grid, view.side, view.rules.cities.collection_range
    deposits, needed = _free_deposits(view, memory), _needed(view)
    riches, uses = Counter[Tile](), Counter[Tile]()
    for deposit in deposits:
        riches.update(near := grid.within(deposit, reach))
        uses.update(near if YIELDS[side.features[deposit]] in needed else ())
    places = [tile for tile in uses if riches[tile] >= _RICH and side.terrain[tile] != UNKNOWN]
    if places and (enemies := [tile for tile, seen in side.sightings.items() if seen.is_city]):
        gaps = distances(grid, enemies, np.array(places)).min(axis=0)
        places = as_tiles(np.array(places)[gaps >= _SAFE_GAP])
    memory.sites = []
    if not places:
        return
    homes = [city.tile for city in side.cities.values()]
    away = dict(zip(places, distances(grid, homes, np.array(places)).min(axis=0).tolist(), strict=True))
    places.sort(key=lambda tile: (-uses[tile], -riches[tile], side.terrain[tile] != Surface.LAND, away[tile]))
    for is_wet in (False, True):
        chosen: list[Tile] = []
        for tile in (tile for tile in places if (side.terrain[tile] == Surface.WATER) == is_wet):
            if len(chosen) < _SITES_KEPT and not _overlaps(view, tile, chosen) and _is_suitable(view, tile):
                chosen.append(tile)
        memory.sites += chosen


def wants_settler(view: View, memory: Memory, city: City, kind: str) -> bool:
    """One at a time is built, for a site that it could reach and that no other is bound for."""
    if not memory.sites:
        return False
    objects, cities = view.rules.objects, view.side.cities.values()
    jobs = (line.job for each in cities for line in each.lines.values() if line.job)
    idle = (unit for unit in view.side.units.values() if unit.kind == kind and unit.id not in memory.settling)
    if any(is_settler(view, objects[job.kind]) for job in jobs) or sum(1 for _ in idle) > len(cities) // 4:
        return False
    return _site_for(view, memory, kind, city.tile, supply.full_range(objects[kind])) is not None


def settle(view: View, memory: Memory, settler: Unit) -> Script:
    """A settler with nowhere to go waits in a city for a site."""
    site = memory.settling.pop(settler.id, None)
    if site is None or not _is_open(view, memory, site):
        left = settler.fuel if view.spec(settler).burns_fuel else supply.full_range(view.spec(settler))
        site = _site_for(view, memory, settler.kind, settler.tile, left)
    if site is None:
        return supply.go_home(view, memory, settler)
    if settler.tile == site:
        memory.sites = [other for other in memory.sites if not _overlaps(view, other, [site])]
        return [Found(settler.id)]
    script = orders.send(view, memory, settler, site)
    if script is None:
        return supply.go_home(view, memory, settler)
    memory.settling[settler.id] = site
    return script


def _site_for(view: View, memory: Memory, kind: str, start: Tile, left: int) -> Tile | None:
    spec, taken = view.rules.objects[kind], list(memory.settling.values())
    for site in memory.sites:
        is_near = view.grid.distance(start, site) <= _LONGEST_TREK * spec.speed
        if not (is_near and view.may_enter(kind, site)) or _overlaps(view, site, taken):
            continue
        if appraisal.enemy_force_near(view, site, 4, age=3) or not _is_open(view, memory, site):
            continue
        way = charts.way_to(view, memory, kind, site)
        trip = supply.plan_trip(view, memory, kind, start, way, 0, left, supply.full_range(spec))
        if trip and trip.turns <= _LONGEST_TREK:
            return site
    return None


def _is_open(view: View, memory: Memory, site: Tile) -> bool:
    """A base may have been sighted near it since it was chosen."""
    return not (charts.is_watched(memory, site) or settlements.check_settlement_site(view, site))


def _needed(view: View) -> set[Resource]:
    stocks = [view.stock(city) for city in view.side.cities.values()]
    return {each for each in RESOURCES if sum(stock[each] for stock in stocks) < _SHORT * len(stocks)}


def _free_deposits(view: View, memory: Memory) -> list[Tile]:
    """The known ones near home that no base reaches, or soon will."""
    grid, side = view.grid, view.side
    deposits = np.flatnonzero(np.isin(np.frombuffer(side.features, np.uint8), list(YIELDS)))
    if not deposits.size or not side.cities:
        return []
    bases = [base.tile for base in view.bases()] + list(memory.settling.values())
    bases += [tile for tile, seen in side.sightings.items() if view.is_base(seen)]
    is_free = distances(grid, bases, deposits).min(axis=0) > view.rules.cities.collection_range
    is_near = distances(grid, [city.tile for city in side.cities.values()], deposits).min(axis=0) <= _FARTHEST
    return as_tiles(deposits[is_free & is_near])


def _overlaps(view: View, site: Tile, others: list[Tile]) -> bool:
    return any(view.grid.distance(site, other) <= 2 * view.rules.cities.collection_range for other in others)


def _is_suitable(view: View, site: Tile) -> bool:
    """Units go round a settlement, so it must not stand in a pass or a strait."""
    terrain, beside = view.side.terrain, view.grid.neighbours(site)
    is_roomy = 8 * sum(terrain[tile] == terrain[site] for tile in beside) >= 5 * len(beside)
    return is_roomy and site not in view.side.board and not settlements.check_settlement_site(view, site)

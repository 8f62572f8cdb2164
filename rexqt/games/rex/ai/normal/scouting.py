"""What scouts are told: to survey the ranges of the seat's cities first, and then to explore."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.rex import lookouts
from rexqt.games.rex.ai.normal import charts, orders, supply
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Explore, Survey
from rexqt.staff.shelving import WIDEST_SURVEY
from rexqt.worldgen.layers import as_tiles, distances

_REVISIT = 90
"""Turns before a place is worth another look."""
_SPARE_FUEL = 3


def scout(view: View, memory: Memory, unit: Unit) -> Script:
    """A scout that has nowhere to go goes home."""
    if fuel.is_dry(view, unit):
        return supply.go_home(view, memory, unit)
    for duty in (_survey, _search, _explore):
        if (script := duty(view, memory, unit)) is not None:
            return script
    if (
        not memory.prospects
        and not memory.campaigns
        and (place := _last_hope(view, memory, unit)) is not None
    ):
        memory.errands[unit.id], memory.visited[place] = place, view.public.turn
        if script := _search(view, memory, unit):
            return script
    return supply.go_home(view, memory, unit)


def beyond_reach(view: View, memory: Memory, start: Tile) -> Tile | None:
    """The nearest unknown place that is too far from fuel for a scout to come back from."""
    scouts = [spec.fuel for spec in view.rules.objects.values() if spec.surveys and spec.burns_fuel]
    if not scouts or not memory.stations:
        return None
    middles, unknown, _ = lookouts.squares(view)
    middles = middles[lookouts.nearest(view, start, middles, unknown > lookouts.SIDE)]
    from_fuel = distances(view.grid, memory.stations, middles).min(axis=0)
    return next(iter(as_tiles(middles[2 * (from_fuel + _SPARE_FUEL) > max(scouts)])), None)


def _survey(view: View, memory: Memory, unit: Unit) -> Script | None:
    """The range of the nearest city that no other scout has, unless the city would survey it first."""
    grid, side, table = view.grid, view.side, view.rules.cities
    radius, tank = min(WIDEST_SURVEY, max(1, table.collection_range)), supply.full_range(view.spec(unit))
    wanting = [
        city.tile
        for city in side.cities.values()
        if grid.distance(unit.tile, city.tile)
        < (city.held_since + table.self_survey_turns - view.public.turn - 1) * view.spec(unit).speed
        and 2 * (supply.gap_to_fuel(view, memory, city.tile) + radius) + _SPARE_FUEL <= tank
        and not all(side.surveyed[tile] for tile in grid.within(city.tile, radius))
    ]
    for tile in sorted(wanting, key=lambda tile: grid.distance(unit.tile, tile)):
        order = Survey(tile, radius)
        surveyors = (each for each in side.units.values() if isinstance(each.order, Survey))
        is_taken = any(each is not unit and orders.is_under(each, order) for each in surveyors)
        if not is_taken and (script := orders.give(view, memory, unit, order)) is not None:
            return script
    return None


def _explore(view: View, memory: Memory, unit: Unit) -> Script | None:
    return orders.give(view, memory, unit, Explore())


def _search(view: View, memory: Memory, unit: Unit) -> Script | None:
    """For a scout that has been sent to look at one place."""
    place = memory.errands.get(unit.id)
    script = None if place in (None, unit.tile) else orders.send(view, memory, unit, place)
    if script is None:
        memory.errands.pop(unit.id, None)
    return script


def _last_hope(view: View, memory: Memory, unit: Unit) -> Tile | None:
    """With no enemy city known: where a scout cannot come back from, or else land that it has seen before."""
    if not memory.stations:
        return None
    grid, turn = view.grid, view.public.turn
    middles, unknown, land = lookouts.squares(view)
    is_fresh = ~np.isin(middles, [tile for tile, when in memory.visited.items() if turn - when < _REVISIT])
    for is_wanted in (unknown > lookouts.SIDE, land > 0):
        places = middles[lookouts.nearest(view, unit.tile, middles, is_wanted & is_fresh)]
        from_fuel = distances(grid, memory.stations, places).min(axis=0)
        places = places[(from_fuel <= supply.full_range(view.spec(unit))) & ~charts.watched(memory, places)]
        if places.size:
            return Tile(int(places[0]))
    return None

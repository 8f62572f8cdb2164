"""Ferries fetch spare troops. Once they are laden, `voyages` has them."""

from collections import Counter

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import beaches, charts, orders, voyages, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Board, Command
from rexqt.games.invasion.rules import transport
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_RETHINK = 6
"""Turns after which an empty ferry chooses its pier afresh."""
_LONGEST_LOADING = 12
"""In turns."""
_WORTH_WAITING = 4
"""Turns of marching for which a ferry waits."""


def command(view: View, memory: Memory, ferry: Unit) -> Command | None:
    errand = memory.errands.get(ferry.id)
    if boarding := _boarding(view, memory, ferry):
        return boarding
    if ferry.holds and not (errand and errand.purpose == "fetch" and _expects_more(view, memory, ferry)):
        return voyages.command(view, memory, ferry)
    if view.capacity(ferry) < view.spec(ferry).capacity and not ferry.holds:
        return orders.refit(view, memory, ferry)
    return _fetch(view, memory, ferry)


def _boarding(view: View, memory: Memory, ferry: Unit) -> Command | None:
    for unit in view.stack(ferry.tile):
        if memory.errand(unit.id, "embark") and view.has_room(ferry, unit.kind):
            del memory.errands[unit.id]
            if not memory.errand(ferry.id, "land"):
                memory.errands[ferry.id] = Errand("fetch", ferry.tile, view.public.turn)
            return Board(unit.id, ferry.id)
    return None


def _spare_troops(view: View, memory: Memory) -> list[Unit]:
    units = view.side.units
    embarking = (units.get(id) for id, errand in memory.errands.items() if errand.purpose == "embark")
    return [unit for unit in embarking if unit and unit.inside is None]


def _expects_more(view: View, memory: Memory, ferry: Unit) -> bool:
    """A cautious computer sails fuller than a bold one."""
    if transport.is_full(view, ferry):
        return False
    errand, distance = memory.errands[ferry.id], view.grid.distance
    spare = [unit for unit in _spare_troops(view, memory) if view.has_room(ferry, unit.kind)]
    is_coming = any(distance(unit.tile, errand.goal) <= _WORTH_WAITING for unit in spare)
    waited = view.public.turn - errand.since
    is_light = view.free_slots(ferry) > view.capacity(ferry) * tactics.empty_share(view)
    if memory.skills.crosses_narrows and is_light and ferry.tile != errand.goal and spare:
        return True
    return waited < _LONGEST_LOADING and (is_coming or is_light)


def _fetch(view: View, memory: Memory, ferry: Unit) -> Command | None:
    errand = memory.errand(ferry.id, "fetch")
    if (
        errand is None
        or (view.public.turn - errand.since >= _RETHINK and not ferry.holds)
        or _is_off_its_pier(view, memory, ferry)
    ):
        memory.errands.pop(ferry.id, None)
        errand = _choose_pier(view, memory, ferry)
        if errand is None:
            return orders.cancel(ferry)
        memory.errands[ferry.id] = errand
    return orders.follow(view, memory, ferry, errand)


def _is_off_its_pier(view: View, memory: Memory, ferry: Unit) -> bool:
    """It lies in a port to which troops no longer come."""
    return (
        view.is_fresh(ferry)
        and view.public.turn % 2 == 0
        and ferry.tile in view.side.cities
        and charts.landmass_at(memory.chart, ferry.tile).pier is not None
    )


def _choose_pier(view: View, memory: Memory, ferry: Unit) -> Errand | None:
    """Where it would be full the soonest, given the troops on their way and the other ferries sent."""
    chart, side, grid = memory.chart, view.side, view.grid
    field = ways.sea_field(view, memory, ferry)
    ports = [tile for tile in side.cities if field[tile] != FAR and charts.is_seaport(view, chart, tile)]
    supply, is_served = Counter[Tile](), {}
    for number, landmass in chart.landmasses.items():
        if landmass.pier is not None and field[landmass.pier] != FAR:
            is_served[number] = [landmass.pier]
        else:
            is_served[number] = [port for port in ports if port in landmass.cities]
    recruits = [
        city.tile
        for city in side.cities.values()
        if city.product in view.spec(ferry).carries and not charts.landmass_at(chart, city.tile).hostile
    ]
    for tile, count in Counter([*(unit.tile for unit in _spare_troops(view, memory)), *recruits]).items():
        number = charts.label(chart.land, tile)
        piers = is_served.get(number)
        if not piers and (beach := beaches.water_off(view, memory, ferry, field, tile)):
            piers = is_served[number] = [beach[1]]
        if piers:
            supply[min(piers, key=lambda pier: grid.distance(pier, tile))] += count
    for id, errand in memory.errands.items():
        if errand.purpose == "fetch" and id in side.units:
            supply[errand.goal] -= view.free_slots(side.units[id])
    slots = view.capacity(ferry)
    pier = max(
        supply, key=lambda tile: min(supply[tile], slots) / (field[tile] + _LONGEST_LOADING), default=None
    )
    if pier is None or supply[pier] <= 0:
        pier = min(ports, key=field.__getitem__, default=None)
    return None if pier is None else Errand("fetch", pier, view.public.turn)

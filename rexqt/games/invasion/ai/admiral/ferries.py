"""Ferries fetch spare troops, and carry them to where they are wanted."""

from collections import Counter

import numpy as np

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts, scouting, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Landmass, Memory
from rexqt.games.invasion.commands import Board, Command
from rexqt.games.invasion.rules import transport
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import Numbers, distances

_RETHINK = 6
"""Turns after which a voyage is planned afresh."""
_GOALS_WEIGHED, _GOALS_A_LANDMASS = 16, 4
_LONGEST_LOADING = 12
"""In turns."""
_FIRST_LANDING = 4
"""How many times warier it is of an enemy's shore where it has no foothold."""
_FOR_TROOPS, _FOR_WILDS, _FOR_A_ROCK = 6, 10, 24
"""Its reluctance, in hexes, to sail for land with no known city: with enemies, much to see, or little."""
_WORTH_A_LANDING = 3
"""The troops that a wild landmass must need, while there is a deep unknown to sail for."""
_SAILING_A_MARCH = 2
"""Hexes that a ferry sails while troops walk one."""
_SHARED_BEACH, _WATCHED_BEACH = 2, 3
"""Hexes that it would sail to avoid each other ferry, and each enemy near the shore."""
_WORTH_WAITING = 4
"""Turns of marching for which a ferry waits."""
_OFFING, _WAVE_RANGE, _LONGEST_WAIT = 4, 16, 8
"""A wave gathers so many hexes off its beach, from so far, for so many turns."""


def command(view: View, memory: Memory, ferry: Unit) -> Command | None:
    errand = memory.errands.get(ferry.id)
    if boarding := _boarding(view, memory, ferry):
        return boarding
    if ferry.holds and not (errand and errand.purpose == "fetch" and _expects_more(view, memory, ferry)):
        return _deliver(view, memory, ferry)
    if view.capacity(ferry) < view.spec(ferry).capacity and not ferry.holds:
        return scouting.mend(view, memory, ferry)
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
    if memory.skills.crosses_narrows and is_light and errand.route and spare:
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
            return None
        memory.errands[ferry.id] = errand
    return ways.follow(view, memory, ferry, errand)


def _is_off_its_pier(view: View, memory: Memory, ferry: Unit) -> bool:
    """It lies in a port to which troops no longer come."""
    return (
        view.is_fresh(ferry)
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
        if not piers and (beach := _beach(view, memory, field, tile)):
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
    return (
        None
        if pier is None
        else Errand("fetch", pier, view.public.turn, ways.route_out_to(view, field, pier))
    )


def _deliver(view: View, memory: Memory, ferry: Unit) -> Command | None:
    chart, turn, errand = memory.chart, view.public.turn, memory.errand(ferry.id, "land")
    if any(tile in view.side.towns for tile in view.grid.neighbours(ferry.tile)) and any(
        unit.moves and view.spec(unit).captures for unit in view.cargo(ferry)
    ):
        return None  # Its troops will storm that city.
    is_due = errand is None or (
        errand.since < turn
        and (
            not errand.route
            or turn - errand.since >= _RETHINK
            or charts.troops_wanted(view, charts.landmass_at(chart, errand.goal)) <= 0
            or errand.goal not in view.side.towns
        )
    )
    if is_due and view.is_fresh(ferry):
        held = errand.held if errand else 0
        if errand:
            errand.route = []
        errand = _choose_beach(view, memory, ferry)
        if errand:
            errand.held = held
            memory.errands[ferry.id] = errand
        elif not memory.errand(ferry.id, "explore"):
            memory.errands.pop(ferry.id, None)
    if errand is None:
        return scouting.roam(view, memory, ferry)
    if _waits_for_wave(view, memory, ferry, errand):
        errand.held += 1
        return None
    return ways.follow(view, memory, ferry, errand)


def _choose_beach(view: View, memory: Memory, ferry: Unit) -> Errand | None:
    side, grid = view.side, view.grid
    inbound = Counter[int]()
    for id, errand in memory.errands.items():
        if errand.purpose == "land" and id != ferry.id and id in side.units:
            inbound[charts.label(memory.chart.land, errand.goal)] += len(side.units[id].holds)
    wanted = charts.troops_to_ship if memory.skills.prospects else charts.troops_wanted
    goals = [
        (reluctance + grid.distance(ferry.tile, tile), reluctance, tile)
        for number, landmass in memory.chart.landmasses.items()
        if wanted(view, landmass) > inbound[number]
        if landmass.neutral
        or landmass.hostile
        or landmass.wilds >= _WORTH_A_LANDING * memory.chart.is_questing
        for reluctance, tile in _goals_on(view, landmass, ferry, inbound[number])
    ]
    field = ways.sea_field(view, memory, ferry) if goals else b""
    options = [
        (beach[0] + reluctance, beach[1], tile)
        for _, reluctance, tile in sorted(goals)[:_GOALS_WEIGHED]
        if (beach := _beach(view, memory, field, tile))
    ]
    if not options:
        return None
    _, water, goal = min(options)
    return Errand("land", goal, view.public.turn, ways.route_out_to(view, field, water))


def _goals_on(view: View, landmass: Landmass, ferry: Unit, inbound: int) -> list[tuple[int, Tile]]:
    """Each with the extra hexes that the ferry would sooner sail to go elsewhere."""
    towns, distance = view.side.towns, view.grid.distance
    is_begun = bool(landmass.cities or landmass.troops or inbound)
    caution = (
        0
        if not landmass.hostile
        else (1 if is_begun else _FIRST_LANDING) * (10 - tactics.aggressiveness(view))
    )
    goals = [(caution, tile) for tile in (*landmass.neutral, *landmass.hostile) if tile in towns]
    goals = sorted(goals, key=lambda goal: distance(ferry.tile, goal[1]))[:_GOALS_A_LANDMASS]
    spots = landmass.intruders or landmass.frontier
    if spots and not goals:
        rock = _FOR_A_ROCK - len(landmass.frontier)
        doubt = _FOR_TROOPS if landmass.intruders else max(0, max(_FOR_WILDS, rock) - landmass.wilds)
        goals.append((doubt, min(spots, key=lambda tile: distance(ferry.tile, tile))))
    return goals


def _beach(view: View, memory: Memory, field: bytes, goal: Tile) -> tuple[int, Tile] | None:
    """The known water off a hex's landmass from which troops get to it the soonest, after what that costs."""
    number, costs = charts.label(memory.chart.land, goal), np.frombuffer(field, np.uint8)
    waters = charts.waters_off(view, memory.chart, [number] if number else [])
    waters = waters[costs[waters] != FAR]
    if not waters.size:
        return None
    marches = distances(view.grid, [goal], waters)[0]
    is_shuttling = memory.skills.crosses_narrows and charts.landmass_at(memory.chart, goal).hostile
    totals = costs[waters] + (1 if is_shuttling else _SAILING_A_MARCH) * (marches + (marches > 1))
    if is_shuttling:
        totals += _crowding(view, memory, waters) * (marches > 1)
    best = int(totals.argmin())
    return int(totals[best]), Tile(int(waters[best]))


def _crowding(view: View, memory: Memory, waters: Numbers) -> Numbers:
    """A landing goes in on a broad front, and not where the enemy is waiting."""
    taken = [
        errand.route[0] for errand in memory.errands.values() if errand.purpose == "land" and errand.route
    ]
    foes = [
        tile for tile, seen in tactics.recent_sightings(view, _RETHINK).items() if view.spec(seen).captures
    ]
    crowding = np.zeros(len(waters), np.intp)
    if taken:
        crowding += _SHARED_BEACH * (distances(view.grid, taken, waters) <= 1).sum(axis=0)
    if foes:
        crowding += _WATCHED_BEACH * (distances(view.grid, foes, waters) <= tactics.RECENT).sum(axis=0)
    return crowding


def _waits_for_wave(view: View, memory: Memory, ferry: Unit, errand: Errand) -> bool:
    """Off an enemy's own shore, while another ferry or a warship bound there is not far behind."""
    chart, landmass = memory.chart, charts.landmass_at(memory.chart, errand.goal)
    is_first = landmass.hostile and not (landmass.troops or landmass.cities)
    if not (memory.skills.masses and is_first and len(errand.route) == _OFFING):
        return False
    if errand.held >= _LONGEST_WAIT or chart.danger[ferry.tile] & charts.AFLOAT:
        return False
    return any(
        other.purpose in ("land", "station") and _OFFING + 1 < len(other.route) <= _WAVE_RANGE
        for other in memory.errands.values()
        if charts.landmass_at(chart, other.goal) is landmass
    )

"""What each city builds."""

from collections import Counter
from collections.abc import Iterator

from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts, doctrines, piers
from rexqt.games.invasion.ai.admiral.memory import Landmass, Memory
from rexqt.games.invasion.ai.roles import Role
from rexqt.games.invasion.commands import Produce
from rexqt.games.invasion.state import City
from rexqt.games.invasion.view import View

_FRONT_LINE = 6
"""A city this near to the enemy builds troops."""
_YOUTH, _LONG_YOUTH = 4, 8
"""With fewer cities, it takes its own landmass before it thinks of the sea. The second if it looks ahead."""
_FIRST_SCOUT = 3
"""It builds one when it has so many cities."""
_CITIES_A_SCOUT, _MOST_SCOUTS, _CITIES_A_FERRY, _FIRST_FERRIES = 4, 4, 2, 5
"""If it sails early, these come before all else."""
_LOAD = 6
"""The troops that it reckons to a ferry."""
_TURNAROUND, _FERRY_WORK = 8, 70
"""A round trip takes a turn for each hex of the crossing and so many more. One ferry serves cities whose
round trips add up to so many turns."""
_GLUT = 16
"""With so many troops waiting on a landmass, more would only queue. With twice as many, it raises none."""
_CITIES_A_HOP, _CITIES_A_LIFT = 5, 3
"""For each unit of air cavalry: to cross a strait, and to relieve a glut."""


def choose(view: View, memory: Memory, city: City) -> Produce | None:
    kinds = doctrines.kinds(view, memory, _role_for(view, memory, city)) or [view.rules.combat.militia]
    is_contested = charts.landmass_at(memory.chart, city.tile).hostile
    if kinds[0] != view.rules.combat.militia and view.rules.units[kinds[0]].is_ship:
        fleet = Counter(unit.kind for unit in view.side.units.values())
        fleet.update(other.product for other in view.side.cities.values() if other is not city)
        haste = 2 if memory.skills.appraises else 1  # Ports are few, and a great ship ties one up for long.
        kind = min(kinds, key=lambda kind: (fleet[kind] + 1) * view.rules.units[kind].cost ** haste)
    elif is_contested and memory.cup.chance(doctrines.of(memory).heavy_troops):
        kind = memory.cup.pick(kinds)
    else:
        kind = kinds[0]
    return Produce(city.tile, kind) if city.is_new or kind != city.product else None


def _role_for(view: View, memory: Memory, city: City) -> Role:
    rules, cities = view.rules, view.side.cities
    landmass = charts.landmass_at(memory.chart, city.tile)
    enemies = (*landmass.hostile, *landmass.intruders)
    if any(view.grid.distance(city.tile, tile) <= _FRONT_LINE for tile in enemies):
        return "troops"
    building = roles.tally(rules, [other.product for other in cities.values() if other is not city])
    forces = building + roles.tally(rules, [unit.kind for unit in view.side.units.values()])
    is_seaport = charts.is_seaport(view, memory.chart, city.tile) and (
        landmass.spare >= _GLUT or not piers.is_backwater(view, memory.chart, city.tile)
    )
    for role, wanted in _wishes(view, memory, city, landmass, building):
        kinds = doctrines.kinds(view, memory, role) if forces[role] < wanted else []
        if kinds and (is_seaport or not rules.units[kinds[0]].is_ship):
            return role
    return "troops"


def _wishes(
    view: View, memory: Memory, city: City, landmass: Landmass, building: Counter[Role]
) -> Iterator[tuple[Role, int]]:
    """How many of each it would like, most pressing first."""
    side, landmasses = view.side, memory.chart.landmasses.values()
    size, spare = len(side.cities), sum(each.spare for each in landmasses)
    wanted_here = charts.troops_wanted(view, landmass)
    is_sole_barracks = not any(
        view.rules.units[side.cities[tile].product].domain == "land"
        for tile in landmass.cities
        if tile != city.tile and tile in side.cities
    )
    if wanted_here > 0 and is_sole_barracks:
        return
    if size == 1:
        yield "ferry", int(2 * spare >= _LOAD)
        return
    is_at_war, looks_ahead = any(each.hostile for each in landmasses), memory.skills.looks_ahead
    if memory.skills.sails_early and charts.has_cities_to_find(view):
        yield "scout", min(_MOST_SCOUTS, (size + 1) // _CITIES_A_SCOUT)
        yield "ferry", min(_FIRST_FERRIES, size // _CITIES_A_FERRY - 1)
    # Half its cities raise troops in war, and a third in peace. Those who queue stand for some of them.
    queue = max(0, spare - _berths(view, memory)) if looks_ahead and is_at_war else spare
    barracks = building["troops"] + queue // (_LOAD // 2 if looks_ahead else _LOAD)
    if barracks < size // (2 if is_at_war else 3):
        return
    is_growing = wanted_here > 0 and size < (_LONG_YOUTH if looks_ahead else _YOUTH)
    yield "ferry", int(not is_growing)
    yield "scout", int(size >= _FIRST_SCOUT)
    if is_growing:
        return
    yield "ferry", _ferries_wanted(view, memory, spare)
    yield "airborne", min(size // _CITIES_A_HOP, len(_across_a_strait(view, memory, city)))
    doctrine = doctrines.of(memory)
    for role, cities in (doctrine.war if is_at_war else doctrine.peace).items():
        if role != "raider" or memory.has_met_ships:
            yield role, size // cities + (role == "scout")
    if looks_ahead and (glut := min(queue, landmass.spare)) >= _GLUT:
        yield "airborne", size if is_at_war and glut >= 2 * _GLUT else size // _CITIES_A_LIFT


def _berths(view: View, memory: Memory) -> int:
    """In the ferries that are on their way to fetch troops, or waiting for them."""
    ferries = (unit for unit in view.side.units.values() if memory.errand(unit.id, "fetch"))
    return sum(map(view.free_slots, ferries))


def _ferries_wanted(view: View, memory: Memory, spare: int) -> int:
    chart = memory.chart
    if memory.skills.looks_ahead:
        homes = [landmass for landmass in chart.landmasses.values() if not landmass.hostile]
        work = sum(len(home.cities) * (home.crossing + _TURNAROUND) for home in homes)
        return 1 + work // _FERRY_WORK + spare // _LOAD
    barracks = sum(
        view.rules.units[city.product].domain == "land" and not charts.landmass_at(chart, tile).hostile
        for tile, city in view.side.cities.items()
    )
    laden = sum(bool(unit.holds) and view.spec(unit).is_ship for unit in view.side.units.values())
    return min(laden + (spare + _LOAD // 2) // _LOAD, 1 + barracks)


def _across_a_strait(view: View, memory: Memory, city: City) -> list[int]:
    """The cities that air cavalry could take from this one, and that no troops are near."""
    reach = max((view.rules.units[kind].range for kind in roles.products(view.rules, "airborne")), default=0)
    return [
        tile
        for tile, town in view.side.towns.items()
        if town.owner is None or not memory.skills.weighs_trades
        if view.grid.distance(city.tile, tile) < reach - tactics.RECENT
        if not charts.landmass_at(memory.chart, tile).troops
    ]

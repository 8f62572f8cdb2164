"""What each city builds."""

from collections import Counter
from collections.abc import Iterator

from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts
from rexqt.games.invasion.ai.admiral.memory import Landmass, Memory
from rexqt.games.invasion.ai.roles import Role
from rexqt.games.invasion.commands import Produce
from rexqt.games.invasion.state import City
from rexqt.games.invasion.view import View

_FRONT_LINE = 6
"""A city this near to the enemy builds troops."""
_EARLY_DAYS = 8
"""With fewer cities than this, it takes its own landmass before it thinks of the sea."""
_GLUT = 8
_HEAVY_TROOPS = 25
"""The chance of the dearer sort, on a landmass with an enemy."""


def choose(view: View, memory: Memory, city: City) -> Produce | None:
    kinds = roles.products(view.rules, _role_for(view, memory, city)) or [view.rules.combat.militia]
    if kinds[0] != view.rules.combat.militia and view.rules.units[kinds[0]].is_ship:
        fleet = Counter(unit.kind for unit in view.side.units.values())
        fleet.update(other.product for other in view.side.cities.values() if other is not city)
        kind = min(kinds, key=lambda kind: (fleet[kind] + 1) * view.rules.units[kind].cost)
    elif charts.landmass_at(memory.chart, city.tile).hostile and memory.cup.chance(_HEAVY_TROOPS):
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
    building = Counter(
        roles.role_of(rules, rules.units[other.product]) for other in cities.values() if other is not city
    )
    forces = building + Counter(roles.role_of(rules, view.spec(unit)) for unit in view.side.units.values())
    is_seaport = charts.is_seaport(view, memory.chart, city.tile)
    for role, wanted in _wishes(view, memory, city, landmass, building):
        kinds = roles.products(rules, role)
        if forces[role] < wanted and kinds and (is_seaport or not rules.units[kinds[0]].is_ship):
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
        yield "ferry", int(spare >= 3)
        return
    is_at_war = any(town.owner is not None for town in side.towns.values())
    if building["troops"] + spare // (3 if memory.skills.looks_ahead else 6) < size // (
        2 if is_at_war else 3
    ):
        return
    is_growing = wanted_here > 0 and size < (_EARLY_DAYS if memory.skills.looks_ahead else 4)
    yield "ferry", int(not is_growing)
    yield "scout", int(size >= 3)
    if is_growing:
        return
    yield "ferry", _ferries_wanted(view, memory, spare)
    yield "airborne", min(size // 5, len(_across_a_strait(view, memory, city)))
    yield "escort", size // 6
    yield "scout", 1 + size // 8
    if is_at_war:
        yield "gunship", size // 7
        yield "raider", size // 10 * memory.has_met_ships
        yield "bomber", size // 12
        yield "deck", int(size >= 14)
        yield "airborne", size // 15
    if memory.skills.looks_ahead and landmass.spare >= _GLUT:
        # More troops would only queue for a ferry.
        yield "ferry", size
        yield "scout", 1 + size // 4
        yield "airborne", size // 2


def _ferries_wanted(view: View, memory: Memory, spare: int) -> int:
    """A ferry carries little more than one city raises."""
    chart = memory.chart
    barracks = sum(
        view.rules.units[city.product].domain == "land" and not charts.landmass_at(chart, tile).hostile
        for tile, city in view.side.cities.items()
    )
    laden = sum(bool(unit.holds) and view.spec(unit).is_ship for unit in view.side.units.values())
    for_those_waiting = laden + (spare + 3) // 6
    for_those_to_come = (3 * barracks + 2) // 4 if memory.skills.looks_ahead else 0
    return min(max(for_those_waiting, for_those_to_come), 1 + barracks)


def _across_a_strait(view: View, memory: Memory, city: City) -> list[int]:
    """The cities that air cavalry could take from this one, and that no troops are near."""
    reach = max((view.rules.units[kind].range for kind in roles.products(view.rules, "airborne")), default=0)
    return [
        tile
        for tile in view.side.towns
        if view.grid.distance(city.tile, tile) < reach - tactics.RECENT
        if not charts.landmass_at(memory.chart, tile).troops
    ]

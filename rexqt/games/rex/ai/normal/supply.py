"""Keeping units fuelled: journeys from one filling station to the next, and the way home."""

from typing import NamedTuple

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.core.ways import Way
from rexqt.games.rex.ai.normal import appraisal, charts, marching, orders
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Disband, Refuel
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.rules import book, fuel
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Refit

_MOST_STOPS = 6
_STATIONS_TRIED = 3
_TURNS_STRANDED = 25
"""How long a unit waits for a depot before it is disbanded."""


class Trip(NamedTuple):
    turns: int
    stop: Tile | None
    """Where it must fill up first, if anywhere."""


def find_stations(view: View) -> list[Tile]:
    """Depots in the open, and cities that have a depot or have paid for one. Failing those, any city."""

    def is_station(piece: Unit | City) -> bool:
        if isinstance(piece, Unit):
            return view.spec(piece).supplies_fuel and piece.fuel > 0
        jobs = (line.job for line in piece.lines.values() if line.job and line.job.is_paid)
        return fuel.fuel_in(view, piece) > 0 or any(
            view.rules.objects[job.kind].supplies_fuel for job in jobs
        )

    stations = [tile for tile, id in view.side.board.items() if is_station(view.side.piece(id))]
    return sorted(stations or (city.tile for city in view.side.cities.values()))


def gap_to_fuel(view: View, memory: Memory, tile: Tile) -> int:
    """As the crow flies."""
    return min((view.grid.distance(tile, station) for station in memory.stations), default=FAR)


def battle_reserve(spec: Spec) -> int:
    """The fuel with which a fighter should reach its target: to manoeuvre, and to stay aloft."""
    return spec.fuel // (3 if spec.crashes_when_dry else 5)


def full_range(spec: Spec) -> int:
    return spec.fuel if spec.burns_fuel else fuel.UNLIMITED


def trip_of(view: View, memory: Memory, unit: Unit, way: Way, reserve: int = 0) -> Trip | None:
    spec = view.spec(unit)
    if not spec.is_mobile:
        return Trip(0, None) if way.cost[unit.tile] == 0 else None
    tank = full_range(spec) + fuel.fuel_in(view, unit)
    return plan_trip(view, memory, unit.kind, unit.tile, way, reserve, fuel.fuel_range(view, unit), tank)


def plan_trip(
    view: View, memory: Memory, kind: str, tile: Tile, way: Way, reserve: int, left: int, tank: int
) -> Trip | None:
    """How a type with `left` of its `tank` can reach the end of a way with fuel in reserve, if it can."""
    if way.cost[tile] == FAR:
        return None
    turns, first = 0, None
    for _ in range(_MOST_STOPS):
        if way.steps[tile] + reserve <= left:
            return Trip(turns + charts.turns_along(view, kind, way, tile), first)
        for station in _useful_stations(view, memory, tile, way, reserve, left, tank):
            leg = _way_to_station(view, memory, kind, station)
            if leg.steps[tile] <= min(left, FAR - 1):
                break
        else:
            return None
        turns += max(1, charts.turns_along(view, kind, leg, tile))
        tile, left, first = station, tank, station if first is None else first
    return None


def travel(view: View, memory: Memory, unit: Unit, way: Way, reserve: int = 0) -> Script | None:
    """This round's part of a journey; None if the unit cannot make it."""
    trip = trip_of(view, memory, unit, way, reserve)
    if trip is None:
        return None
    return marching.march(view, unit, way) if trip.stop is None else fill_up(view, memory, unit, trip.stop)


def fill_up(view: View, memory: Memory, unit: Unit, station: Tile) -> Script:
    if not book.check(view, Refuel(unit.id, station)):
        return [Refuel(unit.id, station)]
    if is_in_peril(view, station) and view.grid.distance(unit.tile, station) <= 2:
        return []
    return marching.march(view, unit, _way_to_station(view, memory, unit.kind, station))


def top_up(view: View, unit: Unit) -> Script:
    command = Refuel(unit.id, unit.tile)
    is_wanted = unit.inside is not None and unit.fuel < view.spec(unit).fuel
    return [command] if is_wanted and not book.check(view, command) else []


def way_home(view: View, memory: Memory, kind: str) -> Way:
    return charts.way_to_any(view, memory, kind, memory.stations)


def go_home(view: View, memory: Memory, unit: Unit) -> Script:
    """To the nearest fuel, or with a full tank to a city. One that can do neither waits for a depot."""
    if view.shelter(unit):
        return top_up(view, unit)
    script = None if fuel.is_topped_up(view, unit) else orders.give(view, memory, unit, Refit("fuel"))
    if script is None:
        script = go_to_a_city(view, memory, unit, within=fuel.fuel_range(view, unit))
    if script is not None or fuel.is_topped_up(view, unit):
        if not fuel.is_dry(view, unit):
            memory.stranded.pop(unit.id, None)
        return script or []
    since = memory.stranded.setdefault(unit.id, view.public.turn)
    return [Disband(unit.id)] if view.public.turn - since > _TURNS_STRANDED and view.side.cities else []


def go_to_a_city(view: View, memory: Memory, unit: Unit, within: int = FAR) -> Script | None:
    """The nearest that it can get to; None if there is none."""
    regions, distance = charts.regions(view, memory, unit.kind), view.grid.distance
    cities = (city.tile for city in view.side.cities.values() if regions[city.tile] == regions[unit.tile])
    city = min(cities, key=lambda tile: distance(tile, unit.tile), default=None)
    return (
        None if city is None or distance(city, unit.tile) > within else orders.send(view, memory, unit, city)
    )


def would_crash(view: View, unit: Unit) -> bool:
    return view.spec(unit).crashes_when_dry and view.side.terrain[unit.tile] == Surface.WATER


def is_in_peril(view: View, tile: Tile) -> bool:
    """Whether a city there might fall before the next round, and take all that is in it."""
    city = view.at(tile)
    if not isinstance(city, City):
        return False
    blows = 0.0
    for at, seen in appraisal.sightings_near(view, tile, 10).items():
        spec = view.spec(seen)
        if (
            not seen.is_city
            and view.age(seen) <= 1
            and view.grid.distance(at, tile) < spec.allowance + spec.attack_range
        ):
            blows += appraisal.firepower(spec) * view.rules.guard.being_hit / 100
    return 1.6 * blows >= city.hits


def _is_city(view: View, tile: Tile) -> bool:
    return view.side.board.get(tile) in view.side.cities


def _way_to_station(view: View, memory: Memory, kind: str, station: Tile) -> Way:
    """Into a city, or to the side of a depot."""
    return charts.way_to(view, memory, kind, station, reach=0 if _is_city(view, station) else 1)


def _useful_stations(
    view: View, memory: Memory, tile: Tile, way: Way, reserve: int, left: int, tank: int
) -> list[Tile]:
    """The best few that seem in reach and would leave it better off: first those that are the last needed."""
    ranked = []
    for station in memory.stations:
        gap = view.grid.distance(tile, station)
        if gap <= left and tank - way.steps.at_least(station) > left - way.steps[tile]:
            onward = way.steps[station]
            if onward < FAR and tank - onward > left - way.steps[tile]:
                is_last = onward + reserve <= tank
                ranked.append((gap + 2 > left, not is_last, 1.5 * onward + gap, station))
    return [station for *_, station in sorted(ranked)[:_STATIONS_TRIED]]

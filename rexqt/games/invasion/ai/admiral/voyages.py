"""A laden ferry's voyage is a mission: an operation against a city, or else a ferry route to a beach."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai.admiral import beaches, charts, fighting, orders, scouting
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.rules import book
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.staff.missions.book import without
from rexqt.staff.missions.plans import Ferry, Operation, Passenger, SetMission, free_number, mission_of
from rexqt.staff.orders import GoTo

_RETHINK, _RETHINK_IN_THE_WILDS = 6, 2
"""Turns after which a voyage is planned afresh: to a city, and to land with none known."""
_OFFING, _WAVE_RANGE, _LONGEST_WAIT = 4, 16, 8
"""A wave gathers so many hexes off its beach, from so far, for so many turns."""


def command(view: View, memory: Memory, ferry: Unit) -> Command | None:
    number = mission_of(view.side.missions, ferry.id)
    if order := _storm(view, memory, ferry) or (review(view, number) if number else None):
        return order
    errand = memory.errand(ferry.id, "land") if number else None
    if number and errand and view.side.missions[number].is_paused:
        return _recover(view, memory, ferry, number, errand)
    if _is_due(view, memory, ferry, errand) and (order := _plan(view, memory, ferry, number, errand)):
        return order
    if not (number and (errand := memory.errand(ferry.id, "land"))):
        return scouting.roam(view, memory, ferry)
    if not ferry.moves and _is_at_sea(view, memory, ferry):
        return None
    if _waits_for_wave(view, memory, ferry, errand):
        errand.held += 1
        return None
    return orders.carry_on(view, memory, ferry)


def call_in_missions(view: View, memory: Memory) -> None:
    memory.missions = list(view.side.missions)


def review(view: View, number: int) -> SetMission | None:
    """Troops leave a mission as they land, to be posted like any others. It ends with the last of them."""
    mission, units = view.side.missions.get(number), view.side.units
    if mission is None:
        return None
    ships = [units[id] for id in mission.units if id in units and units[id].holds]
    afloat = {id for ship in ships for id in (ship.id, *ship.holds)}
    if not afloat:
        return SetMission(number, None)
    gone = [id for id in mission.members if id not in afloat]
    return SetMission(number, without(mission, gone)) if gone else None


def _storm(view: View, memory: Memory, ferry: Unit) -> Command | None:
    """Its troops try for any city that it passes."""
    if view.side.towns.keys().isdisjoint(view.grid.neighbours(ferry.tile)):
        return None
    strikes = (fighting.attack(view, memory, unit) for unit in view.cargo(ferry) if unit.moves)
    return next((strike for strike in strikes if strike and strike.tile in view.side.towns), None)


def _is_at_sea(view: View, memory: Memory, ferry: Unit) -> bool:
    return not any(charts.label(memory.chart.land, tile) for tile in view.grid.neighbours(ferry.tile))


def _is_due(view: View, memory: Memory, ferry: Unit, errand: Errand | None) -> bool:
    turn = view.public.turn
    if errand is None:
        was_thwarted = turn - memory.thwarted.get(ferry.id, -_RETHINK) < _RETHINK_IN_THE_WILDS
        return view.is_fresh(ferry) and not was_thwarted
    is_wanted = charts.troops_wanted(view, charts.landmass_at(memory.chart, errand.goal)) > 0
    patience = _RETHINK if errand.goal in view.side.towns else _RETHINK_IN_THE_WILDS
    is_taken = errand.goal in view.side.cities
    return view.is_fresh(ferry) and turn - errand.since >= (patience if is_wanted and not is_taken else 1)


def _plan(
    view: View, memory: Memory, ferry: Unit, number: int | None, old: Errand | None
) -> SetMission | None:
    landing = beaches.choose(view, memory, ferry)
    if landing is None:
        if memory.errand(ferry.id, "land", "fetch"):
            del memory.errands[ferry.id]
        return SetMission(number, None) if number else None
    goal, water = landing
    memory.errands[ferry.id] = Errand("land", goal, view.public.turn, water, old.held if old else 0)
    is_unchanged = old and (old.goal, old.berth) == landing
    if number and is_unchanged and set(ferry.holds) <= set(view.side.missions[number].members):
        return None
    beach = beaches.ashore(view, memory, goal, water)
    number = number or free_number(view.side.missions)
    plans = _operation(view, ferry, goal, beach), _route(ferry, beach)
    commands = (SetMission(number, plan) for plan in plans if plan)
    return next((each for each in commands if not book.check(view, each)), None)


def _operation(view: View, ferry: Unit, goal: Tile, beach: Tile) -> Operation | None:
    target = beach if beach in view.side.towns else goal
    if not (town := view.side.towns.get(target)):
        return None
    units = ferry.id, *ferry.holds
    return Operation(
        units=units,
        target=target,
        rendezvous=ferry.tile,
        beach=beach,
        stage="sail",
        owner=town.owner,
        by_computer=True,
    )


def _route(ferry: Unit, beach: Tile) -> Ferry:
    passengers = tuple(Passenger(id, 1, GoTo(beach)) for id in ferry.holds)
    return Ferry(units=(ferry.id,), piers=(ferry.tile, beach), passengers=passengers, by_computer=True)


def _recover(view: View, memory: Memory, ferry: Unit, number: int, errand: Errand) -> SetMission:
    """The staff knows no way from the beach to the city, so it only lands; or none to the beach."""
    if isinstance(view.side.missions[number], Operation):
        beach = beaches.ashore(view, memory, errand.goal, errand.place)
        if not book.check(view, landing := SetMission(number, _route(ferry, beach))):
            return landing
    del memory.errands[ferry.id]
    memory.thwarted[ferry.id] = view.public.turn
    return SetMission(number, None)


def _waits_for_wave(view: View, memory: Memory, ferry: Unit, errand: Errand) -> bool:
    """Off an enemy's own shore, while another ferry or a warship bound there is not far behind."""
    chart, landmass = memory.chart, charts.landmass_at(memory.chart, errand.goal)
    distance, units = view.grid.distance, view.side.units
    is_first = landmass.hostile and not (landmass.troops or landmass.cities)
    if not (memory.skills.masses and is_first and distance(ferry.tile, errand.place) == _OFFING):
        return False
    if errand.held >= _LONGEST_WAIT or chart.danger[ferry.tile] & charts.AFLOAT:
        return False
    return any(
        _OFFING + 1 < distance(units[id].tile, other.place) <= _WAVE_RANGE
        for id, other in memory.errands.items()
        if other.purpose in ("land", "station") and id in units and view.spec(units[id]).is_ship
        if charts.landmass_at(chart, other.goal) is landmass
    )

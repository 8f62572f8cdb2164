"""Drawing up a supply run: the source and carriers that the staff proposes, and what they could sustain."""

from math import ceil
from typing import NamedTuple

from msgspec import structs

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex import loading, supplies, supplying
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff.missions.plans import Cargo, SetMission, Supply, free_number, mission_of
from rexqt.staff.missions.steering import shortfall, way_to_fuel
from rexqt.staff.missions.ways import Way

_SOURCES_WEIGHED, _CARRIERS_WEIGHED = 4, 6
_HORIZON = 10
"""The turns over which a source's stock is spread, to compare it with another's income."""


class Trip(NamedTuple):
    """One carrier's."""

    route: list[Tile]
    first: int
    """The turns to its first delivery."""
    turns: int
    """There and back."""
    load: int
    """Of fuel, less what it burns."""


class Prospect(NamedTuple):
    trips: dict[PieceId, Trip]
    hitches: dict[PieceId, Message]
    in_store: int
    """What the source can spare now."""
    made: float
    """What it builds or collects in a turn."""

    @property
    def carried(self) -> float:
        return sum(trip.load / trip.turns for trip in self.trips.values())

    @property
    def rate(self) -> float:
        """For good; or, from a source that makes nothing, for as long as its store lasts."""
        return min(self.carried, self.made or self.in_store)


def levels(view: View, cargo: Cargo) -> list[int]:
    """Those that the player is offered. The second is the usual one."""
    if cargo == "goods":
        return [max(1, view.rules.cities.city_limit // part) for part in (20, 10, 5, 2)]
    depot = max((spec.fuel for spec in supplies.depot_types(view).values()), default=0)
    return [max(1, depot * thirds // 3) for thirds in (1, 2, 4, 8)]


def haulers(view: View, cargo: Cargo) -> list[Unit]:
    return [unit for unit in view.side.units.values() if supplies.load_of(view, view.spec(unit), cargo)]


def propose(forces: Forces, cargo: Cargo, goal: Tile) -> Supply | None:
    """None if there is no other base. It has no carrier if none that is idle could serve."""
    view, level = forces.view, levels(forces.view, cargo)[1]
    bases = [base for base in view.bases() if base.tile != goal]
    bases.sort(key=lambda base: (not any(_offer(view, cargo, base)), view.grid.distance(base.tile, goal)))
    runs = [
        with_carrier(forces, Supply(cargo=cargo, goal=goal, source=base.tile, level=level))
        for base in bases[:_SOURCES_WEIGHED]
    ]

    def merit(run: Supply) -> tuple[bool, float]:
        ahead = prospect(forces, run)
        wait = min((trip.first for trip in ahead.trips.values()), default=0)
        return bool(run.units), min(ahead.carried, ahead.made + ahead.in_store / _HORIZON) / (1 + wait)

    return max(runs, key=merit, default=None)


def with_carrier(forces: Forces, run: Supply) -> Supply:
    """The idle one that would deliver most, soonest."""
    view = forces.view
    idle = [
        unit
        for unit in haulers(view, run.cargo)
        if forces.is_idle(unit) and mission_of(forces.missions, unit.id) is None
        if all(view.spec(each).supplies_fuel or view.spec(each).packs for each in view.contents(unit))
    ]
    idle.sort(key=lambda unit: view.grid.distance(unit.tile, run.source))
    trips = prospect(forces, structs.replace(run, units=tuple(u.id for u in idle[:_CARRIERS_WEIGHED]))).trips
    best = sorted(trips, key=lambda id: -trips[id].load / (trips[id].turns + trips[id].first))
    return structs.replace(run, units=tuple(best[:1]))


def prospect(forces: Forces, run: Supply) -> Prospect:
    view, source = forces.view, supplies.base_at(forces.view, run.source)
    found = {unit.id: _trip(forces, run, unit) for unit in supplies.carriers(view, run)}
    trips = {id: trip for id, trip in found.items() if isinstance(trip, Trip)}
    hitches = {id: why for id, why in found.items() if not isinstance(why, Trip)}
    return Prospect(trips, hitches, *(_offer(view, run.cargo, source) if source else (0, 0)))


def ideas(forces: Forces, cup: Cup, unit: Unit) -> list[SetMission]:
    """For a player with no plan. They need not be allowed."""
    view, cargo = forces.view, cup.pick(list[Cargo](["fuel", "goods"]))
    bases = [base.tile for base in view.bases()]
    if not (bases and supplies.load_of(view, view.spec(unit), cargo)):
        return []
    goal = cup.pick([*bases, cup.pick(view.grid.within(unit.tile, _HORIZON))])
    level = cup.pick(levels(view, cargo))
    run = Supply(units=(unit.id,), cargo=cargo, goal=goal, source=cup.pick(bases), level=level)
    return [SetMission(free_number(forces.missions), run)]


def _offer(view: View, cargo: Cargo, base: Unit | City) -> tuple[int, float]:
    """What it can spare now, and what it makes in a turn."""
    if cargo == "goods":
        return sum(supplies.goods_to_spare(base).values()), supplies.income(view, base).total()
    spare = supplies.fuel_at(view, base.tile) - loading.FUEL_KEPT if loading.spare_depot(view, base) else 0
    types = supplies.depots_built_in(view, base).values()
    return spare, max((spec.fuel / spec.build_turns for spec in types), default=0)


def _trip(forces: Forces, run: Supply, unit: Unit) -> Trip | Message:
    view, spec = forces.view, forces.view.spec(unit)
    fetch, carry = (supplying.way_to(forces, unit, place) for place in (run.source, run.goal))
    if not fetch.leads_from(unit.tile):
        return translate("rex", "has no way to the source")
    if not carry.leads_from(run.source):
        return (
            translate("rex", "has no rail to it")
            if spec.runs_on_rail
            else translate("rex", "has no way there")
        )
    if shortfall(forces, unit, fetch) and not (forces.refuel(unit) or way_to_fuel(forces, unit, fetch)):
        return translate("rex", "lacks the fuel to start")
    route = [run.source, *carry.route(run.source)]
    steps, out = len(route) - 1, _turns(forces, carry, run.source)
    stations = set(forces.stations(unit))
    fills = sum(end in stations or run.cargo == "fuel" for end in run.places)
    if supplying.fuel_for(forces, unit, steps * (1 if fills == len(run.places) else 2)) > forces.tank(unit):
        return translate("rex", "has too small a tank")
    burnt = 2 * steps if run.cargo == "fuel" and spec.burns_fuel else 0
    load = max(0, supplies.load_of(view, spec, run.cargo) - burnt)
    return Trip(
        route, _turns(forces, fetch, unit.tile) + out, max(1, out + _turns(forces, fetch, route[-1])), load
    )


def _turns(forces: Forces, way: Way, start: Tile) -> int:
    """The step into a base ends the move, but can be taken with the last point."""
    route = way.route(start)
    spared = way.ground[route[-1]] - 1 if route and forces.is_shelter(route[-1]) else 0
    return ceil((way.cost(start) - spared) / way.pace) if route else 0

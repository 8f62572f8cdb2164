"""Ferry routes: which one serves a march, and the shuttling of its ships."""

from collections.abc import Iterator
from itertools import chain, permutations
from math import ceil, inf
from typing import Any, Literal, NamedTuple

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions import book, repairs
from rexqt.staff.missions.forces import FERRY_ROLES, UNLIMITED, AnyForces, Piece, fits, present
from rexqt.staff.missions.plans import Ferry, Passenger, SetMission, Trouble, mission_of
from rexqt.staff.missions.steering import Course, Helm, shortfall, way_to_station
from rexqt.staff.missions.ways import Way, way_to_pier
from rexqt.staff.orders import Follow, GoTo

End = Literal[0, 1]
_ENDS: tuple[End, End] = (0, 1)
_STATIONS_TRIED = 4
_OFFING = 2
"""A ship chooses its berth when it is so many turns from the pier."""
_EXITS = 3
"""So many ways ashore make a berth as good as any."""
_WORTH_WAITING = 2
"""A ship with room waits for a passenger that is so many turns from the pier."""


class Crossing(NamedTuple):
    number: int
    to: End


def crossing_for(forces: AnyForces, unit: Piece, goal: Tile) -> Crossing | None:
    """The first of the fewest ferries that would take a unit where it knows no way overland.

    What cannot move by itself is taken only from one pier to the other.
    """
    ferries = {
        number: ferry
        for number, ferry in forces.missions.items()
        if isinstance(ferry, Ferry) and any(forces.bulk(unit, ship) for ship in present(forces, ferry.units))
    }
    if not ferries or forces.carrier(unit):
        return None
    if not forces.pace(unit):
        lifts = ((Crossing(number, to), ferry.piers) for number, ferry in ferries.items() for to in _ENDS)
        return next(
            (lift for lift, piers in lifts if (piers[1 - lift.to], piers[lift.to]) == (unit.tile, goal)), None
        )
    ground = forces.ground(unit.kind)
    ends = forces.grid.neighbours(goal) if goal in forces.objectives else [goal]
    shores = [
        (Crossing(number, to), Way(forces, unit, [ferry.piers[1 - to]]), Way(forces, unit, [ferry.piers[to]]))
        for number, ferry in ferries.items()
        for to in _ENDS
    ]

    def reaches(shore: Way) -> bool:
        return any(ground[tile] and shore.leads_from(tile) for tile in ends)

    here = [shore for shore in shores if shore[1].leads_from(unit.tile)]
    if any(reaches(near) for _, near, _ in here):
        return None
    here.sort(key=lambda shore: shore[1].cost(unit.tile) + shore[2].cost(goal))
    journeys = [(first, far) for first, near, far in here if not shortfall(forces, unit, near)]
    seen = {first for first, _ in journeys}
    for first, far in journeys:  # It grows as it is read: a search by breadth.
        if reaches(far):
            return first
        for onward, near, beyond in shores:
            if onward not in seen and any(map(far.leads_from, near.goals)):
                seen.add(onward)
                journeys.append((first, beyond))
    return None


def book_passage(forces: AnyForces, unit: Piece) -> SetMission | None:
    """Put a unit in the queue for its ferry, if it is bound overseas."""
    errand = forces.errand(unit) if mission_of(forces.missions, unit.id) is None else None
    crossing = crossing_for(forces, unit, errand[1]) if errand else None
    if not (errand and crossing):
        return None
    ferry = forces.missions[crossing.number]
    assert isinstance(ferry, Ferry)
    passengers = (*ferry.passengers, Passenger(unit.id, crossing.to, errand[0]))
    return SetMission(crossing.number, structs.replace(ferry, passengers=passengers))


def check_march(forces: AnyForces, unit: Piece, order: GoTo | Follow, refusal: Message) -> Message | None:
    """One that the unit cannot make alone, for that reason, is allowed if a ferry serves it."""
    if isinstance(order, GoTo) and not forces.grid.holds(order.tile):
        return refusal
    if forces.give(unit, order):
        return None
    return (_why_no_passage(forces, unit, order.tile) if isinstance(order, GoTo) else None) or refusal


def _why_no_passage(forces: AnyForces, unit: Piece, goal: Tile) -> Message | None:
    """Why a unit with no way overland cannot take a ferry that lands on the shore where it is bound."""
    ends = forces.grid.neighbours(goal) if goal in forces.objectives else [goal]
    for ferry in (each for each in forces.missions.values() if isinstance(each, Ferry)):
        if not (forces.pace(unit) and any(forces.bulk(unit, s) for s in present(forces, ferry.units))):
            continue
        for near, far in permutations(Way(forces, unit, [pier]) for pier in ferry.piers):
            if any(far.ground[t] and far.leads_from(t) for t in ends) and not far.leads_from(unit.tile):
                text = (
                    translate("missions", "{unit} has too little fuel to reach the ferry.")
                    if near.leads_from(unit.tile)
                    else translate("missions", "{unit} knows no way there by land, nor to the ferry's pier.")
                )
                return text.format(unit=forces.title(unit))
    return None


def check_ships(forces: AnyForces) -> Message | None:
    if any(forces.role(unit) in FERRY_ROLES for unit in forces.units.values()):
        return None
    return translate("missions", "You have no ship that carries troops.")


def check_piers(forces: AnyForces, piers: tuple[Tile, Tile]) -> Message | None:
    if piers[0] == piers[1]:
        return translate("missions", "A ferry route needs two different ends.")
    if refusal := check_pier(forces, piers[0]) or check_pier(forces, piers[1]):
        return refusal
    return None if lane(forces, Ferry(piers=piers)) else translate("missions", "No known sea joins the two.")


def has_no_fuel_to_call_on(forces: AnyForces, ferry: Ferry, ship: Piece) -> bool:
    return forces.tank(ship) < UNLIMITED and _way_on_to_fuel(forces, ship, ferry.piers[0]) is None


def _way_on_to_fuel(forces: AnyForces, ship: Piece, pier: Tile) -> int | None:
    """In steps."""
    distance, found = forces.grid.distance, list[int]()
    for station in sorted(forces.stations(ship), key=lambda tile: distance(tile, pier))[:_STATIONS_TRIED]:
        could_be_nearer = not found or distance(station, pier) < min(found)
        if could_be_nearer and (way := way_to_station(forces, ship, station)).leads_from(pier):
            found.append(len(way.route(pier)))
    return min(found, default=None)


def check_pier(forces: AnyForces, tile: Tile) -> Message | None:
    ships = {ship.kind: ship for ship in present(forces, list(forces.units), *FERRY_ROLES)}.values()

    def could_unload(ship: Piece) -> bool:
        is_open = bool(forces.ground(ship.kind)[tile])
        is_land = is_open and forces.can_rest(ship, tile) if forces.role(ship) == "porter" else not is_open
        return (is_land or forces.is_shelter(tile)) and bool(way_to_pier(forces, ship, tile).goals)

    if tile in forces.objectives or not any(map(could_unload, ships)):
        return translate("missions", "A route ends at a port of yours, or on a coast.")
    return None


def hitch(forces: AnyForces, ferry: Ferry, ship: Piece) -> Message | None:
    """Why a ship could not work a route."""
    near, far = (way_to_pier(forces, ship, pier) for pier in ferry.piers)
    if not (near.leads_from(ship.tile) and far.leads_from(ship.tile)):
        return translate("missions", "knows no way to both ends")
    if len(far.route(ferry.piers[0])) > max(forces.tank(ship), forces.fuel_range(ship)):
        return translate("missions", "cannot cross on one tank")
    return None


def propose(forces: AnyForces, piers: tuple[Tile, Tile]) -> Ferry:
    """A route with the nearest idle ship that could work it, or failing that a porter, if any could."""
    ferry = Ferry(piers=piers)
    ships = [
        ship
        for ship in present(forces, list(forces.units), *FERRY_ROLES)
        if forces.is_idle(ship)
        and mission_of(forces.missions, ship.id) is None
        and not hitch(forces, ferry, ship)
    ]
    ships.sort(key=lambda s: (forces.role(s) == "porter", way_to_pier(forces, s, piers[0]).turns(s.tile)))
    return structs.replace(ferry, units=tuple(ship.id for ship in ships[:1]))


def lane(forces: AnyForces, ferry: Ferry) -> tuple[list[Tile], int] | None:
    """From pier to pier, with the turns that it takes: for its own ships, or else for any."""
    for ship in present(forces, ferry.units) or present(forces, list(forces.units), *FERRY_ROLES):
        start, way = ferry.piers[0], way_to_pier(forces, ship, ferry.piers[1])
        if way.leads_from(start):
            return list(dict.fromkeys([start, *way.route(start), ferry.piers[1]])), ceil(way.turns(start))
    return None


def next_command(forces: AnyForces, number: int, ferry: Ferry) -> Any | None:
    if lost := [id for id in ferry.members if id not in forces.units]:
        is_ship = any(id in ferry.units for id in lost)
        return SetMission(number, book.without(ferry, lost), "losses" if is_ship else None)
    shuttle = _Shuttle(forces, number, ferry)
    is_spent = ferry.by_computer and not ferry.passengers
    if is_spent and all(forces.can_rest(ship, ship.tile) for ship in shuttle.ships):
        return SetMission(number, None)
    work = () if ferry.is_paused else shuttle.commands()
    return next(filter(None, chain(work, map(shuttle.helm.make_landfall, shuttle.ships))), None)


def courses(forces: AnyForces, number: int, ferry: Ferry) -> dict[PieceId, Course]:
    """Where its units would set off for now."""
    if ferry.is_paused or any(id not in forces.units for id in ferry.members):
        return {}
    conduct = _Shuttle(forces, number, ferry)
    list(conduct.commands())
    return conduct.helm.courses


class _Shuttle:
    def __init__(self, forces: AnyForces, number: int, ferry: Ferry) -> None:
        self.forces, self.number, self.ferry = forces, number, ferry
        self.ships, self.helm = present(forces, ferry.units), Helm(forces, ferry.members)
        self.bound: dict[int, End] = {passenger.unit: passenger.to for passenger in ferry.passengers}
        self.queues: tuple[list[Piece], list[Piece]] = ([], [])
        """By the pier at which they wait."""

    def commands(self) -> Iterator[Any | None]:
        forces, ferry = self.forces, self.ferry
        if not self.ships:
            yield self._stop("no_ships", None)
        for passenger in ferry.passengers:
            yield from self._see_to(passenger, forces.units[passenger.unit])
        for end in _ENDS:
            for unit in sorted(self.queues[end], key=lambda unit: self._to_pier(unit, end).cost(unit.tile)):
                yield from (forces.board(unit, ship) for ship in self.ships if self._is_loading(ship, end))
                yield self.helm.go(unit, self._to_pier(unit, end))
        for ship in sorted(self.ships, key=lambda ship: self._heading(ship) is None):
            yield self._sail(ship)
        for id, trouble in self.helm.troubles.items():
            if id in ferry.units:
                yield self._stop(trouble, forces.units[id])
            elif trouble != "blocked" or not self._is_near(forces.units[id]):
                yield self._set_down(forces.units[id])

    def _see_to(self, passenger: Passenger, unit: Piece) -> Iterator[Any | None]:
        forces, ship = self.forces, self.forces.carrier(unit)
        if ship in self.ships and forces.grid.distance(unit.tile, self.ferry.piers[passenger.to]) > 1:
            return
        far = self._to_pier(unit, passenger.to)
        near = self._to_pier(unit, _ENDS[1 - passenger.to])
        if ship is None and near.cost(unit.tile) and inf > far.cost(unit.tile) <= near.cost(unit.tile):
            has_arrived = getattr(passenger.order, "tile", None) == unit.tile or forces.is_shelter(unit.tile)
            yield forces.give(unit, passenger.order) or self._set_down(unit, is_quiet=has_arrived)
        elif ship is None and any(forces.bulk(unit, each) for each in self.ships):
            self.queues[1 - passenger.to].append(unit)
        elif ship is None or ship.id not in self.ferry.units:
            yield self._set_down(unit)
        elif ship.tile in self._to_berth(ship, passenger.to).goals:
            yield forces.go_ashore(unit)
            beside = (tile for tile in forces.grid.neighbours(ship.tile) if far.leads_from(tile))
            if unit.moves and (clear := [tile for tile in beside if self.helm.is_clear(unit, tile)]):
                yield forces.step(unit, min(clear, key=far.cost)) or forces.refuel(unit)

    def _sail(self, ship: Piece) -> Any | None:
        to = self._heading(ship)
        if to is not None and not ship.moves:
            return None
        if to is None:
            if yard := self._yard(ship):
                return self.helm.go(ship, yard)
            calls = [end for end in _ENDS if any(fits(self.forces, unit, ship) for unit in self.queues[end])]
            if not calls:
                return None
            to = min(calls, key=lambda end: self._to_berth(ship, end).cost(ship.tile))
        elif self._is_loading(ship, _ENDS[1 - to]):
            coming = (unit for unit in self.queues[1 - to] if unit.id not in self.helm.troubles)
            if any(fits(self.forces, unit, ship) and self._is_near(unit) for unit in coming):
                return None
        way = self._to_berth(ship, to)
        if self._heading(ship) is not None and way.turns(ship.tile) <= _OFFING:
            way = self._to_unload(ship, to)
        if ship.tile in way.goals:
            is_low = self.forces.fuel_range(ship) < self.forces.tank(ship) // 2
            return self.forces.refuel(ship) if is_low else None
        tank, reserve = self.forces.tank(ship), 0
        if self.forces.fuel_range(ship) < way.cost(ship.tile) + tank:  # Nobody plans on more than a tank.
            reserve = _way_on_to_fuel(self.forces, ship, self.ferry.piers[to]) or 0
        return self.helm.go(ship, way, reserve + tank - self.forces.endurance(ship, tank))

    def _yard(self, ship: Piece) -> Way | None:
        return repairs.way_to_yard(self.forces, ship, is_idle=not self.ferry.passengers)

    def _heading(self, ship: Piece) -> End | None:
        """Where its passengers are bound."""
        return next((self.bound[id] for id in ship.holds if id in self.bound), None)

    def _is_loading(self, ship: Piece, end: End) -> bool:
        is_there = self._heading(ship) != end and ship.tile in self._to_berth(ship, end).goals
        return is_there and not self._yard(ship)

    def _is_near(self, unit: Piece) -> bool:
        way = self._to_pier(unit, _ENDS[1 - self.bound[unit.id]])
        return way.cost(unit.tile) <= _WORTH_WAITING * way.pace

    def _to_pier(self, unit: Piece, end: End) -> Way:
        return Way(self.forces, unit, [self.ferry.piers[end]])

    def _to_berth(self, ship: Piece, end: End) -> Way:
        return way_to_pier(self.forces, ship, self.ferry.piers[end])

    def _to_unload(self, ship: Piece, end: End) -> Way:
        """To the berths that are free, safe, and have the most ways ashore, unless they are far off."""
        forces, way = self.forces, self._to_berth(ship, end)
        ashore = forces.ground(next(forces.units[id] for id in ship.holds if id in self.bound).kind)

        def merit(berth: Tile) -> tuple[bool, bool, bool, int]:
            exits = sum(ashore[tile] > 0 for tile in forces.grid.neighbours(berth))
            is_safe = all(
                forces.grid.distance(berth, at) > city.guns for at, city in forces.objectives.items()
            )
            return self.helm.is_clear(ship, berth), forces.can_rest(ship, berth), is_safe, min(exits, _EXITS)

        merits = {berth: merit(berth) for berth in way.goals}
        best = Way(forces, ship, (berth for berth in merits if merits[berth] == max(merits.values())))
        return best if best.turns(ship.tile) <= way.turns(ship.tile) + 1 else way

    def _set_down(self, unit: Piece, is_quiet: bool = False) -> SetMission:
        return SetMission(
            self.number, book.without(self.ferry, [unit.id]), None if is_quiet else "stranded", unit.id
        )

    def _stop(self, trouble: Trouble, ship: Piece | None) -> SetMission:
        stopped = structs.replace(self.ferry, is_paused=True, trouble=trouble)
        return SetMission(self.number, stopped, trouble, ship.id if ship else None)

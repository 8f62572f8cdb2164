"""Conducting a ferry route: its passengers queue, and its ships shuttle."""

from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import Any

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.staff.missions import book, lanes, repairs
from rexqt.staff.missions.forces import AnyForces, Piece, fits, present
from rexqt.staff.missions.plans import ENDS, End, Ferry, Passenger, SetMission, Trouble
from rexqt.staff.missions.steering import Course, Helm
from rexqt.staff.missions.ways import Way, way_to_pier

_OFFING = 2
"""A ship chooses its berth when it is so many turns from the pier."""
_EXITS = 3
"""So many ways ashore make a berth as good as any."""
_WORTH_WAITING = 2
"""A ship with room waits for a passenger that is so many turns from the pier."""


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
        for end in ENDS:
            for unit in sorted(self.queues[end], key=lambda unit: self._to_pier(unit, end).cost(unit.tile)):
                yield from (forces.board(unit, ship) for ship in self.ships if self._is_loading(ship, end))
                yield self.helm.go(unit, self._to_pier(unit, end))
        for ship in sorted(self.ships, key=lambda ship: self._heading(ship) is None):
            yield self._sail(ship)
        for id, trouble in self.helm.troubles.items():
            if id in ferry.units:
                yield self._stop(trouble, forces.units[id])
            elif trouble != "blocked" or not self._is_near(forces.units[id]):
                yield self._set_down(forces.units[id], trouble)

    def _see_to(self, passenger: Passenger, unit: Piece) -> Iterator[Any | None]:
        forces, ship = self.forces, self.forces.carrier(unit)
        if ship in self.ships and forces.grid.distance(unit.tile, self.ferry.piers[passenger.to]) > 1:
            return
        far = self._to_pier(unit, passenger.to)
        near = self._to_pier(unit, ENDS[1 - passenger.to])
        if ship is None and near.cost(unit.tile) and inf > far.cost(unit.tile) <= near.cost(unit.tile):
            has_arrived = getattr(passenger.order, "tile", None) == unit.tile or forces.is_shelter(unit.tile)
            yield forces.give(unit, passenger.order) or self._set_down(
                unit, None if has_arrived else "no_way"
            )
        elif ship is None and any(forces.bulk(unit, each) for each in self.ships):
            self.queues[1 - passenger.to].append(unit)
        elif ship is None or ship.id not in self.ferry.units:
            yield self._set_down(unit, "no_ships")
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
            calls = [end for end in ENDS if any(fits(self.forces, unit, ship) for unit in self.queues[end])]
            if not calls:
                return None
            to = min(calls, key=lambda end: self._to_berth(ship, end).cost(ship.tile))
        elif self._is_loading(ship, ENDS[1 - to]):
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
            reserve = lanes.way_on_to_fuel(self.forces, ship, self.ferry.piers[to]) or 0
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
        way = self._to_pier(unit, ENDS[1 - self.bound[unit.id]])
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

    def _set_down(self, unit: Piece, why: Trouble | None) -> SetMission:
        rest = book.without(self.ferry, [unit.id])
        return SetMission(self.number, rest, "stranded" if why else None, unit.id, why)

    def _stop(self, trouble: Trouble, ship: Piece | None) -> SetMission:
        stopped = structs.replace(self.ferry, is_paused=True, trouble=trouble)
        return SetMission(self.number, stopped, trouble, ship.id if ship else None)

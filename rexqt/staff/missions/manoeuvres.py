"""The moves of an operation's units, in whatever stage it is."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.staff.missions import forecasts, repairs
from rexqt.staff.missions.forces import AnyForces, Piece, fits
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.sorties import Sortie
from rexqt.staff.missions.steering import Helm
from rexqt.staff.missions.ways import Way, way_to_pier

_GATHERED = 2
"""Tiles from the rendezvous."""
OFFING = 3
"""How far from a beach or a pier a ship lies that has no business there."""
_NEARLY_FULL = 0.8


class Manoeuvres(TaskForce):
    def __init__(self, forces: AnyForces, operation: Operation) -> None:
        super().__init__(forces, operation)
        self.grid, self.target = forces.grid, operation.target
        self.helm = Helm(forces, operation.units, operation.target)

    def moves(self) -> Iterator[Any | None]:
        """In order of urgency. Only the first that is not None is given."""
        yield from self._fight()
        if self.operation.stage in ("sail", "assault"):
            yield from self.flights()  # Ahead of the convoy, and before the troops take every place.
        if self.operation.is_gathering:
            yield from self._muster()
        else:
            yield from self._land()
            yield from self._sail()
            yield from self._queue(self.reserves)
        yield from self._advance()
        if self.operation.stage == "land":
            yield from self._clear_the_beach()
        yield from self._return_fire()
        yield from self.flights()

    def flights(self) -> Iterator[Any | None]:
        yield from (Sortie(self, plane).next_command() for plane in self.aircraft if plane.moves)

    def _fight(self) -> Iterator[Any | None]:
        forces, distance = self.forces, self.grid.distance
        if self.is_ashore:
            for unit in (*self.troops, *self.gunboats):
                if unit.moves and distance(unit.tile, self.target) <= forces.reach(unit):
                    yield forces.attack(unit, self.target)
        for tile in self.raiders:
            afloat = (ship for ship in self.escorts if forces.ground(ship.kind)[tile])
            yield from (forces.attack(ship, tile) for ship in afloat)

    def _return_fire(self) -> Iterator[Any | None]:
        """Troops that can get no nearer take on the defenders of the city and of the beach."""
        for tile in self.defenders:
            yield from (self.forces.attack(unit, tile) for unit in self.troops if unit.moves)

    def _stowage(self) -> Iterator[Any | None]:
        """Depots go aboard where a ship lies by them."""
        forces = self.forces
        for depot in (depot for depot in self.depots if not forces.carrier(depot)):
            yield from (forces.board(depot, ship) for ship in self.ships)

    def _muster(self) -> Iterator[Any | None]:
        forces, pier = self.forces, self.operation.rendezvous
        yield from self._stowage()
        for unit in (*self.waiting, *self.ships, *self.escorts):
            if unit.tile == pier and forces.fuel_range(unit) < _NEARLY_FULL * forces.tank(unit):
                yield forces.refuel(unit)
        for ship in self.ships:
            if yard := self._yards.get(ship.id):
                yield self.helm.go(ship, yard)
        ships = [ship for ship in self.ships if ship.id not in self._yards]
        for unit, ship in forecasts.berths(forces, self.waiting, ships):
            if self.grid.distance(ship.tile, pier) <= 1:
                yield forces.board(unit, ship)
        for ship in ships:
            if any(fits(forces, unit, ship) for unit in self.waiting) or self._wants_fuel(ship):
                yield self.helm.go(ship, way_to_pier(forces, ship, pier))
            elif self.waiting and ship.tile != pier and self.grid.distance(ship.tile, pier) < OFFING:
                yield self.helm.go(ship, self.to_beach(ship), shuns=self.under_guns)
        is_boarding = any(self.grid.distance(ship.tile, pier) <= 1 for ship in ships)
        for unit in _foremost_first(self.waiting, pier, self):
            yield self.helm.go(
                unit, self._to_rendezvous(unit), shuns=() if is_boarding else self._sideways(unit)
            )
            yield from (forces.board(unit, ship) for ship in ships if unit.tile == pier and unit.moves)
        for ship in self.escorts if self.ships else ():
            if self.grid.distance(ship.tile, pier) > OFFING:
                yield self.helm.go(ship, way_to_pier(forces, ship, pier))

    @cached_property
    def _yards(self) -> dict[PieceId, Way]:
        """For each transport that is to be repaired first."""
        return {ship.id: way for ship in self.ships if (way := repairs.way_to_yard(self.forces, ship))}

    def _queue(self, troops: Sequence[Piece]) -> Iterator[Any | None]:
        """At the rendezvous, while the ships are away."""
        for unit in _foremost_first(troops, self.operation.rendezvous, self):
            yield self.helm.go(unit, self._to_rendezvous(unit), shuns=self._sideways(unit))

    def _wants_fuel(self, ship: Piece) -> bool:
        """At the rendezvous, for a crossing that may prove twice as long as it looks."""
        forces, pier = self.forces, self.operation.rendezvous
        if pier not in forces.stations(ship) or forces.fuel_range(ship) >= _NEARLY_FULL * forces.tank(ship):
            return False
        return forces.fuel_range(ship) < 2 * self.to_beach(ship).cost(pier)

    def _land(self) -> Iterator[Any | None]:
        forces = self.forces
        for ship in self.laden if self.operation.stage != "sail" else ():
            if not self._is_alongside(ship):
                continue
            for unit in (unit for unit in self.aboard if unit.id in ship.holds):
                yield forces.go_ashore(unit)
                way = self.to_fire(unit)
                beside = [tile for tile in self.grid.neighbours(ship.tile) if way.leads_from(tile)]
                clear = [tile for tile in beside if self.helm.is_clear(unit, tile)]
                if clear and unit.moves:
                    tile = min(clear, key=lambda tile: (tile in self.under_guns, way.cost(tile)))
                    yield forces.step(unit, tile) or forces.refuel(unit)

    def _sail(self) -> Iterator[Any | None]:
        """The convoy keeps together, with its escorts beside it. Empty ships draw off."""
        beach, distance = self.operation.beach, self.grid.distance
        if beach is None:
            return
        if self.laden:
            common = self.to_beach(self.laden[0])
            to_go = [common.turns(ship.tile) for ship in self.laden]
            spread = 1 + len(self.laden) / 4
            for ship in sorted(self.laden, key=lambda ship: common.cost(ship.tile)):
                if common.turns(ship.tile) > max(to_go) - spread or self.operation.stage != "sail":
                    yield self.helm.go(ship, self.to_beach(ship))
            for ship in self.escorts:
                if common.turns(ship.tile) > min(to_go) and distance(ship.tile, beach) > OFFING:
                    yield self.helm.go(ship, self.to_beach(ship), shuns=self.under_guns)
        for ship in self.ships:
            is_exposed = distance(ship.tile, beach) < OFFING or ship.tile in self.under_guns
            if ship not in self.laden and is_exposed:
                ring = (t for t in self.grid.within(beach, OFFING + 1) if distance(t, beach) >= OFFING)
                yield self.helm.go(ship, Way(self.forces, ship, set(ring) - self.under_guns))
                self.helm.troubles.pop(ship.id, None)

    def _advance(self) -> Iterator[Any | None]:
        """Until the assault, nobody goes under the guns."""
        operation, is_on = self.operation, self.is_assaulting
        for unit in _foremost_first(self.walkers, self.target, self):
            way = self.to_fire(unit)
            if operation.beach is None and not is_on and self._to_rendezvous(unit).leads_from(unit.tile):
                way = self._to_rendezvous(unit)
            is_early = not is_on and self.grid.distance(unit.tile, self.target) <= _GATHERED
            if not is_early or way is not self.to_fire(unit):
                yield self.helm.go(unit, way, shuns=() if is_on else self.under_guns | self._sideways(unit))
        for ship in self.gunboats if is_on or not self.ships else ():
            yield self.helm.go(ship, self.to_fire(ship), shuns=() if is_on else self.under_guns)

    def _clear_the_beach(self) -> Iterator[Any | None]:
        """Those who wait for the assault step aside for those still aboard."""
        neighbours = self.grid.neighbours
        exits = {tile for ship in self.laden if self._is_alongside(ship) for tile in neighbours(ship.tile)}
        for unit in (unit for unit in self.walkers if unit.moves and unit.tile in exits):
            aside = (
                tile for tile in neighbours(unit.tile) if tile not in exits and tile not in self.under_guns
            )
            yield from (self.forces.step(unit, tile) for tile in aside if self.helm.is_clear(unit, tile))

    def _is_gathered(self, unit: Piece) -> bool:
        return self.grid.distance(unit.tile, self.operation.rendezvous) <= _GATHERED + len(self.troops) // 8

    def _sideways(self, unit: Piece) -> set[Tile]:
        """The steps that one who has gathered does not take: it would mill about, and burn its fuel."""
        if not self._is_gathered(unit):
            return set()
        way = self._to_rendezvous(unit)
        is_there = way.leads_from(unit.tile)
        return {t for t in self.grid.neighbours(unit.tile) if is_there and way.cost(t) >= way.cost(unit.tile)}

    def _is_alongside(self, ship: Piece | None) -> bool:
        return ship is not None and ship.tile in self.to_beach(ship).goals

    def _to_rendezvous(self, unit: Piece) -> Way:
        return forecasts.way_to_rendezvous(self.forces, unit, self.operation)


def _foremost_first(units: Sequence[Piece], goal: Tile, force: TaskForce) -> list[Piece]:
    """So that the head of a column makes room for the rest."""
    return sorted(units, key=lambda unit: force.forces.grid.distance(unit.tile, goal))

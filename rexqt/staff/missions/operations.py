"""Conducting an operation: muster, board, sail, land and assault."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.staff.missions import book, campaigns, forecasts
from rexqt.staff.missions.forces import AnyForces, Piece, fits, present
from rexqt.staff.missions.landings import TaskForce, best_beach
from rexqt.staff.missions.plans import Ending, Operation, Report, SetMission, Stage, Trouble
from rexqt.staff.missions.steering import Course, Helm
from rexqt.staff.missions.ways import Way, way_to_pier

_GRACE = 8
"""The turns that a stage may take beyond half as long again as was forecast."""
_HOPELESS, _NEARLY_FULL = 0.25, 0.8
_GATHERED = 2
"""Tiles from the rendezvous."""
_OFFING = 3
"""How far from a beach or a pier a ship lies that has no business there."""
_MENACE = 2
"""An enemy this near a laden ship is part of the fight, and one twice as far from the city or the beach."""


def next_command(forces: AnyForces, number: int, operation: Operation) -> Any | None:
    return next(filter(None, _Conduct(forces, number, operation).commands()), None)


def courses(forces: AnyForces, number: int, operation: Operation) -> dict[PieceId, Course]:
    """Where its units would set off for now."""
    conduct = _Conduct(forces, number, operation)
    if operation.target in forces.objectives and (conduct.troops or conduct.gunboats):
        list(conduct.commands())
    return conduct.helm.courses


class _Conduct(TaskForce):
    def __init__(self, forces: AnyForces, number: int, operation: Operation) -> None:
        super().__init__(forces, operation)
        self.number, self.grid, self.target = number, forces.grid, operation.target
        self.helm = Helm(forces, operation.units, operation.target)

    def commands(self) -> Iterator[Any | None]:
        """In order of urgency. Only the first that is not None is given."""
        yield self._take_stock()
        if self.operation.is_paused:
            return
        yield self._next_stage()
        yield from self._fight()
        if self.operation.is_gathering:
            yield from self._muster()
        else:
            yield from self._land()
            yield from self._sail()
        yield from self._advance()
        if self.operation.stage == "land":
            yield from self._clear_the_beach()
        yield from self._return_fire()
        yield from self._release_ships()
        yield self._cope()

    # Bookkeeping.

    def _take_stock(self) -> Any | None:
        forces, operation = self.forces, self.operation
        city = forces.objectives.get(self.target)
        if city is None and not self._is_far_off():
            if onward := self._press_on():
                return onward
            if not (self._is_relief() and self.aboard):
                return self._end("taken" if forces.is_shelter(self.target) else "gone")
        if not self.troops and not self.gunboats:
            return self._end("failed")
        if operation.is_paused:
            return None
        if lost := [id for id in operation.units if id not in forces.units]:
            return self._reappraise(book.without(operation, lost), "losses")
        if city and city.owner != operation.owner:
            return self._reappraise(structs.replace(operation, owner=city.owner), "new_owner")
        if not operation.deadline:
            return self._enter(operation.stage, None)
        is_blocked = operation.beach in forces.enemies() or any(
            not self.to_beach(ship).leads_from(ship.tile) for ship in self.laden[:1]
        )
        if is_blocked and self.laden:
            ship = self.laden[0]
            beach = best_beach(forces, operation, ship, ship.tile, self.aboard)
            if beach is not None and beach != operation.beach:
                return SetMission(
                    self.number, structs.replace(operation, beach=beach, deadline=0), "new_beach"
                )
        return None

    def _is_relief(self) -> bool:
        """A wave still comes and lands when a rival's city has fallen, since that may well be lost again."""
        operation = self.operation
        return operation.presses_on and operation.owner is not None and self.forces.is_shelter(self.target)

    def _is_far_off(self) -> bool:
        beach = self.operation.beach or self.target
        has_come = any(self.grid.distance(ship.tile, beach) <= _OFFING for ship in self.laden)
        return self._is_relief() and bool(self.troops) and not (self.walkers or has_come)

    def _press_on(self) -> SetMission | None:
        is_willing = self.operation.presses_on and self.troops
        onward = campaigns.onward(self.forces, self.operation) if is_willing else None
        return SetMission(self.number, onward, "onward") if onward else None

    def _end(self, ending: Ending) -> Any:
        """Its units stand sentry, so that the player hears of it once and not from each of them."""
        orders = map(self.forces.stand_down, present(self.forces, self.operation.units))
        return next(filter(None, orders), SetMission(self.number, None, ending))

    def _reappraise(self, operation: Any, report: Report) -> SetMission:
        """It stops to ask if the odds have collapsed, unless the troops are under fire and must go on."""
        if operation.stage == "assault" or operation.presses_on:
            return SetMission(self.number, operation, report)
        chance = forecasts.forecast(self.forces, operation).chance
        if chance < min(_HOPELESS, operation.percent / 200):
            operation = structs.replace(
                operation, percent=round(100 * chance), is_paused=True, trouble="too_weak"
            )
            report = "too_weak"
        return SetMission(self.number, operation, report)

    def _enter(self, stage: Stage, report: Report | None) -> SetMission:
        operation = structs.replace(self.operation, stage=stage)
        ahead = forecasts.forecast(self.forces, operation)
        turns = ahead.muster if stage in ("muster", "board") else ahead.turns
        deadline = self.forces.turn + 3 * turns // 2 + _GRACE * (3 if stage == "assault" else 1)
        return SetMission(self.number, structs.replace(operation, deadline=deadline), report)

    def _next_stage(self) -> SetMission | None:
        stage, distance, operation = self.operation.stage, self.grid.distance, self.operation
        onward: Stage | None = None
        if stage in ("muster", "board") and not self.waiting and self.aboard:
            onward = None if any(self._stowage()) else "sail"
        elif stage == "muster" and self.aboard:
            onward = "board"
        elif stage in ("muster", "board") and not self.waiting:
            radius = _GATHERED + len(self.walkers) // 8
            late = (unit for unit in self.walkers if self._to_rendezvous(unit).leads_from(unit.tile))
            is_gathered = all(distance(unit.tile, operation.rendezvous) <= radius for unit in late)
            onward = "assault" if is_gathered or operation.beach is not None else None
        elif stage == "sail":
            has_come = any(map(self._is_alongside, self.laden))
            onward = "land" if has_come or not self.aboard else None
        elif stage == "land":
            is_seen = not self.under_guns or any(unit.tile in self.under_guns for unit in self.walkers)
            is_crowded = len(self.walkers) >= 8
            onward = "assault" if not self.aboard or (self.walkers and (is_seen or is_crowded)) else None
        return self._enter(onward, onward) if onward else None

    def _release_ships(self) -> Iterator[Any | None]:
        """A campaign may be long, so ships that have landed all and drawn off are free for another wave."""
        if self.operation.presses_on and not self.operation.is_gathering:
            idle = [ship for ship in self.ships if not ship.holds and ship.moves]
            idle += [ship for ship in self.escorts if not self.laden and ship not in self.gunboats]
            yield from map(self.forces.stand_down, idle)

    def _cope(self) -> SetMission | None:
        """Nobody can move. Leave behind those who never will, or stop if the rest cannot do without them."""
        forces, operation, troubles = self.forces, self.operation, self.helm.troubles
        is_late, is_mustering = forces.turn > operation.deadline, operation.is_gathering
        stuck = [id for id, trouble in troubles.items() if trouble != "blocked"]
        for ship in self.laden if not is_mustering or not self.waiting else ():
            if ship.id in stuck:
                return self._stop(troubles[ship.id] if self.to_beach(ship).goals else "no_beach", ship)
        for unit in self.waiting:
            has_no_place = not any(fits(forces, unit, ship) for ship in self.ships)
            if has_no_place and not self.aboard and not self.walkers:
                return self._stop("no_ships")
            if has_no_place or not is_mustering or (is_late and self.aboard):
                stuck.append(unit.id)
        for unit in present(forces, stuck):
            peers = self.ships if unit in self.ships and self.waiting else self.troops
            if unit in peers and all(peer.id in stuck for peer in peers):
                return self._stop(troubles.get(unit.id, "no_way"), unit)
            if unit not in self.laden:
                command = self._reappraise(book.without(operation, [unit.id]), "left_behind")
                return structs.replace(command, about=unit.id)
        is_jammed = any(unit.moves and self._is_alongside(forces.carrier(unit)) for unit in self.aboard)
        if operation.stage == "land" and is_jammed and self.walkers:
            return self._enter("assault", "assault")
        if not is_late:
            return None
        if self.walkers and operation.stage != "assault" and not self.waiting:
            return self._enter("assault", "assault")
        return self._stop(
            "blocked" if troubles else "overdue", next(iter(present(forces, list(troubles))), None)
        )

    def _stop(self, trouble: Trouble, unit: Piece | None = None) -> SetMission:
        stopped = structs.replace(self.operation, is_paused=True, trouble=trouble)
        return SetMission(self.number, stopped, trouble, unit.id if unit else None)

    # Moves.

    def _fight(self) -> Iterator[Any | None]:
        forces, distance = self.forces, self.grid.distance
        if self.operation.stage in ("land", "assault"):
            for unit in (*self.troops, *self.gunboats):
                if unit.moves and distance(unit.tile, self.target) <= forces.reach(unit):
                    yield forces.attack(unit, self.target)
        for tile in sorted(forces.enemies()):
            if any(distance(ship.tile, tile) <= _MENACE for ship in self.laden):
                afloat = (ship for ship in self.escorts if forces.ground(ship.kind)[tile])
                yield from (forces.attack(ship, tile) for ship in afloat)

    def _return_fire(self) -> Iterator[Any | None]:
        """Troops that can get no nearer take on the defenders of the city and of the beach."""
        distance, places = self.grid.distance, (self.target, self.operation.beach)
        if self.operation.stage in ("land", "assault"):
            for tile in sorted(self.forces.enemies()):
                if any(place is not None and distance(tile, place) <= 2 * _MENACE for place in places):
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
        for unit, ship in forecasts.berths(forces, self.waiting, self.ships):
            if self.grid.distance(ship.tile, pier) <= 1:
                yield forces.board(unit, ship)
        for ship in self.ships:
            if any(fits(forces, unit, ship) for unit in self.waiting) or self._wants_fuel(ship):
                yield self.helm.go(ship, way_to_pier(forces, ship, pier))
            elif self.waiting and ship.tile != pier and self.grid.distance(ship.tile, pier) < _OFFING:
                yield self.helm.go(ship, self.to_beach(ship), shuns=self.under_guns)
        for unit in _foremost_first(self.waiting, pier, self):
            yield self.helm.go(unit, self._to_rendezvous(unit))
            yield from (forces.board(unit, ship) for ship in self.ships if unit.tile == pier and unit.moves)
        for ship in self.escorts if self.ships else ():
            if self.grid.distance(ship.tile, pier) > _OFFING:
                yield self.helm.go(ship, way_to_pier(forces, ship, pier))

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
                if common.turns(ship.tile) > min(to_go) and distance(ship.tile, beach) > _OFFING:
                    yield self.helm.go(ship, self.to_beach(ship), shuns=self.under_guns)
        for ship in self.ships:
            is_exposed = distance(ship.tile, beach) < _OFFING or ship.tile in self.under_guns
            if ship not in self.laden and is_exposed:
                ring = (t for t in self.grid.within(beach, _OFFING + 1) if distance(t, beach) >= _OFFING)
                yield self.helm.go(ship, Way(self.forces, ship, set(ring) - self.under_guns))
                self.helm.troubles.pop(ship.id, None)

    def _advance(self) -> Iterator[Any | None]:
        """Until the assault, nobody goes under the guns."""
        operation = self.operation
        is_on = operation.stage == "assault"
        for unit in _foremost_first(self.walkers, self.target, self):
            way = self.to_fire(unit)
            if operation.beach is None and not is_on and self._to_rendezvous(unit).leads_from(unit.tile):
                way = self._to_rendezvous(unit)
            is_early = not is_on and self.grid.distance(unit.tile, self.target) <= _GATHERED
            if not is_early or way is not self.to_fire(unit):
                yield self.helm.go(unit, way, shuns=() if is_on else self.under_guns)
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

    def _is_alongside(self, ship: Piece | None) -> bool:
        return ship is not None and ship.tile in self.to_beach(ship).goals

    def _to_rendezvous(self, unit: Piece) -> Way:
        return forecasts.way_to_rendezvous(self.forces, unit, self.operation)


def _foremost_first(units: Sequence[Piece], goal: Tile, force: TaskForce) -> list[Piece]:
    """So that the head of a column makes room for the rest."""
    return sorted(units, key=lambda unit: force.forces.grid.distance(unit.tile, goal))

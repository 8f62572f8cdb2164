"""How an operation is likely to go, and what it lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions.forces import AnyForces, Piece
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.steering import shortfall, way_to_fuel
from rexqt.staff.missions.ways import Way, way_to_pier

FAIR_ODDS = 0.7


@dataclass
class Forecast:
    chance: float = 0.0
    defenders: int = 0
    muster: int = 0
    """Turns until all are gathered."""
    turns: int = 0
    """Until the first blow."""
    fighters: list[PieceId] = field(default_factory=list)
    """Those that will get there."""
    hitches: dict[PieceId, Message] = field(default_factory=dict)
    """Why each of the others will not."""
    thirsty: set[PieceId] = field(default_factory=set)
    """Those of them that lack only fuel."""
    approaches: list[list[Tile]] = field(default_factory=list)
    crossing: list[Tile] = field(default_factory=list)
    advance: list[Tile] = field(default_factory=list)
    """Each route begins with the tile that it starts from."""

    @property
    def percent(self) -> int:
        """Nothing in war is certain."""
        return min(99, round(100 * self.chance))


def way_to_rendezvous(forces: AnyForces, unit: Piece, operation: Operation) -> Way:
    """Troops that go by sea need the very tile. Others gather round it."""
    return Way(forces, unit, forces.grid.within(operation.rendezvous, int(operation.beach is None)))


def berths(
    forces: AnyForces, units: Sequence[Piece], ships: Sequence[Piece]
) -> Iterator[tuple[Piece, Piece]]:
    """A ship for each that there is room for, the bulkiest first."""
    room = {ship.id: forces.room(ship) for ship in ships}
    for unit in sorted(units, key=lambda unit: -max((forces.bulk(unit, s) or 0 for s in ships), default=0)):
        for ship in ships:
            if (bulk := forces.bulk(unit, ship)) is not None and bulk <= room[ship.id]:
                room[ship.id] -= bulk
                yield unit, ship
                break


def forecast(forces: AnyForces, operation: Operation) -> Forecast:
    """From wherever its units are now, by what the seat knows."""
    return _Reckoning(forces, operation).work_out()


class _Reckoning(TaskForce):
    def __init__(self, forces: AnyForces, operation: Operation) -> None:
        super().__init__(forces, operation)
        self.result = Forecast()

    def work_out(self) -> Forecast:
        result, forces = self.result, self.forces
        fighters = [*self._by_sea(), *self._by_land()]
        for ship in self.gunboats:
            way = self.to_fire(ship)
            if ship.id not in result.hitches and (self.ships or self._trip(ship, way) is not None):
                fighters.append(ship)
                result.turns = result.turns if self.troops else max(result.turns, int(way.turns(ship.tile)))
        result.fighters = [unit.id for unit in fighters]
        if fighters and self.operation.target in forces.objectives:
            result.chance, result.defenders = forces.outlook(fighters, self.operation.target, result.turns)
        return result

    def _by_land(self) -> list[Piece]:
        result, operation, able = self.result, self.operation, []
        for unit in self.walkers:
            way, meeting = self.to_fire(unit), way_to_rendezvous(self.forces, unit, operation)
            gathers = (
                operation.beach is None and operation.stage == "muster" and meeting.leads_from(unit.tile)
            )
            onward = way.route(operation.rendezvous) if gathers else []
            turns = self._trip(unit, meeting if gathers else way, len(onward))
            if turns is None:
                continue
            able.append(unit)
            if gathers:
                result.muster = max(result.muster, ceil(turns))
                result.advance = [operation.rendezvous, *onward, operation.target]
                turns += way.turns(operation.rendezvous) if onward else 0
            result.turns = max(result.turns, int(turns))
        return able

    def _by_sea(self) -> list[Piece]:
        forces, operation, result = self.forces, self.operation, self.result
        if not self.waiting and not self.aboard:
            return []
        beach, pier = operation.beach, operation.rendezvous
        ships = [ship for ship in self.ships if self._can_sail(ship)]
        loaded = [depot for depot in self.depots if depot.tile == pier and not forces.carrier(depot)]
        riders = [unit for unit in self.aboard if any(unit.id in ship.holds for ship in ships)]
        walking = []
        for unit in self.waiting:
            way = way_to_rendezvous(forces, unit, operation)
            if beach is not None and not self.can_land(unit):
                self._hitch(unit, translate("missions", "knows no way from the beach to the city"))
            elif beach is None:
                self._hitch(unit, translate("missions", "needs a ship and a beach"))
            elif (turns := self._trip(unit, way, self._fuel_ashore(unit, beach))) is not None:
                # From a port, the ship can sail in the turn that they come.
                result.muster = max(result.muster, ceil(turns) - forces.is_shelter(pier))
                walking.append(unit)
        placed = {unit.id for unit, _ in berths(forces, [*loaded, *walking], ships)}
        for unit in walking:
            if unit.id in placed:
                riders.append(unit)
            else:
                self._hitch(unit, translate("missions", "has no place aboard"))
        for ship in self.escorts if ships else ():
            self._can_sail(ship, delays=False)
        if not riders or beach is None:
            return []
        crossings = [(self.to_beach(ship), pier if self.waiting else ship.tile) for ship in ships]
        way, start = max(crossings, key=lambda crossing: crossing[0].turns(crossing[1]))
        result.crossing = [start, *way.route(start), beach]
        is_spent = not any(ship.moves for ship in ships)
        result.turns = result.muster + is_spent + max(0, ceil(way.turns(start)) - 1)
        if beach != operation.target or not forces.storms_from_ships:
            ashore = min(map(self.to_fire, riders), key=lambda way: way.turns(beach))
            walk = min(map(ashore.turns, forces.grid.within(beach, 0 if ashore.leads_from(beach) else 1)))
            result.turns += 1 + int(min(walk, 999))
            result.advance = [beach, *ashore.route(beach), operation.target]
        return riders

    def _fuel_ashore(self, unit: Piece, beach: Tile) -> int:
        """What it must have left at the rendezvous."""
        forces = self.forces
        is_supplied = self._has_depot or self.operation.rendezvous in forces.stations(unit)
        return 0 if is_supplied else len(self.to_fire(unit).route(beach)) + 2

    @property
    def _has_depot(self) -> bool:
        pier, carrier = self.operation.rendezvous, self.forces.carrier
        return any(depot.tile == pier or carrier(depot) in self.ships for depot in self.depots)

    def _can_sail(self, ship: Piece, delays: bool = True) -> bool:
        forces, pier, onward = self.forces, self.operation.rendezvous, self.to_beach(ship)
        if self.operation.beach is None:
            return False
        if not onward.leads_from(ship.tile):
            self._hitch(ship, translate("missions", "knows no way to the beach"))
            return False
        if not self.waiting:
            return self._trip(ship, onward) is not None
        crossing, is_supplied = len(onward.route(pier)), self._has_depot and ship in self.ships
        if is_supplied or (pier in forces.stations(ship) and crossing <= forces.tank(ship)):
            crossing = 0
        turns = self._trip(ship, way_to_pier(forces, ship, pier), crossing)
        if turns is not None and delays:
            self.result.muster = max(self.result.muster, ceil(turns))
        return turns is not None

    def _trip(self, unit: Piece, way: Way, reserve: int = 0) -> float | None:
        """The turns that it takes, with any call for fuel; None, and a hitch, if it cannot be made."""
        forces, start, turns = self.forces, unit.tile, 0.0
        if not way.leads_from(start):
            self._hitch(unit, translate("missions", "knows no way to the rendezvous"))
            return None
        route = [start]
        if lack := shortfall(forces, unit, way, reserve):
            if start in forces.stations(unit) and len(way.route(start)) + reserve <= forces.tank(unit):
                turns = 1
            elif detour := way_to_fuel(forces, unit, way, reserve):
                route += detour.route(start)
                turns, start = ceil(detour.turns(start)), route[-1]
            else:
                self._hitch(unit, translate("missions", "is {lack} short of fuel").format(lack=lack))
                self.result.thirsty.add(unit.id)
                return None
        self.result.approaches.append(route + way.route(start))
        return turns + way.turns(start)

    def _hitch(self, unit: Piece, why: Message) -> None:
        self.result.hitches[unit.id] = why

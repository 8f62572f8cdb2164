"""How an operation is likely to go, and what it lacks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions import perils, repairs, sorties
from rexqt.staff.missions.forces import UNLIMITED, AnyForces, Piece, present
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.steering import SPARE_FUEL, shortfall, way_to_fuel
from rexqt.staff.missions.ways import Way, way_to_pier

FAIR_ODDS = 0.7
AMPLE = 0.97
"""No more troops are asked for at these odds, which leave out whatever has not been seen."""
_MOST_CROSSINGS = 3


@dataclass
class Forecast:
    chance: float = 0.0
    defenders: int = 0
    muster: int = 0
    """Turns until all are gathered."""
    turns: int = 0
    """Until the first blow."""
    fighters: list[PieceId] = field(default_factory=list)
    """Those that will get there. Aircraft are among them only if they go alone."""
    crossings: int = 0
    later: set[PieceId] = field(default_factory=set)
    """Those of them that the ships go back for."""
    shuttling: int = 0
    """The turns between the first landing and the last."""
    threats: int = 0
    """The enemies known to be in reach of the crossing."""
    peril: float = 0.0
    """The chance that they sink a transport."""
    hitches: dict[PieceId, Message] = field(default_factory=dict)
    """Why each that will not get there will not."""
    thirsty: set[PieceId] = field(default_factory=set)
    """Those with a hitch that lack only fuel."""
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
    forces: AnyForces,
    units: Sequence[Piece],
    ships: Sequence[Piece],
    room_in: Callable[[Piece], int] | None = None,
) -> Iterator[tuple[Piece, Piece]]:
    """A ship for each that there is room for, the bulkiest first."""
    room = {ship.id: (room_in or forces.room)(ship) for ship in ships}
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
        self._loads: dict[PieceId, list[Piece]] = {}
        """The troops of the first crossing, by ship."""

    def work_out(self) -> Forecast:
        result, forces = self.result, self.forces
        fighters = [*self._by_sea(), *self._by_land()]
        for ship in self.gunboats:
            way = self.to_fire(ship)
            if ship.id not in result.hitches and (self.ships or self._trip(ship, way) is not None):
                fighters.append(ship)
                result.turns = result.turns if self.troops else max(result.turns, int(way.turns(ship.tile)))
        strikers, target = self._by_air(), self.operation.target
        if strikers and not fighters:
            flights = (forces.grid.distance(plane.tile, target) / forces.pace(plane) for plane in strikers)
            result.turns = ceil(max(flights))
        result.fighters = [unit.id for unit in fighters or strikers]
        if result.fighters and target in forces.objectives:
            self._weigh([*fighters, *strikers])
        return result

    def _weigh(self, fighters: list[Piece]) -> None:
        """Over each number of transports that may be sunk. A city without guns is attacked at once."""
        forces, result, target = self.forces, self.result, self.operation.target
        turns = result.turns + result.shuttling
        result.turns = turns if self.under_guns else result.turns
        result.chance, result.defenders = forces.outlook(fighters, target, turns)
        ships = present(forces, list(self._loads))
        guards = [unit for unit in (*self.escorts, *self.aircraft) if unit.id not in result.hitches]
        result.threats, sunk = perils.losses(forces, ships, guards, result.crossing[:-1], result.crossings)
        result.peril, result.chance = 1 - sunk[0], sunk[0] * result.chance
        for ship, chance in zip(ships, sunk[1:], strict=False):
            lost = {unit.id for unit in self._loads[ship.id]} | (result.later if ship is ships[-1] else set())
            fighters = [unit for unit in fighters if unit.id not in lost]
            if any(forces.role(unit) != "air" for unit in fighters):
                result.chance += chance * forces.outlook(fighters, target, turns).chance

    def _by_air(self) -> list[Piece]:
        """Those that can strike at the city itself."""
        forces, target = self.forces, self.operation.target
        strikers = sorties.strikers(self)
        for plane in self.aircraft:
            if plane not in strikers and not any(
                sorties.can_serve(forces, plane, tile) for tile in {target, self.operation.beach or target}
            ):
                self._hitch(plane, translate("missions", "has no airfield within range"))
        return strikers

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
        riders += self._embark(walking, ships)
        for ship in self.escorts if ships else ():
            self._can_sail(ship, delays=False)
        if not riders or beach is None:
            return []
        crossings = [(self.to_beach(ship), pier if self._is_loading else ship.tile) for ship in ships]
        way, start = max(crossings, key=lambda crossing: crossing[0].turns(crossing[1]))
        result.crossing = [start, *way.route(start), beach]
        result.shuttling = (result.crossings - 1) * (1 + ceil(2 * way.turns(pier))) if result.later else 0
        is_spent = not any(ship.moves for ship in ships)
        result.turns = result.muster + is_spent + max(0, ceil(way.turns(start)) - 1)
        if beach != operation.target or not forces.storms_from_ships:
            ashore = min(map(self.to_fire, riders), key=lambda way: way.turns(beach))
            walk = min(map(ashore.turns, forces.grid.within(beach, 0 if ashore.leads_from(beach) else 1)))
            result.turns += 1 + int(min(walk, 999))
            result.advance = [beach, *ashore.route(beach), operation.target]
        return riders

    @property
    def _is_loading(self) -> bool:
        """Whether the ships call at the rendezvous before they next cross."""
        return bool(self.waiting) and (self.operation.is_gathering or not self.aboard)

    def _embark(self, troops: list[Piece], ships: list[Piece]) -> list[Piece]:
        """Those that find a place, on this crossing or a later one."""
        forces, result, pier = self.forces, self.result, self.operation.rendezvous
        depots = [depot for depot in self.depots if depot.tile == pier and not forces.carrier(depot)]
        places = list(berths(forces, [*depots, *troops], ships)) if self._is_loading else []
        for ship in ships:
            load = [unit for unit in self.aboard if unit.id in ship.holds]
            if load := load + [unit for unit, berth in places if berth is ship and unit not in depots]:
                self._loads[ship.id] = load
        placed = {unit.id for unit, _ in places}

        def room_in(ship: Piece) -> int:
            stowed = (depot for depot, berth in places if berth is ship and depot in depots)
            return self.capacity(ship) - sum(forces.bulk(depot, ship) or 0 for depot in stowed)

        result.crossings, reserves = 1, {unit.id for unit in self.reserves}
        while (
            left := [unit for unit in troops if unit.id in reserves - placed]
        ) and result.crossings < _MOST_CROSSINGS:
            able = [ship for ship in ships if self._can_cross(ship, result.crossings + 1)]
            if not (fetched := {unit.id for unit, _ in berths(forces, left, able, room_in)}):
                break
            result.crossings += 1
            result.later |= fetched
            placed |= fetched
        for unit in troops:
            if unit.id not in placed:
                self._hitch(unit, translate("missions", "has no place aboard"))
        return [unit for unit in troops if unit.id in placed]

    def _can_cross(self, ship: Piece, times: int) -> bool:
        """Whether it has the fuel to."""
        forces, pier = self.forces, self.operation.rendezvous
        if forces.tank(ship) == UNLIMITED or self._has_depot:
            return True
        crossing = len(self.to_beach(ship).route(pier))
        if pier in forces.stations(ship):
            return 2 * crossing + SPARE_FUEL <= forces.tank(ship)
        first = way_to_pier(forces, ship, pier) if self._is_loading else self.to_beach(ship)
        return not shortfall(forces, ship, first, (2 * times - 2 + self._is_loading) * crossing + SPARE_FUEL)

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
        if not self._is_loading:
            return self._trip(ship, onward) is not None
        crossing, is_supplied = len(onward.route(pier)), self._has_depot and ship in self.ships
        if is_supplied or (pier in forces.stations(ship) and crossing <= forces.tank(ship)):
            crossing = 0
        turns = self._trip(ship, way_to_pier(forces, ship, pier), crossing)
        if turns is not None and delays:
            if yard := repairs.way_to_yard(forces, ship):
                port = [ship.tile, *yard.route(ship.tile)][-1]
                turns = (
                    yard.turns(ship.tile)
                    + forces.turns_to_mend(ship)
                    + way_to_pier(forces, ship, pier).turns(port)
                )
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

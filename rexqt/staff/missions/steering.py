"""Moving a mission's units along their ways: round friends, enemies and guns, and by way of fuel."""

from collections.abc import Collection
from functools import cached_property
from heapq import heappop, heappush
from itertools import takewhile
from math import ceil
from typing import Any

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.paths import retrace
from rexqt.staff.missions.forces import UNLIMITED, AnyForces, Piece
from rexqt.staff.missions.plans import Trouble
from rexqt.staff.missions.ways import Way, gap

_ROUND_A_MOVER, _ROUND_GUNS, _ROUND_A_DEFENDER, _ROUND_A_FIXTURE = 0.75, 1.5, 2, 12
_ROUND_A_WATCH = 0.4
"""The turns that a unit would spend on a detour."""
_ROUND_A_RAIDER, _LOOKOUT = 2, 10
"""The same for each tile where a transport would be sure to be sunk, once an enemy is so many tiles off."""
_MOST_TILES_SEARCHED = 250
_STATIONS_TRIED = 4
SPARE_FUEL = 3
"""For going round things."""

Course = tuple[Way, list[Tile]]


class Helm:
    """Gives one unit's next command, and notes why another has none."""

    def __init__(self, forces: AnyForces, crew: Collection[PieceId], target: Tile | None = None) -> None:
        """With a `target` it may fight: whatever bars the way is attacked."""
        self.forces, self.crew, self.target = forces, crew, target
        self.troubles: dict[PieceId, Trouble] = {}
        self.courses: dict[PieceId, Course] = {}
        """What each was first steered along."""
        self._watches: dict[Way, set[Tile]] = {}

    def go(self, unit: Piece, way: Way, reserve: int = 0, shuns: Collection[Tile] = ()) -> Any | None:
        """A step along a way, to arrive with a `reserve` of fuel. It halts before a tile that it `shuns`."""
        forces = self.forces
        if not unit.moves or forces.is_marching(unit):
            return None
        if not way.leads_from(unit.tile):
            self.troubles[unit.id] = "no_way"
            return None
        if shortfall(forces, unit, way, reserve + SPARE_FUEL):
            if command := forces.refuel(unit):
                return command
            if detour := way_to_fuel(forces, unit, way, reserve):
                way = detour
            elif shortfall(forces, unit, way, reserve):
                self.troubles[unit.id] = "no_fuel"
                return None
        route = self.route(unit, self._wary(unit, way))
        if not route or route[0] in shuns:
            return None
        self.courses.setdefault(unit.id, (way, list(takewhile(lambda tile: tile not in shuns, route))))
        if route[0] in forces.enemies():
            command = None if self.target is None else forces.attack(unit, route[0])
        elif friend := forces.obstacle(unit, route[0]):
            if friend.id in self.crew or forces.is_marching(friend):
                return self._make_way(friend, unit, route)
            command = None
        else:
            return forces.step(unit, route[0]) or (None if unit.fuel else forces.refuel(unit))
        if command is None:
            self.troubles[unit.id] = "blocked"
        return command

    def make_landfall(self, unit: Piece) -> Any | None:
        """An aircraft is never left waiting over water."""
        forces = self.forces
        if not unit.moves or forces.can_rest(unit, unit.tile):
            return None
        near = forces.grid.within(unit.tile, min(forces.fuel_range(unit), forces.tank(unit)))
        firm = [tile for tile in near if forces.is_shelter(tile) or forces.can_rest(unit, tile)]
        route = self.route(unit, Way(forces, unit, firm))
        return forces.step(unit, route[0]) if route and self.is_clear(unit, route[0]) else None

    def route(self, unit: Piece, way: Way) -> list[Tile]:
        """The way's own costs guide the search, so it strays only where something stands."""
        grid, ground, to_go, start = way.grid, way.ground, way.cost, unit.tile
        if start in way.goals or not way.leads_from(start):
            return []
        aim = min(way.goals, key=lambda goal: (grid.distance(start, goal), goal))
        spent, came_from, tolls = {start: 0.0}, dict[Tile, Tile](), dict[Tile, float]()
        frontier, searched = [(to_go(start), to_go(start), 0.0, start)], set[Tile]()
        while frontier and len(searched) < _MOST_TILES_SEARCHED:
            *_, tile = heappop(frontier)
            if tile in searched:
                continue
            searched.add(tile)
            if tile in way.goals:
                return retrace(came_from, tile)
            for onward in grid.neighbours(tile):
                if ground[onward] and onward not in searched:
                    if onward not in tolls:
                        tolls[onward] = self._price(unit, onward, way)
                    total = spent[tile] + tolls[onward]
                    if onward not in spent or total < spent[onward]:
                        spent[onward], came_from[onward] = total, tile
                        left = to_go(onward)
                        heappush(frontier, (total + left, left, gap(grid, onward, aim), onward))
        return self._far_route(unit, way)

    def _wary(self, ship: Piece, way: Way) -> Way:
        """A transport that burns no fuel keeps out of the reach of the enemies lately seen near it."""
        forces, grid = self.forces, way.grid
        is_near = any(grid.distance(ship.tile, tile) <= _LOOKOUT for tile in forces.sightings())
        if not is_near or forces.role(ship) != "transport" or forces.tank(ship) < UNLIMITED:
            return way
        ground = bytearray(way.ground)
        for threat in forces.threats(ship):
            toll = round(way.pace * _ROUND_A_RAIDER * threat.chance)
            for tile in grid.within(threat.tile, (threat.radius + 1) // 2):
                ground[tile] = ground[tile] and min(255, max(ground[tile], way.ground[tile] + toll))
        return Way(forces, ship, way.goals, bytes(ground))

    def _far_route(self, unit: Piece, way: Way) -> list[Tile]:
        """By the same prices, for the whole map at once. A search cut short would lead to and fro."""
        forces, ground = self.forces, bytearray(way.ground)
        friends = (friend.tile for friend in forces.units.values())
        for tile in {*forces.sightings(), *friends, *self._under_guns, *self._watched(way)}:
            ground[tile] = ground[tile] and self._price(unit, tile, way)
        return Way(forces, unit, way.goals, bytes(ground)).route(unit.tile)

    def _price(self, unit: Piece, tile: Tile, way: Way) -> int:
        return min(255, way.ground[tile] + ceil(way.pace * self._toll(unit, tile, way)))

    def is_clear(self, unit: Piece, tile: Tile) -> bool:
        forces = self.forces
        is_open = forces.ground(unit.kind)[tile] and tile not in forces.enemies()
        return bool(is_open) and not forces.obstacle(unit, tile)

    @cached_property
    def _under_guns(self) -> set[Tile]:
        """Those of every city but the target."""
        forces = self.forces
        armed = ((tile, city.guns) for tile, city in forces.objectives.items() if tile != self.target)
        return {near for tile, guns in armed if guns for near in forces.grid.within(tile, guns)}

    def _watched(self, way: Way) -> set[Tile]:
        """Where those not out for a fight would draw the defenders of a city that is not near their goal."""
        if way not in self._watches:
            grid, goal = way.grid, min(way.goals)
            cities = self.forces.objectives.items() if self.target is None else ()
            far = ((tile, city.watch) for tile, city in cities if 0 < city.watch < grid.distance(tile, goal))
            self._watches[way] = {near for tile, watch in far for near in grid.within(tile, watch)}
        return self._watches[way]

    def _toll(self, unit: Piece, tile: Tile, way: Way) -> float:
        forces = self.forces
        if tile in forces.sightings():
            return (
                _ROUND_A_DEFENDER
                if self.target is not None and forces.role(unit) == "troops"
                else 2 * _ROUND_A_FIXTURE
            )
        if friend := forces.obstacle(unit, tile):
            will_move = (friend.id in self.crew and tile not in way.goals) or forces.is_marching(friend)
            return _ROUND_A_MOVER if will_move else _ROUND_A_FIXTURE
        return _ROUND_GUNS if tile in self._under_guns else _ROUND_A_WATCH * (tile in self._watched(way))

    def _make_way(self, friend: Piece, unit: Piece, route: list[Tile]) -> Any | None:
        """An escort gets out of the way of a transport, and an empty transport of a laden one."""
        forces = self.forces
        if friend.id not in self.crew or not friend.moves or forces.role(unit) != "transport":
            return None
        if forces.role(friend) == "air" or self._precedence(friend) >= self._precedence(unit):
            return None
        clear = [tile for tile in forces.grid.neighbours(friend.tile) if self.is_clear(friend, tile)]
        return forces.step(friend, min(clear, key=lambda tile: tile in route)) if clear else None

    def _precedence(self, ship: Piece) -> int:
        role, units = self.forces.role, self.forces.units
        return (role(ship) == "transport") + any(role(units[id]) == "troops" for id in ship.holds)


def shortfall(forces: AnyForces, unit: Piece, way: Way, reserve: int = 0) -> int:
    """The fuel that it lacks to go all the way."""
    fuel = forces.fuel_range(unit)
    if fuel == UNLIMITED or fuel >= way.cost(unit.tile) + reserve:  # No step costs less than a point.
        return 0
    return max(0, len(way.route(unit.tile)) + reserve - fuel)


def way_to_fuel(forces: AnyForces, unit: Piece, way: Way, reserve: int = 0) -> Way | None:
    """To a station that it can reach, and from which a full tank would see it through with some to spare."""
    distance = forces.grid.distance
    stations = (
        tile for tile in forces.stations(unit) if distance(unit.tile, tile) <= forces.fuel_range(unit) + 1
    )
    for station in sorted(stations, key=lambda t: (distance(unit.tile, t) + way.cost(t), t))[
        :_STATIONS_TRIED
    ]:
        there = way_to_station(forces, unit, station)
        if unit.tile in there.goals or not there.leads_from(unit.tile) or shortfall(forces, unit, there):
            continue
        if way.leads_from(station) and len(way.route(station)) + reserve + SPARE_FUEL < forces.tank(unit):
            return there
    return None


def way_to_station(forces: AnyForces, unit: Piece, station: Tile) -> Way:
    return Way(forces, unit, [station] if forces.is_shelter(station) else forces.grid.neighbours(station))

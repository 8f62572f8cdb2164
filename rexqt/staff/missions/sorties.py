"""An operation's aircraft: cover for the convoy, a look at the beach, and strikes at the defence.

Each step and each attack leaves the fuel to land by known ground, so a sortie needs no memory.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from rexqt.core.grid import Tile
from rexqt.staff.missions.forces import AnyForces, Piece
from rexqt.staff.missions.landings import TaskForce
from rexqt.staff.missions.ways import Way
from rexqt.staff.travellers import RESERVE

_SPARE = RESERVE + 1
"""An attack may take it a step farther from home."""
_FAIR_FIGHT = 0.45
_LOOK_AHEAD = 4
"""The turns before the convoy comes that the beach is looked at."""
_ELBOW_ROOM = 6
"""The steps that a flight with no way back keeps for the fight."""
_IN_SUPPORT = 4
"""The tiles from a city at which troops are joined by their aircraft."""
_ONES = bytes([0, *[1] * 255])


def can_serve(forces: AnyForces, plane: Piece, place: Tile) -> bool:
    """Whether it can get to an airfield from which it could fly there and back, as the crow flies."""
    distance, radius = forces.grid.distance, (forces.endurance(plane, forces.tank(plane)) - _SPARE - 1) // 2
    fields = (field for field in forces.airfields(plane) if distance(field, place) <= radius)
    return any(_is_near(forces, plane, field) for field in fields)


def can_reach(forces: AnyForces, plane: Piece, place: Tile) -> bool:
    """Whether it could get there, by way of an airfield if need be, and stay for good."""
    distance, most = forces.grid.distance, forces.endurance(plane, forces.tank(plane)) - _SPARE - _ELBOW_ROOM
    fields = (field for field in forces.airfields(plane) if distance(field, place) <= most)
    is_in_range = distance(plane.tile, place) <= max(1, forces.endurance(plane, plane.fuel) - _SPARE)
    return forces.can_rest(plane, place) and (
        is_in_range or any(_is_near(forces, plane, at) for at in fields)
    )


def strikers(force: TaskForce) -> list[Piece]:
    """The aircraft that can attack the city itself."""
    forces, target = force.forces, force.operation.target
    is_able = can_reach if force.operation.is_one_way else can_serve
    return [plane for plane in force.aircraft if forces.reach(plane) and is_able(forces, plane, target)]


def is_early(force: TaskForce) -> bool:
    """Against a city with guns, aircraft wait for the troops who are on their way overland."""
    if not force.under_guns or force.laden:
        return False
    gaps = (force.forces.grid.distance(unit.tile, force.operation.target) for unit in force.walkers)
    return min(gaps, default=0) > _IN_SUPPORT


def _is_near(forces: AnyForces, plane: Piece, field: Tile) -> bool:
    steps = forces.grid.distance(plane.tile, field)
    return not steps or steps + _SPARE <= forces.endurance(plane, plane.fuel)


class Sortie:
    def __init__(self, force: TaskForce, plane: Piece) -> None:
        self.force, self.forces, self.plane = force, force.forces, plane
        self.fuel, self.fields = self.forces.endurance(plane, plane.fuel), self.forces.airfields(plane)

    def next_command(self) -> Any | None:
        """With nothing to do, or while the operation is paused, it lands."""
        forces, plane = self.forces, self.plane
        if forces.is_marching(plane):
            return None
        if not self.force.operation.is_paused:
            for tile in self._quarries():
                if command := self._strike(tile):
                    return command
            if self._is_beach_wanted() and (route := self._outing(self._lookouts())):
                return self._step(route)
            if plane.tile in self.fields:
                return self._move_up() or forces.refuel(plane)
        return self._land()

    def is_ready(self) -> bool:
        """Whether it has come to the airfield that it will work from."""
        return self.plane.tile in self.fields and self._forward() is None

    def _quarries(self) -> Iterator[Tile]:
        force, forces, plane = self.force, self.forces, self.plane
        if is_early(force):
            return
        if force.is_assaulting and forces.reach(plane) and force.operation.target in forces.objectives:
            yield force.operation.target
        enemies = sorted({*force.raiders, *force.defenders}, key=self._distance)
        yield from (tile for tile in enemies if forces.chance_against(plane, tile) >= _FAIR_FIGHT)

    def _strike(self, tile: Tile) -> Any | None:
        forces, plane = self.forces, self.plane
        if self._distance(tile) <= max(1, forces.reach(plane)) and (attack := forces.attack(plane, tile)):
            return attack if self._is_safe(plane.tile, self.fuel) else None
        route = self._outing(forces.grid.neighbours(tile))
        return self._step(route) if route else None

    def _is_beach_wanted(self) -> bool:
        """It keeps out of the way once the ships are about to land."""
        force = self.force
        if force.operation.stage != "sail" or not force.laden:
            return False
        return 1 < force.to_beach(force.laden[0]).turns(force.laden[0].tile) <= _LOOK_AHEAD

    def _lookouts(self) -> list[Tile]:
        """On the side of the beach that the ships will not see."""
        force, grid = self.force, self.forces.grid
        beach, convoy = force.operation.beach or force.operation.target, force.laden[0].tile
        beyond = (
            t for t in grid.neighbours(beach) if grid.distance(convoy, t) >= grid.distance(convoy, beach)
        )
        return [tile for tile in beyond if tile not in force.under_guns]

    def _outing(self, goals: Iterable[Tile]) -> list[Tile]:
        """To the nearest of some tiles from which it could get home."""
        distance, plane = self.forces.grid.distance, self.plane
        goals = [
            goal
            for goal in goals
            for left in [
                self.fuel - self._distance(goal) - (0 if self.forces.can_rest(plane, goal) else _SPARE)
            ]
            if self._may_stay(goal) or any(distance(goal, field) < left for field in self.fields)
        ]
        route = self._way(goals).route(plane.tile) if goals else []
        return route if route and self._is_safe(route[-1], self.fuel - len(route)) else []

    def _may_stay(self, tile: Tile) -> bool:
        return self.force.operation.is_one_way and self.forces.can_rest(self.plane, tile)

    def _is_safe(self, tile: Tile, left: int) -> bool:
        """Where it can rest, it does not matter that troops may stand in its way home."""
        steps = 0 if self.forces.can_rest(self.plane, tile) else self._home.cost(tile)
        return steps + _SPARE < left

    def _move_up(self) -> Any | None:
        """To the airfield that is nearest the city."""
        way = self._forward()
        return self._step(way.route(self.plane.tile)) if way else None

    def _forward(self) -> Way | None:
        forces, plane, target = self.forces, self.plane, self.force.operation.target
        near = (field for field in self.fields if _is_near(forces, plane, field))
        best = min(near, key=lambda field: (forces.grid.distance(field, target), field), default=plane.tile)
        if best == plane.tile:
            return None
        way = self._way([best])
        return way if way.cost(plane.tile) + _SPARE <= self.fuel else None

    def _land(self) -> Any | None:
        """One that knows no sure way down leaves the operation, for its own orders to do what they can."""
        forces, plane = self.forces, self.plane
        if plane.tile in self.fields or forces.is_shelter(plane.tile):
            return None
        if self._may_stay(plane.tile) and self.force.is_assaulting:
            return None
        way = self._forward() or self._home
        if way.cost(plane.tile) <= self.fuel:
            return self._step(way.route(plane.tile))
        return forces.stand_down(plane)

    def _step(self, route: list[Tile]) -> Any | None:
        return self.forces.step(self.plane, route[0])

    def _distance(self, tile: Tile) -> int:
        return self.forces.grid.distance(self.plane.tile, tile)

    def _way(self, goals: Iterable[Tile]) -> Way:
        return Way(self.forces, self.plane, goals, self._sky)

    @cached_property
    def _home(self) -> Way:
        return self._way(self.fields)

    @cached_property
    def _sky(self) -> bytes:
        """A step costs 1, so that costs are fuel. Nothing that could bar the way is counted on to move."""
        forces, plane = self.forces, self.plane
        sky = bytearray(forces.ground(plane.kind).translate(_ONES))
        friends = {unit.tile for unit in forces.units.values()}.difference(self.fields, [plane.tile])
        for tile in (*forces.sightings(), *(tile for tile in friends if forces.obstacle(plane, tile))):
            sky[tile] = 0
        sky[plane.tile] = 1
        return bytes(sky)

"""Who walks and who rides, and where the riders land."""

from collections.abc import Sequence
from functools import cached_property
from math import inf

import numpy as np

from rexqt.core.fields import neighbour_table
from rexqt.core.grid import Tile
from rexqt.staff.missions.forces import AnyForces, Piece, fits, present
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.ways import Way, way_to_fire

_UNDER_GUNS, _BESIDE_AN_ENEMY, _ELBOW_ROOM = 3, 2, 0.7
"""What each is worth to a beach, in turns."""
_MARCH, _MARCH_IN_A_CAMPAIGN = 1.3, 0.3
"""What a turn on foot weighs against one at sea. A campaign lands early, to spare ships for the next wave."""
_WIDTH_OF_BEACH, _EXITS = 1, 3
_MENACE = 2
"""An enemy this near a laden ship is part of the fight, and one twice as far from the city or the beach."""


class TaskForce:
    """An operation's units as they stand now."""

    def __init__(self, forces: AnyForces, operation: Operation) -> None:
        self.forces, self.operation = forces, operation
        self.troops = present(forces, operation.units, "troops")
        self.ships = present(forces, operation.units, "transport")
        self.escorts = present(forces, operation.units, "escort")
        self.depots = present(forces, operation.units, "fuel")
        self.aircraft = present(forces, operation.units, "air")
        self._ways: dict[tuple[str, float], Way] = {}
        self._crossings: dict[tuple[str, float], Way] = {}

    def to_fire(self, unit: Piece) -> Way:
        key = unit.kind, self.forces.pace(unit)
        if key not in self._ways:
            self._ways[key] = way_to_fire(self.forces, unit, self.operation.target)
        return self._ways[key]

    @cached_property
    def aboard(self) -> list[Piece]:
        ships = {ship.id for ship in self.ships}
        return [unit for unit in self.troops if (ship := self.forces.carrier(unit)) and ship.id in ships]

    @cached_property
    def walkers(self) -> list[Piece]:
        """The troops that need no ship, or none any more."""
        afoot = (unit for unit in self.troops if not self.forces.carrier(unit))
        return [unit for unit in afoot if self.to_fire(unit).leads_from(unit.tile)]

    @cached_property
    def waiting(self) -> list[Piece]:
        """The troops that have yet to board."""
        others = {unit.id for unit in (*self.aboard, *self.walkers)}
        return [unit for unit in self.troops if unit.id not in others]

    @cached_property
    def reserves(self) -> list[Piece]:
        """Those of them that the ships would come back for. A wave of a campaign crosses only once."""
        forces = self.forces
        if self.operation.presses_on or self.operation.beach is None:
            return []
        ashore = (unit for unit in self.waiting if not forces.carrier(unit))
        return [
            unit
            for unit in ashore
            if any(0 < (forces.bulk(unit, ship) or 0) <= self.capacity(ship) for ship in self.ships)
        ]

    @cached_property
    def boarders(self) -> list[Piece]:
        """Those of them that the ships wait for before they sail."""
        return [
            unit
            for unit in self.waiting
            if any(fits(self.forces, unit, ship) for ship in self.ships) or unit not in self.reserves
        ]

    def capacity(self, ship: Piece) -> int:
        """The room that it has once its troops have landed."""
        taken = (self.forces.bulk(unit, ship) or 0 for unit in self.aboard if unit.id in ship.holds)
        return self.forces.room(ship) + sum(taken)

    @cached_property
    def laden(self) -> list[Piece]:
        return [ship for ship in self.ships if any(unit.id in ship.holds for unit in self.aboard)]

    @cached_property
    def gunboats(self) -> list[Piece]:
        """The escorts that can join in the assault."""
        return [ship for ship in self.escorts if self.to_fire(ship).leads_from(ship.tile)]

    @cached_property
    def under_guns(self) -> set[Tile]:
        return under_guns(self.forces, self.operation.target)

    @property
    def is_ashore(self) -> bool:
        """Whether the fight for the city has begun."""
        return self.operation.stage in ("land", "assault") or self.operation.has_foothold

    @cached_property
    def is_assaulting(self) -> bool:
        """Troops wait for a later crossing only if the city has guns, and they are out of its range."""
        if self.operation.stage == "assault" or not self.operation.has_foothold:
            return self.operation.stage == "assault"
        return not self.under_guns or any(unit.tile in self.under_guns for unit in self.walkers)

    @cached_property
    def raiders(self) -> list[Tile]:
        """The enemies in sight that menace a laden ship."""
        return self._enemies_near([ship.tile for ship in self.laden], _MENACE)

    @cached_property
    def defenders(self) -> list[Tile]:
        """Those near the city or the beach, once the fight for them has begun."""
        places = [tile for tile in (self.operation.target, self.operation.beach) if tile is not None]
        return self._enemies_near(places, 2 * _MENACE) if self.is_ashore else []

    def _enemies_near(self, places: Sequence[Tile], radius: int) -> list[Tile]:
        distance, enemies = self.forces.grid.distance, self.forces.enemies() if places else ()
        return sorted(tile for tile in enemies if any(distance(tile, place) <= radius for place in places))

    def shore(self, unit: Piece) -> list[Tile]:
        """The tiles of the beach on which a unit could land and go on from."""
        beach, way = self.operation.beach, self.to_fire(unit)
        if beach is None:
            return []
        near = self.forces.grid.within(beach, _WIDTH_OF_BEACH)
        return [tile for tile in near if way.ground[tile] and way.leads_from(tile)]

    def to_beach(self, ship: Piece) -> Way:
        key = ship.kind, self.forces.pace(ship)
        if key not in self._crossings:
            self._crossings[key] = Way(self.forces, ship, self._berths)
        return self._crossings[key]

    def can_land(self, unit: Piece) -> bool:
        is_storming = self.operation.beach == self.operation.target and self.forces.storms_from_ships
        return is_storming or bool(self.shore(unit))

    @cached_property
    def _berths(self) -> set[Tile]:
        """Alongside the beach: out of the guns' range, and with the most ways ashore."""
        forces, beach = self.forces, self.operation.beach
        if beach is None:
            return set()
        riders = {unit.kind: unit for unit in (*self.aboard, *self.waiting)}.values()
        shores = [set(shore) for unit in riders if (shore := self.shore(unit))]
        if beach == self.operation.target and forces.storms_from_ships:
            shores = [{beach}]
        common = set.intersection(*shores) or set.union(*shores) if shores else set()
        common = common.difference(forces.enemies()) or common
        berths = {berth for tile in common for berth in forces.grid.neighbours(tile)}
        afloat = {tile for tile in berths for ship in self.ships[:1] if forces.ground(ship.kind)[tile]}
        safe = afloat - self.under_guns or afloat
        if not riders or beach == self.operation.target:
            return safe
        way = self.to_fire(next(iter(riders)))
        exits = {
            berth: sum(bool(way.ground[t]) and way.leads_from(t) for t in forces.grid.neighbours(berth))
            for berth in safe
        }
        fewest = min(sorted(exits.values())[-len(self.ships) :], default=0)
        return {berth for berth in safe if exits[berth] >= min(fewest, _EXITS)}


def under_guns(forces: AnyForces, target: Tile) -> set[Tile]:
    city = forces.objectives.get(target)
    return set(forces.grid.within(target, city.guns)) if city and city.guns else set()


def best_beach(
    forces: AnyForces, operation: Operation, ship: Piece, start: Tile, riders: Sequence[Piece]
) -> Tile | None:
    """The quickest, roomiest and safest that a ship can reach, for as many types as can share one."""
    grid, target = forces.grid, operation.target
    march = _MARCH_IN_A_CAMPAIGN if operation.presses_on else _MARCH
    afloat = Way(forces, ship, grid.within(start, 1))
    turns = afloat.all_turns()
    walk = None
    for unit in {unit.kind: unit for unit in riders}.values():
        ashore = way_to_fire(forces, unit, target)
        is_open = np.frombuffer(ashore.ground, np.uint8) > 0
        longer = np.where(is_open, ashore.all_turns(), inf)
        if forces.tank(unit) < grid.area:
            longer[ashore.costs > 0.8 * forces.tank(unit)] = inf
        longer = longer if walk is None else np.maximum(walk, longer)
        if np.isfinite(longer + turns).any():
            walk = longer
    score = np.full(grid.area, inf) if walk is None else turns + march * walk + 1
    score[list(forces.enemies())] = inf
    coast = np.flatnonzero(np.isfinite(score))
    around = neighbour_table(grid)
    berths = around[coast]
    exits = np.isfinite(score[around[berths]]).sum(axis=2) * (
        np.frombuffer(afloat.ground, np.uint8)[berths] > 0
    )
    score[coast] -= _ELBOW_ROOM * np.minimum(4, exits.max(axis=1, initial=0))
    for tile, city in forces.objectives.items():
        for margin in range(3 if city.guns else 0):  # Troops need room to form up out of range.
            score[grid.within(tile, city.guns + margin)] += _UNDER_GUNS
    for tile in forces.enemies():
        score[list(grid.neighbours(tile))] += _BESIDE_AN_ENEMY
    if forces.storms_from_ships:
        score[target] = turns[target] - 4 * _ELBOW_ROOM
    best = int(score.argmin())
    return Tile(best) if score[best] < inf else None

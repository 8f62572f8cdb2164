"""Invasion Force as the staff's missions know it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from math import prod

import numpy as np

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.commands import Board, Command, GiveOrder, Step, Unload
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.hinterland import LIKELY_LAND, LIKELY_SEA, surmised
from rexqt.games.invasion.rules import fuel, movement, odds, orders, steps, transport
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.missions.forces import UNLIMITED, Objective, Outlook, Role, Threat
from rexqt.staff.missions.passages import crossing_for
from rexqt.staff.missions.plans import Operation
from rexqt.staff.missions.viewed import ViewedForces
from rexqt.staff.orders import Follow, GoTo, Refit, Standby

_POINT = 10
"""Movement points to one point of the staff's ground, which must fit a byte."""
_MINED = 60
_RECRUITS, _TURNS_A_RECRUIT = 10, 2
"""The most attacks to expect from units of a rival's that have not been seen."""
_DEFENDING = 3
"""A unit of its owner's that was last seen this near a city is counted on to attack whoever comes."""


@lru_cache(maxsize=32)
def _points_by_terrain(entry: tuple[int, ...], domain: str) -> bytes:
    points = bytearray(-(-each // _POINT) for each in entry)
    guess = min(255, -(-3 * entry[UNKNOWN] // (2 * _POINT)))
    points[LIKELY_LAND], points[LIKELY_SEA] = guess * (domain == "land"), guess * (domain == "sea")
    points[UNKNOWN] = 0
    return bytes(points)


@lru_cache(maxsize=4)
def _bare_ground(terrain: bytes, by_terrain: bytes, roads: bytes, road: int) -> bytes:
    points = np.frombuffer(terrain.translate(by_terrain), np.uint8).copy()
    paved = np.flatnonzero(np.frombuffer(roads, np.bool_))
    points[paved[np.frombuffer(terrain, np.uint8)[paved] != Terrain.FORBIDDEN]] = road
    return points.tobytes()


class Forces(ViewedForces[View, Unit]):
    storms_from_ships = True

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.objectives = {
            tile: Objective(town.name, town.owner, 0) for tile, town in view.side.towns.items()
        }
        self._grounds: dict[str, bytes] = {}
        self._roles: dict[str, Role | None] = {}

    def ground(self, kind: str) -> bytes:
        if kind not in self._grounds:
            side, rules, spec = self.view.side, self.view.rules, self.view.rules.units[kind]
            by_terrain = _points_by_terrain(rules.entry[kind], spec.domain)
            road = -(-rules.movement.road // _POINT) * spec.uses_roads
            points = bytearray(
                _bare_ground(self._terrain, by_terrain, bytes(side.roads) if road else b"", road)
            )
            for tile, mine in side.mines.items():
                if points[tile] and mine.owner != side.seat and mine.domain == spec.domain:
                    points[tile] = _MINED
            for tile in side.towns:
                points[tile] = 0
            street, is_ship = -(-rules.movement.open_hex // _POINT), spec.is_ship
            for tile, city in side.cities.items():
                points[tile] = street if city.is_port or not is_ship else 0
            self._grounds[kind] = bytes(points)
        return self._grounds[kind]

    @cached_property
    def _terrain(self) -> bytes:
        return surmised(self.grid, bytes(self.view.side.terrain))

    def home_name(self, tile: Tile) -> str | None:
        return city.name if (city := self.view.side.cities.get(tile)) else None

    def is_shelter(self, tile: Tile) -> bool:
        return tile in self.view.side.cities

    def age(self, tile: Tile) -> int:
        return self.turn - self.view.side.sightings[tile].seen

    def obstacle(self, unit: Unit, tile: Tile) -> Unit | None:
        """A stack dies with its defender, so troops keep apart near a rival's city or troops."""
        view = self.view
        if tile not in view.side.board or tile == unit.tile:
            return None
        is_exposed = not (view.spec(unit).is_ship or self.is_shelter(tile)) and self._is_at_the_front(tile)
        if movement.is_crowded(view, unit, tile) or (is_exposed and not view.berth(unit.kind, tile)):
            return view.stack(tile)[0]
        return view.berth(unit.kind, tile)

    def _is_at_the_front(self, tile: Tile) -> bool:
        distance = self.grid.distance
        return any(distance(tile, city) <= 2 * _DEFENDING for city in self._targets) or any(
            distance(tile, other) <= _DEFENDING for other in self._hostile_troops
        )

    @cached_property
    def _hostile_troops(self) -> list[Tile]:
        view, seen = self.view, self.view.side.sightings
        return [tile for tile in self._sightings if view.spec(seen[tile]).domain == "land"]

    @cached_property
    def _targets(self) -> set[Tile]:
        targets = (mission.target for mission in self.missions.values() if isinstance(mission, Operation))
        return {
            tile for tile in targets if tile in self.objectives and self.objectives[tile].owner is not None
        }

    def role(self, unit: Unit) -> Role | None:
        if unit.kind not in self._roles:
            self._roles[unit.kind] = self._find_role(unit)
        return self._roles[unit.kind]

    def _find_role(self, unit: Unit) -> Role | None:
        spec, specs = self.view.spec(unit), self.view.rules.units
        if spec.flies or spec.is_base:
            return "air" if spec.flies else None
        if not spec.is_ship:
            return "troops" if spec.captures else None
        if any(specs[kind].domain == "land" for kind in spec.carries):
            return "transport"
        return None if spec.carries else "escort"

    def pace(self, unit: Unit) -> float:
        return self.view.allowance(unit) / _POINT

    def reach(self, unit: Unit) -> int:
        return int(self.view.spec(unit).captures and self.role(unit) in ("troops", "air"))

    def room(self, ship: Unit) -> int:
        return self.view.free_slots(ship)

    def bulk(self, unit: Unit, ship: Unit) -> int | None:
        return self.view.spec(ship).carries.get(unit.kind)

    def is_idle(self, unit: Unit) -> bool:
        return (unit.order is None or isinstance(unit.order, Standby)) and not unit.is_fortified

    def is_marching(self, unit: Unit) -> bool:
        return isinstance(unit.order, March)

    def errand(self, unit: Unit) -> tuple[GoTo | Follow, Tile] | None:
        return (unit.order, unit.order.tile) if isinstance(unit.order, GoTo) else None

    def outlook(self, units: Sequence[Unit], target: Tile, turns: int) -> Outlook:
        """Each meets a fresh militia. Each defender gets one attack in first, on a different unit."""
        view, side = self.view, self.view.side
        defenders = [
            odds.Fighter(seen.kind, seen.owner, seen.hits, side.terrain[tile])
            for tile, seen in side.sightings.items()
            if seen.owner == side.towns[target].owner and self.grid.distance(tile, target) <= _DEFENDING
            if tile != target and odds.can_attack(view.rules, seen.kind, units[0].kind)
        ]
        owner = side.towns[target].owner
        recruits = 0 if owner is None else min(_RECRUITS, 1 + turns // _TURNS_A_RECRUIT)
        unseen = [odds.militia(view.rules, owner, Terrain.PLAINS)] * recruits
        fights = (odds.attack_odds(view, unit, target, standing=target) for unit in units)
        chances = [fight.chance if fight else 0.0 for fight in fights]
        for place, (unit, defender) in enumerate(zip(units, defenders + unseen, strict=False)):
            chances[place] *= (
                1 - odds.odds_of(view.rules, defender, odds.fighter(unit, Terrain.PLAINS)).chance
            )
        return Outlook(1 - prod(1 - chance for chance in chances), len(defenders))

    def chance_against(self, unit: Unit, tile: Tile) -> float:
        view = self.view
        can_attack = odds.can_attack(view.rules, unit.kind, view.side.sightings[tile].kind)
        fight = odds.attack_odds(view, unit, tile) if can_attack else None
        return fight.chance if fight else 0.0

    def threats(self, ship: Unit) -> list[Threat]:
        view, found = self.view, []
        laden = odds.fighter(ship, Terrain.OCEAN)._replace(is_laden=True)
        for tile in sorted(self.sightings()):
            seen = view.side.sightings[tile]
            if odds.can_attack(view.rules, seen.kind, ship.kind):
                raider = odds.Fighter(seen.kind, seen.owner, seen.hits, Terrain.OCEAN)
                chance = odds.odds_of(view.rules, raider, laden).chance
                found.append(Threat(tile, 1 + 2 * view.spec(seen).speed, chance))
        return found

    def yards(self) -> list[Tile]:
        return list(self.view.side.cities) if self.view.rules.cities.repair else []

    def fuel_range(self, unit: Unit) -> int:
        return unit.fuel if self.view.spec(unit).flies else UNLIMITED

    def tank(self, unit: Unit) -> int:
        spec = self.view.spec(unit)
        return spec.range if spec.flies else UNLIMITED

    def stations(self, unit: Unit) -> list[Tile]:
        return []

    def endurance(self, plane: Unit, fuel: int) -> int:
        return fuel

    def can_rest(self, unit: Unit, tile: Tile) -> bool:
        return not self.view.spec(unit).flies

    def airfields(self, plane: Unit) -> list[Tile]:
        return fuel.havens(self.view, plane)

    def step(self, unit: Unit, tile: Tile) -> Command | None:
        return None if self.view.is_hostile(tile) else self._if_allowed(Step(unit.id, tile, is_wary=True))

    def board(self, unit: Unit, ship: Unit) -> Command | None:
        if unit.tile == ship.tile:
            return None if transport.check_board(self.view, command := Board(unit.id, ship.id)) else command
        return self.step(unit, ship.tile) if self.view.berth(unit.kind, ship.tile) is ship else None

    def go_ashore(self, unit: Unit) -> Command | None:
        return Unload(unit.inside) if unit.inside is not None and self.is_shelter(unit.tile) else None

    def attack(self, unit: Unit, tile: Tile) -> Command | None:
        return self._if_allowed(Step(unit.id, tile)) if self.view.is_hostile(tile) else None

    def refuel(self, unit: Unit) -> Command | None:
        return None

    def give(self, unit: Unit, order: GoTo | Follow) -> Command | None:
        if not isinstance(order, GoTo):
            return None
        refusal = orders.check_order(self.view, command := GiveOrder(unit.id, order))
        return None if refusal and not crossing_for(self, unit, order.tile) else command

    def stand_down(self, unit: Unit) -> Command | None:
        command = GiveOrder(unit.id, Refit("fuel") if self.view.is_aloft(unit) else Standby())
        return None if orders.check_order(self.view, command) else command

    def _if_allowed(self, step: Step) -> Command | None:
        return None if steps.check_step(self.view, step) else step

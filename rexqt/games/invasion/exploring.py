"""Where a unit that is told to explore goes next, from what its side knows.

Every route keeps to explored hexes, so nothing in the fog can lengthen an aircraft's way home.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from rexqt.core.grid import Tile
from rexqt.core.paths import cheapest_route
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ground import WATERS, Terrain
from rexqt.games.invasion.rules import fuel, movement, routes
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.exploring import outings, rest_of
from rexqt.staff.orders import Explore

_LAND = frozenset(Terrain) - {*WATERS, Terrain.ICE, Terrain.FORBIDDEN}
_OPEN_SEA, _ICY_SEA = 0.4, 0.1
"""What an unexplored hex is worth to a ship or an aircraft, where one beside land is worth 1."""
_FULL_VIEW = 3
"""The most hexes that a step brings into sight."""
_RESERVE = 2
"""The fuel that an aircraft keeps for going round whatever gets into its way home."""


def next_leg(view: View, unit: Unit) -> list[Tile] | None:
    """The rest of the leg that it is on, while that holds good, or else a new one; None if there is none.

    It is empty only for an aircraft that should land on the deck beneath it.
    """
    scout = _Flier(view, unit) if view.spec(unit).flies else _Scout(view, unit)
    rest = rest_of(unit.order, unit.tile) if isinstance(unit.order, Explore) else []
    return rest if rest and scout.is_open(rest) and scout.is_worthwhile(rest) else scout.plan()


class _Scout:
    def __init__(self, view: View, unit: Unit) -> None:
        self.view, self.unit, self.spec, self.grid = view, unit, view.spec(unit), view.grid
        self.terrain = view.side.terrain
        self.usual_price = routes.step_prices(view, unit, None)

    def plan(self) -> list[Tile] | None:
        stride = self.view.rules.movement.open_hex
        found = outings(
            self.grid, self.unit.tile, self.price, self.promise, stride=stride, taken=self.taken()
        )
        return next(found, None)

    def is_open(self, route: Sequence[Tile]) -> bool:
        return not movement.is_crowded(self.view, self.unit, route[0]) and all(
            tile in self.grid.neighbours(origin) and self.price(origin, tile)
            for origin, tile in pairwise((self.unit.tile, *route))
        )

    def is_worthwhile(self, route: Sequence[Tile]) -> bool:
        return self.promise(route[-1]) > 0

    def price(self, origin: Tile, tile: Tile) -> int | None:
        if self.terrain[tile] == UNKNOWN or (tile in self.view.side.sightings and self._may_lurk(tile)):
            return None
        return self.usual_price(origin, tile)

    def promise(self, tile: Tile) -> float:
        unseen = [other for other in self.grid.neighbours(tile) if self.terrain[other] == UNKNOWN]
        return min(1, sum(map(self._worth, unseen)) / _FULL_VIEW) if unseen else 0

    def taken(self) -> list[Tile]:
        """Where the other explorers of its element are bound."""
        return [
            other.order.leg[-1]
            for other in self.view.side.units.values()
            if isinstance(other.order, Explore) and other.order.leg and other.id != self.unit.id
            if self.view.spec(other).domain == self.spec.domain
        ]

    def _worth(self, unseen: Tile) -> float:
        """Cities stand on land, so a hex is judged by what is known to lie round it."""
        around = {self.terrain[other] for other in self.grid.neighbours(unseen)}
        if not around.isdisjoint(_LAND):
            return 1
        if self.spec.domain == "land" or around.isdisjoint(WATERS):
            return 0
        return _ICY_SEA if Terrain.ICE in around else _OPEN_SEA

    def _may_lurk(self, tile: Tile) -> bool:
        """Whether the enemy last seen there could be there still, and be blundered into."""
        enemy = self.view.spec(self.view.side.sightings[tile])
        return (enemy.submerges and not self.spec.has_sonar) or (self.spec.submerges and not enemy.is_ship)


class _Flier(_Scout):
    def __init__(self, view: View, unit: Unit) -> None:
        super().__init__(view, unit)
        self.havens = {haven: _RESERVE + self._drift(haven) for haven in fuel.havens(view, unit)}
        """Where it can land, and the fuel that it means to have left when it gets there."""

    def plan(self) -> list[Tile] | None:
        view, unit = self.view, self.unit
        if outing := next(self._sorties(unit.tile, unit.fuel), None):
            return outing
        if not view.is_aloft(unit):
            return self._transfer()
        for is_careful in (True, False):
            if (route := self._way_down(unit.tile, unit.fuel, is_careful)) is not None:
                return route
        return routes.route_home(view, unit)

    def is_worthwhile(self, route: Sequence[Tile]) -> bool:
        left = self.unit.fuel - len(route)
        if route[-1] in self.havens:
            return left >= 0
        return super().is_worthwhile(route) and self._way_down(route[-1], left) is not None

    def price(self, origin: Tile, tile: Tile) -> int | None:
        """It cannot wait for a friend to get out of its way."""
        if tile != self.unit.tile and movement.is_crowded(self.view, self.unit, tile):
            return None
        return super().price(origin, tile)

    def _drift(self, haven: Tile) -> int:
        """How far a ship under way may sail while the aircraft is up."""
        ships = [] if haven in self.view.side.cities else self.view.stack(haven)
        speed = max((self.view.spec(ship).speed for ship in ships if _is_under_way(ship)), default=0)
        return speed * -(-self.unit.fuel // self.spec.speed)

    def _sorties(self, start: Tile, tank: int) -> Iterator[list[Tile]]:
        grid = self.grid
        near = [(haven, spare) for haven, spare in self.havens.items() if grid.distance(start, haven) <= tank]

        def fits(tile: Tile, steps: int) -> bool:
            return any(steps + grid.distance(tile, haven) + spare <= tank for haven, spare in near)

        stride = self.view.rules.movement.open_hex
        for route in outings(
            grid, start, self.price, self.promise, stride=stride, taken=self.taken(), fits=fits
        ):
            if self._way_down(route[-1], tank - len(route)) is not None:
                yield route

    def _way_down(self, start: Tile, tank: int, is_careful: bool = True) -> list[Tile] | None:
        """To the nearest haven that the fuel reaches, with the reserve untouched if it is careful."""
        for _, haven in sorted((self.grid.distance(start, haven), haven) for haven in self.havens):
            if (route := self._flight(start, haven, tank - is_careful * self.havens[haven])) is not None:
                return route
        return None

    def _flight(self, start: Tile, haven: Tile, most: int) -> list[Tile] | None:
        if self.grid.distance(start, haven) > most:
            return None
        return cheapest_route(
            self.grid, start, haven, lambda origin, tile: self.price(origin, tile) and 1, most_steps=most
        )

    def _transfer(self) -> list[Tile] | None:
        """The first hop towards the nearest haven from which there is something left to see."""
        tank, unvisited = self.spec.range, set(self.havens)
        wanted = {haven for haven in unvisited - {self.unit.tile} if self._has_fog_near(haven)}
        hops: list[tuple[int, Tile, Tile, list[Tile]]] = [(0, self.unit.tile, self.unit.tile, [])]
        while hops and wanted:
            flown, haven, origin, first = heappop(hops)
            if haven != origin:
                hop = self._flight(origin, haven, tank - self.havens[haven]) if haven in unvisited else None
                if hop is None:
                    continue
                first = first or hop
                if haven in wanted and any(self._sorties(haven, tank)):
                    return first
            unvisited.discard(haven)
            wanted.discard(haven)
            for onward in unvisited:
                if (hexes := self.grid.distance(haven, onward)) <= tank:
                    heappush(hops, (flown + hexes, onward, haven, first))
        return None

    def _has_fog_near(self, haven: Tile) -> bool:
        return any(self.terrain[tile] == UNKNOWN for tile in self.grid.within(haven, self.spec.range // 2))


def _is_under_way(ship: Unit) -> bool:
    return isinstance(ship.order, March)

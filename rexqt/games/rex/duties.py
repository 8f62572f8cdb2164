"""What the staff needs to know of a unit on a duty, and the commands that it gives it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from rexqt.core import ways
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex import lookouts
from rexqt.games.rex.commands import Command, GiveOrder, Halt, Mend, Refuel, Step, Unload
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import book, fuel, movement, odds, routes, scanning
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff import duties, refuelling
from rexqt.staff.on_duty import OnDuty
from rexqt.staff.orders import AnyDuty, Explore, GoTo, Stop, Waypoints
from rexqt.staff.routing import Prices, best_route
from rexqt.staff.travellers import RESERVE, Station

_SHUN_FRIEND, _SHUN_FIRE = 4, 3
"""The movement points that a way would spend to go round one, or to keep off a tile that is under fire."""
_LONGEST_DETOUR = 1.5
"""A go-to within range turns aside for fuel only if that is at most so many times as long."""


def order_to(view: View, unit: Unit, tile: Tile) -> GoTo | Waypoints:
    """The order that takes a unit to a tile: with stops for fuel, if it needs them to get there and back."""
    if not (view.spec(unit).is_mobile and view.spec(unit).burns_fuel and view.grid.holds(tile)):
        return GoTo(tile)
    staged = Waypoints((tile,))
    who = UnitOnDuty(view, unit, staged)
    if view.grid.distance(unit.tile, tile) <= 1 or who.is_taken(tile) or not who.stations:
        return GoTo(tile)
    plan = duties.foresee(who, staged)
    if plan.stop or not plan.fuel_stops:
        return GoTo(tile)
    direct = routes.find_route(view, unit, tile)
    return GoTo(tile) if direct and len(plan.route) > _LONGEST_DETOUR * len(direct) else staged


def turns_of(view: View, unit: Unit, plan: duties.Plan) -> list[int]:
    """For each step, how many turns from now it is taken. Filling up ends a move."""
    turns, now = list[int](), 0
    for begun, ended in pairwise((0, *plan.fuel_stops, len(plan.route))):
        leg = plan.route[begun:ended]
        journey = routes.plan_journey(view, structs.replace(unit, fuel=fuel.UNLIMITED), leg)
        turns += [now + turn for turn in journey.turns]
        tile = leg[-1] if leg else unit.tile
        base = view.at(tile) if view.is_base(view.at(tile)) else None
        now = (turns[-1] if leg else now) + (bool(leg) and not base and not journey.moves)
        unit = structs.replace(unit, tile=tile, moves=0, inside=base.id if base else None)
    return turns


def waits_for_aircraft(view: View, ship: Unit, tile: Tile) -> bool:
    """Whether its next step would take away the fuel that one on a duty needs."""
    carries = view.spec(ship).carries
    return any(
        refuelling.is_left_behind(UnitOnDuty(view, plane, plane.order), ship.tile, tile)
        for plane in (view.side.units.values() if ship.holds else ())
        if plane.order and isinstance(plane.order, AnyDuty) and plane.kind in carries and plane.inside is None
        if view.spec(plane).crashes_when_dry
    )


class UnitOnDuty(OnDuty[Command]):
    patience = 200

    def __init__(self, view: View, unit: Unit, order: AnyDuty) -> None:
        spec = view.spec(unit)
        self.view, self.unit, self.order, self.spec = view, unit, order, spec
        self.grid, self.tile, self.sight, self.stride = (
            view.grid,
            unit.tile,
            scanning.scan_range(view, unit),
            1,
        )
        self.tank = fuel.fuel_range(view, unit)
        self.full_tank = spec.fuel + self.tank - unit.fuel if spec.burns_fuel else 0
        self.falls, self.prospects = spec.crashes_when_dry and spec.burns_fuel, spec.surveys
        self.health, self.idle_burn = unit.hits / spec.hits, int(not self.can_rest(unit.tile))
        self._goes_anywhere = all(on.may_enter for on in view.rules.figures[unit.kind])

    def price(self, origin: Tile, tile: Tile) -> int | None:
        view, side, kind = self.view, self.view.side, self.unit.kind
        cost = movement.cost_to_leave(view, kind, origin)
        if tile in side.board and tile != self.tile:
            if not self.is_crowded(tile):
                return cost + self.spec.speed  # Entering a base ends the move.
            if self.falls:
                return None
            cost += _SHUN_FRIEND
        is_mined = side.features[tile] == Feature.MINE and self.spec.hit_by_mines
        if is_mined or (tile in side.sightings and view.enemy_at(tile)):
            return None
        return cost if view.may_enter(kind, tile) or (tile == self.tile and view.shelter(self.unit)) else None

    def way(self, start: Tile, goal: Tile, reach: int, most_steps: int) -> list[Tile] | None:
        return best_route(self.view.grid, start, goal, *self._prices, reach=reach, most_steps=most_steps)

    def is_joined(self, start: Tile, goal: Tile, reach: int) -> bool:
        here = {self._regions.item(tile) for tile in self.grid.neighbours(start)} - {0}
        return any(self._regions.item(tile) in here for tile in self.grid.within(goal, reach))

    def long_way(
        self, start: Tile, goal: Tile, reach: int, most_steps: int, trodden: Collection[Tile]
    ) -> list[Tile] | None:
        side, is_barred = self.view.side, np.isinf(self._prices[1])
        if not self._goes_anywhere and len(trodden) < self.grid.area:
            is_doubtful = np.frombuffer(side.terrain, np.uint8) == UNKNOWN
            is_doubtful[list(trodden)] = False
            is_barred |= is_doubtful
        is_barred[list(filter(self.is_crowded, side.board if self.falls else ()))] = True
        leave, enter = np.ones(self.grid.area), np.where(is_barred, np.inf, 0)
        enter[list(filter(self.is_crowded, self.grid.neighbours(self.tile)))] += _SHUN_FRIEND
        return best_route(self.view.grid, start, goal, leave, enter, reach=reach, most_steps=most_steps)

    def lookouts(self, is_one_way: bool) -> Iterable[Tile] | None:
        if self.falls or not self._goes_anywhere:
            return None
        stations = () if is_one_way else self.stations
        return lookouts.best_first(self.view, self.unit, stations, self.others_explore())

    def is_explored(self, tile: Tile) -> bool:
        return self.view.side.terrain[tile] != UNKNOWN

    def is_certain(self, tile: Tile) -> bool:
        return self._goes_anywhere or self.is_explored(tile)

    def is_prospected(self, tile: Tile) -> bool:
        return bool(self.view.side.surveyed[tile])

    def is_crowded(self, tile: Tile) -> bool:
        """Only an aircraft boards, to fill up from the depots on a deck."""
        friend = self.view.unit_at(tile)
        if friend is None or friend is self.unit:
            return False
        return not (self.falls and self.unit.kind in self.view.spec(friend).carries and tile in self.stations)

    def is_taken(self, tile: Tile) -> bool:
        return self.is_crowded(tile) or self.view.enemy_at(tile) is not None

    def can_rest(self, tile: Tile) -> bool:
        return fuel.can_rest(self.view, self.unit, tile)

    def is_full(self) -> bool:
        return fuel.is_topped_up(self.view, self.unit)

    def find_stations(self) -> Mapping[Tile, Station]:
        """Those that are nearly dry count only when all are."""
        view, stations, stocked = self.view, dict[Tile, Station](), set[Tile]()
        for piece in fuel.filling_stations(view, self.unit):
            if view.is_base(piece):
                if not any(view.may_enter(self.unit.kind, t) for t in self.grid.neighbours(piece.tile)):
                    continue
                stations[piece.tile], held = Station(), fuel.fuel_in(view, piece)
            elif isinstance(piece, Unit) and view.spec(piece).supplies_fuel:
                stations[piece.tile], held = Station(reach=1, least=int(self.falls)), piece.fuel
            elif isinstance(piece, Unit) and self.falls and piece.inside is None:
                turns = -(-self.spec.fuel // self.spec.speed) if view.is_under_way(piece) else 0
                stations[piece.tile] = Station(spare=RESERVE + turns * view.spec(piece).speed)
                held = fuel.fuel_in(view, piece)
            else:
                continue
            if 2 * held >= self.spec.fuel:
                stocked.add(piece.tile)
        return {tile: station for tile, station in stations.items() if tile in stocked} or stations

    def workshops(self) -> Mapping[Tile, int]:
        shops = {repairer.tile: int(repairer.inside is None) for repairer in self._repairers()}
        return shops | {city.tile: 0 for city in self.view.side.cities.values()}

    def whereabouts(self, friend: PieceId) -> Tile | None:
        unit = self.view.side.units.get(friend)
        return unit.tile if unit else None

    def others_explore(self) -> Sequence[Tile]:
        return [
            other.order.leg[-1]
            for other in self.view.side.units.values()
            if isinstance(other.order, Explore) and other.order.leg and other.id != self.unit.id
        ]

    def worth(self, unexplored: Tile) -> float:
        """Cities and most deposits are on land, so the open sea counts for less."""
        around = {self.view.side.terrain[other] for other in self.grid.neighbours(unexplored)}
        return 0.4 if around <= {UNKNOWN, Surface.WATER} else 1

    def give(self, order: AnyDuty | None) -> Command:
        return GiveOrder(self.unit.id, order)

    def take_step(self, tile: Tile) -> Command | None:
        view, unit = self.view, self.unit
        if waits_for_aircraft(view, unit, tile):
            return None
        if fuel.is_dry(view, unit):
            return self._if_allowed(Refuel(unit.id, unit.tile))
        return (
            None
            if movement.step_cost(view, unit, tile) > unit.moves
            else self._if_allowed(Step(unit.id, tile))
        )

    def fill_up(self) -> Command | None:
        near = () if self.is_full() else (self.tile, *self.grid.neighbours(self.tile))
        return next(filter(None, (self._if_allowed(Refuel(self.unit.id, tile)) for tile in near)), None)

    def mend(self) -> Command | None:
        if isinstance(self.view.shelter(self.unit), City):
            return self._if_allowed(Unload(self.unit.id))
        mends = (self._if_allowed(Mend(self.unit.id, repairer.id)) for repairer in self._repairers())
        return next(filter(None, mends), None)

    def halt(self, obstacle: Stop) -> Command:
        return Halt(self.unit.id, obstacle)

    @cached_property
    def _prices(self) -> tuple[Prices, Prices]:
        """To leave each tile, and to enter it."""
        enter = routes.prices_to_enter(self.view, self.unit)
        if self.unit.inside is None:
            enter[self.tile] = 0  # A later leg may come back this way.
        enter[list(filter(self.is_crowded, self.grid.neighbours(self.tile)))] += 2 * _SHUN_FRIEND
        for tiles in self._dangers():
            enter[tiles] += _SHUN_FIRE
        return routes.prices_to_leave(self.view, self.unit.kind), enter

    @cached_property
    def _regions(self) -> NDArray[np.integer]:
        return ways.regions(self.view.grid, np.isfinite(self._prices[1]).tobytes())

    def _dangers(self) -> Iterator[list[Tile]]:
        """The range of enemy cities and of armed enemies nearby. An explorer fears defenders too."""
        view, grid = self.view, self.grid
        for tile, seen in view.side.sightings.items():
            if seen.is_city and grid.distance(tile, self.tile) <= (self.full_tank or grid.area):
                yield grid.within(tile, odds.attack_range(view, seen.kind, tile))
                if isinstance(self.order, Explore):
                    yield grid.within(tile, lookouts.standoff(view) - 1)
            elif grid.distance(tile, self.tile) <= 2 * self.spec.speed and view.enemy_at(tile):
                reach = odds.attack_range(view, seen.kind, tile) + 1
                yield grid.within(tile, reach) if view.spec(seen).is_armed else []

    def _repairers(self) -> list[Unit]:
        """One cannot work from aboard a porter."""
        view = self.view
        units = view.side.units.values()
        return [
            unit
            for unit in units
            if view.spec(unit).repairs and unit is not self.unit and not view.carrier(unit)
        ]

    def _if_allowed(self, command: Command) -> Command | None:
        return None if book.check(self.view, command) else command

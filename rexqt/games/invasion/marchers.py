"""Invasion Force's units as the staff's marchers."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.commands import Board, Command, GiveOrder, Halt, Step
from rexqt.games.invasion.duties import UnitOnDuty, is_mined, waits_for_aircraft
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.rules import book, fuel, journeys, movement, routes
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff import duties, marching
from rexqt.staff.duties import Plan
from rexqt.staff.missions import conduct
from rexqt.staff.on_duty import hemmed_in_last, in_turn
from rexqt.staff.orders import AnyDuty, Circuit, GoHome, GoTo, Patrol

OrderT = TypeVar("OrderT")


def next_command(view: View, among: Iterable[PieceId] | None = None) -> Command | None:
    """The next command that carries out the orders and missions of some units, or of all."""
    if not view.side.missions:
        return _next_of_units(view, among)
    among = None if among is None else list(among)
    return conduct.next_command(Forces(view), _next_of_units(view, among), among)


def _next_of_units(view: View, among: Iterable[PieceId] | None) -> Command | None:
    units = view.side.units
    chosen = (units[id] for id in (units if among is None else among) if id in units)
    able = (unit for unit in chosen if unit.moves and unit.order)
    queue = in_turn(able, partial(movement.is_crowded, view))
    marchers = (_marcher(view, unit, unit.order) for unit in queue if isinstance(unit.order, March))
    return marching.next_command(hemmed_in_last(marchers))


def route_of(view: View, unit: Unit) -> list[Tile] | None:
    """What is left of its march."""
    plan = plan_of(view, unit)
    return None if plan is None or (plan.stop and not plan.route) else plan.route


def plan_of(view: View, unit: Unit, order: March | None = None) -> Plan | None:
    """What it will do under its own marching order, or would under another; None if it has none."""
    march = _as_flown(view, unit, order or unit.order)
    if isinstance(march, AnyDuty):
        return duties.foresee(UnitOnDuty(view, unit, march), march)
    if not isinstance(march, March):
        return None
    route = _Marcher(view, unit, march).route()
    if route is None:
        return Plan([], stop="no_route")
    havens = fuel.havens(view, unit) if view.spec(unit).flies else ()
    return Plan(route, tuple(steps for steps, tile in enumerate(route[:-1], 1) if tile in havens))


def _as_flown(view: View, unit: Unit, order: OrderT) -> OrderT | Circuit:
    """An aircraft's patrol becomes a duty, which keeps fuel in reserve."""
    return Circuit((order.tile, order.back)) if isinstance(order, Patrol) and view.spec(unit).flies else order


def _marcher(view: View, unit: Unit, order: March) -> marching.Marcher[Command]:
    order = _as_flown(view, unit, order)
    return _OnDuty(view, unit, order) if isinstance(order, AnyDuty) else _Marcher(view, unit, order)


def _is_blocked(view: View, unit: Unit, tile: Tile) -> bool:
    """It is not while the file ahead of it has a head that will move on. Aircraft cannot wait."""
    mover, waiting = unit, {unit.id}
    while movement.is_crowded(view, mover, tile):
        mover = view.stack(tile)[0]
        route = _marcher(view, mover, mover.order).route() if isinstance(mover.order, March) else None
        if mover.id in waiting or not route or view.is_aloft(unit):
            return True
        waiting.add(mover.id)
        tile = route[0]
    return False


class _OnDuty(UnitOnDuty):
    def is_blocked(self, tile: Tile) -> bool:
        return _is_blocked(self.view, self.unit, tile)


@dataclass
class _Marcher:
    view: View
    unit: Unit
    order: GoTo | Patrol | GoHome

    def route(self) -> list[Tile] | None:
        if isinstance(self.order, GoHome):
            return routes.route_home(self.view, self.unit)
        return journeys.itinerary(self.view, self.unit, self.order.tile)

    def step(self, tile: Tile) -> Command | None:
        view, unit = self.view, self.unit
        if is_mined(view, unit, tile):
            return self.halt("blocked")
        if waits_for_aircraft(view, unit, tile):
            return None
        must_return = view.spec(unit).flies and not (unit.is_one_way or isinstance(self.order, GoHome))
        if must_return and not journeys.can_land(view, unit, tile, unit.fuel - 1):
            return self.halt("low_fuel")
        if must_return and not unit.is_daring and journeys.risks_cutting_off(view, unit, tile):
            return self.halt("low_fuel")
        return None if movement.is_crowded(view, unit, tile) else Step(unit.id, tile, is_wary=True)

    def arrive(self) -> Command | None:
        view, unit, order = self.view, self.unit, self.order
        if isinstance(order, GoHome) and view.is_aloft(unit) and (deck := view.berth(unit.kind, unit.tile)):
            return Board(unit.id, deck.id)
        if not isinstance(order, Patrol):
            return GiveOrder(unit.id, None)
        if unit.tile != order.tile:
            return self.halt("blocked")
        turn_back = GiveOrder(unit.id, Patrol(order.back, order.tile))
        return Halt(unit.id, "no_route") if book.check(view, turn_back) else turn_back

    def is_blocked(self, tile: Tile) -> bool:
        return _is_blocked(self.view, self.unit, tile)

    def halt(self, obstacle: marching.Obstacle) -> Command:
        unit, order = self.unit, self.order
        is_far = (
            self.view.spec(unit).flies if isinstance(order, GoHome) else self._is_beyond_range(order.tile)
        )
        return Halt(unit.id, "low_fuel" if obstacle == "no_route" and is_far else obstacle)

    def _is_beyond_range(self, tile: Tile) -> bool:
        return (
            self.view.spec(self.unit).flies
            and self.view.grid.distance(self.unit.tile, tile) >= self.unit.fuel
        )

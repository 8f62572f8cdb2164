"""Rex's units as the staff's marchers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from msgspec import structs

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex import defending, lines, storming, supplying, timetables
from rexqt.games.rex.commands import Command, GiveOrder, Halt, Load, Mend, Refuel, Serve, Step, Unload
from rexqt.games.rex.duties import UnitOnDuty, waits_for_aircraft
from rexqt.games.rex.forces import Forces
from rexqt.games.rex.rules import book, fuel, movement, orders, routes, transport
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.staff import duties, marching, refuelling
from rexqt.staff.duties import Plan
from rexqt.staff.missions import conduct
from rexqt.staff.missions.plans import Operation, Supply
from rexqt.staff.on_duty import hemmed_in_last, in_turn
from rexqt.staff.orders import AnyDuty, Follow, GoTo, KeepSchedule, March, Refit, Trace

_CONDUCTORS: Mapping[type, conduct.Conductor] = {
    **conduct.CONDUCTORS,
    Operation: storming.next_command,
    Supply: supplying.next_command,
}


def next_command(view: View, among: Iterable[PieceId] | None = None) -> Command | None:
    """The next command that carries out the orders and missions of some units, or of all."""
    units, ids = view.side.units, None if among is None else list(among)
    chosen = [units[id] for id in (units if ids is None else ids) if id in units]
    command = defending.next_sally(view, chosen) or next_of_units(view, chosen)
    if view.side.missions:
        command = conduct.next_command(_Afloat(view), command, ids, _CONDUCTORS)
    return command or defending.next_return(view, chosen)


def next_of_units(view: View, chosen: Iterable[Unit]) -> Command | None:
    """Of their own marching orders alone."""
    able = (unit for unit in chosen if unit.order and (unit.moves or isinstance(unit.order, Trace)))
    marchers = (
        _marcher(view, unit, unit.order)
        for unit in in_turn(able, lambda _, tile: view.unit_at(tile))
        if isinstance(unit.order, March) and not _is_done_for_the_round(view, unit)
    )
    return marching.next_command(hemmed_in_last(marchers))


def route_of(view: View, unit: Unit) -> list[Tile] | None:
    """What is left of its march."""
    plan = plan_of(view, unit)
    return None if plan is None or (plan.stop and not plan.route) else plan.route


def plan_of(view: View, unit: Unit, order: March | None = None) -> Plan | None:
    """What it will do under its own marching order, or would under another; None if it has none."""
    march = order or unit.order
    if isinstance(march, AnyDuty):
        return duties.foresee(UnitOnDuty(view, unit, march), march)
    if not isinstance(march, March):
        return None
    route = _Marcher(view, unit, march).route()
    return Plan([], stop="no_route") if route is None else Plan(route)


def _marcher(view: View, unit: Unit, order: March) -> marching.Marcher[Command]:
    return _OnDuty(view, unit, order) if isinstance(order, AnyDuty) else _Marcher(view, unit, order)


def _is_done_for_the_round(view: View, unit: Unit) -> bool:
    goal = view.goal(unit)
    is_far = goal is not None and view.grid.distance(unit.tile, goal) > 1
    is_at_work = isinstance(unit.order, Trace) and goal == unit.tile  # Laying a segment takes no moves.
    return (unit.moves == 0 and not is_at_work) or (is_far and movement.is_saving_up(view, unit))


def _is_blocked(view: View, unit: Unit, tile: Tile) -> bool:
    """It is not while the file of friends ahead of it has a head that will move on."""
    waiting = {unit.id}
    while friend := view.unit_at(tile):
        if friend.id in waiting or not (isinstance(friend.order, March) and view.is_under_way(friend)):
            return True
        route = duties.rest_of(friend.order, friend.tile) if isinstance(friend.order, AnyDuty) else None
        if route == [] and not friend.moves:
            return False  # It will choose its way next round.
        route = route or _marcher(view, friend, friend.order).route()
        if not route:
            return True
        waiting.add(friend.id)
        tile = route[0]
        if tile == view.goal(friend) and not movement.check_destination(view, friend, tile):
            return False
    return False


class _Afloat(Forces):
    """A ship on a mission waits for its aircraft, like one under orders."""

    def step(self, unit: Unit, tile: Tile) -> Command | None:
        return None if waits_for_aircraft(self.view, unit, tile) else super().step(unit, tile)


class _OnDuty(UnitOnDuty):
    def is_blocked(self, tile: Tile) -> bool:
        return _is_blocked(self.view, self.unit, tile)


@dataclass
class _Marcher:
    view: View
    unit: Unit
    order: March

    @property
    def leader(self) -> Unit | City | None:
        return orders.leader_of(self.view, self.order) if isinstance(self.order, Follow) else None

    def route(self) -> list[Tile] | None:
        view, unit = self.view, self.unit
        goal = orders.destination(view, unit, self.order)
        if goal is None:
            return None
        if isinstance(self.order, Trace) and not lines.is_wanting(view, unit, goal[0]):
            return []
        host = view.at(goal[0]) if isinstance(self.order, GoTo) else self.leader
        carrier = host if isinstance(host, Unit) and unit.kind in view.spec(host).carries else None
        if carrier and transport.check_boarding(view, unit, carrier):
            return []  # Its place is taken: it should hear so before it spends any fuel.
        route = routes.find_route(view, unit, *goal)
        if route is None and (line := self._clear_line()) and len(line) <= fuel.fuel_range(view, unit):
            return []  # The line is whole, but an enemy stands on it: the train waits.
        return route

    def step(self, tile: Tile) -> Command | None:
        view, unit = self.view, self.unit
        if fuel.is_dry(view, unit):
            return self._if_allowed(Refuel(unit.id, unit.tile))
        if movement.step_cost(view, unit, tile) > unit.moves or waits_for_aircraft(view, unit, tile):
            return None
        if self._is_led_astray(tile):
            return self.halt("low_fuel")
        may_board = isinstance(self.order, GoTo | Follow)
        if view.unit_at(tile) and not (may_board and orders.destination(view, unit, self.order) == (tile, 0)):
            return None  # It would board a porter that is only in its way.
        return self._if_allowed(Step(unit.id, tile))

    def arrive(self) -> Command | None:
        view, unit, leader = self.view, self.unit, self.leader
        done = GiveOrder(unit.id, None)
        if isinstance(self.order, Trace):
            return lines.next_command(view, unit, self.order)
        if isinstance(self.order, KeepSchedule):
            return self._if_allowed(Serve(unit.id)) or self.halt("blocked")
        if leader is None:
            return done if unit.tile == view.goal(unit) else self.halt("blocked")
        if view.is_base(leader):
            return self._if_allowed(Unload(unit.id)) or done
        if view.spec(leader).supplies_fuel:
            is_full = unit.fuel == view.spec(unit).fuel
            return done if is_full else self._if_allowed(Refuel(unit.id, leader.tile)) or self.halt("blocked")
        if view.spec(leader).repairs and unit.hits < view.spec(unit).hits:
            is_queueing = isinstance(leader, Unit) and leader.has_served
            return None if is_queueing else self._if_allowed(Mend(unit.id, leader.id)) or self.halt("blocked")
        if orders.would_enter(view, unit, leader):
            return self._if_allowed(Load(unit.id, leader.id)) or self.halt("blocked")
        return GiveOrder(unit.id, Refit("fuel")) if self._hovers_too_long() else None

    def is_blocked(self, tile: Tile) -> bool:
        return _is_blocked(self.view, self.unit, tile)

    def halt(self, obstacle: marching.Obstacle) -> Command:
        return Halt(self.unit.id, "low_fuel" if obstacle == "no_route" and self._clear_line() else obstacle)

    def _is_led_astray(self, tile: Tile) -> bool:
        """Whether an aircraft that follows a unit over water would have nowhere left to land."""
        view, unit, leader = self.view, self.unit, self.leader
        if leader is None or fuel.can_rest(view, unit, tile) or orders.would_enter(view, unit, leader):
            return False
        onward = structs.replace(unit, tile=tile, fuel=max(0, unit.fuel - 2), inside=None)
        is_for_fuel = view.spec(leader).supplies_fuel
        return not is_for_fuel and refuelling.way_down(UnitOnDuty(view, onward, Refit("fuel"))) is None

    def _hovers_too_long(self) -> bool:
        """An aircraft burns fuel while it waits over water for its leader."""
        who = UnitOnDuty(self.view, self.unit, Refit("fuel"))
        is_low = who.idle_burn and refuelling.way_to_fuel(who, who.tile, who.tank - who.idle_burn) is None
        return bool(is_low) and not who.is_full()

    def _clear_line(self) -> list[Tile] | None:
        """A scheduled train's way to its stop, had it the fuel and were nothing standing there."""
        goal = self.view.goal(self.unit) if isinstance(self.order, KeepSchedule) else None
        return None if goal is None else timetables.leg(self.view, self.unit.kind, self.unit.tile, goal)

    def _if_allowed(self, command: Command) -> Command | None:
        return None if book.check(self.view, command) else command

"""Rex's units as the staff's marchers."""

from collections.abc import Iterable
from dataclasses import dataclass

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.commands import Command, GiveOrder, Halt, Load, Refuel, Step
from rexqt.games.rex.rules import book, movement, orders, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff import marching
from rexqt.staff.orders import Follow, March


def next_march_command(view: View, among: Iterable[PieceId] | None = None) -> Command | None:
    """The next command that carries out the marching orders of some units, or of all."""
    if not view.is_acting:
        return None
    units = view.side.units
    chosen = (units[id] for id in (units if among is None else among) if id in units)
    return marching.next_command(
        _Marcher(view, unit, unit.order) for unit in chosen if unit.moves and isinstance(unit.order, March)
    )


@dataclass
class _Marcher:
    view: View
    unit: Unit
    order: March

    def route(self) -> list[Tile] | None:
        goal = orders.destination(self.view, self.unit, self.order)
        return routes.find_route(self.view, self.unit, *goal) if goal else None

    def step(self, tile: Tile) -> Command | None:
        if movement.step_cost(self.view, self.unit, tile) > self.unit.moves:
            return None
        goal = orders.destination(self.view, self.unit, self.order)
        if isinstance(self.view.at(tile), Unit) and goal != (tile, 0):
            return None  # It would board a porter that is only in its way.
        return self._if_allowed(Step(self.unit.id, tile))

    def arrive(self) -> Command | None:
        view, unit = self.view, self.unit
        leader = orders.leader_of(view, self.order) if isinstance(self.order, Follow) else None
        if leader and view.spec(leader).supplies_fuel:
            return self._if_allowed(Refuel(unit.id, leader.tile)) or GiveOrder(unit.id, None)
        if leader and orders.would_enter(view, unit, leader):
            return self._if_allowed(Load(unit.id, leader.id)) or self.halt("blocked")
        return None if leader else GiveOrder(unit.id, None)

    def is_blocked(self, tile: Tile) -> bool:
        friend = self.view.at(tile)
        if not isinstance(friend, Unit):
            return book.check(self.view, Step(self.unit.id, tile)) is not None
        is_resting = friend.moves < movement.cost_to_leave(self.view, friend.kind, tile)
        return not (isinstance(friend.order, March) and is_resting)

    def halt(self, obstacle: marching.Obstacle) -> Command:
        return Halt(self.unit.id, obstacle)

    def _if_allowed(self, command: Command) -> Command | None:
        return None if book.check(self.view, command) else command

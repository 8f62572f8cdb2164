"""Giving a unit the orders that a person would, and having the staff carry them out."""

from rexqt.core.grid import Tile
from rexqt.games.invasion import marchers
from rexqt.games.invasion.ai.admiral import charts, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command, GiveOrder, Halt, Step
from rexqt.games.invasion.duties import UnitOnDuty, is_mined
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff import duties
from rexqt.staff.orders import AnyDuty, Duty, Escort, Explore, Refit, Waypoints


def follow(view: View, memory: Memory, unit: Unit, errand: Errand, slack: int = 0) -> Command | None:
    """To where its errand leads, or within `slack` of there if it is under way. With no way, that ends."""
    place, order = errand.place, unit.order
    if unit.tile == place:
        return cancel(unit)
    if isinstance(order, Waypoints) and view.grid.distance(order.points[-1], place) <= slack:
        return carry_on(view, memory, unit)
    if command := _give(view, unit, Waypoints((place,), leg=ways.march(view, memory, unit, place))):
        return command
    del memory.errands[unit.id]
    return cancel(unit)


def explore(view: View, memory: Memory, unit: Unit) -> Command | None:
    return carry_on(view, memory, unit) if isinstance(unit.order, Explore) else _give(view, unit, Explore())


def is_exploring(view: View, unit: Unit) -> bool:
    """Whether it is on its way to a view that the staff has chosen, and that is still new."""
    rest = duties.rest_of(unit.order, unit.tile) if isinstance(unit.order, Explore) else []
    return bool(rest and ways.unseen_from(view, rest[-1]))


def escort(view: View, memory: Memory, ship: Unit, ward: Unit) -> Command | None:
    is_under_way = isinstance(ship.order, Escort) and ship.order.ward == ward.id
    return carry_on(view, memory, ship) if is_under_way else _give(view, ship, Escort(ward.id))


def refit(view: View, memory: Memory, ship: Unit) -> Command | None:
    if isinstance(ship.order, Refit):
        return carry_on(view, memory, ship)
    memory.errands.pop(ship.id, None)
    return cancel(ship) or _give(view, ship, Refit("repair"))


def cancel(unit: Unit) -> GiveOrder | None:
    return GiveOrder(unit.id, None) if isinstance(unit.order, March) else None


def carry_on(view: View, memory: Memory, unit: Unit) -> Command | None:
    """What the staff does next for its order or its mission. Where that would stop to ask, it answers."""
    charts.watch(view, memory, unit.tile)
    command = marchers.next_command(view, [unit.id])
    if isinstance(command, Halt) and command.obstacle == "blocked" and isinstance(unit.order, Duty):
        return _force_the_way(view, memory, unit, duties.rest_of(unit.order, unit.tile)[:1])
    if isinstance(command, Step) and command.tile in view.side.sightings and command.unit == unit.id:
        return Step(unit.id, command.tile)  # It will fight whatever still lurks there.
    return command


def _give(view: View, unit: Unit, order: AnyDuty) -> GiveOrder | None:
    """With the first leg that the staff plans for it. None if that sees no way."""
    planned = duties.as_it_stands(UnitOnDuty(view, unit, order), order)
    return GiveOrder(unit.id, planned) if isinstance(planned, type(order)) else None


def _force_the_way(view: View, memory: Memory, unit: Unit, ahead: list[Tile]) -> Command | None:
    """Through a mine, or else aside, so that friends who bar each other's way come free."""
    if ahead and is_mined(view, unit, ahead[0]):
        return ways.step(view, memory, unit, ahead[0])
    return ways.wander(view, memory, unit)

"""The rules by which an order is set aside and taken up again, and what makes a duty well formed."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.staff.orders import Circuit, Duty, Escort, Paused, Refit, Standby, Stop, Survey, Wait, Waypoints

MOST_POINTS = 50
WIDEST_SURVEY = 12


class Ordered(Protocol):
    id: PieceId
    tile: Tile
    order: Any
    former: Any


UnitT = TypeVar("UnitT", bound=Ordered)


def fault(grid: Grid, order: object) -> Message | None:
    """What no piece could be told. Whether a duty can be done is found out by doing it."""
    if not isinstance(order, Duty):
        return None
    points = order.points if isinstance(order, Waypoints | Circuit) else ()
    area = (order.centre, *order.trail) if isinstance(order, Survey) else ()
    if not all(map(grid.holds, (*order.leg, *points, *area))):
        return translate("staff", "That is off the map.")
    if isinstance(order, Circuit) and len(set(points)) < 2:
        return translate("staff", "A patrol needs two different points.")
    if isinstance(order, Waypoints | Circuit) and not 0 < len(points) <= MOST_POINTS:
        return translate("staff", "A route has from 1 to {most} points.").format(most=MOST_POINTS)
    if isinstance(order, Survey) and not 0 < order.radius <= WIDEST_SURVEY:
        return translate("staff", "A survey has a radius of 1 to {most}.").format(most=WIDEST_SURVEY)
    return None


def check_duty(grid: Grid, unit: Ordered, order: Duty, friends: Collection[PieceId]) -> Message | None:
    if isinstance(order, Escort) and (order.ward == unit.id or order.ward not in friends):
        return translate("staff", "Choose another of your own units to escort.")
    return fault(grid, order)


def check_pause(unit: Ordered) -> Message | None:
    if isinstance(unit.order, Paused):
        return translate("staff", "Its order is paused already.")
    return None if _is_work(unit.order) else translate("staff", "It has no order to pause.")


def check_resume(unit: Ordered) -> Message | None:
    return None if unit.former else translate("staff", "It has no order to resume.")


def give(unit: Ordered, order: object) -> None:
    """A refit keeps the order that it interrupts, and a plain order the duty. None cancels everything."""
    before = unit.order
    is_new_leg = isinstance(order, Duty) and type(order) is type(before) and bool(order.leg)
    if isinstance(order, Refit) and not is_new_leg:
        has_work = before.resumes if isinstance(before, Refit) else _is_work(before)
        order = replace(order, resumes=has_work and order.excuse is None)
        _set_aside(unit)
    elif order is None or (isinstance(order, Duty) and not is_new_leg):
        unit.former = None
    elif isinstance(before, Duty) and not is_new_leg:
        _set_aside(unit)
    unit.order = order


def pause(unit: Ordered, can_rest: bool) -> None:
    """An aircraft that cannot stay where it is asks for orders."""
    _set_aside(unit)
    unit.order = Paused() if can_rest else None


def break_off(unit: Ordered) -> None:
    """Something has happened. A duty is kept, to be resumed once the player has seen to that."""
    if isinstance(unit.order, Duty):
        _set_aside(unit)
    unit.order = None


def take_up(unit: Ordered) -> Any:
    """The order that was set aside, for the rules to give anew."""
    order, unit.order, unit.former = unit.former, None, None
    return order


def end_refits(
    units: Iterable[UnitT],
    has_need: Callable[[UnitT, Refit], bool],
    refusal: Callable[[UnitT], Message | None],
    resume: Callable[[UnitT], None],
    interrupt: Callable[[UnitT, Stop], None],
) -> None:
    """Those whose need is met go back to their orders, unless there is a `refusal`, or ask for new ones."""
    for unit in list(units):
        if isinstance(refit := unit.order, Refit) and not has_need(unit, refit):
            if refit.resumes and unit.former and not refusal(unit):
                resume(unit)
            elif refit.resumes or refit.excuse:
                interrupt(unit, refit.excuse or "no_route")
            else:
                unit.order = None


def is_shelved(unit: Ordered) -> bool:
    """Whether it has an order to resume, and none in its place."""
    return unit.former is not None and (unit.order is None or isinstance(unit.order, Paused))


def has_arrived(unit: Ordered) -> bool:
    return isinstance(unit.order, Waypoints) and unit.order.points == (unit.tile,)


def _is_work(order: object) -> bool:
    return order is not None and not isinstance(order, Standby | Wait | Paused)


def _set_aside(unit: Ordered) -> None:
    """A refit gives way to the order that it interrupted itself."""
    order = unit.order
    if _is_work(order) and not (isinstance(order, Refit) and (order.resumes or order.excuse)):
        unit.former = replace(order, leg=(), is_for_fuel=False) if isinstance(order, Duty) else order

"""Carrying out standing orders, and finding the units that still await a decision."""

from msgspec import structs

from rexqt.games.in_time import scouting
from rexqt.games.in_time.commands import Halt, Move
from rexqt.games.in_time.rules import routes
from rexqt.games.in_time.rules.movement import Stride, points_left, step, stride_of
from rexqt.games.in_time.state import March, Scouting, Unit, goals_of
from rexqt.games.in_time.view import View


def marchers(view: View) -> list[Unit]:
    return [unit for unit in view.side.units.values() if isinstance(unit.order, March)]


def next_command(view: View) -> Move | Halt | None:
    """The next thing to do for a unit on the march, or None when all have gone as far as they can.

    A march never attacks. One with no way on is halted last, since another unit may yet get out of its way.
    """
    if view.battle or view.public.is_mustering:
        return None
    stuck = None
    for unit in marchers(view):
        if not points_left(view, unit):
            continue
        if isinstance(unit.order, Scouting):
            if route := scouting.outing(view, unit, unit.order):
                return Move(unit.id, route)
            if not unit.has_moved:
                stuck = stuck or Halt(unit.id)
            continue
        legs = routes.journey(view, unit, goals_of(unit.order)[0])
        if legs and legs[0] and not view.enemies_at(legs[0][-1]):
            return Move(unit.id, legs[0])
        if not legs or legs[0] or len(legs) == 1:
            stuck = stuck or Halt(unit.id)
    return stuck


def itinerary(view: View, unit: Unit, order: March) -> list[routes.Route] | None:
    """The route of each turn from this one, as far as it can be foreseen. None if there is no way."""
    if isinstance(order, Scouting):
        return [scouting.outing(view, unit, order)]
    turns: list[routes.Route] = [()]
    for goal in goals_of(order):
        if not (legs := routes.journey(view, unit, goal)):
            return None
        turns[-1:] = [turns[-1] + legs[0], *legs[1:]]
        for number, leg in enumerate(legs):
            unit = _after(view, structs.replace(unit, left=None, has_embarked=False) if number else unit, leg)
    return turns


def idle_units(view: View) -> list[Unit]:
    """Those with no orders that have not moved in this phase, and could."""
    units = view.side.units.values()
    return [unit for unit in units if not (unit.order or unit.has_moved) and routes.reachable(view, unit)]


def _after(view: View, unit: Unit, route: routes.Route) -> Unit:
    """A copy, as it would be."""
    for tile in route:
        stride = step(view, unit, stride_of(view, unit), tile, False)
        assert isinstance(stride, Stride)
        unit = structs.replace(unit, tile=tile, left=stride.left, has_embarked=stride.has_embarked)
    return unit

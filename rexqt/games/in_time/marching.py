"""Carrying out go-to orders, and finding the units that still await a decision."""

from rexqt.games.in_time.commands import Halt, Move
from rexqt.games.in_time.rules import routes
from rexqt.games.in_time.rules.movement import points_left
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View
from rexqt.staff.orders import GoTo


def next_command(view: View) -> Move | Halt | None:
    """The next thing to do for a unit on the march, or None when all have gone as far as they can.

    A march never attacks. One with no way on is halted last, since another unit may yet get out of its way.
    """
    if view.battle or view.public.is_mustering:
        return None
    stuck = None
    for unit in view.side.units.values():
        if not isinstance(unit.order, GoTo) or not points_left(view, unit):
            continue
        legs = routes.journey(view, unit, unit.order.tile)
        if legs and legs[0] and not view.enemies_at(legs[0][-1]):
            return Move(unit.id, legs[0])
        if not legs or legs[0] or len(legs) == 1:
            stuck = stuck or Halt(unit.id)
    return stuck


def idle_units(view: View) -> list[Unit]:
    """Those with no orders that have not moved in this phase, and could."""
    units = view.side.units.values()
    return [unit for unit in units if not (unit.order or unit.has_moved) and routes.reachable(view, unit)]

"""Whims of settlers, constructors, layers and repair units."""

from rexqt.core.dice import Cup
from rexqt.games.rex import lines
from rexqt.games.rex.ai.random.travel import approach, ramble
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Command, Found, GiveOrder, Lay, Mend, SetAutoLay, Suspend
from rexqt.games.rex.rules import engineering
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Trace
from rexqt.staff.whims import Whim

_LONGEST_LINK = 10
"""Between two bases that a line is to join."""


def _trace(view: View, cup: Cup, unit: Unit) -> list[Command]:
    """From where it stands: out of a base to another if one is near, so that trains have somewhere to go."""
    if isinstance(unit.order, Trace) or view.carrier(unit):
        return []
    bases = [
        base.tile for base in view.bases() if 0 < view.grid.distance(unit.tile, base.tile) <= _LONGEST_LINK
    ]
    end = cup.pick(bases) if bases and cup.chance(70) else ramble(view, cup, unit)
    line = lines.plan_line(view, unit, unit.tile, end) or []
    is_wanted = any(lines.is_wanting(view, unit, tile) for tile in line)
    return [GiveOrder(unit.id, Trace(tuple(line)))] if is_wanted else []


def _suspend(view: View, cup: Cup, settlement: Unit) -> list[Command]:
    is_due = settlement.is_suspended or cup.chance(10)
    return [Suspend(settlement.id, not settlement.is_suspended)] if is_due else []


def _tend_the_damaged(view: View, cup: Cup, repairer: Unit) -> list[Command]:
    patients = [u for u in view.side.units.values() if u.hits < view.spec(u).hits and u is not repairer]
    near = [unit for unit in patients if view.grid.distance(unit.tile, repairer.tile) <= 1]
    return [Mend(unit.id, repairer.id) for unit in near] or approach(
        view, repairer, [u.tile for u in patients]
    )


WHIMS: Whims[Unit] = (
    Whim(30, lambda view, cup, unit: [Found(unit.id)], lambda spec: spec.founds),
    Whim(60, _trace, lambda spec: spec.lays == "rail"),
    Whim(10, _trace, engineering.is_constructor),
    Whim(4, lambda view, cup, unit: [SetAutoLay(unit.id, not unit.auto_lays)], engineering.is_constructor),
    Whim(15, lambda view, cup, unit: [Lay(unit.id)], lambda spec: spec.lays),
    Whim(10, _suspend, lambda spec: spec.shelters),
    Whim(80, _tend_the_damaged, lambda spec: spec.repairs),
)

"""Whims of the market, and of packing resources and hauling them from base to base."""

from rexqt.core.dice import Cup
from rexqt.games.rex.ai.random.travel import approach, board
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import Command, Pack, Trade, Unpack
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import economy
from rexqt.games.rex.state import City, Piece, Stock, Unit
from rexqt.games.rex.view import View
from rexqt.staff.whims import Whim

_PLENTY = 30
"""Of a resource: it sells what it has beyond this."""
_WILDEST_ORDER = 3


def _balance_stock(view: View, cup: Cup, city: City) -> list[Command]:
    """Buy a pack of what the headquarters is waiting for, or sell one of what it has plenty of."""
    costs = [
        view.rules.objects[ln.job.kind].cost for ln in city.lines.values() if ln.job and not ln.job.is_paid
    ]
    lacks = list(filter(None, (economy.shortfall(view, city, cost) for cost in costs)))
    orders = {resource: -1 for resource in RESOURCES if view.stock(city)[resource] > _PLENTY}
    orders |= {resource: 1 for resource in RESOURCES if any(lack.resources[resource] for lack in lacks)}
    return [Trade(resource, packs) for resource, packs in orders.items() if resource not in view.side.trades]


def _speculate(view: View, cup: Cup, city: City) -> list[Command]:
    return [Trade(cup.pick(RESOURCES), cup.roll(2 * _WILDEST_ORDER + 1) - _WILDEST_ORDER)]


def _pack(view: View, cup: Cup, base: Piece) -> list[Command]:
    if view.rules.options.pooled or view.rules.container is None:
        return []
    contents: Stock = {}
    for _ in range(1 + cup.roll(view.rules.objects[view.rules.container].packs)):
        resource = cup.pick(RESOURCES)
        contents[resource] = contents.get(resource, 0) + 1
    return [Pack(base.id, contents)]


def _haul(view: View, cup: Cup, porter: Unit) -> list[Command]:
    if not any(view.spec(cargo).packs for cargo in view.contents(porter)):
        return []
    return approach(view, porter, [base.tile for base in view.bases() if base.tile != porter.tile])


CITY_WHIMS: Whims[City] = (
    Whim(50, _balance_stock, lambda spec: spec.role == "headquarters"),
    Whim(2, _speculate, lambda spec: spec.role == "headquarters"),
    Whim(6, _pack),
)
UNIT_WHIMS: Whims[Unit] = (
    Whim(10, _pack, lambda spec: spec.shelters),
    Whim(50, board, lambda spec: spec.packs),
    Whim(15, lambda view, cup, unit: [Unpack(unit.id)], lambda spec: spec.packs),
    Whim(70, _haul, lambda spec: spec.carries),
)

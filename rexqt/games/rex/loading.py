"""What a base can spare and a carrier can take, and what is most worth carrying."""

from rexqt.games.rex.commands import Load, Pack
from rexqt.games.rex.ground import RESOURCES
from rexqt.games.rex.rules import containers, fuel, transport
from rexqt.games.rex.specs import Spec
from rexqt.games.rex.state import City, Piece, Stock, Unit
from rexqt.games.rex.view import View

FUEL_KEPT, GOODS_KEPT = 60, 12
"""What a city keeps back from carriers: of fuel, and of each resource."""
_FIRST_GUARDS, _LOW_ON_FUEL = 3, 140
_URGENT = 3
"""What the means of a depot or a first few guards count for, beside goods for fighters."""


def spare_depot(view: View, base: Piece) -> Unit | None:
    """The fullest that it can do without."""
    spare = fuel.fuel_in(view, base) - FUEL_KEPT
    return next(
        (each for each in reversed(fuel.depots_in(view, base)) if FUEL_KEPT <= each.fuel <= spare), None
    )


def room_for_goods(view: View, carrier: Spec, weight: int) -> int:
    """The units of resources that a type can take in that much of its hold."""
    kind = view.rules.container
    if kind is None or kind not in carrier.carries:
        return 0
    container = view.rules.objects[kind]
    return max(0, weight) // max(1, container.weight) * container.packs


def packed_for(view: View, carrier: Unit, base: Piece) -> Load | None:
    """Put aboard a container that stands ready."""
    for packed in view.contents(base):
        if packed.kind == view.rules.container and not transport.check_boarding(view, packed, carrier):
            return Load(packed.id, carrier.id)
    return None


def next_container(view: View, carrier: Unit, base: Unit | City, goods: Stock) -> Pack | None:
    """Of those of the goods that are not yet aboard."""
    if view.rules.container is None:
        return None
    most, aboard = view.rules.objects[view.rules.container].packs, view.contents(carrier)
    contents: Stock = {}
    for resource, amount in goods.items():
        amount -= sum(unit.stock.get(resource, 0) for unit in aboard)
        contents[resource] = max(0, min(amount, base.stock[resource], most - sum(contents.values())))
    return None if containers.check_pack(view, command := Pack(base.id, contents)) else command


def necessities(view: View, city: City) -> Stock:
    """What it lacks for the depot and the guards that it cannot do without."""
    depots = [spec for spec in view.rules.objects.values() if spec.supplies_fuel and spec.tech]
    specs = [view.rules.guard] * (min(_FIRST_GUARDS, view.guard_limit(city)) - view.guards(city))
    specs += depots[:1] if fuel.fuel_in(view, city) < _LOW_ON_FUEL else []
    return {
        each: max(0, sum(spec.cost.resources[each] for spec in specs) - city.stock[each])
        for each in RESOURCES
    }


def best_load(spare: Stock, balance: Stock, urgent: Stock, room: int) -> tuple[Stock, int]:
    """What to take from one base to another, the most wanted first, and what that is worth."""
    left = {each: min(spare[each], -balance[each]) for each in RESOURCES}
    left = {each: amount for each, amount in left.items() if amount > 0}
    goods, worth = dict.fromkeys(left, 0), 0
    for _ in range(min(room, sum(left.values()))):
        resource = max(
            (each for each in left if goods[each] < left[each]),
            key=lambda each: (goods[each] < urgent[each], -balance[each] - goods[each]),
        )
        worth += _URGENT if goods[resource] < urgent[resource] else 1
        goods[resource] += 1
    return goods, worth

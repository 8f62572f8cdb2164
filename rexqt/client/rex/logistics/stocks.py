"""What bases collect, hold and lack, in figures and in words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from rexqt.client.rex import phrases
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import RESOURCES, YIELDS, Resource
from rexqt.games.rex.rules import economy, settlements
from rexqt.games.rex.specs import Cost
from rexqt.games.rex.state import City, Piece, Unit
from rexqt.games.rex.view import View

Amounts = Counter[Resource]


def yields(view: View) -> dict[PieceId, Amounts]:
    """What each base's deposits give in a turn, whether or not it has the room."""
    by_base: dict[PieceId, Amounts] = defaultdict(Counter)
    for tile, base in economy.deposits_in_range(view).items():
        if tile not in view.side.contested:
            by_base[base][YIELDS[view.side.features[tile]]] += view.rules.cities.deposit_yield
    return by_base


def intake(view: View) -> Amounts:
    """What the next round should bring in, all bases together, as far as there is room."""
    by_base, taken = yields(view), Amounts()
    for id, amounts in by_base.items():
        for resource, amount in amounts.items():
            room = economy.room(view, view.side.piece(id), resource)
            taken[resource] += min(amount, room if view.hauls else room - taken[resource])
    return taken


def wants(view: View, city: City) -> Amounts:
    """What it lacks to start all its waiting jobs."""
    wanted = Amounts()
    for line in city.lines.values():
        if line.job and not line.job.is_paid:
            wanted.update(view.rules.objects[line.job.kind].cost.resources)
    return wanted - Counter(view.stock(city))


def uncollected(view: View, city: City, lack: Mapping[Resource, int]) -> Amounts:
    """The part of a lack that only hauling can make good."""
    if not view.hauls or not any(lack.values()):
        return Counter()
    collected = yields(view)[city.id]
    return +Counter({resource: amount for resource, amount in lack.items() if not collected[resource]})


def named(amounts: Mapping[Resource, int]) -> Message:
    if not any(amounts.values()):
        return translate("rex", "nothing")
    return phrases.price(Cost(**{resource: amounts.get(resource, 0) for resource in RESOURCES}))


def store_report(view: View, base: Piece) -> Message:
    """For a base with a stock of its own."""
    return translate("rex", "In stock: {stock}. It holds up to {limit} of each.").format(
        stock=named(base.stock), limit=view.stock_limit(base)
    )


def deposits_round(view: View, tile: Tile) -> Iterable[Tile]:
    in_range = view.grid.within(tile, view.rules.cities.collection_range)
    return (near for near in in_range if view.side.features[near] in YIELDS)


def prospect(view: View, tile: Tile) -> Message:
    """What a new settlement on a tile would add, or why none can stand there."""
    if refusal := settlements.check_settlement_site(view, tile):
        return refusal
    taken, gain = economy.deposits_in_range(view), Amounts()
    for deposit in deposits_round(view, tile):
        if deposit not in taken:
            gain[YIELDS[view.side.features[deposit]]] += view.rules.cities.deposit_yield
    if not gain:
        return translate("rex", "A settlement here would reach no known deposit that is free.")
    return translate("rex", "A settlement here would collect {goods} a turn.").format(goods=named(gain))


def is_settler(view: View, piece: Piece) -> bool:
    kind = view.spec(piece).founds
    return kind is not None and view.rules.objects[kind].shelters


def outlook(view: View, unit: Unit) -> Message | None:
    """For its card: what a settlement collects and holds, or what a settler would."""
    if not view.is_base(unit):
        return prospect(view, unit.tile) if is_settler(view, unit) and unit.inside is None else None
    gain = translate("rex", "A turn brings {goods}.").format(goods=named(yields(view)[unit.id]))
    if not view.hauls:
        return gain
    return translate("rex", "{gain} {store}").format(gain=gain, store=store_report(view, unit))

"""Where resources are not pooled: what each base can spare, what it wants, and what is worth carrying."""

from collections import Counter

from rexqt.core.game import PieceId
from rexqt.games.rex import loading
from rexqt.games.rex.ai.normal import economy
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Trade
from rexqt.games.rex.ground import RESOURCES, YIELDS, Resource
from rexqt.games.rex.rules import fuel, market
from rexqt.games.rex.state import City, Stock, Unit
from rexqt.games.rex.view import View

_ENOUGH: Stock = {"grain": 9, "mineral": 18, "oil": 18}
"""What keeps a city's lines busy from one porter to the next."""
PLENTY = 20
"""The level of each resource that a supply run keeps up."""
_TURNS_AHEAD = 6
"""A city wants nothing that its own deposits will yield within this time."""
DRY = 70
"""A city with less fuel than this needs a depot."""
_WAR_CHEST = 120
"""The money below which the headquarters buys only for itself."""
_FOR_EXPORT, _GLUT = 20, 100


def take_stock(view: View, memory: Memory) -> None:
    """Draw up the round's balances, counting what is on its way as delivered."""
    side = view.side
    income = Counter((base, YIELDS[side.features[tile]]) for tile, base in side.harvest.items())

    def balance(base: Unit | City, resource: Resource) -> int:
        held = base.stock[resource]
        if isinstance(base, Unit):
            return held
        return max(0, held - loading.GOODS_KEPT) or min(
            0, held + _TURNS_AHEAD * income[base.id, resource] - _ENOUGH[resource]
        )

    memory.balances = {base.id: {each: balance(base, each) for each in RESOURCES} for base in view.bases()}
    memory.hauls = {
        porter: haul
        for porter, haul in memory.hauls.items()
        if porter in side.units and haul.sink in side.cities and not memory.campaign_of(porter)
    }
    for haul in memory.hauls.values():
        promise(memory, None if haul.is_loaded else haul.source, haul.sink, haul.goods)


def promise(memory: Memory, source: PieceId | None, sink: PieceId, goods: Stock) -> None:
    """Enter a load in the balances, so that no other porter is sent for it."""
    for resource, amount in goods.items():
        if source in memory.balances:
            memory.balances[source][resource] = max(0, memory.balances[source][resource] - amount)
        memory.balances[sink][resource] = min(0, memory.balances[sink][resource] + amount)


def wants(memory: Memory, base: PieceId) -> int:
    return -sum(min(0, amount) for amount in memory.balances.get(base, {}).values())


def needs_depot(view: View, city: City) -> bool:
    """Whether it is running dry, and has not paid for a depot of its own."""
    jobs = (line.job for line in city.lines.values() if line.job and line.job.is_paid)
    return fuel.fuel_in(view, city) < DRY and not any(
        view.rules.objects[job.kind].supplies_fuel for job in jobs
    )


def trades(view: View, memory: Memory) -> Script:
    """The headquarters also buys for the other cities, out of spare money, and keeps what they want."""
    side, table = view.side, view.rules.market
    if side.headquarters is None:
        return []
    stock = side.cities[side.headquarters].stock
    orders = {
        order.resource: order.packs for order in economy.trades(view, memory) if isinstance(order, Trade)
    }
    credits = side.credits - _WAR_CHEST
    for resource in sorted(RESOURCES, key=stock.__getitem__):
        wanted = sum(
            max(0, -each[resource]) for id, each in memory.balances.items() if id != side.headquarters
        )
        if wanted and orders.get(resource, 0) < 0 and stock[resource] < _GLUT:
            del orders[resource]
        on_market, packs = view.public.market.packs[resource], 0
        while (
            stock[resource] + packs * table.pack < _ENOUGH[resource] + min(wanted, _FOR_EXPORT)
            and 3 * (on_market - packs) > table.most_packs
            and credits >= (price := market.buying_price(table, on_market - packs))
        ):
            credits, packs = credits - price, packs + 1
        if packs:
            orders[resource] = packs
    return [Trade(resource, packs) for resource, packs in orders.items()]

"""Tax, deposits, and the stocks that bases build from: one for all if pooled, or one each."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import YIELDS, Resource
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import Cost
from rexqt.games.rex.state import City, Flow, Good, Piece, Side, Unit
from rexqt.games.rex.view import View


def tax(view: View) -> int:
    levels = sum(line.level for city in view.side.cities.values() for line in city.lines.values())
    return view.rules.cities.tax * levels


def holdings(side: Side) -> dict[Good, int]:
    """All that a side has of each good, wherever it lies."""
    goods: dict[Good, int] = {"credits": side.credits, "fuel": sum(unit.fuel for unit in side.units.values())}
    for stock in (side.stock, *(piece.stock for piece in (*side.units.values(), *side.cities.values()))):
        for resource, amount in stock.items():
            goods[resource] = goods.get(resource, 0) + amount
    return goods


def collectors(view: View) -> list[Unit | City]:
    return [base for base in view.bases() if not (isinstance(base, Unit) and base.is_suspended)]


def deposits_in_range(view: View) -> dict[Tile, PieceId]:
    """The known deposits that the seat's bases reach, each with the lowest-numbered base that does."""
    features, reach = view.side.features, view.rules.cities.collection_range
    deposits: dict[Tile, PieceId] = {}
    for base in collectors(view):
        for tile in view.grid.within(base.tile, reach):
            if features[tile] in YIELDS:
                deposits.setdefault(tile, base.id)
    return deposits


def room(view: View, base: Piece, resource: Resource) -> int:
    return max(0, view.stock_limit(base) - view.stock(base)[resource])


def shortfall(view: View, city: City, cost: Cost) -> Cost | None:
    """What is lacking for a city to pay a price, or None if it can."""
    stock = view.stock(city)
    lack = Cost(
        credits=max(0, cost.credits - view.side.credits),
        **{resource: max(0, amount - stock[resource]) for resource, amount in cost.resources.items()},
    )
    return None if lack == Cost() else lack


def pay(play: Play, city: City, cost: Cost) -> None:
    earn(play, -cost.credits, "built")
    for resource, amount in cost.resources.items():
        store(play, city, resource, -amount, "built")


def earn(play: Play, credits: int, flow: Flow) -> None:
    """A negative sum is spent."""
    play.side.credits += credits
    play.book(play.side.seat, flow, "credits", credits)


def store(play: Play, base: Piece, resource: Resource, amount: int, flow: Flow) -> None:
    """Add what there is room for to a base's stock. A negative amount is taken out."""
    amount = min(amount, room(play.view, base, resource))
    play.view.stock(base)[resource] += amount
    play.book(base.owner, flow, resource, amount)


def shift(source: Piece, sink: Piece, resource: Resource, amount: int) -> None:
    """Move resources between two of a side's own stocks."""
    source.stock[resource] -= amount
    sink.stock[resource] += amount


def collect(play: Play) -> None:
    """Tax comes in, and then pays for what the deposits yield for as long as it lasts."""
    side, view, table = play.side, play.view, play.rules.cities
    if side.is_neutral:
        return
    earn(play, tax(view), "tax")
    side.harvest, side.contested = {}, []
    for tile, id in deposits_in_range(view).items():
        if not _claim(play, tile):
            side.contested.append(tile)
            continue
        base, resource = side.piece(id), YIELDS[side.features[tile]]
        amount = min(table.deposit_yield, room(view, base, resource))
        if table.collection_fee:
            amount = min(amount, side.credits // table.collection_fee)
        if amount > 0:
            earn(play, -amount * table.collection_fee, "collected")
            store(play, base, resource, amount, "collected")
            side.harvest[tile] = id


def _claim(play: Play, tile: Tile) -> bool:
    """The older claim to a deposit stands for as long as its holder has a base collecting in range."""
    state, reach = play.state, play.rules.cities.collection_range
    holder = state.sides[state.claims.get(tile, play.side.seat)]
    if holder is not play.side:
        rivals = collectors(play.view_of(holder.seat))
        if any(play.grid.distance(base.tile, tile) <= reach for base in rivals):
            return False
    state.claims[tile] = play.side.seat
    return True

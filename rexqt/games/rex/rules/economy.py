"""Tax, deposits, and the stock that all of a seat's cities share."""

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import YIELDS, Resource
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.specs import Cost
from rexqt.games.rex.state import Side
from rexqt.games.rex.view import View


def tax(view: View) -> int:
    levels = sum(line.level for city in view.side.cities.values() for line in city.lines.values())
    return view.rules.cities.tax * levels


def deposits_in_range(view: View) -> dict[Tile, PieceId]:
    """The known deposits that the seat's cities reach, each with the lowest-numbered city that does."""
    features, reach = view.side.features, view.rules.cities.collection_range
    deposits: dict[Tile, PieceId] = {}
    for city in view.side.cities.values():
        for tile in view.grid.within(city.tile, reach):
            if features[tile] in YIELDS:
                deposits.setdefault(tile, city.id)
    return deposits


def shortfall(side: Side, cost: Cost) -> Cost | None:
    """What is lacking to pay a price, or None if it can be paid."""
    lack = Cost(
        credits=max(0, cost.credits - side.credits),
        **{resource: max(0, amount - side.stock[resource]) for resource, amount in cost.resources.items()},
    )
    return None if lack == Cost() else lack


def pay(side: Side, cost: Cost) -> None:
    side.credits -= cost.credits
    for resource, amount in cost.resources.items():
        side.stock[resource] -= amount


def store(play: Play, resource: Resource, amount: int) -> None:
    stock = play.side.stock
    stock[resource] = max(stock[resource], min(play.rules.cities.pool_limit, stock[resource] + amount))


def collect(play: Play) -> None:
    """Tax comes in, and then pays for what the deposits yield for as long as it lasts."""
    side, table = play.side, play.rules.cities
    if side.is_neutral:
        return
    side.credits += tax(play.view)
    side.harvest, side.contested = {}, []
    for tile, city in deposits_in_range(play.view).items():
        if not _claim(play, tile):
            side.contested.append(tile)
            continue
        resource = YIELDS[side.features[tile]]
        amount = min(table.deposit_yield, table.pool_limit - side.stock[resource])
        if table.collection_fee:
            amount = min(amount, side.credits // table.collection_fee)
        if amount > 0:
            side.credits -= amount * table.collection_fee
            side.stock[resource] += amount
            side.harvest[tile] = city


def _claim(play: Play, tile: Tile) -> bool:
    """The older claim to a deposit stands for as long as its holder has a city in range."""
    claims, reach = play.state.claims, play.rules.cities.collection_range
    holder = play.state.sides[claims.get(tile, play.side.seat)]
    if holder is not play.side and any(
        play.grid.distance(city.tile, tile) <= reach for city in holder.cities.values()
    ):
        return False
    claims[tile] = play.side.seat
    return True

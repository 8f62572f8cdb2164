"""The world market: prices, the seats' orders, and the Neutral Player's dealing."""

from typing import NamedTuple

from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Trade
from rexqt.games.rex.events import MarketMoved, Traded
from rexqt.games.rex.ground import RESOURCES, Resource
from rexqt.games.rex.rules import economy, production
from rexqt.games.rex.rules.play import Play
from rexqt.games.rex.state import Stock
from rexqt.games.rex.tables import MarketTable
from rexqt.games.rex.view import View


class Deal(NamedTuple):
    packs: int
    """Bought, or as a negative number sold. Fewer than were ordered if stock, money or room ran out."""
    credits: int
    """Received, or as a negative number paid."""


def selling_price(table: MarketTable, packs_on_market: int) -> int:
    return 1 + (table.most_packs - packs_on_market) // table.demand_step


def buying_price(table: MarketTable, packs_on_market: int) -> int:
    value = selling_price(table, packs_on_market)
    return value - (-value * table.commission // 100)


def quote(view: View, trades: Stock) -> dict[Resource, Deal]:
    """What orders would come to if they were settled now: sales first, and a pack at a time."""
    table, headquarters = view.rules.market, view.headquarters
    deals, credits = dict[Resource, Deal](), view.side.credits
    for resource in sorted((r for r in RESOURCES if trades.get(r)), key=lambda r: trades[r] > 0):
        on_market, packs, before = view.public.market.packs[resource], 0, credits
        if headquarters and trades[resource] < 0:
            most = min(
                -trades[resource],
                view.stock(headquarters)[resource] // table.pack,
                table.most_packs - on_market,
            )
            packs = -most
            credits += sum(selling_price(table, on_market + sold) for sold in range(most))
        elif headquarters:
            most = min(trades[resource], economy.room(view, headquarters, resource) // table.pack, on_market)
            while packs < most and credits >= (price := buying_price(table, on_market - packs)):
                packs, credits = packs + 1, credits - price
        deals[resource] = Deal(packs, credits - before)
    return deals


def check_trade(view: View, command: Trade) -> Message | None:
    most = view.rules.market.most_packs
    if view.side.headquarters is None:
        return translate("rex", "Only a headquarters can trade.")
    if abs(command.packs) > most:
        return translate("rex", "The market never holds more than %n packs.", None, most)
    return None


def trade(play: Play, command: Trade) -> None:
    play.side.trades.pop(command.resource, None)
    if command.packs:
        play.side.trades[command.resource] = command.packs


def report(play: Play) -> None:
    """Tell a seat if prices have changed since its last round began."""
    side = play.side
    prices = [selling_price(play.rules.market, play.state.public.market.packs[r]) for r in RESOURCES]
    if side.prices_seen and prices != side.prices_seen:
        play.tell(side.seat, MarketMoved(tuple(prices)))
    side.prices_seen = prices


def end_round(play: Play) -> None:
    if play.side.is_neutral:
        _deal_as_neutral(play)
        market = play.state.public.market
        market.history.append((market.packs["grain"], market.packs["mineral"], market.packs["oil"]))
    else:
        _settle(play)


def _settle(play: Play) -> None:
    side = play.side
    for resource, deal in quote(play.view, side.trades).items():
        play.tell(side.seat, Traded(resource, side.trades[resource], deal.packs, deal.credits))
        if deal.packs and side.headquarters:
            economy.earn(play, deal.credits, "traded")
            economy.store(
                play, side.cities[side.headquarters], resource, deal.packs * play.rules.market.pack, "traded"
            )
            _buy(play, resource, deal.packs)
            play.state.broker.provocation = resource, deal.packs
            if play.state.public.is_practice:
                _counter(play, resource, deal.packs)
    if side.trades:
        side.trades = {}
        production.start_affordable(play)


def _counter(play: Play, resource: Resource, packs: int) -> None:
    """In a practice game the Neutral Player answers at once, or a lone seat could work the market."""
    table, more = play.rules.market, 0
    while more < table.most_packs and play.chance(table.practice_chance, "counter", resource, more):
        more += 1
    least = table.practice_minimum if abs(packs) >= table.practice_minimum else 0
    _buy(play, resource, (least + more) * (-1 if packs > 0 else 1))


def _deal_as_neutral(play: Play) -> None:
    table, broker, dice, turn = play.rules.market, play.state.broker, play.state.dice, play.turn
    if broker.provocation and table.reaction_packs and play.chance(table.reaction_chance, "react"):
        resource, packs = broker.provocation
        _buy(
            play, resource, (1 + dice.roll(table.reaction_packs, turn, "reaction")) * (-1 if packs > 0 else 1)
        )
    broker.provocation = None
    if broker.next_turn == 0:
        broker.next_turn = turn + dice.roll(table.neutral_wait, turn, "first wait")
    if turn >= broker.next_turn:
        broker.next_turn = turn + 1 + dice.roll(table.neutral_wait, turn, "wait")
        resource = RESOURCES[dice.roll(len(RESOURCES), turn, "resource")]
        is_buying = dice.roll(table.most_packs, turn, "side") < play.state.public.market.packs[resource]
        packs = 1 + dice.roll(table.neutral_packs, turn, "packs") if table.neutral_packs else 0
        _buy(play, resource, packs if is_buying else -packs)


def _buy(play: Play, resource: Resource, packs: int) -> None:
    """Take packs off the market, or put a negative number on, as far as it has them or room."""
    market = play.state.public.market.packs
    market[resource] = min(play.rules.market.most_packs, max(0, market[resource] - packs))

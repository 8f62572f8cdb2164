from collections import Counter
from itertools import pairwise

import pytest

from rexqt.games.rex.commands import Devastate, EndRound, Produce, Trade
from rexqt.games.rex.events import MarketMoved, Traded
from rexqt.games.rex.rules import market
from tests.games.rex.scenes import Scene

STILL = {"neutral_packs": 0, "reaction_chance": 0, "practice_minimum": 0, "practice_chance": 0}
"""The Neutral Player keeps out of the market."""


def bazaar(seats=2, rules=None, **changes):
    picture = " . . . ".join(f".C{seat}" for seat in [*range(seats), "n"])
    return Scene(
        picture, ("human",) * seats, rules={"market": STILL | changes, "cities.tax": 0, **(rules or {})}
    )


def packs(scene):
    return scene.state.public.market.packs


def answers(scene, order, turns):
    """How often the Neutral Player put each number of packs back, after the same order in a fresh market."""
    found = Counter()
    for _ in range(turns):
        packs(scene)["oil"], scene.side.stock["oil"], scene.side.credits = 25, 100, 500
        scene.do(Trade("oil", order))
        scene.next_turn()
        found[packs(scene)["oil"] - (25 - order)] += 1
    return found


@pytest.mark.parametrize(
    ("changes", "stock", "prices"),
    [
        ({}, 25, (9, 11)),
        ({}, 50, (1, 2)),
        ({}, 0, (17, 21)),
        ({}, 23, (10, 12)),
        ({"demand_step": 10}, 21, (3, 4)),
        ({"commission": 0}, 25, (9, 9)),
        ({"commission": 150}, 25, (9, 23)),
    ],
)
def test_the_value_rounds_down_and_the_buyers_commission_up(changes, stock, prices):
    table = bazaar(**changes).rules.market
    assert (market.selling_price(table, stock), market.buying_price(table, stock)) == prices


def test_orders_are_settled_as_quoted_when_the_round_ends_a_pack_of_five_at_a_time():
    scene = bazaar()
    scene.do(Trade("grain", -3), Trade("oil", 3))
    assert market.quote(scene.view, scene.side.trades) == {
        "grain": (-3, 9 + 9 + 8),
        "oil": (3, -11 - 11 - 12),
    }
    assert scene.side.credits == 100
    ours, theirs = scene.told(EndRound())
    assert ours == [Traded("grain", -3, -3, 26), Traded("oil", 3, 3, -34)]
    assert (*scene.side.stock.values(), scene.side.credits, *packs(scene).values()) == (
        5,
        20,
        35,
        92,
        28,
        25,
        22,
    )
    assert (scene.side.trades, [event for event in theirs if isinstance(event, Traded)]) == ({}, [])


def test_there_is_one_net_order_for_each_resource():
    scene = bazaar()
    scene.do(Trade("oil", 3), Trade("oil", -1), Trade("grain", 2), Trade("grain", 0))
    assert scene.side.trades == {"oil": -1}


def test_sales_come_first_and_pay_for_purchases_until_the_money_runs_out():
    scene = bazaar()
    scene.side.credits = 0
    scene.do(Trade("grain", 5), Trade("oil", -2), EndRound())
    assert (scene.side.stock["grain"], scene.side.credits) == (25, 7)


@pytest.mark.parametrize(
    ("held", "on_market", "order", "done"),
    [(14, 25, -5, -2), (20, 49, -4, -1), (20, 2, 4, 2), (990, 25, 4, 1)],
)
def test_an_order_stops_when_stock_or_room_runs_out_on_either_side(held, on_market, order, done):
    scene = bazaar()
    scene.side.stock["oil"], packs(scene)["oil"] = held, on_market
    scene.do(Trade("oil", order), EndRound())
    assert (scene.side.stock["oil"], packs(scene)["oil"]) == (held + 5 * done, on_market - done)


def test_unpooled_trade_is_with_the_headquarters_own_stock_and_starts_its_waiting_job():
    scene = Scene(".C0 . .C0 . . . .Cn", rules={"pooled": False})
    scene.at(0).stock["grain"], scene.at(2).stock["oil"], scene.at(0).stock["oil"] = 0, 50, 0
    scene.do(Produce(1, "army"), Trade("grain", 1), Trade("oil", -2), EndRound())
    assert (scene.at(0).stock["grain"], scene.at(2).stock["oil"]) == (3, 50)


def test_without_a_headquarters_there_is_no_trade():
    scene = Scene(".C0 .A0 . . . .Cn")
    scene.do(Trade("oil", -1), Devastate(scene.add(scene.at(0), "city_devastator").id))
    assert "Only a headquarters" in scene.refusal(Trade("oil", 1))
    scene.do(EndRound())
    assert scene.events(Traded) == [Traded("oil", -1, 0, 0)]


def test_a_round_opens_with_the_prices_if_they_have_changed_and_each_turn_is_charted():
    scene = bazaar()
    scene.next_turn()
    scene.do(Trade("oil", 2))
    scene.next_turn(2)
    assert scene.events(MarketMoved, 1) == [MarketMoved((9, 9, 10))]
    assert scene.state.public.market.history == [(25, 25, 25), (25, 25, 23), (25, 25, 23)]


@pytest.mark.parametrize(("wait", "most"), [(6, 4), (2, 1)])
def test_the_neutral_player_trades_any_resource_after_each_random_wait_up_to_its_limit(wait, most):
    scene = bazaar(1, neutral_wait=wait, neutral_packs=most)
    scene.next_turn(200)
    history = pairwise([(25, 25, 25), *scene.state.public.market.history])
    trades = [(turn, n, b[n] - a[n]) for turn, (a, b) in enumerate(history) for n in range(3) if a[n] != b[n]]
    turns, resources, sizes = zip(*trades, strict=True)
    assert {later - earlier for earlier, later in pairwise(turns)} == set(range(1, wait + 1))
    assert (set(resources), set(sizes)) == ({0, 1, 2}, set(range(-most, most + 1)) - {0})


@pytest.mark.parametrize(("stock", "buying"), [(0, 0), (10, 0.2), (45, 0.9)])
def test_its_trades_lean_to_a_half_full_market(stock, buying):
    scene, bought = bazaar(1, neutral_wait=1, neutral_packs=1), 0
    for _ in range(200):
        packs(scene).update(dict.fromkeys(packs(scene), stock))
        scene.next_turn()
        bought += sum(packs(scene).values()) != 3 * stock + 1
    assert bought / 200 == pytest.approx(buying, abs=0.07)


@pytest.mark.parametrize(("chance", "most", "order", "sizes"), [(50, 3, 2, {1, 2, 3}), (90, 1, -2, {-1})])
def test_it_may_react_against_the_last_trade_of_a_turn(chance, most, order, sizes):
    found = answers(bazaar(reaction_chance=chance, reaction_packs=most), order, 200)
    assert (found.keys() - {0}, 1 - found[0] / 200) == (sizes, pytest.approx(chance / 100, abs=0.08))


def test_it_does_not_react_to_a_turn_without_trade():
    scene = bazaar(reaction_chance=100)
    scene.next_turn(5)
    assert set(packs(scene).values()) == {25}


@pytest.mark.parametrize(("seats", "order", "answer"), [(1, 3, 3), (1, -4, -3), (1, 2, 0), (2, 3, 0)])
def test_only_in_practice_it_counters_a_big_enough_trade_by_the_minimum(seats, order, answer):
    assert answers(bazaar(seats, practice_minimum=3), order, 1) == {answer: 1}


@pytest.mark.parametrize("chance", [35, 70])
def test_in_practice_it_counters_by_one_more_pack_for_each_roll_that_comes_off(chance):
    found, miss = answers(bazaar(1, practice_minimum=3, practice_chance=chance), 1, 700), 1 - chance / 100
    assert [found[n] / 700 for n in range(3)] == pytest.approx(
        [(1 - miss) ** n * miss for n in range(3)], abs=0.07
    )

import pytest

from rexqt.games.rex.commands import Produce
from tests.client.reading import mentions
from tests.client.rex.reports.pages import open_page, write
from tests.games.rex.scenes import skirmish


def trader(credits=100, packs=25, grain=20, **rules):
    """A pack sells for 9 MC and costs 11, while the market holds 25."""
    scene = skirmish(".C0 . . . . . .C0 . . . . . . .C1", players=("human", "passive"), rules=rules)
    scene.side.credits, scene.state.public.market.packs["grain"] = credits, packs
    scene.view.stock(scene.at(0)).update(grain=grain)
    return scene


def test_an_order_is_quoted_then_pending_then_settled_at_the_quoted_price(person):
    person.play(trader())
    panel = open_page(person, "market")
    stall = panel.stalls["grain"]
    assert person.sees("Sell 9", "Buy 11", within=stall) and person.sees("25 packs", "20 grain", within=stall)
    write(person, "2")
    assert stall.quote.text() == "Quote: buy 2 packs for 22 MC." and not person.view.side.trades
    person.press("Return")
    assert stall.quote.text() == "Pending: buy 2 packs for 22 MC." and "78 MC" in panel.note.text()
    person.end_turn()
    assert mentions(person.window.log.lines(), "Bought 2 packs of grain for 22 MC")
    assert person.view.side.stock["grain"] == 30 and stall.packs.value() == 0


def test_an_order_can_be_changed_withdrawn_and_brought_back_by_undo(person):
    person.play(trader())
    stall = open_page(person, "market").stalls["grain"]
    for packs in ("2", "-3"):
        person.press("Ctrl+A")
        write(person, packs)
        person.push(stall.place)
    assert person.view.side.trades == {"grain": -3}
    person.push(stall.withdraw)
    assert not person.view.side.trades and stall.packs.value() == 0
    person.choose("undo")
    assert stall.packs.value() == -3 and "Pending: sell 3" in stall.quote.text()


@pytest.mark.parametrize(
    ("scene", "order", "terms", "cause"),
    [
        ({"credits": 25}, "9", "buy 2", "money runs out"),
        ({"packs": 2}, "3", "buy 2", "market has no more"),
        ({"cities.pool_limit": 32}, "3", "buy 2", "no room"),
        ({}, "-9", "sell 4", "no more to sell"),
        ({"packs": 48}, "-3", "sell 2", "will take no more"),
    ],
)
def test_a_quote_says_why_an_order_would_be_cut_short(person, scene, order, terms, cause):
    person.play(trader(**scene))
    stall = open_page(person, "market").stalls["grain"]
    write(person, order)
    assert mentions([stall.quote.text()], terms, "Cut short", cause)


@pytest.mark.parametrize(("pooled", "jobs"), [(True, 2), (False, 1)])
def test_one_click_buys_what_the_jobs_that_draw_on_the_headquarters_lack(person, pooled, jobs):
    scene = trader(credits=500, grain=0, pooled=pooled, **{"objects.army.cost.grain": 7})
    scene.do(*(Produce(id, "army") for id in scene.side.cities))
    person.play(scene)
    panel = open_page(person, "market")
    assert f"lack {7 * jobs} grain" in panel.lack.text()
    person.push(panel.cover)
    assert person.view.side.trades == {"grain": jobs + 1} and not panel.cover.isVisible()
    person.end_turn()
    assert person.at(0).lines["terra"].job.is_paid


def test_new_prices_are_charted_and_logged_without_a_headline(person):
    scene = person.play(trader())
    scene.side.prices_seen, scene.state.public.market.packs["oil"] = [9, 9, 9], 5
    chart = open_page(person, "market").chart
    person.end_turn()
    assert mentions(person.window.log.lines(), "Packs now sell") and not person.was_told("Packs")
    oil = 1 + (50 - person.view.public.market.packs["oil"]) // 3
    assert (chart.series[2].name, chart.series[2].points) == ("Oil", [(1, oil)])

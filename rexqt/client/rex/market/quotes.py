"""Orders on the market, in words: what they come to, why they fall short, and what is worth buying."""

from collections import Counter

from rexqt.core.text import Message, translate
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.rules import economy, production
from rexqt.games.rex.rules.market import Deal
from rexqt.games.rex.state import Stock
from rexqt.games.rex.view import View


def terms(deal: Deal, ordered: int) -> Message:
    if ordered > 0:
        text = translate("rex", "buy %n packs for {credits} MC", None, deal.packs)
    else:
        text = translate("rex", "sell %n packs for {credits} MC", None, -deal.packs)
    return text.format(credits=abs(deal.credits))


def shortage(view: View, resource: Resource, ordered: int, deal: Deal) -> Message | None:
    """Why a deal is for fewer packs than were ordered."""
    if deal.packs == ordered:
        return None
    table, base, left = view.rules.market, view.headquarters, view.public.market.packs[resource] - deal.packs
    if base is None:
        return translate("rex", "you have no headquarters")
    if ordered < 0 and left == table.most_packs:
        return translate("rex", "the market will take no more")
    if ordered < 0:
        return translate("rex", "your headquarters has no more to sell")
    if left == 0:
        return translate("rex", "the market has no more")
    if deal.packs == economy.room(view, base, resource) // table.pack:
        return translate("rex", "your headquarters has no room for more")
    return translate("rex", "your money runs out")


def lacking(view: View) -> Stock:
    """What all the jobs that wait on the headquarters' stock need beyond it, in units."""
    if (base := view.headquarters) is None:
        return {}
    needs = Counter[Resource]()
    for city, job in production.waiting_jobs(view.side):
        if view.stock(city) is view.stock(base):
            needs.update(view.rules.objects[job.kind].cost.resources)
    return dict(needs - Counter(view.stock(base)))


def orders_to_cover(view: View, lack: Stock) -> Stock:
    """The orders that would buy it, as far as the market has it, where those placed do not."""
    on_market, placed = view.public.market.packs, view.side.trades
    packs = {r: min(-(-units // view.rules.market.pack), on_market[r]) for r, units in lack.items()}
    return {resource: count for resource, count in packs.items() if count > max(0, placed.get(resource, 0))}

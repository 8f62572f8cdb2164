"""Money and resources: research, the market, and what a city can afford."""

from collections.abc import Iterable

from rexqt.games.rex.ai.normal import appraisal
from rexqt.games.rex.ai.normal.memory import Memory, Script
from rexqt.games.rex.commands import Research, Trade
from rexqt.games.rex.ground import RESOURCES, YIELDS
from rexqt.games.rex.rules import economy, market, production, research
from rexqt.games.rex.specs import TOP_LEVEL, Cost, Spec, Tech
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View

_SHORT = 12
"""The stock below which a resource is bought."""


def next_research(view: View, memory: Memory, among: Iterable[City] | None = None) -> Script:
    """The cheapest level that is ready, since each adds the same tax; of equals, the one that opens most."""
    side, rules = view.side, view.rules

    def opens(tech: Tech, level: int) -> float:
        types = [spec for spec in rules.objects.values() if spec.tech == tech and spec.level == level]
        return sum(map(_output, types))

    fighters = [spec for spec in rules.objects.values() if spec.tech and appraisal.is_fighter(spec)]
    best = max(fighters, key=_output, default=None)

    def urgency(tech: Tech, level: int) -> int:
        leads_to_best = best is not None and tech == best.tech and level <= best.level
        return memory.skills.arms_race if leads_to_best else 1

    ready = [
        (research.price(rules, line), city.id, tech, line.level + 1)
        for city in (side.cities.values() if among is None else among)
        for tech, line in city.lines.items()
        if line.level < TOP_LEVEL and line.research_turn + memory.skills.research_delay <= view.public.turn
    ]
    if not ready:
        return []
    price, city, tech, _ = min(ready, key=lambda entry: (entry[0] / urgency(*entry[2:]), -opens(*entry[2:])))
    return [Research(city, tech)] if side.credits >= price + _cash_in_hand(view) else []


def trades(view: View, memory: Memory) -> Script:
    """Buy a pack of whatever runs short, and sell one of whatever piles up unless the price has slumped."""
    side, table = view.side, view.rules.market
    if side.headquarters is None:
        return []
    stock, credits = view.stock(side.cities[side.headquarters]), side.credits - _cash_in_hand(view)
    script = Script()
    for resource in sorted(RESOURCES, key=stock.__getitem__):
        packs = view.public.market.packs[resource]
        if stock[resource] < _SHORT and packs and credits >= market.buying_price(table, packs):
            credits -= market.buying_price(table, packs)
            script.append(Trade(resource, 1))
        elif stock[resource] > memory.skills.glut and 4 * packs < 3 * table.most_packs:
            script.append(Trade(resource, -1))
    return script


def price(view: View, city: City, spec: Spec) -> float:
    """Of a type, for comparing with others. Each good counts for more the less of it there is."""
    stock = view.stock(city)
    goods = sum(amount / (6 + stock[resource]) for resource, amount in spec.cost.resources.items())
    return goods + spec.cost.credits / (30 + view.side.credits) + 0.03 * spec.build_turns


def can_spare(view: View, city: City, cost: Cost, times: int = 1) -> bool:
    """Whether paying leaves enough for the jobs that wait, and for the next depot."""
    side, objects, stock = view.side, view.rules.objects, view.stock(city)
    claims = [objects[job.kind].cost for at, job in production.waiting_jobs(side) if view.stock(at) is stock]
    claims += [spec.cost for spec in objects.values() if spec.supplies_fuel and spec.tech][:1]
    return side.credits >= cost.credits + sum(claim.credits for claim in claims) and all(
        stock[resource] >= times * amount + sum(claim.resources[resource] for claim in claims)
        for resource, amount in cost.resources.items()
        if amount
    )


def would_wait_for_ever(view: View, city: City, kind: str) -> bool:
    """Whether a job lacks a resource of which none is coming in."""
    side, lack = view.side, economy.shortfall(view, city, view.rules.objects[kind].cost)
    if lack is None:
        return False
    is_pooled = view.rules.options.pooled
    coming = {
        YIELDS[side.features[tile]] for tile, base in side.harvest.items() if is_pooled or base == city.id
    }
    return any(amount and resource not in coming for resource, amount in lack.resources.items())


def _output(spec: Spec) -> float:
    """The fighting value that a line turns out in a turn of building it."""
    return appraisal.mobility(spec) * appraisal.worth(spec, spec.hits) / spec.build_turns


def _cash_in_hand(view: View) -> int:
    """Kept back for production."""
    return 8 * min(6, len(view.side.cities))

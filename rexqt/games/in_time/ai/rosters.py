"""Which pieces to buy: those that do best, for their price, against what the enemy has shown."""

from math import exp, log

from rexqt.games.in_time import estimates
from rexqt.games.in_time.ai import intelligence
from rexqt.games.in_time.ai.situation import Situation
from rexqt.games.in_time.rules import buying, cities
from rexqt.games.in_time.state import Piece

_TRIAL = 10
"""Enemy pieces in the battles that it imagines."""
_KEENNESS = 12
"""How strongly it prefers the better type."""
_FAVOUR = 40
"""Percent of its pieces that are its seat's favourite, whatever their merit."""
_QUALITY = 0.6
"""How much of a piece's merit is lost to its price, and so is given back to an elite."""
_AT_ONCE = 6


def rate_some(situation: Situation) -> bool:
    """Rate a few of the types on sale. False once all have been."""
    view, rules, merits = situation.view, situation.rules, situation.agenda.merits
    kinds = [kind for kind in rules.on_sale(view.seat) if kind not in merits][:_AT_ONCE]
    if not kinds:
        return False
    mix = intelligence.expected_mix(view, situation.plans, intelligence.rivals(view)) or {kinds[0]: 1}
    enemy = intelligence.sample(rules, mix, _TRIAL)
    budget = intelligence.might_of(rules, enemy)
    # With more to spend than a unit can hold, cheap pieces only take up room.
    is_rich = cities.income(view) > budget
    most = _TRIAL * (1.2 if is_rich else 1.5)
    for kind in kinds:
        cost = rules.pieces[kind].cost
        count = min(most, budget / cost)
        own, shares = [Piece(kind, rules.battle.hits)] * max(1, round(count)), rules.cities.field
        _, lost, killed = estimates.forecast(rules, own, enemy, shares)
        _, killed_too, lost_too = estimates.forecast(rules, enemy, own, shares)
        rounding = count / len(own)
        merits[kind] = (
            (killed + killed_too) / _TRIAL * rounding - (lost + lost_too) / len(own) / rounding
        ) / 2
    return True


def pick(situation: Situation, unit_kind: str, count: int, points: int, is_elite: bool) -> tuple[str, ...]:
    """Up to that many pieces for a unit of that type, within the points.

    An elite is for a place where room is scarcer than points, so a dear piece is the better buy.
    """
    rules, cup, merits = situation.rules, situation.cup, situation.agenda.merits
    if is_elite:
        merits = {kind: merit + _QUALITY * log(rules.pieces[kind].cost) for kind, merit in merits.items()}
    favourite, best = rules.player(situation.view.seat).favourite, max(merits.values(), default=0)
    roster: tuple[str, ...] = ()
    while len(roster) < count:
        menu = [kind for kind in merits if buying.pieces_price(rules, unit_kind, (*roster, kind)) <= points]
        if not menu:
            break
        if favourite and favourite in menu and cup.chance(_FAVOUR):
            roster += (favourite,)
        elif cup.chance(situation.level.whim):
            roster += (cup.pick(menu),)
        else:
            odds = [round(50 * exp(_KEENNESS * (merits[kind] - best))) for kind in menu]
            lots = [kind for kind, count in zip(menu, odds, strict=True) for _ in range(count)]
            if roster and not lots:
                break  # The change is better kept than spent on something useless.
            roster += (cup.pick(lots) if lots else max(menu, key=merits.__getitem__),)
    return roster


def usual_cost(situation: Situation) -> int:
    """Of the piece that it likes best."""
    merits = situation.agenda.merits
    return situation.rules.pieces[max(merits, key=merits.__getitem__)].cost


def bait(situation: Situation, count: int) -> tuple[str, ...]:
    """A false roster for that many pieces: a few of the worst, to draw an attack and the wrong counters."""
    merits = situation.agenda.merits
    return (min(merits, key=merits.__getitem__),) * max(1, count // 3)

"""Reinforcement units: earning and spending them."""

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.state import Side
from rexqt.games.tau_seti.tables import Rules
from rexqt.games.tau_seti.view import View


def check_afford(view: View, price: int) -> Message | None:
    if price > view.side.ru:
        line = translate("tau_seti", "That costs {price} RU, and you have {ru}.")
        return line.format(price=price, ru=view.side.ru)
    return None


def pay(side: Side, price: int) -> None:
    side.ru -= price
    side.record.spent += price


def earnings(rules: Rules, multiplier: int, owned: int, bases: int, points: int) -> int:
    """Fractions are kept to the end, and dropped once."""
    table = rules.economy
    parts = (100 * table.flat + table.per_point * points) * bases + 100 * table.all_bases * owned
    return multiplier * parts // (100 * bases)


def income(view: View) -> int:
    """What this turn will bring if nothing changes."""
    own, bases = view.public.standings[view.side.seat], len(view.public.bases)
    return earnings(view.rules, own.multiplier, len(view.owned_bases), bases, own.points)

"""The rules of Battles in Time, as the spec editor knows them."""

from collections.abc import Iterator

from rexqt.core.rulekit import Flaw, RuleKit
from rexqt.core.text import term, translate
from rexqt.games.in_time import drills
from rexqt.games.in_time.rules import buying
from rexqt.games.in_time.tables import SEAT_ROWS, Rules


def _warnings(rules: Rules) -> Iterator[Flaw]:
    armies = [kind for kind, spec in rules.units.items() if spec.captures and spec.allowed]
    if not armies:
        line = translate("in-time", "No unit on sale captures, so no city can be taken.")
        yield Flaw(("units", next(iter(rules.units)), "captures") if rules.units else ("units",), line)
    for seat, row in enumerate(SEAT_ROWS):
        prices = [buying.price(rules, army, [piece]) for army in armies for piece in rules.on_sale(seat)]
        if not rules.on_sale(seat):
            line = translate("in-time", "No piece is on sale to seat {seat}.")
            yield Flaw(("players", row, "eras"), line.format(seat=row))
        elif min(prices, default=0) > rules.opening_points(seat):
            line = translate("in-time", "Seat {seat} cannot afford any opening army.")
            yield Flaw(("players", row, "buy_points"), line.format(seat=row))
    for kind, spec in rules.pieces.items():
        if spec.reach < (rules.battle.artillery_nearest if spec.artillery else 1):
            line = translate("in-time", "{piece}: it can hit nothing at any range.")
            yield Flaw(("pieces", kind, "vs_light", "one"), line.format(piece=term(spec.name)))


RULE_KIT: RuleKit[Rules] = RuleKit(
    "pieces",
    price=lambda rules, kind: rules.pieces[kind].cost,
    warnings=_warnings,
    battle=drills.battle,
    family="era",
    duel_terms=translate(
        "in-time", "The two fire by turns in the open, averaged over the ranges at which the first can hit."
    ),
    battle_terms=translate(
        "in-time", "The computer fights six battles on plains, each type attacking in three of them."
    ),
)

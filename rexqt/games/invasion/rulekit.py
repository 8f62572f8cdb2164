"""The rules of Invasion Force, as the spec editor knows them."""

from collections.abc import Iterator

from rexqt.core.rulekit import Flaw, RuleKit
from rexqt.core.text import term, translate
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.rules import odds
from rexqt.games.invasion.tables import Rules

_BUDGET = 3
"""A battle's, in units of the dearer type."""
_MOST_UNITS = 40


def _warnings(rules: Rules) -> Iterator[Flaw]:
    takers = [kind for kind in rules.products if rules.units[kind].captures]
    if not takers:
        warning = translate("invasion", "Nothing that a city builds can capture, so no city can be taken.")
        yield Flaw(("units", rules.combat.militia, "captures"), warning)
    elif not any(kind in rules.units[ship].carries for ship in rules.products for kind in takers):
        warning = translate("invasion", "No ship carries troops, so the sea cannot be crossed.")
        ships = [kind for kind, spec in rules.units.items() if spec.is_ship]
        yield Flaw(("units", (ships or takers)[0], "carries"), warning)
    for kind in rules.products:
        if not rules.units[kind].entry:
            warning = translate("invasion", "{type} can enter no terrain, so it can never leave its city.")
            yield Flaw(("units", kind, "speed"), warning.format(type=term(rules.units[kind].name)))


def _battle(rules: Rules, attacker: str, defender: str) -> float | None:
    """Exactly: the first type attacks one unit after another, and damage carries over."""
    ours, theirs = rules.units[attacker], rules.units[defender]
    if not (ours.cost and theirs.cost and odds.can_attack(rules, attacker, defender)):
        return None
    budget = _BUDGET * max(ours.cost, theirs.cost)
    attackers, defenders = (min(_MOST_UNITS, round(budget / spec.cost)) for spec in (ours, theirs))
    fight = odds.odds_of(
        rules,
        odds.Fighter(attacker, 0, ours.hits, Terrain.PLAINS),
        odds.Fighter(defender, 1, theirs.hits, Terrain.PLAINS),
    )
    return fight._replace(needed=fight.needed * defenders, bearable=fight.bearable * attackers).chance


RULE_KIT: RuleKit[Rules] = RuleKit(
    "units",
    lambda rules, kind: rules.units[kind].cost,
    warnings=_warnings,
    battle=_battle,
    can_attack=odds.can_attack,
    duel_terms=translate(
        "invasion", "One fight to the death between whole units, with no bonus from the ground."
    ),
    battle_terms=translate(
        "invasion", "Forces of equal cost meet one against one until either is gone. The row's type attacks."
    ),
)

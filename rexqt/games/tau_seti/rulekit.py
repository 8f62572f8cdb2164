"""Tau Seti's rules, as the spec editor knows them. Its types are the starter classes."""

from collections.abc import Iterator

from rexqt.core.rulekit import Flaw, RuleKit
from rexqt.core.text import translate
from rexqt.games.tau_seti import designs, duels
from rexqt.games.tau_seti.tables import Rules

_DUELS = 60
_BATTLES = 80
_DEARER_SHIPS = 2
_LARGEST_FLEET = 24


def duel(rules: Rules, attacker: str, defender: str) -> float:
    classes = designs.starters(rules)
    return duels.trial(rules, classes[attacker], classes[defender], fights=_DUELS, first=0).wins


def _price(rules: Rules, key: str) -> int:
    return designs.cost(rules, rules.classes[key].modules)


def _can_attack(rules: Rules, attacker: str, defender: str) -> bool:
    return attacker in _fighters(rules)


def _fighters(rules: Rules) -> list[str]:
    return [key for key, row in rules.classes.items() if any(row.modules.get(each) for each in rules.weapons)]


def _battle(rules: Rules, ours: str, theirs: str) -> float | None:
    """The same fights serve both ways round, so that the matrix agrees with itself."""
    if ours == theirs:
        return 0.5
    if ours > theirs:
        return None if (share := _battle(rules, theirs, ours)) is None else 1 - share
    prices, classes = (_price(rules, ours), _price(rules, theirs)), designs.starters(rules)
    budget = _DEARER_SHIPS * max(prices)
    if not min(prices) or budget > _LARGEST_FLEET * min(prices):
        return None
    numbers = round(budget / prices[0]), round(budget / prices[1])
    result = duels.trial(rules, classes[ours], classes[theirs], fights=_BATTLES, numbers=numbers)
    return result.wins + result.draws / 2


def _warnings(rules: Rules) -> Iterator[Flaw]:
    usable = {module.role for module in rules.modules.values() if module.most}
    role = ("modules", next(iter(rules.modules)), "role")
    if not usable & {"laser", "missile"}:
        yield Flaw(role, translate("tau_seti", "No ship can carry a weapon, so nobody can score."))
    if "engine" not in usable:
        yield Flaw(role, translate("tau_seti", "No ship can carry an engine, so nothing can move."))
    if not any(rules.modules[key].most and rules.modules[key].range for key in rules.roles["scanner"]):
        yield Flaw(role, translate("tau_seti", "No ship can scan, so no enemy will ever be seen."))
    if rules.ground.modules_per_army > rules.limits.modules:
        warning = translate("tau_seti", "No ship can carry an army, so no repair base can be taken.")
        yield Flaw(("ground", "modules_per_army"), warning)
    for key, row in rules.classes.items():
        if not rules.count(row.modules, "reactor"):
            warning = translate("tau_seti", "{name} has no reactor, so it can do nothing.").format(
                name=row.name
            )
            yield Flaw(("classes", key, "modules"), warning)


RULE_KIT = RuleKit(
    "classes",
    _price,
    warnings=_warnings,
    fighters=_fighters,
    battle=_battle,
    can_attack=_can_attack,
    duel_terms=translate(
        "tau_seti",
        "One ship of each closes from the longest range, until one has no reactor. The row fires first.",
    ),
    battle_terms=translate(
        "tau_seti", "Fleets of about equal cost close from the longest range. A draw counts half."
    ),
)

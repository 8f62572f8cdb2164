"""Tau Seti's rules, as the spec editor knows them. Its types are the starter classes."""

from collections.abc import Iterator

from rexqt.core.rulekit import Flaw, RuleKit
from rexqt.core.text import translate
from rexqt.games.tau_seti import designs, duels
from rexqt.games.tau_seti.tables import Rules


def duel(rules: Rules, attacker: str, defender: str) -> float:
    classes = designs.starters(rules)
    return duels.trial(rules, classes[attacker], classes[defender], first=0).wins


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
    classes = designs.starters(rules)
    if (numbers := duels.equal_fleets(rules, classes[ours], classes[theirs])) is None:
        return None
    result = duels.trial(rules, classes[ours], classes[theirs], numbers=numbers)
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
    yield from _class_warnings(rules)


def _class_warnings(rules: Rules) -> Iterator[Flaw]:
    no_reactor = translate("tau_seti", "{name} has no reactor, so it can do nothing.")
    if not rules.count(rules.bomb.modules, "reactor"):
        yield Flaw(("bomb", "modules"), no_reactor.format(name=rules.bomb.name))
    names = {rules.bomb.name}
    for key, row in rules.classes.items():
        if not rules.count(row.modules, "reactor"):
            yield Flaw(("classes", key, "modules"), no_reactor.format(name=row.name))
        if row.name in names:
            warning = translate("tau_seti", "Two classes are called {name}, and a side can have only one.")
            yield Flaw(("classes", key, "name"), warning.format(name=row.name))
        names.add(row.name)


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

"""What each type is good for, judged by its figures."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from rexqt.games.invasion.specs import Spec
from rexqt.games.invasion.tables import Rules

Role = Literal[
    "troops", "ferry", "deck", "gunship", "raider", "escort", "scout", "bomber", "airborne", "base"
]
FLEET: tuple[Role, ...] = ("gunship", "raider", "escort", "deck")
AIRCRAFT: tuple[Role, ...] = ("scout", "bomber", "airborne")


def role_of(rules: Rules, spec: Spec) -> Role:
    if spec.domain == "land":
        return "base" if spec.is_base else "troops"
    if spec.flies:
        return "airborne" if spec.captures else "scout" if spec.attacks_aircraft else "bomber"
    if spec.carries:
        return "deck" if all(rules.units[kind].flies for kind in spec.carries) else "ferry"
    return "gunship" if spec.bombards else "raider" if spec.submerges else "escort"


def kinds_of(rules: Rules, *wanted: Role) -> set[str]:
    return {kind for kind, spec in rules.units.items() if role_of(rules, spec) in wanted}


def tally(rules: Rules, kinds: Iterable[str]) -> Counter[Role]:
    counts = Counter[Role]()
    for kind, count in Counter(kinds).items():
        counts[role_of(rules, rules.units[kind])] += count
    return counts


def products(rules: Rules, role: Role) -> list[str]:
    """The cheapest first. Troops that cannot take a city come last."""
    kinds = [kind for kind in rules.products if role_of(rules, rules.units[kind]) == role]
    return sorted(kinds, key=lambda kind: (not rules.units[kind].captures, rules.units[kind].cost))

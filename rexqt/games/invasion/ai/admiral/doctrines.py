"""The forces that it aims at, and the types that it makes them of."""

from typing import NamedTuple

from rexqt.games.invasion.ai import roles
from rexqt.games.invasion.ai.admiral.memory import Doctrine, Memory
from rexqt.games.invasion.ai.roles import Role
from rexqt.games.invasion.rules import odds
from rexqt.games.invasion.tables import Rules
from rexqt.games.invasion.view import View


class Quotas(NamedTuple):
    """One of each role for every so many cities, and one scout more. The most pressing come first."""

    peace: dict[Role, int]
    war: dict[Role, int]
    heavy_troops: int = 25
    """The chance of any sort of troops, and not only the best, on a landmass with an enemy."""


_BALANCE = Quotas(
    {"escort": 6, "scout": 8},
    {"escort": 6, "scout": 8, "gunship": 7, "raider": 10, "bomber": 12, "deck": 14, "airborne": 15},
)
_DOCTRINES: dict[Doctrine, Quotas] = {
    "sea": Quotas(
        {"scout": 8, "gunship": 6, "escort": 10},
        {"scout": 12, "gunship": 3, "escort": 10, "raider": 20, "deck": 30, "bomber": 30, "airborne": 32},
    ),
    "air": Quotas(
        {"scout": 6, "gunship": 8, "escort": 12},
        {"scout": 8, "gunship": 4, "bomber": 12, "airborne": 12, "escort": 14, "deck": 26, "raider": 32},
    ),
    "land": Quotas(
        {"scout": 8, "gunship": 8, "escort": 12},
        {"scout": 12, "gunship": 4, "escort": 14, "bomber": 30, "raider": 30, "deck": 32, "airborne": 32},
        heavy_troops=60,
    ),
}
_POOREST_BUY = 0.2
"""Of the might that the militia's type gives for its cost."""
_LANDBOUND = 0.25
"""What is left of the worth of troops that no ship carries."""


def of(memory: Memory) -> Quotas:
    if not memory.skills.appraises:
        return _BALANCE
    if memory.doctrine is None:
        drawn: Doctrine = memory.cup.pick(list(_DOCTRINES))
        memory.doctrine = drawn
    return _DOCTRINES[memory.doctrine]


def kinds(view: View, memory: Memory, role: Role) -> list[str]:
    """The cheapest first. If it appraises them, the best for the cost, and none that is a waste."""
    rules, offered = view.rules, roles.products(view.rules, role)
    if not memory.skills.appraises:
        return offered
    worths = {kind: _worth(rules, role, kind) / rules.units[kind].cost for kind in offered}
    least = max(worths.values(), default=0) / 2
    if role in roles.FLEET:
        militia = rules.combat.militia
        least = max(least, _POOREST_BUY * _worth(rules, role, militia) / rules.units[militia].cost)
    return sorted((kind for kind in offered if worths[kind] >= least), key=lambda kind: -worths[kind])


def _worth(rules: Rules, role: Role, kind: str) -> float:
    spec = rules.units[kind]
    if role in ("troops", "airborne"):
        is_mobile = spec.flies or any(kind in rules.units[ship].carries for ship in rules.products)
        return spec.captures * odds.duel(rules, kind, rules.combat.militia) * (1 if is_mobile else _LANDBOUND)
    if role == "ferry":
        return spec.capacity * spec.speed
    if role == "scout":
        return spec.range * spec.speed
    return spec.hits * spec.damage

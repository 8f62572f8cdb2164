"""A class of ship, and the figures that follow from a set of modules."""

from msgspec import Struct

from rexqt.games.tau_seti.tables import Modules, Rules

BOMB_CLASS = 99
"""The number of the G Bomb, which takes none of a side's slots."""


class Design(Struct, frozen=True, array_like=True):
    name: str
    modules: dict[str, int]
    """In the table's order, with no zeros."""
    is_bomb: bool = False

    @property
    def size(self) -> int:
        return sum(self.modules.values())


def draw_up(rules: Rules, name: str, modules: Modules, *, is_bomb: bool = False) -> Design:
    return Design(name, {key: modules[key] for key in rules.modules if modules.get(key)}, is_bomb)


def starters(rules: Rules) -> dict[str, Design]:
    return {key: draw_up(rules, row.name, row.modules) for key, row in rules.classes.items()}


def bomb(rules: Rules) -> Design:
    return draw_up(rules, rules.bomb.name, rules.bomb.modules, is_bomb=True)


def mass(rules: Rules, modules: Modules) -> int:
    return sum(rules.modules[key].mass * count for key, count in modules.items())


def cost(rules: Rules, modules: Modules) -> int:
    return sum(rules.modules[key].cost * count for key, count in modules.items())


def maxa(rules: Rules, modules: Modules, moved: int | None = None) -> float:
    """What these modules give to the mass `moved`, which is their own unless given."""
    if not rules.count(modules, "reactor"):
        return 0.0
    return rules.count(modules, "engine") * rules.push / (moved or mass(rules, modules))


def vulnerable(rules: Rules, modules: Modules) -> int:
    """How many are not armour."""
    return sum(modules.values()) - rules.count(modules, "armour")


def capacity(rules: Rules, modules: Modules) -> int:
    """How many armies they carry."""
    return vulnerable(rules, modules) // rules.ground.modules_per_army

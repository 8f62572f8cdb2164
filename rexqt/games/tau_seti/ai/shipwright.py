"""Designing ships from the figures in the tables."""

import math
from typing import NamedTuple

from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.ai.memory import Lessons, Purpose
from rexqt.games.tau_seti.tables import Module, Modules, Role, Rules

_DRIVES: dict[Purpose, float] = {
    "scout": 0.55,
    "tug": 0.8,
    "lander": 0.38,
    "guard": 0.1,
    "warship": 0.22,
    "striker": 0.28,
}
"""The share of its mass that is engines."""
_FITTINGS: tuple[Role, ...] = ("missile", "laser", "point_defence", "shield", "reactor", "armour")
_BATCH = 3
_BATTLE_TURNS = 4
_PRIOR_SHOTS = 30
"""What it assumes of an enemy counts for so many shots seen."""


class Foe(NamedTuple):
    """The enemy that a design is meant to fight."""

    lasers: float = 0.4
    """Their share of its fire."""
    shielded: float = 0.5
    intercepted: float = 0.5
    """The shares of our shots that its defences meet."""
    size: float = 40

    @classmethod
    def from_lessons(cls, seen: Lessons) -> "Foe":
        def blend(prior: float, part: int, whole: int) -> float:
            return (prior * _PRIOR_SHOTS + part) / (_PRIOR_SHOTS + whole)

        usual = cls()
        return cls(
            blend(usual.lasers, seen.laser_damage, seen.laser_damage + seen.missile_damage),
            blend(usual.shielded, seen.lasers_met, seen.lasers),
            blend(usual.intercepted, seen.missiles_met, seen.missiles),
            blend(usual.size, seen.squares, seen.hulls),
        )

    def damage(self, rules: Rules, weapon: Module) -> float:
        """Of one shot at it, on average."""
        if weapon.role == "laser":
            return weapon.damage * (1 - self.shielded)
        return weapon.damage * (1 - self.intercepted * (1 - rules.combat.intercepted / 100))


def full_price(rules: Rules) -> int:
    """Of a ship with all the engines, weapons and defences that it may have."""
    spare = ("reactor", "scanner", "armour")
    return sum(each.cost * each.most for each in rules.modules.values() if each.role not in spare)


def design(rules: Rules, purpose: Purpose, budget: float, foe: Foe, drive: float = 1.0) -> dict[str, int]:
    """The modules for a purpose. Only a guard or a warship is held to the budget."""
    share = min(0.85, _DRIVES[purpose] * drive)
    hull = _best(rules, "reactor") | ({} if purpose == "striker" else _best(rules, "scanner"))
    if purpose == "striker":
        weapons = [key for key in rules.weapons if rules.modules[key].most]
        for key in sorted(weapons, key=lambda key: -rules.modules[key].range)[:1]:
            hull[key] = min(rules.modules[key].most, rules.limits.modules // 2)
    elif purpose == "lander":
        return _lander(rules, hull, share)
    elif purpose in ("guard", "warship"):
        return _fighter(rules, hull | _long_arms(rules), share, budget, foe)
    return _engined(rules, hull, share)


def _best(rules: Rules, role: Role) -> dict[str, int]:
    """One of the module that does a job best for its price, or for an engine its mass."""

    def merit(key: str) -> float:
        module = rules.modules[key]
        return (1 + module.range) / (1 + module.cost) / (module.mass if role == "engine" else 1)

    keys = [key for key in rules.roles[role] if rules.modules[key].most]
    return {max(keys, key=merit): 1} if keys else {}


def _long_arms(rules: Rules) -> dict[str, int]:
    """A few of the longest laser and missile, which can clear a G Bomb or fire from beyond its reach."""
    arms = {}
    for role in ("laser", "missile"):
        keys = [key for key in rules.weapons if rules.modules[key].role == role and rules.modules[key].most]
        for key in sorted(keys, key=lambda key: -rules.modules[key].range)[:1]:
            arms[key] = min(_BATCH, rules.modules[key].most, rules.limits.modules // 8)
    return arms


def _engined(rules: Rules, hull: Modules, share: float) -> dict[str, int]:
    modules, room = dict(hull), rules.limits.modules - sum(hull.values())
    for key in _best(rules, "engine"):
        wanted = round(designs.mass(rules, hull) * share / (1 - share) / rules.modules[key].mass)
        modules[key] = max(1, min(wanted, rules.modules[key].most, room))
    return {key: count for key, count in modules.items() if count}


def _lander(rules: Rules, hull: dict[str, int], share: float) -> dict[str, int]:
    """Padded with the cheapest modules until it carries an army."""
    fillers = [key for key, each in rules.modules.items() if each.role not in ("armour", "engine")]
    for key in sorted(fillers, key=lambda key: rules.modules[key].cost * rules.modules[key].mass):
        while hull.get(key, 0) < rules.modules[key].most:
            if designs.capacity(rules, modules := _engined(rules, hull, share)):
                return modules
            hull[key] = hull.get(key, 0) + 1
    return _engined(rules, hull, share)


def _fighter(rules: Rules, hull: dict[str, int], share: float, budget: float, foe: Foe) -> dict[str, int]:
    """Add the fittings that do most for their price, a few at a time, for as long as the money lasts."""
    keys = [key for role in _FITTINGS for key in rules.roles[role]]
    best, best_worth = _engined(rules, hull, share), 0.0
    while True:
        options = []
        for key in keys:
            module = rules.modules[key]
            step = 1 if module.role == "reactor" else _BATCH
            if (count := min(module.most, hull.get(key, 0) + step)) > hull.get(key, 0):
                fitted = hull | {key: count}
                modules = _engined(rules, fitted, share)
                price = designs.cost(rules, modules)
                if sum(modules.values()) <= rules.limits.modules and (price <= budget or not best_worth):
                    options.append((_might(rules, modules, foe) / (1 + price) ** 2, fitted, modules))
        worth, hull, modules = max(options, key=lambda option: option[0], default=(0.0, hull, best))
        if worth <= 0.9 * best_worth:
            return best
        if worth > 0.97 * best_worth:  # Of two that are as good, the larger is easier to keep together.
            best, best_worth = modules, max(worth, best_worth)


def _might(rules: Rules, modules: Modules, foe: Foe) -> float:
    """Fire times endurance. Fleets of equal cost compare as this over the square of a ship's price."""
    fire, bulk, lasers_felt, missiles_whole = 0.0, 0, 1.0, 1.0
    for key, count in modules.items():
        module = rules.modules[key]
        bulk += count
        if module.damage and module.role in ("laser", "missile"):
            staying = min(1, module.rounds / _BATTLE_TURNS) if module.role == "missile" else 1
            volley = min(count * foe.damage(rules, module), 0.8 * foe.size)
            fire += volley * staying * math.sqrt(module.range)
        elif module.role == "shield":
            lasers_felt *= (1 - module.chance / 100) ** (count / 2)  # Half are lost, over a battle.
        elif module.role == "point_defence":
            missiles_whole *= (1 - module.chance / 100) ** (count / 2)
    kept = rules.combat.intercepted / 100
    felt = foe.lasers * (0.1 + 0.9 * lasers_felt) + (1 - foe.lasers) * (kept + (1 - kept) * missiles_whole)
    reactors = rules.count(modules, "reactor")
    return fire * bulk * (1 - 2 / (reactors + 1) / (reactors + 2)) / max(felt, 0.01)

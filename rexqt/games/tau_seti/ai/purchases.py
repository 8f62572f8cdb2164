"""Spending: the most pressing want is bought, or saved for."""

import math
from collections.abc import Iterator

from rexqt.games.tau_seti import designs
from rexqt.games.tau_seti.ai import salvage, shipwright, strategy
from rexqt.games.tau_seti.ai.council import Council, strength
from rexqt.games.tau_seti.ai.memory import Purpose
from rexqt.games.tau_seti.ai.shipwright import Foe
from rexqt.games.tau_seti.commands import BuildArmy, BuildShip, Command, DefineClass
from rexqt.games.tau_seti.designs import BOMB_CLASS
from rexqt.games.tau_seti.rules import book, economy, queueing, yard
from rexqt.games.tau_seti.ships import STAR_BASE
from rexqt.games.tau_seti.tables import Rules

_NAMES: dict[Purpose, tuple[str, ...]] = {
    "scout": ("Firefly", "Kestrel", "Lantern"),
    "tug": ("Mule", "Limpet", "Magpie", "Drover"),
    "lander": ("Pelican", "Acorn", "Pilgrim", "Thistledown", "Stork"),
    "guard": ("Bastion", "Mastiff", "Rampart", "Warden"),
    "warship": ("Tempest", "Basilisk", "Halberd", "Corsair", "Wyvern", "Onager"),
    "striker": ("Hornet", "Javelin", "Comet"),
}
_RETHINK = 20
"""Turns between designs for one purpose, for a level that counters."""
_CLASSES_FOR_PRIZES = 6
_BOMBS = 3
_MOST_TUGS = 2
_SLOW_YARD: dict[Purpose, int] = {"guard": 60, "warship": 15}
"""Turns between launches, after the first two, for a level that does not rebuild."""
_RUSH_MARGIN = 1.25
_REPAIR_TURNS = 2
"""It keeps back the money for so many turns of repairs."""


def spend(council: Council) -> list[Command]:
    """One purchase. None means that it is done for this turn."""
    view = council.view
    for want in _wants(council):
        if not isinstance(want, str):
            if len(view.side.armies) < view.rules.limits.armies:
                return [] if book.check(view, want) else [want]
        elif len(view.side.ships) < view.rules.limits.ships and _is_yard_ready(council, want):
            if definition := _rethink(council, want):
                return [definition]
            if number := BOMB_CLASS if want == "bomb" else council.memory.classes.get(want):
                return [BuildShip(number)] if queueing.price(view, number) <= _spare(council) else []
    return []


def _is_yard_ready(council: Council, purpose: Purpose) -> bool:
    return council.skill.rebuilds or purpose not in _SLOW_YARD or _can_replace(council, purpose)


def _spare(council: Council) -> int:
    rules = council.view.rules
    mending = sum(min(ship.damaged, _REPAIR_TURNS * rules.options.repair) for ship in council.ships)
    is_pressed = council.threat or not council.skill.refits
    kept = 0 if is_pressed else mending * rules.economy.repair_cost - economy.income(council.view)
    return council.view.side.ru - max(0, kept)


def _wants(council: Council) -> Iterator[Purpose | BuildArmy]:
    view, skill = council.view, council.skill
    at_home = council.posted[STAR_BASE]
    has_eyes = any(council.post(ship) == STAR_BASE for ship in council.fleet("guard"))
    allowance = skill.wave + skill.growth * council.turn / 100
    if not has_eyes or (council.threat * strategy.ODDS > at_home and len(council.fleet("guard")) < allowance):
        yield "guard"
    if _is_short_of_strikers(council) and council.temper.is_rash and not council.memory.raids:
        yield "striker"
    if len(council.fleet("scout")) < skill.scouts + skill.blockades and _can_replace(council, "scout"):
        yield "scout"
    yield from _landings(council)
    guards = council.fleet("guard")
    if guards and strength(guards) + guards[-1].size / 2 < strategy.home_guard(council):
        yield "guard"
    if skill.salvages:
        yield from _tugs_and_bombs(council)
    if _is_short_of_strikers(council) and _is_open_to_rush(council):
        yield "striker"
    warships = council.fleet("warship")
    marines = council.landed[STAR_BASE] + sum(len(ship.armies) for ship in warships)
    if skill.invades and view.rules.armies and marines < min(len(warships), len(view.public.bases) // 2):
        yield _recruit(view.rules, is_battle=False)
    if len(warships) < allowance:
        yield "warship"


def _tugs_and_bombs(council: Council) -> Iterator[Purpose]:
    """A bomb is bought only when a tug is there to take it away."""
    view, tugs = council.view, council.fleet("tug")
    is_short = council.skill.lays_bombs and len(salvage.own_bombs(council)) < _BOMBS
    wants_bomb = is_short and bool(view.owned_bases)
    if len(tugs) < min(_MOST_TUGS, len(salvage.hulks(council)) + wants_bomb) and _can_replace(council, "tug"):
        yield "tug"
    is_tug_free = any(tug.towing is None and view.base_at(tug.location) == STAR_BASE for tug in tugs)
    if wants_bomb and is_tug_free and not council.threat and not salvage.unlaid_bombs(council):
        yield "bomb"


def _can_replace(council: Council, purpose: Purpose) -> bool:
    """Lest it spend all that it has on ships which are shot as they come."""
    built = council.view.side.record.ships_built
    count = sum(built.get(name, 0) for name, each in council.memory.purposes.items() if each == purpose)
    return count < 2 + council.turn // _SLOW_YARD.get(purpose, 15)


def _is_short_of_strikers(council: Council) -> bool:
    return council.fears_rush and strategy.volley(council) < _RUSH_MARGIN * council.points_to_win


def _is_open_to_rush(council: Council) -> bool:
    """Whether it can spare the money, and a scout has found the enemy star base weakly held."""
    is_fresh = council.turn - council.memory.seen.get(STAR_BASE, -math.inf) <= _RETHINK
    is_weak = strategy.defence(council) < strategy.home_guard(council)
    return council.holds_middle and is_fresh and is_weak and not council.raiders


def _landings(council: Council) -> Iterator[Purpose | BuildArmy]:
    """An army and then a ship to carry it, until every base that wants one is provided for."""
    view, rules = council.view, council.view.rules
    wanted, waiting = sum(council.armies_wanted.values()), council.landed[STAR_BASE]
    room = sum(
        ship.capacity(rules)
        for ship in council.fleet("lander")
        if council.post(ship) == STAR_BASE and view.base_at(ship.location) == STAR_BASE
    )
    if room < min(wanted, waiting):
        if len(council.fleet("lander")) <= len(view.public.bases):
            yield "lander"
    elif waiting < wanted and rules.armies:
        is_battle = any(
            council.memory.troops.get(base) and not council.posted[base]
            for base, count in council.armies_wanted.items()
            if count
        )
        yield _recruit(rules, is_battle)


def _recruit(rules: Rules, is_battle: bool) -> BuildArmy:
    """The best for its price. Any army can hold a base, and under a warship's lasers any can win one."""

    def merit(kind: str) -> float:
        army = rules.armies[kind]
        return (army.rating if is_battle else 1) / (1 + army.cost)

    return BuildArmy(max(rules.armies, key=merit))


def _rethink(council: Council, purpose: Purpose) -> DefineClass | None:
    """Settle which class serves a purpose. Gives the command, if that is a new one."""
    view, memory, rules = council.view, council.memory, council.view.rules
    age = council.turn - memory.designed.get(purpose, -math.inf)
    is_stale = council.skill.counters and purpose in ("guard", "warship") and age >= _RETHINK
    if purpose == "bomb" or (purpose in memory.designed and not is_stale):
        return None
    memory.designed[purpose] = council.turn
    modules, classes = _draw_up(council, purpose), view.side.classes
    if yard.check_design(rules, modules) or (purpose == "lander" and not designs.capacity(rules, modules)):
        return None
    room = rules.limits.classes - len(classes) - _CLASSES_FOR_PRIZES * (purpose in memory.classes)
    is_built = purpose in memory.classes and classes[memory.classes[purpose] - 1].modules == modules
    if room <= 0 or is_built:
        if purpose in ("guard", "warship") and purpose not in memory.classes:
            _make_do(council, purpose)
        return None
    name = _name(council, purpose)
    memory.classes[purpose], memory.purposes[name] = len(classes) + 1, purpose
    return DefineClass(name, modules)


def _make_do(council: Council, purpose: Purpose) -> None:
    """With no slot left, as when it takes over a person's seat: its guard, or else the best armed class."""
    rules, memory, classes = council.view.rules, council.memory, council.view.side.classes
    guns = {
        number: sum(design.modules.get(key, 0) for key in rules.weapons)
        for number, design in enumerate(classes, 1)
        if designs.maxa(rules, design.modules)
    }
    armed = (number for number, count in guns.items() if count)
    if number := memory.classes.get("guard") or max(armed, key=guns.__getitem__, default=None):
        memory.classes[purpose], memory.purposes[classes[number - 1].name] = number, purpose


def _draw_up(council: Council, purpose: Purpose) -> dict[str, int]:
    view, rules, temper = council.view, council.view.rules, council.temper
    foe = Foe.from_lessons(council.memory.lessons) if council.skill.counters else Foe()
    budget = shipwright.full_price(rules) * council.skill.hull * temper.hull
    if purpose == "guard" and council.fears_rush and not council.memory.lessons.hulls:
        foe = foe._replace(lasers=0.1, size=sum(shipwright.design(rules, "striker", 0, foe).values()))
        budget /= 2
    means = max(view.side.ru, _RETHINK * economy.income(view))
    return shipwright.design(rules, purpose, min(budget, means), foe, temper.drive)


def _name(council: Council, purpose: Purpose) -> str:
    """Later classes for a purpose are numbered marks of the first."""
    names, taken = _NAMES[purpose], {design.name for design in council.view.classes.values()}
    name = names[council.temper.names % len(names)]
    marks = (name, *(f"{name} Mk {mark}" for mark in range(2, len(taken) + 3)))
    return next(mark for mark in marks if mark not in taken)

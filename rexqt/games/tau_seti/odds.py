"""What a volley can be expected to do, from what its firer knows."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rexqt.games.tau_seti import damage, designs
from rexqt.games.tau_seti.commands import Fire
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.rules import combat
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Ship
from rexqt.games.tau_seti.tables import Module
from rexqt.games.tau_seti.view import View

_NEGLIGIBLE = 1e-7


class Estimate(NamedTuple):
    shots: int
    modules: float
    """Disabled, on average."""
    knockout: float
    """The chance that the target is left with no reactor, counting that it may have none already."""
    points: int
    """At the star base, after the ships that are already ordered to fire at it."""
    is_known: bool
    """If not, the target's class is a mystery: `modules` is the most possible, and `knockout` is 0."""
    variance: float = 0
    """Of the modules disabled."""


class _Hull(NamedTuple):
    """Undamaged modules, by what matters to a volley."""

    reactors: int
    guards: int
    """Shields against lasers, or point defence against missiles."""
    others: int


class _Attack(NamedTuple):
    shots: int
    picks: int
    picks_if_met: int
    chance: float
    """That one guard meets a shot."""
    overload: float


_Spread = dict[_Hull, float]
"""The chance of each state of a ship."""


def likely_design(view: View, contact: Look) -> Design | None:
    """A scanner gives only the name and size of a class, so an enemy can sail under false colours."""
    signs = contact.name, contact.size, contact.is_bomb
    return next((each for each in view.known_classes if (each.name, each.size, each.is_bomb) == signs), None)


def _at_star_base(view: View, volleys: Sequence[Fire]) -> list[Estimate]:
    """Each scores what a siege leaves to it, after the fleet's other orders and the volleys before it."""
    rules, fleet = view.rules, view.side.ships
    asked = {(volley.ship, volley.weapon) for volley in volleys}
    fired = sum(
        ship.ready(rules, key)
        for ship in fleet.values()
        for key, at in ship.targets.items()
        if at == STAR_BASE and (ship.id, key) not in asked
    )
    estimates = []
    for volley in volleys:
        shots = fleet[volley.ship].ready(rules, volley.weapon)
        points = combat.points_for(rules, shots, combat.points_for(rules, fired, 0))
        estimates.append(Estimate(shots, 0, 0, points, True))
        fired += shots
    return estimates


def together(view: View, volleys: Sequence[Fire], target: int) -> list[Estimate]:
    """For several volleys at one target, so that their points can be added up."""
    if target == STAR_BASE:
        return _at_star_base(view, volleys)
    return [expected(view, view.side.ships[volley.ship], volley.weapon, target) for volley in volleys]


def expected(view: View, ship: Ship, weapon: str, target: int) -> Estimate:
    """If it alone fired, and first. Range is not asked about."""
    if target == STAR_BASE:
        return _at_star_base(view, [Fire(ship.id, weapon, STAR_BASE)])[0]
    return against(view, view.side.contacts[target], weapon, ship.ready(view.rules, weapon))


def against(view: View, contact: Look, weapon: str, shots: int) -> Estimate:
    """Of a volley at a ship of either side."""
    rules, module = view.rules, view.rules.modules[weapon]
    if (design := likely_design(view, contact)) is None:
        return Estimate(shots, min(shots * module.damage, contact.undamaged), 0, 0, False)

    is_laser = module.role == "laser"
    guards = [
        rules.modules[key]
        for key in rules.roles["shield" if is_laser else "point_defence"]
        for _ in range(design.modules.get(key, 0))
    ]
    chance, overload = _average(guards)
    if is_laser:
        attack = _Attack(shots, module.damage, 0, chance, overload)
    else:
        handicap = combat.handicap(rules, view.public, contact.seat)
        chance = chance if handicap is None else handicap / 100
        attack = _Attack(shots, module.damage, damage.intercepted(rules, module.damage), chance, 0)
    reactors, vulnerable = rules.count(design.modules, "reactor"), designs.vulnerable(rules, design.modules)
    hull = _Hull(reactors, len(guards), vulnerable - reactors - len(guards))
    damaged = min(contact.size - contact.undamaged, vulnerable)
    modules, knockout, variance = _outcome(hull, design.size - vulnerable, damaged, attack)
    return Estimate(shots, modules, knockout, 0, True, variance)


def _average(guards: list[Module]) -> tuple[float, float]:
    """Edited rules may mix types of shield on one ship."""
    scale = 100 * (len(guards) or 1)
    return sum(guard.chance for guard in guards) / scale, sum(guard.overload for guard in guards) / scale


@lru_cache(maxsize=4096)
def _outcome(hull: _Hull, armour: int, damaged: int, attack: _Attack) -> tuple[float, float, float]:
    """`modules`, `knockout` and `variance`. Old damage is taken to have fallen at random."""
    spread = _picked({hull: 1.0}, damaged, armour=0)
    for _ in range(attack.shots):
        met: _Spread = defaultdict(float)
        unmet: _Spread = {}
        for state, chance in spread.items():
            guarded = chance * (1 - (1 - attack.chance) ** state.guards) if state.reactors else 0
            unmet[state] = chance - guarded
            met[state] += guarded * (1 - attack.overload)
            if guarded and attack.overload:
                met[state._replace(guards=state.guards - 1)] += guarded * attack.overload
        spread = defaultdict(float, _picked(unmet, attack.picks, armour))
        for state, chance in _picked(met, attack.picks_if_met, armour).items():
            spread[state] += chance
    losses = [(chance, sum(hull) - damaged - sum(state)) for state, chance in spread.items()]
    disabled = sum(chance * lost for chance, lost in losses)
    knockout = sum(chance for state, chance in spread.items() if not state.reactors)
    return disabled, knockout, sum(chance * (lost - disabled) ** 2 for chance, lost in losses)


def _picked(spread: _Spread, picks: int, armour: int) -> _Spread:
    for _ in range(picks):
        after: _Spread = defaultdict(float)
        for state, chance in spread.items():
            if chance < _NEGLIGIBLE:
                continue
            reactors, guards, others = state
            pool = reactors + guards + others + armour
            if armour or not pool:
                after[state] += chance * armour / pool if pool else chance
            if reactors:
                after[_Hull(reactors - 1, guards, others)] += chance * reactors / pool
            if guards:
                after[_Hull(reactors, guards - 1, others)] += chance * guards / pool
            if others:
                after[_Hull(reactors, guards, others - 1)] += chance * others / pool
        spread = after
    return spread

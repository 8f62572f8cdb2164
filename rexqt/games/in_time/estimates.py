"""How a battle is likely to go, from what a side knows.

It is a formula, quick enough to ask on every hover. Its constants are fitted to battles between computers;
`benchmarks/battles.py` measures how near it comes.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import exp, sqrt
from typing import NamedTuple

from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.battle.deployment import phases_for
from rexqt.games.in_time.ground import FieldTerrain
from rexqt.games.in_time.rules.engagements import field_shares
from rexqt.games.in_time.specs import Category, PieceSpec
from rexqt.games.in_time.state import Piece, Sighting, Unit
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View


class Forecast(NamedTuple):
    chance: float
    """That the attacker wins."""
    attacker_losses: float
    """In pieces."""
    defender_losses: float


class Estimate(NamedTuple):
    chance: float
    """Of winning, averaged over what the enemy may be."""
    least: float
    most: float
    own_losses: float
    enemy_losses: float
    basis: Message
    """What it rests on, and what could make it wrong."""


_OPENING = 0.30
"""What the opening exchange counts for, in volleys."""
_STANDING = 0.90
"""The same of return fire,"""
_MOVING = 0.54
"""and of fire after a move."""
_DEFENCE = 0.90
"""The defender's fire against the attacker's."""
_GAP = 4.00
"""The usual range between the camps as they deploy."""
_SCATTER = 3.57
_CLOSING = 0.70
"""The share of a camp's advance that brings it under closer fire."""
_CROWD = 12
"""Among this many pieces, a splash usually finds one."""
_CHOICE = 0.13
"""How far a piece picks its best target, and not any."""
_SCREENING = 1.30
_SHARPNESS = 2.50

_TRIAL_SIZE = 8
"""Pieces of the cheaper type, when two are compared at equal cost."""
_FAIR_CHANCE = 0.4
"""Under a half, since the formula underrates a counter that is outnumbered."""


def estimate(view: View, units: Sequence[Unit], tile: Tile) -> Estimate | None:
    """Of an attack by those units on the enemies in sight there; None if there would be no battle."""
    rules, own = view.rules, [piece for unit in units for piece in unit.pieces]
    enemies = [seen for seen in view.enemies_at(tile) if seen.count]
    if not own or not enemies:
        return None
    shares = field_shares(rules, view.public, tile)
    is_commanded = view.is_commanded(tile) or any(view.spec(unit).command for unit in units)
    cases = [forecast(rules, own, guess, shares, is_commanded) for guess in guesses(rules, enemies)]
    chances = [case.chance for case in cases]
    chance, losses, kills = (sum(column) / len(cases) for column in zip(*cases, strict=True))
    return Estimate(chance, min(chances), max(chances), losses, kills, _basis(view, enemies))


def guesses(rules: Rules, enemies: Sequence[Sighting]) -> list[list[Piece]]:
    """What some units may hold together: a guess for each type that could fill out those seen in outline."""
    known = [piece for seen in enemies for piece in seen.pieces or ()]
    outlines = [(seen, seen.largest) for seen in enemies if seen.pieces is None and seen.largest]
    if not outlines:
        return [known]
    fillings = [
        [kind for kind in rules.on_sale(seen.owner) if rules.pieces[kind].cost <= rules.pieces[largest].cost]
        or [largest]
        for seen, largest in outlines
    ]
    found = []
    for case in range(max(map(len, fillings))):
        kinds = []
        for (seen, largest), filling in zip(outlines, fillings, strict=True):
            # Half of one type and the rest mixed, since few buy all of a kind.
            mixed = [
                filling[(case + place % 2 * (place + 1) // 2) % len(filling)]
                for place in range(seen.count - 1)
            ]
            kinds += [largest, *mixed]
        found.append(known + [Piece(kind, rules.battle.hits) for kind in kinds])
    return found


def forecast(
    rules: Rules,
    attackers: Sequence[Piece],
    defenders: Sequence[Piece],
    shares: Mapping[FieldTerrain, int],
    is_commanded: bool = False,
) -> Forecast:
    """Each side must have a piece. `shares` are those of the field's ground."""
    camps = attackers, defenders
    phases = phases_for(rules, len(attackers) + len(defenders))
    rough = sum(share for name, share in shares.items() if rules.field[name].screen != "none") / 100
    clearness = exp(-_SCREENING * rough)
    hits, taken = [sum(piece.hits for piece in camp) for camp in camps], [0.0, 0.0]
    mixes = [Counter(piece.kind for piece in camp) for camp in camps]

    def strike(camp: int, weight: float, gap: float, has_moved: bool = False) -> None:
        strength = weight * max(0, 1 - taken[camp] / hits[camp]) * (_DEFENCE if camp else 1)
        terms = _Terms(round(4 * gap) / 4, has_moved, is_sure=is_commanded and not camp)
        taken[1 - camp] += strength * _volley(rules, mixes[camp], mixes[1 - camp], terms, clearness)

    gap = _GAP
    for camp in 0, 1:
        strike(camp, _OPENING, gap)
    for camp in (0, 1) * phases:
        strike(camp, _MOVING, gap, has_moved=True)
        gap -= _CLOSING * _approach(rules, mixes[camp], gap)
        strike(1 - camp, _STANDING, gap)
    fallen = [min(1, taken[camp] / hits[camp]) for camp in (0, 1)]
    lead = (fallen[1] - fallen[0]) / sqrt(0.02 + sum(fallen)) * (len(attackers) + len(defenders)) ** 0.25
    chance = 1 / (1 + exp(-_SHARPNESS * lead))
    return Forecast(chance, fallen[0] * len(attackers), fallen[1] * len(defenders))


def counters(rules: Rules, kind: str, other: str) -> bool:
    """Whether a type's best blow does far more to another than it takes, and is worth its price for that.

    Nothing counters artillery, which seldom has to trade blows.
    """
    own, theirs = rules.pieces[kind], rules.pieces[other]
    if theirs.artillery or own.band(theirs.category).damage(1) - theirs.band(own.category).damage(1) < 2:
        return False
    points, shares = _TRIAL_SIZE * min(own.cost, theirs.cost), rules.terrain["plains"].field
    camps = [
        [Piece(each, rules.battle.hits)] * max(1, round(points / rules.pieces[each].cost))
        for each in (kind, other)
    ]
    attacking, defending = (forecast(rules, a, b, shares).chance for a, b in (camps, camps[::-1]))
    return (attacking + 1 - defending) / 2 >= _FAIR_CHANCE


class _Terms(NamedTuple):
    gap: float
    has_moved: bool
    is_sure: bool


def _approach(rules: Rules, mix: Counter[str], gap: float) -> float:
    """How far a camp's pieces advance, on average, to come within half their range."""
    specs = [(rules.pieces[kind], count) for kind, count in mix.items()]
    return sum(count * min(spec.move, max(0, gap - spec.reach / 2)) for spec, count in specs) / mix.total()


def _volley(
    rules: Rules, firers: Counter[str], targets: Counter[str], terms: _Terms, clearness: float
) -> float:
    """The damage of one shot from each piece."""
    shares = dict.fromkeys((rules.pieces[kind].category for kind in targets), 0.0)
    for kind, count in targets.items():
        shares[rules.pieces[kind].category] += count / targets.total()
    total, splash = 0.0, rules.battle.splash * min(1, targets.total() / _CROWD)
    for kind, count in firers.items():
        spec = rules.pieces[kind]
        punches = {category: _punch(spec, category, terms) for category in shares}
        mean = sum(punches[category] * share for category, share in shares.items())
        punch = mean + _CHOICE * (max(punches.values()) - mean)
        total += count * punch * (1 + splash if spec.artillery else clearness)
    return total


@lru_cache(maxsize=8192)
def _punch(spec: PieceSpec, category: Category, terms: _Terms) -> float:
    """Its mean damage over the ranges at which the camps may stand."""
    stride = spec.move if terms.has_moved and not spec.artillery else 0
    weights = {gap: exp(-((gap - terms.gap) ** 2) / _SCATTER) for gap in range(1, 9)}
    total = 0.0
    for gap, weight in weights.items():
        distance = max(1, gap - stride)
        miss = 0 if terms.is_sure or distance < spec.miss_from else spec.miss
        total += weight * spec.band(category).damage(distance) * (1 - miss / 100)
    return total / sum(weights.values())


def _basis(view: View, enemies: Sequence[Sighting]) -> Message:
    if any(seen.pieces is None for seen in enemies):
        return translate("in-time", "A rough guess: you know only their number and their largest piece.")
    masks = {spec.looks_like for spec in view.rules.units.values() if spec.bluffs and spec.allowed}
    if any(seen.kind in masks for seen in enemies):
        return translate("in-time", "From the pieces that they show, which could be a false roster.")
    return translate("in-time", "From their exact pieces. The field and the dice are yet to be seen.")

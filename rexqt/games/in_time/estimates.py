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


class _Fit(NamedTuple):
    standing: float = 0.6
    """Volleys in a phase from where a piece stands."""
    moving: float = 0.6
    """And after its move."""
    opening: float = 0.4
    gap: float = 4.0
    """The usual range between the camps."""
    stride: float = 0.7
    """The share of its move by which a piece closes that."""
    defence: float = 1.0
    """The defender's fire against the attacker's."""
    choice: float = 0.4
    """How far a piece picks its best target, and not any."""
    cover: float = 1.0
    splash: float = 1.0
    waste: float = 1.0
    """Hits that go on wounding pieces which survive."""
    sharpness: float = 4.0
    tie: float = 0.0


_FIT = _Fit()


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
    fit, camps = _FIT, (attackers, defenders)
    phases = phases_for(rules, len(attackers) + len(defenders))
    rough = sum(share for name, share in shares.items() if rules.field[name].screen != "none") / 100
    clearness = exp(-fit.cover * rough)
    rates = [
        _rates(rules, camps[camp], camps[1 - camp], is_commanded and not camp, clearness) for camp in (0, 1)
    ]
    hits = [sum(piece.hits for piece in camp) for camp in camps]
    taken = [0.0, 0.0]

    def strike(camp: int, standing: float, moving: float = 0) -> None:
        strength = max(0, 1 - taken[camp] / hits[camp]) * (fit.defence if camp else 1)
        taken[1 - camp] += strength * (standing * rates[camp][0] + moving * rates[camp][1])

    for camp in 0, 1:
        strike(camp, fit.opening)
    for _ in range(phases):
        strike(0, 0, fit.moving)
        strike(1, fit.standing, fit.moving)
        strike(0, fit.standing)
    fallen = [min(1, taken[camp] ** 2 / (taken[camp] + fit.waste) / hits[camp]) for camp in (0, 1)]
    lead = (fallen[1] - fallen[0]) / sqrt(0.02 + sum(fallen)) * (len(attackers) + len(defenders)) ** 0.25
    chance = 1 / (1 + exp(-fit.sharpness * lead - fit.tie))
    return Forecast(chance, fallen[0] * len(attackers), fallen[1] * len(defenders))


def _rates(
    rules: Rules, firers: Sequence[Piece], targets: Sequence[Piece], is_sure: bool, clearness: float
) -> tuple[float, float]:
    """The damage of one volley from where they stand, and of one after moving."""
    mix = Counter(rules.pieces[piece.kind].category for piece in targets)
    totals = [0.0, 0.0]
    for kind, count in Counter(piece.kind for piece in firers).items():
        spec = rules.pieces[kind]
        scale = (
            1 + _FIT.splash * rules.battle.splash * min(1, len(targets) / 12) if spec.artillery else clearness
        )
        for has_moved in False, True:
            punches = {category: _punch(spec, category, has_moved, is_sure) for category in mix}
            mean = sum(punches[category] * many for category, many in mix.items()) / len(targets)
            totals[has_moved] += count * scale * (mean + _FIT.choice * (max(punches.values()) - mean))
    return totals[0], totals[1]


@lru_cache(maxsize=1024)
def _punch(spec: PieceSpec, category: Category, has_moved: bool, is_sure: bool) -> float:
    """Its mean damage over the ranges at which the camps may stand."""
    stride = _FIT.stride * spec.move if has_moved and not spec.artillery else 0
    weights = {gap: exp(-((gap - _FIT.gap) ** 2) / 4) for gap in range(1, 9)}
    total = 0.0
    for gap, weight in weights.items():
        near, part = divmod(max(1, gap - stride), 1)
        for distance, share in (int(near), 1 - part), (int(near) + 1, part):
            miss = 0 if is_sure or distance < spec.miss_from else spec.miss
            total += weight * share * spec.band(category).damage(distance) * (1 - miss / 100)
    return total / sum(weights.values())


def _basis(view: View, enemies: Sequence[Sighting]) -> Message:
    if any(seen.pieces is None for seen in enemies):
        return translate("in-time", "A rough guess: you know only their number and their largest piece.")
    masks = {spec.looks_like for spec in view.rules.units.values() if spec.bluffs and spec.allowed}
    if any(seen.kind in masks for seen in enemies):
        return translate("in-time", "From the pieces that they show, which could be a false roster.")
    return translate("in-time", "From their exact pieces. The field and the dice are yet to be seen.")

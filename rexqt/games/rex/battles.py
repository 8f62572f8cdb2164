"""Battles between two types at equal cost, on open ground and in full sight.

Each side moves as one body: it closes until it is in range, and fires if it has a move left. Each piece
then fires at the enemy's most damaged piece, and hits beyond a kill are wasted. Fuel, scanning and
crowding play no part. The dice are seeded, so the same figures always give the same result.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rexqt.games.rex.ground import SURFACE_NAMES
from rexqt.games.rex.tables import Rules

_BATTLES = 1000
_CHEAP_PIECES = (8, 20)
"""A side's budget buys about this many of the cheaper type, and always a whole number of the dearer."""
_WIDEST_PRICE_RATIO = 40
_MOST_ROUNDS = 100
"""A battle that lasts longer counts as half a win."""


class _Fighter(NamedTuple):
    price: int
    hits: int
    shots: int
    chance: float
    reach: int
    speed: int
    leave: int


def price(rules: Rules, kind: str) -> int:
    """In MC, with a unit of any resource and a turn of a city's work at 2 each."""
    spec = rules.objects[kind]
    return spec.cost.credits + 2 * (sum(spec.cost.resources.values()) + spec.build_turns)


def battle(rules: Rules, first: str, second: str) -> float | None:
    """On the first surface that both may enter. None if there is none, or their prices are too far apart."""
    shared = [
        surface
        for surface in range(len(SURFACE_NAMES))
        if rules.figures[first][surface].may_enter and rules.figures[second][surface].may_enter
    ]
    cheap, dear = sorted((price(rules, first), price(rules, second)))
    if not shared or dear > cheap * _WIDEST_PRICE_RATIO:
        return None
    ours, theirs = _fighter(rules, first, second, shared[0]), _fighter(rules, second, first, shared[0])
    if ours == theirs:
        return 0.5
    return _win_rate(ours, theirs) if ours < theirs else 1 - _win_rate(theirs, ours)


def _fighter(rules: Rules, kind: str, enemy: str, surface: int) -> _Fighter:
    spec, figures = rules.objects[kind], rules.figures[kind][surface]
    chance = figures.hitting * rules.figures[enemy][surface].being_hit / 10_000
    speed = spec.speed if spec.is_mobile else 0
    return _Fighter(
        price(rules, kind), spec.hits, spec.shots, chance, figures.attack_range, speed, figures.leave
    )


@lru_cache(maxsize=4096)
def _win_rate(cheap: _Fighter, dear: _Fighter) -> float:
    dice, sides = np.random.default_rng(0), (cheap, dear)
    ratio = dear.price / cheap.price
    dear_count = np.maximum(1, np.rint(dice.uniform(*_CHEAP_PIECES, _BATTLES) / ratio)).astype(int)
    cheap_count = (dear_count * ratio + dice.random(_BATTLES)).astype(int)
    hits = [cheap_count * cheap.hits, dear_count * dear.hits]
    farthest = max(cheap.reach, dear.reach)
    distance = farthest + dice.integers(1, cheap.speed + dear.speed + 2, _BATTLES)
    for half_round in range(2 * _MOST_ROUNDS):
        us = half_round % 2
        side, enemy = sides[us], sides[1 - us]
        goes_on = (hits[0] > 0) & (hits[1] > 0)
        if not goes_on.any():
            break
        # The cheaper side sits out its first round in half of the battles.
        acts = goes_on & (np.arange(_BATTLES) % 2 == 0) if half_round == 0 else goes_on
        stride = max(1, side.speed // side.leave) if side.speed else 0
        steps = np.clip(distance - side.reach, 0, stride) * acts
        distance -= steps
        fires = acts & (distance <= side.reach) & (steps * side.leave < max(1, side.speed)) & (side.reach > 0)
        pieces = -(-hits[us] // side.hits) * fires
        for piece in range(pieces.max()):
            firing = np.flatnonzero((pieces > piece) & (hits[1 - us] > 0))
            target = (hits[1 - us][firing] - 1) % enemy.hits + 1
            hits[1 - us][firing] -= np.minimum(target, dice.binomial(side.shots, side.chance, len(firing)))
    return float(np.mean((hits[1] == 0) + 0.5 * ((hits[0] > 0) & (hits[1] > 0))))

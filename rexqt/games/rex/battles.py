"""Battles between two types at equal cost, on open ground and in full sight.

The sides draw up in ranks and take turns. Each piece, alone on its tile, walks towards the nearest enemy
until one is in range, and if it has a move left, fires at the most damaged. Nobody retreats, and fuel
plays no part. Many battles are fought at once, with seeded dice: the same figures give the same result.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.games.rex.ground import SURFACE_NAMES
from rexqt.games.rex.tables import Rules

_BATTLES = 400
_BUDGETS = (120, 300)
"""Each is rounded to a whole number of the dearer type."""
_MOST_PIECES = 40
_MOST_ROUNDS = 40
"""A battle that lasts longer goes to the side that has kept the greater share of its hits."""
_RANK = 5
_STEPS = np.array([(x, y) for x in (0, -1, 1) for y in (0, -1, 1)], np.int16)
_NEVER = 10**6

Numbers = NDArray[np.int64]


class _Fighter(NamedTuple):
    price: int
    hits: int
    shots: int
    chance: float
    reach: int
    speed: int
    leave: int


class _Force:
    """One side in every battle: its arrays go by battle, then by piece."""

    def __init__(self, fighter: _Fighter, counts: Numbers, front: Numbers, rearward: int) -> None:
        pieces = np.arange(counts.max())
        self.fighter = fighter
        self.hits = (pieces < counts[:, None]) * fighter.hits
        self.full = counts * fighter.hits
        self.x = (front[:, None] + rearward * (pieces // _RANK)).astype(np.int16)
        files = (pieces % _RANK + 1) // 2 * (-1) ** (pieces % _RANK)
        self.y = np.tile(files, (len(counts), 1)).astype(np.int16)

    def left(self) -> NDArray[np.float64]:
        return np.asarray(self.hits.sum(axis=1) / self.full)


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
    if not shared or dear > cheap * _MOST_PIECES:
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
    dice = np.random.default_rng(0)
    budgets = np.minimum(dice.uniform(*_BUDGETS, _BATTLES), _MOST_PIECES * cheap.price)
    dear_counts = np.maximum(1, np.rint(budgets / dear.price)).astype(int)
    cheap_counts = (dear_counts * dear.price / cheap.price + dice.random(_BATTLES)).astype(int)
    gaps = max(cheap.reach, dear.reach) + dice.integers(1, cheap.speed + dear.speed + 2, _BATTLES)
    ours, theirs = _Force(cheap, cheap_counts, 0 * gaps, -1), _Force(dear, dear_counts, gaps, 1)
    _play_round(theirs, ours, np.arange(0, _BATTLES, 2), dice)  # Each side moves first in half of them.
    for force, enemy in [(ours, theirs), (theirs, ours)] * _MOST_ROUNDS:
        _play_round(force, enemy, np.flatnonzero(force.hits.any(axis=1) & enemy.hits.any(axis=1)), dice)
    return float(np.mean(1 + np.sign(ours.left() - theirs.left())) / 2)


def _play_round(force: _Force, enemy: _Force, battles: Numbers, dice: np.random.Generator) -> None:
    fighter = force.fighter
    for piece in np.flatnonzero(force.hits[battles].any(axis=0)):
        acting, moves = battles[force.hits[battles, piece] > 0], max(1, fighter.speed)
        while len(acting) and moves > 0:
            hits = enemy.hits[acting]
            across = enemy.x[acting] - force.x[acting, piece, None]
            along = enemy.y[acting] - force.y[acting, piece, None]
            distances = np.where(hits > 0, np.maximum(abs(across), abs(along)), _NEVER)
            nearest = distances.min(axis=1)
            if (fires := nearest <= fighter.reach).any():
                targets = np.where(distances[fires] <= fighter.reach, hits[fires], _NEVER).argmin(axis=1)
                damage = dice.binomial(fighter.shots, fighter.chance, len(targets))
                enemy.hits[acting[fires], targets] = np.maximum(0, hits[fires, targets] - damage)
            walks = ~fires & (nearest < _NEVER)
            if not fighter.speed or not walks.any():
                break
            goals = distances[walks].argmin(axis=1)
            acting = _step(force, int(piece), acting[walks], across[walks, goals], along[walks, goals])
            moves -= fighter.leave


def _step(force: _Force, piece: int, battles: Numbers, across: Numbers, along: Numbers) -> Numbers:
    """To the free tile nearest a goal that lies so far off. Gives the battles in which it could move."""
    x, y = force.x[battles] - force.x[battles, piece, None], force.y[battles] - force.y[battles, piece, None]
    rows, friends = np.nonzero((abs(x) <= 1) & (abs(y) <= 1) & (force.hits[battles] > 0))
    is_taken = np.zeros((len(battles), 3, 3), bool)
    is_taken[rows, x[rows, friends], y[rows, friends]] = True
    is_taken[:, 0, 0] = False
    remaining = np.hypot(across[:, None] - _STEPS[:, 0], along[:, None] - _STEPS[:, 1])
    best = np.where(is_taken[:, _STEPS[:, 0], _STEPS[:, 1]], _NEVER, remaining).argmin(axis=1)
    force.x[battles, piece] += _STEPS[best, 0]
    force.y[battles, piece] += _STEPS[best, 1]
    return np.asarray(battles[best > 0])

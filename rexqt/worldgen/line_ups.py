"""The search for starts that lie far apart, with like amounts of land about them."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from rexqt.core.grid import Tile
from rexqt.worldgen.geography import Geography
from rexqt.worldgen.layers import Field, Mask, Numbers, as_tiles, distances

CROSSING = 10
"""What building a transport, boarding it and landing add to a trip, in steps."""
HORIZON = 40
"""The trip at which a prize is no longer worth anything to a start."""

_SITES = 64
_PRIZES = 120
_SEARCHES = 8
_NEARLY_AS_GOOD = 0.7
_SHARED_LANDMASS = 0.01
"""What is left of the merit of two starts on one. It matters less among many, who must share in any case."""


def line_ups(
    geography: Geography,
    sites: Mask,
    prizes: Mask,
    fixed: Sequence[Tile],
    seats: int,
    luck: Generator,
    overseas: bool = False,
) -> list[list[Tile]]:
    """A few ways to fill the seats after the `fixed` ones from `sites`, the best first.

    Each search begins at random and moves one start at a time to wherever the whole does best: far apart,
    every seat as near a rival as any other, and with equal, good shares. No two starts are adjacent.
    With `overseas`, they seek different landmasses.
    """
    pool = np.array([*fixed, *_sample(sites, _SITES, luck)], np.intp)
    if len(pool) < seats:
        return []
    pull = _pull(geography, pool, _sample(prizes, _PRIZES, luck))
    gaps = distances(geography.grid, pool, pool)
    trips = _trips(geography, pool, pool)
    choices = np.arange(len(fixed), len(pool))

    found: dict[tuple[int, ...], float] = {}
    for _ in range(_SEARCHES):
        best = np.concatenate([np.arange(len(fixed)), luck.permutation(choices)])[:seats]
        for seat in max(2, seats // 2) * list(range(len(fixed), seats)):
            trials = np.tile(best, (len(choices), 1))
            trials[:, seat] = choices
            merits = _merits(trials, pull, gaps, trips)
            if overseas:
                merits *= _SHARED_LANDMASS ** (
                    _repeats(geography.landmass[pool[trials]]) / max(1, seats - 1) ** 2
                )
            best = trials[merits.argmax()]
        if all(np.count_nonzero(gaps[start, best] < 2) == 1 for start in best[len(fixed) :]):
            found[tuple(best)] = merits.max()
    ranked = sorted(found, key=lambda starts: -found[starts])
    good = [starts for starts in ranked if found[starts] >= _NEARLY_AS_GOOD * found[ranked[0]]]
    return [as_tiles(pool[list(starts)]) for starts in good]


def _merits(trials: Numbers, pull: Field, gaps: Numbers, trips: Numbers) -> Field:
    """A score for each row of starts."""
    shares = _shares(pull[trials]) + 0.01
    merits: Field = (shares.min(axis=1) / shares.max(axis=1)) ** 2 * np.sqrt(shares.min(axis=1))
    seats = trials.shape[1]
    if seats > 1:
        pairs = trials[:, :, None], trials[:, None, :]
        rivals = ~np.eye(seats, dtype=bool)
        gap = gaps[pairs][:, rivals].min(axis=1)
        nearest = trips[pairs][:, rivals].reshape(len(trials), seats, -1).min(axis=2) + 1
        merits *= np.where(gap < 2, 0, gap * nearest.min(axis=1) / nearest.max(axis=1))
    return merits


def _repeats(rows: Numbers) -> Numbers:
    counts: Numbers = (np.diff(np.sort(rows, axis=1), axis=1) == 0).sum(axis=1)
    return counts


def _trips(geography: Geography, starts: ArrayLike, ends: ArrayLike) -> Numbers:
    here, there = (geography.landmass[np.asarray(tiles, np.intp)] for tiles in (starts, ends))
    trips: Numbers = distances(geography.grid, starts, ends) + CROSSING * (here[:, None] != there)
    return trips


def _pull(geography: Geography, starts: ArrayLike, prizes: ArrayLike) -> Field:
    return np.maximum(0.0, 1 - _trips(geography, starts, prizes) / HORIZON)


def _shares(pull: Field) -> Field:
    """From (..., seat, prize) to (..., seat): each prize is split by how hard it pulls each seat."""
    shares: Field = np.einsum("...sp,...sp,...p->...s", pull, pull, 1 / (pull.sum(axis=-2) + 1e-9))
    return shares


def _sample(mask: Mask, most: int, luck: Generator) -> Numbers:
    tiles = np.flatnonzero(mask)
    return luck.choice(tiles, min(most, len(tiles)), replace=False)

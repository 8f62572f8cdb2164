"""Moving a few cities or deposits until every start has as many within reach."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid, Tile
from rexqt.worldgen.layers import Field, Mask, Numbers, as_tiles, distances

_MOVES = 40
_SAMPLE = 120
"""Of a lot's things, and of its sites, in some start's reach. A quarter as many are taken from beyond."""
_LEAST_GAIN = 0.1
_SHORTFALL = 5
"""What each one fewer than a tally's `least` costs, times its weight."""
_CROWDING = 1.0
"""What a move to a crowded site costs."""


class Tally(NamedTuple):
    """A count that should come out the same for every start."""

    counted: Mask
    """A row for each start: the tiles that count for it."""
    weight: float
    least: int = 0


class Lot(NamedTuple):
    """Things of one kind that may be moved, and the tiles that they may go to."""

    things: list[Tile]
    sites: Mask


class Spacing(NamedTuple):
    """In steps between two things."""

    least: int = 1
    wanted: int = 1
    """Given up only for a large gain."""


_ANYWHERE = Spacing()


def even_out(
    grid: Grid,
    tallies: Sequence[Tally],
    fixed: Sequence[Tile],
    lots: Sequence[Lot],
    luck: Generator,
    spacing: Spacing = _ANYWHERE,
) -> list[list[Tile]]:
    """Each lot's things, after making the single most helpful move again and again while one helps."""
    things = np.array([*(tile for lot in lots for tile in lot.things), *fixed], np.intp)
    sizes = [len(lot.things) for lot in lots]
    lot_of_thing = np.repeat(np.arange(len(lots)), sizes)
    matters = np.any([tally.counted.any(axis=0) for tally in tallies], axis=0)
    movers = _sample(np.arange(sum(sizes)), matters[things[: sum(sizes)]], luck)
    offers = [_sample(np.flatnonzero(lot.sites), matters[lot.sites], luck) for lot in lots]
    sites = np.concatenate(offers)
    is_alien = lot_of_thing[movers, None] != np.repeat(np.arange(len(lots)), list(map(len, offers)))

    scales = _Scales(tallies, things)
    nearby = np.arange(len(things)) if spacing.wanted > 1 else movers
    gaps = np.full((len(things), len(sites)), spacing.wanted, np.int16)
    gaps[nearby] = distances(grid, things[nearby], sites)
    for _ in range(0 if is_alien.all() else _MOVES):
        gains = scales.gains(things[movers], sites) - _CROWDING * _has_others(gaps < spacing.wanted, movers)
        gains[is_alien | _has_others(gaps < spacing.least, movers)] = 0
        mover, site = np.unravel_index(gains.argmax(), gains.shape)
        if gains[mover, site] < _LEAST_GAIN:
            break
        scales.move(things[movers[mover]], sites[site])
        things[movers[mover]] = sites[site]
        gaps[movers[mover]] = distances(grid, [sites[site]], sites)[0]
    return [as_tiles(part) for part in np.split(things, np.cumsum(sizes))[:-1]]


class _Scales:
    """The tallies' counts, and what a move would do to their unevenness."""

    def __init__(self, tallies: Sequence[Tally], things: Numbers) -> None:
        self._counted = np.array([tally.counted for tally in tallies])
        self._counts = self._counted[..., things].sum(axis=-1)
        self._least = np.array([[tally.least] for tally in tallies])
        self._weights = np.array([[tally.weight] for tally in tallies])
        # One more or less matters less among many.
        self._scale = np.sqrt(self._weights / np.maximum(1, self._counts.mean(axis=1, keepdims=True)))

    def gains(self, things: Numbers, sites: Numbers) -> Field:
        """A row for each thing and a column for each site."""
        leaving, coming = (np.moveaxis(self._counted[..., tiles], -1, 0) for tiles in (things, sites))
        now, left = self._lopsidedness(self._counts[None]), self._lopsidedness(self._counts - leaving)
        added = self._lopsidedness(coming)
        squares = (left**2).sum(axis=1)[:, None] + (added**2).sum(axis=1)
        gains: Field = (now**2).sum() - squares - 2 * np.einsum("tk,sk->ts", left, added)
        for tally, start in np.argwhere(self._counts <= self._least):
            short = self._least[tally, 0] - self._counts[tally, start]
            after = np.maximum(0, short + leaving[:, tally, start, None] - coming[:, tally, start])
            gains += _SHORTFALL * self._weights[tally, 0] * (short - after)
        # Rounded, so that equal moves tie on every machine.
        return gains.round(6)

    def move(self, old: int, new: int) -> None:
        self._counts += self._counted[..., new].astype(int) - self._counted[..., old]

    def _lopsidedness(self, counts: Numbers | Mask) -> Field:
        """From (case, tally, start) to a row for each case: how far each count is from its tally's mean."""
        off: Field = (counts - counts.mean(axis=-1, keepdims=True)) * self._scale
        return off.reshape(len(counts), -1)


def _has_others(is_near: Mask, movers: Numbers) -> Mask:
    """For each mover and site: whether anything but that mover is near the site."""
    others: Mask = is_near.sum(axis=0) > is_near[movers]
    return others


def _sample(among: Numbers, matters: Mask, luck: Generator) -> Numbers:
    parts = (among[matters], _SAMPLE), (among[~matters], _SAMPLE // 4)
    return np.concatenate([luck.choice(part, min(most, len(part)), replace=False) for part, most in parts])

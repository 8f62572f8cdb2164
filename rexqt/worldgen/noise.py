"""Seeded randomness for whole maps."""

import numpy as np
from numpy.random import Generator

from rexqt.core.dice import Dice
from rexqt.core.grid import Grid
from rexqt.worldgen.layers import Field


def seeded(seed: int, purpose: str) -> Generator:
    """A stream of its own for each purpose, from any integer."""
    return np.random.default_rng(int.from_bytes(Dice.from_seed(seed, purpose).key))


def noise(grid: Grid, luck: Generator, span: float, smoothness: float = 2.0) -> Field:
    """Hills and hollows up to about `span` tiles apart, with mean 0 and deviation 1.

    It is white noise with the short waves damped, the more so the higher `smoothness` is. Being a sum of
    whole waves, it has no seam on a map that wraps, and no grain along the rows or columns.
    """
    from scipy import fft

    shape = grid.height, grid.width
    waves = np.hypot(fft.fftfreq(grid.height, grid.row_height)[:, None], fft.rfftfreq(grid.width))
    damping = (1 + (waves * span) ** 2) ** (-smoothness / 2)
    field = fft.irfft2(fft.rfft2(luck.standard_normal(shape)) * damping, shape).ravel()
    return np.asarray((field - field.mean()) / (field.std() or 1), np.float64)

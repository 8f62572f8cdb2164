"""The outlines of worlds. A preset says where land should rise; `landscape` does the rest."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.worldgen.layers import Field, centres, short_way
from rexqt.worldgen.noise import noise


class Preset(NamedTuple):
    height: Callable[[Grid, Generator], Field]
    """In any unit: the highest tiles become land."""
    land: float
    """The share of the map that does."""


def continents(grid: Grid, luck: Generator) -> Field:
    """A few plates of like size, each sinking towards its borders, so that one ocean runs round them all."""
    plates = _plate_count(grid, luck)
    span = sqrt(grid.area * grid.row_height / plates)
    x, y = centres(grid, np.arange(grid.area))
    drift_x, drift_y = (0.1 * span * noise(grid, luck, 1.2 * span, 3.2) for _ in "xy")
    border = _depth_in_plate(grid, x + drift_x, y + drift_y, _plate_middles(grid, luck, plates), span)
    edge = _depth_in_map(grid, x, y)

    swell = np.tanh(border / (0.25 * span)) * np.tanh(edge / (0.22 * span))
    relief = 0.25 * noise(grid, luck, 0.55 * span, 2.15)
    # The sea bed falls away smoothly near a border, since a cliff there would rule the coast straight.
    trench = 3 * np.exp(-border / (0.6 + 0.012 * span)) + 1.5 * np.exp(-edge / (0.6 + 0.02 * span))
    height: Field = swell + relief - trench - 3 * (edge < 1)
    return height


PRESETS = {"continents": Preset(continents, land=0.43)}


def _plate_count(grid: Grid, luck: Generator) -> int:
    """Two to four at 60x40, and slowly more on larger maps. The smallest have room for only one."""
    usual = 3 * (grid.area / 2400) ** 0.22
    return max(1, min(round(usual + luck.uniform(-1.0, 0.9)), grid.area // 500))


def _plate_middles(grid: Grid, luck: Generator, plates: int) -> list[tuple[float, float]]:
    """Random points, each moved a few times to the middle of its share of the map to even the shares."""
    x, y = centres(grid, luck.integers(grid.area, size=60 * plates))
    middle_x, middle_y = x[:plates].copy(), y[:plates].copy()
    for _ in range(6):
        dx, dy = short_way(grid, x - middle_x[:, None], y - middle_y[:, None])
        owned = np.hypot(dx, dy).argmin(axis=0) == np.arange(plates)[:, None]
        shares = np.maximum(owned.sum(axis=1), 1)
        middle_x += (dx * owned).sum(axis=1) / shares
        middle_y += (dy * owned).sum(axis=1) / shares
    return list(zip(middle_x, middle_y, strict=True))


def _depth_in_plate(grid: Grid, x: Field, y: Field, middles: list[tuple[float, float]], span: float) -> Field:
    """Roughly how far each point is from the border between its two nearest plates."""
    nearest = second = np.full(grid.area, 10 * span)
    for middle_x, middle_y in middles:
        dx, dy = short_way(grid, x - middle_x, y - middle_y)
        away = np.sqrt(dx * dx + dy * dy)
        nearest, second = np.minimum(nearest, away), np.minimum(second, np.maximum(nearest, away))
    depth: Field = (second - nearest) / 2
    return depth


def _depth_in_map(grid: Grid, x: Field, y: Field) -> Field:
    """How far each point is from an edge that does not wrap."""
    width, height = grid.extent
    depth = np.full(grid.area, np.inf)
    if not grid.wraps_x:
        depth = np.minimum(depth, np.minimum(x, width - x) - grid.odd_row_shift / 2)
    if not grid.wraps_y:
        depth = np.minimum(depth, np.minimum(y, height - y))
    return depth

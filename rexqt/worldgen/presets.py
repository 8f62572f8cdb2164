"""The outlines of worlds. A preset says where land should rise; `landscape` does the rest."""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.core.text import Message, translate
from rexqt.worldgen.layers import Field, centres, short_way
from rexqt.worldgen.noise import noise


class Preset(NamedTuple):
    title: Message
    height: Callable[[Grid, Generator, float], Field]
    """Given how rough it is to be, with 1 as usual. In any unit: the highest tiles become land."""
    land: float
    """The share of the map that does."""
    is_mirrored: bool = False
    """The east is the west's reflection."""
    is_parted: bool = False
    """It should have two landmasses at least, in a game that turns on crossing the sea."""


def continents(grid: Grid, luck: Generator, roughness: float) -> Field:
    """A few plates of like size, each sinking towards its borders, so that one ocean runs round them all."""
    plates = _plate_count(grid, luck)
    span = sqrt(grid.area * grid.row_height / plates)
    x, y = centres(grid, np.arange(grid.area))
    drift_x, drift_y = (0.1 * span * noise(grid, luck, 1.2 * span, 3.2) for _ in "xy")
    border = _depth_in_plate(grid, x + drift_x, y + drift_y, _plate_middles(grid, luck, plates), span)
    edge = _depth_in_map(grid, x, y)

    swell = np.tanh(border / (0.25 * span)) * np.tanh(edge / (0.22 * span))
    relief = 0.25 * roughness * noise(grid, luck, 0.55 * span, 2.15)
    # The sea bed falls away smoothly near a border, since a cliff there would rule the coast straight.
    trench = 3 * np.exp(-border / (0.6 + 0.012 * span)) + 1.5 * np.exp(-edge / (0.6 + 0.02 * span))
    height: Field = swell + relief - trench - 3 * (edge < 1)
    return height


def pangaea(grid: Grid, luck: Generator, roughness: float) -> Field:
    """One dome, pulled out of shape into capes and gulfs."""
    span = sqrt(grid.area * grid.row_height)
    dome = 1 - _from_the_middle(grid, luck, 0.07 * span) ** 2
    return _sunk_at_the_edges(grid, dome + 0.17 * roughness * noise(grid, luck, 0.3 * span, 2.2), span)


def archipelago(grid: Grid, luck: Generator, roughness: float) -> Field:
    """Many small plates, each with an island on it. Some stand higher than others, and so are larger."""
    from scipy.spatial import KDTree

    span = 19 * (grid.area / 2400) ** 0.13
    x, y = centres(grid, np.arange(grid.area))
    drift_x, drift_y = (0.13 * span * noise(grid, luck, 1.3 * span, 3.2) for _ in "xy")
    points = np.column_stack([x + drift_x, y + drift_y])
    distances, _ = KDTree(_scattered_middles(grid, luck, span)).query(points, k=2)
    nearest, second = np.transpose(distances)
    swell = np.tanh((second - nearest) / (0.4 * span)) * np.tanh(_depth_in_map(grid, x, y) / (0.3 * span))
    relief = 0.14 * noise(grid, luck, 3 * span, 3.2) + 0.2 * roughness * noise(grid, luck, 0.6 * span, 2.2)
    return _sunk_at_the_edges(grid, swell + relief - 2 * np.exp((nearest - second) / 1.5), span)


def inland_sea(grid: Grid, luck: Generator, roughness: float) -> Field:
    """One basin, with land all round it out to the map's edges."""
    span = sqrt(grid.area * grid.row_height)
    basin = np.tanh(1.3 * _from_the_middle(grid, luck, 0.06 * span) ** 2)
    shore = np.exp(-_depth_in_map(grid, *centres(grid, np.arange(grid.area))) / (0.04 * span))
    height: Field = basin + shore + 0.14 * roughness * noise(grid, luck, 0.28 * span, 2.3)
    return height


PRESETS = {
    "continents": Preset(translate("world", "Continents"), continents, land=0.43, is_parted=True),
    "pangaea": Preset(translate("world", "Pangaea"), pangaea, land=0.46),
    "archipelago": Preset(translate("world", "Archipelago"), archipelago, land=0.3, is_parted=True),
    "inland-sea": Preset(translate("world", "Inland sea"), inland_sea, land=0.64),
    "mirrored": Preset(translate("world", "Mirrored"), continents, land=0.43, is_mirrored=True),
}


def _from_the_middle(grid: Grid, luck: Generator, drift: float) -> Field:
    """0 at the map's middle and 1 at the middles of its edges, with each tile adrift by about `drift`."""
    width, height = grid.extent
    x, y = (
        along + drift * noise(grid, luck, 9 * drift, 3.4) for along in centres(grid, np.arange(grid.area))
    )
    dx, dy = short_way(grid, x - width / 2, y - height / 2)
    away: Field = np.hypot(2 * dx / width, 2 * dy / height)
    return away


def _sunk_at_the_edges(grid: Grid, height: Field, span: float) -> Field:
    """So that ships can sail right round."""
    edge = _depth_in_map(grid, *centres(grid, np.arange(grid.area)))
    sunk: Field = height - 1.5 * np.exp(-edge / (0.6 + 0.025 * span)) - 3 * (edge < 1)
    return sunk


def _scattered_middles(grid: Grid, luck: Generator, span: float) -> Field:
    """Points about `span` apart in staggered, shaken rows, with their copies beyond any seam."""
    width, height = grid.width, grid.extent[1]
    columns, rows = max(2, round(width / span)), max(1, round(height / span))
    row, column = np.divmod(np.arange(columns * rows), columns)
    x = (column + 0.25 + row % 2 / 2 + luck.uniform(-0.4, 0.4, len(row))) * width / columns
    y = (row + 0.5 + luck.uniform(-0.4, 0.4, len(row))) * height / rows
    across, down = ((-1, 0, 1) if wraps else (0,) for wraps in (grid.wraps_x, grid.wraps_y))
    return np.concatenate([np.column_stack([x + i * width, y + j * height]) for i in across for j in down])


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

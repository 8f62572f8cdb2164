"""From a preset's heights to coasts, islands, lakes, ranges, swamps and forests."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from rexqt.core.grid import Grid
from rexqt.worldgen.geography import Geography, without_specks
from rexqt.worldgen.layers import Field, Mask, centres, grow, reflected, rim, steps_from
from rexqt.worldgen.noise import noise
from rexqt.worldgen.presets import Preset

# Shares of the land, before specks are cleared away.
ISLANDS = 0.025
LAKES = 0.015
MOUNTAINS = 0.11
SWAMP = 0.06
FOREST = 0.14


class Character(NamedTuple):
    """Each from 0 to 2, with 1 as usual."""

    roughness: float = 1
    """Ragged coasts, islands and mountains."""
    wetness: float = 1
    """Lakes, swamp and forest."""


USUAL = Character()


@dataclass(frozen=True)
class Landscape:
    """Ground in no game's terms. The three kinds of rough ground lie on the land and never overlap."""

    land: Mask
    mountains: Mask
    swamp: Mask
    forest: Mask
    ridges: Field
    """Highest along the crests of the ranges, and falling away through their foothills."""
    passes: Mask
    """Winding lines that no range closes."""
    moisture: Field
    """Wet and dry regions, whatever their latitude."""


def shape_landscape(grid: Grid, preset: Preset, luck: Generator, character: Character = USUAL) -> Landscape:
    roughness, wetness = character

    def folded(field: Field) -> Field:
        return reflected(grid, field) if preset.is_mirrored else field

    # Features grow more slowly than the map, so a large one has both more of them and larger ones.
    span = 17 * (grid.area / 2400) ** 0.13
    height = folded(preset.height(grid, luck, 0.25 + 0.75 * roughness))
    land = _highest(grid, height, np.ones(grid.area, bool), preset.land * grid.area, smallest=20)
    land = ~without_specks(grid, ~land, 3)
    ground = int(land.sum())

    offshore = Geography(grid, land).ocean & ~grow(grid, land, 2) & ~grow(grid, rim(grid))
    heartland = ~grow(grid, ~land, 3)
    basins = folded(noise(grid, luck, 0.6 * span, 2.6))
    land |= _highest(grid, basins, offshore, ISLANDS * roughness * ground, smallest=4)
    land &= ~_highest(grid, -basins, heartland, LAKES * wetness * ground, smallest=3)

    inland = np.minimum(steps_from(grid, ~land, land, 5), 5) / 5
    crags = 0.5 * noise(grid, luck, 0.8 * span, 1.6)
    ridges = crags + 1.3 * inland - _off_a_winding_line(grid, luck, 1.7 * span) / (0.06 * span)
    passes = folded(_off_a_winding_line(grid, luck, 2 * span)) < 0.6
    mountains = _highest(grid, folded(ridges), land & ~passes, MOUNTAINS * roughness * ground, smallest=4)

    moisture = folded(noise(grid, luck, span, 2.1))
    lowland = land & ~grow(grid, mountains)
    damp = moisture - 2.5 * inland - 0.6 * basins
    swamp = _highest(grid, damp, lowland, SWAMP * wetness * ground, smallest=4)
    rainfall = moisture + 1.6 * _tropics(grid)
    forest = _highest(grid, rainfall, land & ~mountains & ~swamp, FOREST * wetness * ground, smallest=4)
    return Landscape(land, mountains, swamp, forest, folded(ridges), passes, moisture)


def _highest(grid: Grid, field: Field, among: Mask, count: float, smallest: int) -> Mask:
    """About `count` tiles where the field is highest, in patches of at least `smallest`."""
    values = field[among]
    taken = min(round(count), len(values))
    if not taken:
        return np.zeros_like(among)
    return without_specks(grid, among & (field >= np.partition(values, -taken)[-taken]), smallest)


def _off_a_winding_line(grid: Grid, luck: Generator, span: float) -> Field:
    """Roughly how many tiles each is from the lines along which a smooth noise is zero."""
    folds = noise(grid, luck, span, 3.6).reshape(grid.height, grid.width)
    slope = np.hypot(*((np.roll(folds, 1, axis) - np.roll(folds, -1, axis)) / 2 for axis in (0, 1)))
    away: Field = (np.abs(folds) / (slope + 0.2 * slope.mean())).ravel()
    return away


def _tropics(grid: Grid) -> Field:
    """1 along the equator, falling to 0 at the poles."""
    _, y = centres(grid, np.arange(grid.area))
    return np.sin(np.pi * y / grid.extent[1]) ** 4

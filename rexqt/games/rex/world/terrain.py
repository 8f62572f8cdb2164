"""Bare ground, in Rex's surfaces."""

import numpy as np

from rexqt.core.game import Setup
from rexqt.core.grid import LONGEST_SIDE, SquareGrid
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.tables import Rules
from rexqt.worldgen.landscape import shape_landscape
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.presets import PRESETS

LEAST_WIDTH = 20
LEAST_HEIGHT = 15


def generate(rules: Rules, setup: Setup) -> WorldMap:
    _check(setup)
    grid = SquareGrid(setup.width, setup.height, wraps_x=rules.options.wrap)
    landscape = shape_landscape(grid, PRESETS[setup.preset], seeded(setup.seed, "ground"))
    surfaces = np.select(
        [landscape.mountains, landscape.swamp, landscape.forest, landscape.land],
        [Surface.MOUNTAINS, Surface.SWAMP, Surface.JUNGLE, Surface.LAND],
        Surface.WATER,
    )
    return WorldMap("rex", grid, bytearray(surfaces.astype(np.uint8).tobytes()))


def _check(setup: Setup) -> None:
    if not (LEAST_WIDTH <= setup.width <= LONGEST_SIDE and LEAST_HEIGHT <= setup.height <= LONGEST_SIDE):
        raise BadInput(
            translate("world", "The size must be from {least} to {most}, not {size}.").format(
                least=f"{LEAST_WIDTH}x{LEAST_HEIGHT}",
                most=f"{LONGEST_SIDE}x{LONGEST_SIDE}",
                size=f"{setup.width}x{setup.height}",
            )
        )
    if setup.preset not in PRESETS:
        raise BadInput(
            translate("world", "There is no preset called '{name}'. Choose from: {known}.").format(
                name=setup.preset, known=", ".join(PRESETS)
            )
        )

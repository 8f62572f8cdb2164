import numpy as np
import pytest
from PySide6.QtCore import QRect

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.ground import Ground
from rexqt.ui.terrain.chart import Chart
from rexqt.ui.terrain.painting import paint_ground
from tests.ui.scenes import jumble, pixels

pytestmark = pytest.mark.usefixtures("qapp")
SCALE = 48


def paint(terrain, features, grid, towns=(), box=None):
    ground = Ground(grid, bytes(terrain), ("land", "water"), bytes(features), ("rail", "canal"))
    box = box or QRect(0, 0, grid.width * SCALE, grid.height * SCALE)
    return pixels(paint_ground(Chart(ground, towns), SCALE, box))


def drawn(*rows):
    """Whether the rail (=) and canal (c) show at a point, among water (~), towns (T) and mist (?)."""
    grid, text = SquareGrid(len(rows[0]), len(rows)), "".join(rows)
    terrain = [{"~": 1, "?": UNKNOWN}.get(sign, 0) for sign in text]
    towns = [tile for tile, sign in enumerate(text) if sign == "T"]
    image = paint(terrain, ["=c".find(sign) + 1 for sign in text], grid, towns)
    is_rail = np.abs(image - [0x33, 0x36, 0x3D]).max(axis=2) < 45
    is_canal = (image == [0x86, 0xBC, 0xC9]).all(axis=2)
    shown = is_rail if "=" in text else is_canal

    def shows(x, y):
        left, top = round(x * SCALE) - 5, round(y * SCALE) - 5
        return shown[top : top + 10, left : left + 10].sum() > 4

    return shows


def test_rail_joins_rail_and_towns_in_every_direction():
    shows = drawn("=...", ".==T")

    assert shows(1, 1) and shows(2, 1.5) and shows(3, 1.5)


def test_rail_cuts_no_corner_that_it_goes_round():
    shows = drawn("==", ".=")

    assert shows(1, 0.5) and shows(1.5, 1)
    assert not shows(1, 1)


def test_a_canal_opens_into_the_water_at_each_end():
    shows = drawn("~..~", "~cc~", "~..~")

    assert shows(1, 1.5) and shows(2, 1.5) and shows(3, 1.5)
    assert not shows(1.1, 1.1)


def test_a_canal_does_not_run_into_the_mist():
    assert not drawn("Tc?")(1.85, 0.5)


@pytest.mark.parametrize("grid", [SquareGrid(10, 8), HexGrid(10, 8)], ids=["square", "hex"])
def test_a_tangle_of_ways_has_no_seam_between_chunks(grid):
    layers = jumble(grid, 1, kinds=2), jumble(grid, 2, kinds=3), grid

    whole, part = paint(*layers), paint(*layers, box=QRect(150, 101, 197, 140))

    assert (np.abs(whole[101:241, 150:347] - part) > 8).mean() < 0.002

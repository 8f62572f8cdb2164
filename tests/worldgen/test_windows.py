import numpy as np
import pytest

from rexqt.core.grid import HexGrid
from rexqt.worldgen.layers import grow, mask_of
from rexqt.worldgen.windows import Window


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("place", [(0, 0), (9, 7), (9, 8), (3, 3), (19, 15), (10, 14)])
def test_work_in_a_window_gives_what_it_would_on_the_whole_map(wraps, place):
    grid = HexGrid(20, 16, wraps, wraps)
    mask = mask_of(grid, [grid.at(*place)])
    window = Window(grid, mask, 2)
    assert np.array_equal(window.spread(grow(window.grid, window.cut(mask), 2)), grow(grid, mask, 2))


def test_a_window_is_no_larger_than_it_must_be_and_knows_where_the_map_goes_on():
    grid = HexGrid(20, 16)
    window = Window(grid, mask_of(grid, [grid.at(1, 1)]), 2)
    assert (window.grid.width, window.grid.height) == (4, 4)
    assert np.flatnonzero(window.cuts()).tolist() == [3, 7, 11, 12, 13, 14, 15]

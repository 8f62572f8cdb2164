from itertools import combinations

import numpy as np
import pytest

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.worldgen.noise import seeded
from rexqt.worldgen.placement import Spread


def scatter(grid, count, distance, refusal, taken=(), seed=0):
    return Spread(grid, taken, distance, refusal).scatter(
        np.ones(grid.area, bool), count, seeded(seed, "test")
    )


def least_gap(grid, tiles):
    return min(grid.distance(*pair) for pair in combinations(tiles, 2))


@pytest.mark.parametrize(
    "grid", [SquareGrid(20, 20), SquareGrid(20, 20, wraps_x=True), HexGrid(20, 20, True, True)]
)
def test_a_certain_refusal_keeps_sites_apart_even_across_the_seam(grid):
    assert least_gap(grid, [0, *scatter(grid, 1000, distance=4, refusal=1, taken=[0])]) == 5


def test_sites_are_never_adjacent_whatever_the_spread():
    grid = SquareGrid(12, 12)
    assert least_gap(grid, scatter(grid, 1000, distance=0, refusal=0)) == 2


def test_sites_crowd_together_rather_than_fall_short():
    assert len(scatter(SquareGrid(12, 12), 15, distance=6, refusal=0.99)) == 15


def test_a_near_site_is_refused_as_often_as_asked():
    grid = SquareGrid(201, 1)
    near = [
        grid.distance(100, *scatter(grid, 1, 50, 0.75, taken=[100], seed=seed)) <= 50 for seed in range(400)
    ]
    # Half the sites are near, and a quarter of those get through: one for every four far ones.
    assert np.mean(near) == pytest.approx(0.2, abs=0.05)

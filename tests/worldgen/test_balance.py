import numpy as np

from rexqt.core.grid import SquareGrid
from rexqt.worldgen.balance import Lot, Spacing, Tally, even_out
from rexqt.worldgen.noise import seeded

GRID = SquareGrid(40, 1)
TILES = np.arange(40)
HALVES = np.array([TILES < 20, TILES >= 20])


def evened(things, fixed=(), sites=TILES >= 0, counted=HALVES, least=0, **spacing):
    tallies, lots = [Tally(counted, 10, least)], [Lot(things, sites)]
    return even_out(GRID, tallies, fixed, lots, seeded(0, "test"), Spacing(**spacing))[0]


def test_just_enough_things_move_to_even_the_counts():
    assert len({0, 2, 4, 6} & set(evened([0, 2, 4, 6]))) == 2


def test_fixed_things_count_too():
    assert min(evened([0, 2], fixed=[4, 6])) >= 20


def test_a_thing_moves_only_to_its_own_sites_and_keeps_its_distance():
    assert 33 in evened([0, 4, 8], fixed=[30], sites=(TILES > 27) & (TILES < 34), wanted=3)


def test_an_even_count_that_is_too_low_is_raised():
    ends = np.array([TILES < 5, TILES >= 35])
    assert ends[:, evened([18, 22], counted=ends, least=1)].sum(axis=1).tolist() == [1, 1]

import numpy as np
from hypothesis import given

from rexqt.core.grid import SquareGrid
from rexqt.worldgen.layers import FAR, beside, distances, grow, mask_of, rim, steps_from
from tests.worldgen.grids import drawn, grids, masked_grids, quick


@quick
@given(masked_grids())
def test_beside_agrees_with_the_grids_neighbours(scene):
    grid, mask = scene
    expected = [any(mask[other] for other in grid.neighbours(tile)) for tile in range(grid.area)]
    assert beside(grid, mask).tolist() == expected


@quick
@given(grids())
def test_a_tile_grows_into_its_surroundings(grid):
    assert np.flatnonzero(grow(grid, mask_of(grid, [0]), 3)).tolist() == sorted(grid.within(0, 3))


@quick
@given(grids())
def test_distances_agree_with_the_grids(grid):
    tiles = range(grid.area)
    assert distances(grid, tiles, tiles).tolist() == [[grid.distance(a, b) for b in tiles] for a in tiles]


def test_a_tile_is_not_beside_itself_on_the_narrowest_wrapped_map():
    assert not beside(*drawn("#", wraps_x=True, wraps_y=True)).any()


def test_a_walk_may_end_on_barred_ground_but_not_cross_it():
    grid, land = drawn("###.#")
    assert steps_from(grid, mask_of(grid, [0]), land, 9).tolist() == [0, 1, 2, 3, FAR]


def test_a_walk_crosses_the_seam_and_stops_at_its_limit():
    grid, land = drawn("#######", wraps_x=True)
    assert steps_from(grid, mask_of(grid, [0]), land, 2).tolist() == [0, 1, 2, FAR, FAR, 2, 1]


def test_a_seam_is_no_rim():
    assert rim(SquareGrid(3, 3)).tolist() == drawn("### #.# ###")[1].tolist()
    assert rim(SquareGrid(3, 3, wraps_x=True)).tolist() == drawn("### ... ###")[1].tolist()

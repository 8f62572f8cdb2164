"""The distance fields by which `normal` finds its way."""

import pytest

from rexqt.core.fields import BARRED, FAR, field_to, neighbour_table
from rexqt.core.grid import HexGrid, SquareGrid


@pytest.mark.parametrize("shape", [SquareGrid, HexGrid])
@pytest.mark.parametrize("wraps", [(False, False), (True, False), (True, True)])
def test_on_open_ground_a_field_is_the_grids_distance(shape, wraps):
    grid = shape(7, 6, *wraps)
    field = field_to(grid, bytes([1]) * grid.area, [8])
    assert list(field.cost) == list(field.steps) == [grid.distance(tile, 8) for tile in range(grid.area)]
    for tile, row in enumerate(neighbour_table(grid).tolist()):
        assert set(row) - {tile} == set(grid.neighbours(tile))


def test_a_way_costs_the_price_of_each_tile_that_it_leaves():
    field = field_to(SquareGrid(4, 1), bytes([9, 3, 1, 2]), [0])
    assert (list(field.cost), list(field.steps)) == ([0, 3, 4, 6], [0, 1, 2, 3])


def test_a_way_leads_to_the_nearest_goal_that_is_not_barred():
    field = field_to(SquareGrid(7, 1), bytes([1, 1, 1, 1, 1, BARRED, 1]), [0, 4, 5])
    assert list(field.cost) == [0, 1, 2, 1, 0, FAR, FAR]


def test_tiles_beyond_the_limit_are_far():
    field = field_to(SquareGrid(4, 1), bytes([1]) * 4, [0], limit=2)
    assert list(field.cost) == list(field.steps) == [0, 1, 2, FAR]

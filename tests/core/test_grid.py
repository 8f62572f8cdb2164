import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rexqt.core.grid import AnyGrid, HexGrid, SquareGrid
from tests.worldgen.grids import grids, quick, walks


def places(grid, tiles):
    return {grid.column_row(tile) for tile in tiles}


def test_a_square_has_eight_neighbours_and_a_corner_three():
    grid = SquareGrid(5, 4)
    assert len(grid.neighbours(grid.at(2, 2))) == 8
    assert places(grid, grid.neighbours(0)) == {(1, 0), (0, 1), (1, 1)}


def test_odd_hex_rows_lean_right():
    grid = HexGrid(5, 5)
    assert places(grid, grid.neighbours(grid.at(2, 1))) == {(2, 0), (3, 0), (1, 1), (3, 1), (2, 2), (3, 2)}
    assert places(grid, grid.neighbours(grid.at(2, 2))) == {(1, 1), (2, 1), (1, 2), (3, 2), (1, 3), (2, 3)}


@pytest.mark.parametrize("shape", [SquareGrid, HexGrid])
def test_a_flat_map_never_reaches_its_far_edge(shape):
    grid = shape(10, 6)
    assert [grid.at(-1, 2), grid.at(10, 2), grid.at(3, -1), grid.at(3, 6)] == [None] * 4
    assert grid.distance(grid.at(0, 2), grid.at(9, 2)) == 9
    assert max(column for column, _ in places(grid, grid.within(grid.at(0, 2), 2))) == 2


@pytest.mark.parametrize("shape", [SquareGrid, HexGrid])
def test_the_seam_is_like_the_middle_of_the_map(shape):
    grid = shape(10, 6, wraps_x=True)
    middle = places(grid, grid.within(grid.at(5, 3), 2))
    assert set(grid.within(grid.at(0, 3), 2)) == {grid.at(column - 5, row) for column, row in middle}
    assert grid.offset(grid.at(0, 2), grid.at(9, 2)) == (-1, 0)


@quick
@given(grids(), st.data())
def test_distance_is_the_fewest_steps(grid, data):
    start = data.draw(st.integers(0, grid.area - 1))
    assert {tile: grid.distance(start, tile) for tile in range(grid.area)} == walks(grid, start)


@quick
@given(grids(), st.integers(0, 12))
def test_within_gives_each_near_tile_once(grid, radius):
    for start in range(grid.area):
        near = [tile for tile in range(grid.area) if grid.distance(start, tile) <= radius]
        assert sorted(grid.within(start, radius)) == near


@quick
@given(grids())
def test_neighbours_are_mutual(grid):
    pairs = {(tile, other) for tile in range(grid.area) for other in grid.neighbours(tile)}
    assert pairs == {(other, tile) for tile, other in pairs if other != tile}


@quick
@given(grids())
def test_a_point_just_inside_a_corner_is_on_its_tile(grid):
    for tile in range(grid.area):
        x, y = grid.centre(tile)
        assert {grid.under(x + 0.98 * dx, y + 0.98 * dy) for dx, dy in grid.corners} == {tile}


def test_a_point_off_a_flat_map_is_on_no_tile():
    assert SquareGrid(4, 4).under(-0.01, 2) is None
    assert HexGrid(4, 4).under(0.1, 1.5 * HexGrid.row_height) is None


@quick
@given(grids())
def test_a_used_grid_survives_a_round_trip(grid):
    grid.neighbours(0)
    assert msgspec.json.decode(msgspec.json.encode(grid), type=AnyGrid) == grid


@pytest.mark.parametrize("width", [0, 1001])
def test_a_stored_grid_of_an_impossible_size_is_refused(width):
    with pytest.raises(msgspec.ValidationError, match="width"):
        msgspec.convert({"kind": "square", "width": width, "height": 5}, AnyGrid)


def test_hexes_cannot_wrap_north_south_over_an_odd_number_of_rows():
    with pytest.raises(ValueError, match="even number of rows"):
        HexGrid(4, 5, wraps_y=True)

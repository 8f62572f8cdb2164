from itertools import pairwise, product
from random import Random

import numpy as np
import pytest

from editors.map_editor import cells
from editors.map_editor.cells import Cells
from editors.map_editor.symmetry import Symmetry
from rexqt.core.grid import HexGrid, SquareGrid

KINDS = (SquareGrid, HexGrid)


def beside(grid, tile):
    """The neighbours that share a side."""
    return [other for other in grid.neighbours(tile) if np.hypot(*grid.offset(tile, other)) < 1.01]


def flooded(grid, terrain, seed):
    found, edge = {seed}, [seed]
    while edge:
        new = {other for other in beside(grid, edge.pop()) if terrain[other] == terrain[seed]} - found
        found |= new
        edge += new
    return found


@pytest.mark.parametrize(("kind", "wraps_x", "wraps_y"), [*product(KINDS, (False, True), (False, True))])
def test_a_flood_crosses_sides_and_seams_and_nothing_else(kind, wraps_x, wraps_y):
    grid = kind(7, 6 if wraps_y else 5, wraps_x, wraps_y)
    for seed in range(30):
        terrain = np.random.default_rng(seed).integers(2, size=grid.area, dtype=np.uint8)
        assert set(cells.flood(grid, terrain, seed)) == flooded(grid, terrain, seed)


@pytest.mark.parametrize("kind", KINDS)
def test_a_line_goes_from_end_to_end_in_the_fewest_steps(kind):
    grid, dice = kind(12, 12), Random(1)
    for _ in range(100):
        start, end = dice.randrange(grid.area), dice.randrange(grid.area)
        tiles = cells.line(grid, grid.column_row(start), grid.column_row(end)).folded(grid).tolist()
        assert (tiles[0], tiles[-1], len(tiles)) == (start, end, grid.distance(start, end) + 1)
        assert all(grid.distance(*step) == 1 for step in pairwise(tiles))


@pytest.mark.parametrize(("kind", "row"), [*product(KINDS, (4, 5))])
def test_the_second_brush_covers_a_tile_and_its_neighbours(kind, row):
    grid = kind(10, 10)
    assert set(cells.brushed(grid, Cells.of((4, row)), 2).tiles(grid)) == set(grid.within(grid.at(4, row), 1))


@pytest.mark.parametrize(("kind", "shape"), [*product(KINDS, (cells.rectangle, cells.ellipse))])
def test_an_outline_holds_a_flood_and_is_the_rim_of_the_filled_shape(kind, shape):
    grid = kind(21, 21)
    for right, bottom in product(range(7, 20, 3), repeat=2):
        terrain = np.zeros(grid.area, np.uint8)
        terrain[shape(grid, (2, 2), (right, bottom), 1).tiles(grid)] = 1
        inside = cells.flood(grid, terrain, grid.at(1 + right // 2, 1 + bottom // 2))
        filled = shape(grid, (2, 2), (right, bottom), None).tiles(grid)
        assert {*inside, *np.flatnonzero(terrain)} == set(filled) != set(np.flatnonzero(terrain))


@pytest.mark.parametrize(("kind", "width", "height"), [*product(KINDS, (14, 15), (14, 15))])
def test_an_exact_symmetry_keeps_distances_and_comes_round_again(kind, width, height):
    grid = kind(width, height)
    tiles = [grid.at(5, 5), grid.at(6, 8), grid.at(9, 6)]
    for symmetry in Symmetry:
        motions = symmetry.motions(grid)
        if all(motion.is_exact for motion in motions):
            whole = symmetry.spread(grid, np.sort(tiles))
            assert set(symmetry.spread(grid, whole)) == set(whole)
            for motion, (one, other) in product(motions, pairwise(tiles)):
                assert grid.distance(motion.of_tile(one), motion.of_tile(other)) == grid.distance(one, other)


def test_a_third_of_a_turn_on_squares_leaves_no_holes():
    grid = SquareGrid(60, 60)
    terrain = np.zeros(grid.area, np.uint8)
    terrain[Symmetry.THIRDS.spread(grid, cells.box((25, 8), (35, 18)).tiles(grid))] = 1
    assert len(cells.flood(grid, terrain, 0)) == np.count_nonzero(terrain == 0) < grid.area - 3 * 115

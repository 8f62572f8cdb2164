"""Random grids, and slow, plain answers to check the fast ones against."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from rexqt.core.grid import HexGrid, SquareGrid

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)


@st.composite
def grids(draw, longest=9):
    shape = draw(st.sampled_from([SquareGrid, HexGrid]))
    width, height = draw(st.integers(1, longest)), draw(st.integers(1, longest))
    wraps_x, wraps_y = draw(st.booleans()), draw(st.booleans())
    if shape is HexGrid and wraps_y:
        height += height % 2
    return shape(width, height, wraps_x, wraps_y)


@st.composite
def masked_grids(draw):
    grid = draw(grids())
    luck = np.random.default_rng(draw(st.integers(0, 1000)))
    return grid, luck.random(grid.area) < draw(st.sampled_from([0.2, 0.45, 0.7]))


def drawn(picture, shape=SquareGrid, **wraps):
    """A grid, and the mask of its `#` tiles."""
    rows = picture.split()
    return shape(len(rows[0]), len(rows), **wraps), np.array([mark == "#" for mark in "".join(rows)])


def walks(grid, start, may_enter=lambda tile: True):
    """The fewest steps to each tile that can be reached, one neighbour at a time."""
    steps = {start: 0}
    queue = [start]
    for tile in queue:
        for onward in grid.neighbours(tile):
            if onward not in steps and may_enter(onward):
                steps[onward] = steps[tile] + 1
                queue.append(onward)
    return steps

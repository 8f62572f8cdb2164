from random import Random

import numpy as np
import pytest

from rexqt.core.fields import field_to
from rexqt.core.grid import SquareGrid
from rexqt.core.ways import way_to


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize(("barred", "limit"), [(0, 254), (2, 30), (5, 254), (9, 254), (2, 0)])
def test_a_way_reads_as_the_whole_field_does_in_whatever_order_it_is_asked(wraps, barred, limit):
    random, grid = Random(barred), SquareGrid(120, 70, wraps)
    for goal_count in (1, 1, 3):
        prices = bytes(random.choices([0] * barred + [1, 1, 1, 2, 20], k=grid.area))
        goals = random.sample(range(grid.area), goal_count)
        whole, way = field_to(grid, prices, goals, limit), way_to(grid, prices, goals, limit)
        tiles = [*grid.within(goals[0], 4), *random.sample(range(grid.area), 100)]
        expected = [(whole.cost[tile], whole.steps[tile]) for tile in tiles]
        assert [(way.cost[tile], way.steps[tile]) for tile in tiles] == expected
        at_once = way_to(grid, prices, goals, limit).steps.over(np.array(tiles))
        assert at_once.tolist() == [steps for _, steps in expected]

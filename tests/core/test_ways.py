from random import Random

import numpy as np
import pytest

from rexqt.core.fields import field_to
from rexqt.core.grid import SquareGrid
from rexqt.core.ways import Destination, regions


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize(("barred", "limit"), [(0, 254), (2, 30), (5, 254), (9, 254), (2, 0)])
def test_a_way_reads_as_the_whole_field_does_in_whatever_order_it_is_asked(wraps, barred, limit):
    random, grid = Random(barred), SquareGrid(120, 70, wraps)
    for goal_count in (1, 1, 3):
        prices = bytes(random.choices([0] * barred + [1, 1, 1, 2, 20], k=grid.area))
        goals = random.sample(range(grid.area), goal_count)
        whole, way = field_to(grid, prices, goals, limit), Destination(grid, goals, limit).way(prices)
        tiles = [*grid.within(goals[0], 4), *random.sample(range(grid.area), 100)]
        expected = [(whole.cost[tile], whole.steps[tile]) for tile in tiles]
        assert [(way.cost[tile], way.steps[tile]) for tile in tiles] == expected
        at_once = Destination(grid, goals, limit).way(prices).steps.over(np.array(tiles))
        assert at_once.tolist() == [steps for _, steps in expected]


@pytest.mark.parametrize("wraps", [False, True])
def test_a_way_follows_changes_of_price_near_and_far(wraps):
    random, grid = Random(1), SquareGrid(120, 70, wraps)
    prices, goal = bytearray(random.choices([0, 1, 1, 3], k=grid.area)), grid.at(5, 30)
    destination, near = Destination(grid, [goal]), grid.within(goal, 12)
    for radius in (12, 70, 25, 70, 30, 12, 20, 70):
        for tile in random.sample(grid.within(goal, radius), 4):
            prices[tile] = random.choice([0, 1])
        whole, way = field_to(grid, bytes(prices), [goal]), destination.way(bytes(prices))
        assert [way.cost[tile] for tile in near] == [whole.cost[tile] for tile in near]


@pytest.mark.parametrize("wraps", [False, True])
def test_a_region_reaches_across_the_seam_of_a_map_that_wraps(wraps):
    west, barred, middle, _, east = regions(SquareGrid(5, 1, wraps), bytes([1, 0, 1, 0, 2]))
    assert (west == east) == wraps
    assert barred == 0 != middle != west

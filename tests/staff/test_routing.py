from itertools import pairwise
from math import inf

import numpy as np
import pytest

from rexqt.core.grid import SquareGrid
from rexqt.staff.routing import best_route


def rough_ground(seed):
    luck = np.random.default_rng(seed)
    grid = SquareGrid(int(luck.integers(1, 10)), int(luck.integers(2, 8)), seed % 2 == 0, seed % 5 == 0)
    leave = luck.choice([1.0, 1.0, 2.0, 9.0], grid.area)
    enter = luck.choice([0.0, 0.0, 0.0, 3.0, inf], grid.area)
    start, goal = luck.choice(grid.area, 2, replace=False).tolist()
    return grid, start, goal, leave, enter, grid.distance(start, goal) + int(luck.integers(0, 4))


def best_by_trying_all(grid, start, goal, leave, enter, most_steps):
    """The least price, and at that price the fewest steps."""
    best, prices = (inf, 0), {start: 0}
    for steps in range(1, most_steps + 1):
        offers = [(paid + leave[a] + enter[b], b) for a, paid in prices.items() for b in grid.neighbours(a)]
        prices = {tile: price for price, tile in sorted(offers, reverse=True)}
        best = min(best, (prices.get(goal, inf), steps))
    return best


@pytest.mark.parametrize("seed", range(150))
def test_a_route_is_the_cheapest_that_fits_and_asking_again_on_the_way_gives_the_rest(seed):
    grid, start, goal, leave, enter, most = rough_ground(seed)
    route = best_route(grid, start, goal, leave, enter, reach=0, most_steps=most)
    steps = list(pairwise([start, *(route or [])]))
    price = sum(leave[a] + enter[b] for a, b in steps) if route else inf
    assert (price, len(steps)) == best_by_trying_all(grid, start, goal, leave, enter, most)
    for taken, (behind, tile) in enumerate(steps, start=1):
        assert tile in grid.neighbours(behind)
        assert best_route(grid, tile, goal, leave, enter, reach=0, most_steps=most - taken) == route[taken:]


def test_among_equal_routes_the_straight_one_is_taken():
    leave, enter = np.ones(25), np.zeros(25)
    assert best_route(SquareGrid(5, 5), 10, 14, leave, enter, reach=0, most_steps=9) == [11, 12, 13, 14]
    assert best_route(SquareGrid(5, 5), 10, 14, leave, enter, reach=2, most_steps=9) == [11, 12]

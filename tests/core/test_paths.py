from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import dijkstra

from rexqt.core.grid import SquareGrid
from rexqt.core.paths import cheapest_route
from tests.worldgen.grids import drawn, masked_grids, quick


def flat(_start, _end):
    return 1


def avoiding(walls):
    return lambda _, end: None if walls[end] else 1


def test_a_route_leaves_out_its_start_and_keeps_straight():
    grid = SquareGrid(7, 5)
    route = cheapest_route(grid, grid.at(1, 2), grid.at(5, 2), flat)
    assert route == [grid.at(column, 2) for column in (2, 3, 4, 5)]


def test_the_route_to_where_one_stands_is_empty():
    assert cheapest_route(SquareGrid(3, 3), 4, 4, flat) == []


def test_a_wall_is_passed_only_by_going_round_the_world():
    for wraps, route in ((False, None), (True, [0, 4, 3])):
        grid, walls = drawn("..#..", wraps_x=wraps)
        assert cheapest_route(grid, 1, 3, avoiding(walls)) == route


def test_a_route_stops_within_reach_of_a_goal_that_it_cannot_enter():
    grid, walls = drawn("....##")
    assert cheapest_route(grid, 0, 5, avoiding(walls), reach=2) == [1, 2, 3]


def test_a_route_may_take_exactly_the_steps_allowed():
    grid, walls = drawn(".#. .#. ...")
    assert len(cheapest_route(grid, 0, 2, avoiding(walls), most_steps=4)) == 4
    assert cheapest_route(grid, 0, 2, avoiding(walls), most_steps=3) is None


@quick
@given(masked_grids(), st.integers(0, 2), st.integers(0, 1000))
def test_no_route_is_cheaper(scene, reach, seed):
    grid, passable = scene
    luck = np.random.default_rng(seed)
    prices = np.zeros((grid.area, grid.area), int)
    for tile in range(grid.area):
        for onward in grid.neighbours(tile):
            prices[tile, onward] = passable[onward] * luck.integers(1, 5)
    start, goal = luck.integers(grid.area, size=2).tolist()

    route = cheapest_route(grid, start, goal, lambda a, b: int(prices[a, b]) or None, reach=reach)

    least = dijkstra(prices, indices=start)[grid.within(goal, reach)].min()
    if route is None:
        assert least == np.inf
    else:
        paid = [prices[step] for step in pairwise([start, *route])]
        assert all(paid)
        assert sum(paid) == least
        assert grid.distance([start, *route][-1], goal) <= reach

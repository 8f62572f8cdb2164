from itertools import combinations

import pytest

from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import MAP_KIT, furnish
from tests.games.rex.world.scenes import RULES, drawn, edited, generated, ground, tiles
from tests.worldgen.grids import walks

each_world = pytest.mark.parametrize(
    ("seed", "seats", "wrap"), [(seed, seats, seed == 2) for seed in range(3) for seats in (1, 2, 3)]
)


def walks_overland(world, start):
    return walks(world.grid, start, lambda tile: world.terrain[tile] != Surface.WATER)


@each_world
def test_each_seat_can_walk_to_a_young_city_and_none_is_nearer(seed, seats, wrap):
    world, young, warnings = generated(seed, seats, wrap=wrap)
    assert (len(world.starts), len(young), warnings) == (seats, seats, ())
    assert set(young) <= set(tiles(world.cities))
    for start, city in zip(tiles(world.starts), young, strict=True):
        away = world.grid.distance(start, city)
        assert 7 <= away <= 9
        assert walks_overland(world, start)[city] <= away + 2
        assert min(world.grid.distance(start, other) for other in tiles(world.cities)) >= 7


@each_world
def test_troops_shipped_from_any_start_can_reach_every_city(seed, seats, wrap):
    world = generated(seed, seats, wrap=wrap).world
    for start in tiles(world.starts):
        voyage = walks(world.grid, start, lambda tile: world.terrain[tile] == Surface.WATER)
        assert 0 in voyage  # The corner of a generated world is always ocean.
    for city in tiles([*world.starts, *world.cities]):
        shores = {other for tile in walks_overland(world, city) for other in world.grid.neighbours(tile)}
        assert shores & voyage.keys()


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("seed", range(6))
def test_starts_are_far_apart_and_fair(seed, seats):
    world = generated(seed, seats).world
    assert min(world.grid.distance(*pair) for pair in combinations(tiles(world.starts), 2)) >= 19
    assert MAP_KIT.fairness(RULES, world).score >= 0.85


def test_a_start_is_on_the_ocean_and_not_on_a_lake():
    rows = ["~~~" + "." * 27] * 20
    rows[8:11] = ["~~~" + "." * 14 + "~~~" + "." * 10] * 3
    for seed in range(5):
        world = furnish(drawn(" ".join(rows)), RULES, 1, seed).world
        assert world.grid.column_row(world.starts[0].tile)[0] == 3


def test_the_young_citys_distance_comes_from_the_rules():
    rules = edited(start={"neighbour_nearest": 4, "neighbour_farthest": 4})
    world, young, _ = furnish(ground(), rules, 1, 0)
    assert world.grid.distance(world.starts[0].tile, *young) == 4


def test_a_city_that_takes_a_long_way_round_is_not_the_young_one():
    world = drawn("C........H~~~~~~C " + "..........~~~~~~. " * 8 + ".................")
    assert furnish(world, RULES, 1, 0).young == (0,)


def test_without_a_city_overland_the_nearest_by_sea_is_young():
    world = drawn("C.~~~~~~H~~~~~~~~~C")
    assert furnish(world, RULES, 1, 0).young == (18,)


def test_a_start_on_an_islet_gets_a_young_city_overseas():
    sea = "~" * 25 + " "
    world, young, _ = furnish(drawn(sea * 10 + "~~H" + "~" * 22 + " " + sea * 10), RULES, 1, 0)
    assert world.grid.distance(world.starts[0].tile, *young) == 7
    assert world.terrain[young[0]] == Surface.LAND


@pytest.mark.parametrize(("wrap", "young"), [(True, 24), (False, 15)])
def test_the_young_city_may_lie_across_the_seam(wrap, young):
    world = drawn("..H............C........C.....", wrap)
    assert furnish(world, RULES, 1, 0).young == (young,)

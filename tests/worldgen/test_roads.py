import pytest

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.worldgen.roads import connect_cities
from tests.worldgen.sketches import ZONING, sketch


def roads(picture, *limits, **grid):
    return list(connect_cities(ZONING, sketch(picture, **grid), *limits))


@pytest.mark.parametrize(("shape", "way"), [(HexGrid, [4, 5, 6]), (SquareGrid, [5, 6])])
def test_a_road_goes_round_dear_ground(shape, way):
    assert roads("C^^C ....", shape=shape) == way


def test_cities_that_are_joined_get_no_second_road():
    assert roads("C..C ===.") == []
    assert roads("C==C..C") == [4, 5]


def test_a_link_may_cost_only_so_much():
    assert roads("C..C....C", 6) == [1, 2]


def test_a_road_takes_the_short_way_over_the_seam():
    assert roads(".C.....C.", wraps_x=True) == [0, 8]


def test_a_bridge_reaches_a_near_islet_but_not_a_far_one():
    assert roads("C~~~C.......C~~C") == [5, 6, 7, 8, 9, 10, 11, 13, 14]


def test_no_bridge_joins_two_continents_even_by_an_islet():
    assert roads("....C~C....") == []
    assert len(roads("....C~C~C....")) == 1


def test_no_bridge_leads_to_another_seats_island():
    assert roads("H~H........") == []


def test_a_map_with_one_city_or_none_gets_no_road():
    assert roads("..C") == roads("~~~") == []

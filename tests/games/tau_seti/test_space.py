import pytest

from rexqt.games.tau_seti import space


def test_an_address_is_the_row_and_column_of_quadrant_sector_and_location():
    assert space.parse_address("43 67 24") == space.parse_address("436724") == (374, 462)
    assert space.address((374, 462)) == "43 67 24"
    assert space.address((5, 0)) == "00 00 05"


@pytest.mark.parametrize("text", ["", "43 67", "43 67 245", "4a 67 24", "-3 67 24", "٤٣٦٧٢٤"])
def test_an_address_is_six_digits(text):
    assert space.parse_address(text) is None


@pytest.mark.parametrize(("offset", "distance"), [((7, 7), 10), ((10, 3), 10), ((8, 7), 11)])
def test_distance_is_rounded_and_a_range_includes_its_limit(offset, distance):
    assert space.distance((0, 0), offset) == distance
    assert space.is_within(10, (0, 0), offset) == (distance == 10)


def test_the_quick_test_of_range_agrees_with_distance():
    for offset in ((x, y) for x in range(45) for y in range(x + 1)):
        apart = space.distance((0, 0), offset)
        assert space.is_within(apart, (0, 0), offset)
        assert not apart or not space.is_within(apart - 1, (0, 0), offset)


def test_bearings_run_clockwise_from_up():
    assert [space.along(degrees, 2) for degrees in (0, 90, 180, 270)] == [(0, -2), (2, 0), (0, 2), (-2, 0)]
    assert all(space.course(space.along(degrees, 0.1)) == degrees for degrees in range(360))
    assert space.bearing((5, 5), (4, 6)) == 225


def test_a_location_is_a_position_floored_and_space_ends_before_1000():
    assert space.location_of((3.99, 7.0)) == (3, 7)
    assert [space.is_on_map((x, 5)) for x in (-0.01, 0, 999.99, 1000)] == [False, True, True, False]

from collections import Counter

import pytest

from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import furnish
from tests.games.rex.world.scenes import RULES, deposits, drawn, edited, generated, ground, tiles


def deposits_near(world, city, reach=3):
    found = deposits(world)
    return Counter(found[tile] for tile in world.grid.within(city, reach) if tile in found)


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_a_world_has_its_quota_of_each_deposit_and_those_of_the_starts(seats):
    counts = Counter(deposits(generated(0, seats).world).values())
    assert counts == {"grain": 25 + seats, "mineral": 25 + 2 * seats, "oil": 25 + seats}


@pytest.mark.parametrize("wrap", [False, True])
def test_every_start_has_the_same_deposits_in_range(wrap):
    world = generated(2, 3, wrap=wrap).world
    assert [deposits_near(world, start) for start in tiles(world.starts)] == [RULES.start.deposits] * 3


@pytest.mark.parametrize("each", [6, 25])
def test_every_city_has_a_deposit_even_when_the_supply_is_short(each):
    world = furnish(ground(), edited(world={"each_deposit": each}), 2, 0).world
    assert all(deposits_near(world, city) for city in tiles(world.cities))


def test_the_chances_say_how_many_deposits_a_city_gets():
    rules = edited(world={"deposit_chances": (0, 0, 100, 0, 0), "each_deposit": 2})
    world = furnish(drawn("...C......H......C..."), rules, 1, 0).world
    assert [deposits_near(world, city).total() for city in tiles(world.cities)] == [3, 3]


def test_start_deposits_shrink_to_the_room_in_range():
    world, _, warnings = furnish(drawn("H.......C"), edited(world={"each_deposit": 0}), 1, 0)
    assert deposits_near(world, 0) == {"grain": 1, "mineral": 1, "oil": 1}
    assert list(map(str, warnings)) == ["Only 3 of 4 deposits fit round a headquarters."]


def test_roads_cover_exactly_the_rough_ground_round_neutral_cities():
    world = generated(0, 2, 150, 100).world
    around = {tile for city in tiles(world.cities) for tile in world.grid.neighbours(city)}
    rough = {tile for tile in around if world.terrain[tile] not in (Surface.LAND, Surface.WATER)}
    assert rough
    assert {tile for tile, feature in world.features.items() if feature == "road"} == rough


def test_roads_cross_the_seam_but_not_a_flat_maps_edge():
    for wrap, roads in ((True, [1, 15]), (False, [1])):
        world = furnish(drawn("C%......H......^", wrap), RULES, 1, 0).world
        assert sorted(tile for tile, feature in world.features.items() if feature == "road") == roads


def test_nothing_lies_under_a_city_even_on_a_map_full_of_deposits():
    world = furnish(ground(), edited(world={"each_deposit": 760}), 3, 0).world
    assert not world.features.keys() & set(tiles([*world.starts, *world.cities]))

import numpy as np
import pytest

from rexqt.core.grid import HexGrid
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Recipe, Site, WorldMap
from rexqt.games.in_time import opening
from rexqt.games.in_time.ground import RIVER, TERRAINS, WATER
from rexqt.games.in_time.world import MAP_KIT, furnish
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import beside
from tests.games.in_time.scenes import RULES


def build(seed=1, size=(24, 16), preset="coast", **more):
    return MAP_KIT.build(RULES, Recipe(seed, *size, preset, **more), lambda *_: None).world


def drawn(starts, cities):
    return WorldMap("in-time", HexGrid(12, 10), bytearray(120), starts=starts, cities=cities)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_skirmish_map_has_every_terrain_roads_valued_cities_and_fair_starts(seats):
    world = build(seats, seats=seats)
    assert set(world.terrain) == set(range(len(TERRAINS)))
    assert len(world.starts) == seats
    assert len({site.worth for site in world.cities}) > 2
    assert all(set(world.grid.neighbours(site.tile)) & set(world.features) for site in world.starts)
    assert MAP_KIT.fairness(RULES, world).score >= 0.8
    assert MAP_KIT.problems(RULES, world) == []
    assert world == build(seats, seats=seats)


@pytest.mark.parametrize("preset", MAP_KIT.presets)
def test_every_river_reaches_water(preset):
    world = build(2, (36, 24), preset)
    terrain = np.frombuffer(world.terrain, np.uint8)
    rivers = label_regions(world.grid, terrain == RIVER)
    assert set(rivers[beside(world.grid, terrain == WATER)]) - {0} == set(rivers) - {0} != set()


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"size": (5, 5)}, "12x10"),
        ({"seats": 5}, "seats"),
        ({"cities": 300}, "cities fit"),
        ({"wrap": True}, "wraps"),
    ],
)
def test_an_impossible_setting_is_named(setting, cause):
    with pytest.raises(BadInput, match=cause):
        build(**setting)


def test_a_drawn_map_gives_seats_their_further_cities_and_those_of_empty_seats_to_nobody():
    world = drawn(
        [Site(0, worth=20), Site(11), Site(60)], [Site(3, owner=0), Site(5, worth=99), Site(7, owner=2)]
    )
    cities = opening.first_state(RULES, furnish(world, RULES, 2, 1).world, "AB", 1).public.cities
    assert {tile: (city.owner, city.value, city.is_supply) for tile, city in cities.items()} == {
        0: (0, 20, True),
        11: (1, 15, True),
        3: (0, 15, True),
        5: (None, 30, False),
        7: (None, 8, False),
        60: (None, 8, False),
    }


def test_missing_starts_are_taken_from_the_cities_if_there_are_enough():
    world = drawn([], [Site(13), Site(22), Site(100)])
    assert len(furnish(world, RULES, 3, 1).world.starts) == 3
    with pytest.raises(BadInput, match="Each player needs a city"):
        furnish(world, RULES, 4, 1)


def test_a_city_on_water_is_fatal_and_one_on_an_islet_is_doubtful():
    world = drawn([Site(0, "Ys"), Site(119)], [Site(tile, "Rock") for tile in (11, 50, 55, 90)])
    for tile in 0, *world.grid.neighbours(11):
        world.terrain[tile] = WATER
    assert [(each.tiles, each.is_fatal) for each in MAP_KIT.problems(RULES, world)] == [
        ((0,), True),
        ((11,), False),
    ]
    with pytest.raises(BadInput, match="Ys stands on water"):
        furnish(world, RULES, 2, 1)

import pytest
from msgspec import structs

from rexqt.core.text import BadInput
from rexqt.core.worldmap import Site
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.world import MAP_KIT, furnish
from tests.games.invasion.world.scenes import RULES, drawn, home_islands, is_all_in_reach, tiles, usual_worlds

ISLANDS = """
    ~~~~~~~~~~~~~~~~
    ~.....~~~~.....~
    ~C.C..~~~~..C.C~
    ~.....~~~~.....~
    ~~~~~~~~~~~~~~~~
"""


def test_starts_are_chosen_among_a_maps_own_ports_far_apart():
    world = furnish(drawn(ISLANDS), RULES, 2, seed=1).world
    assert (sorted(tiles(world.starts)), tiles(world.cities), world.features) == ([33, 46], [35, 44], {})


def test_starts_chosen_on_a_full_map_are_fair_and_overseas():
    world = usual_worlds()[1]
    world = furnish(structs.replace(world, starts=[], cities=world.cities + world.starts), RULES, 2, 5).world
    assert is_all_in_reach(world) and home_islands(world) == 2
    assert MAP_KIT.fairness(RULES, world).score >= 0.85


def test_a_maps_own_starts_come_first_and_spare_ones_turn_neutral():
    world = drawn("H.H.H.C")
    assert tiles(furnish(world, RULES, 2, 0).world.starts) == [0, 2]
    assert tiles(furnish(world, RULES, 2, 0).world.cities) == [4, 6]
    assert tiles(furnish(world, RULES, 4, 0).world.starts) == [0, 2, 4, 6]
    assert world == drawn("H.H.H.C")


def test_names_and_industry_are_kept():
    world = structs.replace(drawn("......"), cities=[Site(0, "Ur", 80), Site(5)])
    starts = furnish(world, RULES, 2, 0).world.starts
    assert Site(0, "Ur", 80) in starts and all(site.name for site in starts)


def test_cities_that_touch_can_all_be_starts():
    assert sorted(tiles(furnish(drawn("CCC"), RULES, 3, 0).world.starts)) == [0, 1, 2]


def test_a_map_with_starts_alone_gets_cities_and_keeps_its_roads():
    world = structs.replace(usual_worlds()[0], cities=[])
    furnished = furnish(world, RULES, 2, 9).world
    assert (furnished.starts, furnished.features, len(furnished.cities)) == (world.starts, world.features, 48)


def test_fewer_cities_than_players_is_refused():
    with pytest.raises(BadInput, match=r"Players: 5\. Cities on the map: 4"):
        furnish(drawn(ISLANDS), RULES, 5, 0)


def test_a_city_on_swamp_is_refused():
    world = drawn("C..C")
    world.terrain[3] = Terrain.SWAMP
    with pytest.raises(BadInput, match="city at 3, 0 stands on ground that bears no city: swamp"):
        furnish(world, RULES, 2, 0)


def test_a_city_out_of_reach_is_warned_of():
    (warning,) = furnish(drawn("H..H..#C"), RULES, 2, 0).warnings
    assert "out of reach" in str(warning)

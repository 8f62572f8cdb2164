import pytest

from rexqt.core.worldmap import Region, Site
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import MAP_KIT
from tests.games.rex.world.scenes import RULES, drawn


def found(world, words):
    return [problem.tiles for problem in MAP_KIT.problems(RULES, world) if words in str(problem.text)]


def test_a_sound_map_has_none():
    assert MAP_KIT.problems(RULES, drawn("C.C.H~~~H.C.C")) == []


def test_a_start_with_no_port_on_its_land_is_stranded():
    assert found(drawn("C.H..~~~H.C"), "stranded") == [(2,)]
    assert found(drawn("..H.C~~~H.C"), "stranded") == []


def test_a_map_with_no_cities_is_judged_by_where_the_game_could_found_a_port():
    assert found(drawn("..H..~~~~H"), "stranded") == [(2,)]
    assert found(drawn("..H.......~~~~~~~H"), "stranded") == []


def test_a_city_beyond_water_with_no_port_cannot_be_reached():
    assert found(drawn("H.C.~~~.C"), "Nobody can reach") == [(8,)]
    assert found(drawn("H.C~~~~.C"), "Nobody can reach") == []


def test_a_port_on_a_lake_is_named_until_a_canal_joins_it_to_the_ocean():
    world = drawn("C~..~~~~")
    assert found(world, "port on a lake") == [(0,)]
    world.features = {2: "canal", 3: "canal"}
    assert found(world, "port on a lake") == []


def test_too_few_cities_and_too_little_land_are_named():
    assert found(drawn("H.C.H"), "Too few cities") == [(2,)]
    assert found(drawn("~~.~"), "Too few cities") == found(drawn("~~~~"), "no land") == [()]


def test_misplaced_cities_are_fatal_and_come_first():
    world = drawn("H..CC..C.C")
    world.terrain[7], world.features = Surface.WATER, {1: "road", 9: "oil"}
    listed = [(problem.tiles, problem.is_fatal) for problem in MAP_KIT.problems(RULES, world)]
    assert listed[:4] == [((4, 3), True), ((7,), True), ((1,), False), ((9,), False)]


def test_regions_need_a_city_a_headquarters_and_ground_of_their_own():
    world = drawn("C.C.C.C...")
    world.regions = [Region(0, 0, 3, 0, 0), Region(3, 0, 6, 0), Region(8, 0, 9, 0)]
    assert found(world, "Regions 1 and 2 overlap") == [(3,)]
    assert found(world, "Region 2 has no headquarters") == [(4, 6)]
    assert found(world, "Region 3 has no city") == [(8, 9)]


@pytest.mark.parametrize(
    ("thing", "allowed"), [("city", "C ^ "), ("road", "  ^ "), ("canal", " .  "), ("oil", " .^~")]
)
def test_things_go_only_where_they_can_stand(thing, allowed):
    world = drawn("C.^~")
    places = [tile for tile in range(4) if MAP_KIT.check_place(world, thing, tile) is None]
    assert places == [tile for tile, mark in enumerate(allowed) if mark == "C.^~"[tile]]


def test_a_terrains_facts_come_from_the_rules():
    facts = "\n".join(map(str, MAP_KIT.facts(RULES, "mountains")))
    for fact in (
        "Closed to Laser Tank",
        "3 movement points to leave: Army",
        "Scan range +1",
        "Can hold road",
    ):
        assert fact in facts


@pytest.mark.parametrize("way", ["road", "rail", "canal"])
def test_a_way_on_water_is_fatal(way):
    world = drawn("C.C.H~~~H.C.C")
    world.features = {6: way}
    assert [(problem.tiles, problem.is_fatal) for problem in MAP_KIT.problems(RULES, world)] == [((6,), True)]


def test_a_spare_start_and_a_name_that_will_be_cut_are_named_but_not_fatal():
    world = drawn("H.H.H.H" + ".C" * 8)
    world.cities[:2] = Site(8, "x" * 19), Site(10, "x" * 20)
    assert (found(world, "4 starts"), found(world, "cut the name")) == ([(6,)], [(10,)])
    assert not any(problem.is_fatal for problem in MAP_KIT.problems(RULES, world))

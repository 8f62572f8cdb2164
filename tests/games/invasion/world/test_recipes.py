import pytest

from rexqt.core.text import BadInput
from rexqt.games.invasion.ground import WATERS
from rexqt.games.invasion.world import MAP_KIT
from rexqt.worldgen.layers import beside
from tests.games.invasion.world.scenes import (
    RULES,
    build,
    edited,
    home_islands,
    is_all_in_reach,
    tiles,
    usual_worlds,
    where,
)


def test_a_recipe_always_gives_the_same_world():
    assert build(0).world == usual_worlds()[0] != usual_worlds()[1]


def test_the_usual_world_is_fair_and_needs_a_sea_crossing():
    for world in usual_worlds():
        assert (len(world.starts), len(world.cities), home_islands(world)) == (2, 48, 2)
        assert is_all_in_reach(world) and MAP_KIT.fairness(RULES, world).score >= 0.85
        assert MAP_KIT.problems(RULES, world) == []


def test_half_the_cities_are_ports_and_all_have_names_of_their_own():
    world = usual_worlds()[0]
    assert beside(world.grid, where(world, *WATERS))[tiles(world.cities)].sum() == 24
    assert len({site.name for site in (*world.starts, *world.cities)} - {""}) == 50


def test_roads_are_common_and_bridges_few():
    roads = sum(len(world.features) for world in usual_worlds())
    bridges = sum(where(world, *WATERS)[list(world.features)].sum() for world in usual_worlds())
    assert roads > 60 * len(usual_worlds()) and 0 < bridges < roads / 10


def test_the_rules_set_the_cities_and_roads():
    world = build(rules=edited(world={"cities": 20, "roads": 0, "ports": 0})).world
    assert (len(world.cities), world.features) == (18, {}) and is_all_in_reach(world)


@pytest.mark.parametrize("preset", MAP_KIT.presets)
@pytest.mark.parametrize(("seats", "wrap", "both"), [(2, False, False), (5, True, False), (8, True, True)])
def test_nobody_is_stranded_even_on_the_smallest_map(preset, seats, wrap, both):
    world = build(seats, 19, 14, preset=preset, seats=seats, wrap=wrap, wrap_north_south=both).world
    assert len(world.starts) == seats and is_all_in_reach(world)


@pytest.mark.parametrize("seed", range(6))
def test_an_archipelago_parts_two_seats_however_much_land_it_has(seed):
    assert (
        home_islands(build(seed, 24, 16, preset="archipelago", land=20 + 12 * seed, wrap=seed % 2).world) == 2
    )


def test_a_mirrored_world_has_one_ocean_even_if_land_runs_right_round_it():
    world, warnings = build(26, preset="mirrored", wrap=True, wrap_north_south=True)
    assert is_all_in_reach(world) and warnings == () and MAP_KIT.fairness(RULES, world).score == 1


def test_a_demanded_count_of_cities_is_met():
    assert len(build(1, 30, 22, cities=31, seats=3).world.cities) == 28


def test_a_cramped_map_gives_way_with_a_warning():
    (warning,) = build(1, 19, 14, seats=8, land=20).warnings
    assert "of 24 cities fit" in str(warning)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"width": 18}, "from 19x14 to 1000x1000, not 18x14"),
        ({"seats": 1}, "from 2 to 8, not 1"),
        ({"cities": 200}, "of 200 cities fit"),
        ({"height": 15, "wrap": True, "wrap_north_south": True}, "even height: use 14 or 16, not 15"),
        ({"wrap_north_south": True}, "must wrap east-west too"),
        ({"shares": {"lava": 1}}, "no terrain called 'lava'"),
        ({"shares": {"ice": -1}}, "share of ice must be from 0 to 100"),
        ({"shares": {"ice": 60, "hills": 41}}, "at most 100%, not 101%"),
        ({"shares": {"ocean": 100}}, "too little free land for 2 starts"),
        ({"shares": {"peaks": 100}}, "too little free land for 2 starts"),
    ],
)
def test_an_impossible_setting_is_named(settings, cause):
    with pytest.raises(BadInput, match=cause):
        build(**{"width": 19, "height": 14} | settings)

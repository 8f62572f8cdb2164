import os
import subprocess
import sys
from copy import deepcopy
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack, structs

from rexqt.core.grid import HexGrid
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.tables import Quota
from rexqt.games.rex.world import furnish
from tests.games.rex.world.scenes import RULES, deposits, drawn, edited, filled, generated, ground, tiles
from tests.worldgen.grids import quick


def assert_playable(furnished, seats):
    world, young, warnings = furnished
    sites = [*world.starts, *world.cities]
    assert len(world.starts) == seats
    assert len(set(tiles(sites))) == len({site.name for site in sites}) == len(sites) > 1
    assert all(world.terrain[tile] != Surface.WATER and tile not in world.features for tile in tiles(sites))
    assert set(young) <= set(tiles(world.cities))
    assert all(map(str, warnings))
    # The encoder refuses numpy's numbers.
    assert msgpack.decode(msgpack.encode((world, young)), type=tuple[WorldMap, tuple]) == (world, young)


def test_the_map_that_was_given_is_left_alone():
    world = ground()
    before = deepcopy(world)
    assert_playable(furnish(world, RULES, 3, 0), 3)
    assert world == before


def test_a_seed_gives_the_same_world_under_another_hash_seed():
    script = "from tests.games.rex.world.scenes import generated; print(ascii(generated(5, 3)))"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[4],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        text=True,
    )
    assert elsewhere.strip() == ascii(generated(5, 3))


def test_a_map_that_lacks_nothing_is_used_unchanged():
    world = generated().world
    again = furnish(world, RULES, 2, seed=99)
    assert (again.world, again.warnings) == (world, ())


@pytest.mark.parametrize("lacking", [{"starts": []}, {"cities": []}, {"features": {}}])
def test_only_what_a_map_lacks_is_generated(lacking):
    whole = generated().world
    world = furnish(structs.replace(whole, **lacking), RULES, 2, seed=99).world
    assert (len(world.starts), len(world.cities), len(deposits(world))) == (2, 16, 83)
    assert (world.starts == whole.starts) == ("starts" not in lacking)
    assert (world.cities == whole.cities) == ("cities" not in lacking)
    assert (deposits(world) == deposits(whole)) == ("features" not in lacking)


def test_starts_fit_in_among_a_maps_own_cities():
    world, young, warnings = furnish(structs.replace(generated().world, starts=[]), RULES, 2, seed=99)
    assert warnings == ()
    for start, city in zip(tiles(world.starts), young, strict=True):
        assert world.grid.distance(start, city) <= 9
        assert min(world.grid.distance(start, other) for other in tiles(world.cities)) >= 7


def test_missing_starts_are_added_after_the_maps_own():
    own = generated(0, 1).world
    furnished = furnish(own, RULES, 3, 0)
    assert_playable(furnished, 3)
    assert furnished.world.starts[0] == own.starts[0]


def test_spare_starts_become_neutral_cities():
    own = generated(0, 3).world
    world = furnish(own, RULES, 1, 0).world
    assert (world.starts, world.cities) == (own.starts[:1], own.cities + own.starts[1:])


def test_a_listed_name_that_the_map_uses_is_not_given_again():
    first, second = RULES.world.city_names[:2]
    world = structs.replace(drawn("H.........."), cities=[Site(8), Site(10, first)])
    assert furnish(world, RULES, 1, 0).world.cities == [Site(8, second), Site(10, first)]


def test_a_maps_own_city_gets_dry_bare_ground():
    world = structs.replace(drawn("H.......~.g.m"), cities=[Site(8), Site(10)])
    furnished = furnish(world, RULES, 1, 0)
    assert_playable(furnished, 1)
    assert "under cities" in str(*furnished.warnings)


def test_a_road_on_water_is_refused_by_its_place():
    world = drawn("~~~~H..g....C..")
    world.features[1] = "road"
    with pytest.raises(BadInput, match="road on water, at column 1, row 0"):
        furnish(world, RULES, 1, 0)


def test_a_maps_own_city_in_a_lake_draws_a_warning():
    assert "out of reach" in str(*furnish(drawn("~~~~H..g....C.~C~."), RULES, 1, 0).warnings)


@pytest.mark.parametrize("seats", [1, 2, 3])
@pytest.mark.parametrize("size", [(20, 15), (20, 300), (300, 15)])
def test_the_smallest_and_thinnest_worlds_are_playable(size, seats):
    for seed in range(2):
        assert_playable(generated(seed, seats, *size, wrap=bool(seed)), seats)


def test_a_cramped_map_is_played_with_a_warning():
    furnished = furnish(filled("^", 6, 6), RULES, 2, 0)
    assert_playable(furnished, 2)
    assert "cramped" in str(furnished.warnings[0])


@pytest.mark.parametrize(
    ("world", "seats", "cause"),
    [
        (filled("~", 30, 20), 1, "too little free land"),
        (filled(".", 1, 1), 1, "needs a neutral city"),
        (filled(".", 2, 2), 2, "too little free land"),
        (filled("g", 20, 20), 2, "too little free land"),
        (structs.replace(drawn("H...C"), grid=HexGrid(5, 1)), 1, "squares"),
        (structs.replace(drawn("H...C"), terrain=bytearray(4)), 1, "terrain"),
        (structs.replace(drawn("H...C"), terrain=bytearray([0, 0, 7, 0, 0])), 1, "terrain"),
        (structs.replace(drawn("H...C"), cities=[Site(-1)]), 1, "beyond its edge"),
        (structs.replace(drawn("H...C"), cities=[Site(0)]), 1, "two cities on one tile"),
        (structs.replace(drawn("H...C"), features={2: "gold"}), 1, "unknown feature: gold"),
    ],
)
def test_an_impossible_map_is_refused_with_its_cause(world, seats, cause):
    with pytest.raises(BadInput, match=cause):
        furnish(world, RULES, seats, 0)


def test_rivals_can_do_without_neutral_cities_but_a_lone_player_cannot():
    rules = edited(world={"inland_cities": 0, "coastal_cities": 0, "island_cities": 0})
    assert furnish(ground(), rules, 2, 0).world.cities == []
    with pytest.raises(BadInput, match="city counts"):
        furnish(ground(), rules, 1, 0)


@st.composite
def odd_rules(draw):
    def one_of(*values):
        return draw(st.sampled_from(values))

    nearest = one_of(2, 7, 50)
    quota = Quota(one_of(1, 2400, 10**400), *(one_of(0, 8, 100_000) for _ in range(4)))
    return edited(
        cities={"collection_range": one_of(0, 3, 50)},
        start={
            "neighbour_nearest": nearest,
            "neighbour_farthest": one_of(nearest, 50),
            "deposits": one_of({}, {"oil": 50}),
        },
        world={
            "spread": one_of(0, 95, 100),
            "distance": one_of(0, 6, 50),
            "quotas": one_of((quota,), (quota, quota), RULES.world.quotas),
            "city_names": (),
            "coastal_cities": one_of(None, None, 0, 2),
        },
    )


@st.composite
def odd_maps(draw):
    marks = draw(
        st.sampled_from([".", "~", ".~", "~~~.", "...~^%&", "....~~~~gHC", "." * 20 + "~H", "~" * 20 + ".C"])
    )
    luck = draw(st.randoms(use_true_random=True))
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 12))
    return drawn(" ".join("".join(luck.choices(marks, k=width)) for _ in range(height)), draw(st.booleans()))


@quick
@given(odd_maps(), odd_rules(), st.integers(1, 3), st.integers())
def test_any_map_under_any_rules_is_playable_or_refused_in_one_line(world, rules, seats, seed):
    try:
        furnished = furnish(world, rules, seats, seed)
    except BadInput as refusal:
        assert len(str(refusal).splitlines()) == 1
    else:
        assert_playable(furnished, seats)
        own = set(tiles([*world.starts, *world.cities]))
        pairs = combinations(tiles([*furnished.world.starts, *furnished.world.cities]), 2)
        assert all(world.grid.distance(*pair) > 1 or own.issuperset(pair) for pair in pairs)

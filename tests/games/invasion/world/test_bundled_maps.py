"""The bundled maps are sound, fair and fit to play."""

import pytest

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.maps import bundled_maps
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.world import MAP_KIT, furnish
from rexqt.games.invasion.world.reach import march, survey_of
from rexqt.worldgen.layers import mask_of, steps_from
from tests.games.invasion.world.scenes import RULES, home_islands, is_all_in_reach, tiles

MAPS = bundled_maps("invasion")
EARTH = MAPS["earth"]
ON_EARTH = {site.name: site.tile for site in (*EARTH.starts, *EARTH.cities)}
each_map = pytest.mark.parametrize("world", MAPS.values(), ids=MAPS)


def test_there_are_four_for_two_four_and_eight_players():
    seats = {stem: len(world.starts) for stem, world in MAPS.items() if world.name and world.description}
    assert seats == {"earth": 8, "four-winds": 4, "shattered-ring": 8, "two-shores": 2}


@each_map
def test_all_is_in_reach_and_the_starts_are_even(world):
    assert is_all_in_reach(world)
    for seats in {2, len(world.starts)}:
        assert MAP_KIT.fairness(RULES, furnish(world, RULES, seats, seed=1).world).score >= 0.85


@each_map
def test_a_game_for_eight_starts_with_no_warning(world):
    match, warnings = start_match(INVASION, RULES, Setup((Player("Ann"),) * 8, seed=1), world)
    assert (warnings, INVASION.audit(RULES, match.state)) == ((), None)


def test_two_shores_is_the_same_from_either_side():
    world = MAPS["two-shores"]
    assert world.terrain == world.terrain[::-1] and home_islands(world) == 2
    for things in (tiles(world.starts), tiles(world.cities), world.features):
        assert {world.grid.area - 1 - tile for tile in things} == set(things)


def test_the_four_winds_are_as_far_from_the_eye():
    world = MAPS["four-winds"]
    (eye,) = (site.tile for site in world.cities if site.worth)
    turns = march(RULES, world, tiles(world.starts))[:, eye]
    assert turns.max() - turns.min() < 1


def test_each_seat_has_an_island_of_the_ring():
    assert home_islands(MAPS["shattered-ring"]) == 8


def test_earth_wraps_and_gives_credit():
    assert (EARTH.grid.wraps_x, EARTH.grid.wraps_y, "NOAA/PMEL/TMAP" in EARTH.credit) == (True, False, True)


@pytest.mark.parametrize(
    ("city", "terrain"),
    [("Riyadh", "desert"), ("Manaus", "jungle"), ("Yakutsk", "forest"), ("Nuuk", "ice"), ("La Paz", "peaks")],
)
def test_earths_terrains_are_where_they_belong(city, terrain):
    near = [EARTH.terrain[tile] for tile in EARTH.grid.within(ON_EARTH[city], 2)]
    assert near.count(Terrain[terrain.upper()]) >= 3


@pytest.mark.parametrize(("port", "other", "most"), [("Havana", "Lima", 22), ("Lisbon", "Mumbai", 48)])
def test_ships_pass_earths_canals(port, other, most):
    voyages = steps_from(
        EARTH.grid, mask_of(EARTH.grid, [ON_EARTH[port]]), survey_of(RULES, EARTH).ocean, most
    )
    assert voyages[ON_EARTH[other]] <= most


def test_troops_cross_earths_canals_but_not_its_straits():
    landmass = survey_of(RULES, EARTH).landmass
    for joined in (("Lisbon", "Shanghai", "Cape Town"), ("Anchorage", "Lima", "Santiago")):
        assert len({landmass[ON_EARTH[name]] for name in joined}) == 1
    apart = ("Lisbon", "New York", "London", "Havana", "Tokyo", "Jakarta", "Sydney", "Reykjavík")
    assert len({landmass[ON_EARTH[name]] for name in apart}) == len(apart)

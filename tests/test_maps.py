"""The bundled maps are sound, fair and fit to play."""

from pathlib import Path

import numpy as np
import pytest
from msgspec import structs

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import BadInput
from rexqt.files.maps import bundled_maps, find_map, read_map, write_map
from rexqt.files.rules import load_rules
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.world import furnish
from rexqt.games.rex.world.survey import Survey
from rexqt.worldgen.geography import label_regions
from rexqt.worldgen.layers import mask_of, steps_from
from tests.files.matches import REX

MAPS = bundled_maps("rex")
EARTH, RULES = MAPS["earth"], load_rules(REX)
each_map = pytest.mark.parametrize("world", MAPS.values(), ids=MAPS)


def tiles(sites):
    return [site.tile for site in sites]


def on_earth(name):
    (tile,) = (site.tile for site in (*EARTH.starts, *EARTH.cities) if site.name == name)
    return tile


def test_there_are_five_each_with_a_name_and_a_description():
    assert list(MAPS) == ["archipelago", "earth", "earth-plain", "three-crowns", "twin-realms"]
    assert len({world.name for world in MAPS.values() if world.name and world.description}) == 5


@each_map
@pytest.mark.parametrize("seats", REX.seats)
def test_a_game_starts_with_no_warning(world, seats):
    match, warnings = start_match(REX, RULES, Setup((Player("Ann"),) * seats, seed=seats), world)
    assert warnings == ()
    assert REX.audit(RULES, match.state) is None


@each_map
@pytest.mark.parametrize("seats", REX.seats)
def test_every_city_and_rival_can_be_reached_from_a_port(world, seats):
    world = furnish(world, RULES, seats, seed=1).world
    survey = Survey(world)
    assert survey.seaboard[tiles(world.starts)].all()
    assert survey.reachable[tiles(world.cities)].all()


@each_map
def test_the_starts_are_even_and_each_has_a_young_city_within_a_march(world):
    for seats in range(2, len(world.starts) + 1):
        furnished, young, _ = furnish(world, RULES, seats, seed=1)
        survey, starts = Survey(furnished), tiles(furnished.starts)
        assert REX.map_kit.fairness(RULES, furnished).score >= 0.85
        for start in starts:
            assert min(world.grid.distance(start, city) for city in tiles(furnished.cities)) >= 7
            walks = steps_from(world.grid, mask_of(world.grid, [start]), survey.land, 11)
            assert walks[list(young)].min() <= 11


def test_the_earths_differ_only_in_rough_ground_and_both_give_credit():
    plain = MAPS["earth-plain"]
    assert (EARTH.grid.width, EARTH.grid.height, EARTH.grid.wraps_x) == (150, 100, True)
    assert (set(EARTH.terrain), set(plain.terrain)) == (set(Surface), {Surface.LAND, Surface.WATER})
    assert np.array_equal(Survey(EARTH).land, Survey(plain).land)
    assert (plain.starts, plain.cities, plain.credit) == (EARTH.starts, EARTH.cities, EARTH.credit)
    assert "ETOPO" in EARTH.credit and "NOAA/PMEL/TMAP" in EARTH.credit


@pytest.mark.parametrize(
    ("port", "other", "most"),
    [
        ("Havana", "Lima", 20),
        ("Lisbon", "Rome", 12),
        ("Rome", "Istanbul", 12),
        ("Cairo", "Mumbai", 24),
        ("Mumbai", "Hong Kong", 30),
    ],
)
def test_earths_straits_save_the_long_way_round(port, other, most):
    voyages = steps_from(EARTH.grid, mask_of(EARTH.grid, [on_earth(port)]), Survey(EARTH).ocean, most)
    assert voyages[on_earth(other)] <= most


def test_the_black_sea_is_part_of_the_ocean():
    column, row = EARTH.grid.column_row(on_earth("Istanbul"))
    assert Survey(EARTH).ocean[EARTH.grid.at(column + 2, row - 1)]


def test_earths_continents_hold_together_and_its_islands_lie_apart():
    landmass = Survey(EARTH).landmass
    assert len({landmass[on_earth(name)] for name in ("Lisbon", "Beijing", "Cape Town")}) == 1
    assert landmass[on_earth("Anchorage")] == landmass[on_earth("Buenos Aires")]
    apart = ("Lisbon", "New York", "London", "Havana", "Tokyo", "Jakarta", "Sydney", "Reykjavík")
    assert len({landmass[on_earth(name)] for name in apart}) == len(apart)


@pytest.mark.parametrize(
    ("start", "city"), [("New York", "Houston"), ("Lisbon", "Rome"), ("Beijing", "Irkutsk")]
)
def test_a_tank_can_drive_from_each_of_earths_starts_to_its_neighbour(start, city):
    plains = label_regions(EARTH.grid, Survey(EARTH).plain)
    assert plains[on_earth(start)] == plains[on_earth(city)] != 0


def test_no_two_starts_share_an_island_of_the_archipelago():
    world = MAPS["archipelago"]
    assert len(set(Survey(world).landmass[tiles(world.starts)])) == 3


def test_twin_realms_is_the_same_from_either_side():
    world = MAPS["twin-realms"]
    assert world.terrain == world.terrain[::-1]
    for sites in (tiles(world.starts), tiles(world.cities)):
        assert {world.grid.area - 1 - tile for tile in sites} == set(sites)


def test_the_first_game_has_a_young_city_near_and_every_city_overland():
    world, young, _ = furnish(MAPS["twin-realms"], RULES, 1, seed=5)
    sites = {site.name: site.tile for site in (*world.starts, *world.cities)}
    assert (len(sites), young) == (20, (sites["Ashford"],))
    assert world.grid.offset(sites["Sunset Keep"], sites["Ashford"]) == (8, 0)
    assert len(set(Survey(world).landmass[list(sites.values())])) == 1


@pytest.mark.parametrize("name", ["earth-plain", "Earth, land and water only", "EARTH-PLAIN"])
def test_a_bundled_map_is_found_by_name(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert find_map("rex", Path(name)) == MAPS["earth-plain"]


def test_a_file_comes_before_a_bundled_map_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_map(MAPS["twin-realms"], Path("earth"))
    assert find_map("rex", Path("earth")) == MAPS["twin-realms"]


@pytest.mark.parametrize(
    ("name", "cause"), [("mars", "Choose from: archipelago, earth,"), ("earth.rexmap", "no such file.")]
)
def test_an_unknown_map_is_refused(name, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadInput, match=f"^{name}: .*{cause}"):
        find_map("rex", Path(name))


@pytest.mark.parametrize("key", ["description", "credit"])
def test_a_description_or_credit_is_kept_if_it_is_one_short_line(key, tmp_path):
    world, path = structs.replace(EARTH, **{key: "<b>Ünï</b>"}), tmp_path / "map"
    write_map(world, path)
    assert read_map(path) == world
    for text in ("two\nlines", "x" * 301):
        with pytest.raises(BadInput, match=key):
            write_map(structs.replace(EARTH, **{key: text}), path)

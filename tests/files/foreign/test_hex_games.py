"""Tiled maps and pictures, for a game with hexes and many terrains."""

import pytest
from msgspec import structs

from rexqt.core.grid import HexGrid
from rexqt.core.worldmap import Recipe, Site, WorldMap
from rexqt.files.foreign import export_map, import_map
from rexqt.files.foreign.lookalikes import terrain_called, terrain_coloured
from rexqt.games.invasion.world import MAP_KIT
from tests.files.foreign.scenes import complaint, notes

WORLD = WorldMap(
    "invasion",
    HexGrid(15, 4, True, True),
    bytearray(range(15)) * 4,
    features={4: "road", 11: "road"},
    cities=[Site(15, "Rich", 120), Site(16)],
    starts=[Site(48, "Home", 70), Site(7)],
    name="Stripes",
    recipe=Recipe(1, shares={"ice": 5}),
)


@pytest.fixture
def tmx(tmp_path):
    export_map(WORLD, path := tmp_path / "a.tmx")
    return path


def test_tiled_holds_bridges_industry_and_cities_that_touch(tmx):
    assert import_map(tmx) == (WORLD, ())


def test_a_city_on_peaks_is_left_out(tmp_path):
    export_map(structs.replace(WORLD, cities=[Site(9)]), path := tmp_path / "a.tmx")
    assert "where none can stand were left out: 1" in notes(path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('value="120"', 'value="0"', "worth of object 3 must be from 1 to 1000"),
        ('"wraps_x" type="bool" value="true"', '"wraps_x" value="false"', "cannot wrap north-south alone"),
    ],
)
def test_what_the_game_cannot_have_is_refused(tmx, old, new, cause):
    tmx.write_text(tmx.read_text().replace(old, new))
    assert cause in complaint(tmx)


def test_a_picture_reads_back_as_the_same_terrain(tmp_path):
    export_map(WORLD, path := tmp_path / "a.png")
    world, warnings = import_map(path, "invasion")
    assert (world.grid, world.terrain, warnings) == (HexGrid(15, 4), WORLD.terrain, ())


def test_other_peoples_names_and_colours_find_the_finer_terrains():
    names = {
        "DeepWater": "depths",
        "water": "ocean",
        "pine_woods": "forest",
        "snow": "ice",
        "grass": "plains",
    }
    assert {name: terrain_called(MAP_KIT, name) for name in names} == names
    colours = {(0, 0, 255): "ocean", (255, 255, 255): "ice", (255, 255, 0): "desert", (0, 255, 0): "plains"}
    assert {colour: terrain_coloured(MAP_KIT, colour) for colour in colours} == colours

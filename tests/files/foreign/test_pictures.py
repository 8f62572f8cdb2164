import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from rexqt.files.foreign import export_losses, export_map, import_map, open_source
from rexqt.files.foreign.sources import Levels
from tests.files.foreign.scenes import complaint, furnished_world, notes, rows, save_picture

BLUE, GREEN, GREY, OLIVE, PINE = (0, 0, 255), (40, 200, 40), (130, 130, 130), (120, 120, 0), (0, 90, 0)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.png"


@pytest.mark.parametrize("name", ["a.png", "A.BMP"])
def test_a_written_picture_reads_back_as_the_same_terrain_with_no_guess(tmp_path, name):
    export_map(furnished_world(), tmp_path / name)
    world, warnings = import_map(tmp_path / name)
    assert (world.terrain, warnings) == (furnished_world().terrain, ())
    with Image.open(tmp_path / name) as image:
        assert image.format == name[-3:].upper()


def test_all_that_a_picture_cannot_hold_is_listed(path):
    assert str(export_losses(furnished_world(), path)).endswith(
        "cities (2), starts (2), deposits and ways (3), regions (2), the wrap, the map's name, "
        "the description, the credit, the generator's settings."
    )


@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.gif"])
def test_everyday_colours_are_matched_and_the_guesses_are_told(tmp_path, name):
    path = save_picture(tmp_path / name, [[BLUE, GREEN, GREY, OLIVE, PINE]])
    assert rows(import_map(path).world) == ["~.^sj"]
    assert "#0000ff as water" in notes(path)


def test_the_only_green_is_land_however_dark(path):
    assert rows(import_map(save_picture(path, [[BLUE, PINE]])).world) == ["~."]


@pytest.mark.parametrize(
    ("colour", "row"), [((*GREEN, 255), "~."), ((0, 0, 0, 255), "~."), ((*GREEN, 0), "~~")]
)
def test_what_is_transparent_is_sea(path, colour, row):
    assert rows(import_map(save_picture(path, [[(*GREEN, 0), colour]])).world) == [row]


def test_the_colours_of_a_photograph_are_merged(tmp_path):
    noise = np.random.default_rng(1).integers(0, 256, (40, 40, 3))
    path = save_picture(tmp_path / "a.jpg", noise)
    assert len(open_source(path).swatches) <= 24
    assert "merged" in notes(path)


@pytest.mark.parametrize(("kind", "step"), [(np.uint8, 25), (np.uint16, 1), (np.uint16, 7000)])
def test_a_grey_picture_is_a_height_map_in_all_its_bits(path, kind, step):
    save_picture(path, [np.arange(10) * step], kind)
    assert rows(import_map(path).world) == ["~~~~~....^"]
    assert rows(open_source(path).build(Levels(step, 6 * step)).world) == ["~~.....^^^"]
    assert f"sea up to {4 * step}" in notes(path)


def test_a_black_and_white_picture_is_sea_and_land(path):
    assert rows(import_map(save_picture(path, [[0] + [255] * 7])).world) == ["~......."]


def test_a_picture_can_be_given_another_size(path):
    save_picture(path, [[BLUE, GREEN]])
    assert rows(import_map(path, size=(4, 2)).world) == ["~~..", "~~.."]


def test_a_picture_wider_than_any_map_is_shrunk(path):
    grid = import_map(save_picture(path, [[BLUE] * 2000] * 4)).world.grid
    assert (grid.width, grid.height) == (1000, 2)
    assert "2000x4 pixels, and was shrunk" in notes(path)


@pytest.mark.parametrize("side", [7000, 12_000, 100_000])
def test_a_vast_picture_is_refused_on_its_header_alone(path, side):
    content = save_picture(path, [[0]]).read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    path.write_bytes(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])
    assert "larger than the limit of 36 million pixels" in complaint(path)

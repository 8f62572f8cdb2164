import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from rexqt.core.grid import SquareGrid
from rexqt.core.worldmap import WorldMap
from rexqt.files.maps import bundled_maps, read_map, write_map
from tests.files.foreign.scenes import furnished_world, save_picture


@pytest.fixture
def isle(rexqt):
    write_map(furnished_world(), Path("isle.rexmap"))


def test_a_map_goes_to_tiled_and_back_with_no_warning(rexqt, isle):
    runs = rexqt("map convert isle.rexmap ISLE.TMX"), rexqt("map convert ISLE.TMX back.rexmap")
    assert [(run.code, run.err) for run in runs] == [(0, ""), (0, "")]
    assert read_map(Path("back.rexmap")) == furnished_world()


def test_a_lossy_conversion_warns(rexqt, isle):
    run = rexqt("map convert isle.rexmap isle.bmp")
    assert run.code == 0 and "isle.bmp: warning:" in run.err and "cities (2)" in run.err


def test_a_picture_is_known_by_its_content_and_can_be_sized_for_the_original_game(rexqt):
    save_picture(Path("a.png"), [[0], [255]]).rename("a.tmx")
    assert "read as heights" in rexqt("map convert a.tmx A.MAP --size 150x100").err
    assert Path("A.MAP").read_bytes() == b"\1" * 7500 + b"\0" * 7500
    assert rexqt("info A.MAP --json").json["terrain"]["land"] == 7500


def test_a_game_starts_on_a_foreign_map_and_says_what_was_guessed(rexqt):
    world = bundled_maps("rex")["twin-realms"]
    heights = [0 if terrain == 1 else 255 for terrain in world.terrain]
    save_picture(
        Path("a.png"),
        [heights[row * world.grid.width :][: world.grid.width] for row in range(world.grid.height)],
    )
    run = rexqt("new rex --seed 1 --map a.png -o a.rexsave")
    assert run.code == 0 and "a.png: warning: It is grey" in run.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("convert gone.tmx out.png", "gone.tmx: There is no such file"),
        ("convert grey.png out.map", "out.map: A .MAP file is always 150x100"),
        ("convert grey.png out.doc", "out.doc: Its extension names no format"),
        ("convert grey.png nowhere/out.tmx", "out.tmx: Its folder does not exist"),
        ("convert grey.png out.png --size 0x9", "not 0x9"),
        ("convert isle.rexmap out.png --size 9x9", "isle.rexmap: Only a picture"),
        ("render grey.png out.tmx", "out.tmx: The name of the picture must end in .png"),
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(rexqt, isle, line, cause):
    save_picture(Path("grey.png"), [[0, 255]])
    run = rexqt(f"map {line}")
    assert (run.code, run.out, run.err.count("\n")) == (1, "", 1) and cause in run.err
    assert sorted(file.name for file in Path().iterdir()) == ["grey.png", "isle.rexmap"]


def test_a_map_is_painted_with_its_cities_where_there_is_no_display(isle):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    command = [sys.executable, "-m", "rexqt", "map", "render", "isle.rexmap", "isle.png"]
    subprocess.run(command, env=bare, check=True, capture_output=True)
    with Image.open("isle.png") as image:
        assert image.size == (256, 192)
        city = image.convert("RGB").crop((128, 0, 160, 32))
    assert any(red > 2 * green > 0 for _, (red, green, _) in city.getcolors(1024))


def test_the_picture_of_a_large_map_is_bounded(rexqt, qapp):
    write_map(WorldMap("rex", SquareGrid(1000, 2), bytearray(2000)), Path("long.rexmap"))
    assert rexqt("map render long.rexmap long.png").code == 0
    with Image.open("long.png") as image:
        assert image.size == (4000, 8)


def test_a_bundled_map_is_converted_and_painted_by_its_name(rexqt, qapp):
    rexqt("map convert earth e.rexmap")
    assert read_map(Path("e.rexmap")) == bundled_maps("rex")["earth"]
    assert rexqt("map render twin-realms t.bmp").code == 0


@pytest.mark.parametrize("command", ["new rex -o a.rexsave", "simulate rex"])
def test_a_map_is_named_in_its_own_faults_only(rexqt, command):
    world = furnished_world()
    world.features[7] = "road"
    write_map(world, Path("br.rexmap"))
    assert "br.rexmap: The map has road on water" in rexqt(f"{command} --seed 1 --map br.rexmap").err
    assert rexqt(f"{command} --map br.rexmap --players x").err.startswith("rexqt: There is no player")

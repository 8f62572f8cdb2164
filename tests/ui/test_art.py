import re
import tomllib
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from rexqt.core.grid import HexGrid
from rexqt.files.bundled import bundled
from rexqt.ui.art import counter_icon, icon, sprite
from rexqt.ui.counters import Counter, counter_image
from rexqt.ui.liveries import LIVERIES
from tests.ui.scenes import pixels

pytestmark = pytest.mark.usefixtures("qapp")
ART = bundled("resources") / "art"


def table(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def coverage(image):
    return pixels(image.convertToFormat(QImage.Format.Format_Alpha8).createAlphaMask())[..., 0] == 0


def test_every_picture_is_sound_svg():
    paths = list(ART.rglob("*.svg"))

    assert paths
    assert [path.name for path in paths if not QSvgRenderer(str(path)).isValid()] == []


def test_every_piece_in_the_rules_has_a_silhouette_of_its_own_at_24_pixels():
    texts = [path.read_text(encoding="utf-8") for path in (bundled("resources") / "rules").glob("*.toml")]
    pictures = {name for text in texts for name in re.findall(r'^picture = "(.+)"', text, re.MULTILINE)}
    pictures |= {path.stem for path in (ART / "pieces").glob("*.svg")} - {"unknown"}

    shapes = {name: coverage(sprite("pieces", name, 24)) for name in [*pictures, "no such piece"]}

    assert [pair for pair in combinations(shapes, 2) if (shapes[pair[0]] ^ shapes[pair[1]]).sum() < 24] == []


def test_every_glyph_in_the_terrain_table_exists():
    tables = [table(ART / "terrain.toml"), *table(ART / "looks.toml").values()]
    terrains = [row for rows in tables for row in rows["terrains"].values()]
    scatters = [scatter for row in terrains for scatter in row.get("scatter", [])]
    names = {name for scatter in scatters for name in scatter["glyphs"] + scatter.get("heart", [])}
    names |= {row["emblem"] for rows in tables for row in rows["features"].values() if "emblem" in row}

    assert names == {path.stem for path in (ART / "glyphs").glob("*.svg")}


def test_a_picture_name_is_never_taken_for_a_path():
    assert sprite("pieces", "../icons/save", 32) == sprite("pieces", "unknown", 32)


@pytest.mark.parametrize("is_city", [False, True])
@pytest.mark.parametrize(
    ("unit", "city", "liveries"),
    [
        ("army", "city", "white black yellow red"),
        ("invasion_armor", "invasion_city", "red sky orange green brown purple grey tan white"),
        ("time_army", "time_city", "blue red green purple white"),
    ],
)
def test_the_sides_of_a_game_differ_in_greyscale(is_city, unit, city, liveries):
    counters = {livery: Counter(city if is_city else unit, livery, is_city) for livery in liveries.split()}

    greys = {
        livery: pixels(counter_image(counter, 24)) @ [0.299, 0.587, 0.114]
        for livery, counter in counters.items()
    }

    differences = {
        pair: (np.abs(greys[pair[0]] - greys[pair[1]]) > 30).sum() for pair in combinations(greys, 2)
    }
    assert {pair: count for pair, count in differences.items() if count <= 100} == {}


def test_each_side_has_its_own_shape():
    assert len({livery.shape for livery in LIVERIES.values()}) == len(LIVERIES)


@pytest.mark.parametrize(
    "detail",
    [
        {"health": 0.5},
        {"fuel": 0},
        {"badge": "standby"},
        {"cargo": 2},
        {"stat": "7"},
        {"faded": True},
        {"spent": True},
        {"stack": 2},
        {"supply": True},
    ],
)
def test_each_detail_shows_on_a_counter(detail):
    assert counter_image(Counter("army", "white", **detail), 48) != counter_image(
        Counter("army", "white"), 48
    )


def test_a_stack_shows_when_small_and_its_count_when_large():
    def look(stack, size):
        return counter_image(Counter("army", "white", stack=stack), size)

    assert look(0, 48) == look(1, 48) and look(4, 48) != look(5, 48)
    assert look(1, 20) != look(4, 20) == look(5, 20)


def test_a_plate_on_a_hex_stays_clear_of_the_next_row():
    image = counter_image(Counter("army", "white"), 64, grid=HexGrid(2, 2))

    plate = pixels(image).min(axis=2) > 200
    assert 40 < plate.any(axis=1).sum() < 0.75 * 64


def test_counters_that_look_alike_share_a_picture():
    one, other = (Counter("city", "red", True, label=name) for name in ("Ash", "Birch"))

    assert counter_image(one, 48) is counter_image(other, 48)


def test_icons_have_twice_the_pixels_on_a_dense_screen():
    for picture in (icon("save"), counter_icon("army", "red")):
        assert picture.pixmap(QSize(24, 24), 2.0).size() == QSize(48, 48)


def test_icons_take_a_tint_unless_they_have_colours_of_their_own():
    def tinted(name, colour):
        return icon(name, colour).pixmap(24).toImage()

    assert tinted("save", "#ff0000") != tinted("save", "#0000ff")
    assert tinted("grain", "#ff0000") == tinted("grain", "#0000ff")

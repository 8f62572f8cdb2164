from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QEvent, Qt

from rexqt.core.grid import SquareGrid
from rexqt.ui.atlas import Atlas, Key
from rexqt.ui.marks import Shape, mark_image
from tests.ui.scenes import pixels, plain

GRID = SquareGrid(30, 20)
HOME = GRID.at(15, 10)
KEYS = [Key("Cities", "#ff0000", [HOME], "square"), Key("Scanned", "#ffffff", [40, 41], "light")]


@pytest.fixture
def atlas(qtbot):
    atlas = Atlas("Nothing yet")
    qtbot.addWidget(atlas)
    atlas.resize(320, 320)
    atlas.show(plain(GRID), "World", KEYS)
    return atlas


def colour_at(atlas, tile):
    point = atlas.point_of(tile).toPoint()
    return pixels(atlas.grab().toImage())[point.y(), point.x()]


def test_marks_show_on_their_tiles(atlas):
    assert colour_at(atlas, HOME).tolist() == [255, 0, 0]
    assert colour_at(atlas, 40).sum() > colour_at(atlas, 43).sum() + 100


def test_a_click_chooses_its_tile(qtbot, atlas):
    with qtbot.waitSignal(atlas.chosen) as chosen:
        qtbot.mouseClick(atlas, Qt.MouseButton.LeftButton, pos=atlas.point_of(95).toPoint())

    assert chosen.args == [95]


def test_the_keyboard_chooses_a_tile(qtbot, atlas):
    with qtbot.waitSignal(atlas.chosen) as chosen:
        for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Return):
            qtbot.keyClick(atlas, key)

    assert chosen.args == [GRID.at(16, 9)]


def test_a_legend_entry_flashes_its_marks_while_the_pointer_is_on_it(qapp, atlas):
    usual = colour_at(atlas, 40).sum()

    qapp.sendEvent(atlas.entries[1], QEvent(QEvent.Type.Enter))
    assert colour_at(atlas, 40).sum() > usual

    qapp.sendEvent(atlas.entries[1], QEvent(QEvent.Type.Leave))
    assert colour_at(atlas, 40).sum() == usual


def test_an_export_holds_the_whole_map_and_room_for_its_legend(atlas):
    image = atlas.image(16)

    assert image.width() >= 30 * 16 and image.height() > 20 * 16 + 40
    assert (pixels(image) == [255, 0, 0]).all(axis=2).sum() > 100


def test_a_cleared_atlas_keeps_nothing(atlas):
    atlas.clear()

    assert atlas.entries == [] and atlas.image(8).isNull()
    assert not (pixels(atlas.grab().toImage()) == [255, 0, 0]).all(axis=2).any()


def test_marks_of_one_colour_differ_by_shape(qapp):
    images = [pixels(mark_image(shape, "#ffffff", 10)) for shape in get_args(Shape)]

    assert all((abs(one - other) > 100).any(axis=2).sum() > 6 for one, other in combinations(images, 2))

import pytest
from PySide6.QtCore import QPointF, Qt

from rexqt.core.grid import SquareGrid
from rexqt.ui.counters import Counter
from rexqt.ui.minimap import Minimap
from tests.ui.scenes import WATER, canvas_of, pixels, plain

GRID = SquareGrid(60, 40)


@pytest.fixture
def canvas(qtbot):
    return canvas_of(qtbot, plain(GRID))


@pytest.fixture
def minimap(qtbot, canvas):
    minimap = Minimap(canvas)
    qtbot.addWidget(minimap)
    minimap.resize(306, 400)
    minimap.show()
    return minimap


def point_of(minimap, tile):
    return (minimap.map_box().topLeft() + QPointF(*GRID.centre(tile)) * 5).toPoint()


def colour_at(minimap, tile):
    point = point_of(minimap, tile)
    return pixels(minimap.grab().toImage())[point.y(), point.x()].tolist()


def test_it_keeps_the_maps_shape(minimap):
    assert minimap.map_box().size().toTuple() == (300, 200)


def test_a_click_and_a_drag_move_the_view(qtbot, canvas, minimap):
    qtbot.mousePress(minimap, Qt.MouseButton.LeftButton, pos=point_of(minimap, 130))
    assert canvas.tile_under(canvas.rect().center()) == 130

    qtbot.mouseMove(minimap, point_of(minimap, 2000))
    qtbot.mouseRelease(minimap, Qt.MouseButton.LeftButton, pos=point_of(minimap, 2000))
    assert canvas.tile_under(canvas.rect().center()) == 2000


def test_it_follows_the_ground_and_the_counters(canvas, minimap):
    minimap.grab()

    canvas.set_ground(plain(GRID, WATER))
    canvas.set_counters({130: Counter("city", "red", is_city=True)})

    red, _, blue = colour_at(minimap, 200)
    assert blue > red
    assert colour_at(minimap, 130) == [0xC5, 0x35, 0x2C]


def test_it_goes_blank_with_the_canvas(canvas, minimap):
    minimap.grab()

    canvas.clear()

    assert pixels(minimap.grab().toImage()).max() < 40

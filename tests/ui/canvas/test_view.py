import os
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.ui.canvas.area_layer import AREA_STYLES
from rexqt.ui.counters import Counter
from tests.ui.scenes import LAND, WATER, canvas_of, colour_at, ground_of, jumble, pixels, plain, screenshot

FLAT, ROUND = SquareGrid(30, 20), SquareGrid(30, 20, wraps_x=True)
LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
ARMY = Counter("army", "red")
CITY = Counter("city", "yellow", is_city=True, label="Long Harbour")
HOME = FLAT.at(15, 10)


@pytest.fixture
def canvas(qtbot):
    return canvas_of(qtbot, plain(FLAT))


def heard(signal):
    calls = []
    signal.connect(lambda *values: calls.append(values))
    return calls


def changed_by(canvas, change):
    before = screenshot(canvas)
    change()
    return (screenshot(canvas) != before).any(axis=2)


def test_a_click_reports_its_tile_and_modifiers(qtbot, canvas):
    clicks, right_clicks = heard(canvas.clicked), heard(canvas.right_clicked)

    qtbot.mouseClick(canvas.viewport(), LEFT, Qt.KeyboardModifier.ShiftModifier, canvas.point_of(HOME))
    qtbot.mouseClick(canvas.viewport(), RIGHT, pos=canvas.point_of(HOME + 1))

    assert clicks == [(HOME, Qt.KeyboardModifier.ShiftModifier)]
    assert right_clicks == [(HOME + 1,)]


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_a_drag_pans_and_is_no_click(qtbot, canvas, button):
    clicks, start = heard(canvas.clicked), canvas.point_of(HOME)

    qtbot.mousePress(canvas.viewport(), button, pos=start)
    qtbot.mouseMove(canvas.viewport(), start + QPoint(60, -30))
    qtbot.mouseRelease(canvas.viewport(), button, pos=start + QPoint(60, -30))

    assert canvas.point_of(HOME) == start + QPoint(60, -30)
    assert clicks == []


def test_the_wheel_zooms_about_the_pointer(qapp, canvas):
    point = QPointF(canvas.point_of(HOME + 62))
    no_keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False

    qapp.sendEvent(canvas.viewport(), QWheelEvent(point, point, QPoint(), QPoint(0, 240), *no_keys))

    assert canvas.camera.zoom > 48
    assert (QPointF(canvas.point_of(HOME + 62)) - point).manhattanLength() <= 2


@pytest.mark.parametrize("tile", [0, 29, 570, 599])
def test_a_corner_can_be_brought_to_the_centre(canvas, tile):
    canvas.centre_on(tile)

    assert canvas.point_of(tile) == QPoint(200, 150)


def test_beyond_a_flat_maps_edge_there_is_no_tile(canvas):
    canvas.centre_on(300)

    assert canvas.tile_under(QPoint(200 - 48, 150)) is None


def test_ensure_shown_scrolls_only_when_it_must(canvas):
    moves = heard(canvas.view_changed)

    canvas.ensure_shown(HOME + 1)
    assert moves == []
    canvas.ensure_shown(0)
    assert canvas.rect().contains(canvas.point_of(0))


@pytest.mark.parametrize("grid", [FLAT, SquareGrid(1000, 1000), HexGrid(9, 40)])
def test_zoom_to_fit_shows_the_whole_map(qtbot, grid):
    canvas = canvas_of(qtbot, plain(grid))

    canvas.zoom_to_fit()

    assert canvas.camera.shown.contains(QRectF(0, 0, *grid.extent))
    _, green, blue = screenshot(canvas)[150, 200]
    assert green > blue


_CORNER_CLICKS = """
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication
from rexqt.core.grid import HexGrid
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.counters import Counter
from tests.ui.scenes import plain, screenshot

app, canvas, grid, tile = QApplication([]), MapCanvas(), HexGrid(30, 20), 347
canvas.resize(301, 201)
canvas.show()
canvas.set_ground(plain(grid))
canvas.set_counters({tile: Counter("unknown", "red")})
image, ratio = screenshot(canvas).transpose(2, 1, 0), canvas.devicePixelRatioF()
centre = QPointF(canvas.point_of(tile))
red = image[0] > 2 * image[1]
xs, ys = red.nonzero()
print(
    ratio,
    all(canvas.tile_under(centre + QPointF(x, y) * 44) == tile for x, y in grid.corners),
    all(canvas.tile_under(centre + QPointF(x, y) * 52) != tile for x, y in grid.corners),
    canvas.tile_under(QPointF(xs.mean(), ys.mean()) / ratio) == tile,
    image[1].min(where=~red, initial=255, axis=1)[:100].min() > 100,
)
"""


@pytest.mark.parametrize("factor", ["1.5", "2.0"])
def test_on_a_dense_screen_a_hexs_corners_pick_the_tile_that_is_drawn_there(request, factor):
    environment = os.environ | {"QT_SCALE_FACTOR": factor}

    printed = subprocess.check_output(
        [sys.executable, "-c", _CORNER_CLICKS], env=environment, cwd=request.config.rootpath, text=True
    )

    assert printed.split() == [factor, "True", "True", "True", "True"]


def test_an_unchanged_ground_repaints_nothing_and_a_small_change_little(canvas):
    canvas.resize(1100, 800)
    canvas.camera.zoom_to(32)
    canvas.finish_painting()
    at_first = canvas.ground_layer.chunks_painted

    canvas.set_ground(plain(FLAT))
    canvas.finish_painting()
    assert canvas.ground_layer.chunks_painted == at_first

    canvas.set_ground(ground_of(FLAT, [WATER] + [LAND] * 599))
    red, _, blue = colour_at(canvas, 0)
    assert blue > red
    assert canvas.ground_layer.chunks_painted == at_first + 1


def test_a_ground_that_is_edited_in_place_is_seen_to_change(canvas):
    ground = plain(FLAT)
    canvas.set_ground(ground)
    canvas.finish_painting()

    ground.terrain[HOME] = WATER
    canvas.set_ground(ground)

    red, _, blue = colour_at(canvas, HOME)
    assert blue > red


def test_the_next_players_first_frame_holds_nothing_of_the_last_players(canvas):
    canvas.finish_painting()
    canvas.ground_layer.work_ahead()
    canvas.zoom_out()

    canvas.set_ground(plain(FLAT, known={0}))

    frame = pixels(canvas.grab().toImage())
    assert (frame[..., 1] <= frame[..., 2]).all()


def test_the_next_player_never_glimpses_deposits_that_only_the_last_had_found(canvas):
    bare = screenshot(canvas)
    canvas.set_ground(ground_of(FLAT, [LAND] * 600, [3] * 600))
    canvas.finish_painting()

    canvas.set_ground(plain(FLAT))

    assert np.array_equal(pixels(canvas.grab().toImage()), bare)


def test_the_view_fills_in_by_itself(qtbot):
    ground = ground_of(FLAT, jumble(FLAT, 1))
    finished, left_alone = screenshot(canvas_of(qtbot, ground)), canvas_of(qtbot, ground)

    qtbot.waitUntil(lambda: left_alone.ground_layer.chunks_painted > 12)

    assert np.array_equal(pixels(left_alone.grab().toImage()), finished)


def test_clear_leaves_nothing_to_see(canvas):
    canvas.set_counters({HOME: CITY})
    canvas.select(HOME)
    canvas.set_area("reach", [HOME], "reach", dots=[HOME])
    canvas.set_route(HOME, [HOME + 1])
    canvas.show_hint(HOME, ["Secret"])

    canvas.clear()

    assert len(np.unique(screenshot(canvas).reshape(-1, 3), axis=0)) == 1


def test_unwatched_ground_is_dimmed(canvas):
    watched, unwatched = colour_at(canvas, HOME), colour_at(canvas, HOME + 1)

    canvas.set_watched(bytes(tile == HOME for tile in range(FLAT.area)))

    assert colour_at(canvas, HOME).sum() > 0.97 * watched.sum()
    assert colour_at(canvas, HOME + 1).sum() < 0.8 * unwatched.sum()


@pytest.mark.parametrize("style", AREA_STYLES)
def test_an_area_shows_until_it_is_emptied(canvas, style):
    bare = screenshot(canvas)

    assert changed_by(canvas, lambda: canvas.set_area("area", [HOME], style)).any()
    canvas.set_area("area", [], style)
    assert np.array_equal(screenshot(canvas), bare)


def test_a_name_moves_aside_for_counters(canvas):
    crowd = dict.fromkeys([HOME + 29, HOME + 30, HOME + 31], ARMY)

    canvas.set_counters({HOME: CITY} | crowd)

    label = canvas.counter_layer.label_box(HOME)
    assert label.bottom() < canvas.camera.pixel_of(HOME).y()


def test_a_name_with_no_room_hides_no_counter(canvas):
    crowd = dict.fromkeys(FLAT.within(HOME, 3), ARMY)
    canvas.set_counters(crowd)

    changed = changed_by(canvas, lambda: canvas.put(HOME, Counter("army", "red", label="Long Harbour")))

    assert changed.any()
    for point in map(canvas.point_of, FLAT.within(HOME, 1)):
        assert not changed[point.y() - 18 : point.y() + 8, point.x() - 16 : point.x() + 16].any()


@pytest.mark.parametrize("tile", [0, HOME + 3, 599])
def test_a_hint_stays_inside_the_view(canvas, tile):
    canvas.show_hint(
        tile, ["A rather long first line", "and a second that is much too long for so small a view"]
    )

    assert QRectF(canvas.rect()).contains(canvas.note_layer.hint_box(canvas.note_layer.hint))


def test_counters_and_clicks_continue_across_the_seam(qtbot):
    canvas = canvas_of(qtbot, plain(ROUND))
    canvas.centre_on(300)

    changed = changed_by(canvas, lambda: canvas.set_counters({329: ARMY}))

    assert canvas.point_of(329) == QPoint(200 - 48, 150)
    assert canvas.tile_under(QPoint(200 - 48, 150)) == 329
    assert changed[150, 200 - 48]


def test_routes_and_areas_look_the_same_across_the_seam_as_mid_map(qtbot):
    def marks(column):
        canvas = canvas_of(qtbot, plain(ROUND, WATER))
        start, *steps = (ROUND.at(column + step, 10) for step in range(-2, 2))
        canvas.centre_on(steps[1])
        canvas.set_route(start, steps, {steps[-1]: "1"})
        canvas.set_area("reach", ROUND.within(steps[1], 1), "reach")
        return screenshot(canvas).min(axis=2) > 215

    assert marks(0).sum() > 1000
    assert (marks(0) ^ marks(15)).sum() < 30


def test_panning_once_round_the_world_returns_to_the_same_picture(qtbot):
    canvas = canvas_of(qtbot, ground_of(ROUND, jumble(ROUND, 1)))
    canvas.set_counters({HOME: CITY})
    canvas.show_rulers(True)
    before = screenshot(canvas)

    canvas.camera.pan(QPointF(-30 * 48, 0))

    assert (np.abs(screenshot(canvas) - before) > 3).mean() < 0.002

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPointF, QRectF, Qt

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.ui.canvas import Line, Tag
from rexqt.ui.counters import Counter
from rexqt.ui.theme import apply_theme
from tests.ui.scenes import canvas_of, colour_at, plain, screenshot

GRID = SquareGrid(30, 20, wraps_x=True)
HOME = GRID.at(15, 10)
LEFT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton
CITY = Counter("city", "yellow", is_city=True, label="Long Harbour")
STOCK = Tag([("grain", "12"), ("oil", "0")])


@pytest.fixture
def canvas(qtbot):
    return canvas_of(qtbot, plain(GRID))


def drag(qtbot, canvas, button, tiles):
    """Every signal that it gives, in order."""
    calls, points = [], [canvas.point_of(tile) for tile in tiles]
    canvas.dragged.connect(lambda *ends: calls.append(("dragged", *ends)))
    canvas.drag_finished.connect(lambda *ends: calls.append(("finished", *ends)))
    canvas.clicked.connect(lambda tile, _: calls.append(("clicked", tile)))
    canvas.draws_lines = True
    qtbot.mousePress(canvas.viewport(), button, pos=points[0])
    for point in points[1:]:
        qtbot.mouseMove(canvas.viewport(), point)
    qtbot.mouseRelease(canvas.viewport(), button, pos=points[-1])
    return calls


def test_a_line_takes_the_short_way_round_the_world(canvas):
    canvas.set_lines("orbit", [Line([GRID.at(28, 10), GRID.at(2, 10)], "danger")])

    assert colour_at(canvas, HOME).tolist() != [0xFF, 0x5C, 0x4D]
    canvas.centre_on(GRID.at(0, 10))
    assert colour_at(canvas, GRID.at(0, 10)).tolist() == [0xFF, 0x5C, 0x4D]


@pytest.mark.parametrize("detail", [{"dashed": True}, {"arrow": True}, {"stops": {HOME: "1"}}])
def test_each_detail_shows_on_a_line(canvas, detail):
    canvas.set_lines("train", [Line([HOME, HOME, HOME + 3])])
    bare = screenshot(canvas)

    canvas.set_lines("train", [Line([HOME, HOME, HOME + 3], **detail), Line([])])

    assert not np.array_equal(screenshot(canvas), bare)


@pytest.mark.parametrize(
    "add",
    [
        lambda canvas: canvas.set_lines("train", [Line([HOME, HOME + 3], stops={HOME: "1"})]),
        lambda canvas: canvas.set_tags("stock", {HOME: STOCK}),
        lambda canvas: canvas.set_overhead({HOME: Counter("spy_satellite", "red")}),
    ],
    ids=["lines", "tags", "overhead"],
)
def test_clearing_leaves_nothing_for_the_next_player(canvas, add):
    bare = screenshot(canvas)
    add(canvas)
    assert not np.array_equal(screenshot(canvas), bare)

    canvas.clear()
    canvas.set_ground(plain(GRID))

    assert np.array_equal(screenshot(canvas), bare)


def test_tags_keep_clear_of_the_counter_its_name_and_each_other(canvas):
    canvas.set_counters({HOME: CITY})
    canvas.set_tags("stock", {HOME: STOCK})
    canvas.set_tags("needs", {HOME: Tag([("", "needs oil")], "warning")})

    counter = QRectF(
        canvas.camera.pixel_of(HOME) - QPointF(20, 20), canvas.camera.pixel_of(HOME) + QPointF(20, 20)
    )
    boxes = [counter, canvas.counter_layer.label_box(HOME), *canvas.counter_layer.tag_boxes(HOME)]

    assert len(boxes) == 4
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_names_and_tags_on_show_grow_with_the_text_size(canvas, qapp):
    def heights():
        layer = canvas.counter_layer
        return [box.height() for box in (layer.label_box(HOME), *layer.tag_boxes(HOME))]

    canvas.set_counters({HOME: CITY})
    canvas.set_tags("stock", {HOME: STOCK})
    plain_heights = heights()

    apply_theme(qapp, "dark", 150)

    assert heights() == pytest.approx([1.5 * height for height in plain_heights], rel=0.1)


def test_tags_are_left_out_when_the_view_is_far_off(canvas):
    canvas.set_tags("stock", {HOME: STOCK})

    canvas.camera.zoom_to(12)

    assert canvas.counter_layer.tag_boxes(HOME) == []


def test_names_of_crowded_cities_never_overlap(canvas):
    tiles = [GRID.at(column, row) for column in (12, 14, 16, 18) for row in (8, 10, 12)]
    canvas.set_counters(dict.fromkeys(tiles, CITY))
    canvas.camera.zoom_to(16)

    boxes = [box for tile in tiles if (box := canvas.counter_layer.label_box(tile))]

    assert len(boxes) >= 6
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_a_crosshair_passes_behind_a_name(canvas):
    canvas.set_counters({HOME: CITY})
    before = screenshot(canvas)

    canvas.set_targets([HOME])

    changed = (screenshot(canvas) != before).any(axis=2)
    name = canvas.counter_layer.label_box(HOME).toRect().translated(-canvas.camera.corner)
    assert changed.any()
    assert not changed[name.top() : name.bottom(), name.left() : name.right()].any()


def test_a_left_drag_draws_a_line_and_does_not_pan(qtbot, canvas):
    focus = canvas.camera.focus

    calls = drag(qtbot, canvas, LEFT, [HOME, HOME + 1, HOME + 2])

    assert calls == [("dragged", HOME, HOME + 1), ("dragged", HOME, HOME + 2), ("finished", HOME, HOME + 2)]
    assert canvas.camera.focus == focus


def test_a_click_is_still_a_click_while_drawing_lines(qtbot, canvas):
    assert drag(qtbot, canvas, LEFT, [HOME]) == [("clicked", HOME)]


def test_the_middle_button_still_pans_while_drawing_lines(qtbot, canvas):
    focus = canvas.camera.focus

    assert drag(qtbot, canvas, MIDDLE, [HOME, HOME + 2]) == []
    assert canvas.camera.focus != focus


@pytest.mark.parametrize("grid", [GRID, HexGrid(30, 20, wraps_x=True)], ids=["squares", "hexes"])
def test_an_area_is_bordered_wherever_the_tile_beyond_is_outside_it(qtbot, grid):
    canvas, tiles = canvas_of(qtbot, plain(grid)), {*grid.within(grid.at(0, 1), 2), grid.at(9, 4)}
    canvas.set_area("area", tiles, "reach")
    shapes = canvas.area_layer.areas["area"].shapes(QRectF(0, 0, *grid.extent))
    lines = [line for _, border in shapes for line in border]

    def is_inside(line, side):
        return grid.under(*(line.center() + QPointF(-line.dy(), line.dx()) * side / 4).toTuple()) in tiles

    assert len(lines) == {"square": 22, "hex": 34}[grid.kind]
    assert all(is_inside(line, 1) and not is_inside(line, -1) for line in lines)

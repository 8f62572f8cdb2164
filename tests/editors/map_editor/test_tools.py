import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from rexqt.core.worldmap import Region
from tests.client.dialogs import ESCAPE, button, click_row, push, typing
from tests.editors.map_editor.designer import RIGHT
from tests.editors.map_editor.scenes import WATER, plain, world


def test_it_opens_on_open_sea_and_names_the_tile_under_the_pointer(designer):
    window = designer.open()
    designer.hover((12, 7))
    assert set(designer.world.terrain) == {WATER}
    assert window.status.place.text() == "12, 7 · Water"


def test_a_stroke_leaves_no_gaps_and_is_one_step_of_the_history(designer):
    window = designer.open(plain(6, 3))
    push(next(each for ink, each in window.inks.buttons.items() if ink.name == "mountains"))
    designer.drag((0, 0), (5, 0), (5, 2))
    designer.click((0, 2))
    assert designer.sees == ("^^^^^^", ".....^", "^....^")
    assert designer.steps == ["Brush: Mountains"] * 2
    assert window.easel.ground_layer.chart.terrain.tobytes() == designer.world.terrain
    click_row(window.history, 1)
    assert designer.sees == ("^^^^^^", ".....^", ".....^")


def test_the_preview_shows_what_a_click_will_paint_with_its_mirror_image(designer):
    window = designer.open(plain(9, 4))
    designer.press("5 ] M")
    designer.hover((1, 1))
    shown = window.easel.preview.tiles.tolist()
    designer.click((1, 1))
    assert designer.sees == ("jjj...jjj",) * 3 + (".........",)
    assert shown == [tile for tile, terrain in enumerate(designer.world.terrain) if terrain]


def test_shapes_are_outlined_or_filled_and_escape_drops_one(designer):
    designer.open(plain(9, 3))
    designer.press("2 R")
    designer.drag((0, 0), (2, 2))
    designer.drag((3, 0), (8, 2), keys="Esc")
    designer.press("O")
    designer.drag((8, 2), (6, 0))
    assert designer.sees == ("~~~...~~~", "~.~...~~~", "~~~...~~~")


def test_the_keyboard_alone_paints(designer):
    window = designer.open(plain(7, 3))
    designer.press("3 Up Up Return 4 L Down Return Left Left Return 5 B Down")
    for _ in range(3):
        QTest.keyPress(window.easel, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyRelease(window.easel, Qt.Key.Key_Shift)
    assert designer.sees == ("...^...", ".sss...", ".jjjj..")
    assert len(designer.steps) == 3


@pytest.mark.parametrize(("wraps", "rows"), [(True, ("^^...^", "jj~~~j")), (False, ("^^....", "jj~~~."))])
def test_the_brush_and_the_flood_cross_a_seam_but_not_an_edge(designer, wraps, rows):
    designer.open(world("......", "..~~~.", wraps_x=wraps))
    designer.press("3")
    designer.drag((1, 0), (-1, 0))
    designer.press("5 F")
    designer.click((0, 1))
    assert designer.sees == rows


def test_a_right_click_picks_the_feature_and_then_the_ground(designer):
    window = designer.open(world("o.^"))
    picked = []
    for cell in ((2, 0), (0, 0), (0, 0)):
        designer.click(cell, button=RIGHT)
        picked.append(window.bench.ink.name)
    assert picked == ["mountains", "oil", "land"]


def test_rail_passes_over_water_and_cities_and_a_flood_says_what_it_drowned(designer):
    designer.open(world(".~.C."))
    designer.press("Ctrl+5")
    designer.drag((0, 0), (4, 0))
    assert designer.sees == ("=~=C=",)
    designer.press("2 F")
    designer.click((2, 0))
    assert designer.sees == ("=~~~~",)
    assert "1 cit" in designer.told and "2 deposits" in designer.told


def test_cities_are_founded_refused_moved_named_and_made_starts(designer):
    designer.open(world(".......~"))
    designer.press("C")
    for column in (0, 1, 7, 5):
        designer.click((column, 0))
    assert "next to another" in designer.told and "on water" in designer.told
    designer.drag((0, 0), (1, 0))
    designer.click((1, 0), typing("Ys\tMinor"))
    designer.press("T")
    designer.click((1, 0))
    assert designer.sees == (".1...C.~",)
    assert designer.world.starts[0].name == "Ys Minor"


def test_regions_and_their_headquarters_are_mirrored_and_reshaped(designer):
    designer.open(world(".C....C.", "........", "........"))
    designer.press("M G")
    designer.drag((0, 0), (2, 1))
    designer.click((1, 0))
    designer.drag((2, 1), (3, 2))
    assert designer.world.regions == [Region(0, 0, 3, 2, 1), Region(4, 0, 7, 2, 6)]


def test_cut_flip_and_paste_move_the_ground_with_what_stands_on_it(designer):
    designer.open(world("C^o....."))
    designer.press("S")
    designer.drag((0, 0), (2, 0))
    designer.press("Ctrl+X Ctrl+V X")
    designer.click((6, 0))
    assert designer.sees == ("~~~..o^C",)
    assert designer.world.cities[0].name == "City 0"


def test_a_game_of_hexes_with_sixteen_terrains_needs_no_code_of_its_own(hexes, designer):
    window = designer.open(plain(8, 8, hexes=True))
    designer.press("Alt+6 ]")
    designer.click((3, 3))
    window.easel.zoom_to_fit()
    window.easel.grab()
    grid = designer.world.grid
    painted = {tile for tile, terrain in enumerate(designer.world.terrain) if terrain == 15}
    assert painted == set(grid.within(grid.at(3, 3), 1))


def _in_places(designer, row, caption, *answers):
    designer.window.go_to_panel("places")
    click_row(designer.window.places.table, row)
    designer.expect(answers, lambda: button(caption)(designer.window.places))


def _grow(dialog):
    dialog.edges[0].setValue(1)
    button("Apply")(dialog)


def _wrap(dialog):
    push(dialog.wraps.north_south)
    button("Apply")(dialog)


def _dragging(keys, start=(2, 2), end=(4, 3), then=""):
    return lambda designer: (designer.press(keys), designer.drag(start, end), designer.press(then))


EVERY_EDIT = {
    **{f"tool {key}": _dragging(f"3 {key}") for key in "BLRPFEG"},
    **{f"selection {key}": _dragging("Esc 3 S", then=key) for key in ("Del", "Ctrl+X", "Shift+F", "X", "Y")},
    "move a selection": lambda designer: (_dragging("Esc S")(designer), designer.drag((2, 2), (3, 3))),
    "city": _dragging("C", (6, 3), (6, 3)),
    "start": _dragging("T", (6, 3), (6, 3)),
    "move": _dragging("C", (0, 0), (1, 0)),
    "headquarters": _dragging("G", (0, 0), (0, 0)),
    "paste": lambda designer: (designer.press("Ctrl+A Ctrl+C Ctrl+V"), designer.click((0, 0))),
    "words": lambda designer: designer.press("Ctrl+D", typing("Atlantis")),
    "resize": lambda designer: designer.press("Ctrl+R", _grow),
    "wrap": lambda designer: designer.press("Ctrl+R", _wrap),
    "clear": lambda designer: designer.choose("clear"),
    "name": lambda designer: _in_places(designer, 0, "Change", typing("Ys")),
    "reorder": lambda designer: _in_places(designer, 1, "Earlier"),
    "remove a start": lambda designer: _in_places(designer, 1, "Remove"),
    "remove a region": lambda designer: _in_places(designer, 2, "Remove"),
}


def test_every_edit_can_be_undone_and_prompts_on_close(designer):
    scene = world("1......2", "........", "..o.....", "........", "........")
    scene.regions = [Region(0, 0, 1, 1)]
    window = designer.open(scene)
    for name, edit in EVERY_EDIT.items():
        edit(designer)
        assert designer.world != scene and len(designer.steps) == 1, name
        designer.press("Ctrl+Q", ESCAPE)
        assert window.isVisible() and "*" in window.windowTitle(), name
        designer.press("Ctrl+Z")
        assert designer.world == scene and "*" not in window.windowTitle(), name
        window.easel.centre_on(20)
        window.easel.camera.zoom_to(8)


def test_a_cancelled_dialog_leaves_nothing_to_undo_but_the_edit_before(designer):
    designer.open(plain(3, 1))
    designer.press("3")
    designer.click((0, 0))
    designer.press("Ctrl+R", lambda dialog: (dialog.edges[0].setValue(4), ESCAPE(dialog)))
    designer.press("Ctrl+D", ESCAPE)
    designer.press("Ctrl+Z")
    assert (designer.sees, designer.steps) == (("...",), [])

import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QMenu

from editors.map_editor import filing, inspector, recovery, window
from rexqt.client import programs
from rexqt.core.worldmap import Region
from rexqt.files.maps import bundled_maps, read_map, write_map
from rexqt.files.rule_sets import store_set
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from tests.client.dialogs import ENTER, ESCAPE, button, click_row, typing
from tests.client.reading import mentions
from tests.editors.map_editor.scenes import plain, world

LAKE_PORT = ("~.........", "~..1~.....", "~.........", "~2...C..C.")


@pytest.fixture
def started(monkeypatch):
    """The programs that the editor starts, with their files."""
    calls = []
    for module in (window, filing, programs):
        monkeypatch.setattr(module, "start_program", lambda *call: calls.append(call))
    return calls


def entries(editor, title):
    (menu,) = (menu for menu in editor.findChildren(QMenu) if menu.title().startswith(title))
    menu.aboutToShow.emit()
    return {entry.text(): entry for entry in menu.actions()}


def paint(designer):
    designer.press("3")
    designer.click((0, 0))


def test_names_in_other_scripts_are_saved_under_such_a_folder_and_opened_again(designer, tmp_path):
    path = tmp_path / "用户 Štěpán" / "地图 a&b.rexmap"
    path.parent.mkdir()
    editor = designer.open(world("C.."))
    designer.press("C")
    designer.click((0, 0), typing("Žatec 北京"))
    designer.press("Ctrl+S", typing(path))
    designer.press("Ctrl+N", ENTER)
    assert not designer.world.cities
    entries(editor, "Open recent")["地图 a&&b.rexmap"].trigger()
    assert designer.world.cities[0].name == "Žatec 北京"
    assert editor.windowTitle().startswith("地图 a&b.rexmap –")


@pytest.mark.parametrize("name", ["<b>x</b>", "../x"])
def test_a_name_is_never_markup_or_a_path(designer, name):
    editor = designer.open(world(*LAKE_PORT))
    designer.press("Ctrl+D", typing(name))
    designer.press("C")
    designer.click((3, 1), typing(name))
    designer.hover((3, 1))
    designer.pause()
    holders = [label for label in editor.findChildren(QLabel) if name in label.text()]
    assert holders and all(label.textFormat() == Qt.TextFormat.PlainText for label in holders)
    for table in (editor.places.table, editor.problems, editor.fairness.table):
        tips = [
            table.model().index(row, 0).data(Qt.ItemDataRole.ToolTipRole) for row in range(len(table.rows))
        ]
        assert mentions(tips, name.replace("<", "&lt;").replace(">", "&gt;"))

    def check_suggestion(dialog):
        assert Path(dialog.selectedFiles()[0]).parent == editor.filing.folder
        ESCAPE(dialog)

    designer.press("Ctrl+S", check_suggestion)


def test_work_survives_a_bad_file_a_cancelled_prompt_and_a_failed_save(designer, tmp_path):
    (tmp_path / "bad.rexmap").write_text('{"legend": 1')
    write_map(plain(2, 2), tmp_path / "good.rexmap")
    editor = designer.open(plain(3, 1))
    paint(designer)
    designer.press("Ctrl+O", typing(tmp_path / "bad.rexmap"), ENTER)
    assert mentions(designer.dialogs.texts, "bad.rexmap", "JSON")
    designer.press("Ctrl+O", typing(tmp_path / "good.rexmap"), ESCAPE)
    editor.document.path = tmp_path / "gone" / "map.rexmap"
    designer.press("Ctrl+Q", ENTER, ENTER)
    assert editor.isVisible() and editor.document.is_modified and designer.sees == ("^..",)


def test_an_imported_map_is_unsaved_until_it_is_saved(designer, tmp_path):
    editor = designer.open()
    assert editor.open_world(world("C^"))
    designer.press("Ctrl+Q", ENTER, typing(tmp_path / "kept"))
    assert read_map(tmp_path / "kept.rexmap") == world("C^")
    assert not editor.isVisible()


def test_only_a_dead_editor_s_work_is_offered_and_only_once(designer):
    first = designer.open(plain(3, 1))
    paint(designer)
    designer.pause()
    designer.open()
    first.filing.backup.release()
    recovered = designer.open(None, button("Recover"))
    assert designer.sees == ("^..",) and recovered.document.is_modified
    designer.open()
    designer.expect([button("Don’t save")], recovered.close)
    assert not list(recovery.Backup.orphans())


def test_a_backup_outlives_its_process(designer, tmp_path):
    write_map(world("1^o"), tmp_path / "map.rexmap")
    script = (
        "import os, sys; from pathlib import Path; from rexqt.files.maps import read_map\n"
        "from editors.map_editor.recovery import Backup, Draft\n"
        "backup, path = Backup(), Path(sys.argv[1])\n"
        "backup.write(Draft.of(read_map(path)), path); os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "map.rexmap"], check=False)
    designer.open(None, ESCAPE)
    editor = designer.open(None, button("Recover"))
    assert (designer.sees, editor.document.path) == (("1^o",), tmp_path / "map.rexmap")


def test_the_resize_dialog_says_what_would_be_lost_and_undo_brings_it_back(designer):
    def crop(dialog):
        dialog.edges[2].setValue(-9)
        assert not dialog.buttons.buttons()[0].isEnabled()
        dialog.edges[2].setValue(-2)
        assert "removes 1 cit" in dialog.remark.text()
        button("Apply")(dialog)

    designer.open(world("1..oC"))
    designer.press("Ctrl+R", crop)
    assert designer.sees == ("1..",) and "1 cit" in designer.told
    designer.press("Ctrl+Z")
    assert designer.sees == ("1..oC",)


def test_a_problem_leads_to_its_tile_and_goes_once_it_is_mended(designer):
    editor = designer.open(world(*LAKE_PORT))
    designer.pause()
    (row,) = (number for number, row in enumerate(editor.problems.rows) if "lake" in row.cells[0])
    click_row(editor.problems, row)
    assert editor.easel.pointer == (3, 1)
    designer.press("1 Right Return")
    designer.pause()
    assert not any("lake" in row.cells[0] for row in editor.problems.rows)
    assert len(editor.fairness.table.rows) == 2
    assert ["Water", 4, "10.0%"] in [row.cells for row in editor.statistics.rows]


def test_a_large_map_is_judged_in_another_process_as_it_is_after_the_last_edit(designer, qtbot, monkeypatch):
    monkeypatch.setattr(inspector, "SMALL", 0)
    editor = designer.open(world(*LAKE_PORT))
    with qtbot.waitSignal(editor.inspector.judged, timeout=60_000) as judged:
        designer.pause()
        designer.click((4, 1))
    assert not any("lake" in str(problem.text) for problem in judged.args[0].problems)


def test_playtest_starts_a_game_of_the_map_under_the_chosen_rules(designer, started):
    store_set(GAMES["rex"], "Tough", load_rules(GAMES["rex"], settings=["objects.army.hits=9"]))
    editor = designer.open(bundled_maps("rex")["three-crowns"])
    entries(editor, "Rules for")["Tough"].trigger()
    assert editor.rules_in_force()[1].objects["army"].hits == 9
    button("Playtest")(editor.tool_bar)
    ((program, path),) = started
    match = read_save(path)
    assert (program, match.rules.objects["army"].hits) == ("rexqt", 9)
    assert [player.controller == "human" for player in match.players[:3]] == [True, False, False]

    designer.press("Ctrl+O", typing(path))
    designer.press("Ctrl+G")
    assert started[1:] == [("editors.map_editor", path), ("editors.map_generator",)]


def test_a_map_with_regions_and_no_starts_is_played_from_its_regions(designer, started):
    scene = world(*["~" * 16, "~C.....C......C~", *["~" + "." * 14 + "~"] * 8])
    scene.regions = [Region(0, 0, 3, 5, 17), Region(12, 0, 15, 5, 30)]
    designer.open(scene)
    designer.press("F5")
    assert read_save(started[0][1]).rules.options.regions


def test_a_map_that_cannot_be_played_says_why(designer, started):
    designer.open(world("~~~"))
    designer.press("F5", ENTER)
    assert mentions(designer.dialogs.texts, "cannot be played") and not started


def test_space_hides_the_palette_and_about_gives_the_version(designer):
    editor = designer.open(plain(2, 2))
    assert editor.inks.facts_label.text()
    designer.press("Space")
    assert not editor.inks.isVisible()
    designer.choose("about", ENTER)
    assert mentions(designer.dialogs.texts, "rexqt 0.")


def test_save_as_leaves_another_program_s_map_alone(designer, tmp_path):
    (path := tmp_path / "theirs.tmx").write_text("<map/>")
    designer.open(plain(2, 2))

    def choose_it(dialog):
        dialog.setOption(dialog.Option.DontConfirmOverwrite)
        typing(path)(dialog)

    designer.press("Ctrl+Shift+S", choose_it, ENTER)
    assert mentions(designer.dialogs.texts, "theirs.tmx", "Export") and path.read_text() == "<map/>"


def test_a_width_typed_on_opening_the_resize_dialog_moves_the_east_edge(designer):
    def type_a_width(dialog):
        QTest.keyClicks(dialog.focusWidget(), "12")
        button("Apply")(dialog)

    designer.open(world("1.."))
    designer.press("Ctrl+R", type_a_width)
    assert designer.sees == ("1.." + "~" * 9,)


def test_what_a_stroke_drowns_is_named_in_the_toast_and_in_history(designer):
    designer.open(world("1.C.2"))
    designer.press("2")
    designer.drag((0, 0), (1, 0), (2, 0))
    assert all("Start 1, City 2" in text for text in (designer.told, *designer.steps))


def test_a_region_drawn_round_a_start_has_it_for_its_hq(designer):
    editor = designer.open(world("C....", "..1..", "....."))
    designer.press("G")
    designer.drag((0, 0), (3, 2))
    assert designer.world.regions == [Region(0, 0, 3, 2, 7)] and editor.easel.captions.words[7] == "HQ 1"


def test_dragging_a_selection_moves_it_in_one_step(designer):
    designer.open(world("1^.....2"))
    designer.press("S")
    designer.drag((0, 0), (1, 0))
    designer.drag((1, 0), (4, 0))
    assert (designer.sees, designer.steps) == (("~~.1^..2",), ["Move the selection"])


def test_a_place_in_view_is_pointed_out_without_panning_and_f2_names_it(designer):
    editor = designer.open(world("C......."))
    focus = QPointF(editor.easel.camera.focus)
    editor.places.pointed.emit(0)
    designer.press("F2", typing("Alder"))
    assert (editor.easel.camera.focus, designer.world.cities[0].name) == (focus, "Alder")


def test_a_city_is_found_by_a_few_letters(designer):
    editor = designer.open(world("C......C"))
    editor.places.pointed.emit(7)
    designer.press("F2", typing("Alder"))
    editor.places.pointed.emit(0)
    designer.press("Ctrl+F", typing("ald"))
    assert editor.easel.pointer == (7, 0)


def test_the_whole_tool_bar_fits_a_small_screen(themed, designer):
    assert designer.open().tool_bar.sizeHint().width() <= 1366


def test_a_map_may_grow_under_the_pointer(designer):
    def grow(dialog):
        dialog.edges[2].setValue(3)
        button("Apply")(dialog)

    editor = designer.open(world("...", "..."))
    editor.easel.point_out(5)
    designer.press("Ctrl+R", grow)
    assert editor.bench.grid.width == 6 and not len(editor.easel.preview.tiles)

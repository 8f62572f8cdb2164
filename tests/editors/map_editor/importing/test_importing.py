import numpy as np
import pytest
from msgspec import structs
from PIL import Image
from PySide6.QtWidgets import QComboBox

from editors.map_editor.window import MapWindow
from rexqt.files.foreign import export_map, import_map
from tests.client.dialogs import ESCAPE, Dialogs, button, click_row, strike, type_over, typing
from tests.files.foreign.scenes import furnished_world, rows, save_picture

BLUE, GREEN = (0, 0, 255), (0, 200, 0)


@pytest.fixture
def window(qtbot):
    window = MapWindow(furnished_world())
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield window
    window.document.history.setClean()
    window.close()
    window.deleteLater()


@pytest.fixture
def press(window):
    """Strikes a key in the window, and answers the dialogs that follow. Gives the words of the last."""
    dialogs = Dialogs()

    def press(key, *answers):
        dialogs.answers.extend(answers)
        strike(window.easel, key)
        dialogs.check()
        return " ".join(dialogs.texts)

    yield press
    dialogs.stop()


@pytest.fixture
def island(tmp_path):
    return save_picture(tmp_path / "island.png", [[BLUE, BLUE, GREEN]])


def test_a_colour_is_given_another_terrain_and_the_preview_follows(window, press, island, qtbot):
    def choose_swamp(dialog):
        before = dialog.preview.pixmap().toImage()
        assert [row.cells[:3] for row in dialog.choices.table.rows] == [
            ("#0000ff", 2, "Water"),
            ("#00c800", 1, "Land"),
        ]
        click_row(dialog.choices.table, 1)
        strike(dialog.choices.meaning, "S")
        qtbot.waitUntil(lambda: dialog.shares.text() == "Water 67% · Swamp 33%")
        assert dialog.preview.pixmap().toImage() != before
        button("original")(dialog)
        assert dialog.preview.pixmap().toImage().pixelColor(5, 5).name() == "#0000ff"
        button("Import")(dialog)

    press("Ctrl+I", typing(island), choose_swamp)
    assert rows(window.document.draft.world()) == ["~~s"]
    assert window.document.is_modified and window.document.path is None


def test_a_picture_is_sized_in_proportion(window, press, island):
    def widen(dialog):
        type_over(dialog.columns, "6")
        button("Import")(dialog)

    press("Ctrl+I", typing(island), widen)
    assert rows(window.document.draft.world()) == ["~~~~..", "~~~~.."]


def test_the_sea_and_the_mountains_of_a_height_map_are_moved_by_key(window, press, tmp_path):
    def lower_both(dialog):
        strike(dialog.choices.sea, "Left")
        strike(dialog.choices.mountains, "Left")
        button("Import")(dialog)

    press("Ctrl+I", typing(save_picture(tmp_path / "a.png", [np.arange(10)])), lower_both)
    assert rows(window.document.draft.world()) == ["~~~~....^^"]


def test_open_takes_a_tiled_map_as_an_import(window, press, tmp_path):
    export_map(furnished_world(), tmp_path / "a.tmx")
    press("Ctrl+O", typing(tmp_path / "a.tmx"), button("Import"))
    assert (window.document.draft.world(), window.document.path) == (furnished_world(), None)
    assert window.document.is_modified


def test_a_cancelled_import_keeps_the_open_map(window, press, island):
    press("Ctrl+I", typing(island), ESCAPE)
    assert window.document.draft.world() == furnished_world()


def test_a_damaged_file_is_named(press, island):
    island.write_bytes(island.read_bytes()[:45])
    assert "island.png: The picture is" in press("Ctrl+I", typing(island), ESCAPE)


def test_an_export_that_loses_nothing_asks_nothing(press, tmp_path):
    press("Ctrl+E", typing(tmp_path / "out"))
    assert import_map(tmp_path / "out.tmx").world == furnished_world()


@pytest.mark.parametrize(("answer", "is_written"), [(ESCAPE, False), (button("Export"), True)])
def test_an_export_asks_before_it_leaves_anything_out(press, tmp_path, answer, is_written):
    assert "cities (2)" in press("Ctrl+E", typing(tmp_path / "out.bmp"), answer)
    assert (tmp_path / "out.bmp").exists() == is_written


def test_an_export_that_cannot_be_made_says_why(press, tmp_path):
    assert "always 150x100" in press("Ctrl+E", typing(tmp_path / "out.map"), ESCAPE)


def test_the_painted_picture_is_chosen_by_its_file_type(press, tmp_path):
    def as_painting(dialog):
        strike(dialog.findChild(QComboBox, "fileTypeCombo"), "End")
        typing(tmp_path / "out")(dialog)

    press("Ctrl+E", as_painting)
    with Image.open(tmp_path / "out.png") as image:
        assert image.size == (256, 192)


def test_a_large_picture_is_offered_at_a_playable_size(window, press, tmp_path):
    Image.new("RGB", (400, 260), GREEN).save(path := tmp_path / "wide.png")
    press("Ctrl+I", typing(path), button("Import"))
    grid = window.document.draft.plan.grid
    assert (grid.width, grid.height) == (100, 65)


def test_a_nameless_tiled_map_takes_its_files_name_and_no_swatch_is_clear(window, press, tmp_path):
    def look(dialog):
        corners = (row.icon.pixmap(40).toImage().pixelColor(0, 0) for row in dialog.choices.table.rows)
        assert {corner.alpha() for corner in corners} == {255}
        button("Import")(dialog)

    export_map(structs.replace(furnished_world(), name=""), path := tmp_path / "w.tmx")
    press("Ctrl+I", typing(path), look)
    assert window.document.title == "w"

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel

from rexqt.core.game import Player
from tests.client.dialogs import ENTER, ESCAPE, typing
from tests.client.reading import mentions, shown_in
from tests.games.rex.scenes import skirmish

WIDE = ".C0 " + ". " * 50


def is_in_view(person, column):
    return person.canvas.viewport().rect().contains(person.canvas.point_of(person.tile(column)))


def test_a_line_of_the_log_leads_to_its_place(person):
    person.play(skirmish(WIDE + ". .A0"))
    person.press("Ctrl+D", "B")
    assert not is_in_view(person, 52)
    lines = person.window.log.lines()
    person.click_row(person.window.log, next(row for row, line in enumerate(lines) if "Army" in line))
    assert is_in_view(person, 52)


def test_a_click_on_the_minimap_moves_the_view_and_centre_brings_it_back(person):
    person.play(skirmish(WIDE))
    minimap = person.window.docks["minimap"].widget().currentWidget()
    east = QPoint(int(minimap.map_box().right()) - 2, minimap.height() // 2)
    QTest.mouseClick(minimap, Qt.MouseButton.LeftButton, pos=east)
    assert is_in_view(person, 50) and not is_in_view(person, 0)
    person.press("C")
    assert is_in_view(person, 0)


def test_counters_show_the_figure_that_is_chosen(person):
    person.play(skirmish(".C0 .A0"))
    assert [person.canvas.counters[person.tile(column)].stat for column in (0, 1)] == ["2", "4"]
    person.choose("rex/unit_stat")
    person.choose("rex/city_stat")
    assert [person.canvas.counters[person.tile(column)].stat for column in (0, 1)] == ["–", "30"]


@pytest.mark.parametrize(("key", "reach"), [("V", 3), ("T", 2)])
def test_a_highlight_lights_a_range_and_dots_ones_own_pieces(person, key, reach):
    person.play(skirmish(".C0 . . . ."))
    person.press(key)
    lit = person.canvas.area_layer.areas["highlight"]
    assert person.tile(reach) in lit.tiles and person.tile(reach + 1) not in lit.tiles
    assert person.canvas.mark_layer.dots["highlight"] == {person.tile(0)}
    person.press(key)
    assert not person.canvas.mark_layer.dots["highlight"]


def test_docks_are_remembered_and_reset(person):
    person.play(skirmish(".C0 ."))
    person.window.docks["log"].close()
    person.window.docks["forces"].setFloating(True)
    person.press("Ctrl+W")
    person.play(skirmish(".C0 ."))
    docks = person.window.docks
    assert docks["log"].isHidden() and docks["forces"].isFloating() and docks["minimap"].isVisible()
    person.choose("reset_layout")
    assert docks["log"].isVisible() and not docks["forces"].isFloating()


def test_docks_are_kept_from_one_game_straight_to_the_next_and_the_next(person):
    for _ in range(3):
        person.play(skirmish(".C0 ."))
        open_docks = {dock.objectName() for dock in person.window.docks if not dock.isHidden()}
        assert open_docks == {"minimap", "log", "unit", "city", "forces", "economy", "needs"}


def test_a_dock_left_off_the_screen_comes_back(person):
    person.play(skirmish(".C0 ."))
    person.window.docks["forces"].setFloating(True)
    person.window.docks["forces"].move(5000, 3000)
    person.play(skirmish(".C0 ."))
    assert person.window.screen().geometry().intersects(person.window.docks["forces"].geometry())


def test_a_closed_panel_is_opened_by_its_key(person):
    person.play(skirmish(".C0 ."))
    person.window.docks["log"].close()
    person.press("Ctrl+2")
    assert person.window.log.isVisible() and person.window.log.hasFocus()


def test_a_sorted_table_selects_the_row_that_is_shown(person):
    scene = skirmish(".C0 .A0 .A0 .A0 .A0")
    for column, name in enumerate(["Squad 100", "Squad 2", "Squad 10", "Éclair"], 1):
        scene.at(column).name = name
    person.play(scene)
    person.press("Ctrl+5")
    table = person.front.forces.table
    assert table.hasFocus()
    QTest.mouseClick(table.horizontalHeader().viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 8))
    for row, name in enumerate(["Éclair", "Squad 2", "Squad 10", "Squad 100"]):
        person.click_row(table, row)
        assert person.selected.name == name


def test_the_list_of_keys_has_the_orders(person):
    person.play(skirmish(".C0 ."))
    person.press("Shift+F1", answers=[ENTER])
    assert mentions(person.dialogs.texts, "Standby")


def read_as_markup(window, name):
    """The texts in which Qt would take the name for tags, or for the mark of a key."""
    labels = [label for label in shown_in(window, QLabel) if label.textFormat() != Qt.TextFormat.PlainText]
    captioned = [*shown_in(window, QAbstractButton), *window.findChildren(QAction)]
    texts = [label.text() for label in labels] + [part.toolTip() for part in shown_in(window)]
    captions = [part.text() for part in captioned if re.search(r"(?<!&)&b", part.text())]
    return [text for text in texts if name in text] + captions


def test_names_are_plain_text_everywhere(person, tmp_path):
    name = "<b>x</b> a&b ../=1"
    scene = skirmish(".C0 .L0 . . . . . .C1", players=("human", "human"))
    scene.match.players[0] = Player(name)
    scene.state.public.standings[0].name = scene.at(0).name = scene.at(1).name = name
    scene.add(scene.at(1), "army", name=name)

    def check(window):
        assert person.sees(name, within=window) and read_as_markup(window, name) == []

    def check_and_leave(dialog):
        check(dialog)
        ESCAPE(dialog)

    def check_file_name(dialog):
        (suggestion,) = dialog.selectedFiles()
        assert re.fullmatch(r"[\w ]+\.rexsave", suggestion.removeprefix(dialog.directory().path() + "/"))
        typing(tmp_path / "a&b [*]")(dialog)

    person.play(scene)
    for key in ("Return", "Return", "B", "Ctrl+5", "Ctrl+6", "Esc", "N"):
        check(person.window)
        person.press(key)
    assert person.hover(0)[0] == name
    for key in ("P", "F2", "E"):
        person.press(key, answers=[check_and_leave])
    person.press("Ctrl+S", answers=[check_file_name])
    assert person.window.windowHandle().title().startswith("a&b [*]")

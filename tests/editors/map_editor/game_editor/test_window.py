from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editors.map_editor.game_editor.document import GameDocument
from editors.map_editor.game_editor.window import GameEditorWindow
from rexqt.client import launcher, playtests, preferences, programs, recent_games
from rexqt.client.local_seat import LocalSeat
from rexqt.client.window import GameWindow
from rexqt.core import passwords as hashing
from rexqt.files.saves import read_save, write_save
from rexqt.lab.replay import find_divergence
from tests.client.dialogs import ENTER, ESCAPE, Dialogs, button, click_row, strike, type_over, typing
from tests.games.rex.scenes import Scene
from tests.mail.homes import Home, pair

COAST = """
    .C0 .   .A0 .   . . . .Cn
    .   .   .   .An . . . .
    ~   ~H0 ~   ~   ~ ~ ~ ~
"""
HOME, ARMY, ENEMY_CITY, FIELD, ENEMY, SHIP, SEA = 0, 2, 7, 9, 11, 17, 19


@pytest.fixture
def window(qtbot, qapp, tmp_path):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    path = tmp_path / "coast.rexsave"
    write_save(Scene(COAST, fog=True, rules={"difficulty": "gentle"}).match, path)
    window = GameEditorWindow(read_save(path), path)
    with qtbot.waitActive(window):
        window.show()
    window.begin()
    yield window
    window.document.history.setClean()
    window.close()
    window.deleteLater()


def click(window, tile, mouse_button=Qt.MouseButton.LeftButton):
    window.canvas.centre_on(tile)
    QTest.mouseClick(window.canvas.viewport(), mouse_button, pos=window.canvas.point_of(tile))


def press(window, *keys):
    for key in keys:
        window.activateWindow()
        QApplication.processEvents()
        strike(window.focusWidget(), key)


def add(window, kind):
    table = window.side.types.table
    click_row(table, [row.key for row in table.rows].index(kind))
    press(window, "A")


def fill(form, key, text):
    form.fields[key].setFocus()
    type_over(form.fields[key], text)


@contextmanager
def answering(*answers):
    dialogs = Dialogs()
    dialogs.answers.extend(answers)
    yield dialogs
    dialogs.stop()
    dialogs.check()


def own(window, tile):
    return window.document.match.view(0).at(tile)


def test_a_ship_is_loaded_moved_and_removed_and_each_step_undoes_and_redoes(window):
    match = window.document.match
    opened = match.state_hash()
    click(window, SHIP)
    add(window, "army")
    add(window, "army")
    click(window, SEA, Qt.MouseButton.RightButton)
    assert window.canvas.counters[SEA].cargo == 2 and len(window.tile.pieces.rows) == 3
    press(window, "Del")
    edited = match.state_hash()
    assert list(match.view(0).side.units) == [own(window, ARMY).id]
    press(window, *["Ctrl+Z"] * 4)
    assert (match.state_hash(), window.windowTitle()) == (opened, "coast – Game editor")
    press(window, *["Ctrl+Y"] * 4)
    assert (match.state_hash(), window.windowTitle()) == (edited, "coast (edited)* – Game editor")


def test_a_unit_is_chosen_and_moved_by_keys(window):
    press(window, "Right", "Right", "M", "Down", "Left", "Return")
    assert own(window, FIELD).kind == "army" and own(window, ARMY) is None


def test_a_piece_is_found_by_a_few_letters(window):
    with answering(typing(own(window, SHIP).kind[:5])):
        press(window, "Ctrl+F")
    assert window.document.tile == SHIP


def test_the_map_follows_the_preferences(window):
    def switch_rulers_off(dialog):
        dialog.fields[preferences.RULERS].click()
        dialog.accept()

    assert window.canvas.note_layer.has_rulers
    with answering(switch_rulers_off):
        press(window, "Ctrl+,")
    assert not window.canvas.note_layer.has_rulers


def test_a_passenger_is_chosen_from_the_list_and_changed(window):
    click(window, HOME)
    add(window, "army")
    click_row(window.tile.pieces, 1)
    fill(window.tile.form, "fuel", "3")
    press(window, "Return")
    assert [unit.fuel for unit in window.document.match.view(0).contents(own(window, HOME))] == [3]


def test_a_city_that_changes_hands_stays_chosen(window):
    click(window, ENEMY_CITY)
    strike(window.tile.form.fields["owner"], "Up")
    assert own(window, ENEMY_CITY) and window.document.subject.seat == 0
    press(window, "Ctrl+4", "Tab", "Tab", "Tab", "Space")
    assert own(window, ENEMY_CITY).kind == "headquarters" != own(window, HOME).kind


def test_a_sides_stock_is_reached_by_keys(window):
    press(window, "Ctrl+1", "Shift+Tab", "Shift+Tab", "Up")
    assert window.document.match.view(0).side.stock["oil"] == 21


def test_a_refusal_is_shown_and_leaves_no_step(window):
    click(window, FIELD)
    add(window, "destroyer")
    assert window.toasts.texts() == ["Destroyer cannot stand in the open on land."]
    assert window.document.history.count() == 0


def test_a_side_sees_its_own_fog_and_its_sightings_cannot_be_edited(window):
    press(window, "L")
    assert ENEMY_CITY not in window.canvas.counters
    click(window, ENEMY)
    press(window, "Del")
    assert "only a sighting" in window.toasts.texts()[0]
    press(window, "L")
    assert window.eyes.currentText() == "Neutral Player" and ENEMY_CITY in window.canvas.counters


def test_saving_takes_in_what_is_still_being_typed_and_the_game_is_marked_everywhere(window):
    fill(window.side.form, "credits", "777")
    press(window, "Ctrl+S")
    saved = read_save(window.document.path)
    assert (saved.view(0).side.credits, find_divergence(saved)) == (777, None)
    assert recent_games.caption_of(*recent_games.saved_games()) == "coast (edited)"
    client = GameWindow(LocalSeat(saved), window.document.path)
    client.begin()
    assert client.windowTitle().startswith("coast (edited)")
    client.deleteLater()


def test_closing_asks_about_a_name_that_was_only_typed(window):
    fill(window.tile.form, "name", "<b>Keep</b>")
    with answering(ESCAPE):
        press(window, "Ctrl+W")
    assert window.isVisible()
    with answering(button("Don’t save")):
        press(window, "Ctrl+W")
    assert not window.isVisible() and not read_save(window.document.path).is_edited


def test_save_as_leaves_the_original(window, tmp_path):
    click(window, ARMY)
    press(window, "Del")
    with answering(typing(tmp_path / "other")):
        press(window, "Ctrl+Shift+S")
    assert [read_save(tmp_path / f"{name}.rexsave").is_edited for name in ("coast", "other")] == [False, True]


def test_rules_come_from_a_file_but_the_options_stay(window, tmp_path):
    match, path = window.document.match, tmp_path / "rules.toml"
    path.write_text("[objects.army]\nfuel = 1\n")
    with answering(typing(path), button("OK")) as dialogs:
        press(window, "Ctrl+R")
    assert any("objects.army.fuel is 1" in text for text in dialogs.texts) and not match.is_edited
    path.write_text("[objects.army]\nhits = 99\n")
    with answering(typing(path)):
        press(window, "Ctrl+R")
    assert (match.rules.objects["army"].hits, match.rules.options.difficulty) == (99, "gentle")
    press(window, "Ctrl+Z")
    assert match.rules.objects["army"].hits < 99


def test_play_opens_a_copy_with_the_unsaved_edits(window, monkeypatch):
    started = []
    monkeypatch.setattr(programs, "start_program", lambda program, path: started.append(path))
    click(window, ARMY)
    press(window, "Del", "F5")
    copy, original = read_save(*started), read_save(window.document.path)
    assert (copy.is_edited, original.is_edited) == (True, False) and copy.identity != original.identity


def test_a_dead_editor_s_changes_are_offered_when_the_game_is_next_opened(window):
    path = window.document.path
    click(window, ARMY)
    press(window, "Del")
    assert window.filing.backup_timer.isActive()
    window.filing.backup_timer.timeout.emit()
    window.filing.backup.release()
    with answering(button("Recover"), button("Don’t save")):
        second = GameEditorWindow(read_save(path), path)
        second.show()
        assert own(second, ARMY) is None and "*" in second.windowTitle()
        second.close()
    second.deleteLater()
    assert not window.filing.backup.file.exists()


def test_looking_as_a_side_leaves_ground_that_it_has_not_seen(window):
    click(window, ENEMY_CITY)
    press(window, "L")
    assert window.document.tile == HOME
    click(window, ENEMY_CITY)
    assert window.tile.pieces.placeholder.endswith("has not seen this tile.")


def test_help_lists_the_keys_and_ctrl_q_quits(window):
    with answering(ESCAPE) as dialogs:
        press(window, "Shift+F1")
    assert any("Look as the next side" in text for text in dialogs.texts)
    press(window, "Ctrl+Q")
    assert not window.isVisible()


def test_the_launcher_opens_a_saved_game_for_editing(window, qtbot, monkeypatch):
    started = []
    monkeypatch.setattr("rexqt.client.programs.start_program", lambda *call: started.append(call))
    qtbot.addWidget(first := launcher.Launcher())
    first.show()
    with answering(typing(window.document.path)):
        button("Edit a Saved Game")(first)
    assert started == [("editors.map_editor", window.document.path)]


def test_passwords_are_set_removed_and_undone_and_leave_the_game_unmarked(window, monkeypatch):
    def setting(dialog):
        for field in (dialog.fields.first, dialog.fields.second):
            type_over(field, "sesame")
        ENTER(dialog)

    monkeypatch.setattr(hashing, "COST", 2)
    with answering(setting):
        window.commands.trigger("password")
    window.commands.trigger("no_passwords")
    assert not window.document.match.seating.passwords
    press(window, "Ctrl+Z", "Ctrl+S")
    saved = read_save(window.document.path)
    assert saved.seating.passwords[0].is_opened_by("sesame") and not saved.is_edited
    click(window, ENEMY_CITY)
    assert not window.commands["password"].isEnabled()


def test_an_edited_letter_is_still_one_of_its_game(qapp, tmp_path):
    ann, bea = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1)
    bea.open(ann.play()[1])
    letter = bea.play()[0]
    document = GameDocument(read_save(letter), letter, None)
    document.choose_tile(2)
    document.add("army", "Army")
    write_save(document.match, letter)
    document.history.blockSignals(True)
    reading = ann.open(letter)
    assert reading.is_newly_edited and not reading.is_first


def test_a_game_that_new_game_built_is_not_lost_without_a_word(qapp, monkeypatch):
    started = []
    monkeypatch.setattr(programs, "start_program", lambda program, path: started.append(path))
    playtests.start_editing(Scene(COAST).match)
    window = GameEditorWindow(read_save(*started), *started)
    window.show()
    assert window.windowTitle() == "Unsaved game* – Game editor"
    with answering(button("Don’t save")):
        window.close()
    window.deleteLater()

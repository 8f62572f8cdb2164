from zipfile import ZipFile

import pytest
from PySide6.QtWidgets import QApplication

from rexqt.client import playtests, preferences
from rexqt.core.game import HUMAN
from rexqt.files.autosaves import TURNS_KEPT, autosave_folder, latest_autosaves
from rexqt.files.saves import read_save, read_summary, write_save
from tests.client.dialogs import ENTER, ESCAPE, button, typing
from tests.client.reading import mentions
from tests.games.rex.scenes import skirmish


@pytest.fixture
def unsaved(person):
    """A game in which an army has just moved."""
    person.play(skirmish(".C0 .A0 . ."))
    person.click(2)
    return person.match


def test_save_asks_for_a_name_once(person, unsaved, tmp_path):
    assert "*" in person.window.windowTitle()
    person.press("Ctrl+S", answers=[typing(tmp_path / "war")])
    person.click(3)
    person.press("Ctrl+S")
    assert read_save(tmp_path / "war.rexsave").state_hash() == unsaved.state_hash()
    assert "war" in person.window.windowTitle() and "*" not in person.window.windowTitle()


def test_a_game_is_saved_and_opened_under_a_path_in_other_scripts(person, unsaved, tmp_path):
    path = tmp_path / "用户 Štěpán" / "игра.rexsave"
    path.parent.mkdir()
    person.press("Ctrl+S", answers=[typing(path)])
    person.press("Ctrl+O", answers=[typing(path)])
    assert person.match is not unsaved and person.match.state_hash() == unsaved.state_hash()
    assert preferences.recent_files() == [path] and "игра" in person.window.windowTitle()


def test_quitting_saves_first_if_asked_to(person, unsaved, tmp_path):
    person.press("Ctrl+Q", answers=[ENTER, typing(tmp_path / "war")])
    assert read_save(tmp_path / "war.rexsave").state_hash() == unsaved.state_hash()
    assert not person.window.isVisible()


def test_quitting_without_saving(person, unsaved):
    person.press("Ctrl+Q", answers=[button("Don")])
    assert not person.window.isVisible() and preferences.recent_files() == []


@pytest.mark.parametrize("key", ["Ctrl+Q", "Ctrl+W"])
@pytest.mark.parametrize("answers", [[ESCAPE], [ENTER, ESCAPE]], ids=["the prompt", "the file dialog"])
def test_cancelling_keeps_the_game_open(person, unsaved, key, answers):
    person.press(key, answers=answers)
    assert person.window.isVisible() and person.match is unsaved


def test_opening_another_game_asks_before_play_is_lost(person, unsaved, tmp_path):
    write_save(skirmish(".C0 .").match, tmp_path / "other.rexsave")
    person.press("Ctrl+O", answers=[typing(tmp_path / "other.rexsave"), ESCAPE])
    assert person.match is unsaved


def test_a_save_that_fails_says_so_and_keeps_the_game_open(person, unsaved, tmp_path):
    path = tmp_path / "stick" / "war.rexsave"
    path.parent.mkdir()
    person.press("Ctrl+S", answers=[typing(path)])
    path.unlink()
    path.parent.rmdir()
    person.click(3)
    person.press("Ctrl+Q", answers=[ENTER, ENTER])
    assert mentions(person.dialogs.texts, "war.rexsave") and person.window.isVisible()


@pytest.mark.parametrize("fault", ["cut off", "text", "another zip"])
def test_a_bad_file_is_named_and_the_open_game_is_untouched(person, unsaved, tmp_path, fault):
    path, before = tmp_path / "bad.rexsave", unsaved.state_hash()
    write_save(unsaved, path)
    if fault == "another zip":
        with ZipFile(path, "w") as archive:
            archive.writestr("letter.txt", "Dear all")
    else:
        path.write_bytes(path.read_bytes()[:900] if fault == "cut off" else b"Dear all")
    person.press("Ctrl+O", answers=[typing(path), ENTER])
    assert mentions(person.dialogs.texts, "bad.rexsave")
    assert person.match is unsaved and unsaved.state_hash() == before


def test_autosaves_keep_the_last_few_turns(person):
    person.play(skirmish(".C0 ."))
    for _ in range(TURNS_KEPT + 1):
        person.end_turn()
    turns = sorted(read_summary(path).turn for path in autosave_folder().glob("*/*"))
    assert turns == list(range(3, TURNS_KEPT + 3))


def test_a_failing_autosave_is_reported_and_play_goes_on(person):
    autosave_folder().parent.mkdir(parents=True)
    autosave_folder().write_text("in the way")
    person.play(skirmish(".C0 ."))
    person.end_turn()
    assert person.was_told("autosave") and person.match.turn == 2


def test_closing_the_window_stops_the_computers_rounds(person):
    match = person.play(skirmish(".C0 . . . . .C1", players=(HUMAN, "random"))).match
    window, stopped_at = person.window, []

    def close_when_the_rival_starts():
        window.leave()
        stopped_at.append(match.state_hash())

    window.seat.rival_acting.connect(close_when_the_rival_starts)
    person.end_turn()
    for _ in range(5):
        QApplication.processEvents()
    assert stopped_at == [match.state_hash()] and match.awaits_bot


def test_going_back_to_an_earlier_save_keeps_the_later_autosaves(person, unsaved, tmp_path):
    person.press("Ctrl+S", answers=[typing(tmp_path / "early")])
    for _ in range(3):
        person.end_turn()
    person.press("Ctrl+O", answers=[typing(tmp_path / "early.rexsave"), button("Don")])
    assert [read_summary(path).turn for path in latest_autosaves()] == [1, 4]


def test_continue_falls_back_on_the_last_autosave_that_is_whole(person, unsaved):
    person.end_turn()
    person.end_turn()
    person.press("Ctrl+W", answers=[button("Don")])
    (newest,) = latest_autosaves()
    newest.write_bytes(newest.read_bytes()[:200])
    person.push(person.launch().resume)
    assert person.match.turn == 2


def test_continue_does_not_offer_a_game_that_its_person_has_left(person, tmp_path):
    person.play(skirmish(".C0 . . . . .C1 . . . . .C2", players=(HUMAN, "passive", "passive")))
    person.press("Ctrl+S", answers=[typing(tmp_path / "before")])
    person.choose("resign", [button("Resign")])
    assert not person.launch().resume.isEnabled()


def test_an_ending_that_could_not_be_autosaved_is_offered_for_saving(person):
    autosave_folder().parent.mkdir(parents=True)
    autosave_folder().write_text("in the way")
    person.play(skirmish(".C0 ."))
    person.choose("resign", [button("Resign")])
    person.press("Ctrl+W", answers=[button("Cancel")])
    assert person.window is not None


def test_a_playtest_leaves_no_autosave_for_continue_to_find(person, monkeypatch):
    monkeypatch.setattr("rexqt.client.programs.start_program", lambda _, file: person.client.open(file))
    playtests.start_playtest(skirmish(".C0 .").match)
    assert person.window.seat.is_acting and latest_autosaves() == []

"""After a crash, and after an error that nothing expected."""

import shutil
import sys

import pytest
from PySide6.QtWidgets import QApplication

from rexqt.client import mishaps
from rexqt.client.app import Client
from rexqt.client.lifeline import GameCopy, Lifeline
from rexqt.files.saves import read_save, write_save
from tests.client.dialogs import ENTER, button, push
from tests.games.rex.scenes import skirmish


@pytest.fixture
def moved(person):
    """An army has just moved, in a client such as the program starts. Gives the state's hash."""
    person.client.launcher.deleteLater()
    person.client = Client(has_lifelines=True)
    person.play(skirmish(".C0 .A0 . . ."))
    person.click(2)
    return person.match.state_hash()


def copies():
    return list(GameCopy.folder().glob("*.rexsave"))


def crash(person):
    """Leave what a killed process would: the copy, with nobody holding its lock."""
    wanted = person.match.state_hash()
    person.qtbot.waitUntil(lambda: any(read_save(copy).state_hash() == wanted for copy in copies()))
    shutil.copy(copies()[0], GameCopy.folder() / "left.rexsave")
    person.press("Ctrl+W", answers=[button("Don’t save")])


def start_again(person, answer):
    person.dialogs.answers.append(answer)
    was_recovered = person.client.recover()
    person.wait()
    return was_recovered


def test_a_crashed_game_is_offered_as_of_its_last_command(person, moved):
    crash(person)
    assert start_again(person, button("Recover"))
    assert person.match.state_hash() == moved
    assert (person.window.keeper.path, person.window.keeper.has_unsaved_play) == (None, True)
    assert [read_save(copy).state_hash() for copy in copies()] == [moved]


def test_an_undo_reaches_the_copy(person, moved):
    person.press("Ctrl+Z")
    undone = person.match.state_hash()
    crash(person)
    start_again(person, ENTER)
    assert person.match.state_hash() == undone != moved


def test_opening_a_save_offers_only_a_crash_of_that_game(person, moved, tmp_path):
    write_save(person.match, same := tmp_path / "same.rexsave")
    write_save(skirmish(".C0 .").match, other := tmp_path / "other.rexsave")
    crash(person)
    assert not person.client.recover(other)
    person.dialogs.answers.append(ENTER)
    assert person.client.recover(same)


def test_cancel_keeps_the_copy_and_discard_does_not(person, moved):
    crash(person)
    assert not start_again(person, button("Cancel"))
    assert not start_again(person, button("Discard"))
    assert copies() == []


def test_a_game_that_is_being_played_or_was_left_in_good_order_is_not_offered(person, moved):
    person.qtbot.waitUntil(lambda: bool(copies()))
    assert not person.client.recover()
    person.press("Ctrl+W", answers=[button("Don’t save")])
    assert copies() == []


def test_a_copy_that_cannot_be_written_warns_and_play_goes_on(person, moved):
    assert person.window.findChild(Lifeline).secure()
    shutil.rmtree(GameCopy.folder())
    GameCopy.folder().write_text("in the way")
    person.click(3)
    person.qtbot.waitUntil(lambda: person.was_told("A crash would now lose"))
    assert person.match.state_hash() != moved


def test_an_unexpected_error_saves_the_game_and_shows_one_report_to_copy(person, moved):
    def copy_and_go_on(dialog):
        push(dialog.copy)
        button("Go on")(dialog)

    reporter = mishaps.Reporter()
    person.dialogs.answers.append(copy_and_go_on)
    for _ in range(3):
        try:
            person.match.state.sides[0].units.clear()
            raise KeyError("half done")
        except KeyError:
            reporter(*sys.exc_info())
    person.qtbot.waitUntil(lambda: not person.dialogs.answers and not QApplication.activeModalWidget())
    person.dialogs.check()
    assert "KeyError: 'half done'" in QApplication.clipboard().text()
    [file] = mishaps.recovery_file("").parent.iterdir()
    assert read_save(file).state_hash() == moved
    assert any(str(file) in text for text in person.dialogs.texts)

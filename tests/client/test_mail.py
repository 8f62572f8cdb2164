"""Play by mail and passwords, in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from rexqt.client import passwords
from rexqt.core import passwords as hashing
from rexqt.core.events import SeatOut
from rexqt.core.game import HUMAN
from rexqt.core.passwords import Password
from rexqt.files.autosaves import latest_autosaves
from rexqt.files.saves import read_save
from rexqt.games.invasion.commands import Step
from rexqt.mail import posting
from rexqt.mail.box import Box, mail_of
from tests.client.dialogs import ENTER, ESCAPE, button, push, type_over, typing
from tests.client.reading import mentions
from tests.files.matches import members
from tests.games.invasion.scenes import SURE_TO_WIN, Scene
from tests.mail.homes import Home, only_ends, pair, resigns


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr(hashing, "COST", 2)


def choose(person, caption, answers=()):
    (found,) = (each for each in person.window.screen_card.buttons if caption in each.text())
    person.push(found, answers)


def trigger(person, action, *answers):
    person.dialogs.answers.extend(answers)
    person.window.commands.trigger(action)
    person.wait()


def open_file(person, path, *answers):
    person.dialogs.answers.extend(answers)
    is_opened = person.client.open(path)
    person.wait()
    return is_opened


def drop(person, widget, path, *answers):
    person.dialogs.answers.extend(answers)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(9, 9), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(9, 9), *rest))
    person.wait()


def joining(folder, password=""):
    def answer(dialog):
        type_over(dialog.place, str(folder))
        for field in (dialog.password.first, dialog.password.second):
            field.setText(password)
        ENTER(dialog)

    return answer


def end_turn(person, choice=only_ends):
    person.window.screen_card.dismiss()
    assert person.window.seat.act([choice(person.match)]) is None
    person.wait()


@pytest.fixture
def bea(person, tmp_path):
    """The person is Ann, who has turned a hot-seat game into one by mail, and ended her turn."""
    bea = Home(tmp_path, 1)
    person.client.play(pair())
    person.wait()
    choose(person, "Show my side")
    trigger(person, "by_mail", joining(bea.folder, "sésame"))
    trigger(person, "note")
    person.postman = person.client.postman
    type_over(person.postman.office.notes.entry, "<b>Good</b> luck")
    end_turn(person)
    return bea


def test_the_sender_is_told_what_to_send_and_cannot_play_the_other_seat(person, bea):
    (letter,) = bea.folder.iterdir()
    assert mentions(person.card, letter.name, "to Bea, who plays next")
    choose(person, "Look at the map")
    assert person.window.seat.number == 0 and person.window.seat.act([only_ends(person.match)])
    assert not person.window.keeper.has_unsaved_play

    assert not open_file(person, letter, ENTER)
    assert mentions(person.dialogs.texts, "for Bea, and on this computer you play Ann")
    assert not open_file(person, latest_autosaves()[0], ENTER)
    assert mentions(person.dialogs.texts, "the game has gone on since")

    trigger(person, "letters")
    choose(person, "Add a note", [typing("And have fun")])
    assert list(bea.folder.iterdir()) == [letter]
    assert [note.text for note in bea.open(letter).notes] == ["<b>Good</b> luck", "And have fun"]


def test_a_reply_is_noticed_opened_with_the_password_and_not_opened_twice(person, bea):
    bea.open(person.postman.office.files[1])
    reply = bea.play()[0]
    person.postman.look()
    assert mentions(person.card, "A letter has come")
    choose(person, "Open it", [typing("se\u0301same")])
    assert mentions(person.card, "Letter 2, from Bea") and person.view is None
    choose(person, "Show my side")
    assert person.window.seat.is_acting and person.match.turn == 2

    launcher = person.launch()
    drop(person, launcher, reply, button("as it stands"), typing("sésame"))
    assert person.window.seat.is_acting and person.match.turn == 2


def test_the_last_letter_is_dropped_on_the_map_and_shows_the_end(person, bea, monkeypatch):
    bea.open(person.postman.office.files[1])
    ending = bea.play(resigns)[0]
    monkeypatch.setattr(posting, "VERSION", "99.0")
    drop(person, person.canvas.viewport(), ending, typing("sésame"))
    assert mentions(person.card, "unverified") and "(unverified)" in person.window.windowTitle()
    choose(person, "Show my side")
    while not person.window.seat.is_over:
        end_turn(person, resigns)
        choose(person, "See the result")
    assert any("Back to the launcher" in each.text() for each in person.window.screen_card.buttons)


def test_another_games_letter_is_named_while_one_is_awaited(person, bea, tmp_path):
    other, window = Home(tmp_path, 0).start(pair()).play()[1], person.window
    drop(person, window, other, ESCAPE)
    assert mentions(person.dialogs.texts, "not the letter that this game awaits") and person.window is window


def test_a_letter_that_cannot_be_written_goes_to_another_folder(person, bea, tmp_path):
    bea.folder.rename(tmp_path / "unplugged")
    trigger(person, "letters")
    assert mentions(person.card, "Your turn is safe")
    choose(person, "Another folder", [typing(tmp_path)])
    assert mail_of(read_save(next(tmp_path.glob("*.rexsave")))).holder == 1


def test_new_game_starts_one_in_the_chosen_seat(person, tmp_path):
    def by_mail(dialog):
        push(dialog.by_mail)
        button("Start")(dialog)

    def as_the_second(dialog):
        dialog.who.setCurrentIndex(1)
        joining(tmp_path)(dialog)

    launcher = person.launch()
    launcher.cards["tau-seti"].setChecked(True)
    person.push(launcher.new_game, [by_mail, as_the_second])
    (letter,) = tmp_path.iterdir()
    assert (person.window.seat.number, mail_of(read_save(letter)).holder) == (1, 0)


def test_one_who_is_knocked_out_gets_a_letter_and_the_other_plays_on(person, tmp_path):
    scene = Scene("@0 I0 @1 ~ ~ @2", SURE_TO_WIN, players=(HUMAN, HUMAN, "passive"))
    posting.start(scene.match, 0, tmp_path)
    open_file(person, Box(scene.match.identity).current_file())
    (infantry,) = (unit for unit in person.view.side.units.values() if unit.tile == 1)
    assert person.window.seat.act([Step(infantry.id, 2)]) is None
    while person.window.seat.is_acting:
        end_turn(person)
    assert mentions(person.card, "who is out, and need not answer")
    (letter,) = tmp_path.iterdir()
    choose(person, "Play on")
    assert person.window.seat.is_acting and person.match.turn == 2

    with Home(tmp_path, 1).here():
        open_file(person, letter, joining(tmp_path))
        choose(person, "Show my side")
    assert mentions(person.card, "You are out of the game") and SeatOut(1, False) in person.window.seat.news


def wrong_then_cancel(dialog):
    typing("guess")(dialog)
    assert dialog.isVisible() and dialog.problem.text()
    ESCAPE(dialog)


def test_at_one_screen_a_password_guards_its_seat_and_stays_out_of_the_hash(person, tmp_path):
    def setting(dialog):
        for field in (dialog.fields.first, dialog.fields.second):
            type_over(field, "open sesame")
        ENTER(dialog)

    person.client.play(match := pair())
    person.wait()
    choose(person, "Show my side")
    before = match.state_hash()
    trigger(person, "password", setting)
    (autosave,) = latest_autosaves()
    assert match.state_hash() == before and b"sesame" not in b"".join(members(autosave).values())

    open_file(person, autosave, button("Don’t save"))
    choose(person, "Show my side", [wrong_then_cancel])
    assert person.view is None and mentions(person.card, "Ann, it is your round")
    choose(person, "Show my side", [typing("open sesame")])
    assert person.window.seat.is_acting


def test_whatever_shows_every_side_needs_every_password(person):
    match = pair()
    match.seating.passwords = {0: Password.of("one"), 1: Password.of("two")}
    person.dialogs.answers.extend([typing("one"), wrong_then_cancel, typing("one"), typing("two")])
    assert [passwords.have_all(None, match) for _ in range(2)] == [False, True]

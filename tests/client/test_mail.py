"""Play by mail and passwords, in the window."""

from threading import Event, current_thread

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from rexqt.client import passwords
from rexqt.client.lifeline import GameCopy
from rexqt.core import passwords as hashing
from rexqt.core.events import SeatOut
from rexqt.core.game import HUMAN
from rexqt.core.passwords import Password
from rexqt.files.autosaves import latest_autosaves
from rexqt.files.saves import read_save, write_save
from rexqt.games.invasion.commands import Step
from rexqt.mail import posting
from rexqt.mail.box import Box, mail_of
from rexqt.mail.watching import Findings, Lookout
from tests.client.clashes import check_keys
from tests.client.dialogs import ENTER, ESCAPE, button, push, type_over, typing
from tests.client.reading import mentions
from tests.files.matches import members
from tests.games.invasion.scenes import SURE_TO_WIN, Scene
from tests.games.rex.scenes import skirmish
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


def end_turn(person, choice=only_ends):
    person.window.screen_card.dismiss()
    assert person.window.seat.act([choice(person.match)]) is None
    person.wait()


@pytest.fixture
def bea(person, tmp_path):
    """The person is Ann, who has typed a note and ended her first turn."""
    bea, match = Home(tmp_path, 1), pair()
    match.seating.passwords[0] = Password.of("sésame")
    posting.start(match, 0, bea.folder)
    open_file(person, Box(match.identity).current_file(), typing("sésame"))
    type_over(person.client.postman.office.notes.entry, "<b>Good</b> luck")
    end_turn(person)
    return bea


def test_the_sender_is_told_what_to_send_and_no_wrong_file_disturbs_the_wait(person, bea, tmp_path):
    (letter,), window = bea.folder.iterdir(), person.window
    check_keys(window)
    assert mentions(person.card, letter.name, "to Bea, who plays next")
    assert not person.window.toasts.texts()
    choose(person, "Add a note", [typing("And have fun")])
    assert list(bea.folder.iterdir()) == [letter]
    assert [note.text for note in bea.open(letter).notes] == ["<b>Good</b> luck", "And have fun"]
    choose(person, "Look at the map")
    assert window.seat.number == 0 and window.seat.act([only_ends(person.match)])

    for path, words in {
        letter: "for Bea, and on this computer you play Ann",
        latest_autosaves()[0]: "the game has gone on since",
        Home(tmp_path, 0).start(pair()).play()[1]: "not the letter that this game awaits",
    }.items():
        drop(person, window, path, ESCAPE)
        assert mentions(person.dialogs.texts, words) and person.window is window

    bea.folder.rename(tmp_path / "unplugged")
    trigger(person, "letters")
    assert mentions(person.card, "Your turn is safe")
    choose(person, "Another folder", [typing(tmp_path)])
    assert mail_of(read_save(tmp_path / letter.name)).holder == 1


def test_a_reply_is_noticed_and_opens_with_the_password(person, bea, monkeypatch):
    bea.open(person.client.postman.office.files[1])
    reply = bea.play()[0]
    person.client.postman.look()
    person.qtbot.waitUntil(lambda: mentions(person.card, "A letter has come"))
    assert not person.client.launcher.letter.isHidden()
    monkeypatch.setattr(posting, "VERSION", "99.0")
    choose(person, "Open it", [typing("se\u0301same")])
    assert mentions(person.card, "Letter 2, from Bea") and person.view is None
    assert mentions(person.card, "unverified") and "(unverified)" in person.window.windowTitle()
    choose(person, "Show my side")
    assert person.window.seat.is_acting and person.match.turn == 2

    drop(person, person.canvas.viewport(), reply, ENTER)
    assert mentions(person.dialogs.texts, "opened letter 2 already")


def test_a_folder_that_does_not_answer_holds_up_no_window(person, monkeypatch):
    answered, looks = Event(), []

    def stall(lookout):
        looks.append(current_thread())
        answered.wait(60)
        return Findings([], {})

    monkeypatch.setattr(Lookout, "look", stall)
    for _ in range(3):
        person.client.postman.look()
    answered.set()
    person.qtbot.waitUntil(lambda: bool(looks))
    (thread,) = looks
    assert thread is not current_thread()
    thread.join()


def test_a_crash_is_offered_during_ones_turn_and_never_in_place_of_the_next_letter(person, tmp_path):
    posting.start(match := pair(), 0, tmp_path)
    GameCopy.folder().mkdir(parents=True)
    write_save(match, GameCopy.folder() / "left.rexsave")
    person.dialogs.answers.append(button("Recover"))
    assert person.client.recover()
    person.wait()
    end_turn(person)
    write_save(person.match, GameCopy.folder() / "left.rexsave")
    assert not person.client.recover() and not list(GameCopy.orphans())


def test_a_new_game_in_the_second_seat_ends_with_a_letter_dropped_on_the_launcher(person, tmp_path):
    def by_mail(dialog):
        push(dialog.by_mail)
        button("Start")(dialog)

    def as_the_second(dialog):
        dialog.who.setCurrentIndex(1)
        typing(tmp_path)(dialog)

    launcher = person.launch()
    launcher.cards["tau-seti"].setChecked(True)
    person.push(launcher.new_game, [by_mail, as_the_second])
    (letter,) = tmp_path.iterdir()
    assert (person.window.seat.number, mail_of(read_save(letter)).holder) == (1, 0)

    ann = Home(tmp_path, 0)
    ann.open(letter)
    drop(person, person.launch(), ann.play(resigns)[1])
    choose(person, "Show my side")
    assert mentions(person.card, "Victory")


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
        open_file(person, letter, typing(tmp_path))
        choose(person, "Show my side")
    assert mentions(person.card, "You are out of the game") and SeatOut(1, False) in person.window.seat.news


def wrong_then_cancel(dialog):
    typing("guess")(dialog)
    assert dialog.isVisible() and dialog.problem.text()
    ESCAPE(dialog)


def test_a_password_guards_a_seat_at_one_screen_and_goes_with_it_to_mail(person, tmp_path):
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

    trigger(person, "by_mail", typing(tmp_path))
    assert mail_of(person.match).holder == 0 and person.window.seat.is_acting
    assert person.match.seating.passwords == match.seating.passwords and person.match.state_hash() == before


def test_whatever_shows_every_side_needs_every_password(person):
    match = pair()
    match.seating.passwords = {0: Password.of("one"), 1: Password.of("two")}
    person.dialogs.answers.extend([typing("one"), wrong_then_cancel, typing("one"), typing("two")])
    assert [passwords.have_all(None, match) for _ in range(2)] == [False, True]


def test_a_side_that_is_out_locks_nobody_out_and_a_resigner_has_no_password():
    match = skirmish(".C0 . .C1 . .C2 .", players=(HUMAN,) * 3).match
    match.seating.passwords = {0: Password.of("one")}
    assert match.submit(resigns(match)) is None and not match.seating.passwords
    match.seating.passwords = {0: Password.of("as if knocked out")}
    assert passwords.have_all(None, match)


def test_a_game_goes_back_to_one_screen_with_every_password(person, tmp_path):
    match = pair()
    match.seating.passwords[1] = Password.of("two")
    posting.start(match, 0, tmp_path)
    open_file(person, Box(match.identity).current_file())
    trigger(person, "one_screen", button("Play on"), wrong_then_cancel)
    assert person.match.seating.mail
    trigger(person, "one_screen", button("Play on"), typing("two"))
    choose(person, "Show my side")
    assert person.match.state_hash() == match.state_hash() and person.match.identity != match.identity
    end_turn(person)
    choose(person, "Show my side", [typing("two")])
    assert person.window.seat.number == 1 and not list(tmp_path.iterdir())

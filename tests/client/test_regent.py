"""Lending one's seat to a computer, and hearing its offer to resign."""

from rexqt.core.game import HUMAN
from rexqt.files.saves import read_save, write_save
from tests.client.dialogs import strike
from tests.client.invasion.field import play
from tests.client.reading import mentions
from tests.core.test_regency import lost_war

WAR = "@0 I0 . . . . . @n"


def for_turns(count):
    def answer(dialog):
        dialog.turns.setValue(count)
        strike(dialog, "Return")

    return answer


def test_a_computer_plays_its_turns_and_gives_an_account(person):
    play(person, WAR, known=True)
    person.press("Ctrl+Shift+L", answers=[for_turns(1)])
    person.qtbot.waitUntil(lambda: bool(person.card))
    assert mentions(person.card, "You have your seat back") and person.match.turn == 2
    assert not person.window.regent.isVisible()
    person.press("Esc")
    assert not person.card and person.window.seat.is_acting


def test_a_lent_seat_is_watched_after_loading_and_can_be_taken_back(person, tmp_path):
    scene = play(person, WAR, known=True)
    scene.match.lend_seat(0, "normal", 50)
    write_save(scene.match, tmp_path / "lent.rexsave")
    scene.match, person.is_patient = read_save(tmp_path / "lent.rexsave"), False
    person.client.play(scene.match)
    person.wait()
    assert person.view.side.seat == 0 and person.sees("plays for", "until turn 51")
    assert "Take your seat back" in str(person.window.seat.check_turn())
    person.is_patient = True
    person.push(person.window.regent.button)
    assert mentions(person.card, "You have your seat back") and person.match.turn < 5


def test_a_lent_seat_at_a_shared_screen_shows_its_account_only_to_its_person(person):
    play(person, "@0 I0 . . . . I1 @1", players=(HUMAN, HUMAN))
    while person.card:
        person.press("Return")
    person.press("Ctrl+Shift+L", answers=[for_turns(1)])
    person.qtbot.waitUntil(lambda: person.view is None)
    while person.card:
        assert not mentions(person.card, "seat back")
        person.press("Return")
    person.end_turn()
    person.press("Return")
    assert person.view.side.seat == 0 and mentions(person.card, "You have your seat back")


def test_an_offer_to_resign_is_put_once_and_can_be_accepted_later(person):
    scene = lost_war()
    scene.next_turn()
    person.client.play(scene.match)
    person.wait()
    assert mentions(person.card, "An offer to resign")
    person.press("Return")
    person.end_turn()
    assert not person.card and person.match.turn == 3
    person.choose("accept_resignation")
    assert mentions(person.card, "Victory")

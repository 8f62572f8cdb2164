"""A game whose seat changes within a round, and watching the computers play on."""

import pytest

from rexqt.client.fronts import FRONTS
from rexqt.core.game import HUMAN
from rexqt.files import rules
from rexqt.files.autosaves import autosave_folder
from rexqt.games import GAMES
from tests.client.dialogs import typing
from tests.client.joust import BLOWS, JOUST, TURNS, Deed, JoustFront, Rules, joust
from tests.client.reading import mentions


@pytest.fixture
def begin(person, monkeypatch):
    monkeypatch.setitem(GAMES, "joust", JOUST)
    monkeypatch.setitem(FRONTS, "joust", JoustFront)
    monkeypatch.setattr(rules, "_defaults", lambda game: Rules())

    def begin(*controllers):
        person.client.play(joust(*controllers))
        put_cards_away(person)

    return begin


def put_cards_away(person):
    while person.card:
        person.push(person.window.screen_card.buttons[0])


def do(person, name, seat=0):
    assert not person.card
    assert person.window.seat.act([Deed(name, seat)]) is None
    person.wait()


def open_joust(person):
    """Between the first two seats, up to the defender's first blow."""
    do(person, "challenge", 1)
    for seat in (1, 0):
        assert mentions(person.card, f"Knight {seat}") and person.view is None
        put_cards_away(person)
        do(person, "step")


def test_a_briefing_takes_the_place_of_the_story(person, begin):
    begin(HUMAN, "passive")
    person.choose("story")
    assert person.card == ["The tourney", "Unhorse them."]


def test_two_people_swap_in_the_open_with_no_cover_and_see_each_blow_once(person, begin):
    begin(HUMAN, HUMAN)
    open_joust(person)
    person.window.toasts.show_text("Well struck")
    for seat in (1, 0, 1):
        assert person.window.seat.is_shared and person.front.shown_seat == seat
        do(person, "step")
    assert person.was_told("Well struck")
    assert person.front.staged[3:] == [("step", 1), ("step", 0), ("step", 1)]
    assert person.front.rounds == [(1, 0)]
    assert len(list(autosave_folder().glob("*/*"))) == 1


def test_the_screen_is_covered_when_a_shared_battle_ends_though_the_same_seat_goes_on(person, begin):
    begin(HUMAN, HUMAN)
    open_joust(person)
    for _ in range(BLOWS):
        do(person, "step")
    assert mentions(person.card, "Knight 0") and person.front.shown_seat is None
    put_cards_away(person)
    assert not person.window.seat.is_shared and person.front.rounds == [(1, 0)]
    do(person, "end")
    person.push(person.window.screen_card.buttons[0])
    assert person.front.rounds == [(1, 0), (1, 1)]


def test_a_computers_blow_is_shown_as_it_falls_in_the_battles_own_scene(person, begin):
    begin(HUMAN, "passive")
    do(person, "challenge", 1)
    do(person, "step")
    assert person.front.staged[-1] == ("step", 1) and person.window.theatre.scene is person.front.lists
    assert person.window.seat.is_acting and person.front.top_bar.isEnabled()
    assert person.front.rounds == [(1, 0)] and not person.window.seat.is_shared


def test_undo_and_saving_work_inside_a_battle(person, begin, tmp_path):
    begin(HUMAN, HUMAN)
    open_joust(person)
    do(person, "salute")
    assert person.window.seat.undo() is None and person.view.salutes == 0
    before = person.match.state_hash()
    person.press("Ctrl+S", answers=[typing(tmp_path / "tilt")])
    person.press("Ctrl+O", answers=[typing(tmp_path / "tilt.rexsave")])
    put_cards_away(person)
    assert person.match.state_hash() == before
    do(person, "step")
    assert not person.card and person.front.shown_seat == 0


def test_a_line_of_the_log_leads_to_its_own_scene(person, begin):
    begin(HUMAN, "passive")
    do(person, "challenge", 1)
    do(person, "step")
    person.click_row(person.window.log, 0)
    assert person.window.theatre.scene is person.front.court


def test_the_verdict_leads_on_to_the_fronts_next_step(person, begin):
    begin(HUMAN, "passive")
    for _ in range(TURNS):
        do(person, "end")
    assert [button.text() for button in person.window.screen_card.buttons][:3] == [
        "The next tourney",
        "Look at the map",
        "Replay",
    ]
    person.press("Return")
    person.wait()
    assert person.window.seat.people == [1]


def watch(person):
    (button,) = (button for button in person.window.screen_card.buttons if "Watch" in button.text())
    person.push(button)


def test_the_last_person_out_may_watch_each_computer_and_stop(person, begin):
    begin(HUMAN, "passive", "passive")
    do(person, "resign")
    watch(person)
    seat = person.window.seat
    assert seat.number == 1 and "watching" in str(seat.act([Deed("end")]))
    person.press("Ctrl+Shift+W")
    assert seat.number == 2
    assert person.sees("what Knight 2 sees", within=person.window.watch_bar)
    person.push(person.window.watch_bar.stop)
    assert not person.window.watch_bar.isVisible()
    assert seat.number == 0 and mentions(person.card, "Over") and person.match.outcome is None


def test_watching_shows_every_turn_up_to_the_end(person, begin, monkeypatch):
    monkeypatch.setattr("rexqt.client.local_seat._WATCHING_PAUSE", 0)
    begin(HUMAN, "passive", "passive")
    do(person, "resign")
    watch(person)
    person.qtbot.waitUntil(lambda: bool(person.card))
    assert person.front.staged.count(("end", 1)) == TURNS
    assert person.match.outcome and person.window.seat.people == [person.window.seat.number]


def test_nobody_may_watch_while_another_person_plays_on(person, begin):
    begin(HUMAN, HUMAN, "passive")
    do(person, "resign")
    assert mentions(person.card, "Knight 1")
    assert "every person is out" in str(person.window.seat.check_watch())

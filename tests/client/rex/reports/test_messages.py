from tests.client.dialogs import type_over
from tests.client.rex.reports.pages import cells, open_page, write
from tests.games.rex.scenes import skirmish

WORLD = ".C0 .T0 . . . . . . .C1"


def test_a_line_is_typed_without_giving_orders_and_read_as_it_was_written(person):
    line = "<b>End</b> & {Bomb} 42%n"
    person.play(skirmish(WORLD, players=("human", "human")))
    person.press("Return", "Return")
    page, before = open_page(person, "messages"), person.match.state_hash()
    write(person, line)
    assert person.match.state_hash() == before
    person.press("Return")
    assert cells(page) == [("Seat 0", "Seat 1", 1, line)] and not page.draft.text()
    person.end_turn()
    person.press("Return")
    assert person.was_told("Seat 0", line) and cells(page) == [("Seat 0", "Seat 1", 1, line)]


def test_a_line_to_the_neutral_player_is_a_memo(person):
    person.play(skirmish(WORLD, players=("human", "passive")))
    page = open_page(person, "messages")
    write(person, "Oil in the north")
    person.press("Shift+Tab", "Down")
    person.push(page.send)
    assert cells(page) == [("Seat 0", "Memo", 1, "Oil in the north")] and not person.match.state.post


def test_the_recipient_stays_chosen_when_another_side_goes_out(person):
    person.play(skirmish(f"{WORLD} . .C2", players=("human", "passive", "passive")))
    page = open_page(person, "messages")
    person.press("Shift+Tab", "End")
    person.match.state.public.standings[1].is_out = True
    page.refresh()
    assert (page.recipient.count(), page.recipient.currentText()) == (2, "Memo")


def test_a_line_that_is_too_long_is_refused_and_kept(person):
    person.play(skirmish(WORLD, players=("human", "passive")))
    page = open_page(person, "messages")
    type_over(page.draft, "é" * 79)
    person.press("Return")
    assert person.was_told("78 characters") and page.draft.text() == "é" * 79 and not cells(page)


def test_a_round_that_begins_leaves_the_keys_with_the_writer(person):
    person.play(skirmish(WORLD, players=("human", "passive")))
    page = open_page(person, "messages")
    person.is_patient = False
    person.end_turn()
    page.draft.setFocus()
    person.qtbot.waitUntil(lambda: person.match.turn == 2 and not person.window.is_busy)
    assert person.selected.kind == "laser_tank" and page.draft.hasFocus()

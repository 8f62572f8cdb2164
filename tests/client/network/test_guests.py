"""A person at a window, with a game that is at a host."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from rexqt.client import preferences
from rexqt.client.network.doors import Fittings
from rexqt.client.network.visited import joined_games
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from rexqt.games.invasion.commands import EndRound, Produce
from rexqt.net import link
from rexqt.net.hosting import hostings
from rexqt.net.messages import Line, Say
from tests.client import dialogs
from tests.client.clashes import check_keys
from tests.core.test_regency import lost_war
from tests.games.trials import twin
from tests.net.parties import PATIENCE, gathering
from tests.net.test_table import Room


@pytest.fixture
def guest(person, monkeypatch):
    monkeypatch.setattr(link, "PAUSES", (0.02,))
    person.is_patient = False
    return person


def until(person, condition):
    def is_met():
        return bool(condition()) and not (person.window and person.window.theatre.is_playing)

    person.qtbot.waitUntil(is_met, timeout=1000 * PATIENCE)


def waiting_in(person):
    return lambda dialog: until(person, lambda: not dialog.isVisible())


def join(person, host, seat):
    answers = [dialogs.typing(host.hosting.invitation(seat).code), waiting_in(person)]
    person.push(person.launch().join, answers)
    if person.card:
        person.press("Return")
    return person.window.seat


def play_passively(caller):
    """Until it is no longer that guest's move."""
    bot = caller.mirror.game.bots["passive"]
    while caller.mirror.cue.is_acting:
        caller.act(bot.play(caller.mirror.view, None))


@pytest.mark.parametrize("name", GAMES)
def test_a_guest_waits_plays_every_panel_and_sees_the_end(guest, hosted, name):
    host = hosted(gathering(name))
    seat = join(guest, host, 1)
    check_keys(guest.window)
    assert guest.sees("Waiting for Seat 0, who is away") and guest.sees("is moving")
    for action in guest.window.commands.records.values():
        if action.id.startswith("panel_"):
            action.run()
    with host.caller(0) as rival:
        rival.until_acting()
        play_passively(rival)
        until(guest, lambda: seat.is_acting)
        assert seat.view == host.match.view(1)
        assert "host saves" in str(seat.check_save())
        assert seat.act([seat.game.seat_kit.resignation]) is None
    until(guest, lambda: guest.sees("Back to the launcher", within=guest.window.screen_card))
    assert [(game.player, game.is_over) for game in joined_games()] == [("Seat 1", True)]


def test_the_launcher_lists_a_game_that_was_joined_and_continues_it(guest, hosted):
    join(guest, hosted(gathering("invasion")), 1)
    launcher = guest.launch()
    assert [row.cells[:3] for row in launcher.recent.rows] == [
        ("Seat 1, over the network", "Invasion Force", 1)
    ]
    guest.push(launcher.resume, [dialogs.ENTER, waiting_in(guest)])
    assert guest.window.seat.number == 1


def test_a_guest_undoes_hears_refusals_and_chats_in_plain_text(guest, hosted):
    host = hosted(gathering("invasion"))
    seat = join(guest, host, 0)
    tile, before = next(iter(seat.view.side.cities)), host.match.state_hash()
    refusal = seat.act([Produce(tile, "armor"), Produce(tile, "no such thing"), EndRound()])
    assert refusal == seat.check(Produce(tile, "no such thing")) is not None
    assert seat.view.side.cities[tile].product == "armor"
    guest.press("Ctrl+Z")
    assert host.match.state_hash() == before

    company = guest.window.findChild(Fittings).company
    with host.caller(1) as rival:
        rival.send(Say("there?"))
        rival.until(Line)
        until(guest, lambda: guest.window.docks["company"].windowTitle() == "Players and chat (1)")
        guest.press("Ctrl+Shift+C")
        assert guest.window.docks["company"].windowTitle() == "Players and chat"
        dialogs.type_over(company.entry, "<b>hello</b>")
        dialogs.strike(company.entry, "Return")
        assert rival.until(Line).text == "<b>hello</b>"
        rival.send(Say("a&b"))
        chat = "Seat 1: there?\nSeat 0: <b>hello</b>\nSeat 1: a&b"
        until(guest, lambda: company.lines.toPlainText() == chat)


def test_a_guests_label_is_kept_by_the_host_for_that_seat_alone(guest, hosted):
    host = hosted(gathering("invasion"))
    join(guest, host, 0)
    guest.press("Shift+F2")
    guest.press("Return", answers=[dialogs.typing("Ford")])
    until(guest, lambda: host.match.inboxes[0].pins)
    room = Room(twin(host.match), 0, 1)
    assert [[pin.label for pin in room.wire[seat][0].pins] for seat in (0, 1)] == [["Ford"], []]


def test_the_window_goes_on_painting_while_the_host_answers(guest, hosted):
    seat, ticks = join(guest, hosted(gathering("invasion")), 0), []
    QTimer.singleShot(0, lambda: ticks.append(str(seat.check_turn())))
    assert seat.act([EndRound()]) is None
    assert ticks == ["Waiting for the host…"]


def test_a_window_finds_its_host_again(guest, hosted):
    host = hosted(gathering("invasion"))
    seat = join(guest, host, 0)
    tile = next(iter(seat.view.side.cities))
    seat.act([Produce(tile, "armor")])
    host.stop()
    until(guest, lambda: guest.sees("Trying again"))
    assert "Trying again" in str(seat.act([EndRound()]))
    hosted(read_save(host.path), port=host.hosting.port)
    until(guest, lambda: seat.is_acting)
    assert guest.sees("Connected to 127.0.0.1")
    assert seat.view.side.cities[tile].product == "armor"
    assert seat.act([EndRound()]) is None


def test_a_mistyped_invitation_is_named(guest):
    def mistype(dialog):
        dialogs.typing("rexqt://127.0.0.1:1/abc")(dialog)
        assert guest.sees("cut short", within=dialog)
        dialogs.ESCAPE(dialog)

    guest.push(guest.launch().join, [mistype])


def test_the_launcher_hosts_a_new_game_and_stops_the_host_with_the_window(guest):
    def set_up(dialog):
        dialogs.push(dialog.new)
        dialogs.strike(dialog.seat, "Return")
        waiting_in(guest)(dialog)

    def start(lobby):
        until(guest, lobby.company.replace.isEnabled)
        dialogs.push(lobby.company.copy)
        dialogs.push(lobby.company.replace)
        dialogs.push(lobby.start)
        waiting_in(guest)(lobby)

    launcher = guest.launch()
    launcher.cards["tau-seti"].setChecked(True)
    guest.push(launcher.host, [set_up, dialogs.button("Start"), start])
    (hosting,), seat = hostings(), guest.window.seat
    assert QApplication.clipboard().text() == hosting.invitation(1).code
    assert hosting.listen == "127.0.0.1"
    assert seat.act([seat.game.bots["passive"].play(seat.view, None)]) is None
    until(guest, lambda: seat.turn == 2 and seat.is_acting)
    launcher.list_games()
    (row,) = launcher.recent.rows
    assert (row.key.code, row.key.is_hosted, row.cells[2]) == (hosting.identity, True, 2)
    assert not joined_games()
    assert seat.act([seat.game.seat_kit.resignation]) is None
    until(guest, lambda: hosting.folder / "game.rexsave" in preferences.recent_files())
    assert not guest.launch().resume.isEnabled()
    assert read_save(hosting.folder / "game.rexsave").outcome.winner == 1


def test_a_guest_lends_its_seat_and_has_an_account_of_it(guest, hosted):
    seat = join(guest, hosted(gathering("tau-seti"), patience=0), 0)
    seat.lend("easy", 2, True)
    until(guest, lambda: guest.sees("You have your seat back"))
    assert (seat.turn, seat.is_acting) == (3, True)


def test_a_guest_is_offered_the_computers_resignation_once_and_can_accept_later(guest, hosted):
    scene = lost_war()
    scene.settle()
    scene.next_turn()
    host = hosted(scene.match)
    seat = join(guest, host, 0)  # It answers the card with "Play on".
    until(guest, lambda: host.match.seating.has_heard_offer)
    assert seat.act([EndRound()]) is None
    until(guest, lambda: seat.turn == 3 and seat.is_acting)
    assert not guest.card and "until it is decided" in str(seat.check_history())
    guest.choose("accept_resignation")
    until(guest, lambda: guest.sees("Victory", within=guest.window.screen_card))
    assert host.match.outcome.winner == 0

    timeline = seat.timeline()
    list(timeline.survey)
    assert (seat.check_replay(), timeline.fault, list(timeline.seats)) == (None, None, [0, 1])
    guest.choose("timeline")
    until(guest, lambda: guest.client.replays.window)
    guest.client.replays.close()

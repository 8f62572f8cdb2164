"""Each refusal, while somebody else plays on."""

from contextlib import suppress
from queue import Queue

import pytest
from msgspec import Raw, msgpack, structs
from websockets.exceptions import ConnectionClosed

from rexqt.cli import main
from rexqt.files.saves import read_save, write_save
from rexqt.games.invasion.commands import EndRound, Produce
from rexqt.net import link
from rexqt.net.hosting import hosting_of
from rexqt.net.messages import (
    LARGEST_REQUEST,
    VERSION,
    Act,
    Begin,
    Line,
    Refusal,
    Roster,
    Say,
    Update,
    Welcome,
)
from tests.net.parties import PATIENCE, gathering


@pytest.fixture
def host(hosted):
    return hosted(gathering("invasion"))


@pytest.fixture
def bystander(host):
    """Whatever a test does to seat 1, seat 0 can still end its round afterwards."""
    with host.caller(0) as caller:
        caller.until_acting()
        yield caller
        assert caller.act(EndRound()).cue.whose_round == 1


def assert_final(dropped, *words):
    assert dropped.is_final
    assert all(word in str(dropped.why) for word in words)


def test_another_version_is_told_both(host, bystander):
    with host.caller(1, version="9.9/1") as caller:
        assert_final(caller.why_it_is_hung_up_on(), VERSION, "same version")
        assert caller.mirror is None


@pytest.mark.parametrize("secret", [b"", bytes(16)])
def test_a_wrong_secret_is_shown_nothing(host, bystander, secret):
    with host.caller(1, secret=secret) as caller:
        assert_final(caller.why_it_is_hung_up_on(), "no seat for this invitation")
        assert caller.mirror is None


def test_a_host_with_another_certificate_is_not_told_the_secret(host, bystander):
    arrivals = Queue()
    link.Link(structs.replace(host.hosting.invitation(1), fingerprint=bytes(32)), arrivals.put)
    assert_final(arrivals.get(timeout=PATIENCE), "not the game of this invitation")
    assert host.host.table.roster.present == (0,)


def test_a_move_out_of_turn_changes_nothing(host, bystander):
    with host.caller(1) as caller:
        caller.until(Update)
        caller.send(caller.mirror.act([EndRound()]))
        assert caller.until(Refusal).reason == "out_of_turn"
        assert host.match.journal.length == 0


def test_a_move_that_is_sent_twice_acts_once_even_on_a_new_connection(host):
    with host.caller(0) as caller:
        caller.until_acting()
        move = caller.mirror.act([Produce(next(iter(caller.mirror.view.side.cities)), "armor")])
        caller.send(move)
        caller.send(move)
        assert caller.until(Refusal).reason == "repeated"
    with host.caller(0) as caller:
        caller.until_acting()
        caller.send(move)
        assert caller.until(Refusal).reason == "repeated"
    assert host.match.journal.length == 1


@pytest.mark.parametrize("size", [LARGEST_REQUEST + 1, 3 * LARGEST_REQUEST])
def test_an_oversized_message_is_refused(host, bystander, size):
    with host.caller(1) as caller:
        caller.until(Update)
        caller.connection.send(bytes(size))
        assert_final(caller.why_it_is_hung_up_on(), "too large")


def test_a_flood_is_cut_off(host, bystander):
    with host.caller(1) as caller:
        with suppress(ConnectionClosed):
            for _ in range(300):
                caller.send(Say("again"))
        assert_final(caller.why_it_is_hung_up_on(), "too many messages")


@pytest.mark.parametrize("message", ["text", b"\xc1", msgpack.encode(Say("x" * 501))])
def test_nonsense_is_refused(host, bystander, message):
    with host.caller(1) as caller:
        caller.connection.send(message)
        assert_final(caller.why_it_is_hung_up_on(), "made no sense")


def test_a_command_that_the_game_lacks_is_refused(host):
    with host.caller(0) as caller:
        caller.until_acting()
        caller.send(Act(caller.mirror.ticket, [Raw(msgpack.encode(["RulesReplaced", b"{}"]))]))
        assert_final(caller.why_it_is_hung_up_on(), "made no sense")


def test_a_second_window_takes_the_seat_from_the_first(host, bystander):
    with host.caller(1) as first:
        first.until(Update)
        with host.caller(1) as second:
            second.until(Update)
            assert_final(first.why_it_is_hung_up_on(), "another window")


def test_the_lobby_holds_the_game_until_the_host_starts_it(hosted):
    host = hosted(gathering("invasion"), has_lobby=True)
    with host.caller(0) as guest, host.caller(1, host.hosting.key) as owner:
        guest.until(Roster, present=(0, 1))
        guest.send(Begin())
        assert guest.until(Refusal).reason == "not_host"
        guest.send(guest.mirror.act([EndRound()]))
        assert guest.until(Refusal).reason == "not_begun"
        assert guest.mirror.view is None
        owner.send(Begin())
        guest.until_acting()


def test_chat_is_one_line_and_outlasts_the_host(hosted, host):
    with host.caller(0) as caller:
        caller.send(Say("<b>你好</b>\n\x1b[2J"))
        said = caller.until(Line)
    assert said == Line(0, "<b>你好</b>  [2J")
    host.stop()
    with hosted(read_save(host.path)).caller(1) as caller:
        assert caller.until(Welcome).chat == (said,)


def test_with_patience_a_computer_plays_for_someone_who_keeps_others_waiting(hosted):
    host = hosted(gathering("invasion"), patience=0)
    with host.caller(1) as caller:
        caller.until_acting()
        assert host.host.table.roster.replaced == (0,)


def test_a_save_that_fails_is_reported_once_and_play_goes_on(host):
    host.path.unlink()
    host.path.mkdir()
    with host.caller(0) as first, host.caller(1) as second:
        for caller in (first, second, first):
            caller.until_acting()
            caller.act(EndRound())
        second.until_acting()
    assert ["not saved" in str(warning) for warning in host.warnings] == [True]
    host.path.rmdir()
    host.stop()
    assert read_save(host.path).turn == 2


def test_it_listens_on_loopback_unless_told_otherwise():
    assert hosting_of(gathering("tau-seti")).listen == "127.0.0.1"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--listen", "nowhere"], "not an IP address"),
        (["--address", "a b"], "neither"),
        (["--port", "70000"], "0 to 65535"),
        (["--patience", "-1"], "minutes"),
        ([], "Cannot listen on 127.0.0.1"),
    ],
)
def test_the_command_names_what_stops_it(host, tmp_path, capsys, options, cause):
    write_save(host.match, path := tmp_path / "again.rexsave")
    with pytest.raises(SystemExit, match="1"):
        main(["host", str(path), *options])
    assert cause in capsys.readouterr().err

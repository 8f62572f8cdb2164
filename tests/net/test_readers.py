"""Whatever arrives, a reader gives a result or a plain refusal."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack, structs

from rexqt.core.seatkit import Marching
from rexqt.core.text import BadInput
from rexqt.games import GAMES
from rexqt.net import pictures
from rexqt.net.invitations import Invitation, read_invitation
from rexqt.net.messages import VERSION, Hello, Lend, Say, Undo, Update, Welcome, read_report, read_request
from rexqt.net.mirror import Mirror
from rexqt.net.refusals import Dismissed
from rexqt.net.table import Table
from tests.games import nonsense
from tests.games.showdowns import showdown
from tests.net.parties import gathering

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
INVITATION = Invitation("127.0.0.1", 19950, bytes(range(32)), bytes(range(16)))


def mutated(content, random):
    content = bytearray(content)
    for _ in range(random.choice((1, 1, 2, 6))):
        start = random.randrange(len(content) + 1)
        content[start : start + random.choice((0, 1, 1, 1, 9))] = random.randbytes(
            random.choice((0, 1, 1, 5))
        )
    return bytes(content)


@cache
def opening_reports(name):
    reports = []
    Table(gathering(name), lambda _, report: reports.append(report)).join(0)
    return reports


def garble_requests(name, random, count):
    """Gives how many were granted."""
    match, granted = showdown(name), 0
    table = Table(match, lambda *_: None)
    for _ in range(count):
        seat = match.to_act if match.to_act in table.places else 0
        mirror_ticket = table.places[seat].ticket
        steps = [nonsense.invent(match.game.command_type | Marching, random)]
        with suppress(UnicodeEncodeError):
            act = {"type": "Act", "ticket": mirror_ticket, "steps": steps}
            others = Undo(mirror_ticket), Say("word"), Hello(VERSION), Lend(mirror_ticket, "nobody", 1, True)
            message = msgpack.encode(random.choice((act, act, act, *others)))
            with suppress(BadInput, Dismissed):
                granted += table.hear(seat, read_request(random.choice((message, mutated(message, random)))))
        while table.has_work:
            table.work()
        if match.to_act in table.places:  # The host will work out whatever orders it has let in.
            match.game.seat_kit.carry_on(match.view(match.to_act))
    assert match.game.audit(match.rules, match.state) is None
    return granted


def garble_reports(name, random, count):
    """Within their patches too. Gives how many were refused."""
    welcome, _, update = opening_reports(name)
    mirror, refused = Mirror(welcome), 0
    for _ in range(count):
        part = random.choice(("view", "log", "events"))
        inside = pictures.patch(b"", mutated(pictures.patched(b"", getattr(update, part)), random))
        within = msgpack.encode(structs.replace(update, **{part: inside}))
        outside = mutated(msgpack.encode(random.choice((welcome, update, update, update))), random)
        try:
            match read_report(random.choice((within, outside))):
                case Welcome() as report:
                    Mirror(report)
                case Update() as report:
                    mirror.start_afresh()
                    mirror.take([report])
        except BadInput as error:
            refused += bool(str(error.message))
    return refused


@pytest.mark.parametrize("name", GAMES)
def test_a_host_survives_garbled_requests(name):
    assert 0 < garble_requests(name, Random(1), 200) < 200


@pytest.mark.parametrize("name", GAMES)
def test_a_guest_survives_garbled_reports(name):
    assert 0 < garble_reports(name, Random(2), 100) < 100


@seeded
@given(st.binary(), st.binary(), st.binary())
def test_a_patch_leads_from_any_bytes_to_any_others(head, old, new):
    assert pictures.patched(head + old, pictures.patch(head + old, head + new)) == head + new


def test_a_small_change_to_a_large_view_is_a_small_patch():
    old = Random(3).randbytes(300_000)
    assert len(pictures.patch(old, old[:9000] + b"changed" + old[9003:])) < 200


def test_a_patch_that_would_unpack_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(pictures, "LARGEST", 1000)
    for sized in (True, False):
        with pytest.raises(BadInput):
            pictures.patched(b"", zstandard.ZstdCompressor(write_content_size=sized).compress(bytes(1001)))


def test_endless_nesting_is_refused():
    with pytest.raises(BadInput):
        read_request(b"\x82\xa1x" + b"\x91" * 500_000)


@seeded
@given(st.integers(0, 120), st.integers(0, 3), st.text("a7:/[ é\0\u017f", max_size=3))
def test_a_changed_invitation_is_refused_or_has_the_same_keys(start, length, text):
    with suppress(BadInput):
        found = read_invitation(INVITATION.code[:start] + text + INVITATION.code[start + length :])
        assert (found.fingerprint, found.secret) == (INVITATION.fingerprint, INVITATION.secret)


@pytest.mark.parametrize("address", ["127.0.0.1", "::1", "games.example"])
def test_an_invitation_is_found_in_a_wrapped_and_quoted_letter(address):
    invitation = structs.replace(INVITATION, address=address)
    code = invitation.code
    assert read_invitation(f"> Player 2: {code[:50]}\r\n> {code[50:]}\n> see you there") == invitation

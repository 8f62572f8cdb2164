"""Each bad letter is named for what it is, and nothing is written."""

import shutil

import pytest
from msgspec import structs

from rexqt.core.dice import Dice
from rexqt.core.letters import Note
from rexqt.core.passwords import Password
from rexqt.core.pins import Pin
from rexqt.core.text import BadInput
from rexqt.files.saves import read_save, write_save
from rexqt.mail import posting
from rexqt.mail.box import Box, mail_of
from rexqt.mail.faults import Fault, Refusal
from tests.files.matches import edit_manifest, members, repack
from tests.mail.homes import Home, only_ends, pair


@pytest.fixture
def post(tmp_path):
    """Ann, Bea, and three letters, the last of which Bea has yet to open."""
    ann, bea = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1)
    ann.match.seating.passwords[0] = Password(b"salt", b"digest", 1)
    bea.open(first := ann.play()[1])
    bea.match.seating.passwords[1] = Password(b"pepper", b"digest", 1)
    ann.open(second := bea.play()[0])
    return ann, bea, (first, second, ann.play()[1])


def refusal(home, path):
    before = home.files(), path.read_bytes()
    with pytest.raises(Refusal) as caught:
        home.open(path)
    assert (home.files(), path.read_bytes()) == before
    return caught.value.fault, str(caught.value).removeprefix(f"{path}: ")


def forged(path, change):
    match = read_save(path)
    change(match)
    write_save(match, path)
    return path


def test_only_the_commands_since_ones_own_copy_are_played_again(post):
    ann, bea, letters = post
    since = ann.match.journal.length - bea.match.journal.length
    reading = bea.open(letters[2])
    assert (reading.replayed, reading.doubt, reading.is_first) == (since, None, False)
    assert 0 < since < ann.match.journal.length


def test_stale_repeated_and_wrong_seat_letters(post):
    ann, bea, letters = post
    assert refusal(bea, letters[0])[0] is Fault.STALE
    assert refusal(ann, letters[2]) == (
        Fault.WRONG_SEAT,
        "This file is for Bea, and on this computer you play Ann.",
    )
    bea.open(letters[2])
    assert refusal(bea, letters[2])[0] is Fault.REPEATED


def test_another_game_under_this_ones_mark(post, tmp_path):
    ann, bea, _ = post
    (tmp_path / "other").mkdir()
    letter = Home(tmp_path / "other", 0).start(pair(".C0 . . .C1")).play()[1]
    forged(letter, lambda match: setattr(match, "identity", ann.match.identity))
    assert refusal(bea, letter)[0] is Fault.WRONG_GAME


def plays_for_bea(match):
    turn = match.turn
    while (match.turn, match.to_act) != (turn + 1, 1):
        match.call_bot() if match.awaits_bot else match.submit(only_ends(match))


def changes_the_rules(match):
    options = structs.replace(match.rules.options, quick_victory=not match.rules.options.quick_victory)
    match.rules = structs.replace(match.rules, options=options)


FORGERIES = {
    "position": lambda match: setattr(match.state, "dice", Dice(b"loaded")),
    "rules": changes_the_rules,
    "orders for your side": plays_for_bea,
    "password": lambda match: match.seating.passwords.pop(1),
    "earlier turns": lambda match: match.journal.cut_back((0, 0)),
    "battles": lambda match: setattr(mail_of(match), "fights_by_hand", True),
    "whose turn": lambda match: match.submit(only_ends(match)),
}


@pytest.mark.parametrize("words", FORGERIES)
def test_a_letter_that_was_altered_and_sealed_again(post, words):
    _, bea, letters = post
    fault, text = refusal(bea, forged(letters[2], FORGERIES[words]))
    assert fault is Fault.ALTERED and words in text


def test_a_letter_that_was_altered_by_hand_or_lost_its_seal(post):
    letters = post[2]
    edit_manifest(letters[2], turn=9)
    repack(letters[1], {name: part for name, part in members(letters[1]).items() if name != "seal"})
    for letter in letters[1:]:
        with pytest.raises(BadInput, match="has been altered"):
            read_save(letter)


def test_a_forged_playback_is_replaced_by_the_true_one(post):
    _, bea, letters = post
    true = read_save(letters[2]).inboxes[1].unseen
    bea.open(forged(letters[2], lambda match: match.inboxes[1].unseen.clear()))
    assert bea.match.inboxes[1].unseen == true != []


def test_a_turn_that_was_played_twice_is_noticed_and_its_first_letter_kept(tmp_path):
    ann, bea = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1)
    shutil.copytree(ann.data, tmp_path / "backup")
    write_save(ann.match, tmp_path / "before")
    first = ann.play()[1]
    assert refusal(ann, tmp_path / "before")[0] is Fault.OLD_COPY

    ann.data = tmp_path / "backup"
    ann.open(tmp_path / "before")
    bea.open(first)
    second = ann.play()[1]
    assert second != first
    assert "played twice" in refusal(bea, second)[1]


def test_a_turn_cannot_be_sent_from_two_windows(tmp_path):
    ann = Home(tmp_path, 0).start(pair())
    with ann.here():
        other = Box(ann.match.identity).ledger()
    ann.play()
    ann.match = other
    with pytest.raises(BadInput, match="sent already"):
        ann.play()


def test_a_letter_from_another_version_opens_unverified_for_one_turn(post, monkeypatch):
    ann, bea, letters = post
    with monkeypatch.context() as patch:
        patch.setattr(posting, "VERSION", "99.0")
        reading = bea.open(letters[2])
    assert "this is 99.0" in str(reading.doubt) and mail_of(bea.match).is_unverified
    assert "99.0" in str(ann.open(bea.play()[0]).doubt)
    assert bea.open(ann.play()[1]).doubt is None and not mail_of(bea.match).is_unverified


def test_an_edited_game_says_so_and_stays_marked(post):
    ann, bea, letters = post

    def edit(match):
        options = structs.replace(match.rules.options, quick_victory=not match.rules.options.quick_victory)
        match.replace_rules(structs.replace(match.rules, options=options))

    assert bea.open(forged(letters[2], edit)).is_newly_edited
    assert ann.open(bea.play()[0]).is_newly_edited
    assert not bea.open(ann.play()[1]).is_newly_edited and bea.match.is_edited


def test_a_note_that_missed_its_letter_goes_with_the_next(post):
    ann, bea, letters = post
    bea.open(letters[2])
    mail_of(ann.match).notes.append(late := Note(0, 2, "Sorry about the ship"))
    with ann.here():
        Box(ann.match.identity).keep(ann.match, ann.folder)
    ann.open(bea.play()[0])
    assert bea.open(ann.play()[1]).notes == [late]
    ann.open(bea.play()[0])
    assert bea.open(ann.play()[1]).notes == []


def test_labels_stay_at_home_and_are_there_when_the_answer_comes(tmp_path):
    ann, bea, ford = Home(tmp_path, 0).start(pair()), Home(tmp_path, 1), Pin(3, "Ford")
    ann.match.inboxes[0].pins.append(ford)
    assert bea.open(ann.play()[1]).match.inboxes[0].pins == []
    assert ann.open(bea.play()[0]).match.inboxes[0].pins == [ford]

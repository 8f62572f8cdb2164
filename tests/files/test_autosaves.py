import os

import pytest

from rexqt.core.game import Player
from rexqt.core.text import BadInput
from rexqt.files import autosaves
from rexqt.files.autosaves import TURNS_KEPT, Autosave, autosave_folder, latest_autosaves
from rexqt.files.saves import read_save, read_summary
from rexqt.lab.headless import play
from tests.files.matches import small_match


@pytest.fixture(autouse=True)
def profile(tmp_path, monkeypatch):
    profile = tmp_path / "用户 Štěpán"
    monkeypatch.setattr(autosaves, "data_folder", lambda: profile)
    return profile


def turns_in(folder):
    return sorted(read_summary(path).turn for path in folder.iterdir())


def autosave(match):
    return Autosave(match).write()


def test_an_autosave_is_of_the_moment_at_which_it_was_taken():
    match = small_match("passive")
    taken, then = Autosave(match), (match.state_hash(), match.journal.length)
    while match.turn == 1:
        match.call_bot()
    saved = read_save(path := taken.write())
    assert (saved.state_hash(), saved.journal.length) == then and path.stem.endswith("turn-1")


def test_a_new_profile_has_no_autosaves():
    assert latest_autosaves() == []


def test_only_the_last_few_turns_are_kept():
    match = small_match("passive")
    for turn in range(TURNS_KEPT + 2):
        play(match, turn)
        path = autosave(match)
    assert turns_in(path.parent) == list(range(3, TURNS_KEPT + 3))
    assert latest_autosaves() == [path]


def test_saving_often_in_one_turn_pushes_out_no_other():
    match = small_match("passive")
    autosave(match)
    play(match, 1)
    for _ in range(TURNS_KEPT + 1):
        path = autosave(match)
    assert turns_in(path.parent) == [1, 2]


def test_two_games_from_one_seed_never_mix():
    first, second = small_match("passive"), small_match("passive")
    autosave(first)
    paths = [autosave(second), autosave(first)]
    assert paths[0].parent != paths[1].parent
    assert latest_autosaves() == paths[::-1]


def test_going_back_to_an_earlier_turn_makes_it_the_latest():
    match = small_match("passive")
    early = autosave(match)
    play(match, 3)
    autosave(match)
    autosave(read_save(early))
    assert [read_summary(path).turn for path in latest_autosaves()] == [1]


def test_a_game_is_forgotten_only_when_both_old_and_crowded_out(monkeypatch):
    monkeypatch.setattr(autosaves, "GAMES_KEPT", 2)
    old, crowded_out, old_but_latest = (autosave(small_match("passive")) for _ in range(3))
    for path in (old, old_but_latest):
        os.utime(path, (0, 0))
    newest = autosave(small_match("passive"))
    assert latest_autosaves() == [newest, old_but_latest, crowded_out]
    assert not old.parent.exists()


def test_a_file_that_the_player_put_there_is_left_alone():
    match = small_match("passive")
    keepsake = autosave(match).with_name("before the battle-turn-1.rexsave")
    keepsake.write_bytes(b"mine")
    assert latest_autosaves() != [keepsake]
    autosave(match)
    assert keepsake.exists()


def test_a_players_name_never_reaches_a_file_name():
    match = small_match("passive")
    match.players = (Player("../x", "passive"), *match.players[1:])
    assert autosave(match).resolve().parent.parent == autosave_folder().resolve()


def test_a_folder_that_cannot_be_made_is_named(profile):
    profile.write_text("in the way")
    with pytest.raises(BadInput, match="cannot be written"):
        autosave(small_match("passive"))
    assert latest_autosaves() == []

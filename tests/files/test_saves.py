from datetime import UTC, datetime
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from msgspec import msgpack, structs

from rexqt.core.game import Player
from rexqt.core.text import BadInput
from rexqt.files import archives
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save, read_summary, write_save
from rexqt.games.rex.commands import EndRound, Resign
from rexqt.lab.headless import play
from tests.files.matches import (
    REX,
    SAMPLES,
    edit_json,
    edit_manifest,
    members,
    repack,
    replace_member,
    small_match,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rexsave"


@pytest.fixture
def match(path):
    """A person and a computer in their second turn, saved at `path`."""
    match = small_match("human", "passive")
    match.submit(EndRound())
    play(match, 1)
    match.seconds_played, match.refused = 12.5, 2
    write_save(match, path)
    return match


def complaint(path):
    with pytest.raises(BadInput) as caught:
        read_save(path)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


def test_a_save_gives_back_all_of_the_match(path, match):
    loaded = read_save(path)
    assert match.memories
    assert match.inboxes[0].unseen
    for part in match.__dataclass_fields__:
        assert getattr(loaded, part) == getattr(match, part), part
    assert loaded.state_hash() == match.state_hash()


def test_a_loaded_game_goes_on_as_if_never_saved(path):
    straight = small_match("random", "normal")
    play(straight, 3)
    write_save(straight, path)
    assert play(read_save(path), 6).state_hash == play(straight, 6).state_hash


def test_the_summary_needs_only_the_manifest(path, match):
    replace_member(path, "state.msgpack", b"")
    summary = read_summary(path)
    assert (summary.game, summary.format, summary.turn, summary.to_move) == ("rex", 1, 2, 0)
    assert (summary.players, summary.seconds_played, summary.is_over) == (match.players, 12.5, False)
    assert summary.saved_at <= datetime.now(UTC)


def test_the_summary_says_that_a_game_is_over(path):
    match = small_match("human")
    match.submit(Resign())
    write_save(match, path)
    assert read_summary(path).is_over
    assert read_save(path).outcome == match.outcome


def test_a_game_keeps_its_rules_when_their_file_is_changed_or_deleted(path, tmp_path):
    mod = tmp_path / "mod.toml"
    mod.write_text("[objects.army]\nhits = 9")
    write_save(small_match("human", rules=load_rules(REX, mod)), path)
    mod.write_text("[objects.army]\nhits = 1")
    assert read_save(path).rules.objects["army"].hits == 9
    mod.unlink()
    assert read_save(path).rules.objects["army"].hits == 9


def test_keys_invented_since_a_save_take_their_defaults(path, match):
    def as_of_old(rules):
        del rules["fuel"], rules["cities"]["tax"], rules["objects"]["hover_scout"]["surveys"]

    edit_json(path, "rules.json", as_of_old)
    assert read_save(path).rules == match.rules


def test_types_and_values_invented_since_a_save_stay_out_of_it(path, match):
    def as_of_old(rules):
        del rules["objects"]["battle_cruiser"], rules["footings"]["ground"]["swamp"]
        rules["objects"]["army"]["footing"] = None

    edit_json(path, "rules.json", as_of_old)
    rules = read_save(path).rules
    assert "battle_cruiser" not in rules.objects
    assert "swamp" not in rules.footings["ground"]
    assert rules.objects["army"].footing is None


def test_a_memory_that_no_longer_decodes_is_dropped(path, match):
    replace_member(path, "memories.msgpack", msgpack.encode(match.memories | {1: "of another age"}))
    loaded = read_save(path)
    assert list(loaded.memories) == [2]
    loaded.submit(EndRound())
    assert play(loaded, 2).turns == 2


def test_names_in_any_script_and_like_markup_are_kept(tmp_path, match):
    match.players = (Player("<b>用户</b> a&b {x} ../Štěpán"), *match.players[1:])
    path = tmp_path / "用户 Štěpán" / "[b]{x}.rexsave"
    path.parent.mkdir()
    write_save(match, path)
    assert read_save(path).players == match.players


@pytest.mark.parametrize("share", [0.02, 0.5, 0.999])
def test_a_cut_off_save_is_named_as_such(path, match, share):
    content = path.read_bytes()
    path.write_bytes(content[: int(len(content) * share)])
    assert "cut off" in complaint(path)


def test_a_flipped_bit_is_noticed(path, match):
    with ZipFile(path) as archive:
        state = archive.getinfo("state.msgpack")
    content = bytearray(path.read_bytes())
    content[state.header_offset + state.compress_size // 2] ^= 1
    path.write_bytes(content)
    assert "damaged" in complaint(path)


def test_a_state_that_breaks_the_rules_is_refused(path, match):
    replace_member(path, "state.msgpack", msgpack.encode(structs.replace(match.state, terrain=bytearray(3))))
    assert "damaged" in complaint(path)


def test_a_missing_part_is_named(path, match):
    repack(path, {name: part for name, part in members(path).items() if name != "rules.json"})
    assert "rules.json is missing" in complaint(path)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2, "players": "quite different"}, "newer version of rexqt"),
        ({"game": "chess"}, 'no game called "chess"'),
        ({"identity": "../elsewhere"}, "damaged"),
        ({"players": []}, "damaged"),
        ({"players": [{"name": "x", "controller": "genius"}]}, 'lacks: "genius"'),
    ],
)
def test_a_manifest_that_we_cannot_follow_is_explained(path, match, changes, cause):
    edit_manifest(path, **changes)
    assert cause in complaint(path)


def test_a_users_bot_is_named_by_a_save_and_never_imported_for_it(path, match, tmp_path, monkeypatch):
    (tmp_path / "trap.py").write_text("raise AssertionError('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    players = [{"name": player.name, "controller": player.controller} for player in match.players]
    edit_manifest(path, players=[{"name": "x", "controller": "trap:play"}, *players[1:]])
    assert read_save(path).absent_bots == ["trap:play"]


@pytest.mark.parametrize(
    ("content", "seems"),
    [
        (b"", "an empty file"),
        (b"Dear diary,", "plain text"),
        (b"[options]\nwrap = true", "a TOML file"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\x7fELF\0\0\0", "a file of another program"),
        ((SAMPLES / "format-1.rexmap").read_bytes(), "a map"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_file_is_named_for_what_it_seems(path, content, seems):
    path.write_bytes(content)
    assert complaint(path).endswith(f"not a saved game: it seems to be {seems}.")


def test_another_zip_is_named_as_such(path):
    repack(path, {"manifest.json": "{}"})
    assert "some other zip" in complaint(path)


def test_a_save_that_would_unpack_too_large_is_refused(path, match, monkeypatch):
    monkeypatch.setattr(archives, "LARGEST", 2**20)
    replace_member(path, "commands.msgpack", bytes(2**20))
    assert "larger than the limit of 1 MB" in complaint(path)


def test_a_packing_whose_size_cannot_be_bounded_is_refused(path, match):
    repack(path, members(path), ZIP_BZIP2)
    assert "cannot be unpacked" in complaint(path)


@pytest.mark.parametrize("seat", [-1, 9])
def test_a_save_with_news_for_a_seat_that_is_not_there_is_damaged(path, match, seat):
    replace_member(path, "inboxes.msgpack", msgpack.encode({seat: {}}))
    assert "damaged: its parts do not fit together" in complaint(path)


def test_a_save_with_a_side_that_has_no_player_is_damaged(path, match):
    edit_manifest(path, players=[{"name": "Alone", "controller": "human"}])
    assert "damaged: it lists fewer players" in complaint(path)

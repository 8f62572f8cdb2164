from pathlib import Path

import pytest

from rexqt.core.game import Player
from rexqt.files.maps import write_map
from rexqt.files.saves import read_save, write_save
from rexqt.games.rex.commands import Disband, Resign
from tests.files.matches import SAMPLES, small_match
from tests.games.invasion.world.scenes import drawn

SMALL = "rex --size 30x20 --seed 3"


def test_new_defaults_to_one_person_on_60x40_and_reports_its_random_seed(rexqt):
    run = rexqt("new rex -o game")
    match = read_save(Path("game"))
    grid = match.view(0).grid
    assert (run.code, grid.width, grid.height) == (0, 60, 40)
    assert [player.controller for player in match.players] == ["human", "neutral"]
    assert f"seed {match.seed}," in run.out


def test_new_takes_a_map_a_rules_file_and_settings(rexqt):
    files = ("--map", SAMPLES / "format-1.rexmap", "--rules", SAMPLES / "format-1.toml")
    rexqt("new rex -o game --players 'human, passive' --set cities.tax=7 --set quick_victory=on", *files)
    match = read_save(Path("game"))
    assert (match.view(0).grid.width, match.players[1].controller) == (24, "passive")
    assert (match.rules.objects["army"].hits, match.rules.cities.tax) == (9, 7)
    assert match.rules.options.quick_victory


def test_info_describes_a_save_whatever_it_is_called(rexqt):
    rexqt(f"new {SMALL} -o game.rexmap")
    assert rexqt("info game.rexmap --json").json == {
        "kind": "game",
        "edited": False,
        "game": "rex",
        "format": 1,
        "turn": 1,
        "players": [
            {"name": "Player 1", "controller": "human"},
            {"name": "Neutral Player", "controller": "neutral"},
        ],
        "to_move": 0,
        "seconds_played": 0,
        "state_hash": read_save(Path("game.rexmap")).state_hash(),
    }


def test_info_gives_the_playing_time(rexqt):
    match = small_match("human")
    match.seconds_played = 90_125.5
    write_save(match, Path("game"))
    assert "25:02:05" in rexqt("info game").out
    assert rexqt("info game --json").json["seconds_played"] == 90_125.5


def test_info_describes_a_map(rexqt):
    assert "Côte Sauvage" in rexqt("info", SAMPLES / "format-1.rexmap").out
    assert rexqt("info --json", SAMPLES / "format-1.rexmap").json == {
        "kind": "map",
        "grid": "square",
        "width": 24,
        "height": 15,
        "terrain": {"land": 188, "water": 137, "mountains": 10, "swamp": 11, "jungle": 14},
        "cities": 5,
        "landmasses": 2,
    }


def test_ice_is_no_landmass(rexqt):
    write_map(drawn("iii~ ~~~~ .~~."), Path("floes.rexmap"))
    assert rexqt("info --json floes.rexmap").json["landmasses"] == 2


def test_simulate_reports_each_game_in_the_promised_shape(rexqt):
    games = rexqt(f"simulate {SMALL} --games 2 --turns 2 --json").json["games"]
    assert [(game["seed"], game["turns"], game["winner"]) for game in games] == [(3, 2, None), (4, 2, None)]
    assert set(games[0]) == {"seed", "turns", "winner", "state_hash", "refused", "built", "history"}
    assert [set(turn) for turn in games[0]["history"]] == [{"turn", "objects", "cpu_ms"}] * 2


def test_a_resumed_simulation_equals_a_straight_one_and_replays(rexqt):
    [straight] = rexqt(f"simulate {SMALL} --turns 5 --json").json["games"]
    rexqt(f"simulate {SMALL} --turns 2 --save game")
    [resumed] = rexqt("simulate --resume game --turns 5 --save game --json").json["games"]
    assert resumed["state_hash"] == straight["state_hash"] == rexqt("info game --json").json["state_hash"]
    assert [turn["turn"] for turn in resumed["history"]] == [3, 4, 5]
    replayed = rexqt("replay game --verify")
    assert replayed.code == 0
    assert straight["state_hash"] in replayed.out


def test_people_get_their_seats_back_after_a_resumed_simulation(rexqt):
    rexqt(f"new {SMALL} -o game")
    assert "stood in" in rexqt("simulate --resume game --turns 2 --save game").err
    described = rexqt("info game --json").json
    assert (described["turn"], described["to_move"], described["players"][0]["controller"]) == (3, 0, "human")


def test_a_game_that_is_over_is_simply_reported(rexqt):
    match = small_match("human", "passive")
    match.submit(Resign())
    write_save(match, Path("game"))
    run = rexqt("simulate --resume game --json")
    assert (run.json["games"][0]["winner"], run.json["games"][0]["history"], run.err) == (1, [], "")
    assert rexqt("info game --json").json["to_move"] is None


def test_a_log_that_diverges_fails_to_verify_but_the_game_still_opens(rexqt):
    match = small_match("human")
    match.journal.append(Disband(999))
    write_save(match, Path("game"))
    run = rexqt("replay game --verify")
    assert run.code == 1
    assert run.err.startswith("rexqt: game: The log diverges at command 1 of 1")
    assert rexqt("info game").code == 0


@pytest.mark.parametrize("name", ["[/b][red]x", "<b>x</b> a&b", ":smile: {x} %n"])
def test_names_are_never_markup(rexqt, name):
    match = small_match("human", "passive")
    match.players = (match.players[0], Player(name, "passive"), match.players[2])
    match.submit(Resign())
    write_save(match, Path("game"))
    assert name in rexqt("info game").out
    assert name in rexqt("simulate --resume game").out
    assert name in rexqt("info", name).err


def test_a_name_cannot_break_a_line_or_drive_the_terminal(rexqt):
    assert rexqt("info", "a\nb\x1b[2J").err == "rexqt: a\\nb\\x1b[2J: There is no such file.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lost.rexsave", "lost.rexsave: There is no such file."),
        ("info notes", "notes: This is not a saved game or a map"),
        ("replay notes --verify", "notes: This is not a saved game"),
        ("simulate --resume notes", "notes: This is not a saved game"),
        ("new chess -o notes", 'no game called "chess"'),
        ("new rex -o nowhere/game", "nowhere/game: Its folder does not exist."),
        ("new rex -o notes --map notes", "notes: This is not a map"),
        ("new rex -o notes --rules notes", "notes: It is not valid TOML"),
        ("new rex -o notes --set objects.army.hits=0", "objects.army.hits must be"),
        ("new rex -o notes --players genius", "no player called 'genius'"),
        ("new rex -o notes --players human,human,human,human,human,human,human,human,human", "not 9"),
        ("new rex -o notes --size 5000x0", "size must be"),
        ("new rex -o notes --seed -1", "--seed must be from 0"),
        ("new rex -o notes --preset moon", "no preset called 'moon'"),
        ("simulate rex --players passive,human", "A human cannot play"),
        ("simulate rex --games 0", "--games must be from 1"),
        ("simulate rex --jobs 0", "--jobs must be from 1"),
        ("simulate rex --turns -1", "--turns must be from 0"),
        ("simulate rex --save .", "a folder"),
    ],
)
def test_bad_input_exits_1_with_one_line_and_writes_nothing(rexqt, line, cause):
    Path("notes").write_text("Dear diary,")
    run = rexqt(line)
    assert (run.code, run.out, run.err.count("\n")) == (1, "", 1)
    assert cause in run.err
    assert [path.read_text() for path in Path().iterdir()] == ["Dear diary,"]


@pytest.mark.parametrize(
    "line",
    [
        "--frobnicate",
        "conquer rex",
        "new rex",
        "new rex -o game --size big",
        "new rex -o game --seed x",
        "new rex -o game --set wrap",
        "new rex -o game --map x --size 30x20",
        "simulate",
        "simulate rex --resume game",
        "simulate --resume game --seed 0",
        "simulate rex --games 2 --save game",
        "replay game --side 1",
    ],
)
def test_an_unknown_or_malformed_option_exits_2(rexqt, line):
    run = rexqt(line)
    assert (run.code, run.out, list(Path().iterdir())) == (2, "", [])


def test_a_series_shows_its_progress_on_a_terminal_only(rexqt, monkeypatch):
    line = "simulate tau-seti --players passive,passive --games 2 --turns 1"
    assert "2/2" not in rexqt(line).err
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    assert "2/2" in rexqt(line).err

"""The commands that every game shares."""

from pathlib import Path

import pytest

from rexqt.files.maps import bundled_maps, write_map
from rexqt.files.saves import read_save
from rexqt.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_a_game_is_started_played_described_and_replayed(rexqt, name):
    seats = len(GAMES[name].usual_players)
    players = ",".join(["human", *["random"] * (seats - 1)])
    assert rexqt(f"new {name} --seed 1 --players {players} -o game.rexsave").code == 0
    (report,) = rexqt("simulate --resume game.rexsave --turns 0 --json").json["games"]
    info = rexqt("info game.rexsave --json").json
    assert (info["game"], info["turn"], info["state_hash"]) == (name, 1, report["state_hash"])
    assert rexqt("replay game.rexsave --verify").code == 0


def test_a_bundled_set_of_rules_goes_by_its_name_and_a_seat_has_its_own_settings(rexqt):
    rexqt("new invasion --players human,passive --rules classic --set players.2.attack=75 -o game.rexsave")
    rules = read_save(Path("game.rexsave")).rules
    assert not rules.options.stacking
    assert (rules.players["1"].attack, rules.players["2"].attack) == (50, 75)


def test_a_misspelt_set_is_answered_with_those_that_there_are(rexqt):
    run = rexqt("rules export invasion --rules clasic -o rules.toml")
    assert run.code == 1 and "Choose from: classic" in run.err


def test_each_game_of_a_series_draws_its_map_from_the_folder(rexqt, tmp_path):
    (tmp_path / "maps").mkdir()
    for stem in ("twin-realms", "three-crowns"):
        write_map(bundled_maps("rex")[stem], tmp_path / "maps" / f"{stem}.rexmap")
    (tmp_path / "maps" / "torn.rexmap").write_text("torn")

    def hashes(source):
        run = rexqt(f"simulate rex --players passive --seed 1 --games 4 --turns 0 --json --map {source}")
        return {game["state_hash"] for game in run.json["games"]}

    drawn, twins, crowns = map(hashes, ("maps", "twin-realms", "three-crowns"))
    assert drawn <= twins | crowns and drawn & twins and drawn & crowns


def test_a_folder_of_another_games_maps_is_named(rexqt, tmp_path):
    write_map(bundled_maps("rex")["twin-realms"], tmp_path / "twins.rexmap")
    run = rexqt("new invasion --players human,passive --map . -o game.rexsave")
    assert run.code == 1 and "holds no map for Invasion Force" in run.err


@pytest.mark.parametrize("option", ["--map earth", "--size 40x30", "--preset continents"])
def test_a_game_without_a_map_takes_no_option_for_one(rexqt, option):
    run = rexqt(f"new tau-seti {option} -o game.rexsave")
    assert run.code == 1 and f"not played on a map, so it takes no {option.split()[0]}" in run.err


def test_a_game_for_exactly_two_says_so(rexqt):
    assert "takes 2 players, not 1" in rexqt("new tau-seti --players human -o game.rexsave").err


def test_a_campaign_battle_is_started_by_the_name_of_its_map_and_rules(rexqt):
    rexqt("new in-time --map last-stand --rules last-stand -o game.rexsave")
    match = read_save(Path("game.rexsave"))
    assert match.state.public.objective is not None
    assert (match.rules.scenario.battle, match.rules.scenario.in_campaign) == ("last-stand", False)

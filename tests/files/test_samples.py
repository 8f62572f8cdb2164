"""Files of every released format still open. docs/files.md says how the sample save was made."""

import tomllib

import pytest
from msgspec import json, msgpack, to_builtins

from rexqt.core.grid import HexGrid, SquareGrid
from rexqt.core.worldmap import Site
from rexqt.files.maps import read_map, write_map
from rexqt.files.rules import load_rules, read_rules
from rexqt.files.saves import read_save, read_summary
from rexqt.games.rex.commands import EndRound
from rexqt.lab.headless import play, standing_in
from tests.files.matches import REX, SAMPLES, members

SAVE = SAMPLES / "format-1.rexsave"


def keeps(now, stored):
    """Whether all that was stored is still there. Fields may have been added since."""
    if isinstance(stored, dict):
        return all(key in now and keeps(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) >= len(stored) and all(map(keeps, now, stored))
    return now == stored


def test_the_sample_save_opens_with_nothing_lost():
    match, parts = read_save(SAVE), members(SAVE)
    assert (read_summary(SAVE).format, match.turn, match.seed, match.to_act) == (1, 16, 7, 0)
    assert [player.controller for player in match.players] == ["human", "normal", "neutral"]
    assert keeps(json.decode(json.encode(match.rules)), json.decode(parts["rules.json"]))
    assert keeps(msgpack.decode(msgpack.encode(match.state)), msgpack.decode(parts["state.msgpack"]))
    assert keeps(msgpack.decode(msgpack.encode(match.inboxes)), msgpack.decode(parts["inboxes.msgpack"]))
    assert EndRound() in match.journal.commands(REX.command_type)
    assert REX.turn(msgpack.decode(match.journal.opening, type=REX.state_type)) == 1


def test_the_sample_save_plays_on():
    match = read_save(SAVE)
    with standing_in(match, "normal"):
        assert play(match, 18).turns == 18
    assert REX.audit(match.rules, match.state) is None


def test_the_sample_map_opens_with_nothing_lost(tmp_path):
    world = read_map(SAMPLES / "format-1.rexmap")
    assert (world.name, world.grid) == ("Côte Sauvage", SquareGrid(24, 15, wraps_x=True))
    assert world.starts == [Site(7 * 24 + 2, "Ouest"), Site(7 * 24 + 21, "Est")]
    write_map(world, tmp_path / "again")
    stored = json.decode((SAMPLES / "format-1.rexmap").read_bytes())
    assert keeps(json.decode((tmp_path / "again").read_bytes()), stored)


def test_the_sample_rules_open_with_nothing_lost():
    stored = tomllib.loads((SAMPLES / "format-1.toml").read_text("utf-8"))
    del stored["format"], stored["game"]
    assert keeps(to_builtins(load_rules(REX, SAMPLES / "format-1.toml")), stored)


@pytest.mark.parametrize(("game", "turn"), [("tau-seti", 26), ("invasion", 26), ("in-time", 3)])
def test_the_sample_save_of_another_game_opens_with_nothing_lost_and_plays_on(game, turn):
    path = SAMPLES / f"{game}-format-1.rexsave"
    match, parts = read_save(path), members(path)
    assert (match.game.name, match.turn, match.players[0].name) == (game, turn, "Štěpán")
    assert keeps(json.decode(json.encode(match.rules)), json.decode(parts["rules.json"]))
    assert keeps(msgpack.decode(msgpack.encode(match.state)), msgpack.decode(parts["state.msgpack"]))
    assert keeps(msgpack.decode(msgpack.encode(match.inboxes)), msgpack.decode(parts["inboxes.msgpack"]))
    assert len(match.journal.commands(match.game.command_type)) == match.journal.length
    with standing_in(match, "random"):
        assert play(match, turn + 2).turns == turn + 2
    assert match.game.audit(match.rules, match.state) is None


def test_the_sample_save_of_battles_in_time_is_in_the_middle_of_a_battle():
    match = read_save(SAMPLES / "in-time-format-1.rexsave")
    battle = match.view(0).battle
    assert (battle.stage, match.to_act, match.awaits_bot) == ("advance", 0, False)
    assert any(each.has_moved for each in battle.fighters) and not all(each.hits for each in battle.fighters)


def test_the_sample_map_of_battles_in_time_opens_with_nothing_lost(tmp_path):
    path = SAMPLES / "in-time-format-1.rexmap"
    world = read_map(path)
    assert (world.game, world.grid, world.look) == ("in-time", HexGrid(14, 10), "gunpowder")
    assert (world.cities[0].name, world.cities[0].worth, world.cities[0].owner) == ("Łódź", 9, 1)
    write_map(world, tmp_path / "again")
    assert keeps(json.decode((tmp_path / "again").read_bytes()), json.decode(path.read_bytes()))


def test_the_sample_map_of_invasion_force_opens_with_nothing_lost(tmp_path):
    path = SAMPLES / "invasion-format-1.rexmap"
    world = read_map(path)
    assert (world.game, world.grid) == ("invasion", HexGrid(24, 18, wraps_x=True, wraps_y=True))
    assert len(world.starts) == 2 and "road" in world.features.values()
    write_map(world, tmp_path / "again")
    assert keeps(json.decode((tmp_path / "again").read_bytes()), json.decode(path.read_bytes()))


@pytest.mark.parametrize("game", ["tau-seti", "invasion", "in-time"])
def test_the_sample_rules_of_another_game_open_with_nothing_lost(game):
    path = SAMPLES / f"{game}-format-1.toml"
    stored = tomllib.loads(path.read_text("utf-8"))
    del stored["format"], stored["game"]
    assert keeps(to_builtins(read_rules(path).rules), stored)

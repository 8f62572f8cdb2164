"""What every registered game, and every computer player of it, must do."""

import os
import subprocess
import sys
from enum import Enum
from itertools import product
from random import Random

import pytest
from msgspec import Struct, msgpack, structs

from rexqt.core.dice import Cup, Dice
from rexqt.core.game import HUMAN, PASSIVE
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save, write_save
from rexqt.games import GAMES
from tests.games import nonsense
from tests.games.trials import (
    TRIALS,
    distinct_bots,
    is_on,
    is_out_of_round,
    moments,
    next_command,
    parts,
    record,
    round_trip,
    start,
    twin,
)


def case(name, *rest):
    """A game's cases go to one process, which then plays each of its records once."""
    return pytest.param(name, *rest, marks=pytest.mark.xdist_group(name))


every_game = pytest.mark.parametrize("name", [case(name) for name in GAMES])
every_bot = pytest.mark.parametrize(
    ("name", "bot"), [case(name, bot) for name in GAMES for bot in distinct_bots(name)]
)
"""House bots need no case of their own: they play in all of their game's."""

REPLAY = """
import sys
from pathlib import Path
from rexqt.files.saves import read_save
from rexqt.lab.headless import play
from rexqt.lab.replay import find_divergence

for folder, turns in zip(map(Path, sys.argv[1::2]), map(int, sys.argv[2::2])):
    opening, ending = read_save(folder / "opening.rexsave"), read_save(folder / "ending.rexsave")
    print(find_divergence(ending), ending.state_hash(), play(opening, turns).state_hash)
"""


def all_that_is_kept(match):
    return msgpack.encode([match.state, match.journal, match.memories, match.inboxes])


def disguised(match, seat, disguise, random):
    other = twin(match)
    disguise(other, seat, random)
    assert other.game.audit(other.rules, other.state) is None
    assert other.state != match.state
    return other


def senseless_commands(match, random):
    real = next_command(match)
    garbled = [nonsense.garble(real, random) for _ in range(4)]
    return garbled + [nonsense.invent(match.game.command_type, random) for _ in range(12)]


@every_game
def test_the_trial_reaches_every_seat(name):
    game, played = GAMES[name], record(name, "random")
    assert game.name == name
    assert {PASSIVE, "random"} <= game.bots.keys()
    assert len(played.moments) >= 30
    assert {match.to_act for match in played.moments} == set(range(len(played.opening.players)))


@every_game
def test_the_usual_players_can_start_a_game(name):
    game = GAMES[name]
    assert len(game.usual_players) in game.seats
    assert {*game.usual_players, game.rule_kit.rival} <= {HUMAN, *game.bots}


@every_game
@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_keeps_the_invariants(name, seed):
    match = start(name, seed)
    while is_on(match):
        commands = match.journal.length
        match.call_bot()
        assert match.journal.length == commands or match.game.audit(match.rules, match.state) is None
    assert match.refused == 0
    assert match.journal.length > 2.5 * len(match.players) * match.turn


@every_game
def test_nonsense_is_refused_and_changes_nothing_or_else_is_harmless(name):
    random, refused, accepted = Random(1), 0, 0
    for match in moments(name):
        before, subject = all_that_is_kept(match), twin(match)
        for command in senseless_commands(match, random):
            if refusal := subject.submit(command):
                refused += 1
                assert str(refusal)
                assert all_that_is_kept(subject) == before, command
            else:
                accepted += 1
                assert match.game.audit(match.rules, subject.state) is None, command
                assert round_trip(subject.state) == subject.state, command
                subject = twin(match)
    assert refused > accepted > 0


@every_game
def test_a_seat_is_refused_everything_out_of_its_round(name):
    random = Random(2)
    for match in moments(name)[::3]:
        commands = [next_command(match), *senseless_commands(match, random)]
        for seat, command in product(range(len(match.players)), commands):
            assert seat == match.to_act or match.game.check(match.view(seat), command), command


@every_game
def test_looking_checking_and_previewing_change_nothing(name):
    random = Random(3)
    for match in moments(name):
        before, commands = all_that_is_kept(match), [next_command(match), *senseless_commands(match, random)]
        views = [match.view(seat) for seat in range(len(match.players))]
        TRIALS[name].previews(views[match.to_act], random)
        for view, command in product(views, commands):
            match.game.check(view, command)
        assert all_that_is_kept(match) == before


@every_bot
def test_saving_loading_and_going_on_equals_straight_play(name, bot, tmp_path):
    straight, match = record(name, bot).ending, twin(record(name, bot).opening)
    path, calls, calls_out = tmp_path / "game.rexsave", 0, 0
    while is_on(match):
        seat = match.to_act
        match.call_bot()
        match.memories[seat] = round_trip(match.memories[seat])
        calls, calls_out = calls + 1, calls_out + is_out_of_round(match)
        if calls % (7 * TRIALS[name].stride + 8) == 0 or (is_out_of_round(match) and calls_out <= 2):
            write_save(match, path)
            memories, match = match.memories, read_save(path)
            assert match.memories == memories
    assert path.exists()
    assert match.refused == 0
    assert match.journal == straight.journal
    assert match.state_hash() == straight.state_hash()


@every_game
def test_replay_and_play_give_the_same_hash_under_another_hash_seed(name, tmp_path):
    records = {bot: record(name, bot) for bot in distinct_bots(name)}
    for bot, played in records.items():
        (tmp_path / bot).mkdir()
        write_save(played.opening, tmp_path / bot / "opening.rexsave")
        write_save(played.ending, tmp_path / bot / "ending.rexsave")
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    games = [(tmp_path / bot, str(TRIALS[name].last_turn(bot))) for bot in records]
    printed = subprocess.check_output(
        [sys.executable, "-c", REPLAY, *(word for game in games for word in game)],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert dict(zip(records, map(str.split, printed.splitlines()), strict=True)) == {
        bot: ["None", *[played.ending.state_hash()] * 2] for bot, played in records.items()
    }


@every_game
def test_undo_restores_everything_and_doing_it_again_gives_the_same(name):
    match, undone, kept = start(name, 5, HUMAN), 0, 0
    person = match.game.bots["random"]
    whims = person.memory(Cup(Dice.from_seed(5, "person")))
    while is_on(match):
        if match.awaits_bot:
            match.call_bot()
        elif (command := person.play(match.view(0), whims)) is not None:
            before = match.state_hash(), all_that_is_kept(match)
            match.begin_gesture()
            assert match.submit(command) is None
            after = all_that_is_kept(match)
            if match.undo() is None:
                undone += 1
                assert (match.state_hash(), all_that_is_kept(match)) == before
                assert match.submit(command) is None
            else:
                kept += 1
            assert all_that_is_kept(match) == after
    assert undone > 20
    assert kept > 20


@every_game
def test_secrets_change_no_view_refusal_or_preview(name):
    trial, random = TRIALS[name], Random(6)
    for number, match in enumerate(moments(name)):
        commands = [next_command(match), *senseless_commands(match, random)]
        for seat in {match.to_act, number % len(match.players)}:
            ours, theirs = match.view(seat), disguised(match, seat, trial.disguise, random).view(seat)
            assert ours == theirs
            assert trial.previews(ours, Random(number)) == trial.previews(theirs, Random(number))
            for command in commands:
                assert match.game.check(ours, command) == match.game.check(theirs, command)


@every_game
def test_secrets_out_of_sight_change_nothing_that_a_command_shows(name):
    game, random, compared = GAMES[name], Random(7), 0
    for match in moments(name):
        seat = match.to_act
        for _ in range(3):
            command = next_command(match)
            ours, theirs = twin(match), disguised(match, seat, TRIALS[name].disguise_out_of_sight, random)
            shown = [game.apply(each.rules, each.state, command) for each in (ours, theirs)]
            if (ours.to_act, ours.turn) != (seat, match.turn):
                break
            compared += 1
            witnessed = [[event for witness, event in events if witness == seat] for events in shown]
            assert witnessed[0] == witnessed[1], command
            assert ours.view(seat) == theirs.view(seat), command
            commands = match.journal.length
            while match.journal.length == commands:
                match.call_bot()
    assert compared > 50


@every_bot
def test_secrets_change_nothing_that_a_bot_thinks_and_it_writes_to_no_view(name, bot):
    random = Random(8)
    assert record(name, bot).moments
    for match in moments(name, bot):
        seat, before = match.to_act, msgpack.encode(match.state)
        pair = match, disguised(match, seat, TRIALS[name].disguise, random)
        blank = match.bot(seat).memory(Cup(Dice.from_seed(8, "bot")))
        memories = [round_trip(match.memories.get(seat, blank)) for _ in pair]
        commands = [None, None]
        while commands == [None, None]:
            commands = [match.bot(seat).play(pair[n].view(seat), memories[n]) for n in (0, 1)]
        assert commands[0] == commands[1]
        assert memories[0] == memories[1]
        assert msgpack.encode(match.state) == before


@every_game
def test_no_view_holds_the_key_to_the_dice(name):
    match = moments(name)[-1]
    keys = [part.key for part in parts(match.state) if isinstance(part, Dice)]
    assert keys
    for seat, key in product(range(len(match.players)), keys):
        assert key not in msgpack.encode(match.view(seat))
        assert key not in msgpack.encode(match.memories[seat])


@every_bot
def test_state_and_memories_are_plain_data(name, bot):
    plain = {type(None), bool, int, float, str, bytes, bytearray, list, tuple, dict}
    match, kinds = record(name, bot).ending, record(name, bot).kinds
    assert not {kind for kind in kinds - plain if not issubclass(kind, Struct | Enum)}
    assert match.game.audit(match.rules, match.state) is None
    assert all(isinstance(structs.astuple(memory)[0], Cup) for memory in match.memories.values())


@every_game
def test_a_duel_gives_a_probability(name):
    game = GAMES[name]
    rules = load_rules(game)
    chances = [game.duel(rules, *pair) for pair in product(TRIALS[name].fighters(rules), repeat=2)]
    assert all(0 <= chance <= 1 for chance in chances)
    assert any(0 < chance < 1 for chance in chances)

"""Each game's trial, and the games that the conformance suite plays with it."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import NamedTuple

from msgspec import Struct, msgpack, structs

from rexqt.core.game import Player
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match, usual_setup
from rexqt.files.rules import load_rules, override
from rexqt.games import GAMES

TRIALS = {name: import_module(f"tests.games.{name.replace('-', '_')}.trial").TRIAL for name in GAMES}
"""So a game cannot be registered without one."""


class Record(NamedTuple):
    """One game, played once for all the tests that need it. Copy its matches before changing them."""

    opening: AnyMatch
    moments: list[AnyMatch]
    kinds: set[type]
    """Of all that its state and memories held at the end of any turn."""
    ending: AnyMatch


def distinct_bots(name):
    """A bot that goes by several names is listed under the first."""
    bots = GAMES[name].bots
    return [bot for bot in bots if bot == next(first for first in bots if bots[first] == bots[bot])]


def start(name, seed, first="random"):
    """A game with every seat taken: the first as asked, and the rest by the random player."""
    controllers = [first, *["random"] * (GAMES[name].seats[-1] - 1)]
    return seated(
        name, seed, [Player(f"Seat {seat}", controller) for seat, controller in enumerate(controllers)]
    )


def seated(name, seed, players):
    game, trial = GAMES[name], TRIALS[name]
    rules = override(game, load_rules(game), trial.rules)
    setup = usual_setup(game, players, seed)
    if trial.size:
        setup = structs.replace(setup, width=trial.size[0], height=trial.size[1])
    return start_match(game, rules, setup)[0]


def is_on(match):
    last_turn = TRIALS[match.game.name].last_turn(match.players[0].controller)
    return match.to_act is not None and match.turn <= last_turn


def is_out_of_round(match):
    """Whether the seat to act has been called on during another's round."""
    return match.to_act != match.game.whose_round(match.state)


def parts(value):
    """A value and everything in it."""
    yield value
    if isinstance(value, Struct):
        value = structs.astuple(value)
    elif isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        for part in value:
            yield from parts(part)


def round_trip(value):
    return msgpack.decode(msgpack.encode(value), type=type(value))


def twin(match):
    return replace(
        match,
        state=round_trip(match.state),
        journal=deepcopy(match.journal),
        memories={seat: round_trip(memory) for seat, memory in match.memories.items()},
        inboxes=deepcopy(match.inboxes),
    )


def next_command(match):
    """What the computer player to act would do, with the match left as it is."""
    ahead = twin(match)
    ahead.journal.cut_back((0, 0))
    while not ahead.journal.length:
        ahead.call_bot()
    return ahead.journal.commands(match.game.command_type)[0]


@cache
def record(name, bot):
    """The random player's game is examined at every seat, and another's where that bot is to act."""
    stride = TRIALS[name].stride if bot == "random" else TRIALS[name].stride // 4 + 1
    match = start(name, 11 if bot == "random" else 12 + distinct_bots(name).index(bot), bot)
    opening, found, kinds, chances, calls_out = twin(match), [], set(), 0, 0
    while is_on(match):
        commands, turn = match.journal.length, match.turn
        match.call_bot()
        if match.turn != turn or not is_on(match):
            kinds.update(map(type, parts([match.state, match.memories])))
        if match.journal.length > commands and is_on(match) and (bot == "random" or match.to_act == 0):
            calls_out += is_out_of_round(match)
            if chances % stride == 0 or (is_out_of_round(match) and calls_out <= 3):
                found.append(twin(match))
            chances += 1
    return Record(opening, found, kinds, match)


def moments(name, bot="random"):
    """Copies of one game at many points, most of them in the middle of a round."""
    return [twin(match) for match in record(name, bot).moments]

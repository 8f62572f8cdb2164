"""What the conformance suite must be told about each game, and the games that it plays with that."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache

from msgspec import msgpack

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules, override
from rexqt.games import GAMES
from tests.games.rex import disguises as rex


@dataclass(frozen=True)
class Trial:
    rules: dict[str, object]
    """Changes by dotted key that bring the whole game about within `turns`, on a map of `size`."""
    size: tuple[int, int]
    turns: int
    disguise: Callable
    """Given a match, a seat and a `Random`: change all that the seat does not know."""
    disguise_out_of_sight: Callable
    """The same, but only what no one command of the seat could bring to light."""
    previews: Callable
    """Given a view and a `Random`: what a window would show on hovering."""
    fighters: Callable[[object], Iterable[str]]
    """Given the rules: the types that `duel` takes."""


TRIALS = {
    "rex": Trial(
        rules={
            "start.stock": {"grain": 500, "mineral": 500, "oil": 500, "credits": 5000},
            "start.neighbour_nearest": 4,
            "start.neighbour_farthest": 6,
            "world.distance": 3,
            "world.quotas": [
                {"area": 720, "each_deposit": 9, "inland_cities": 3, "coastal_cities": 3, "island_cities": 1}
            ],
            "research.wait": [2, 3, 4, 5],
            "neutral.difficulties.standard.build_time_factor": 1,
            "neutral.raids_after_turn": 5,
        },
        size=(30, 24),
        turns=24,
        disguise=rex.disguise,
        disguise_out_of_sight=rex.disguise_out_of_sight,
        previews=rex.previews,
        fighters=lambda rules: rules.objects,
    ),
}


def start(name, seed, first="random"):
    """A game with every seat taken: the first as asked, and the rest by the random player."""
    game, trial = GAMES[name], TRIALS[name]
    controllers = [first, *["random"] * (game.seats[-1] - 1)]
    players = tuple(Player(f"Seat {seat}", controller) for seat, controller in enumerate(controllers))
    rules = override(game, load_rules(game), trial.rules)
    return start_match(game, rules, Setup(players, seed, *trial.size))[0]


def is_on(match):
    return match.to_act is not None and match.turn <= TRIALS[match.game.name].turns


def play_out(match):
    while is_on(match):
        match.call_bot()
    return match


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
def _moments(name, bot):
    match, found = start(name, seed=11, first=bot), []
    while is_on(match):
        commands = match.journal.length
        match.call_bot()
        if match.journal.length > commands and commands % 29 == 0 and is_on(match):
            found.append(twin(match))
    return found


def moments(name, bot="random"):
    """Copies of one game at many points, most of them in the middle of a round."""
    return [twin(match) for match in _moments(name, bot)]

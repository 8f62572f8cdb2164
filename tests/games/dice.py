"""One command, over and over."""

from msgspec import msgpack

from rexqt.core.dice import Dice


def tries(match, command, times, seat=0):
    """What a seat witnesses of one command, each time with fresh dice. The match stays as it is."""
    game, before = match.game, msgpack.encode(match.state)
    for seed in range(times):
        state = msgpack.decode(before, type=game.state_type)
        state.dice = Dice.from_seed(seed, "fights")
        yield [event for witness, event in game.apply(match.rules, state, command) if witness == seat]

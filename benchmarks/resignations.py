"""Does a computer ever offer to resign a game that it goes on to win? Exits 1 if so.

    python benchmarks/resignations.py [GAMES] [GAME]...

Computers play each other to the end, and after each turn each is asked whether it would offer.
"""

import sys
from itertools import cycle
from statistics import median

from rexqt.core.game import AnyGame, Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.lab.headless import play
from rexqt.lab.series import Plan

FIRST_SEED = 2001
LAST_TURN = 300
SIZE = 40, 30
PAIRS = (("normal", "normal"), ("normal", "hard"), ("hard", "easy"), ("easy", "normal"))


def first_offers(match: AnyMatch) -> dict[int, int]:
    """Plays the game. Gives the turn in which each seat would first have offered."""
    kit, offers = match.game.seat_kit, dict[int, int]()
    assert kit

    def ask() -> None:
        for seat in () if match.outcome else (0, 1):
            if kit.concedes_to(match.view(seat)) is not None:
                offers.setdefault(seat, match.turn)

    play(match, LAST_TURN, ask)
    return offers


def measure(game: AnyGame, games: int) -> int:
    """Prints the figures, and gives the number of offers by a seat that won."""
    rules, decided, offered, wrong, spared = load_rules(game), 0, 0, 0, list[int]()
    for index, pair in zip(range(games), cycle(PAIRS)):
        setup = Setup(tuple(Player(bot, bot) for bot in pair), FIRST_SEED, *SIZE)
        if game.map_kit:
            setup = Setup(setup.players, FIRST_SEED, *SIZE, next(iter(game.map_kit.presets)))
        match, _ = Plan(game, rules, setup).start(index)
        offers = first_offers(match)
        winner = match.outcome.winner if match.outcome else None
        print(
            f"  seed {match.seed}, {pair}: winner {winner} in turn {match.turn}; offers {offers}", flush=True
        )
        decided, offered, wrong = (
            decided + (winner is not None),
            offered + bool(offers),
            wrong + (winner in offers),
        )
        spared += [match.turn - turn for turn in offers.values()]
    print(
        f"{game.name}: {decided} of {games} decided; an offer in {offered}; by the winner in {wrong};"
        f" a median of {median(spared or [0]):.0f} turns before the end"
    )
    return wrong


def main() -> int:
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    return int(sum(measure(GAMES[name], games) for name in sys.argv[2:] or GAMES) > 0)


if __name__ == "__main__":
    sys.exit(main())

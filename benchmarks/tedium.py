"""How much a player must do in a turn, with 150 objects, against `easy` by standing orders alone.

    python benchmarks/tedium.py GAME [FIRST_SEED [GAMES [PRESET]]]

A script plays in a real game window, which is never shown. It moves nothing by hand. Each of these counts
as one: an order, a selection of many, a plan that is looked at and discarded, a press of End turn, a line
that is new in the To do list (a line of idle units is new each turn), a dialog, and a card over the map.
Set SHOW in the environment to see each turn and each line.
"""

import sys
from collections import Counter
from statistics import mean, median, quantiles
from typing import Any
from unittest.mock import patch

from commanders.commander import IS_VERBOSE, Commander
from commanders.invasion import InvasionCommander
from commanders.rex import RexCommander
from responsiveness import fresh_application

from rexqt.client import preferences, prompts
from rexqt.core.game import HUMAN, Player, Setup
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.lab.series import Plan

OBJECTS, LAST_TURN = 150, 400
_TURNS_BEFORE_ACCEPTING = 25
"""It plays so many with enough objects before it accepts an offer to resign."""

COMMANDERS: dict[str, type[Commander]] = {"invasion": InvasionCommander, "rex": RexCommander}


def opening(name: str, seed: int, preset: str) -> Any:
    game, commander = GAMES[name], COMMANDERS[name]
    setup = Setup(
        (Player("Script", HUMAN), Player("Easy", "easy")), seed, *commander.size, preset or commander.preset
    )
    match, _ = Plan(game, load_rules(game), setup).start(0)
    return match


def objects_of(match: Any) -> int:
    side = match.view(0).side
    return len(side.units) + len(side.cities)


def measure(name: str, match: Any) -> list[Counter[str]]:
    """Plays a game, and gives the tallies of the turns in which it held enough."""
    player, tallies, most = COMMANDERS[name](match), list[Counter[str]](), 0
    how = ""
    with patch.object(prompts, "run", player.answer):
        while not player.seat.is_over and match.turn <= LAST_TURN:
            if len(tallies) >= _TURNS_BEFORE_ACCEPTING and player.seat.offering():
                player.seat.accept_resignation()
                how = ", by resignation,"
                break
            objects = objects_of(match)
            tally, most = player.play_turn(), max(most, objects)
            tallies += [tally] if objects >= OBJECTS else []
            if IS_VERBOSE:
                cities = [len(match.view(seat).side.cities) for seat in (0, 1)]
                print(f"turn {match.turn}, {objects} objects, cities {cities}: {dict(+tally)}", flush=True)
    player.window.leave()
    result = "unfinished" if not match.outcome else "won" if match.outcome.winner == 0 else "LOST"
    print(
        f"seed {match.seed}: {result}{how} in turn {match.turn}, with {most} objects at most;",
        summary(tallies),
    )
    return tallies


def summary(tallies: list[Counter[str]]) -> str:
    totals = [tally.total() for tally in tallies]
    if len(totals) < 2:
        return f"it never held {OBJECTS}"
    return (
        f"over {len(totals)} turns with {OBJECTS} or more, a median of {median(totals):g} a turn,"
        f" a mean of {mean(totals):.1f}, and at most {quantiles(totals, n=10)[-1]:.0f} in nine turns of ten"
    )


def main(name: str, first: int = 1, games: int = 3, preset: str = "") -> None:
    tallies = [
        tally for seed in range(first, first + games) for tally in measure(name, opening(name, seed, preset))
    ]
    print(f"{name}: {summary(tallies)}")
    for what, count in sum(tallies, Counter[str]()).most_common():
        print(f"  {count / len(tallies):5.2f} {what}")


if __name__ == "__main__":
    with fresh_application():
        preferences.ANIMATION_SPEED.set(0)
        main(sys.argv[1], *map(int, sys.argv[2:4]), *sys.argv[4:])

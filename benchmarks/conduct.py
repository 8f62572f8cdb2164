"""How often do the computer players of Battles in Time do each thing that they can, and how quickly?

    python benchmarks/conduct.py [PLAYERS [GAMES [PRESET]]]

The players are `easy,normal,hard,hard` unless others are named. They change seats, and the era changes,
with every game. Exits 1 if a command is refused.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from time import process_time

import numpy as np
from msgspec import structs

from rexqt.core.game import Player
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match, usual_setup
from rexqt.files.rules import load_rules
from rexqt.games.in_time.commands import Buy, Command, EndPhase, Move, Reinforce, Retreat, Swap
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.rules import buying, cities, routes
from rexqt.games.in_time.specs import ERAS
from rexqt.games.in_time.view import View

FIRST_SEED = 3001
SIMPLE = {Reinforce: "reinforces", Swap: "merges", Retreat: "chooses a retreat"}


def deeds(view: View, command: Command) -> Iterator[str]:
    """What a command that is about to be given amounts to."""
    if type(command) in SIMPLE:
        yield SIMPLE[type(command)]
    elif isinstance(command, Buy):
        yield f"buys {command.kind}"
    elif isinstance(command, Move):
        if view.is_water(view.side.units[command.unit].tile) and not view.is_water(command.route[-1]):
            yield "lands from the sea"
    elif isinstance(command, EndPhase) and not view.public.is_mustering:
        yield from _at_the_end(view)


def _at_the_end(view: View) -> Iterator[str]:
    for tile in view.side.attacks:
        yield "attacks"
        yield from ["attacks with two units"] * (len(view.units_at(tile)) > 1)
        yield from ["attacks under a headquarters"] * view.is_commanded(tile)
    armed = [unit for unit in view.side.units.values() if unit.pieces]
    foes = {seen.tile for seen in view.in_sight if seen.count}.difference(view.side.attacks)
    in_reach = {tile for unit in armed for tile in foes.intersection(routes.reachable(view, unit))}
    yield from ["declines an attack"] * len(in_reach)
    for scout in (unit for unit in view.side.units.values() if not unit.pieces):
        gaps = [view.grid.distance(scout.tile, tile) for tile in foes]
        yield from ["scouts an enemy"] * any(gap <= view.spec(scout).sight for gap in gaps)
    for city in view.public.cities.values():
        if cities.turns_left(view, city) == 1 and not view.enemies_at(city.tile):
            yield "opens a supply city" if city.owner == view.seat else "walks into a city and takes it"
    for unit in armed:
        if buying.is_supply_city(view, unit.tile):
            is_hurt = any(piece.hits < view.rules.battle.hits for piece in unit.pieces)
            yield "rests to heal" if is_hurt and view.spec(unit).replenishes else "holds a supply city"


def watch(match: AnyMatch, tallies: dict[str, Counter[str]], calls: list[float]) -> None:
    while (seat := match.to_act) is not None:
        view, bot, started = match.view(seat), match.bot(seat), process_time()
        if seat not in match.memories:
            match.call_bot()  # The first call draws the chart, and gives no command.
            continue
        command = bot.play(view, match.memories[seat])
        calls.append(1000 * (process_time() - started))
        if command:
            tallies[match.players[seat].controller].update(deeds(view, command))
            match.refused += match.submit(command) is not None


def main(players: str = "easy,normal,hard,hard", games: str = "20", preset: str = "") -> int:
    bots, tallies, calls, refused = (
        players.split(","),
        defaultdict[str, Counter[str]](Counter),
        list[float](),
        0,
    )
    wins: Counter[str] = Counter()
    for index in range(int(games)):
        seats = [Player(bot, bot) for bot in np.roll(bots, index).tolist()]
        setup = usual_setup(IN_TIME, seats, FIRST_SEED + index)
        rules = load_rules(IN_TIME, settings=[f"options.era={ERAS[index % len(ERAS)]}"])
        match, _ = start_match(IN_TIME, rules, structs.replace(setup, preset=preset or setup.preset), None)
        watch(match, tallies, calls)
        refused += match.refused
        if match.outcome and match.outcome.winner is not None:
            wins[seats[match.outcome.winner].controller] += 1
    print(f"{'For each seat in a game':32}", *(f"{bot:>7}" for bot in tallies))
    for deed in sorted(sum(tallies.values(), Counter[str]())):
        rates = [tally[deed] / int(games) / bots.count(bot) for bot, tally in tallies.items()]
        print(f"{deed:32}", *(f"{rate:7.1f}" for rate in rates))
    middle, high, longest = np.percentile(calls, [50, 99, 100])
    print(f"Wins: {dict(wins)}; {refused} commands refused")
    print(f"A call: median {middle:.2f} ms, 99th percentile {high:.1f} ms, longest {longest:.0f} ms")
    return int(refused > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

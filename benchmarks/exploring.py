"""Thirty explorers on a world of 150x100 in Invasion Force: their speed, and whether aircraft get down.

Exits 1 if an aircraft is lost to fuel, or if their commands take over 100 ms of CPU in the mean turn.
"""

import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.core.worldmap import UNKNOWN
from rexqt.files.rules import override
from rexqt.games.invasion.commands import EndRound, GiveOrder
from rexqt.games.invasion.events import Crashed, Interrupted
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.marching import next_march_command
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play
from rexqt.staff.orders import Explore
from tests.games.invasion.scenes import RULES

TURNS, EXPLORERS, MOST_MS = 100, 30, 100
KINDS = ("infantry", "armor", "destroyer", "fighter", "air_cavalry", "submarine", "bomber")


def explore(seed: int, stacking: bool) -> bool:
    """The seat has every third city. An explorer that stops for what it has found is sent on."""
    rules = override(INVASION, RULES, {"options.stacking": stacking, "players.1.production": 1})
    match = start_match(INVASION, rules, Setup((Player("A"), Player("B")), seed, 150, 100))[0]
    state, view = match.state, match.view(0)
    play, side = Play(rules, state), view.side
    for tile in list(state.neutral)[::3]:
        side.cities[tile], state.holders[tile] = state.neutral.pop(tile), 1
        side.towns.pop(tile, None)
        sight.look_around(play, side, tile)
    ports = cycle([tile for tile, city in side.cities.items() if city.is_port][:10])
    busy = {play.create(side, kind, next(ports)).id for kind in islice(cycle(KINDS), EXPLORERS)}
    times, stops, crashes = [], Counter[str](), 0
    for _ in range(TURNS):
        spent = 0.0
        while True:
            for id in sorted(busy & side.units.keys()):
                if side.units[id].order is None:
                    match.submit(GiveOrder(id, Explore()))
            start = process_time()
            command = next_march_command(view)
            spent += process_time() - start
            assert match.submit(command or EndRound()) is None
            for event in match.inboxes[0].collect():
                crashes += isinstance(event, Crashed)
                if isinstance(event, Interrupted):
                    stops[event.cause] += 1
                    busy -= {event.unit.id} if event.cause not in ("city", "enemy") else set()
            if command is None:
                break
        times.append(1000 * spent)
        match.submit(EndRound())
    seen = 1 - side.terrain.count(UNKNOWN) / view.grid.area
    print(
        f"seed {seed}, stacking {stacking}: {mean(times):.0f} ms a turn, at worst {max(times):.0f};",
        f"{seen:.0%} explored; {crashes} crashed; stops {dict(stops)}",
    )
    return not crashes and mean(times) <= MOST_MS


if __name__ == "__main__":
    results = [explore(seed, stacking) for seed in (1, 2) for stacking in (True, False)]
    sys.exit(not all(results))

"""The CPU that 150 units under standing orders take in a turn, on a world of 100x60 of each game."""

import sys
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).parents[1]))

from rexqt.core.game import Player, Setup
from rexqt.core.start import start_match
from rexqt.files.rules import load_rules, override
from rexqt.games.invasion import commands as invasion_commands
from rexqt.games.invasion import marching as invasion_marching
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.rules import sight
from rexqt.games.invasion.rules.play import Play as InvasionPlay
from rexqt.games.rex import commands as rex_commands
from rexqt.games.rex import marching as rex_marching
from rexqt.games.rex.game import REX
from rexqt.games.rex.rules.play import Play as RexPlay
from rexqt.staff.orders import Circuit, Escort, Explore, GoTo, Survey, Waypoints

UNITS, TURNS, SPREAD = 150, 12, 22
PLAYERS = Player("A"), Player("B")


def invasion_army(random):
    rules = override(INVASION, load_rules(INVASION), {"players.1.production": 1})
    match = start_match(INVASION, rules, Setup(PLAYERS, 1, 100, 60))[0]
    state, side = match.state, match.view(0).side
    play = InvasionPlay(rules, state)
    for tile in list(state.neutral)[::3]:
        side.cities[tile], state.holders[tile] = state.neutral.pop(tile), 1
        side.towns.pop(tile, None)
        sight.look_around(play, side, tile)
    ports = [tile for tile, city in side.cities.items() if city.is_port]
    kinds = cycle(("infantry", "armor", "armor", "destroyer", "fighter", "submarine", "bomber"))
    while len(side.units) < UNITS:
        play.create(side, next(kinds), random.choice(ports))
    return match


def rex_army(random):
    match = start_match(REX, load_rules(REX), Setup(PLAYERS, 1, 100, 60))[0]
    play, view = RexPlay(match.rules, match.state), match.view(0)
    kinds = cycle(("army", "laser_tank", "army", "gun_boat", "gunship", "hover_scout", "destroyer"))
    near, count = view.grid.within(view.headquarters.tile, SPREAD), len(view.side.units)
    for made in range(UNITS + 12):
        kind = next(kinds) if made >= 12 else "fuel_depot"
        ground = match.rules.figures[kind]
        free = [t for t in near if ground[match.state.terrain[t]].may_enter and not play.occupant(t)]
        unit = play.make(0, kind, random.choice(free))
        unit.fuel = view.spec(unit).fuel
        play.put(unit, unit.tile)
    assert len(view.side.units) == count + UNITS + 12
    return match


def measure(name, army, commands, marching):
    """A unit that stops is given another order at the start of the next turn."""
    random = Random(1)
    match = army(random)
    view, times, steps = match.view(0), [], 0
    for _ in range(TURNS):
        for unit in [unit for unit in view.side.units.values() if unit.order is None]:
            near = view.grid.within(unit.tile, 6)
            points = tuple(random.sample(near, 3))
            wards = [other.id for other in view.side.units.values() if other.tile in near]
            orders = Explore(), Survey(points[0], 3), Waypoints(points), Circuit(points), GoTo(points[0])
            match.submit(commands.GiveOrder(unit.id, random.choice((*orders, Escort(random.choice(wards))))))
        spent = 0.0
        while True:
            start = process_time()
            command = marching.next_march_command(view)
            spent += process_time() - start
            if command is None:
                break
            assert match.submit(command) is None
            steps += isinstance(command, commands.Step)
        times.append(1000 * spent)
        match.submit(commands.EndRound())
        while match.to_act != 0:
            match.call_bot() if match.awaits_bot else match.submit(commands.EndRound())
    print(f"{name}: {mean(times):.0f} ms a turn, at worst {max(times):.0f}; {steps / TURNS:.0f} steps a turn")


if __name__ == "__main__":
    measure("Invasion Force", invasion_army, invasion_commands, invasion_marching)
    measure("Imperium Rex", rex_army, rex_commands, rex_marching)

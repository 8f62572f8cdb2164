"""Its round: take stock, choose products, and move each unit."""

import numpy as np

from rexqt.core.worldmap import UNKNOWN
from rexqt.games.invasion.ai import rota, tactics
from rexqt.games.invasion.ai.landsman import flights, requests, roaming, troops
from rexqt.games.invasion.ai.landsman.memory import Memory, Posting
from rexqt.games.invasion.commands import Command, EndRound
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.geography import label_regions

_COASTERS = 35
"""The share of new troops, in percent, that walk the first coast that they come to."""


def play(view: View, memory: Memory) -> Command | None:
    if memory.turn != view.public.turn:
        memory.turn = view.public.turn
        _take_stock(view, memory)
        rota.call_on_cities(view, memory)
        memory.units = list(reversed(view.side.units))
        return None
    return rota.attend(view, memory, requests.choose, _move) if memory.cities or memory.units else EndRound()


def _move(view: View, memory: Memory, unit: Unit) -> Command | None:
    """It has no use for a ship that it finds itself with."""
    duty = {"land": troops.command, "air": flights.command}.get(view.spec(unit).domain)
    return duty(view, memory, unit, memory.postings[unit.id]) if duty else None


def _take_stock(view: View, memory: Memory) -> None:
    side = view.side
    memory.held += [tile for tile in side.cities if tile not in memory.held]
    memory.postings = {id: memory.postings.get(id) or _post(memory, unit) for id, unit in side.units.items()}
    prices = np.array(view.rules.entry[view.rules.combat.militia])
    prices[UNKNOWN] = 0
    is_walkable = (prices[np.frombuffer(side.terrain, np.uint8)] > 0) | (
        np.frombuffer(side.roads, np.uint8) > 0
    )
    land = label_regions(view.grid, is_walkable)
    walkers = [unit for unit in side.units.values() if view.spec(unit).domain == "land" and unit.moves]
    reached = {*land[list(side.cities)].tolist(), *land[[unit.tile for unit in walkers]].tolist()}
    memory.unreachable = [tile for tile in side.towns if land[tile] not in reached]
    for unit in walkers:
        if land[memory.postings[unit.id].home] != land[unit.tile]:
            memory.postings[unit.id].home = unit.tile
    memory.guards = {}
    if memory.habits.is_organised:
        _post_guards(view, memory, walkers)


def _post(memory: Memory, unit: Unit) -> Posting:
    """A new unit belongs to the city that asked for it."""
    is_coasting = memory.habits.follows_coasts and memory.cup.chance(_COASTERS)
    return Posting(memory.patrons.get(unit.tile, unit.tile), memory.cup.roll(roaming.HEADINGS), is_coasting)


def _post_guards(view: View, memory: Memory, walkers: list[Unit]) -> None:
    distance = view.grid.distance
    for city, threat in tactics.threatened_cities(view).items():
        for post in tactics.guard_posts(view, view.rules.combat.militia, city, threat):
            free = [unit for unit in walkers if unit.id not in memory.guards]
            guard = min(free, key=lambda unit: distance(unit.tile, post), default=None)
            if guard and distance(guard.tile, post) <= tactics.GUARD_CALL:
                memory.guards[guard.id] = post

"""Where a laden ferry's troops are wanted, and where they should land."""

from collections import Counter

import numpy as np

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts, ways
from rexqt.games.invasion.ai.admiral.memory import Landmass, Memory
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import Numbers, distances

_GOALS_WEIGHED, _GOALS_A_LANDMASS = 16, 4
_FIRST_LANDING = 4
"""How many times warier it is of an enemy's shore where it has no foothold."""
_FOR_TROOPS, _FOR_WILDS, _FOR_A_ROCK = 6, 10, 24
"""Its reluctance, in hexes, to sail for land with no known city: with enemies, much to see, or little."""
_WORTH_A_LANDING = 3
"""The troops that a wild landmass must need, while there is a deep unknown to sail for."""
_SAILING_A_MARCH = 2
"""Hexes that a ferry sails while troops walk one."""
_SHARED_BEACH, _WATCHED_BEACH = 2, 3
"""Hexes that it would sail to avoid each other ferry, and each enemy near the shore."""
_WATCH = 6
"""Turns for which troops seen near a shore are supposed to be there still."""


def choose(view: View, memory: Memory, ferry: Unit) -> tuple[Tile, Tile] | None:
    """The goal of its troops, and the water from which they land."""
    side, grid = view.side, view.grid
    inbound = Counter[int]()
    for id, errand in memory.errands.items():
        if errand.purpose == "land" and id != ferry.id and id in side.units:
            inbound[charts.label(memory.chart.land, errand.goal)] += len(side.units[id].holds)
    wanted = charts.troops_to_ship if memory.skills.prospects else charts.troops_wanted
    goals = [
        (reluctance + grid.distance(ferry.tile, tile), reluctance, tile)
        for number, landmass in memory.chart.landmasses.items()
        if wanted(view, landmass) > inbound[number]
        if landmass.neutral
        or landmass.hostile
        or landmass.wilds >= _WORTH_A_LANDING * memory.chart.is_questing
        for reluctance, tile in _goals_on(view, landmass, ferry, inbound[number])
    ]
    field = ways.sea_field(view, memory, ferry) if goals else b""
    best: tuple[int, Tile, Tile] | None = None
    for least, reluctance, tile in sorted(goals)[:_GOALS_WEIGHED]:
        if best and least - 1 > best[0]:
            break
        if beach := water_off(view, memory, ferry, field, tile):
            option = beach[0] + reluctance, beach[1], tile
            best = min(best or option, option)
    return (best[2], best[1]) if best else None


def ashore(view: View, memory: Memory, goal: Tile, water: Tile) -> Tile:
    """The hex beside that water that is nearest to the goal, on its landmass."""
    land, number = memory.chart.land, charts.label(memory.chart.land, goal)
    shore = [tile for tile in view.grid.neighbours(water) if charts.label(land, tile) == number]
    return min(shore, key=lambda tile: view.grid.distance(tile, goal), default=goal)


def _goals_on(view: View, landmass: Landmass, ferry: Unit, inbound: int) -> list[tuple[int, Tile]]:
    """Each with the extra hexes that the ferry would sooner sail to go elsewhere."""
    towns, distance = view.side.towns, view.grid.distance
    is_begun = bool(landmass.cities or landmass.troops or inbound)
    caution = (
        0
        if not landmass.hostile
        else (1 if is_begun else _FIRST_LANDING) * (10 - tactics.aggressiveness(view))
    )
    goals = [(caution, tile) for tile in (*landmass.neutral, *landmass.hostile) if tile in towns]
    goals = sorted(goals, key=lambda goal: distance(ferry.tile, goal[1]))[:_GOALS_A_LANDMASS]
    spots = landmass.intruders or landmass.frontier
    if spots and not goals:
        rock = _FOR_A_ROCK - len(landmass.frontier)
        doubt = _FOR_TROOPS if landmass.intruders else max(0, max(_FOR_WILDS, rock) - landmass.wilds)
        goals.append((doubt, min(spots, key=lambda tile: distance(ferry.tile, tile))))
    return goals


def water_off(view: View, memory: Memory, ferry: Unit, field: bytes, goal: Tile) -> tuple[int, Tile] | None:
    """The known water off a hex's landmass from which troops get to it the soonest, after what that costs."""
    number, costs = charts.label(memory.chart.land, goal), np.frombuffer(field, np.uint8)
    waters = charts.waters_off(view, memory.chart, [number] if number else [])
    waters = waters[costs[waters] != FAR]
    if not waters.size:
        return None
    marches = distances(view.grid, [goal], waters)[0]
    is_shuttling = memory.skills.crosses_narrows and charts.landmass_at(memory.chart, goal).hostile
    totals = costs[waters] + (1 if is_shuttling else _SAILING_A_MARCH) * (marches + (marches > 1))
    if is_shuttling:
        totals += _crowding(view, memory, ferry, waters) * (marches > 1)
    best = int(totals.argmin())
    return int(totals[best]), Tile(int(waters[best]))


def _crowding(view: View, memory: Memory, ferry: Unit, waters: Numbers) -> Numbers:
    """A landing goes in on a broad front, and not where the enemy is waiting."""
    taken = [
        errand.place for id, errand in memory.errands.items() if errand.purpose == "land" and id != ferry.id
    ]
    foes = [tile for tile, seen in tactics.recent_sightings(view, _WATCH).items() if view.spec(seen).captures]
    crowding = np.zeros(len(waters), np.intp)
    if taken:
        crowding += _SHARED_BEACH * (distances(view.grid, taken, waters) <= 1).sum(axis=0)
    if foes:
        crowding += _WATCHED_BEACH * (distances(view.grid, foes, waters) <= tactics.RECENT).sum(axis=0)
    return crowding

"""What troops do: fight what they meet, retake, guard, hunt, take cities, and otherwise explore."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.landsman import roaming
from rexqt.games.invasion.ai.landsman.memory import Memory, Posting
from rexqt.games.invasion.ai.landsman.requests import PARISH
from rexqt.games.invasion.commands import Command, Step
from rexqt.games.invasion.rules import combat
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_IN_PASSING = 4
"""However far from home, it turns aside for a city or an enemy this near."""


def command(view: View, memory: Memory, unit: Unit, posting: Posting) -> Command | None:
    if (target := _target(view, memory, unit)) is not None:
        return Step(unit.id, target)
    goal = _goal(view, memory, unit, posting)
    if goal == unit.tile:
        return None
    if goal is None:
        tile = roaming.explore(view, memory, unit, posting)
    else:
        tile = roaming.go_to(view, memory, unit, posting, goal)
    posting.last = unit.tile
    return None if tile is None else Step(unit.id, tile)


def _target(view: View, memory: Memory, unit: Unit) -> Tile | None:
    """A city before a unit."""
    if memory.habits.is_organised:
        options = list(tactics.attacks(view, unit))
    else:
        beside = view.grid.neighbours(unit.tile)
        options = [
            (0, tile) for tile in beside if view.is_hostile(tile) and combat.manner_of(view, unit, tile)
        ]
    return max(options, key=lambda option: (option[1] in view.side.towns, option))[1] if options else None


def _goal(view: View, memory: Memory, unit: Unit, posting: Posting) -> Tile | None:
    side, distance = view.side, view.grid.distance

    def nearest(tiles: list[Tile]) -> Tile | None:
        return min(tiles, key=lambda tile: distance(unit.tile, tile), default=None)

    def is_its_business(tile: Tile) -> bool:
        return distance(posting.home, tile) <= PARISH or distance(unit.tile, tile) <= _IN_PASSING

    towns = [tile for tile in side.towns if tile not in memory.unreachable]
    lost = [tile for tile in towns if tile in memory.held]
    if not memory.habits.is_organised:
        return nearest(lost)
    if unit.id in memory.guards:
        return memory.guards[unit.id]
    intruders = [
        tile for tile, seen in tactics.recent_sightings(view).items() if view.spec(seen).domain == "land"
    ]
    for goals in (lost, intruders, towns):
        if (goal := nearest(list(filter(is_its_business, goals)))) is not None:
            return goal
    return None

"""Charting the sea. It picks the waters, and the staff explores them."""

import numpy as np

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts, orders, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import beside, mask_of

_ELBOW_ROOM = 6
_RETHINK, _RETHINK_A_QUEST = 8, 2
_WORTH_A_TURN = 3
"""The hexes newly seen for which a ship turns aside in the open sea."""
_OPEN_SEA, _COAST, _STALE = 4.0, 12.0, 0.5
"""The interest of a hex while there are cities to find: unseen, unseen beside land, and long unwatched."""
_CASTING_OFF = 4.0
"""Added to every voyage's length, so that the nearest hex does not always win."""


def roam(view: View, memory: Memory, ship: Unit) -> Command | None:
    """It explores while there is much to see at hand, and else makes for water that is worth a look."""
    errand, turn = memory.errand(ship.id, "explore"), view.public.turn
    is_questing = memory.chart.is_questing and 0 < memory.chart.crossings[ship.tile] < FAR
    if not is_questing and (orders.is_exploring(view, ship) or _has_a_view(view, ship)):
        memory.errands.pop(ship.id, None)
        return orders.explore(view, memory, ship)
    has_arrived = errand is not None and errand.goal == ship.tile and errand.since < turn
    if (
        errand is None
        or has_arrived
        or turn - errand.since >= (_RETHINK_A_QUEST if is_questing else _RETHINK)
    ):
        goal = _quest(view, memory, ship) if is_questing else _best_waters(view, memory, ship)
        errand = memory.errands[ship.id] = Errand("explore", goal, turn)
    return orders.follow(view, memory, ship, errand)


def _quest(view: View, memory: Memory, ship: Unit) -> Tile:
    """The nearest of the deep unknown."""
    field, tile = memory.chart.crossings, ship.tile
    while field[tile]:
        tile = min(view.grid.neighbours(tile), key=field.__getitem__)
    return tile


def _has_a_view(view: View, ship: Unit) -> bool:
    def is_off_shore(tile: Tile) -> bool:
        return any(charts.is_habitable(view, other) for other in view.grid.neighbours(tile))

    return charts.has_cities_to_find(view) and any(
        unseen >= _WORTH_A_TURN or is_off_shore(tile)
        for tile in view.grid.neighbours(ship.tile)
        if (unseen := ways.unseen_from(view, tile)) and tactics.is_open(view, ship, tile)
    )


def _best_waters(view: View, memory: Memory, ship: Unit) -> Tile:
    grid, costs = view.grid, np.frombuffer(ways.sea_field(view, memory, ship), np.uint8)
    tiles = np.flatnonzero((costs != FAR) & (costs != 0))
    interest = charts.stale(memory)[tiles] * 1.0
    if charts.has_cities_to_find(view):
        is_coast = beside(grid, charts.labels(memory.chart.land) > 0)[tiles]
        unseen = np.where(is_coast, _COAST, _OPEN_SEA)
        interest = np.where(charts.unknown(view)[tiles], unseen, interest * _STALE)
    others = [each.goal for id, each in memory.errands.items() if each.purpose == "explore" and id != ship.id]
    is_claimed = mask_of(grid, (tile for goal in others for tile in grid.within(goal, _ELBOW_ROOM)))
    interest[is_claimed[tiles]] *= charts.CLAIMED
    scores = interest / (costs[tiles] + _CASTING_OFF)
    return Tile(int(tiles[scores.argmax()])) if scores.any() else ship.tile

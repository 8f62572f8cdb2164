"""What any ship may do: chart the sea, and put in for repair."""

import numpy as np

from rexqt.core.fields import FAR
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.admiral import charts, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import beside

_ELBOW_ROOM = 6
_RETHINK = 8
_SHORE, _WORTH_A_TURN = 4, 3
"""In hexes newly seen: what a step along a shore counts for, and the least for which a ship turns aside."""
_OPEN_SEA, _COAST, _STALE = 4.0, 12.0, 0.5
"""The interest of a hex while there are cities to find: unseen, unseen beside land, and long unwatched."""
_CASTING_OFF = 4.0
"""Added to every voyage's length, so that the nearest hex does not always win."""


def roam(view: View, memory: Memory, ship: Unit) -> Command | None:
    """Along a new coast, since that is where cities show; else to the nearest water that is worth a look."""
    if memory.chart.is_questing and (step := _quest(view, memory, ship)):
        return step
    if charts.has_cities_to_find(view) and (tile := _best_neighbour(view, memory, ship)) is not None:
        memory.errands.pop(ship.id, None)
        return ways.step(view, memory, ship, tile)
    errand = memory.errand(ship.id, "explore")
    has_arrived = errand is not None and errand.goal == ship.tile and errand.route
    if errand is None or has_arrived or view.public.turn - errand.since >= _RETHINK:
        errand = memory.errands[ship.id] = _plan_voyage(view, memory, ship)
    return ways.follow(view, memory, ship, errand)


def mend(view: View, memory: Memory, ship: Unit) -> Command | None:
    """To the nearest port, and then it rests."""
    if ship.tile in view.side.cities:
        return None
    errand = memory.errand(ship.id, "mend")
    if errand is None or (errand.goal not in view.side.cities and errand.since < view.public.turn):
        route = ways.sail_for(view, memory, ship, view.side.cities) or []
        errand = memory.errands[ship.id] = Errand(
            "mend", route[0] if route else ship.tile, view.public.turn, route
        )
    return ways.follow(view, memory, ship, errand)


def _quest(view: View, memory: Memory, ship: Unit) -> Command | None:
    """A step towards the deep unknown."""
    field = memory.chart.crossings
    options = [
        (field[tile], -ways.unseen_from(view, tile), tile)
        for tile in view.grid.neighbours(ship.tile)
        if field[tile] < field[ship.tile] and tactics.is_open(view, ship, tile)
    ]
    if not options:
        return None
    memory.errands.pop(ship.id, None)
    return ways.step(view, memory, ship, min(options)[-1])


def _best_neighbour(view: View, memory: Memory, ship: Unit) -> Tile | None:
    def is_off_shore(tile: Tile) -> bool:
        return any(charts.is_habitable(view, other) for other in view.grid.neighbours(tile))

    options = [
        (unseen + _SHORE * is_off_shore(tile), memory.cup.roll(6), tile)
        for tile in view.grid.neighbours(ship.tile)
        if (unseen := ways.unseen_from(view, tile)) and tactics.is_open(view, ship, tile)
    ]
    return max(options)[-1] if options and max(options)[0] >= _WORTH_A_TURN else None


def _plan_voyage(view: View, memory: Memory, ship: Unit) -> Errand:
    grid, field, unknown = view.grid, ways.sea_field(view, memory, ship), charts.unknown(view)
    costs = np.frombuffer(field, np.uint8)
    interest = charts.stale(memory) * 1.0
    if charts.has_cities_to_find(view):
        is_coast = beside(grid, charts.labels(memory.chart.land) > 0)
        interest = np.where(unknown, np.where(is_coast, _COAST, _OPEN_SEA), interest * _STALE)
    for id, errand in memory.errands.items():
        if errand.purpose == "explore" and id != ship.id:
            interest[grid.within(errand.goal, _ELBOW_ROOM)] *= charts.CLAIMED
    scores = np.where((costs == FAR) | (costs == 0), 0, interest / (costs + _CASTING_OFF))
    goal = Tile(int(scores.argmax())) if scores.any() else ship.tile
    return Errand("explore", goal, view.public.turn, ways.route_out_to(view, field, goal))

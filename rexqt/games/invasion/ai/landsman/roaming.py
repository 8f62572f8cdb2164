"""The ways in which troops get about: wandering, bouncing, coasting, and going to a hex."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.landsman.memory import Memory, Posting
from rexqt.games.invasion.ground import WATERS
from rexqt.games.invasion.rules import routes
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

HEADINGS = 6
_TURNS = ((1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1))
"""Clockwise from east, in columns and rows."""
_TIRES = 4
"""The chance, each step, that a unit leaves the coast."""


def ahead(view: View, tile: Tile, heading: int, hexes: int = 1) -> Tile | None:
    (x, y), (across, down) = view.grid.centre(tile), _TURNS[heading % HEADINGS]
    return view.grid.under(x + across * hexes, y + down * hexes * view.grid.row_height)


def explore(view: View, memory: Memory, unit: Unit, posting: Posting) -> Tile | None:
    ways = {
        heading: tile
        for heading in range(HEADINGS)
        if (tile := ahead(view, unit.tile, heading)) is not None and tactics.is_open(view, unit, tile)
    }
    if not ways:
        return None
    if posting.is_coasting and (heading := _along_the_coast(view, unit, posting, ways)) is not None:
        posting.heading, posting.is_coasting = heading, not memory.cup.chance(_TIRES)
    elif not (memory.habits.bounces and posting.heading in ways):
        posting.heading = memory.cup.pick(list(ways))
    return ways[posting.heading]


def go_to(view: View, memory: Memory, unit: Unit, posting: Posting, goal: Tile) -> Tile | None:
    """The next step, or None if it finds none."""
    beside = [tile for tile in view.grid.neighbours(unit.tile) if tactics.is_open(view, unit, tile)]
    if memory.habits.plans_routes:
        if posting.route and posting.route[-1] == unit.tile:
            posting.route.pop()
        if posting.goal != goal or (posting.route and posting.route[-1] not in beside):
            posting.goal, posting.route = goal, (routes.find_route(view, unit, goal) or [])[::-1]
        if posting.route and posting.route[-1] in beside:
            return posting.route[-1]
    onward = [tile for tile in beside if tile != posting.last] or beside
    return min(onward, key=lambda tile: (view.grid.distance(tile, goal), memory.cup.roll(6)), default=None)


def _along_the_coast(view: View, unit: Unit, posting: Posting, ways: dict[int, Tile]) -> int | None:
    """Keeping the water on its left hand. None away from any."""

    def is_water(heading: int) -> bool:
        tile = ahead(view, unit.tile, heading)
        return tile is not None and view.side.terrain[tile] in WATERS

    has_met_water = False
    for turn in range(-2, HEADINGS + 4):
        heading = (posting.heading + turn) % HEADINGS
        if has_met_water and heading in ways:
            return heading
        has_met_water |= is_water(heading)
    return None

"""Aircraft search round their cities and strike what they find. Air cavalry goes where troops cannot."""

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import tactics
from rexqt.games.invasion.ai.landsman import roaming
from rexqt.games.invasion.ai.landsman.memory import Memory, Posting
from rexqt.games.invasion.commands import Command, Step
from rexqt.games.invasion.rules import fuel, movement, odds, routes
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View

_RESERVE = 2
"""Fuel kept for the step itself, and for a hex that turns out to be taken."""


def command(view: View, memory: Memory, plane: Unit, posting: Posting) -> Command | None:
    if view.spec(plane).captures:
        return _storm(view, memory, plane)
    home = fuel.way_home(view, plane, plane.tile) or 0
    if home + _RESERVE >= plane.fuel:
        posting.route = []
    elif attacks := list(tactics.attacks(view, plane)):
        return Step(plane.id, max(attacks)[1])
    elif (quarry := _quarry(view, plane)) is not None:
        return _head_for(view, plane, quarry) or _land(view, plane)
    if not view.is_aloft(plane):
        posting.route = _search_pattern(view, memory, plane, posting)
    while posting.route and posting.route[-1] == plane.tile:
        posting.route.pop()
    return (_head_for(view, plane, posting.route[-1]) if posting.route else None) or _land(view, plane)


def _search_pattern(view: View, memory: Memory, plane: Unit, posting: Posting) -> list[Tile]:
    """A triangle out from its own city, a sixth of the circle on from the last."""
    reach = view.spec(plane).range
    if plane.tile != posting.home and view.grid.distance(plane.tile, posting.home) < reach - _RESERVE:
        return [posting.home]
    posting.heading = (posting.heading + 1) % roaming.HEADINGS
    side = reach // 3 - memory.cup.roll(3)
    corners = (roaming.ahead(view, plane.tile, posting.heading + turn, max(1, side)) for turn in (1, 0))
    return [corner for corner in corners if corner is not None]


def _quarry(view: View, plane: Unit) -> Tile | None:
    """An enemy seen in this turn that it could reach in this turn."""
    near = [
        (hexes, tile)
        for tile, seen in tactics.recent_sightings(view, 0).items()
        if 1 < (hexes := view.grid.distance(plane.tile, tile)) <= plane.moves // view.rules.movement.open_hex
        if odds.can_attack(view.rules, plane.kind, seen.kind)
        and fuel.can_return(view, plane, tile, plane.fuel - hexes)
    ]
    return min(near)[1] if near else None


def _storm(view: View, memory: Memory, plane: Unit) -> Command | None:
    distance = view.grid.distance
    towns = [tile for tile in memory.unreachable if tile in view.side.towns]
    for town in sorted(towns, key=lambda tile: distance(plane.tile, tile))[:1]:
        if (
            distance(plane.tile, town) <= plane.fuel
            and (route := routes.find_route(view, plane, town)) is not None
        ):
            return _take_step(view, plane, route[0]) if route else Step(plane.id, town)
        in_range = [city for city in view.side.cities if distance(plane.tile, city) < plane.fuel]
        base = min(in_range, key=lambda city: distance(city, town), default=plane.tile)
        if route := routes.find_route(view, plane, base):
            return _take_step(view, plane, route[0])
    return _land(view, plane)


def _head_for(view: View, plane: Unit, goal: Tile) -> Command | None:
    """A step nearer, from which it could still land."""
    distance = view.grid.distance
    for tile in sorted(view.grid.neighbours(plane.tile), key=lambda tile: distance(tile, goal))[:3]:
        is_clear = tactics.is_open(view, plane, tile) and (tile == goal or tile not in view.side.cities)
        if is_clear and fuel.can_return(view, plane, tile, plane.fuel - _RESERVE):
            return Step(plane.id, tile)
    return None


def _land(view: View, plane: Unit) -> Command | None:
    route = routes.route_home(view, plane) if view.is_aloft(plane) else None
    return _take_step(view, plane, route[0]) if route else None


def _take_step(view: View, plane: Unit, tile: Tile) -> Command | None:
    return None if movement.check_move(view, plane, tile) else Step(plane.id, tile)

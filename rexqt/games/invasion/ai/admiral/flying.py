"""Aircraft scout, strike and move up to the front, and always keep the fuel to land."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.invasion.ai import roles, tactics
from rexqt.games.invasion.ai.admiral import charts, fighting, prospecting, ways
from rexqt.games.invasion.ai.admiral.memory import Errand, Memory
from rexqt.games.invasion.commands import Command, Step
from rexqt.games.invasion.rules import fuel, movement, routes
from rexqt.games.invasion.state import Unit
from rexqt.games.invasion.view import View
from rexqt.worldgen.layers import distances

_RESERVE = 1
"""Fuel kept for a hex that turns out to be taken."""
_ELBOW_ROOM = 4
_SIGHTSEEING = 0.35
"""The hexes that it would stray to see one more."""
_PROSPECTING = 2.5
"""What a hex of likely land counts for."""
_RIVALRY, _DECK = 4, 3
"""In hexes: how much farther a city seems for each unit bound there, and how much nearer a deck."""
_UNSEEN = 6.0
"""The interest of a hex never seen. Long unwatched, water has 1 and land 2."""
_TAKE_OFF = 6
"""Added to every flight's length, so that the nearest hex does not always win."""
_CHOOSY, _WORTH_A_FLIGHT = 70, 0.4
"""The chance that a scout on the ground holds out for new ground, and the score that it then asks."""
_SAMPLES, _NEAREST = 200, 8
"""Of the unknown: how many hexes it looks at, and how many of them judge a landing place."""


def command(view: View, memory: Memory, plane: Unit) -> Command | None:
    distance = view.grid.distance
    known = memory.havens[1] if memory.havens and memory.havens[0] == plane.id else fuel.havens(view, plane)
    havens = [tile for tile in known if distance(plane.tile, tile) <= plane.fuel]
    memory.havens = plane.id, havens

    def spare_at(tile: Tile) -> int:
        """The fuel to spare after a step there."""
        return plane.fuel - 1 - min(map(partial(distance, tile), havens), default=plane.fuel)

    if roles.role_of(view.rules, view.spec(plane)) == "airborne" and (order := _storm(view, memory, plane)):
        return order
    strike = fighting.attack(view, memory, plane)
    if strike and (spare_at(strike.tile) >= 0 or not havens):
        return strike
    goal = _goal(view, memory, plane, havens)
    if goal is None:
        return _land(view, plane)
    options = [
        (distance(tile, goal) - _SIGHTSEEING * _new_from(view, memory, tile), tile)
        for tile in view.grid.neighbours(plane.tile)
    ]
    for _, tile in sorted(options):
        is_landing = tile == goal and tile in havens
        is_open = _can_land(view, plane, tile) if is_landing else _is_clear(view, plane, tile)
        if is_open and spare_at(tile) >= _RESERVE * (tile not in havens):
            return ways.step(view, memory, plane, tile)
    return _land(view, plane)


def _is_clear(view: View, plane: Unit, tile: Tile) -> bool:
    return tile not in view.side.cities and tactics.is_open(view, plane, tile)


def _can_land(view: View, plane: Unit, tile: Tile) -> bool:
    return movement.check_move(view, plane, tile) is None


def _new_from(view: View, memory: Memory, tile: Tile) -> float:
    if memory.chart.promise:
        return _PROSPECTING * prospecting.seen_from(view, memory, tile)
    return sum(memory.unwatched[other] > charts.STALE for other in view.grid.neighbours(tile))


def _land(view: View, plane: Unit) -> Command | None:
    route = routes.route_home(view, plane) if view.is_aloft(plane) else None
    return Step(plane.id, route[0]) if route and _can_land(view, plane, route[0]) else None


def _storm(view: View, memory: Memory, plane: Unit) -> Command | None:
    """An assault uses up air cavalry either way, so it needs no fuel to come back."""
    towns, distance = view.side.towns, view.grid.distance
    errand = memory.errand(plane.id, "take")
    claimed = [
        other.goal for id, other in memory.errands.items() if other.purpose == "take" and id != plane.id
    ]
    near = [tile for tile in towns if distance(plane.tile, tile) <= plane.fuel - _RESERVE * (errand is None)]
    near.sort(key=lambda tile: distance(plane.tile, tile) + _RIVALRY * claimed.count(tile))
    for town in [errand.goal] if errand and errand.goal in near else near[:2]:
        route = routes.find_route(view, plane, town)
        if route is not None and (not route or _can_land(view, plane, route[0])):
            memory.errands[plane.id] = Errand("take", town, view.public.turn)
            return Step(plane.id, route[0] if route else town)
    return None


def _goal(view: View, memory: Memory, plane: Unit, havens: Sequence[Tile]) -> Tile | None:
    """Prey, or else something to see, or else a landing place nearer the action. None if it should land."""
    distance = view.grid.distance

    def is_in_range(tile: Tile) -> bool:
        left = plane.fuel - distance(plane.tile, tile) - _RESERVE * (tile not in havens)
        return any(distance(tile, haven) <= left for haven in havens)

    if not havens:
        return None
    is_scout = not view.spec(plane).captures
    for tile in fighting.prey(view, memory, plane, view.spec(plane).speed * 2) if is_scout else ():
        if tile != plane.tile and is_in_range(tile):
            return tile
    errand = memory.errand(plane.id, "explore", "station")
    if errand and errand.goal != plane.tile and is_in_range(errand.goal):
        if errand.goal in havens or memory.unwatched[errand.goal]:
            return errand.goal
    elif (
        errand and errand.goal == plane.tile and not view.is_aloft(plane) and errand.since == view.public.turn
    ):
        return None
    if is_scout and (deck := _idle_deck(view, plane, havens)) is not None:
        memory.errands[plane.id] = Errand("station", deck, view.public.turn)
        return deck
    base = None
    if is_scout and memory.chart.promise and not view.is_aloft(plane):
        base = prospecting.best_base(view, memory, plane.tile, havens, view.spec(plane).range // 2 or 1)
    sight = _best_sight(view, memory, plane, havens) if is_scout and base in (None, plane.tile) else None
    if sight is not None:
        goal = sight
    else:
        goal = _forward_haven(view, memory, plane, havens) if base is None or base == plane.tile else base
    memory.errands[plane.id] = Errand("station" if sight is None else "explore", goal, view.public.turn)
    return None if goal == plane.tile else goal


def _idle_deck(view: View, plane: Unit, havens: Sequence[Tile]) -> Tile | None:
    """A carrier at sea with no aircraft about it, for one that is parked in a city."""
    if plane.tile not in view.side.cities:
        return None
    planes = [other.tile for other in view.side.units.values() if view.is_aloft(other)]
    decks = [
        tile
        for tile in havens
        if (deck := view.berth(plane.kind, tile)) and view.spec(deck).is_ship and not deck.holds
        if all(view.grid.distance(tile, other) > _ELBOW_ROOM for other in planes)
    ]
    return min(decks, key=lambda tile: view.grid.distance(plane.tile, tile), default=None)


def _best_sight(view: View, memory: Memory, plane: Unit, havens: Sequence[Tile]) -> Tile | None:
    grid = view.grid
    tiles = np.array(grid.within(plane.tile, min(plane.fuel, view.spec(plane).range // 2 + 2)), np.intp)
    is_unseen = charts.unknown(view)[tiles]
    interest = is_unseen * _UNSEEN * charts.has_cities_to_find(view)
    interest += charts.stale(memory)[tiles] * (1 + (charts.labels(memory.chart.land)[tiles] > 0))
    if memory.chart.outlook:
        outlook = np.frombuffer(memory.chart.outlook, np.uint8)[tiles] / prospecting.SURE
        interest = np.where(is_unseen, _PROSPECTING * _UNSEEN * outlook, interest / _UNSEEN)
    tiles, interest = tiles[interest > 0], interest[interest > 0]
    if not tiles.size:
        return None
    others = [
        other.goal for id, other in memory.errands.items() if other.purpose == "explore" and id != plane.id
    ]
    if others:
        interest[distances(grid, others, tiles).min(axis=0) <= _ELBOW_ROOM] *= charts.CLAIMED
    gaps = distances(grid, [plane.tile, *havens], tiles)
    out, back = gaps[0], gaps[1:].min(axis=0)
    scores = np.where((out + back + _RESERVE <= plane.fuel) & (out > 0), interest / (out + _TAKE_OFF), 0)
    # While there is new ground to find, old ground is not worth a flight from a base.
    least = (
        _WORTH_A_FLIGHT
        if charts.has_cities_to_find(view) and not view.is_aloft(plane) and memory.cup.chance(_CHOOSY)
        else 0
    )
    return Tile(int(tiles[scores.argmax()])) if scores.max() > least else None


def _forward_haven(view: View, memory: Memory, plane: Unit, havens: Sequence[Tile]) -> Tile:
    """The one nearest to the enemy, or to the unknown. A deck with room counts as a little nearer."""
    side, spec = view.side, view.spec(plane)
    action = [tile for tile, town in side.towns.items() if town.owner is not None or spec.captures]
    if not action or (not spec.captures and charts.has_cities_to_find(view) and plane.id % 2):
        edge = np.flatnonzero(charts.unknown(view))
        action = [Tile(tile) for tile in edge[:: 1 + edge.size // _SAMPLES].tolist()] or action
    if not action:
        return min(havens, key=lambda haven: view.grid.distance(plane.tile, haven))
    gaps = np.sort(distances(view.grid, havens, action), axis=1)[:, : 1 if side.towns else _NEAREST].mean(
        axis=1
    )
    gaps -= [_DECK * (haven not in side.cities) for haven in havens]
    return havens[int(gaps.argmin())]

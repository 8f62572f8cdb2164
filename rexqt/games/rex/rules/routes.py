"""Routes by what a seat knows: the cheapest way, how long it takes, and how far a unit gets this round."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Tile
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import engineering, fuel, movement
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.routing import Prices, best_route

_UNSEEN = len(Surface)
_SHUN_MARCHING_FRIEND = 3
"""Extra movement points that a route would spend to go round a friend who will move on."""
_SHUN_STANDING_FRIEND = 1_000_000
"""Any way round is better."""


class Journey(NamedTuple):
    turns: list[int]
    """For each step of a route, how many turns from now it is taken."""
    fuel: int
    """The unit's range on arrival, before it refuels there."""
    moves: int
    """The movement points that it has left on arrival."""

    def moves_left(self, turn: int) -> int:
        """Those that it has to spare at the goal `turn` turns from now, if that is when it arrives."""
        return self.moves if self.turns[-1:] in ([], [turn]) else 0


def find_route(view: View, unit: Unit, goal: Tile, reach: int = 0) -> list[Tile] | None:
    """The cheapest way to within `reach` of a tile that the unit has the fuel for; None if there is none.

    Ground never seen is taken to be open. Only when friends stand in every way does the route lead through.
    """
    distance, most_steps = view.grid.distance(unit.tile, goal), fuel.fuel_range(view, unit)
    if distance <= reach:
        return []
    if distance - reach > most_steps:
        return None
    may_end_there = reach == 0 and not movement.check_destination(view, unit, goal)
    if distance == 1 and may_end_there:
        return [goal]
    if not view.spec(unit).is_mobile:
        return None
    leave, enter = prices_to_leave(view, unit.kind), prices_to_enter(view, unit)
    if unit.inside is not None:
        leave[unit.tile] = 1
    if may_end_there:
        enter[goal] = 0
    if may_end_there and view.unit_at(goal):
        leave[list(view.grid.neighbours(goal))] = 1  # Boarding costs the same from any ground.
    return best_route(view.grid, unit.tile, goal, leave, enter, reach=reach, most_steps=most_steps)


def plan_journey(view: View, unit: Unit, route: list[Tile]) -> Journey:
    """How marching along a route will go, if nothing new is seen and friends make way."""
    spec = view.spec(unit)
    tile, moves, turn, turns = unit.tile, unit.moves, 0, []
    tank, aboard = unit.fuel, fuel.fuel_in(view, unit)
    is_inside, is_landing, laid = unit.inside is not None, view.is_carried_in_the_open(unit), Feature.NONE
    for onward in route:
        if spec.burns_fuel and tank == 0:
            tank = min(spec.fuel, aboard)
            aboard, moves = aboard - tank, 0
        holder = view.at(onward)
        is_boarding = view.unit_at(onward) is not None and onward == route[-1]
        is_easy = is_inside or is_boarding or not spec.is_mobile
        cost = 1 if is_easy else movement.cost_to_leave(view, unit.kind, tile, laid)
        rounds_saving = max(0, -((moves - cost) // spec.allowance))
        turn += rounds_saving
        turns.append(turn)
        is_slow = not is_inside and movement.leaving_ends_move(view, unit.kind, tile, laid)
        is_slow = is_slow or is_mined(view, unit, onward)
        laid = engineering.laid_on_arrival(view, unit, onward)
        tile, tank, is_inside = onward, tank - 1, view.is_base(holder)
        moves += rounds_saving * spec.allowance - cost
        if is_inside or is_boarding or is_landing or is_slow or (spec.burns_fuel and tank == 0 and aboard):
            moves, is_landing = 0, False
        if holder and is_inside and onward != route[-1]:
            tank = min(spec.fuel, tank + fuel.fuel_in(view, holder))
    return Journey(turns, tank + aboard if spec.burns_fuel else fuel.UNLIMITED, moves)


def reachable(view: View, unit: Unit) -> list[Tile]:
    """The tiles on which the unit could end this round."""
    spec = view.spec(unit)
    most_steps = min(unit.moves, unit.fuel) if spec.burns_fuel else unit.moves
    if not spec.is_mobile or view.is_carried_in_the_open(unit):
        most_steps = min(most_steps, 1)
    spent = {unit.tile: 0}
    front = {unit.tile: (0, unit.charges)}
    for steps in range(most_steps):
        behind, front = front, {}
        for tile, (so_far, charges) in behind.items():
            laid = engineering.laid_on_arrival(view, unit, tile) if steps else Feature.NONE
            if (laid and charges == 1) or (steps and is_mined(view, unit, tile)):
                continue  # It is dismantled there, or stopped.
            is_easy = steps == 0 and (unit.inside is not None or not spec.is_mobile)
            cost = 1 if is_easy else movement.cost_to_leave(view, unit.kind, tile, laid)
            if not is_easy and movement.leaving_ends_move(view, unit.kind, tile, laid):
                cost = max(cost, unit.moves - so_far)
            for onward in view.grid.neighbours(tile):
                total = so_far + (1 if view.unit_at(onward) else cost)
                is_better = total < spent.get(onward, unit.moves + 1)
                if is_better and not movement.check_destination(view, unit, onward):
                    spent[onward] = total
                    if view.at(onward) is None:
                        front[onward] = total, charges - bool(laid)
    return list(spent)[1:]


def is_mined(view: View, unit: Unit, tile: Tile) -> bool:
    return view.side.features[tile] == Feature.MINE and view.spec(unit).hit_by_mines and not view.at(tile)


def prices_to_leave(view: View, kind: str) -> Prices:
    """The movement points that a type gives up to step off each tile."""
    leave = _leaving(view, kind).take(_sorts_of_ground(view))
    leave[[base.tile for base in view.bases()]] = 1
    return leave


def open_ground(view: View, kind: str) -> Prices:
    """0 where a type may go for all that the seat knows, and infinity elsewhere. Its own mines bar it."""
    return _entering(view, kind).take(_sorts_of_ground(view))


def points_to_cross(view: View, kind: str, unknown: int) -> bytearray:
    """By tile, those two in one: the points to step off it, or 0 if it is barred."""
    points = _leaving(view, kind) + _entering(view, kind)
    points[:, _UNSEEN] = unknown
    table = np.where(points < np.inf, points.clip(0, 255), 0).astype(np.uint8).tobytes()
    return bytearray(_sorts_of_ground(view)).translate(table.ljust(256, b"\0"))


def prices_to_enter(view: View, unit: Unit) -> Prices:
    """What a route should give to stay off each tile."""
    side, enter = view.side, open_ground(view, unit.kind)
    enter[[tile for tile in side.sightings if view.enemy_at(tile)]] = np.inf
    friends = [friend for friend in side.units.values() if friend.inside is None]
    enter[[friend.tile for friend in friends]] += [
        _SHUN_MARCHING_FRIEND if friend.order and view.is_under_way(friend) else _SHUN_STANDING_FRIEND
        for friend in friends
    ]
    enter[[base.tile for base in view.bases()]] = view.spec(unit).speed  # Entering one ends the move.
    return enter


def prices_by_ground(
    view: View, by_surface: Sequence[float], by_feature: Mapping[Feature, float], unknown: float
) -> Prices:
    return _table(by_surface, by_feature, unknown).take(_sorts_of_ground(view))


def _leaving(view: View, kind: str) -> Prices:
    spec, figures = view.rules.objects[kind], view.rules.figures[kind]
    whole = spec.allowance
    if spec.crawls_off_rail:
        return _table([whole] * len(figures), {Feature.RAIL: 1}, unknown=whole)
    by_surface = [whole if spec.uses_canals and not on.may_enter else on.leave for on in figures]
    return _table(by_surface, {Feature.ROAD: 1}, unknown=1)


def _entering(view: View, kind: str) -> Prices:
    spec, figures = view.rules.objects[kind], view.rules.figures[kind]
    if spec.runs_on_rail:
        return _table([np.inf] * len(figures), {Feature.RAIL: 0}, unknown=np.inf)
    features = {Feature.ROAD: 0.0} if spec.road_bonus else {}
    features |= {Feature.CANAL: 0} if spec.uses_canals else {}
    features |= {Feature.MINE: np.inf} if spec.hit_by_mines else {}
    return _table([0 if on.may_enter else np.inf for on in figures], features, unknown=0)


def _table(by_surface: Sequence[float], by_feature: Mapping[Feature, float], unknown: float) -> Prices:
    """A row for each feature, and a column for each surface and for the unseen."""
    table = np.empty((len(Feature), _UNSEEN + 1))
    table[:] = (*by_surface, unknown)
    for feature, price in by_feature.items():
        table[feature] = price
    return table


def _sorts_of_ground(view: View) -> NDArray[np.uint8]:
    """By tile, its place in such a table."""
    terrain, features = (np.frombuffer(layer, np.uint8) for layer in (view.side.terrain, view.side.features))
    sorts: NDArray[np.uint8] = features * np.uint8(_UNSEEN + 1) + np.minimum(terrain, np.uint8(_UNSEEN))
    return sorts

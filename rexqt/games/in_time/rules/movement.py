"""Moving on the strategic map."""

from itertools import dropwhile
from typing import NamedTuple

from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import GiveOrder, Halt, Move
from rexqt.games.in_time.events import Halted, Moved, Stoppage
from rexqt.games.in_time.rules import casualties, cities, sight
from rexqt.games.in_time.rules.buying import HEX_FULL
from rexqt.games.in_time.rules.play import Play
from rexqt.games.in_time.state import March, OnHold, Order, Scouting, Unit, goals_of
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.view import View
from rexqt.staff.orders import Waypoints

NOT_MUSTERED = translate("in-time", "Units move once every side has placed its opening army.")
ALREADY_THERE = translate("in-time", "It is there already.")
NO_POINTS = translate("in-time", "It has too few movement points left.")
NOT_ON_MAP = translate("in-time", "That hex is not on the map.")
_MUST_WAIT_TO_LAND = translate("in-time", "A unit that has taken to the water cannot land until next turn.")
_NO_HARBOUR = translate("in-time", "No unit can step from water into a city.")
CANNOT_ATTACK = translate("in-time", "A unit with no pieces cannot attack.")
_NO_SEA_FIGHT = translate("in-time", "No attack starts from water or enters it.")
_TRAIL = 6
"""The moves for which a scout remembers where it has looked."""


class Stride(NamedTuple):
    """A unit part of the way through a phase's move."""

    tile: Tile
    left: int
    has_moved: bool
    has_embarked: bool


def allowance(rules: Rules, kind: str, count: int) -> int:
    """The movement points of a unit with that many pieces."""
    spec = rules.units[kind]
    return max(1, spec.move - spec.slowing * (max(0, count - 1) // rules.strategy.load))


def points_left(view: View, unit: Unit) -> int:
    return allowance(view.rules, unit.kind, len(unit.pieces)) if unit.left is None else unit.left


def entry_cost(view: View, tile: Tile) -> int:
    public, rules = view.public, view.rules
    if tile in public.cities:
        return rules.strategy.city_cost
    return rules.strategy.road_cost if public.roads[tile] else rules.terrain_costs[public.terrain[tile]]


def stride_of(view: View, unit: Unit) -> Stride:
    return Stride(unit.tile, points_left(view, unit), unit.has_moved, unit.has_embarked)


def step(view: View, unit: Unit, stride: Stride, to: Tile, is_held: bool) -> Stride | Message:
    """How a step to a neighbour leaves the unit, or why it is barred. `is_held` if an enemy is there."""
    from_water, to_water = view.is_water(stride.tile), view.is_water(to)
    if from_water and to in view.public.cities:
        return _NO_HARBOUR
    if is_held and not unit.pieces:
        return CANNOT_ATTACK
    if is_held and (from_water or to_water):
        return _NO_SEA_FIGHT
    if stride.has_embarked and not to_water:
        return _MUST_WAIT_TO_LAND
    cost = entry_cost(view, to)
    if stride.has_moved and cost > stride.left:
        return NO_POINTS
    left = 0 if is_held else max(0, stride.left - cost)
    return Stride(to, left, True, stride.has_embarked or (to_water and not from_water))


def can_stop(view: View, unit: Unit, tile: Tile) -> bool:
    return sum(other is not unit for other in view.units_at(tile)) < view.rules.strategy.stack


def check_move(view: View, command: Move) -> Message | None:
    if view.public.is_mustering:
        return NOT_MUSTERED
    if not command.route:
        return ALREADY_THERE
    unit = view.side.units[command.unit]
    stride, held = stride_of(view, unit), {seen.tile for seen in view.in_sight}
    for tile in command.route:
        if stride.tile in held:
            return translate("in-time", "Entering an enemy's hex ends a unit's move.")
        if tile not in view.grid.neighbours(stride.tile):
            return translate("in-time", "A route goes from each hex to a neighbour.")
        onward = step(view, unit, stride, tile, tile in held)
        if isinstance(onward, Message):
            return onward
        stride = onward
    return None if can_stop(view, unit, stride.tile) else HEX_FULL


def move(play: Play, command: Move) -> None:
    """Every unit sees its neighbours, so it is halted before it can walk into an enemy unawares."""
    side = play.side
    view, unit, is_alarmed = play.view(side), side.units[command.unit], False
    start, known = unit.tile, {seen.number for seen in view.in_sight}
    for steps, tile in enumerate(command.route, 1):
        stride = step(view, unit, stride_of(view, unit), tile, bool(view.enemies_at(tile)))
        assert isinstance(stride, Stride)
        unit.left, unit.has_embarked = stride.left, stride.has_embarked
        is_alarmed |= relocate(play, unit, tile)
        if is_alarmed and can_stop(view, unit, tile):
            is_short = steps < len(command.route) or goals_of(unit.order) not in ((), (tile,))
            if is_short and not isinstance(unit.order, Scouting):
                first = next((seen for seen in view.in_sight if seen.number not in known), None)
                play.tell(side.seat, Halted(unit.id, unit.kind, tile, "enemy_sighted", first))
            break
    unit.order = _onward(unit.order, start, unit.tile, is_alarmed)
    if enemies := play.enemies_at(side.seat, unit.tile):
        unit.order = None
        if not any(enemy.pieces for enemy in enemies):
            for enemy in enemies:
                casualties.destroy(play, enemy, side.seat, "caught")
        elif unit.tile not in side.attacks:
            side.attacks.append(unit.tile)


def relocate(play: Play, unit: Unit, to: Tile) -> bool:
    """One step, in anyone's phase. Gives whether it brought an enemy in sight."""
    side = play.state.sides[unit.owner]
    play.tell(unit.owner, Moved(unit.id, unit.kind, unit.tile, to))
    unit.tile = to
    cities.end_vacated_occupations(play, side)
    sight.show(play, unit)
    return sight.look_round(play, side, unit)


def check_order(view: View, command: GiveOrder) -> Message | None:
    if refusal := check_places(view.grid, command.order):
        return refusal
    is_there = goals_of(command.order)[:1] == (view.side.units[command.unit].tile,)
    return ALREADY_THERE if is_there and not isinstance(command.order, OnHold) else None


def check_places(grid: HexGrid, order: Order | None) -> Message | None:
    march = order.march if isinstance(order, OnHold) else order
    places = march.trail if isinstance(march, Scouting) else goals_of(march)
    if isinstance(march, Waypoints) and not places:
        return translate("in-time", "A march needs somewhere to go.")
    return None if all(map(grid.holds, places)) else NOT_ON_MAP


def give_order(play: Play, command: GiveOrder) -> None:
    play.side.units[command.unit].order = command.order


def check_halt(view: View, command: Halt) -> Message | None:
    is_marching = isinstance(view.side.units[command.unit].order, March)
    return None if is_marching else translate("in-time", "It is not on the march.")


def halt(play: Play, command: Halt) -> None:
    unit, view = play.side.units[command.unit], play.view(play.side)
    goals, unit.order = goals_of(unit.order), None
    enemy = next(iter(view.enemies_at(goals[0])), None) if goals else None
    reason: Stoppage = "enemy_ahead" if enemy else "no_route" if goals else "cornered"
    play.tell(unit.owner, Halted(unit.id, unit.kind, unit.tile, reason, enemy))


def _onward(order: Order | None, start: Tile, tile: Tile, is_alarmed: bool) -> Order | None:
    """What is left of an order after a move. A sighting ends a march, unless it is what the unit is for."""
    if isinstance(order, Scouting):
        return Scouting((*order.trail, start)[-_TRAIL:])
    if is_alarmed or not isinstance(order, March):
        return None
    if not (goals := tuple(dropwhile(lambda goal: goal == tile, goals_of(order)))):
        return None
    return Waypoints(goals) if isinstance(order, Waypoints) else order

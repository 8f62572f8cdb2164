"""Whims to be somewhere else, or to stay put."""

from collections.abc import Sequence
from typing import get_args

from rexqt.core.dice import Cup
from rexqt.core.grid import Tile
from rexqt.games.rex.ai.random.whims import Whims
from rexqt.games.rex.commands import (
    Command,
    Disband,
    GiveOrder,
    Halt,
    Load,
    PauseOrder,
    Refuel,
    ResumeOrder,
    Step,
    Unload,
)
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.marching import Obstacle
from rexqt.staff.orders import Defend, Follow, GoTo, March, Standby, Wait
from rexqt.staff.whims import Whim, any_duty

_LONGEST_RAMBLE = 8


def approach(view: View, unit: Unit, tiles: Sequence[Tile]) -> list[Command]:
    """The steps that lead towards the nearest of the tiles."""
    if not tiles or not unit.moves or not view.spec(unit).is_mobile:
        return []
    distance = view.grid.distance
    gap, goal = min((distance(unit.tile, tile), tile) for tile in tiles)
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if distance(tile, goal) < gap]


def ramble(view: View, cup: Cup, unit: Unit) -> Tile:
    """Somewhere that it has a way to: a search for a way that is not there takes long."""
    tile = unit.tile
    for gap in range(1 + cup.roll(_LONGEST_RAMBLE)):
        farther = (
            other for other in view.grid.neighbours(tile) if view.grid.distance(unit.tile, other) > gap
        )
        onward = [other for other in farther if view.may_enter(unit.kind, other) or other in view.side.board]
        if not onward:
            break
        tile = cup.pick(onward)
        if tile in view.side.board:
            break
    return tile


def _wander(view: View, cup: Cup, unit: Unit) -> list[Command]:
    if not unit.moves or (isinstance(unit.order, March) and cup.chance(90)):
        return []
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile)]


def _seek_enemy(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return approach(view, unit, list(view.side.sightings))


def _seek_fuel(view: View, cup: Cup, unit: Unit) -> list[Command]:
    if 2 * unit.fuel >= view.spec(unit).fuel:
        return []
    return approach(view, unit, [station.tile for station in fuel.filling_stations(view, unit)])


def _refuel(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [Refuel(unit.id, tile) for tile in view.grid.within(unit.tile, 1) if tile in view.side.board]


def board(view: View, cup: Cup, unit: Unit) -> list[Command]:
    if base := view.shelter(unit):
        return [Load(unit.id, other.id) for other in view.contents(base) if view.spec(other).carries]
    return [Step(unit.id, tile) for tile in view.grid.neighbours(unit.tile) if tile in view.side.board]


def _go_to(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [GiveOrder(unit.id, GoTo(ramble(view, cup, unit)))]


def _follow(view: View, cup: Cup, unit: Unit) -> list[Command]:
    near = filter(None, map(view.at, view.grid.within(ramble(view, cup, unit), 1)))
    leaders = [id for piece in near for id in (piece.id, *piece.holds)]
    return [GiveOrder(unit.id, Follow(cup.pick(leaders)))] if leaders else []


def _duty(view: View, cup: Cup, unit: Unit) -> list[Command]:
    near = [ramble(view, cup, unit) for _ in range(3)]
    return [GiveOrder(unit.id, any_duty(cup, near, list(view.side.units)))]


def _rest(view: View, cup: Cup, unit: Unit) -> list[Command]:
    rests = None, Wait(), Standby(), Standby(until_repaired=True), Defend(unit.tile)
    return [GiveOrder(unit.id, order) for order in rests]


def _disband(view: View, cup: Cup, unit: Unit) -> list[Command]:
    return [Disband(unit.id)] if fuel.is_dry(view, unit) or cup.chance(10) else []


WHIMS: Whims[Unit] = (
    Whim(2, _disband),
    Whim(3, _rest),
    Whim(5, lambda view, cup, unit: [Halt(unit.id, obstacle) for obstacle in get_args(Obstacle)]),
    Whim(15, _refuel),
    Whim(20, lambda view, cup, unit: [Unload(unit.id)]),
    Whim(25, board),
    Whim(70, _seek_fuel),
    Whim(15, _go_to, lambda spec: spec.is_mobile),
    Whim(6, _follow),
    Whim(3, _duty, lambda spec: spec.is_mobile),
    Whim(4, lambda view, cup, unit: [PauseOrder(unit.id), ResumeOrder(unit.id)]),
    Whim(50, _seek_enemy, lambda spec: spec.is_armed),
    Whim(90, _wander),
)

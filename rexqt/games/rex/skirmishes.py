"""Whom a unit strikes, of the enemies that its orders let it fight, and how it gets there."""

from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from typing import NamedTuple

from msgspec import structs

from rexqt.core.grid import Tile
from rexqt.games.rex.commands import Attack, Command, Step
from rexqt.games.rex.duties import UnitOnDuty
from rexqt.games.rex.rules import book, fuel, movement, odds, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff import refuelling
from rexqt.staff.orders import Refit
from rexqt.staff.travellers import RESERVE

_TARGETS_TRIED = 3
_HARMLESS = 0.2
"""The hits a round that even an unarmed enemy is reckoned to be worth."""
_CITY_FIRST = 1.2
"""A city's guards are trained afresh, so fire that is spread between it and its defenders is wasted."""


class Blow(NamedTuple):
    target: Tile
    route: list[Tile]
    """To where it is struck from."""


def enemies_near(view: View, centre: Tile, radius: int) -> list[Tile]:
    """The units and bases of other sides that are known to be there now."""
    near = view.side.sightings.keys() & view.grid.within(centre, radius)
    return sorted(tile for tile in near if view.enemy_at(tile))


def next_blow(view: View, unit: Unit, prey: Collection[Tile], reserve: int = 0) -> Command | None:
    """An attack, or a step to one."""
    if (blow := plan_blow(view, unit, prey, reserve)) is None:
        return None
    return Step(unit.id, blow.route[0]) if blow.route else Attack(unit.id, blow.target)


def plan_blow(view: View, unit: Unit, prey: Collection[Tile], reserve: int) -> Blow | None:
    """One that it can strike this round with a `reserve` of fuel left."""
    if not unit.moves:
        return None
    reach = view.spec(unit).attack_range
    near = (tile for tile in prey if view.grid.distance(unit.tile, tile) < unit.moves + reach)
    for tile in _best_first(view, unit, near)[:_TARGETS_TRIED]:
        if not book.check(view, Attack(unit.id, tile)):
            return Blow(tile, [])
        if route := way_to_strike(view, unit, tile, unit.moves - 1, reserve):
            return Blow(tile, route)
    return None


def way_to_strike(view: View, unit: Unit, tile: Tile, points: int, reserve: int) -> list[Tile]:
    """Over free ground, for so many movement points at most, to where it can fire. Empty if there is none."""
    spec, distance = view.spec(unit), view.grid.distance
    most_steps = min(points, unit.fuel - reserve) if spec.burns_fuel else points
    frontier, seen = [(0, unit.tile, list[Tile]())], {unit.tile}
    while frontier and spec.is_mobile:
        spent, at, route = heappop(frontier)
        if route and distance(at, tile) <= odds.attack_range(view, unit.kind, at):
            if could_hover(view, unit, at, unit.fuel - len(route)):
                return route
            continue
        spent += 1 if unit.inside and not route else movement.cost_to_leave(view, unit.kind, at)
        steps_left = min(points - spent, most_steps - len(route) - 1)
        if steps_left < 0:
            continue
        for onward in view.grid.neighbours(at):
            is_in_time = onward not in seen and distance(onward, tile) <= spec.attack_range + steps_left
            if is_in_time and _is_free(view, unit, onward):
                seen.add(onward)
                heappush(frontier, (spent, onward, [*route, onward]))
    return []


def could_hover(view: View, unit: Unit, tile: Tile, tank: int) -> bool:
    """Whether it could wait there for a round with so much fuel, and still come down safely."""
    if fuel.can_rest(view, unit, tile):
        return True
    later = structs.replace(unit, tile=tile, fuel=max(0, tank - 1 - RESERVE), inside=None)
    return refuelling.way_down(UnitOnDuty(view, later, Refit("fuel"))) is not None


def _is_free(view: View, unit: Unit, tile: Tile) -> bool:
    is_barred = view.at(tile) or view.enemy_at(tile) or routes.is_mined(view, unit, tile)
    return view.may_enter(unit.kind, tile) and not is_barred


def _best_first(view: View, unit: Unit, tiles: Iterable[Tile]) -> list[Tile]:
    """By the enemy's fire that an attack can be expected to silence."""

    def merit(tile: Tile) -> float:
        enemy = view.side.sightings[tile]
        shots, percent, hits = odds.attack_odds(view, unit, enemy, tile)
        spec = view.rules.objects[odds.fighter(view.rules, enemy.kind)]
        share = min(hits, shots * percent / 100) / min(hits, spec.hits)
        return share * (_HARMLESS + spec.shots * spec.hitting / 100) * (_CITY_FIRST if enemy.is_city else 1)

    return sorted(tiles, key=lambda tile: -merit(tile))

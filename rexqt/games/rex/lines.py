"""A line of road, rail or canal: planning one between two tiles, and a constructor's work along it."""

import numpy as np

from rexqt.core.grid import Tile
from rexqt.games.rex.commands import Command, GiveOrder, Halt, Lay
from rexqt.games.rex.ground import Feature, Surface
from rexqt.games.rex.rules import book, engineering, routes
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import Follow, Trace
from rexqt.staff.routing import best_route

_NEEDS_NONE = {Feature.ROAD: Surface.LAND, Feature.CANAL: Surface.WATER}
"""The surface that serves as well as the feature would."""


def plan_line(view: View, unit: Unit, start: Tile, end: Tile) -> list[Tile] | None:
    """The tiles of the best line, both ends included: short, round known obstacles, along what is laid."""
    feature = engineering.work_of(view.spec(unit))
    by_surface = [
        1 if surface in engineering.GROUNDS[feature] else 0 if surface == _NEEDS_NONE.get(feature) else np.inf
        for surface in Surface
    ]
    enter = routes.prices_by_ground(view, by_surface, {}, unknown=1)
    features = np.frombuffer(view.side.features, np.uint8)
    enter[(features != Feature.NONE) & (enter == 1)] = np.inf
    enter[features == feature] = 0
    enter[[tile for tile, seen in view.side.sightings.items() if view.is_base(seen)]] = np.inf
    enter[[base.tile for base in view.bases()]] = 1
    if enter[start] == np.inf:
        return None
    rest = best_route(view.grid, start, end, np.ones_like(enter), enter, reach=0, most_steps=view.grid.area)
    return None if rest is None else [start, *rest]


def is_wanting(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether a tile of a line has yet to be laid, and can be for all that the seat knows."""
    is_built_on = view.is_base(view.at(tile) or view.enemy_at(tile))
    return not is_built_on and not engineering.check_site(view, view.spec(unit), tile)


def next_command(view: View, unit: Unit, order: Trace) -> Command:
    """For a constructor that stands on the first tile of its line, or has no need to."""
    tile, *rest = order.tiles
    if is_wanting(view, unit, tile):
        return Halt(unit.id, "blocked") if book.check(view, Lay(unit.id)) else Lay(unit.id)
    if is_served(view, unit, tile):
        return GiveOrder(unit.id, Trace(tuple(rest), tile) if rest else _way_in(view, unit, tile))
    if order.behind is None:
        return GiveOrder(unit.id, Trace(tuple(rest))) if rest else Halt(unit.id, "no_route")
    detour = plan_line(view, unit, order.behind, order.tiles[-1])
    return GiveOrder(unit.id, Trace(tuple(detour))) if detour else Halt(unit.id, "no_route")


def is_served(view: View, unit: Unit, tile: Tile) -> bool:
    """Whether a tile already does for a part of the line."""
    feature = engineering.work_of(view.spec(unit))
    return (
        view.side.features[tile] == feature
        or view.side.terrain[tile] == _NEEDS_NONE.get(feature)
        or view.is_base(view.at(tile))
    )


def _way_in(view: View, unit: Unit, end: Tile) -> Follow | None:
    """Into the base at a line's end, if there is one: left outside, the constructor would block its line."""
    base = view.at(end)
    order = Follow(base.id) if base and view.is_base(base) else None
    return None if book.check(view, GiveOrder(unit.id, order)) else order

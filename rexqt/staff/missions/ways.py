"""The way to somewhere from everywhere, over ground alone: what stands in it is for `steering`."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import costs_to
from rexqt.core.grid import Grid, Tile
from rexqt.staff.missions.forces import AnyForces, Piece

_FARTHEST = 2000
"""In points of ground."""


class Way:
    """A barred tile beside the way has a cost too: that of landing from it, or of lying off it."""

    def __init__(self, forces: AnyForces, unit: Piece, goals: Iterable[Tile], ground: bytes = b"") -> None:
        self.grid, self.ground, self.pace = forces.grid, ground or forces.ground(unit.kind), forces.pace(unit)
        self.goals = frozenset(goal for goal in goals if self.ground[goal])
        self.costs = _costs(self.grid, self.ground, self.goals)

    def cost(self, tile: Tile) -> float:
        return self.costs.item(tile)

    def leads_from(self, tile: Tile) -> bool:
        return self.cost(tile) < inf

    def turns(self, tile: Tile) -> float:
        return self.cost(tile) / self.pace

    def all_turns(self) -> NDArray[np.float32]:
        return self.costs / np.float32(self.pace)

    def route(self, tile: Tile) -> list[Tile]:
        """The steps from a tile; none if there is no way."""
        grid, ground, cost, route = self.grid, self.ground, self.costs.item, list[Tile]()
        if not self.leads_from(tile):
            return route
        aim = min(self.goals, key=lambda goal: (grid.distance(tile, goal), goal))
        while here := cost(tile):
            onward = [t for t in grid.neighbours(tile) if ground[t] and cost(t) + ground[t] == here]
            tile = min(onward, key=lambda t: gap(grid, t, aim))
            route.append(tile)
        return route


def gap(grid: Grid, start: Tile, end: Tile) -> float:
    """Of equal routes, the one that keeps this least looks straight."""
    dx, dy = grid.offset(start, end)
    return dx * dx + dy * dy


def way_to_fire(forces: AnyForces, unit: Piece, target: Tile) -> Way:
    reach = forces.reach(unit)
    return Way(forces, unit, forces.grid.within(target, reach) if reach else ())


def way_to_pier(forces: AnyForces, ship: Piece, pier: Tile) -> Way:
    """Into a port, or alongside a tile of coast."""
    if forces.is_shelter(pier) and forces.ground(ship.kind)[pier]:
        return Way(forces, ship, [pier])
    return Way(forces, ship, (tile for tile in forces.grid.neighbours(pier) if not forces.is_shelter(tile)))


@lru_cache(maxsize=32)
def _costs(grid: Grid, ground: bytes, goals: frozenset[Tile]) -> NDArray[np.float32]:
    if not goals:
        return np.full(grid.area, inf, np.float32)
    points = np.frombuffer(ground, np.uint8)
    prices = np.where(points, points, inf).repeat(8)
    return costs_to(grid, prices, sorted(goals), _FARTHEST).astype(np.float32)

"""The way to somewhere from everywhere, over ground alone: what stands in it is for `steering`."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import inf

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import costs_over
from rexqt.core.grid import Grid, Tile
from rexqt.staff.missions.forces import AnyForces, Piece

_FARTHEST = 2000
"""In points of ground."""
_NEAR, _NEAR_STEPS = 64, 16
"""A search goes at first about as far as its unit, in stretches of the lesser, so that it serves again."""


class Way:
    """A barred tile beside the way has a cost too: that of landing from it, or of lying off it."""

    def __init__(self, forces: AnyForces, unit: Piece, goals: Iterable[Tile], ground: bytes = b"") -> None:
        self.grid, self.ground, self.pace = forces.grid, ground or forces.ground(unit.kind), forces.pace(unit)
        self.goals = frozenset(goal for goal in goals if self.ground[goal])
        goal = min(self.goals, default=unit.tile)
        likely = 3 * self.grid.distance(unit.tile, goal) * self.ground[goal] // 2
        stretch = min(_NEAR, _NEAR_STEPS * self.ground[goal]) or _NEAR
        self._limit = min(_FARTHEST, (likely // stretch + 1) * stretch)

    @cached_property
    def costs(self) -> NDArray[np.float32]:
        """By tile. On a large map, asking for the `cost` of a few is much quicker."""
        return _costs(self.grid, self.ground, self.goals, _FARTHEST)

    @cached_property
    def _near(self) -> NDArray[np.float32]:
        return _costs(self.grid, self.ground, self.goals, self._limit)

    def cost(self, tile: Tile) -> float:
        cost = self._near.item(tile)
        return cost if cost < inf else self.costs.item(tile)

    def leads_from(self, tile: Tile) -> bool:
        return self.cost(tile) < inf

    def turns(self, tile: Tile) -> float:
        return self.cost(tile) / self.pace

    def all_turns(self) -> NDArray[np.float32]:
        return self.costs / np.float32(self.pace)

    def route(self, tile: Tile) -> list[Tile]:
        """The steps from a tile; none if there is no way."""
        grid, ground, route = self.grid, self.ground, list[Tile]()
        if not self.leads_from(tile):
            return route
        cost = (self._near if self._near.item(tile) < inf else self.costs).item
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
def _costs(grid: Grid, ground: bytes, goals: frozenset[Tile], limit: int) -> NDArray[np.float32]:
    if not goals:
        return np.full(grid.area, inf, np.float32)
    return costs_over(grid, ground, sorted(goals), limit).astype(np.float32)

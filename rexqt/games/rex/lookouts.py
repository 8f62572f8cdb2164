"""Where an explorer that can go anywhere should look next. It takes the world a square at a time."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Tile
from rexqt.core.worldmap import UNKNOWN
from rexqt.games.rex.ground import Surface
from rexqt.games.rex.rules import fuel
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.travellers import RESERVE
from rexqt.worldgen.layers import Numbers, as_tiles, distances

SIDE, _WIDE = 5, 12
"""Of a square to explore, and of one in `deep_unknown`."""
_SQUARES_WEIGHED = 300
_BY_LAND = 3
"""Cities and most deposits are on land, so a square with some in sight counts for so many of open sea."""
_AFTER_A_FILLING, _SPOKEN_FOR = 0.1, 0.2
"""What is left of a square's worth if the explorer must fill up first, or another is bound near it."""


class Squares(NamedTuple):
    middles: Numbers
    unknown: Numbers
    land: Numbers
    """How many of the tiles of each are unknown, and known to be land."""


def squares(view: View) -> Squares:
    grid = view.grid
    terrain = np.frombuffer(view.side.terrain, np.uint8).reshape(grid.height, grid.width)
    rows, columns = np.arange(0, grid.height, SIDE), np.arange(0, grid.width, SIDE)

    def count(mask: NDArray[np.bool_]) -> Numbers:
        padded = np.zeros((rows.size * SIDE, columns.size * SIDE), np.uint8)
        padded[: grid.height, : grid.width] = mask
        bands = padded.reshape(rows.size, SIDE, -1).sum(axis=1, dtype=np.uint8)
        counts: Numbers = np.add.reduce([bands[:, shift::SIDE] for shift in range(SIDE)], dtype=np.intp)
        return counts.ravel()

    middle_rows = np.minimum(rows + SIDE // 2, grid.height - 1)
    middle_columns = np.minimum(columns + SIDE // 2, grid.width - 1)
    middles = (middle_rows[:, None] * grid.width + middle_columns).ravel()
    is_known = terrain != UNKNOWN
    return Squares(middles, count(~is_known), count(is_known & (terrain != Surface.WATER)))


def deep_unknown(view: View) -> NDArray[np.bool_]:
    """By tile, whether it is far from all that is known. On a large map, searches keep out of that."""
    grid, side = view.grid, _WIDE
    height, width = -(-grid.height // side), -(-grid.width // side)
    terrain = np.full((height * side, width * side), UNKNOWN, np.uint8)
    terrain[: grid.height, : grid.width] = np.frombuffer(view.side.terrain, np.uint8).reshape(-1, grid.width)
    is_blank = (
        terrain.reshape(height, side, -1).min(axis=1).reshape(height, width, side).min(axis=2) == UNKNOWN
    )
    for axis in (0, 1):
        is_blank = is_blank & np.roll(is_blank, 1, axis) & np.roll(is_blank, -1, axis)
    return np.asarray(is_blank.repeat(side, axis=1).repeat(side, axis=0)[: grid.height, : grid.width]).ravel()


def nearest(view: View, start: Tile, middles: Numbers, wanted: NDArray[np.bool_]) -> Numbers:
    """The indices of the nearest of the wanted squares, in order."""
    indices = np.flatnonzero(wanted)
    away = distances(view.grid, [start], middles[indices])[0]
    found: Numbers = indices[away.argsort(kind="stable")[:_SQUARES_WEIGHED]]
    return found


def standoff(view: View) -> int:
    """How near a unit can come to a city without drawing its fire or its defenders."""
    return max(view.rules.guard.attack_range, min(6, view.rules.neutral.home_range)) + 1


def best_first(view: View, unit: Unit, stations: Collection[Tile], others: Sequence[Tile]) -> Iterator[Tile]:
    """Unknown tiles in the squares that show most for the least travel, near fuel before far.

    It leaves out the squares that an enemy city watches.
    With `stations` it must get back to one. `others` are where other explorers are bound.
    """
    grid, left = view.grid, fuel.fuel_range(view, unit)
    middles, unknown, land = squares(view)
    chosen = nearest(view, unit.tile, middles, unknown > 0)
    middles, merit = middles[chosen], np.where(land > 0, float(_BY_LAND), 1.0)[chosen] * unknown[chosen]
    away = distances(grid, [unit.tile], middles)[0]
    if stations:
        from_fuel = distances(grid, list(stations), middles).min(axis=0)
        merit = merit / (3 + away + 2 * from_fuel) ** 2
        merit[away + from_fuel + RESERVE >= left] *= _AFTER_A_FILLING
        merit[2 * from_fuel + RESERVE >= view.spec(unit).fuel] = 0
    else:
        merit = np.where(away <= left, merit / (3 + away) ** 2, 0)
    if cities := [tile for tile, seen in view.side.sightings.items() if seen.is_city]:
        merit[distances(grid, cities, middles).min(axis=0) < standoff(view)] = 0
    if others:
        merit[distances(grid, others, middles).min(axis=0) <= 2 * SIDE] *= _SPOKEN_FOR
    for middle in as_tiles(middles[(-merit).argsort(kind="stable")[: np.count_nonzero(merit)]]):
        unseen = (tile for tile in grid.within(middle, SIDE // 2) if view.side.terrain[tile] == UNKNOWN)
        yield min(unseen, key=lambda tile: grid.distance(tile, middle))

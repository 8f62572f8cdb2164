"""Distance fields: the way from every tile to the nearest of some goals, for many pieces to share."""

from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Grid, Tile

if TYPE_CHECKING:
    from scipy.sparse import csr_array

    Graph = csr_array[np.float64, tuple[int, int]]

BARRED = 0
"""In a layer of prices, a tile that cannot be entered."""
FAR = 255
"""In a field, a tile with no way to a goal within the limit."""

MODEST = 20_000
"""For a map of so few tiles, the graphs of many layers of prices can be kept."""

_STEP = 1 / 256
"""Added to each price, so that one search counts the cost in whole numbers and the steps in the fraction."""


class Field(NamedTuple):
    """By tile: the cost of the cheapest way to a goal, and the number of steps in that way."""

    cost: bytes
    steps: bytes


def warm_up() -> None:
    """Import now what searches import when first they are run, which takes a good part of a second."""
    import_module("scipy.sparse.csgraph")
    import_module("scipy.ndimage")


def field_to(grid: Grid, prices: bytes, goals: Sequence[Tile], limit: int = FAR - 1) -> Field:
    """`prices` holds what it costs to leave each tile. A goal that is barred is no goal."""
    open_goals = [goal for goal in goals if prices[goal] != BARRED]
    if not open_goals:
        nowhere = bytes([FAR]) * grid.area
        return Field(nowhere, nowhere)
    if grid.area <= MODEST:
        nodes, graph = _kept_graph(grid, prices)
        return _field(_search(graph, nodes[open_goals].tolist(), limit).take(nodes))
    if 2 * np.count_nonzero(np.frombuffer(prices, np.uint8)) > grid.area:
        return _field(_search(_graph(grid, prices), open_goals, limit))
    tiles, graph = _compact_graph(grid, prices)
    found = _search(graph, (tiles.searchsorted(open_goals) + 1).tolist(), limit)[1:]
    cost, steps = np.full((2, grid.area), FAR, np.uint8)
    cost[tiles], steps[tiles] = found >> 8, found
    return Field(cost.tobytes(), steps.tobytes())


def field_in_patch(
    prices: NDArray[np.uint8], rows: NDArray[np.int_], columns: NDArray[np.int_], limit: int
) -> Field:
    """The same for a rectangle of square tiles. The goals are given by row and column, and none is barred."""
    height, width = prices.shape
    fenced = np.full((height + 2, width + 2), BARRED, np.uint8)
    fenced[1:-1, 1:-1] = prices
    tiles = np.flatnonzero(fenced != BARRED)
    shifts = np.array([-width - 3, -width - 2, -width - 1, -1, 1, width + 1, width + 2, width + 3])
    goals = (rows + 1) * (width + 2) + columns + 1
    nodes, graph = _among(fenced.ravel(), tiles, tiles[:, None] + shifts)
    found = _search(graph, nodes[goals].tolist(), limit).take(nodes)
    return _field(found.reshape(fenced.shape)[1:-1, 1:-1])


@lru_cache(maxsize=6)
def _compact_graph(grid: Grid, prices: bytes) -> tuple[NDArray[np.intp], "Graph"]:
    layer = np.frombuffer(prices, np.uint8)
    tiles = np.flatnonzero(layer != BARRED)
    return tiles, _among(layer, tiles, neighbour_table(grid).take(tiles, axis=0))[1]


@lru_cache(maxsize=24)
def _kept_graph(grid: Grid, prices: bytes) -> tuple[NDArray[np.intp], "Graph"]:
    layer = np.frombuffer(prices, np.uint8)
    tiles = np.flatnonzero(layer != BARRED)
    nodes, graph = _among(layer, tiles, neighbour_table(grid).take(tiles, axis=0))
    return nodes.astype(np.intp), graph


def _among(
    prices: NDArray[np.uint8], tiles: NDArray[np.intp], neighbours: NDArray[np.integer]
) -> tuple[NDArray[np.int32], "Graph"]:
    """Each tile's node, and a graph of the open `tiles` alone. Node 0, for the barred, is never reached."""
    nodes = np.zeros(prices.size, np.int32)
    nodes[tiles] = np.arange(1, tiles.size + 1)
    ends = np.zeros((tiles.size + 1, 8), np.int32)
    ends[1:] = nodes.take(neighbours)
    weights = np.concatenate(([np.inf], prices[tiles] + _STEP))
    return nodes, _linked(ends, weights.take(ends.ravel()))


def _search(graph: "Graph", goals: Sequence[int], limit: int) -> NDArray[np.uint16]:
    """By node, the cost in the high byte and the steps in the low."""
    from scipy.sparse.csgraph import dijkstra

    found = dijkstra(graph, indices=goals, min_only=True, limit=limit + 1 - _STEP)
    return (np.minimum(found, FAR + FAR * _STEP) / _STEP).astype(np.uint16)


def _field(both: NDArray[np.uint16]) -> Field:
    return Field((both >> 8).astype(np.uint8).tobytes(), both.astype(np.uint8).tobytes())


def costs_to(
    grid: Grid, tiles: NDArray[np.intp], prices: NDArray[np.float64], goals: Sequence[Tile], limit: float
) -> NDArray[np.float64]:
    """By tile, the exact cost of the cheapest way to a goal; infinite if there is none within the limit.

    The way keeps to `tiles`, which are in order. For each, `prices` has what it costs to enter from each in
    its row of the table of neighbours.
    """
    from scipy.sparse.csgraph import dijkstra

    return dijkstra(_part(grid, tiles, prices.ravel()), indices=goals, min_only=True, limit=limit)


def costs_over(grid: Grid, prices: bytes, goals: Sequence[Tile], limit: float) -> NDArray[np.float64]:
    """The same where a tile has one price. A barred one has the cost of the way from a neighbour of it."""
    from scipy.sparse.csgraph import dijkstra

    return dijkstra(_open_graph(grid, prices), indices=goals, min_only=True, limit=limit)


@lru_cache(maxsize=4)
def _open_graph(grid: Grid, prices: bytes) -> "Graph":
    layer = np.frombuffer(prices, np.uint8)
    tiles = np.flatnonzero(layer != BARRED)
    return _part(grid, tiles, layer[tiles].astype(np.float64).repeat(8))


def _part(grid: Grid, tiles: NDArray[np.intp], weights: NDArray[np.float64]) -> "Graph":
    """Only those tiles have edges, so a small part of a large map is quickly made ready."""
    from scipy.sparse import csr_array

    gaps = np.diff(tiles, prepend=-1, append=grid.area)
    starts = np.arange(0, 8 * tiles.size + 1, 8, dtype=np.int32).repeat(gaps)
    ends = neighbour_table(grid).take(tiles, axis=0)
    return csr_array((weights, ends.ravel(), starts), shape=(grid.area, grid.area))


@lru_cache(maxsize=2)
def neighbour_table(grid: Grid) -> NDArray[np.int32]:
    """A row for each tile, which lists its neighbours and is filled up to eight with the tile itself."""
    tiles = np.arange(grid.area, dtype=np.int32)
    row, column = np.divmod(tiles, grid.width)
    table = np.empty((grid.area, 8), np.int32)
    offsets = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
    for index, (down, across) in enumerate(offsets):
        to_row, to_column = row + down, column + across
        lean = grid.odd_row_shift * ((to_row & 1) - (row & 1))
        touches = np.abs(across + lean) + abs(down) * grid.odd_row_shift <= 1
        touches &= grid.wraps_y | (to_row >= 0) & (to_row < grid.height)
        touches &= grid.wraps_x | (to_column >= 0) & (to_column < grid.width)
        table[:, index] = np.where(touches, to_row % grid.height * grid.width + to_column % grid.width, tiles)
    table.flags.writeable = False
    return table


@lru_cache(maxsize=6)
def _graph(grid: Grid, prices: bytes) -> "Graph":
    """The search runs outwards from the goals, so an edge bears the price of the tile that it leads to."""
    layer = np.frombuffer(prices, np.uint8)
    weights = np.where(layer == BARRED, np.inf, layer + _STEP)
    return _linked(neighbour_table(grid), weights.take(neighbour_table(grid).ravel()))


def _linked(ends: NDArray[np.int32], weights: NDArray[np.float64]) -> "Graph":
    from scipy.sparse import csr_array

    starts = np.arange(0, ends.size + 1, 8, dtype=np.int32)
    return csr_array((weights, ends.ravel(), starts), shape=(len(ends), len(ends)))

"""Distance fields that are searched only as far out as they are read, so that the map's size costs nothing.

They give the same answers as `fields.field_to`.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.fields import BARRED, FAR, MODEST, field_in_patch, field_to, neighbour_table
from rexqt.core.grid import SquareGrid, Tile

_SMALL = 8000
"""A map of so few tiles is quicker searched all at once."""
_MARGIN = 10
"""A piece that asks about its own tile will next ask about those round it."""


class _Search:
    """All tiles that cost at most `reach`. They lie in a patch that is as much wider than the goals."""

    def __init__(self, grid: SquareGrid, prices: bytes, goals: Sequence[Tile], limit: int) -> None:
        self.grid, self.prices, self.limit = grid, prices, limit
        self.goals = [goal for goal in goals if prices[goal] != BARRED]
        self.regions = regions(grid, prices)
        self.home = {self.regions.item(goal) for goal in self.goals}
        self.reach = -1
        self.top = self.left = self.height = self.width = 0
        self.field = (b"", b"")

    def go_on_from(self, earlier: "_Search") -> None:
        """Keep what that found, unless a price differs on or beside a tile that it came to."""
        if earlier.reach < 0 or earlier.goals != self.goals:
            return
        top, left, height, width = earlier.top, earlier.left, earlier.height, earlier.width
        differs = _differences(self.grid, earlier.prices, self.prices)[
            top : top + height, left : left + width
        ]
        costs = np.frombuffer(earlier.field[0], np.uint8).reshape(height, width)
        if not (costs[differs] < FAR).any():
            self.top, self.left, self.height, self.width = top, left, height, width
            self.field, self.reach = earlier.field, earlier.reach

    def read(self, layer: int, tile: Tile) -> int:
        row, column = divmod(tile, self.grid.width)
        while self.regions.item(tile) in self.home:
            down, across = row - self.top, column - self.left
            is_inside = 0 <= down < self.height and 0 <= across < self.width
            if is_inside and self.field[0][index := down * self.width + across] < FAR:
                return self.field[layer][index]
            if not self._widen(tile):
                break
        return FAR

    def read_all(self, layer: int, tiles: NDArray[np.integer]) -> NDArray[np.uint8]:
        lie_in, is_open = self.regions[tiles], np.zeros(tiles.shape, np.bool_)
        for region in self.home:
            is_open |= lie_in == region
        while True:
            found = self._found(layer, tiles)
            missing = tiles[is_open & (found == FAR)]
            if not missing.size or not self._widen(int(missing[0]), int(missing[-1])):
                return found

    def _found(self, layer: int, tiles: NDArray[np.integer]) -> NDArray[np.uint8]:
        values = np.frombuffer(self.field[layer], np.uint8)
        if values.size == self.grid.area:
            return values.take(tiles)
        rows, columns = np.divmod(tiles, self.grid.width)
        down, across = rows - self.top, columns - self.left
        inside = (down >= 0) & (down < self.height) & (across >= 0) & (across < self.width)
        found = np.full(tiles.shape, FAR, np.uint8)
        found[inside] = values[(down * self.width + across)[inside]]
        return found

    def fewest_steps(self, tile: Tile) -> int:
        """With no search: it may well take more."""
        if not self.goals:
            return FAR
        middle, spread = self._cluster
        return max(0, self.grid.distance(tile, middle) - spread)

    @cached_property
    def _cluster(self) -> tuple[Tile, int]:
        middle = self.goals[len(self.goals) // 2]
        return middle, max(self.grid.distance(middle, goal) for goal in self.goals)

    def _widen(self, *wanted: int) -> bool:
        """Search again, at least twice as far. False if there is no more to find."""
        if self.reach >= self.limit:
            return False
        grid = self.grid
        gap = max(min(grid.distance(Tile(tile), goal) for goal in self.goals) for tile in wanted)
        self.reach = reach = min(self.limit, max(2 * self.reach, gap + gap // 3 + _MARGIN))
        prices = np.frombuffer(self.prices, np.uint8).reshape(grid.height, grid.width)
        if grid.area <= MODEST or (patch := self._patch(reach)) is None:
            self.top = self.left = 0
            self.field = field_to(grid, self.prices, self.goals, reach)
        else:
            self.top, self.left, prices = patch[0].start, patch[1].start, prices[patch]
            rows, columns = np.divmod(self.goals, grid.width)
            self.field = field_in_patch(prices, rows - self.top, columns - self.left, reach)
        self.height, self.width = prices.shape
        dearest = int((np.frombuffer(self.field[0], np.uint8) + 1).max()) - 1  # `FAR` wraps round to 0.
        if dearest + int(prices.max()) < reach:
            self.reach = self.limit  # It has run out of ground, and not out of reach.
        return True

    def _patch(self, reach: int) -> tuple[slice, slice] | None:
        """The rows and columns within reach of the goals; None if they cross a seam."""
        grid = self.grid
        rows, columns = np.divmod(self.goals, grid.width)
        top, bottom = int(rows.min()) - reach, int(rows.max()) + reach + 1
        left, right = int(columns.min()) - reach, int(columns.max()) + reach + 1
        if (grid.wraps_x and (left < 0 or right > grid.width)) or (
            grid.wraps_y and (top < 0 or bottom > grid.height)
        ):
            return None
        return slice(max(0, top), bottom), slice(max(0, left), right)


@lru_cache(maxsize=64)
def regions(grid: SquareGrid, prices: bytes) -> NDArray[np.integer]:
    """By tile, a number that is 0 if it is barred, and the same for all that a way joins."""
    from scipy import ndimage

    is_open = np.frombuffer(prices, np.uint8).reshape(grid.height, grid.width) != BARRED
    found, count = ndimage.label(is_open, np.ones((3, 3), np.bool_))
    numbers: NDArray[np.integer] = found.ravel()
    if grid.wraps_x or grid.wraps_y:
        numbers = _joined_at_the_seams(grid, numbers, count)
    return numbers.astype(np.min_scalar_type(count))


def _joined_at_the_seams(grid: SquareGrid, numbers: NDArray[np.integer], count: int) -> NDArray[np.integer]:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    edge = np.concatenate((np.arange(grid.width), np.arange(0, grid.area, grid.width)))
    here, there = numbers[edge].repeat(8), numbers[neighbour_table(grid)[edge]].ravel()
    touch = (here > 0) & (there > 0)
    links = coo_array((np.ones(touch.sum()), (here[touch], there[touch])), shape=(count + 1, count + 1))
    joined: NDArray[np.integer] = connected_components(links, directed=False)[1]
    return np.asarray(joined[numbers])


@lru_cache(maxsize=32)
def _differences(grid: SquareGrid, before: bytes, after: bytes) -> NDArray[np.bool_]:
    """By row and column, the tiles whose price has changed, and those beside them."""
    near: NDArray[np.bool_] = np.frombuffer(before, np.uint8) != np.frombuffer(after, np.uint8)
    near[neighbour_table(grid)[near]] = True
    return near.reshape(grid.height, grid.width)


class _Growing(dict[Tile, int]):
    __slots__ = ("_search", "_which")

    def __init__(self, search: _Search, which: Literal[0, 1]) -> None:
        self._search, self._which = search, which

    def __missing__(self, tile: Tile) -> int:
        value = self[tile] = self._search.read(self._which, tile)
        return value

    def over(self, tiles: NDArray[np.integer]) -> NDArray[np.uint8]:
        return self._search.read_all(self._which, tiles)

    def at_least(self, tile: Tile) -> int:
        """A quick answer that is never too high."""
        return self._search.fewest_steps(tile)


class _Whole(bytes):
    def over(self, tiles: NDArray[np.integer]) -> NDArray[np.uint8]:
        return np.asarray(np.frombuffer(self, np.uint8)[tiles])

    def at_least(self, tile: Tile) -> int:
        return self[tile]


Layer = _Growing | _Whole
"""By tile, the cost of the cheapest way or its steps; `FAR` if there is none within the limit."""


class Way(NamedTuple):
    cost: Layer
    steps: Layer


class Destination:
    """Some goals, and the way to them by the latest prices. A search outlives a change that it never met."""

    def __init__(self, grid: SquareGrid, goals: Sequence[Tile], limit: int = FAR - 1) -> None:
        self._grid, self._goals, self._limit = grid, goals, limit
        self._prices, self._way = b"", Way(_Whole(), _Whole())
        self._search: _Search | None = None

    def way(self, prices: bytes) -> Way:
        """`prices` holds what it costs to leave each tile. A goal that is barred is no goal."""
        if prices != self._prices:
            self._way = self._find(prices)
        self._prices = prices
        return self._way

    def _find(self, prices: bytes) -> Way:
        if self._grid.area <= _SMALL:
            return Way(*map(_Whole, field_to(self._grid, prices, self._goals, self._limit)))
        search = _Search(self._grid, prices, self._goals, self._limit)
        if self._search:
            search.go_on_from(self._search)
        self._search = search
        return Way(_Growing(search, 0), _Growing(search, 1))

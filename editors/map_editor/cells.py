"""The shapes that the tools draw, on either grid.

A cell is a column and a row that may lie beyond the map's edge. Shapes are drawn in cells and folded into
tiles last of all, so one that crosses the seam of a wrapped map is like any other.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rexqt.core.grid import Grid, Tile

Cell = tuple[int, int]
Numbers = NDArray[np.intp]
Lengths = NDArray[np.float64]

NO_TILES: Numbers = np.empty(0, np.intp)
OFF_MAP = -1

_NUDGE = 1e-4
"""Settles a point that lies midway between two cells the same way every time."""


class Cells(NamedTuple):
    columns: Numbers
    rows: Numbers

    @classmethod
    def of(cls, *cells: Cell) -> "Cells":
        return cls(*np.array(cells, np.intp).reshape(-1, 2).T)

    @classmethod
    def of_tiles(cls, grid: Grid, tiles: Numbers) -> "Cells":
        return cls(tiles % grid.width, tiles // grid.width)

    @classmethod
    def under(cls, grid: Grid, x: Lengths, y: Lengths) -> "Cells":
        """Those that cover some points, in tile widths."""
        x, down = x + _NUDGE, (y + _NUDGE / 3) / grid.row_height
        if not grid.odd_row_shift:
            return cls(np.floor(x).astype(np.intp), np.floor(down).astype(np.intp))
        rows = np.floor(down - 0.5).astype(np.intp) + np.arange(2)[:, None]
        across = x - grid.odd_row_shift * (rows & 1)
        gaps = (across % 1 - 0.5) ** 2 + ((down - rows - 0.5) * grid.row_height) ** 2
        is_lower = gaps[1] < gaps[0]
        return cls(np.floor(np.where(is_lower, across[1], across[0])).astype(np.intp), rows[0] + is_lower)

    def centres(self, grid: Grid) -> tuple[Lengths, Lengths]:
        x = self.columns + 0.5 + grid.odd_row_shift * (self.rows & 1)
        return x, (self.rows + 0.5) * grid.row_height

    def folded(self, grid: Grid) -> Numbers:
        """A tile for each, or `OFF_MAP`."""
        columns = self.columns % grid.width if grid.wraps_x else self.columns
        rows = self.rows % grid.height if grid.wraps_y else self.rows
        is_on_map = (columns >= 0) & (columns < grid.width) & (rows >= 0) & (rows < grid.height)
        return np.where(is_on_map, rows * grid.width + columns, OFF_MAP)

    def tiles(self, grid: Grid) -> Numbers:
        return distinct(grid, self.folded(grid))

    def only(self, chosen: NDArray[Any]) -> "Cells":
        return Cells(self.columns[chosen], self.rows[chosen])


def cell_under(grid: Grid, x: float, y: float) -> Cell:
    cells = Cells.under(grid, np.array([x]), np.array([y]))
    return cells.columns.item(), cells.rows.item()


def distinct(grid: Grid, tiles: Numbers) -> Numbers:
    """Those on the map, each once and in order."""
    tiles = tiles[tiles != OFF_MAP]
    if len(tiles) * 50 < grid.area:
        return np.unique(tiles)
    is_there = np.zeros(grid.area, np.bool_)
    is_there[tiles] = True
    return np.flatnonzero(is_there)


def line(grid: Grid, start: Cell, end: Cell) -> Cells:
    (x0, x1), (y0, y1) = Cells.of(start, end).centres(grid)
    rows = abs(end[1] - start[1])
    count = max(rows, round(abs(x1 - x0) + rows * grid.odd_row_shift)) + 1
    return Cells.under(grid, np.linspace(x0, x1, count), np.linspace(y0, y1, count))


def box(start: Cell, end: Cell) -> Cells:
    rows, columns = np.meshgrid(_between(start[1], end[1]), _between(start[0], end[0]), indexing="ij")
    return Cells(columns.ravel(), rows.ravel())


def rectangle(grid: Grid, start: Cell, end: Cell, thickness: int | None) -> Cells:
    """An outline grows inward. With no `thickness`, it is filled."""
    columns, rows = _between(start[0], end[0]), _between(start[1], end[1])
    shape = np.ones((len(rows), len(columns)), np.bool_)
    if thickness:
        shape[thickness:-thickness, thickness:-thickness] = False
    return _cells_of(shape, columns, rows)


def ellipse(grid: Grid, start: Cell, end: Cell, thickness: int | None) -> Cells:
    """The one that fits the rectangle between two corners."""
    columns, rows = _between(start[0], end[0]), _between(start[1], end[1])
    middle_row = rows[len(rows) // 2]
    x = columns - columns.mean() + grid.odd_row_shift * ((rows[:, None] & 1) - (middle_row & 1))
    y = (rows - rows.mean())[:, None]

    def within(inset: int) -> NDArray[np.bool_]:
        across, down = len(columns) / 2 - inset, len(rows) / 2 - inset
        if min(across, down) <= 0:
            return np.zeros(x.shape, np.bool_)
        half_widths = (across - 0.1) * np.sqrt((1 - (y / down) ** 2).clip(0))
        inside: NDArray[np.bool_] = (np.abs(x) <= half_widths) & (np.abs(y) < down)
        return inside

    shape = within(0)
    if thickness:
        # A narrow ellipse's inner edge would touch its outer one near the ends, and leave holes.
        padded = np.pad(shape, 1)
        core = padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]
        if grid.odd_row_shift:
            left, right = padded[:-2, :-2] & padded[2:, :-2], padded[:-2, 2:] & padded[2:, 2:]
            core &= np.where(rows[:, None] & 1, right, left)
        shape &= ~(within(thickness) & core)
    return _cells_of(shape, columns, rows)


def brushed(grid: Grid, path: Cells, size: int) -> Cells:
    """What a round brush covers along a path. Size 1 is one tile, and each size adds a ring."""
    if size == 1:
        return path
    block = box((-size, -size), (size, size))
    (x, y), (x0, y0) = block.centres(grid), Cells.of((0, 0)).centres(grid)
    is_covered = np.hypot(x - x0, y - y0) <= size - 0.55
    across, down = (x - x0)[is_covered], (y - y0)[is_covered]
    x, y = path.centres(grid)
    return Cells.under(grid, np.add.outer(x, across).ravel(), np.add.outer(y, down).ravel())


def flood(grid: Grid, terrain: NDArray[np.uint8], seed: Tile) -> Numbers:
    """The tiles of one terrain that are joined to `seed` by their sides, so a diagonal line holds it back."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    # Runs along the rows are numbered from 1, and joined where they touch.
    same = (terrain == terrain[seed]).reshape(grid.height, grid.width)
    begins = same & ~np.pad(same[:, :-1], ((0, 0), (1, 0)))
    runs = begins.cumsum(dtype=np.int32).reshape(same.shape) * same
    rim = np.pad(runs, ((0, 1), (0, 0)), "wrap" if grid.wraps_y else "constant")
    rim = np.pad(rim, ((0, 0), (1, 1)), "wrap" if grid.wraps_x else "constant")
    touching = [(runs, rim[1:, 1:-1]), (runs[:, -1], rim[:-1, -1])]
    if grid.odd_row_shift:
        touching += [(runs[::2], rim[1::2, :-2]), (runs[1::2], rim[2::2, 2:])]
    pairs = np.concatenate([np.stack([one.ravel(), other.ravel()]) for one, other in touching], axis=1)
    is_new = np.concatenate([[True], (pairs[:, 1:] != pairs[:, :-1]).any(axis=0)])
    first, second = pairs[:, is_new & pairs.all(axis=0)]
    count = int(runs.max()) + 1
    _, bodies = connected_components(coo_array((np.ones(len(first)), (first, second)), (count, count)), False)
    return np.flatnonzero((bodies == bodies[runs.item(seed)])[runs])


def _between(one: int, other: int) -> Numbers:
    return np.arange(min(one, other), max(one, other) + 1)


def _cells_of(shape: NDArray[np.bool_], columns: Numbers, rows: Numbers) -> Cells:
    down, across = np.nonzero(shape)
    return Cells(columns[across], rows[down])

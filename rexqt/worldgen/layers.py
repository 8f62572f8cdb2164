"""A grid's geometry for every tile at once. A layer is a flat array, indexed by tile."""

from collections.abc import Iterable
from typing import TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rexqt.core.grid import Grid, Tile

Mask = NDArray[np.bool_]
Numbers = NDArray[np.intp]
Field = NDArray[np.float64]
Value = TypeVar("Value", bound=np.generic)

FAR = 1_000_000
"""More steps than any journey takes."""


def mask_of(grid: Grid, tiles: Iterable[Tile]) -> Mask:
    mask = np.zeros(grid.area, bool)
    mask[list(tiles)] = True
    return mask


def as_tiles(indices: Numbers) -> list[Tile]:
    """Plain ints, which a game's state may hold."""
    return cast(list[Tile], indices.tolist())


def grow(grid: Grid, mask: Mask, steps: int = 1) -> Mask:
    """The tiles at most `steps` from one of the mask's."""
    for _ in range(steps):
        mask = mask | beside(grid, mask)
    return mask


def beside(grid: Grid, mask: Mask) -> Mask:
    """The tiles that have a neighbour in the mask."""
    rows = mask.reshape(grid.height, grid.width)
    east, west = (_slide(rows.T, by, grid.wraps_x).T for by in (1, -1))
    result = east | west
    if grid.odd_row_shift:
        # A hex touches two in each next row: its own column, and the one that its row leans towards.
        touched = rows | west
        touched[1::2] = rows[1::2] | east[1::2]
    else:
        touched = rows | result
    return (result | _slide(touched, 1, grid.wraps_y) | _slide(touched, -1, grid.wraps_y)).ravel()


def rim(grid: Grid) -> Mask:
    """The tiles on an edge that does not wrap."""
    rows = np.zeros((grid.height, grid.width), bool)
    rows[[0, -1], :] |= not grid.wraps_y
    rows[:, [0, -1]] |= not grid.wraps_x
    return rows.ravel()


def twins(grid: Grid) -> Numbers:
    """Each tile's reflection, east for west. The hex that juts out of an odd row is its own."""
    row, column = np.divmod(np.arange(grid.area), grid.width)
    across = grid.width - 1 - column - (row & 1) * bool(grid.odd_row_shift)
    opposite: Numbers = row * grid.width + across % grid.width
    return opposite


def reflected(grid: Grid, layer: NDArray[Value]) -> NDArray[Value]:
    """The layer's western half, on both sides."""
    return layer[np.minimum(np.arange(grid.area), twins(grid))]


def steps_from(grid: Grid, sources: Mask, through: Mask, limit: int) -> Numbers:
    """The shortest walk from a source to each tile, or `FAR` if it is over `limit`.

    A walk may end anywhere, but every tile on the way must be in `through`.
    """
    steps = np.where(sources, 0, FAR)
    reached = frontier = sources
    for step in range(1, limit + 1):
        arrivals = beside(grid, frontier) & ~reached
        if not arrivals.any():
            break
        steps[arrivals] = step
        reached = reached | arrivals
        frontier = arrivals & through
    return steps


def centres(grid: Grid, tiles: ArrayLike) -> tuple[Field, Field]:
    """`Grid.centre` for many tiles."""
    row, column = np.divmod(np.asarray(tiles, np.intp), grid.width)
    return column + 0.5 + grid.odd_row_shift * (row & 1), (row + 0.5) * grid.row_height


def short_way(grid: Grid, dx: Field, dy: Field) -> tuple[Field, Field]:
    """Offsets between points, taken across the seam where that is shorter."""
    if grid.wraps_x:
        dx = dx - grid.width * np.rint(dx / grid.width)
    if grid.wraps_y:
        span = grid.height * grid.row_height
        dy = dy - span * np.rint(dy / span)
    return dx, dy


def distances(grid: Grid, starts: ArrayLike, ends: ArrayLike) -> Numbers:
    """`Grid.distance` as a table, with a row for each start and a column for each end."""
    per_tile = 2 if grid.odd_row_shift else 1  # Hexes' columns are counted in halves.
    (y0, x0), (y1, x1) = (np.divmod(np.asarray(tiles, np.int32), grid.width) for tiles in (starts, ends))
    if per_tile == 2:
        x0, x1 = 2 * x0 + (y0 & 1), 2 * x1 + (y1 & 1)
    across, rows = np.abs(x1 - x0[:, None]), np.abs(y1 - y0[:, None])
    if grid.wraps_x:
        across = np.minimum(across, per_tile * grid.width - across)
    if grid.wraps_y:
        rows = np.minimum(rows, grid.height - rows)
    table: Numbers = np.maximum(rows, (across + rows) >> 1 if per_tile == 2 else across).astype(np.intp)
    return table


def blurred(grid: Grid, layer: Mask | Field, radius: float) -> Field:
    """Each tile's value, averaged with those about `radius` away."""
    from scipy import ndimage

    rows = layer.reshape(grid.height, grid.width).astype(np.float64)
    for axis, (wraps, pitch) in enumerate([(grid.wraps_y, grid.row_height), (grid.wraps_x, 1)]):
        # Like lines blur alike, and a map that is mostly unknown has long runs of them.
        lines = rows if axis else rows.T
        is_new = np.concatenate(([True], (lines[1:] != lines[:-1]).any(axis=1)))
        done = ndimage.gaussian_filter1d(lines[is_new], radius / pitch, mode="wrap" if wraps else "nearest")
        lines = done[is_new.cumsum() - 1]
        rows = lines if axis else lines.T
    return rows.ravel()


def _slide(rows: Mask, by: int, wraps: bool) -> Mask:
    """Every row moved one down (1) or up (-1)."""
    wraps &= len(rows) > 1  # No tile is its own neighbour.
    moved = np.empty_like(rows)
    if by > 0:
        moved[1:], moved[0] = rows[:-1], rows[-1] & wraps
    else:
        moved[:-1], moved[-1] = rows[1:], rows[0] & wraps
    return moved

"""Straight lines between the centres of hexes, in whole numbers so that no machine rounds them otherwise.

Points are in half widths across and thirds of a row down, which puts every corner on a whole number.
"""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

from rexqt.core.grid import HexGrid, Tile

Point = tuple[int, int]

_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Line(NamedTuple):
    """Sets of hexes, a bit for each."""

    crossed: int
    edges: tuple[int, ...]
    """Each pair of hexes that it runs between."""

    def is_clear_of(self, screens: int) -> bool:
        return not self.crossed & screens and all(pair & ~screens for pair in self.edges)


@lru_cache(maxsize=2)
def lines_of(grid: HexGrid) -> dict[tuple[int, int], Line]:
    """By the two ends, the lower first. Beyond the grid's border nothing blocks."""
    points = [
        (2 * column + row % 2, 3 * row) for column, row in map(grid.column_row, map(Tile, range(grid.area)))
    ]
    bits = {point: 1 << tile for tile, point in enumerate(points)}
    lines = {}
    for end, (end_x, end_y) in enumerate(points):
        for start, (x, y) in enumerate(points[:end]):
            crossed, edges = _between(end_x - x, end_y - y)
            sides = [[bits.get((x + dx, y + dy), 0) for dx, dy in pair] for pair in edges]
            lines[start, end] = Line(
                sum([bits.get((x + dx, y + dy), 0) for dx, dy in crossed]),
                tuple([sum(pair) for pair in sides if all(pair)]),
            )
    return lines


@cache
def _between(dx: int, dy: int) -> tuple[list[Point], list[list[Point]]]:
    """The centres of the hexes that a line from the origin crosses, and of the pairs that it runs between."""
    offsets = [dx * y - dy * x for x, y in _CORNERS]
    half_width = max(offsets)
    follows_edges = offsets.count(half_width) == 2
    crossed, beside = [], defaultdict(list)
    for row in range(dy // 3 + 1):
        for x in range(min(0, dx) - 1, max(0, dx) + 2):
            aside, along = abs(dx * 3 * row - dy * x), dx * x + dy * row
            if (x + row) % 2 or not 0 < along < dx * dx + dy * dy // 3:
                continue
            if aside < half_width:
                crossed.append((x, 3 * row))
            elif aside == half_width and follows_edges:
                beside[along].append((x, 3 * row))
    return crossed, list(beside.values())

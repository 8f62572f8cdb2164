"""Square and hex grids. They own all geometry, the wrap included."""

from collections.abc import Iterable
from functools import cached_property
from math import floor, sqrt
from typing import Annotated, ClassVar, NewType, cast

from msgspec import Meta, Struct

Tile = NewType("Tile", int)
"""A tile's index in a map layer: row * width + column."""

LONGEST_SIDE = 1000
Length = Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
_NEAR = 8
"""The greatest radius whose shape a grid keeps."""


class Grid(Struct, frozen=True, dict=True, tag_field="kind"):
    """What both shapes share. Points are in tile widths from the map's top left corner."""

    width: Length
    height: Length
    wraps_x: bool = False
    wraps_y: bool = False

    kind: ClassVar[str]
    row_height: ClassVar[float]
    odd_row_shift: ClassVar[float]
    corners: ClassVar[tuple[tuple[float, float], ...]]
    """A tile's outline, clockwise round its centre."""

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def extent(self) -> tuple[float, float]:
        return self.width + self.odd_row_shift, self.height * self.row_height

    def holds(self, tile: int) -> bool:
        return 0 <= tile < self.area

    def at(self, column: int, row: int) -> Tile | None:
        """The tile there, or None beyond an edge that does not wrap."""
        if self.wraps_x:
            column %= self.width
        if self.wraps_y:
            row %= self.height
        if 0 <= column < self.width and 0 <= row < self.height:
            return Tile(row * self.width + column)
        return None

    def column_row(self, tile: Tile) -> tuple[int, int]:
        return tile % self.width, tile // self.width

    def centre(self, tile: Tile) -> tuple[float, float]:
        row, column = divmod(tile, self.width)
        return column + 0.5 + self.odd_row_shift * (row & 1), (row + 0.5) * self.row_height

    def under(self, x: float, y: float) -> Tile | None:
        """The tile that covers a point."""
        middle = floor(y / self.row_height)
        nearest = []
        for row in (middle, middle - 1, middle + 1):
            across = x - self.odd_row_shift * (row & 1)
            gap = (across % 1 - 0.5) ** 2 + (y - (row + 0.5) * self.row_height) ** 2
            nearest.append((gap, floor(across), row))
        _, column, row = min(nearest, key=lambda candidate: candidate[0])
        return self.at(column, row)

    def offset(self, start: Tile, end: Tile) -> tuple[float, float]:
        """From one centre to the other, the short way round."""
        (row, column), (to_row, to_column) = divmod(start, self.width), divmod(end, self.width)
        dx = to_column - column + self.odd_row_shift * ((to_row & 1) - (row & 1))
        dy = (to_row + 0.5) * self.row_height - (row + 0.5) * self.row_height
        if self.wraps_x:
            dx -= self.width * round(dx / self.width)
        if self.wraps_y:
            span = self.height * self.row_height
            dy -= span * round(dy / span)
        return dx, dy

    def distance(self, start: Tile, end: Tile) -> int:
        """The fewest steps between two tiles."""
        dx, dy = self.offset(start, end)
        rows = round(abs(dy) / self.row_height)
        return max(rows, round(abs(dx) + rows * self.odd_row_shift))

    def within(self, tile: Tile, radius: int) -> list[Tile]:
        """Every tile at most `radius` steps away, `tile` included, each once."""
        row, column = divmod(tile, self.width)
        is_inside = radius <= row < self.height - radius and radius <= column < self.width - radius
        if radius > _NEAR or not is_inside:
            return self._disc(row, column, radius)
        # Clear of the edges, it has the same shape on every other row.
        if (shifts := self._shifts.get((radius, row & 1))) is None:
            shifts = self._shifts[radius, row & 1] = [each - tile for each in self._disc(row, column, radius)]
        return cast("list[Tile]", [tile + shift for shift in shifts])

    def _disc(self, row: int, column: int, radius: int) -> list[Tile]:
        tiles: list[int] = []
        for other in range(row - radius, row + radius + 1):
            if self.wraps_y or 0 <= other < self.height:
                # Hex rows narrow by half a tile at each end, and odd ones sit half a tile to the right.
                inset = abs(other - row) * self.odd_row_shift
                middle = column + ((row & 1) - (other & 1)) * self.odd_row_shift
                tiles += self._run(other, round(middle - radius + inset), round(middle + radius - inset))
        if self.wraps_y and 2 * radius >= self.height:
            tiles = list(dict.fromkeys(tiles))
        return cast("list[Tile]", tiles)

    def neighbours(self, tile: Tile) -> tuple[Tile, ...]:
        found = self._neighbours.get(tile)
        if found is None:
            found = self._neighbours[tile] = tuple(other for other in self.within(tile, 1) if other != tile)
        return found

    @cached_property
    def _neighbours(self) -> dict[Tile, tuple[Tile, ...]]:
        return {}

    @cached_property
    def _shifts(self) -> dict[tuple[int, int], list[int]]:
        return {}

    def _run(self, row: int, first: int, last: int) -> Iterable[int]:
        width = self.width
        start = row % self.height * width
        if first >= 0 and last < width:
            return range(start + first, start + last + 1)
        if self.wraps_x:
            return [start + column % width for column in range(first, min(last + 1, first + width))]
        return range(start + max(first, 0), start + min(last + 1, width))


class SquareGrid(Grid, frozen=True, tag="square"):
    """Eight neighbours, all one step away."""

    kind = "square"
    row_height = 1.0
    odd_row_shift = 0
    corners = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))

    def distance(self, start: Tile, end: Tile) -> int:
        # The general form in whole numbers: rules and computer players call nothing more often.
        width = self.width
        columns, rows = start % width - end % width, start // width - end // width
        if columns < 0:
            columns = -columns
        if rows < 0:
            rows = -rows
        if self.wraps_x and 2 * columns > width:
            columns = width - columns
        if self.wraps_y and 2 * rows > self.height:
            rows = self.height - rows
        return columns if columns > rows else rows


_TIP = 1 / sqrt(3)


class HexGrid(Grid, frozen=True, tag="hex"):
    """Pointy-topped hexes, odd rows shifted right."""

    kind = "hex"
    row_height = sqrt(3) / 2
    odd_row_shift = 0.5
    corners = ((0, -_TIP), (0.5, -_TIP / 2), (0.5, _TIP / 2), (0, _TIP), (-0.5, _TIP / 2), (-0.5, -_TIP / 2))

    def distance(self, start: Tile, end: Tile) -> int:
        # The general form in whole numbers, with columns counted in half hexes.
        width = self.width
        (row, column), (to_row, to_column) = divmod(start, width), divmod(end, width)
        halves, rows = abs(2 * (column - to_column) + (row & 1) - (to_row & 1)), abs(row - to_row)
        if self.wraps_x and halves > width:
            halves = 2 * width - halves
        if self.wraps_y and 2 * rows > self.height:
            rows = self.height - rows
        return (halves + rows) // 2 if halves > rows else rows

    def __post_init__(self) -> None:
        if self.wraps_y and self.height % 2:
            raise ValueError("a hex map that wraps north-south needs an even number of rows")


AnyGrid = SquareGrid | HexGrid

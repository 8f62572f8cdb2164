"""How a tile is named."""

from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate


def place(grid: Grid, tile: Tile) -> Message:
    column, row = grid.column_row(tile)
    return translate("client", "column {column}, row {row}").format(column=column, row=row)


def coordinates(grid: Grid, tile: Tile) -> str:
    """For a table's cell."""
    return "{}, {}".format(*grid.column_row(tile))

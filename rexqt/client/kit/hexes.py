"""The direction keys on a hex grid."""

from rexqt.client.kit.pointer import MapPointer, PostT
from rexqt.core.grid import Tile


class HexPointer(MapPointer[PostT]):
    """Six keys step. No hex lies straight up or down, so those keys move only the cursor, in a zigzag."""

    def towards(self, tile: Tile, columns: int, rows: int) -> Tile | None:
        if columns and rows:
            _, row = self.canvas.camera.grid.column_row(tile)
            columns = row % 2 - (columns < 0)
        return super().towards(tile, columns, rows)

    def point(self, columns: int, rows: int) -> None:
        if columns or self.aim:
            super().point(columns, rows)

"""The map view for a field, which is small enough to be seen whole."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent

from rexqt.client.in_time.field.marks import FieldMarks
from rexqt.core.grid import Tile
from rexqt.ui.canvas import MapCanvas


class FieldCanvas(MapCanvas):
    def __init__(self) -> None:
        super().__init__()
        self.marks = FieldMarks(self.camera)
        self.scene().addItem(self.marks)
        self.marks.stackBefore(self.effect_layer)

    def ensure_shown(self, tile: Tile) -> None:
        """With no margin, so that the field stays still unless the player has zoomed in."""
        if not self.camera.shown.contains(self.camera.nearest(tile)):
            self.look_near(tile)

    def show_hint(
        self, tile: Tile, lines: Sequence[str], tone: str = "good", away_from: Tile | None = None
    ) -> None:
        """At the nearer end of the tile's row, where it covers no target."""
        grid = self.camera.grid
        column, _ = grid.column_row(tile)
        ends = Tile(tile - column), Tile(tile - column + grid.width - 1)
        near, far = ends if 2 * column < grid.width else ends[::-1]
        if self.camera.shown.contains(self.camera.nearest(near)):
            tile, away_from = near, far
        super().show_hint(tile, lines, tone, away_from)

    def show_rulers(self, shown: bool, first_number: int = 0) -> None:
        """Nothing names a hex of the field by number."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.zoom_to_fit()

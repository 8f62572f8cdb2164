"""The map in the middle of the window."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent

from editors.map_generator.overlay import ZoneLayer
from editors.map_generator.preview import Preview
from rexqt.core.grid import Tile
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.counters import Counter
from rexqt.ui.towns import ground_of_map, towns_of

_CLOSE_UP = 32
_FAR_OFF = 2
"""The zoom below which neutral cities are left out, since they would hide the ground."""
_PANS = {
    Qt.Key.Key_Left: QPointF(-120, 0),
    Qt.Key.Key_Right: QPointF(120, 0),
    Qt.Key.Key_Up: QPointF(0, -120),
    Qt.Key.Key_Down: QPointF(0, 120),
}


class Board(MapCanvas):
    """It keeps the whole map in view until the user zooms."""

    def __init__(self) -> None:
        super().__init__()
        self.zones = ZoneLayer(self)
        self._starts: dict[Tile, Counter] = {}
        self._cities: dict[Tile, Counter] = {}
        self.show_grid(False)
        self.view_changed.connect(self._place_counters)

    def show_preview(self, preview: Preview) -> None:
        world = preview.world
        is_same_grid = world.grid == self.grid
        self._cities = towns_of(world)
        self._starts = {site.tile: self._cities.pop(site.tile) for site in world.starts}
        self.clear()
        self.set_ground(ground_of_map(world))
        rings = [
            tile for site in world.starts for tile in world.grid.within(site.tile, 1 + world.grid.width // 75)
        ]
        self.set_area("starts", rings, "reach")
        self.zones.set_zones(world.grid, preview.zones)
        if not is_same_grid:
            self.zoom_to_fit()
        self._place_counters()

    def look_closely(self, tile: Tile) -> None:
        self.camera.zoom_to(max(self.camera.zoom, _CLOSE_UP))
        self.centre_on(tile)

    def _place_counters(self) -> None:
        if self.grid:
            self.set_counters(self._starts | (self._cities if self.camera.zoom >= _FAR_OFF else {}))

    def resizeEvent(self, event: QResizeEvent) -> None:
        was_fitted = self.camera.zoom == self.camera.fitting_zoom()
        super().resizeEvent(event)
        if was_fitted:
            self.zoom_to_fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if pull := _PANS.get(Qt.Key(event.key())):
            self.camera.pan(pull)
        else:
            super().keyPressEvent(event)

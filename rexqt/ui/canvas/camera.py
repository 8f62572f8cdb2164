"""Which part of the map is on the screen, and how large."""

from math import floor

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, QSizeF, Signal

from rexqt.core.grid import Grid, SquareGrid, Tile

ZOOMS = (0.5, 1, 2, 4, 6, 8, 12, 16, 20, 26, 32, 40, 48, 60, 76, 96, 128)
USUAL_ZOOM = 48


class Camera(QObject):
    """Three units meet here: tile widths, the widget's points, and the screen's own pixels.

    Layers paint in pixels from the map's corner. Tile sizes and the view's corner are whole pixels, so
    cached pictures are copied and never scaled. On a map that wraps, the view roams endless copies of it.
    """

    moved = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.grid: Grid = SquareGrid(1, 1)
        self.focus = QPointF()
        """What is in the middle of the view, in tile widths."""
        self.zoom: float = USUAL_ZOOM
        """Points a tile."""
        self.ratio = 1.0
        """Pixels a point."""
        self.size = QSizeF(1, 1)
        """The view's, in points."""

    @property
    def scale(self) -> float:
        """Pixels a tile."""
        exact = self.zoom * self.ratio
        return floor(exact) if exact >= 4 else exact

    @property
    def corner(self) -> QPoint:
        """The view's top left, in pixels from the map's."""
        half = QPointF(self.size.width(), self.size.height()) * (self.ratio / 2)
        return (self.focus * self.scale - half).toPoint()

    @property
    def shown(self) -> QRectF:
        """The view, in tile widths."""
        return QRectF(self.place_at(QPointF()), self.size * (self.ratio / self.scale))

    def look_at(self, place: QPointF) -> None:
        width, height = self.grid.extent
        self.focus = QPointF(
            place.x() if self.grid.wraps_x else min(max(place.x(), 0), width),
            place.y() if self.grid.wraps_y else min(max(place.y(), 0), height),
        )
        self.moved.emit()

    def pan(self, points: QPointF) -> None:
        self.look_at(self.focus + points * (self.ratio / self.scale))

    def zoom_to(self, zoom: float, about: QPointF | None = None) -> None:
        """`about` is the point of the view that stays still; by default, its middle."""
        arm = about - QPointF(self.size.width(), self.size.height()) / 2 if about is not None else QPointF()
        held = self.focus + arm * (self.ratio / self.scale)
        self.zoom = zoom
        self.look_at(held - arm * (self.ratio / self.scale))

    def step_zoom(self, steps: int, about: QPointF | None = None) -> None:
        """Outward, it stops once the whole map is in view."""
        fitting = self.fitting_zoom()
        if steps > 0:
            choices = [zoom for zoom in ZOOMS if zoom > self.zoom][:steps]
        else:
            farthest = max((zoom for zoom in ZOOMS if zoom <= min(fitting, 16)), default=fitting)
            choices = [zoom for zoom in reversed(ZOOMS) if farthest <= zoom < self.zoom][:-steps]
        if choices:
            self.zoom_to(choices[-1], about)

    def fitting_zoom(self) -> float:
        width, height = self.grid.extent
        return min(0.96 * self.size.width() / width, 0.93 * self.size.height() / height, ZOOMS[-1])

    def place_at(self, point: QPointF) -> QPointF:
        return (point * self.ratio + QPointF(self.corner)) / self.scale

    def point_at(self, place: QPointF) -> QPointF:
        return (place * self.scale - QPointF(self.corner)) / self.ratio

    def pixel_of(self, tile: Tile) -> QPointF:
        return QPointF(*self.grid.centre(tile)) * self.scale

    def nearest(self, tile: Tile) -> QPointF:
        """The centre of the copy of a tile that is closest to the middle of the view."""
        x, y = self.grid.centre(tile)
        across, down = self._periods()
        if self.grid.wraps_x:
            x += across * round((self.focus.x() - x) / across)
        if self.grid.wraps_y:
            y += down * round((self.focus.y() - y) / down)
        return QPointF(x, y)

    def inland(self, place: QPointF) -> QPointF:
        """The focus nearest to `place` from which the view overhangs the map by little more than a tile.

        A map that fits is centred.
        """
        (width, height), shown = self.grid.extent, self.shown
        across = width / 2 if shown.width() >= width else max(shown.width() / 2 - 1.2, 0)
        down = height / 2 if shown.height() >= height else max(shown.height() / 2 - 1.2, 0)
        return QPointF(
            place.x() if self.grid.wraps_x else min(max(place.x(), across), width - across),
            place.y() if self.grid.wraps_y else min(max(place.y(), down), height - down),
        )

    def copies(self, thing: QRectF, window: QRectF) -> list[QPointF]:
        """The shifts that bring a copy of `thing` into `window`, all in tile widths."""
        across, down = self._periods()
        xs = _shifts(thing.left(), thing.right(), window.left(), window.right(), across, self.grid.wraps_x)
        ys = _shifts(thing.top(), thing.bottom(), window.top(), window.bottom(), down, self.grid.wraps_y)
        return [QPointF(x, y) for y in ys for x in xs]

    def _periods(self) -> tuple[float, float]:
        return self.grid.width, self.grid.height * self.grid.row_height


def _shifts(low: float, high: float, start: float, end: float, period: float, wraps: bool) -> list[float]:
    if not wraps:
        return [0] if low < end and high > start else []
    return [n * period for n in range(floor((start - high) / period) + 1, floor((end - low) / period) + 1)]

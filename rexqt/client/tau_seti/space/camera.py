"""A camera over space, where a tile is one location and the zoom has no steps."""

from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation

from rexqt.client.tau_seti.space.plot import Place
from rexqt.core.grid import SquareGrid
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.motion import is_still

SPAN = 1000
CLOSEST = 220
"""Points a location."""
_NOTCH = 1.5


class SpaceCamera(Camera):
    def __init__(self) -> None:
        super().__init__()
        self.grid = SquareGrid(SPAN, SPAN)
        self.focus, self.zoom = QPointF(SPAN, SPAN) / 2, 0.5
        self.glides = True
        self._start = self._goal = self.focus, self.zoom
        self._clock = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=220)
        self._clock.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._clock.valueChanged.connect(self._glide)

    @property
    def scale(self) -> float:
        return self.zoom * self.ratio

    @property
    def is_gliding(self) -> bool:
        return self._clock.state() == QVariantAnimation.State.Running

    @property
    def outlook(self) -> tuple[QPointF, float]:
        """The focus and the zoom, once any glide is over."""
        return self._goal if self.is_gliding else (self.focus, self.zoom)

    @property
    def middle(self) -> QPointF:
        return QPointF(self.size.width(), self.size.height()) / 2

    def place_at(self, point: QPointF) -> QPointF:
        return self.focus + (point - self.middle) / self.zoom

    def point_at(self, place: QPointF) -> QPointF:
        return (place - self.focus) * self.zoom + self.middle

    def points(self, places: Iterable[Place]) -> list[QPointF]:
        zoom, corner = self.zoom, self.point_at(QPointF())
        left, top = corner.x(), corner.y()
        return [QPointF(left + x * zoom, top + y * zoom) for x, y in places]

    def point(self, place: Place) -> QPointF:
        return self.point_at(QPointF(*place))

    def pan(self, points: QPointF) -> None:
        self._clock.stop()
        super().pan(points)

    def zoom_by(self, notches: float, about: QPointF | None = None) -> None:
        """`about` is the point of the view that stays still; by default, its middle."""
        zoom = self._bounded(self.outlook[1] * _NOTCH**notches)
        about = self.middle if about is None else about
        if notches < 0 and zoom == self.fitting_zoom():
            self.glide_to(QPointF(SPAN, SPAN) / 2, zoom)
        else:
            self.glide_to(self.place_at(about) - (about - self.middle) / zoom, zoom)

    def jump_to(self, focus: QPointF, zoom: float) -> None:
        self._clock.stop()
        self.zoom = self._bounded(zoom)
        self.look_at(focus)

    def glide_to(self, focus: QPointF, zoom: float | None = None) -> None:
        zoom = self._bounded(zoom or self.outlook[1])
        self._clock.stop()
        self._start, self._goal = (self.focus, self.zoom), (focus, zoom)
        if self.glides and not is_still():
            self._clock.start()
        else:
            self._glide(1)

    def _bounded(self, zoom: float) -> float:
        return min(max(zoom, self.fitting_zoom()), CLOSEST)

    def _glide(self, progress: float) -> None:
        (start, near), (goal, far) = self._start, self._goal
        self.zoom = far if progress == 1 else near * (far / near) ** progress
        # Moving in step with the width of the view keeps the point that is zoomed about still.
        share = progress if abs(far - near) < 1e-6 else (1 / self.zoom - 1 / near) / (1 / far - 1 / near)
        self.look_at(start + (goal - start) * share)

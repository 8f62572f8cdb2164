"""Playing animation steps one after another."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from rexqt.core.grid import Tile
from rexqt.ui.canvas.effect_layer import EffectLayer
from rexqt.ui.canvas.steps import Burst, Call, Ping, Put, Shot, Slide, Step

_MILLISECONDS: dict[type[Step], int] = {Slide: 130, Shot: 750, Burst: 480, Ping: 650}


class Stage(QObject):
    finished = Signal()
    """The last queued step is done, whether played or skipped."""
    placed = Signal(int, object)
    """A tile's counter is now this one, or None."""
    noticed = Signal(int)
    """Something is about to happen on a tile that the camera should show."""

    def __init__(self, effects: EffectLayer, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0
        """A multiplier. At 0, `play` applies its steps before it returns."""
        self._effects = effects
        self._queue: deque[tuple[Step, bool]] = deque()
        self._current: Step | None = None
        self._is_advancing = False
        self._is_skipping = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._show)
        self._clock.finished.connect(self._advance)

    @property
    def is_playing(self) -> bool:
        return self._current is not None or self._is_advancing

    def play(self, steps: Iterable[Step], follow: bool = True) -> None:
        """Add to the queue. With `follow`, the camera goes to steps that are out of view."""
        self._queue.extend((step, follow) for step in steps)
        if not self.is_playing:
            self._advance()

    def skip(self) -> None:
        """Apply all that is left at once."""
        if self.is_playing:
            self._is_skipping = True
            if not self._is_advancing:
                self._clock.stop()
                self._advance()

    def cancel(self) -> None:
        """Forget all that is left, applying none of it and announcing no finish."""
        self._clock.stop()
        self._queue.clear()
        self._current = None
        self._effects.show_step(None)

    def _show(self, progress: float) -> None:
        self._effects.show_step(self._current, progress)

    def _advance(self) -> None:
        # A `Call` may itself play, skip or cancel; the flag keeps this the only loop.
        self._is_advancing = True
        try:
            if self._current is not None:
                self._end(self._current)
            self._current = None
            while self._queue and self._current is None:
                self._begin(*self._queue.popleft())
        finally:
            self._is_advancing = self._is_skipping = False
        self._show(0)
        if self._current is None:
            self.finished.emit()

    def _begin(self, step: Step, follow: bool) -> None:
        if isinstance(step, Slide) and step.lift:
            self.placed.emit(step.start, None)
        if isinstance(step, Slide) and step.is_routine:
            camera, follow = self._effects.camera, False
            if not camera.shown.contains(camera.nearest(step.end)):
                self._end(step)
                return
        if follow and not self._is_skipping and (tile := _scene_of(step)) is not None:
            self.noticed.emit(tile)
        if type(step) in _MILLISECONDS and self.speed > 0 and not self._is_skipping:
            self._current = step
            self._clock.setDuration(max(1, round(_MILLISECONDS[type(step)] / self.speed)))
            self._clock.start()
        else:
            self._end(step)

    def _end(self, step: Step) -> None:
        match step:
            case Slide(counter, _, tile, land=True) | Put(tile, counter):
                self.placed.emit(tile, counter)
            case Call(fn):
                fn()


def _scene_of(step: Step) -> Tile | None:
    match step:
        case Slide(end=tile) | Shot(end=tile) | Burst(tile) | Ping(tile):
            return tile
    return None

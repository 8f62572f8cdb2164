"""A queue of animation steps, played one after another."""

from collections import deque
from collections.abc import Iterable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, QVariantAnimation, Signal

from rexqt.ui.motion import is_still
from rexqt.ui.sounds import Sound

StepT = TypeVar("StepT")


class Reel(QObject, Generic[StepT]):
    """It keeps the time. What a step is, and how it looks, is for a subclass to say."""

    finished = Signal()
    """The last queued step is done, whether played or skipped."""

    skipped = Signal()
    """Comes before what is left is applied."""

    sounded = Signal(str)
    """The `Sound` of a step that is being shown."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.speed = 1.0
        """A multiplier. At 0, `play` applies its steps before it returns."""
        self._queue: deque[tuple[StepT, bool]] = deque()
        self._current: StepT | None = None
        self._is_advancing = False
        self._is_skipping = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self._advance)
        self._rest = QTimer(self, singleShot=True, interval=0)
        self._rest.timeout.connect(self._advance)
        self._is_resting = False

    @property
    def is_playing(self) -> bool:
        return self._current is not None or self._is_advancing or self._is_resting

    def play(self, steps: Iterable[StepT], follow: bool = True) -> None:
        """Add to the queue. With `follow`, the camera goes to steps that are out of view."""
        self._queue.extend((step, follow) for step in steps)
        if not self.is_playing:
            self._advance()

    def rest(self) -> None:
        """Play nothing, at any speed, for as long as the window needs to paint and to hear the player."""
        if not self.is_playing:
            self._is_resting = True
            self._rest.start()

    def skip(self) -> None:
        """Apply all that is left at once."""
        if self.is_playing:
            self._is_skipping = True
            self.skipped.emit()
            if not self._is_advancing:
                self._clock.stop()
                self._advance()

    def cancel(self) -> None:
        """Forget all that is left, applying none of it and announcing no finish."""
        self._clock.stop()
        self._wake()
        self._queue.clear()
        self._current = None
        self._show(None, 0)

    def _begin(self, step: StepT, follow: bool) -> int:
        """Gives the milliseconds that it takes at normal speed."""
        raise NotImplementedError

    def _show(self, step: StepT | None, progress: float) -> None:
        raise NotImplementedError

    def _pose(self, step: StepT) -> float:
        """The moment that tells most of a step. With reduced motion, it is held for all the step's time."""
        raise NotImplementedError

    def _sound(self, step: StepT) -> Sound | None:
        return None

    def _end(self, step: StepT) -> None:
        raise NotImplementedError

    def _tick(self, progress: float) -> None:
        step = self._current
        self._show(step, self._pose(step) if step is not None and is_still() else progress)

    def _wake(self) -> None:
        self._rest.stop()
        self._is_resting = False

    def _advance(self) -> None:
        self._wake()
        # A step may itself play, skip or cancel; the flag keeps this the only loop.
        self._is_advancing = True
        try:
            if self._current is not None:
                self._end(self._current)
            self._current = None
            while self._queue and self._current is None:
                self._start(*self._queue.popleft())
        finally:
            self._is_advancing = self._is_skipping = False
        self._tick(0)
        if self._current is None:
            self.finished.emit()

    def _start(self, step: StepT, follow: bool) -> None:
        milliseconds = self._begin(step, follow and not self._is_skipping)
        if milliseconds and self.speed > 0 and not self._is_skipping:
            self._current = step
            self._clock.setDuration(max(1, round(milliseconds / self.speed)))
            self._clock.start()
            if sound := self._sound(step):
                self.sounded.emit(sound)
        else:
            self._end(step)

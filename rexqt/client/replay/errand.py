"""Long work, done a slice at a time between the window's frames."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer, Signal

_SLICE = 0.012
"""In seconds."""
_NO_MORE = object()


class Errand(QObject):
    advanced = Signal()
    """After each slice but the last."""
    finished = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._work: Iterator[object] | None = None
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._do_a_slice)

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[object], at_once: bool = False) -> None:
        """In place of any other. With `at_once`, short work is finished before this returns."""
        self._work = work
        self._timer.start()
        if at_once:
            self._do_a_slice()

    def stop(self) -> None:
        self._work = None
        self._timer.stop()

    def _do_a_slice(self) -> None:
        work, until = self._work, perf_counter() + _SLICE
        while work and perf_counter() < until:
            if next(work, _NO_MORE) is _NO_MORE:
                self.stop()
                self.finished.emit()
                return
        self.advanced.emit()

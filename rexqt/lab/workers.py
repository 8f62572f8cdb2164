"""Processes that play games, and never outlive whoever started them."""

import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from threading import Thread


class Workers:
    """They must be dismissed."""

    def __init__(self, count: int) -> None:
        context = get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self.pool = ProcessPoolExecutor(count, context, initializer=_hold_on, initargs=(self._far_end,))

    def dismiss(self, waits: bool) -> None:
        """Games that are under way end at once. If it `waits`, the processes are gone when it returns."""
        self._lifeline.close()
        self.pool.shutdown(waits)
        self._far_end.close()


def _hold_on(lifeline: Connection) -> None:
    """A worker ends the moment its parent lets go or dies, even in the middle of a long game."""

    def watch() -> None:
        wait([lifeline])
        os._exit(1)

    sys.stdout = sys.stderr  # What a bot prints is no part of the results.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()

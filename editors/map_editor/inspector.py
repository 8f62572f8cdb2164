"""Judging the map whenever the designer pauses, without ever holding up the brush."""

import multiprocessing
from multiprocessing.pool import AsyncResult, Pool
from pathlib import Path
from typing import Any

from msgspec import structs
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from editors.map_editor.document import Document
from editors.map_editor.verdict import Verdict, judge
from rexqt.files.rules import load_rules

SMALL = 6000
"""Tiles. A larger map goes to another process: path finding would hold the interpreter's lock in a thread."""
_PAUSE, _POLL = 300, 50


class Inspector(QObject):
    paused = Signal()
    """The map has changed, and the designer has stopped for a moment."""
    judged = Signal(object)
    """A `Verdict` on the map as it is now."""
    outdated = Signal()
    rules_changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._game = document.draft.game
        self.rules: Any = load_rules(self._game)
        self.rules_file: Path | None = None
        self._pool: Pool | None = None
        self._job: AsyncResult[Verdict] | None = None
        self._is_due = False
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self.pause.timeout.connect(self._wake)
        self._poll = QTimer(self, interval=_POLL)
        self._poll.timeout.connect(self._collect)
        document.changed.connect(self._postpone)
        self._postpone()

    def use_rules(self, file: Path | None) -> None:
        """None for the game's own. Raises `BadInput`, and then keeps those that it had."""
        self.rules, self.rules_file = load_rules(self._game, file), file
        self.rules_changed.emit()
        self._postpone()

    def stop(self) -> None:
        self.pause.stop()
        self._poll.stop()
        if self._pool:
            self._pool.terminate()
            self._pool.join()
        self._pool = self._job = None

    def _postpone(self) -> None:
        if self._game is not self._document.draft.game:
            self._game = self._document.draft.game
            self.use_rules(None)
        if not self._is_due:
            self._is_due = True
            self.outdated.emit()
        self.pause.start()

    def _wake(self) -> None:
        if QApplication.mouseButtons():
            self.pause.start()
            return
        self.paused.emit()
        if self._job is None:
            self._begin()

    def _begin(self) -> None:
        draft, self._is_due = self._document.draft, False
        if draft.grid.area <= SMALL:
            self.judged.emit(judge(self.rules, draft.plan, draft.features))
            return
        self._pool = self._pool or multiprocessing.get_context("spawn").Pool(1)
        plan = structs.replace(draft.plan, terrain=bytearray(draft.plan.terrain))
        self._job = self._pool.apply_async(judge, (self.rules, plan, draft.features.copy()))
        self._poll.start()

    def _collect(self) -> None:
        if self._job is None or not self._job.ready():
            return
        job, self._job = self._job, None
        self._poll.stop()
        if not self._is_due:
            self.judged.emit(job.get())
        elif not self.pause.isActive():
            self._begin()

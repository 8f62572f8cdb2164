"""An open map: its draft, its file and its history. Every edit goes through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from editors.map_editor.cells import NO_TILES, Numbers
from editors.map_editor.draft import Change, Draft, Patch
from rexqt.core.text import Message, translate
from rexqt.ui.words import say


@dataclass(frozen=True)
class Changed:
    """What the views must catch up with."""

    tiles: Numbers | None = None
    """Those that have other terrain or features. None means that it is a different draft altogether."""
    plan: bool = True
    """Whether sites, regions or words may differ."""


class Document(QObject):
    changed = Signal(object)
    """A `Changed`."""
    replaced = Signal()
    """Another map has been opened."""
    status_changed = Signal()
    """Its file, or whether it is modified."""

    def __init__(self, draft: Draft, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.draft = draft
        self.path: Path | None = None
        self.history = QUndoStack(self)
        self.history.cleanChanged.connect(self.status_changed)

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean()

    @property
    def title(self) -> str:
        name = self.path.name if self.path else self.draft.plan.name
        return name or say(translate("map_editor", "Untitled"))

    def load(self, draft: Draft, path: Path | None = None, is_modified: bool = False) -> None:
        self.draft, self.path = draft, path
        self.history.clear()
        if is_modified:
            self.history.resetClean()
        self.changed.emit(Changed())
        self.replaced.emit()
        self.status_changed.emit()

    def mark_saved(self, path: Path) -> None:
        self.path = path
        self.history.setClean()
        self.status_changed.emit()

    def commit(self, title: Message, change: Change, stroke: object = None) -> None:
        """Make a change. Those that follow one another with the same `stroke` are one step of the history."""
        if not change.is_empty:
            self.history.push(_Step(self, say(title), change, stroke))

    def run(self, changes: Sequence[Change], backwards: bool) -> None:
        """For the history's steps alone."""
        draft, plan = self.draft, self.draft.plan
        for change in reversed(changes) if backwards else changes:
            self.draft = change.revert(self.draft) if backwards else change.apply(self.draft)
        if self.draft is draft:
            tiles = [change.tiles for change in changes if isinstance(change, Patch)]
            self.changed.emit(Changed(np.concatenate([NO_TILES, *tiles]), draft.plan is not plan))
        else:
            self.changed.emit(Changed())


class _Step(QUndoCommand):
    def __init__(self, document: Document, title: str, change: Change, stroke: object) -> None:
        super().__init__()
        self._document, self._changes, self._stroke = document, [change], stroke
        self._title, self._losses = title, change.losses
        self._retitle()

    def redo(self) -> None:
        self._document.run(self._changes, backwards=False)

    def undo(self) -> None:
        self._document.run(self._changes, backwards=True)

    def id(self) -> int:
        return -1 if self._stroke is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Step) or other._stroke is not self._stroke:
            return False
        self._changes += other._changes
        self._losses = self._losses.plus(other._losses)
        self._retitle()
        return True

    def _retitle(self) -> None:
        lost, line = self._losses.listed(), translate("map_editor", "{step}, losing {things}")
        self.setText(say(line.format(step=self._title, things=lost)) if lost else self._title)

"""The rules that a window edits, and the history of their changes."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from editors.games import note_game
from editors.spec_editor.draft import Cell, Draft
from editors.spec_editor.sheets import sheets_of
from rexqt.files.rules import RulesFile


class Document(QObject):
    changed = Signal(object)
    """The cell at which the change was made, or None."""

    sound_rules: Any
    """The latest that had no fault, from which figures in force are shown while one is being mended."""

    def __init__(self, source: RulesFile, path: Path | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.load(source, path)

    def load(self, source: RulesFile, path: Path | None) -> None:
        self.game, self.toml = source.game, source.toml
        self.path, self._saved = path, Draft.of(source.game, source.rules)
        self.show(self._saved, None)
        self.history.clear()
        note_game(self.game.name)

    @property
    def is_modified(self) -> bool:
        return self.draft.tables != self._saved.tables

    @property
    def saved_rules(self) -> Any:
        return self._saved.rules()

    def mark_saved(self, path: Path) -> None:
        self.path, self._saved = path, self.draft
        self.history.setClean()
        self.changed.emit(None)

    def mark_lost(self) -> None:
        """Its file is gone, so all that differs from the defaults is unsaved."""
        self.path, self._saved = None, replace(self.draft, tables=self.draft.defaults)
        self.changed.emit(None)

    def change(self, draft: Draft, title: str, place: Cell | None = None, may_merge: bool = False) -> None:
        """Successive changes at one `place` are a single step if they `may_merge`."""
        if draft.tables != self.draft.tables:
            self.history.push(Swap(self, draft, title, place, may_merge))

    def show(self, draft: Draft, place: Cell | None) -> None:
        self.draft, self.sheets = draft, sheets_of(draft)
        if not draft.fault:
            self.sound_rules = draft.rules()
        self.changed.emit(place)


class Swap(QUndoCommand):
    """The one command. Drafts share all that they have in common, so it is as small as its change."""

    def __init__(
        self, document: Document, new: Draft, title: str, place: Cell | None, may_merge: bool
    ) -> None:
        super().__init__(title)
        self._may_merge = may_merge
        self._document, self._old, self._new, self._place = document, document.draft, new, place

    def redo(self) -> None:
        self._document.show(self._new, self._place)

    def undo(self) -> None:
        self._document.show(self._old, self._place)

    def id(self) -> int:
        return 0 if self._may_merge else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Swap) or other._place != self._place:
            return False
        self._new = other._new
        self.setObsolete(self._new.tables == self._old.tables)
        return True

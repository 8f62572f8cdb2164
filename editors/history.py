"""Undo and Redo, as every editor offers them."""

from PySide6.QtGui import QUndoStack

from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action


def undo_and_redo(history: QUndoStack, menu: Message | None = None) -> tuple[Action, Action]:
    def check_undo() -> Message | None:
        return None if history.canUndo() else translate("editors", "There is nothing to undo.")

    def check_redo() -> Message | None:
        return None if history.canRedo() else translate("editors", "There is nothing to redo.")

    redo_keys = "Ctrl+Y", "Ctrl+Shift+Z"
    return (
        Action("undo", translate("editors", "Undo"), history.undo, "Ctrl+Z", "undo", menu, check_undo),
        Action("redo", translate("editors", "Redo"), history.redo, redo_keys, "redo", menu, check_redo),
    )

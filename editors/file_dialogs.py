"""Asking for a file to open or to write. `kinds` is Qt's filter, and None is the answer for Cancel."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from rexqt.client import prompts
from rexqt.core.text import Message
from rexqt.ui.words import say


def choose_to_open(parent: QWidget, title: Message, folder: Path, kinds: Message) -> Path | None:
    dialog = QFileDialog(parent, say(title), str(folder), say(kinds))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return chosen_in(dialog)


def choose_to_write(
    parent: QWidget, title: Message, suggestion: Path, kinds: Message, suffix: str
) -> Path | None:
    """A name that is typed with no extension gets the `suffix`."""
    dialog = QFileDialog(parent, say(title), str(suggestion.parent), say(kinds))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggestion.name)
    return chosen_in(dialog)


def chosen_in(dialog: QFileDialog) -> Path | None:
    return Path(dialog.selectedFiles()[0]) if prompts.run(dialog) else None

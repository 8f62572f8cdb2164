"""Choosing the file that a map is saved in."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from rexqt.client import prompts
from rexqt.core.text import translate
from rexqt.files.maps import SUFFIX
from rexqt.ui.words import say

MAPS = translate("editors", "Maps (*{suffix});;All files (*)").format(suffix=SUFFIX)
NOT_SAVED = translate("editors", "The map was not saved")


def choose_map_to_save(parent: QWidget, suggestion: Path) -> Path | None:
    """None if it was cancelled, or refused for a name that promises another kind of file."""
    title = translate("editors", "Save the map")
    dialog = QFileDialog(parent, say(title), str(suggestion.parent), say(MAPS))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(SUFFIX.lstrip("."))
    dialog.selectFile(suggestion.name)
    if not prompts.run(dialog):
        return None
    path = Path(dialog.selectedFiles()[0])
    if path.suffix.lower() == SUFFIX:
        return path
    cause = translate(
        "editors", "{file} does not end in {suffix}. For other formats, use File > Export in the map editor."
    )
    prompts.complain(parent, NOT_SAVED, cause.format(file=path.name, suffix=SUFFIX))
    return None

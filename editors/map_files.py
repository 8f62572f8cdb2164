"""Choosing the file that a map is saved in."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from editors.file_dialogs import choose_to_write
from rexqt.client import prompts
from rexqt.core.text import translate
from rexqt.files.maps import SUFFIX

MAPS = translate("editors", "Maps (*{suffix});;All files (*)").format(suffix=SUFFIX)
NOT_SAVED = translate("editors", "The map was not saved")


def choose_map_to_save(parent: QWidget, suggestion: Path) -> Path | None:
    """None if it was cancelled, or refused for a name that promises another kind of file."""
    path = choose_to_write(parent, translate("editors", "Save the map"), suggestion, MAPS, SUFFIX)
    if path is None or path.suffix.lower() == SUFFIX:
        return path
    cause = translate(
        "editors", "{file} does not end in {suffix}. For other formats, use File > Export in the map editor."
    )
    prompts.complain(parent, NOT_SAVED, cause.format(file=path.name, suffix=SUFFIX))
    return None

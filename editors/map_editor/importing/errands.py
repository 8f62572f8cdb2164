"""From a menu entry to a map or a file, with every question on the way."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from editors.file_dialogs import chosen_in
from editors.map_editor.importing.dialog import ImportDialog
from rexqt.client import prompts
from rexqt.core.text import BadInput, paragraphs, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files import foreign, maps
from rexqt.files.disk import write_whole
from rexqt.files.foreign.sources import Imported
from rexqt.files.plaintext import one_line
from rexqt.ui.poster import poster_file
from rexqt.ui.words import say

_READABLE = translate("map_editor", "Maps and pictures ({patterns});;All files (*)")
_PAINTING = translate("map_editor", "Painted picture, with cities (*.png *.bmp)")


def choose_import(parent: QWidget, folder: Path) -> Path | None:
    kinds = say(_READABLE.format(patterns=foreign.PATTERNS))
    dialog = QFileDialog(parent, say(translate("map_editor", "Import")), str(folder), kinds)
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return chosen_in(dialog)


def import_file(parent: QWidget, path: Path, game: str) -> WorldMap | None:
    """None if it was cancelled or has been complained of. `game` is for a file that names none."""
    try:
        with _busy():
            source = foreign.open_source(path, game)
    except BadInput as error:
        prompts.complain(parent, translate("map_editor", "It cannot be imported"), error.message)
        return None
    if isinstance(source, Imported):
        if source.notes:
            prompts.inform(parent, translate("map_editor", "How the map was read"), paragraphs(source.notes))
        return source.world
    dialog = ImportDialog(parent, source, path.name)
    if not prompts.run(dialog):
        return None
    world = dialog.world()
    return structs.replace(world, name=world.name or one_line(path.stem, maps.LONGEST_NAME))


def export_file(parent: QWidget, world: WorldMap, folder: Path, title: str) -> Path | None:
    """The file that was written, if any."""
    suffixes = {
        f"{say(form.title)} (*{suffix})": suffix
        for suffix, form in foreign.FORMATS.items()
        if suffix != maps.SUFFIX
    } | {say(_PAINTING): ".png"}
    dialog = QFileDialog(parent, say(translate("map_editor", "Export")), str(folder), ";;".join(suffixes))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffixes[dialog.selectedNameFilter()])
    dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(suffixes[kind]))
    dialog.selectFile(" ".join(re.findall(r"\w+", title.removesuffix(maps.SUFFIX))) or "map")
    if (path := chosen_in(dialog)) is None:
        return None
    try:
        is_written = _export(parent, world, path, dialog.selectedNameFilter() == say(_PAINTING))
    except BadInput as error:
        prompts.complain(parent, translate("map_editor", "The map was not exported"), error.message)
        return None
    return path if is_written else None


def _export(parent: QWidget, world: WorldMap, path: Path, is_painted: bool) -> bool:
    if is_painted and (form := path.suffix.lower()) in (".png", ".bmp"):
        with _busy():
            write_whole(path, poster_file(world, form.removeprefix(".")))
        return True
    if losses := foreign.export_losses(world, path):
        question = paragraphs([losses, translate("map_editor", "The open map keeps all of it.")])
        title = translate("map_editor", "Export only the terrain?")
        if prompts.ask(parent, title, question, [translate("map_editor", "Export the terrain")]) is None:
            return False
    foreign.export_map(world, path)
    return True


@contextmanager
def _busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()

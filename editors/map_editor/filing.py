"""The document and its files: New, Open, Save, the prompt before work is lost, and recovery."""

import re
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from editors.file_dialogs import choose_to_open
from editors.map_editor import recovery
from editors.map_editor.document import Document
from editors.map_editor.draft import Draft
from editors.map_editor.importing import errands
from editors.map_editor.kinds import is_saved_game
from editors.map_files import NOT_SAVED, choose_map_to_save
from rexqt.client import prompts
from rexqt.client.copies import BackupTimer
from rexqt.client.preferences import note_recent_map, recent_maps
from rexqt.client.programs import start_program
from rexqt.client.saving import usual_folder
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files import saves
from rexqt.files.foreign import is_foreign
from rexqt.files.maps import SUFFIX, read_map, write_map

_OPENABLE = translate("map_editor", "Maps and saved games (*{map} *{save});;All files (*)")


class Filing(QObject):
    told = Signal(object, str)
    """A `Message`, and its tone."""

    def __init__(self, window: QWidget, document: Document) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.backup = recovery.Backup()
        self.backup_timer = BackupTimer(self, self._back_up)
        self.backup_timer.told.connect(self.told)
        document.changed.connect(self.backup_timer.plan)
        document.status_changed.connect(self.backup_timer.plan)

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        return next((path.parent for path in recent_maps() if path.parent.is_dir()), usual_folder())

    def open_world(self, world: WorldMap, is_modified: bool = True) -> bool:
        """Take up a map that has no file, unless the designer would rather keep the open one."""
        if not self.may_leave():
            return False
        self._document.load(Draft.of(world), is_modified=is_modified)
        return True

    def choose_and_open(self) -> None:
        kinds = _OPENABLE.format(map=SUFFIX, save=saves.SUFFIX)
        if path := choose_to_open(self._window, translate("map_editor", "Open"), self.folder, kinds):
            self.open(path)

    def open(self, path: Path) -> None:
        """A saved game opens in a program of its own, and the map stays."""
        try:
            if is_saved_game(path):
                saves.check_editable(path)
                start_program("editors.map_editor", path)
                return
            if is_foreign(path):
                self._import(path)
                return
            read_map(path)
            if self.may_leave():  # It may save over this very file, which is therefore read again.
                self._document.load(Draft.of(read_map(path)), path.absolute())
                note_recent_map(path)
        except BadInput as error:
            prompts.complain(self._window, translate("map_editor", "It cannot be opened"), error.message)

    def choose_and_import(self) -> None:
        if path := errands.choose_import(self._window, self.folder):
            self._import(path)

    def export(self) -> None:
        document = self._document
        if path := errands.export_file(self._window, document.draft.world(), self.folder, document.title):
            self.told.emit(translate("map_editor", "Exported as {file}.").format(file=path.name), "good")

    def save(self) -> bool:
        return self._write(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        words = " ".join(re.findall(r"\w+", self._document.title)) or "map"
        path = choose_map_to_save(self._window, self._document.path or self.folder / (words + SUFFIX))
        return path is not None and self._write(path)

    def may_leave(self) -> bool:
        """Whether the map may be put away, having asked if work would be lost."""
        if not self._document.is_modified:
            return True
        return prompts.offer_to_save(
            self._window,
            translate("map_editor", "Unsaved work"),
            translate("map_editor", "Save the changes to {map}?").format(map=self._document.title),
            self.save,
        )

    def offer_recovery(self) -> None:
        """One that is neither recovered nor discarded is offered again by the next editor."""
        for orphan in recovery.Backup.orphans():
            if self._offer(orphan):
                self.backup.discard()
                self.backup = orphan
                return

    def close(self) -> None:
        self.backup_timer.stop()
        self.backup.discard()

    def _import(self, path: Path) -> None:
        """The map has no file afterwards, so that Save never writes over a foreign one."""
        if world := errands.import_file(self._window, path, self._document.draft.plan.game):
            self.open_world(world)

    def _offer(self, orphan: recovery.Backup) -> bool:
        try:
            draft, path = orphan.read()
        except BadInput as error:
            prompts.complain(self._window, orphan.found, error.message)
            orphan.discard()
            return False
        name = (path.name if path else draft.plan.name) or translate("map_editor", "Untitled")
        question = translate("map_editor", "An editor stopped before {map} ({width} × {height}) was saved.")
        question = question.format(map=name, width=draft.grid.width, height=draft.grid.height)
        if is_wanted := orphan.is_wanted(self._window, question):
            self._document.load(draft, path, is_modified=True)
        return is_wanted

    def _write(self, path: Path) -> bool:
        try:
            write_map(self._document.draft.world(), path)
        except BadInput as error:
            prompts.complain(self._window, NOT_SAVED, error.message)
            return False
        self._document.mark_saved(path.absolute())
        self.backup.discard()
        note_recent_map(path)
        self.told.emit(translate("map_editor", "Saved as {file}.").format(file=path.name), "good")
        return True

    def _back_up(self) -> None:
        if self._document.is_modified:
            self.backup.write(self._document.draft, self._document.path)
        else:
            self.backup.discard()

"""A window's game and its files: Save, Save As, autosaves, and the prompt before play is lost."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from rexqt.client import preferences, prompts
from rexqt.client.copies import Copy
from rexqt.client.lifeline import Lifeline
from rexqt.client.seat import Seat
from rexqt.core.text import BadInput, translate
from rexqt.files.autosaves import Autosave
from rexqt.files.saves import SUFFIX, write_save
from rexqt.ui.words import say

_GAMES = translate("client", "Saved games (*{suffix});;All files (*)").format(suffix=SUFFIX)


def choose_save_to_open(parent: QWidget | None) -> Path | None:
    dialog = QFileDialog(parent, say(translate("client", "Open a game")), str(usual_folder()), say(_GAMES))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return Path(dialog.selectedFiles()[0]) if prompts.run(dialog) else None


def usual_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [*(path.parent for path in preferences.recent_files()), Path(documents)]
    return next((folder for folder in folders if folder.is_dir()), Path.home())


class Keeper(QObject):
    reported = Signal(object, str)
    """A `Message`, and its tone."""

    def __init__(self, window: QWidget, seat: Seat, path: Path | None) -> None:
        super().__init__(window)
        self.path = path
        self.is_playtest = False
        """Until its first Save, a playtest has no autosaves: they would take the place of real games'."""
        self._window, self._seat = window, seat
        self._has_autosave_failed = False
        self._writer = ThreadPoolExecutor(1)
        self._autosaving: Future[None] | None = None
        self._saved_revision = seat.revision
        self._lifeline: Lifeline | None = None

    @property
    def has_unsaved_play(self) -> bool:
        return self._seat.local_match is not None and self._seat.revision != self._saved_revision

    def save(self) -> bool:
        return self._write(self.path) if self.path else self.save_as()

    def save_as(self) -> bool:
        dialog = QFileDialog(self._window, say(translate("client", "Save the game")), "", say(_GAMES))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX.lstrip("."))
        suggestion = self.path or usual_folder() / self._suggested_name()
        dialog.setDirectory(str(suggestion.parent))
        dialog.selectFile(suggestion.name)
        return prompts.run(dialog) and self._write(Path(dialog.selectedFiles()[0]))

    def note_saved(self, path: Path) -> None:
        self.path, self._saved_revision = path, self._seat.revision
        preferences.note_recent_file(path)

    def autosave(self) -> None:
        """A thread packs and writes it. A failure is reported, and play goes on."""
        match = self._seat.local_match
        if match is None or (self.is_playtest and self.path is None):
            return
        self._seat.count_time()
        self.finish_autosave()
        self._autosaving = self._writer.submit(self._write_autosave, Autosave(match))

    def finish_autosave(self) -> None:
        """Wait until the last has been written, or has failed."""
        autosaving, self._autosaving = self._autosaving, None
        if autosaving:
            autosaving.result()

    def throw_lifeline(self) -> None:
        """From now on, keep a copy as of the last command."""
        if self._seat.local_match is not None:
            self._lifeline = Lifeline(self._seat, self)
            self._lifeline.failed.connect(lambda warning: self.reported.emit(warning, "danger"))

    def take_over(self, orphan: Copy) -> None:
        """The game came from that copy, which goes once there is another."""
        self._saved_revision = -1
        self.reported.emit(translate("client", "The game is recovered, and not yet saved."), "good")
        if self._lifeline and self._lifeline.secure():
            orphan.discard()
        else:
            orphan.release()

    def let_go(self) -> None:
        """The player has left the game in good order."""
        self.finish_autosave()
        if self._lifeline:
            self._lifeline.let_go()

    def may_leave(self) -> bool:
        """Whether the game may be closed, having asked if play would be lost. An ending is autosaved."""
        if not self._seat.may_leave():
            return False
        self.finish_autosave()
        if not self.has_unsaved_play or (self._seat.is_over and not self._has_autosave_failed):
            return True
        return prompts.offer_to_save(
            self._window,
            translate("client", "Unsaved play"),
            translate("client", "Save this game before leaving it?"),
            self.save,
        )

    def _write(self, path: Path) -> bool:
        match = self._seat.local_match
        assert match is not None
        self._seat.count_time()
        try:
            write_save(match, path)
        except BadInput as error:
            prompts.complain(self._window, translate("client", "The game was not saved"), error.message)
            return False
        self.note_saved(path)
        self.reported.emit(translate("client", "Saved as {file}.").format(file=path.name), "good")
        return True

    def _write_autosave(self, autosave: Autosave) -> None:
        try:
            autosave.write()
        except BadInput as error:
            self._has_autosave_failed = True
            warning = translate("client", "The autosave failed. {cause}").format(cause=error.message)
            self.reported.emit(warning, "danger")
        else:
            self._has_autosave_failed = False

    def _suggested_name(self) -> str:
        words = re.findall(r"\w+", f"{self._seat.game.title} {self._seat.players[0].name}")
        return " ".join(words) + SUFFIX

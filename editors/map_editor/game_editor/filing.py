"""The game and its files: Save, Save As, other rules, Play, the prompt before work is lost, and backups."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from editors.file_dialogs import choose_to_open, choose_to_write
from editors.map_editor.game_editor.document import GameDocument
from editors.map_editor.game_editor.recovery import GameBackup
from rexqt.client import preferences, prompts
from rexqt.client.copies import BackupTimer
from rexqt.client.playtests import is_fleeting, is_playtest, start_playtest
from rexqt.client.saving import usual_folder
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.saves import SUFFIX, write_save

_GAMES = translate("game_editor", "Saved games (*{suffix});;All files (*)").format(suffix=SUFFIX)
_RULES = translate("game_editor", "Rules (*.toml *.csv);;All files (*)")


class GameFiling(QObject):
    told = Signal(object, str)
    """A `Message`, and its tone."""

    def __init__(self, window: QWidget, document: GameDocument, recovered: GameBackup | None) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self.backup = recovered or GameBackup.of(document.path)
        self.backup_timer = BackupTimer(self, self._back_up)
        self.backup_timer.told.connect(self.told)
        document.history.indexChanged.connect(self.backup_timer.plan)
        if recovered or is_playtest(document.path):
            document.history.resetClean()

    def save(self) -> bool:
        path = self._document.path
        return self.save_as() if is_fleeting(path) else self._write(path)

    def save_as(self) -> bool:
        title, name = translate("game_editor", "Save the game"), self._document.name + SUFFIX
        path = choose_to_write(self._window, title, self._folder / name, _GAMES, SUFFIX)
        return path is not None and self._write(path)

    def may_leave(self) -> bool:
        """Whether the game may be put away, having asked if work would be lost."""
        if self._document.history.isClean():
            return True
        return prompts.offer_to_save(
            self._window,
            translate("game_editor", "Unsaved work"),
            translate("game_editor", "Save the changes to {file}?").format(file=self._document.name),
            self.save,
        )

    def replace_rules(self) -> None:
        title = translate("game_editor", "Replace the rules")
        if path := choose_to_open(self._window, title, self._folder, _RULES):
            try:
                self._document.replace_rules(path)
            except BadInput as error:
                self._complain(translate("game_editor", "The rules were not replaced"), error)
            else:
                line = translate("game_editor", "The game now has the rules of {file}.")
                self.told.emit(line.format(file=path.name), "good")

    def play(self) -> None:
        """A copy, as it stands, in the client."""
        try:
            start_playtest(self._document.match)
        except BadInput as error:
            self._complain(translate("game_editor", "It cannot be played"), error)
        else:
            self.told.emit(translate("game_editor", "A copy of the game is opening."), "good")

    def close(self) -> None:
        self.backup_timer.stop()
        self.backup.discard()

    def _back_up(self) -> None:
        if self._document.history.isClean():
            self.backup.discard()
        else:
            self.backup.write(self._document.match)

    @property
    def _folder(self) -> Path:
        path = self._document.path
        return usual_folder() if is_fleeting(path) else path.parent

    def _write(self, path: Path) -> bool:
        try:
            write_save(self._document.match, path)
        except BadInput as error:
            self._complain(translate("game_editor", "The game was not saved"), error)
            return False
        self._document.path = path
        self._document.history.setClean()
        self.backup.discard()
        self.backup = GameBackup.of(path)
        preferences.note_recent_file(path)
        self.told.emit(translate("game_editor", "Saved as {file}.").format(file=path.name), "good")
        return True

    def _complain(self, title: Message, error: BadInput) -> None:
        prompts.complain(self._window, title, error.message)

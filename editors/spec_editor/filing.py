"""Opening, saving, exporting and playing the rules, and the prompt before work is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QInputDialog, QWidget

from editors.file_dialogs import choose_to_open, chosen_in
from editors.spec_editor.document import Document
from rexqt.client import mishaps, prompts
from rexqt.client.playtests import against_computers, start_playtest
from rexqt.client.saving import usual_folder
from rexqt.core.game import AnyGame
from rexqt.core.start import random_seed, start_match, usual_setup
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.rule_sets import delete_set, rule_sets, store_set
from rexqt.files.rule_writing import write_rules
from rexqt.files.rules import RulesFile, default_rules_file, load_rules, read_rules
from rexqt.ui.numbers import natural
from rexqt.ui.words import say

_RULES = translate("specs", "Rules (*.toml *.csv);;All files (*)")
_FORMS = {
    "toml": translate("specs", "TOML (*.toml)"),
    "csv": translate("specs", "Spreadsheet (*.csv)"),
    "txt": translate("specs", "Text to print (*.txt)"),
}
_NOT_SAVED = translate("specs", "The rules were not saved")


def defaults_of(game: AnyGame) -> RulesFile:
    return RulesFile(game, load_rules(game), "")


class Filing(QObject):
    reported = Signal(object)
    """A `Message` of something that went well."""

    def __init__(self, window: QWidget, document: Document, commit: Callable[[], Message | None]) -> None:
        """`commit` closes any open cell, or says why it cannot."""
        super().__init__(window)
        self._window, self._document, self._commit = window, document, commit
        self._laid_out: Path | None = None
        """The file that was last written from here, and so has nobody else's layout."""

    @property
    def name(self) -> str:
        path = self._document.path
        names = {file: name for name, file in rule_sets(self._document.game).items()}
        return names.get(path, path.name) if path else say(translate("specs", "Untitled"))

    def may_leave(self) -> bool:
        if self._commit() is None and not self._document.is_modified:
            return True
        return prompts.offer_to_save(
            self._window,
            translate("specs", "Unsaved rules"),
            translate("specs", "Save the changes to “{name}”?").format(name=self.name),
            self.save,
        )

    def start_afresh(self, game: AnyGame) -> None:
        if self.may_leave():
            self._document.load(defaults_of(game), None)

    def open_file(self) -> None:
        if path := choose_to_open(self._window, translate("specs", "Open rules"), self._folder(), _RULES):
            self._open(path)

    def open_set(self) -> None:
        if name := self._choose_set(translate("specs", "Open a named set")):
            self._open(rule_sets(self._document.game)[name], self._document.game)

    def delete_set(self) -> None:
        title, answers = translate("specs", "Delete a named set"), [translate("specs", "Delete")]
        if not (name := self._choose_set(title)):
            return
        question = translate("specs", "Delete “{name}” for good? Saved games keep their rules.").format(
            name=name
        )
        if prompts.ask(self._window, title, question, answers, is_grave=True) == 0:
            with self._complaining(title):
                if delete_set(self._document.game, name) == self._document.path:
                    self._document.mark_lost()

    def save(self) -> bool:
        """Rules that have no file yet become a named set, so that New Game offers them."""
        path = self._document.path
        if path is None:
            return self.save_as_set()
        if not self._is_sound(_NOT_SAVED):
            return False
        if path.suffix.lower() == ".toml" or path == self._laid_out:
            return self._write(path)
        return self._save_spreadsheet(path) if path.suffix.lower() == ".csv" else self.save_as()

    def save_as(self) -> bool:
        if not self._is_sound(_NOT_SAVED):
            return False
        path = self._choose_target(translate("specs", "Save the rules"), ["toml", "csv"])
        if path and path.suffix.lower() == ".txt":
            cause = translate(
                "specs", "A .txt file is only for printing, and cannot be opened again. Use Export."
            )
            prompts.complain(self._window, _NOT_SAVED, cause)
            return False
        return path is not None and self._write(path)

    def save_as_set(self) -> bool:
        document, title = self._document, translate("specs", "Save as a named set")
        if not self._is_sound(_NOT_SAVED):
            return False
        dialog = self._question(
            title, translate("specs", "The name under which New Game will offer these rules:")
        )
        if not prompts.run(dialog):
            return False
        name = dialog.textValue().strip()
        taken = {other.casefold(): other for other in rule_sets(document.game)}
        if name.casefold() in taken:
            name = taken[name.casefold()]
            question = translate("specs", "There is a set called “{name}” already.").format(name=name)
            if (
                prompts.ask(self._window, title, question, [translate("specs", "Replace")], is_grave=True)
                is None
            ):
                return False
        with self._complaining(_NOT_SAVED):
            return self._saved(store_set(document.game, name, document.draft.rules(), document.toml))
        return False

    def export(self) -> None:
        """Every value, and not only the changes. The open file stays the one that Save writes."""
        document, failure = self._document, translate("specs", "The rules were not exported")
        title = translate("specs", "Export the rules")
        if self._is_sound(failure) and (path := self._choose_target(title, ["csv", "txt", "toml"])):
            with self._complaining(failure):
                whole = read_rules(default_rules_file(document.game)).toml
                write_rules(document.game, document.draft.rules(), path, whole)
                self.reported.emit(translate("specs", "Exported to {file}.").format(file=path.name))

    def play(self) -> None:
        """Against one computer player, on a generated world."""
        game, failure = self._document.game, translate("specs", "The game could not start")
        if not self._is_sound(failure):
            return
        setup = usual_setup(game, against_computers(game, 2), random_seed())
        with self._complaining(failure):
            match, _ = start_match(game, self._document.draft.rules(), setup)
            start_playtest(match)
            self.reported.emit(translate("specs", "A game under these rules is starting."))

    def rescue(self) -> Message | None:
        document, path = self._document, mishaps.recovery_file(".toml")
        write_rules(document.game, document.draft.rules(), path, document.toml)
        return translate("specs", "The rules as they stand are in {file}").format(file=path)

    def _is_sound(self, failure: Message) -> bool:
        refusal, fault = self._commit(), self._document.draft.fault
        if cause := refusal or (fault.text if fault else None):
            prompts.complain(self._window, failure, cause)
        return cause is None

    def _open(self, path: Path, game: AnyGame | None = None) -> None:
        with self._complaining(translate("specs", "The rules were not opened")):
            read_rules(path, game)  # So that nobody gives up work for a file that will not open.
            if self.may_leave():
                self._document.load(read_rules(path, game), path)
                self._laid_out = None

    def _save_spreadsheet(self, path: Path) -> bool:
        question = translate(
            "specs",
            "Saving writes {file} afresh, with every value. Any title, notes and comments in it will be lost,"
            " and so will its order of rows and columns.",
        )
        answer = prompts.ask(
            self._window,
            translate("specs", "Rewrite the spreadsheet?"),
            question.format(file=path.name),
            [translate("specs", "Save as another file…"), translate("specs", "Rewrite it")],
        )
        return self.save_as() if answer == 0 else answer == 1 and self._write(path)

    def _write(self, path: Path) -> bool:
        document = self._document
        with self._complaining(_NOT_SAVED):
            write_rules(document.game, document.draft.rules(), path, document.toml)
            self._laid_out = path
            return self._saved(path)
        return False

    def _saved(self, path: Path) -> bool:
        self._document.mark_saved(path)
        self.reported.emit(translate("specs", "Saved as {name}.").format(name=self.name))
        return True

    def _folder(self) -> Path:
        path = self._document.path
        is_own_file = path not in rule_sets(self._document.game).values()
        return path.parent if path and is_own_file else usual_folder()

    def _choose_target(self, title: Message, suffixes: list[str]) -> Path | None:
        forms = {say(_FORMS[suffix]): suffix for suffix in suffixes}
        dialog = QFileDialog(self._window, say(title), str(self._folder()), ";;".join(forms))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffixes[0])
        dialog.filterSelected.connect(lambda form: dialog.setDefaultSuffix(forms[form]))
        return chosen_in(dialog)

    def _choose_set(self, title: Message) -> str | None:
        dialog = self._question(title, translate("specs", "The sets that New Game offers:"))
        dialog.setComboBoxItems(sorted(rule_sets(self._document.game), key=natural))
        return dialog.textValue() if prompts.run(dialog) else None

    def _question(self, title: Message, label: Message) -> QInputDialog:
        dialog = QInputDialog(self._window)
        dialog.setWindowTitle(say(title))
        dialog.setLabelText(say(label))
        return dialog

    @contextmanager
    def _complaining(self, failure: Message) -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            prompts.complain(self._window, failure, error.message)

"""The spec editor's window."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSplitter

from editors.spec_editor.document import Document
from editors.spec_editor.draft import Draft, TypeKey
from editors.spec_editor.filing import Filing
from editors.spec_editor.lab import Lab
from editors.spec_editor.menus import CONTEXT_MENU, TOOLBAR, actions_of
from editors.spec_editor.type_dialog import TypeDialog
from editors.spec_editor.workbook import Workbook
from rexqt.client import prompts
from rexqt.core.game import AnyGame
from rexqt.core.text import Message, translate
from rexqt.files.rules import RulesFile
from rexqt.files.shapes import value_at
from rexqt.ui.actions import ActionSet
from rexqt.ui.toasts import Toasts
from rexqt.ui.words import say

_SIZE = QSize(1360, 820)
_LAB_WIDTH = 470


class SpecEditor(QMainWindow):
    def __init__(self, source: RulesFile, path: Path | None = None) -> None:
        super().__init__()
        self.document = Document(source, path, self)
        self.workbook, self.lab = Workbook(self.document), Lab(self.document)
        grid = self.workbook.grid
        self.filing = Filing(self, self.document, grid.commit)
        self.toasts = Toasts(grid, is_at_foot=True)
        self.commands = ActionSet(self, actions_of(self), "spec_editor")
        self._lay_out()
        self.commands.refused.connect(partial(self._tell, "warning"))
        grid.refused.connect(partial(self._tell, "danger"))
        self.filing.reported.connect(partial(self._tell, "good"))
        self.workbook.game_chosen.connect(self.filing.start_afresh)
        self.document.changed.connect(self._follow)
        self.document.history.indexChanged.connect(self._follow)
        grid.selectionModel().currentChanged.connect(self._follow_cursor)
        self._follow()
        grid.setFocus()

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        draft = self.document.draft
        return draft.game, None if draft.fault else draft.rules()

    def settled(self, run: Callable[[], object]) -> Callable[[], None]:
        """An action that first takes in what is being typed, and waits if that cannot be done."""

        def commit_and_run() -> None:
            if refusal := self.workbook.grid.commit():
                self._tell("danger", refusal)
            else:
                run()

        return commit_and_run

    def clone_type(self) -> None:
        draft, row = self.document.draft, self._chosen_type
        name = say(translate("specs", "New {name}").format(name=draft.title(row)))
        if self._ask_of_type(translate("specs", "Clone"), name, partial(draft.cloned, row)):
            clone = (row[0], [*self.document.draft.tables[row[0]]][-1])
            self.workbook.go_to(lambda cell: cell.key[:2] == clone)

    def rename_type(self) -> None:
        draft, row = self.document.draft, self._chosen_type
        self._ask_of_type(translate("specs", "Rename"), draft.title(row), partial(draft.renamed, row))

    def remove_type(self) -> None:
        draft, row = self.document.draft, self._chosen_type
        if len(draft.tables[row[0]]) == 1:
            self._tell("warning", translate("specs", "The last type cannot be removed."))
            return
        self.document.change(draft.without(row), say(translate("specs", "Remove")))
        news = translate("specs", "{name} is removed, and nothing names it now. Undo brings it back.")
        self._tell("good", news.format(name=draft.title(row)))

    def restore_types(self) -> None:
        self.document.change(self.document.draft.with_removed_types(), say(translate("specs", "Bring back")))

    def revert_all(self) -> None:
        draft = self.document.draft
        self.document.change(replace(draft, tables=draft.defaults), say(translate("specs", "Revert")))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.filing.may_leave())
        if event.isAccepted():
            self.lab.trials.stop()

    @property
    def _chosen_type(self) -> TypeKey:
        assert self.workbook.current_type
        return self.workbook.current_type

    def _ask_of_type(self, title: Message, name: str, make: Callable[[str, str | None], Draft]) -> bool:
        picture = value_at(self.document.draft.tables, (*self._chosen_type, "picture"))
        dialog = TypeDialog(self, title, name, picture, make)
        if is_accepted := prompts.run(dialog):
            self.document.change(dialog.draft, say(title))
        return is_accepted

    def _lay_out(self) -> None:
        self.commands.fill(self.menuBar())
        bar = self.addToolBar(say(translate("specs", "Tools")))
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)
        bar.setIconSize(QSize(18, 18))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for number, group in enumerate(TOOLBAR):
            if number:
                bar.addSeparator()
            bar.addActions([self.commands[name] for name in group])
        grid = self.workbook.grid
        grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        grid.customContextMenuRequested.connect(self._offer_menu)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(self.workbook)
        halves.addWidget(self.lab)
        halves.setStretchFactor(0, 1)
        self.setCentralWidget(halves)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(6, 32)))
        halves.setSizes([self.width() - _LAB_WIDTH, _LAB_WIDTH])

    def _offer_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions([self.commands[name] for name in CONTEXT_MENU])
        menu.popup(self.workbook.grid.viewport().mapToGlobal(point))

    def _follow(self) -> None:
        title = translate("specs", "{name}{mark} – Rules of {game}")
        mark = "*" * self.document.is_modified
        self.setWindowTitle(
            say(title.format(name=self.filing.name, mark=mark, game=self.document.game.title))
        )
        self.commands.refresh()

    def _follow_cursor(self) -> None:
        self.commands.refresh()

    def _tell(self, tone: str, text: Message) -> None:
        self.toasts.show_text(say(text), tone)

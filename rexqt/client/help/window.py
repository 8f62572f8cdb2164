"""The help window: contents and a search on the left, and a page on the right."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSplitter,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from rexqt.client.help import manual
from rexqt.client.help.encyclopedia import Encyclopedia
from rexqt.client.help.manual import Page
from rexqt.client.help.reader import Reader
from rexqt.core.game import AnyGame
from rexqt.core.text import translate, verbatim
from rexqt.games import GAMES
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.keys import Keymap
from rexqt.ui.words import say

_ADDRESS = Qt.ItemDataRole.UserRole
_SHELVES = {
    "all": translate("help", "In every game"),
    "editors": translate("help", "Maps and rules of your own"),
    "rest": translate("help", "For programmers"),
}


class HelpWindow(QDialog):
    """Not modal, so that it can stand beside the game."""

    def __init__(self, parent: QWidget, game: AnyGame, rules: Any) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("help", "Help – {game}").format(game=game.title)))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        encyclopedia = Encyclopedia(game, rules)
        self.chapters = encyclopedia.chapters()
        shelves = _shelves(game, self.chapters)
        self.reader = Reader(
            game, encyclopedia, {page.address: page for _, pages in shelves for page in pages}
        )
        self.query = QLineEdit(placeholderText=say(translate("help", "Search")), clearButtonEnabled=True)
        self.query.setAccessibleName(self.query.placeholderText())
        self.back = QPushButton(say(translate("help", "Back")), autoDefault=False)
        self.contents = QTreeWidget()
        self.contents.setHeaderHidden(True)
        self.contents.setAccessibleName(say(translate("help", "Contents")))
        self._items: dict[str, QTreeWidgetItem] = {}
        for title, pages in shelves:
            shelf = QTreeWidgetItem(self.contents, [title])
            for page in pages:
                self._items[page.address] = item = QTreeWidgetItem(shelf, [page.title])
                item.setData(0, _ADDRESS, page.address)
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        side, top, halves = QWidget(), QHBoxLayout(), QSplitter(childrenCollapsible=False)
        top.addWidget(self.back)
        top.addWidget(self.query, 1)
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.contents)
        halves.addWidget(side)
        halves.addWidget(self.reader)
        halves.setStretchFactor(1, 1)
        halves.setSizes([300, 760])
        QVBoxLayout(self).addWidget(halves)
        self.resize(1080, 660)

    def _connect(self) -> None:
        self.query.textChanged.connect(self.reader.search)
        self.query.returnPressed.connect(self._leave_query)
        self.back.clicked.connect(self.reader.go_back)
        self.contents.currentItemChanged.connect(self._choose)
        self.reader.turned.connect(self._follow)
        back_keys = [key.toString() for key in QKeySequence.keyBindings(QKeySequence.StandardKey.Back)]
        back = Action("help_back", translate("help", "Back"), self.reader.go_back, back_keys)
        find = Action("find", translate("help", "Search"), self.query.setFocus, "Ctrl+F")
        ActionSet(self, [back, find], Keymap.in_force)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing over a page begins a search."""
        if event.text().isalnum() and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.query.setFocus()
            self.query.setText(event.text())
        else:
            super().keyPressEvent(event)

    def _leave_query(self) -> None:
        self.reader.setFocus()
        self.reader.focusNextPrevChild(True)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and (address := item.data(0, _ADDRESS)) and address != self.reader.page:
            self.reader.visit(address)

    def _follow(self) -> None:
        self.back.setEnabled(len(self.reader.trail) > 1)
        if item := self._items.get(self.reader.page):
            self.contents.setCurrentItem(item)
        else:
            self.contents.setCurrentIndex(self.contents.rootIndex())


def _shelves(game: AnyGame, chapters: dict[str, list[Page]]) -> list[tuple[str, list[Page]]]:
    """This game's pages come first, so that a search finds them first."""
    pages, listed = manual.pages(), manual.index()["shelves"]
    others = [name for name in GAMES if name != game.name]
    titles = {name: verbatim(GAMES[name].title) for name in GAMES} | _SHELVES
    own, *shelves = [
        (say(titles[name]), [pages[f"{page}.md"] for page in listed[name].split()])
        for name in (game.name, "all", "editors", *others, "rest")
    ]
    return [own, *chapters.items(), *shelves]

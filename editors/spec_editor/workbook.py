"""The sheets, the way from one to another, and what is said beneath them."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from editors.spec_editor.document import Document
from editors.spec_editor.draft import Cell, TypeKey, families
from editors.spec_editor.grid import Grid
from editors.spec_editor.sheets import Sheet, shows
from rexqt.core.rulekit import Flaw
from rexqt.core.text import Message, translate
from rexqt.files.shapes import value_at
from rexqt.games import GAMES
from rexqt.ui.art import icon
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import on_restyle, set_role, tone_colour
from rexqt.ui.words import plain_label, said, say


class Workbook(QWidget):
    game_chosen = Signal(object)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.games, self.families = QComboBox(), QComboBox()
        self._document, self._game = document, document.game
        self.pages = QListWidget()
        self.grid = Grid(document)
        named(self.grid, translate("specs", "Sheet of rules"))
        self.filter = QLineEdit(
            clearButtonEnabled=True, placeholderText=say(translate("specs", "Find a row"))
        )
        self.title, self.about = plain_label(role="heading"), plain_label(role="muted")
        self.help = plain_label()
        sound = translate("specs", "These rules load and can be played. Any problem will be listed here.")
        self.problems = Report([""], sound)
        self._items: list[QListWidgetItem] = []
        self._lay_out()
        self._list_pages()
        self.pages.currentItemChanged.connect(self._turn)
        self.pages.itemClicked.connect(lambda: self.grid.setFocus())
        self.filter.textChanged.connect(
            lambda text: self.grid.keeping_place(lambda: self.grid.cells.set_filter(text))
        )
        self.games.activated.connect(self._choose_game)
        self.families.currentIndexChanged.connect(self._show_family)
        self.filter.returnPressed.connect(self.grid.setFocus)
        self.grid.selectionModel().currentChanged.connect(lambda: self._explain(None))
        self.grid.entry.objected.connect(self._explain)
        self.problems.chosen.connect(self._go_to_flaw)
        document.changed.connect(self._follow)
        self.turn_to(0)
        self._follow(None)

    @property
    def current_type(self) -> TypeKey | None:
        cell, tables = self.grid.current_cell, self._document.draft.type_tables
        return (str(cell.key[0]), str(cell.key[1])) if cell and cell.key[0] in tables else None

    def turn_to(self, number: int) -> None:
        self.pages.setCurrentItem(self._items[number % len(self._items)])

    def go_to(self, is_wanted: Callable[[Cell], bool]) -> None:
        """To the first such cell, on whatever sheet."""
        for number, sheet in enumerate(self._document.sheets):
            if cell := next(filter(is_wanted, sheet.cells()), None):
                self.turn_to(number)
                if not self.grid.cells.index_of(cell).isValid():
                    self.filter.clear()
                    self.families.setCurrentIndex(0)
                self.grid.stand_on(self.grid.cells.index_of(cell))
                self.grid.setFocus()
                return

    def go_to_problem(self) -> None:
        for row in self.problems.rows[:1]:
            self._go_to_flaw(row.key)

    def _fit_text(self) -> None:
        line = self.fontMetrics().height()
        self.pages.setFixedWidth(min(max(11 * line, self.pages.sizeHintForColumn(0) + line // 2), 18 * line))
        self.games.setFixedWidth(self.pages.width())
        self.filter.setFixedWidth(10 * line)
        self.help.setFixedHeight(2 * line + 4)
        self.problems.setFixedHeight(2 * self.problems.verticalHeader().defaultSectionSize() + 4)

    def _lay_out(self) -> None:
        on_restyle(self, self._fit_text)
        self.pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.pages.setAccessibleName(say(translate("specs", "Sheets")))
        self.filter.setAccessibleName(self.filter.placeholderText())
        self.about.setMinimumWidth(1)
        self.help.setWordWrap(True)
        self.help.setMinimumWidth(1)
        self.help.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.problems.horizontalHeader().hide()
        top, page, whole = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        top.addWidget(self.title, 1)
        top.addWidget(self.families)
        top.addWidget(self.filter)
        page.addLayout(top)
        for part in (self.about, self.grid, self.help, self.problems):
            page.addWidget(part)
        side = QVBoxLayout()
        side.addWidget(self.games)
        side.addWidget(self.pages)
        whole.addLayout(side)
        whole.addLayout(page, 1)
        self.games.setAccessibleName(say(translate("specs", "Game")))
        self.families.setAccessibleName(say(translate("specs", "Types to list")))
        for game in GAMES.values():
            self.games.addItem(game.title, game.name)

    def _choose_game(self) -> None:
        """The choice is undone unless the document follows it."""
        if (game := GAMES[self.games.currentData()]) is not self._game:
            self.game_chosen.emit(game)
        self.games.setCurrentIndex(self.games.findData(self._game.name))

    def _offer_families(self) -> None:
        titles: dict[str | None, str] = {None: say(translate("specs", "All types"))}
        titles.update(families(self._game, self._document.draft.tables).items())
        if list(titles) != [self.families.itemData(number) for number in range(self.families.count())]:
            with QSignalBlocker(self.families):
                self.families.clear()
                for family, title in titles.items():
                    self.families.addItem(title, family)
            self._show_family()

    def _show_family(self) -> None:
        self.grid.keeping_place(lambda: self.grid.cells.set_family(self.families.currentData()))

    def _list_pages(self) -> None:
        self._items = []
        self.pages.clear()
        self.games.setCurrentIndex(self.games.findData(self._game.name))
        for group, sheets in groupby(self._document.sheets, lambda sheet: sheet.group):
            heading, font = QListWidgetItem(said(group), self.pages), self.font()
            font.setBold(True)
            heading.setFont(font)
            heading.setForeground(tone_colour("muted"))
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            self._items += [QListWidgetItem(sheet.title, self.pages) for sheet in sheets]
        self._fit_text()

    def _turn(self, item: QListWidgetItem | None) -> None:
        if item is None or not self._items:
            return
        self.filter.clear()
        self.grid.show_sheet(self._items.index(item))
        sheet = self.grid.cells.sheet
        self.title.setText(sheet.title)
        self.about.setText(sheet.help)
        self.filter.setEnabled(sheet.listed is None)
        self.families.setVisible(any(row.family for row in sheet.rows))

    def _follow(self, place: Cell | None) -> None:
        document, draft = self._document, self._document.draft
        if self._game is not document.game or len(self._items) != len(document.sheets):
            self._game = document.game
            self.grid.cells.show(0)
            self._list_pages()
            self.turn_to(0)
        self._offer_families()
        self.grid.keeping_place(self.grid.cells.refresh)
        if place and place != self.grid.current_cell and not self.grid.entry.field:
            self.go_to(place.__eq__)
        for item, sheet in zip(self._items, document.sheets, strict=True):
            is_changed = self._is_changed(sheet)
            item.setText(f"  {sheet.title}{' •' * is_changed}")
            item.setForeground(tone_colour("warning" if is_changed else "text"))
        flaws = [(draft.fault, "danger")] if draft.fault else [(flaw, "warning") for flaw in draft.warnings]
        self.problems.set_rows(
            Row(flaw, [say(flaw.text)], icon("warning", tone_colour(tone)), tone) for flaw, tone in flaws
        )
        self._explain(None)

    def _is_changed(self, sheet: Sheet) -> bool:
        draft = self._document.draft
        columns = [column for column in sheet.columns if not column.note]
        rows = (
            row for row in sheet.rows if value_at(draft.tables, row.key) != value_at(draft.defaults, row.key)
        )
        return any(draft.is_changed(sheet.cell(row, column)) for row in rows for column in columns)

    def _explain(self, objection: Message | None) -> None:
        cell = self.grid.current_cell
        self.help.setText(say(objection) if objection else self.grid.cells.explain(cell) if cell else "")
        set_role(self.help, "danger" if objection else None)

    def _go_to_flaw(self, flaw: object) -> None:
        assert isinstance(flaw, Flaw)
        self.go_to(lambda cell: shows(self._document.draft, cell, flaw))

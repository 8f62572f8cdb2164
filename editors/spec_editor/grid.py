"""The spreadsheet itself."""

from collections.abc import Callable

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QAbstractItemView, QHeaderView, QTableView

from editors.spec_editor import blocks
from editors.spec_editor.document import Document
from editors.spec_editor.draft import Cell, Draft
from editors.spec_editor.entry import ENTER_KEYS, Entry
from editors.spec_editor.model import SheetModel
from rexqt.core.text import BadInput, Message, translate
from rexqt.ui.theme import current_theme, on_restyle, text_scale
from rexqt.ui.words import draw_placeholder, say

_TICK_WIDTH, _NARROWEST, _WIDEST, _TALLEST_TITLES = 26, 44, 520, 150


class Titles(QHeaderView):
    """Over narrow columns, they stand on end."""

    def __init__(self, model: SheetModel) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._model = model
        self.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter | Qt.AlignmentFlag(Qt.TextFlag.TextWordWrap))
        self.setHighlightSections(False)
        self.setSectionsClickable(True)
        self.setSortIndicatorShown(True)
        self.setSortIndicatorClearable(True)
        self.setMinimumSectionSize(_TICK_WIDTH)

    def sizeHint(self) -> QSize:
        sheet, metrics = self._model.sheet, self.fontMetrics()
        if not sheet.is_narrow:
            return QSize(0, 2 * metrics.height() + 10)
        longest = max((metrics.horizontalAdvance(column.title) for column in sheet.columns), default=0)
        return QSize(0, min(_TALLEST_TITLES, longest + 14))

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        if not self._model.sheet.is_narrow:
            super().paintSection(painter, rect, logicalIndex)
            return
        theme, room = current_theme(), rect.height() - 10
        title = self._model.sheet.columns[logicalIndex].title
        painter.fillRect(rect, theme.window)
        painter.setPen(theme.text if logicalIndex == self.currentIndex().column() else theme.muted)
        painter.translate(rect.bottomLeft())
        painter.rotate(-90)
        title = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        painter.drawText(QRect(5, 0, room, rect.width()), Qt.AlignmentFlag.AlignVCenter, title)


class Grid(QTableView):
    refused = Signal(object)
    """A `Message` that says why an edit was not made."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.cells = SheetModel(document, self)
        self.entry = Entry(self.cells, self)
        self._document = document
        self.setHorizontalHeader(Titles(self.cells))
        self.setModel(self.cells)
        self.setItemDelegate(self.entry)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        on_restyle(self, self._restyle)
        rows = self.verticalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setHighlightSections(False)
        self.horizontalHeader().sortIndicatorChanged.connect(self._sort)
        self.entry.refused.connect(self.refused)
        self.entry.entered.connect(self._enter)
        self.clicked.connect(self._click)
        self.show_sheet(0)

    @property
    def current_cell(self) -> Cell | None:
        return self.cells.cell(self.currentIndex()) if self.currentIndex().isValid() else None

    def stand_on(self, index: QModelIndex) -> None:
        """It alone is selected. `setCurrentIndex` would add it to the selection while Ctrl is held."""
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def show_sheet(self, number: int) -> None:
        """A type stays the current row from sheet to sheet."""
        row = self.cells.rows[self.currentIndex().row()].key if self.currentIndex().isValid() else None
        self.cells.show(number)
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._fit_columns()
        keys = [line.key for line in self.cells.rows]
        self.stand_on(self.cells.index(keys.index(row) if row in keys else 0, 0))

    def keeping_place(self, change: Callable[[], None]) -> None:
        """Stay on the same cell while the rows change or, if it goes, on the same spot."""
        cell, row, column = self.current_cell, self.currentIndex().row(), self.currentIndex().column()
        columns = self.cells.columnCount()
        change()
        self._fit_columns(may_narrow=columns != self.cells.columnCount())
        if not self.currentIndex().isValid():
            index = self.cells.index_of(cell) if cell else QModelIndex()
            spot = self.cells.index(min(max(0, row), self.cells.rowCount() - 1), max(0, column))
            self.stand_on(index if index.isValid() else spot)

    def commit(self) -> Message | None:
        """Close any open cell, keeping what was typed. If it cannot be kept, it stays open: this says why."""
        field = self.entry.field
        if field is None:
            return None
        if (refusal := self.entry.refusal()) is None:
            self.commitData(field)
            if self.entry.field:
                self.closeEditor(field, QAbstractItemDelegate.EndEditHint.NoHint)
        return refusal

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(blocks.copied(self.cells, self.selectedIndexes()))

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._change(lambda model, block: blocks.pasted(model, block, text), translate("specs", "Paste"))

    def clear(self) -> None:
        self._change(blocks.cleared, translate("specs", "Clear"))

    def revert(self) -> None:
        self._change(blocks.reverted, translate("specs", "Revert"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, is_enter = self.currentIndex(), event.key() in ENTER_KEYS
        if self.entry.field or not index.isValid():
            super().keyPressEvent(event)
        elif self.cells.is_tick(index) and (is_enter or event.key() == Qt.Key.Key_Space):
            self._toggle()
        elif is_enter:
            self.edit(index)
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """A letter typed on a tick must not move the cursor."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cells.rows:
            with QPainter(self.viewport()) as painter:
                draw_placeholder(
                    painter, self.viewport().rect(), say(translate("ui", "No row matches the filter."))
                )

    def _enter(self) -> None:
        self.commit()
        below = self.cells.index(self.currentIndex().row() + 1, self.currentIndex().column())
        if below.isValid():
            self.stand_on(below)

    def _click(self, index: QModelIndex) -> None:
        if self.cells.is_tick(index) and self.selectedIndexes() == [index]:
            self._toggle()

    def _toggle(self) -> None:
        self._change(blocks.toggled, translate("specs", "Tick"))

    def _change(self, edit: Callable[[SheetModel, blocks.Block], Draft], title: Message) -> None:
        block = self.selectedIndexes()
        try:
            draft = edit(self.cells, block) if block else self._document.draft
        except BadInput as error:
            self.refused.emit(error.message)
        else:
            is_one_tick = edit is blocks.toggled and len(block) == 1
            self._document.change(draft, say(title), self.current_cell, may_merge=is_one_tick)

    def _restyle(self) -> None:
        self.setStyleSheet(f"QTableView {{ gridline-color: {current_theme().card} }}")
        self.verticalHeader().setDefaultSectionSize(max(24, self.fontMetrics().height() + 8))
        self.verticalHeader().setMaximumWidth(round(260 * text_scale()))

    def _sort(self, column: int, order: Qt.SortOrder) -> None:
        self.keeping_place(lambda: self.cells.sort(column, order))

    def _fit_columns(self, may_narrow: bool = True) -> None:
        """A title may take two lines."""
        model, metrics, header = self.cells, self.fontMetrics(), self.horizontalHeader()
        header.setStretchLastSection(False)
        for number, column in enumerate(model.sheet.columns):
            cells = (model.index(row, number) for row in range(model.rowCount()))
            texts = ["", *(model.text(cell) for cell in cells if not model.is_tick(cell))]
            width = max(map(metrics.horizontalAdvance, texts))
            if model.sheet.is_narrow:
                has_ticks = bool(model.rows) and model.is_tick(model.index(0, number))
                width = _TICK_WIDTH if has_ticks else max(width, metrics.horizontalAdvance("00")) + 18
            else:
                words = column.title.split()
                halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words) + 1))
                title = min(max(map(metrics.horizontalAdvance, lines)) for lines in halves)
                width = max(_NARROWEST, min(_WIDEST, max(width, title) + 18))
            self.setColumnWidth(number, width if may_narrow else max(width, self.columnWidth(number)))
        columns = model.sheet.columns
        header.setStretchLastSection(
            (len(columns) == 1 and bool(model.sheet.listed)) or columns[-1].note == "help"
        )
        self.updateGeometries()

"""Reports: read-only tables that sort as people expect and act on the row that is shown."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QTableView, QVBoxLayout, QWidget

from rexqt.core.text import Message, translate
from rexqt.ui.cells import Cell, alignment, pastable, ranks, text_of
from rexqt.ui.speech import named
from rexqt.ui.theme import on_restyle, tone_colour
from rexqt.ui.words import draw_placeholder, plain_tip, said, say

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PADDING = 18
_SHORT_CELL = "n" * 12
_OPENING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOVING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


@dataclass(frozen=True)
class Row:
    key: Hashable
    cells: Sequence[Cell]
    icon: QIcon | None = None
    tone: str | None = None
    tooltip: str = ""


class _Rows(QAbstractTableModel):
    def __init__(self, titles: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.titles = titles
        self.meanings: list[str] = []
        self.shown: list[Row] = []

    def show(self, rows: list[Row]) -> None:
        self.beginResetModel()
        self.shown = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Horizontal:
            if role == Qt.ItemDataRole.DisplayRole:
                return self.titles[section]
            if role == Qt.ItemDataRole.ToolTipRole and self.meanings:
                return plain_tip(self.meanings[section])
            if role == Qt.ItemDataRole.TextAlignmentRole:
                return alignment(self.shown[0].cells[section] if self.shown else "")
        return None

    def data(self, index: Index, role: int = 0) -> object:
        row = self.shown[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return text_of(row.cells[index.column()])
            case Qt.ItemDataRole.TextAlignmentRole:
                return alignment(row.cells[index.column()])
            case Qt.ItemDataRole.DecorationRole if index.column() == 0:
                return row.icon
            case Qt.ItemDataRole.ForegroundRole if row.tone:
                return tone_colour(row.tone)
            case Qt.ItemDataRole.ToolTipRole:
                return plain_tip(row.tooltip or text_of(row.cells[index.column()]))
        return None


class Report(QTableView):
    chosen = Signal(object)
    """The key of a row that was clicked, or on which Enter was pressed."""

    def __init__(
        self, columns: Sequence[Message | str], placeholder: Message | str = "", parent: QWidget | None = None
    ) -> None:
        """`placeholder` says what will appear here. Rows keep their given order until a header is clicked."""
        super().__init__(parent)
        self.placeholder = placeholder
        self._given: list[Row] = []
        self._filter = ""
        self._fitted: dict[int, int] = {}
        self._is_confined = False
        self._shares: Sequence[int] = ()
        self._rows = _Rows([said(title) for title in columns], self)
        self.setModel(self._rows)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(20, 20))
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setDefaultSectionSize(48)  # The last column stretches from this.
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._arrange)
        self.clicked.connect(self._choose)
        self._name()
        on_restyle(self, self._fit_text)

    def _name(self) -> None:
        named(
            self,
            translate("ui", "Table: {columns}").format(columns=", ".join(filter(None, self._rows.titles))),
        )

    def _fit_text(self) -> None:
        self.verticalHeader().setDefaultSectionSize(max(24, self.fontMetrics().height() + 8))
        self._fitted.clear()
        self._widen_columns()

    @property
    def rows(self) -> list[Row]:
        """As shown: filtered and sorted."""
        return self._rows.shown

    def set_rows(self, rows: Iterable[Row]) -> None:
        """The sort order, the scroll position and the selected keys are kept."""
        rows = list(rows)
        if rows != self._given:
            self._given = rows
            self._arrange()
            self._widen_columns()

    def set_columns(self, columns: Sequence[Message | str]) -> None:
        """Under other titles, it is empty until it is given rows again."""
        if (titles := [said(title) for title in columns]) != self._rows.titles:
            self._rows.beginResetModel()
            self._given, self._rows.shown, self._rows.titles = [], [], titles
            self._rows.endResetModel()
            self._name()
            self._widen_columns()

    def set_filter(self, text: str) -> None:
        """Show only the rows that hold `text` in some cell."""
        self._filter = text.casefold()
        self._arrange()

    def explain(self, meanings: Sequence[Message]) -> None:
        """A tooltip for each column's heading."""
        self._rows.meanings = [say(meaning) for meaning in meanings]

    def confine(self, shares: Sequence[int] = ()) -> None:
        """Never scroll sideways: the widest columns give way, and their text is elided.

        With `shares`, the columns keep to those proportions whatever they hold.
        """
        self._is_confined, self._shares = True, shares
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def stretch_first(self) -> None:
        """For a name and its figures: the spare width goes to the name, and the figures keep together."""
        header, last = self.horizontalHeader(), len(self._rows.titles) - 1
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, header.ResizeMode.Stretch)
        self.setColumnWidth(last, self._text_width(last) + _PADDING)

    def wrap(self) -> None:
        """For a few rows of prose: they grow taller, and nothing is elided."""
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(self.verticalHeader().ResizeMode.ResizeToContents)

    def full_width(self) -> int:
        """At which no cell is cut."""
        columns = range(len(self._rows.titles))
        return sum(self._text_width(column) + _PADDING for column in columns) + self._icon_width(0) + 4

    def select_key(self, key: Hashable) -> None:
        """Select that row alone, or none if there is no such row. `chosen` is not emitted."""
        self.clearSelection()
        for number, row in enumerate(self.rows):
            if row.key == key:
                self.setCurrentIndex(self._rows.index(number, 0))

    def selected_keys(self) -> list[Hashable]:
        return [row.key for row in self._selected()]

    def event(self, event: QEvent) -> bool:
        # While a report has the focus, its keys come before the window's.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
            if event.matches(QKeySequence.StandardKey.Copy) or (
                is_bare and event.key() in _OPENING_KEYS + _MOVING_KEYS
            ):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            lines = [self._rows.titles, *(row.cells for row in self._selected() or self.rows)]
            QGuiApplication.clipboard().setText("\n".join("\t".join(map(pastable, line)) for line in lines))
        elif event.key() in _OPENING_KEYS and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_confined:
            self._share_width()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            text = (
                say(translate("ui", "No row matches the filter.")) if self._given else said(self.placeholder)
            )
            with QPainter(self.viewport()) as painter:
                draw_placeholder(painter, self.viewport().rect(), text)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.rows[index.row()].key)

    def _selected(self) -> list[Row]:
        return [
            self.rows[row] for row in sorted(index.row() for index in self.selectionModel().selectedRows())
        ]

    def _arrange(self) -> None:
        rows = [
            row for row in self._given if any(self._filter in text_of(cell).casefold() for cell in row.cells)
        ]
        header = self.horizontalHeader()
        if 0 <= (column := header.sortIndicatorSection()) < header.count():
            order = ranks({row.cells[column] for row in rows})
            descending = header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
            rows.sort(key=lambda row: order[row.cells[column]], reverse=descending)
        selected = set(self.selected_keys())
        scrolled = [(bar, bar.value()) for bar in (self.verticalScrollBar(), self.horizontalScrollBar())]
        self._rows.show(rows)
        selection = self.selectionModel()
        flags = selection.SelectionFlag.Select | selection.SelectionFlag.Rows
        for number, row in enumerate(rows):
            if row.key in selected:
                selection.setCurrentIndex(self._rows.index(number, 0), flags)
        self.updateGeometries()
        for bar, value in scrolled:
            bar.setValue(value)

    def _widen_columns(self) -> None:
        """The last takes what is left, or room for a word. None shrinks, so a refresh does not jitter."""
        if self._is_confined:
            self._share_width()
            return
        if not self._given:  # A width would tell the next player of the last one's names.
            self._fitted.clear()
        for column, title in enumerate(self._rows.titles):
            is_last = column == len(self._rows.titles) - 1
            if is_last and not self.horizontalHeader().stretchLastSection():
                continue
            text = self._text_width(column)
            if is_last:
                text = min(text, max(map(self.fontMetrics().horizontalAdvance, (title, _SHORT_CELL))))
            width = text + _PADDING + self._icon_width(column)
            if width > self._fitted.get(column, 0):
                self._fitted[column] = width
                self.setColumnWidth(column, width)

    def _share_width(self) -> None:
        """Each column has its title's width, if all can. Then the modest are served before the greedy."""
        if self._shares:
            for column, share in enumerate(self._shares[:-1]):  # The last makes way for a scroll bar.
                self.setColumnWidth(column, self.width() * share // sum(self._shares))
            return
        shown = [column for column in range(len(self._rows.titles)) if not self.isColumnHidden(column)]
        room, width_of = self.viewport().width() - self._icon_width(0), self.fontMetrics().horizontalAdvance
        least = {column: width_of(self._rows.titles[column]) + _PADDING for column in shown}
        if self.horizontalHeader().isHidden() or sum(least.values()) > room:
            least = dict.fromkeys(shown, 0)
        if 0 in least:  # The name matters most.
            spare = room - sum(least.values()) + least[0]
            least[0] = max(least[0], min(self._text_width(0) + _PADDING, spare, room // 2))
        room -= sum(least.values())
        needs = sorted((self._text_width(column) + _PADDING - least[column], column) for column in shown)
        for served, (need, column) in enumerate(needs):
            more = min(need, room // (len(needs) - served))
            self.setColumnWidth(column, least[column] + more + self._icon_width(column))
            room -= more
        if self.wordWrap():
            self.resizeRowsToContents()

    def _text_width(self, column: int) -> int:
        texts = {self._rows.titles[column], *(text_of(row.cells[column]) for row in self.rows)}
        return max(map(self.fontMetrics().horizontalAdvance, sorted(texts, key=len)[-5:]))

    def _icon_width(self, column: int) -> int:
        return self.iconSize().width() + 6 if column == 0 and any(row.icon for row in self.rows) else 0


class FilteredReport(QWidget):
    """A report under a box that filters it. Down or Enter goes from the box to the rows."""

    def __init__(
        self, columns: Sequence[Message | str], placeholder: Message | str = "", parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=say(translate("ui", "Filter")))
        self.filter.setAccessibleName(self.filter.placeholderText())
        self.table = Report(columns, placeholder)
        self.filter.textChanged.connect(self.table.set_filter)
        self.filter.installEventFilter(self)
        self.setFocusProxy(self.table)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.setSpacing(4)
        layout.addWidget(self.filter)
        layout.addWidget(self.table)

    def blank(self) -> None:
        self.filter.setText("")  # Unlike `clear`, this cannot be undone.
        self.table.set_rows([])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.key() not in (*_OPENING_KEYS, Qt.Key.Key_Down):
            return False
        if event.type() == QEvent.Type.KeyPress and self.table.rows:
            self.table.setFocus()
            self.table.select_key(self.table.rows[0].key)
        event.accept()
        return True

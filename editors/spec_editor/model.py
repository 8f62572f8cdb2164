"""One sheet as Qt's views need it: filtered, sorted, and with what is to be said of each cell."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QIcon

from editors.spec_editor.document import Document
from editors.spec_editor.draft import Cell
from editors.spec_editor.sheets import Line, Sheet, shows
from rexqt.core.text import term, translate
from rexqt.files.faults import wanted
from rexqt.files.shapes import Shape, dotted, value_at
from rexqt.ui.art import counter_icon
from rexqt.ui.cells import ranks
from rexqt.ui.numbers import figure
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_tip, say, worded

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_ROOT = QModelIndex()


def silhouette(picture: str) -> QIcon:
    return counter_icon(picture, "white")


class SheetModel(QAbstractTableModel):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.number, self.sheet = 0, document.sheets[0]
        self.rows = self.sheet.rows
        self._filter = ""
        self._family: str | None = None
        self._order: dict[object, int] = {}

    def show(self, number: int) -> None:
        self.beginResetModel()
        self.number, self._order = number, {}
        self.sheet, self.rows = self._arranged()
        self.endResetModel()

    def set_filter(self, text: str) -> None:
        self._filter = text.casefold()
        self.refresh()

    def set_family(self, family: str | None) -> None:
        self._family = family
        self.refresh()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Once: rows do not jump about as they are edited. A list keeps its order, which has a meaning."""
        self._order = {}
        if 0 <= column < len(self.sheet.columns) and self.sheet.listed is None:
            cells = {row.key: self._sortable(row, self.sheet.columns[column]) for row in self.sheet.rows}
            rank, sign = ranks(set(cells.values())), 1 if order == Qt.SortOrder.AscendingOrder else -1
            self._order = {key: sign * rank[cell] for key, cell in cells.items()}
        self.refresh()

    def refresh(self) -> None:
        """Follow the document. The selection is lost only if rows or columns came, went or moved."""
        sheet, rows = self._arranged()
        has_same_rows = [row.key for row in rows] == [row.key for row in self.rows]
        if not has_same_rows or len(sheet.columns) != self.columnCount():
            self.beginResetModel()
            self.sheet, self.rows = sheet, rows
            self.endResetModel()
        elif rows:
            self.sheet, self.rows = sheet, rows
            self.dataChanged.emit(self.index(0, 0), self.index(len(rows) - 1, len(sheet.columns) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, len(rows) - 1)
            self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(sheet.columns) - 1)

    def cell(self, index: Index) -> Cell:
        return self.sheet.cell(self.rows[index.row()], self.sheet.columns[index.column()])

    def index_of(self, cell: Cell) -> QModelIndex:
        for row, line in enumerate(self.rows):
            if cell.key[: len(line.key)] != line.key:
                continue
            for column, other in enumerate(self.sheet.columns):
                if self.sheet.cell(line, other) == cell:
                    return self.index(row, column)
        return QModelIndex()

    def shape(self, cell: Cell) -> Shape:
        return self.document.draft.shape.at(*cell.key)

    def is_tick(self, index: Index) -> bool:
        cell = self.cell(index)
        return not self.is_note(index) and (cell.member is not None or self.shape(cell).is_switch)

    def is_note(self, index: Index) -> bool:
        return self.sheet.columns[index.column()].note is not None

    def shown(self, cell: Cell) -> Any:
        """Its value, or else the figure in force."""
        document, value = self.document, self.document.draft.value(cell)
        if value is not None or not self.sheet.has_figures:
            return value
        table, kind, *_, surface, figure = map(str, cell.key)
        is_known = kind in getattr(document.sound_rules, table)
        in_force = document.game.rule_kit.figure
        return in_force(document.sound_rules, kind, surface, figure) if in_force and is_known else None

    def tone(self, cell: Cell) -> str | None:
        """Of the flaw that lies in it, if one does."""
        draft = self.document.draft
        if draft.fault and shows(draft, cell, draft.fault):
            return "danger"
        return "warning" if any(shows(draft, cell, flaw) for flaw in draft.warnings) else None

    def words(self, cell: Cell, value: Any) -> str:
        if isinstance(value, bool):
            return say(translate("specs", "yes") if value else translate("specs", "no"))
        draft, shape = self.document.draft, self.shape(cell)
        if isinstance(value, list):
            return ", ".join(draft.caption(shape.at(0), word) for word in value)
        if isinstance(value, str) and shape.is_word:
            is_type = shape.hints.get("names") in draft.type_tables
            return draft.caption(shape, value) if is_type else worded(value.replace("_", " "))
        return "" if value is None else figure(value) if isinstance(value, float) else str(value)

    def explain(self, cell: Cell) -> str:
        """Its title, its help, what it may hold, its key and, if it has been changed, its default."""
        draft, shape = self.document.draft, self.shape(cell)
        name = draft.title(cell.key)
        if shape.fields:
            return say(translate("specs", "{key}: its price, which follows from the rest.").format(key=name))
        if cell.member:
            name += f" ({draft.caption(shape.at(0), cell.member)})"
        line = translate("specs", "{key}: {help}.").format(key=name, help=term(shape.help))
        if shape.is_number:
            line = translate("specs", "{help} It takes {wanted}.").format(
                help=line, wanted=wanted(shape.type)
            )
        if shape.is_word_list and not cell.member:
            line = translate("specs", "{help} Type their keys, with spaces between.").format(help=line)
        line = translate("specs", "{help} In files it is {key}.").format(help=line, key=dotted(cell.key))
        if draft.is_changed(cell):
            default = self.words(cell, draft.default(cell)) or translate("specs", "blank")
            line = translate("specs", "{help} Default: {default}").format(help=line, default=default)
        return say(line)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.sheet.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_typed = index.isValid() and not (self.is_note(index) or self.is_tick(index))
        return flags | Qt.ItemFlag.ItemIsEditable if is_typed else flags

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        is_row = orientation == Qt.Orientation.Vertical
        lines = self.rows if is_row else self.sheet.columns
        if section >= len(lines):
            return None
        line, draft = lines[section], self.document.draft
        match role:
            case Role.DisplayRole:
                is_new = (
                    is_row and line.key[0] in draft.type_tables and value_at(draft.defaults, line.key) is None
                )
                return (
                    say(translate("specs", "{name} (new)").format(name=line.title)) if is_new else line.title
                )
            case Role.DecorationRole if line.picture:
                return silhouette(line.picture)
            case Role.ToolTipRole if not is_row and line.key:
                return plain_tip(worded(self.shape(self.sheet.cell(self.sheet.rows[0], line)).help))
        return None

    def data(self, index: Index, role: int = 0) -> object:
        match role:
            case Role.DisplayRole:
                return "" if self.is_tick(index) else self.text(index)
            case Role.AccessibleTextRole:
                return self.text(index)
            case Role.TextAlignmentRole:
                is_help = self.sheet.columns[index.column()].note == "help"
                is_right = self.shape(self.cell(index)).is_number or self.sheet.columns[-1].note
                side = Qt.AlignmentFlag.AlignRight if is_right and not is_help else Qt.AlignmentFlag.AlignLeft
                return side | Qt.AlignmentFlag.AlignVCenter
            case Role.ForegroundRole if (
                self.is_note(index) or self.document.draft.value(self.cell(index)) is None
            ):
                return tone_colour("muted")
            case Role.ToolTipRole:
                return plain_tip(self.explain(self.cell(index)))
        return None

    def text(self, index: Index) -> str:
        cell, note = self.cell(index), self.sheet.columns[index.column()].note
        if note == "help":
            return worded(self.shape(cell).help)
        if note == "price":
            return str(self._price(cell))
        return self.words(cell, self.document.draft.default(cell) if note else self.shown(cell))

    def _price(self, cell: Cell) -> int | str:
        kit, rules, kind = self.document.game.rule_kit, self.document.sound_rules, str(cell.key[1])
        return kit.price(rules, kind) if kind in getattr(rules, kit.types) else ""

    def _sortable(self, row: Line, column: Line) -> Any:
        cell = self.sheet.cell(row, column)
        value = self._price(cell) if column.note == "price" else self.shown(cell)
        return self.words(cell, value) if value is None or isinstance(value, list) else value

    def _arranged(self) -> tuple[Sheet, list[Line]]:
        self.number = min(self.number, len(self.document.sheets) - 1)
        sheet = self.document.sheets[self.number]
        rows = [row for row in sheet.rows if sheet.listed or self._filter in row.title.casefold()]
        rows = [row for row in rows if None in (self._family, row.family) or row.family == self._family]
        return sheet, sorted(rows, key=lambda row: self._order.get(row.key, len(self._order)))

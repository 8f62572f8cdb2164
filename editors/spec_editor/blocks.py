"""Edits to many cells at once. Each gives a new draft, or raises `BadInput` and changes nothing."""

import csv
import io
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex

from editors.spec_editor.draft import Cell, Draft
from editors.spec_editor.model import SheetModel
from editors.spec_editor.sheets import Line
from rexqt.core.text import BadInput, translate
from rexqt.files.cells import cell_text, cell_value
from rexqt.files.shapes import Shape, shape_of, value_at

Block = Sequence[QModelIndex]


def copied(model: SheetModel, block: Block) -> str:
    """As spreadsheets do: a line for each row, and tabs between cells."""
    text = io.StringIO()
    writer = csv.writer(text, "excel-tab", lineterminator="\n")
    columns = sorted({index.column() for index in block})
    for row in sorted({index.row() for index in block}):
        writer.writerow(_copy_of(model, model.index(row, column)) for column in columns)
    return text.getvalue()


def pasted(model: SheetModel, block: Block, text: str) -> Draft:
    """From the block's first cell on. A single value fills the whole block."""
    lines = _lines(text)
    top, left = min(index.row() for index in block), min(index.column() for index in block)
    if [len(line) for line in lines] == [1]:
        texts = {(index.row(), index.column()): lines[0][0] for index in sorted(block)}
    else:
        texts = {(top + y, left + x): cell for y, line in enumerate(lines) for x, cell in enumerate(line)}
    sheet, draft = model.sheet, model.document.draft
    for (row, column), cell in texts.items():
        is_inside = column < len(sheet.columns) and (row < len(model.rows) or sheet.listed)
        if not is_inside and cell.strip():
            line = translate("specs", "The block does not fit here: it is {rows} by {columns} cells.")
            raise BadInput(line.format(rows=len(lines), columns=max(map(len, lines))))
        if is_inside and not sheet.columns[column].note:
            heading = Line((*sheet.listed, row), "") if sheet.listed else model.rows[row]
            draft = _with_text(model, draft, sheet.cell(heading, sheet.columns[column]), cell)
    return draft


def toggled(model: SheetModel, block: Block) -> Draft:
    """All ticks go on, unless all were on."""
    draft = model.document.draft
    cells = [model.cell(index) for index in block if model.is_tick(index)]
    is_on = not all(map(draft.value, cells))
    for cell in cells:
        draft = draft.put(cell, is_on)
    return draft


def cleared(model: SheetModel, block: Block) -> Draft:
    """A list loses its entries, and a table that may grow its rows.

    Elsewhere a cell is emptied, unticked or set to 0.
    """
    draft, listed = model.document.draft, model.sheet.listed
    if listed:
        rows = {index.row() for index in block}
        entries = value_at(draft.tables, listed)
        return draft.with_value(listed, [entry for row, entry in enumerate(entries) if row not in rows])
    for index in sorted(block, reverse=True):
        cell = model.cell(index)
        shape, (*holder, place) = model.shape(cell), cell.key
        if model.sheet.is_extensible:
            draft = draft.with_value(model.rows[index.row()].key, None)
        elif isinstance(place, int) and cell.key[0] in draft.type_tables:
            entries = value_at(draft.tables, tuple(holder))
            draft = draft.with_value(tuple(holder), entries[:place] + entries[place + 1 :])
        elif not model.is_note(index):
            empty = False if model.is_tick(index) else 0 if shape.is_number else [] if shape.is_list else ""
            draft = draft.put(cell, None if shape.is_optional else empty)
    return draft


def reverted(model: SheetModel, block: Block) -> Draft:
    """If all of a list is chosen, it regains its default length too."""
    draft, listed = model.document.draft, model.sheet.listed
    if listed and len({index.row() for index in block}) == len(model.rows):
        return draft.with_value(listed, value_at(draft.defaults, listed))
    for index in sorted(block):
        if model.sheet.columns[index.column()].note != "price":
            draft = draft.reverted(model.cell(index))
    if listed:
        added = {index.row() for index in block} - {*range(len(value_at(draft.defaults, listed)))}
        entries = value_at(draft.tables, listed)
        return draft.with_value(listed, [entry for row, entry in enumerate(entries) if row not in added])
    return draft


def _lines(text: str) -> list[list[str]]:
    """Text whose quotes do not pair up is not from a spreadsheet, and is taken as it is."""
    try:
        lines = list(csv.reader(io.StringIO(text, newline=None), "excel-tab", strict=True))
    except csv.Error:
        return [line.split("\t") for line in text.splitlines()]
    return [line or [""] for line in lines]


def _shape(model: SheetModel, cell: Cell) -> Shape:
    return shape_of(bool) if cell.member else model.shape(cell)


def _copy_of(model: SheetModel, index: QModelIndex) -> str:
    cell = model.cell(index)
    if model.is_note(index):
        return model.text(index)
    value = model.shown(cell)
    return "" if value is None else cell_text(_shape(model, cell), value)


def _with_text(model: SheetModel, draft: Draft, cell: Cell, text: str) -> Draft:
    """A blank unticks or empties what can be, and leaves the rest. A figure in force sets no exception."""
    shape = _shape(model, cell)
    if not text.strip():
        return (
            draft.put(cell, False if shape.is_switch else None)
            if shape.is_switch or shape.is_optional
            else draft
        )
    value = cell_value(shape, text, draft.title(cell.key))
    return draft if model.sheet.has_figures and value == model.shown(cell) else draft.put(cell, value)

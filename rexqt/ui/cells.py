"""A report's cells: how each is written, lined up, sorted and copied."""

import re
from datetime import datetime

from PySide6.QtCore import Qt

from rexqt.ui.numbers import figure, moment, natural, value_of

Cell = str | int | datetime
_FIGURE = re.compile(r"[-+]?\d+[.,]\d+|\?")
"""Text that lines up with whole numbers: a decimal, or a figure that is not known."""


def alignment(cell: Cell) -> Qt.AlignmentFlag:
    is_figure = isinstance(cell, int) or _FIGURE.fullmatch(text_of(cell))
    side = Qt.AlignmentFlag.AlignRight if is_figure else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


def text_of(cell: Cell) -> str:
    return (
        figure(cell) if isinstance(cell, int) else moment(cell) if isinstance(cell, datetime) else str(cell)
    )


def _worth(cell: Cell) -> float | None:
    return (
        value_of(cell) if isinstance(cell, str) else cell.timestamp() if isinstance(cell, datetime) else cell
    )


def ranks(cells: set[Cell]) -> dict[Cell, int]:
    """Numbers and dates by value, then text in the locale's order with 2 before 10."""
    worths = {cell: worth for cell in cells if (worth := _worth(cell)) is not None}
    texts = sorted((str(cell) for cell in cells - worths.keys()), key=natural)
    return {cell: rank for rank, cell in enumerate([*sorted(worths, key=worths.__getitem__), *texts])}


def pastable(cell: Cell) -> str:
    """One cell's worth of text, which a spreadsheet will not take for a formula."""
    text = " ".join((str(cell) if isinstance(cell, int) else text_of(cell)).split())
    is_number = value_of(text) is not None
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not is_number else text

"""What a window shows, as text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QLineEdit, QTableView, QWidget

from rexqt.client.log import Log

_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)


def shown_in(window, kind=QWidget):
    """Floating docks and those behind a tab count."""
    return [part for part in window.findChildren(kind) if part.isVisible()]


def texts_in(window):
    """Every title, label, button, field, cell, tooltip and menu entry."""
    texts = [window.windowTitle()]
    for part in shown_in(window):
        texts.append(part.toolTip())
        if isinstance(part, QLabel | QAbstractButton | QLineEdit):
            texts.append(part.text())
        elif isinstance(part, QTableView | Log):
            texts += _cells(part)
    for action in window.findChildren(QAction):
        texts += [action.text(), action.toolTip()]
    return [text for text in texts if text]


def mentions(texts, *words):
    """Whether one of the texts holds all the words."""
    return any(all(word.casefold() in text.casefold() for word in words) for text in texts)


def _cells(view: QAbstractItemView):
    model = view.model()
    columns = model.columnCount() if isinstance(view, QTableView) else 1
    indexes = [model.index(row, column) for row in range(model.rowCount()) for column in range(columns)]
    return [index.data(role) for index in indexes for role in _ROLES]

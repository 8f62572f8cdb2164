"""Opening a dock of the Reports menu, and reading it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


def open_page(person, name, tab=0):
    person.order(name)
    page = person.window.docks[name].widget()
    assert page.isVisible()
    if tab:
        QTest.mouseClick(page.tabs, Qt.MouseButton.LeftButton, pos=page.tabs.tabRect(tab).center())
    return page


def cells(page):
    return [tuple(row.cells) for row in page.table.rows]


def write(person, text):
    """Key by key, into whatever has the focus."""
    QTest.keyClicks(person.window.focusWidget(), text)

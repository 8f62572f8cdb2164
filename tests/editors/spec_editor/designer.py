"""Somebody at the spec editor, with a mouse and a keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editors.spec_editor.window import SpecEditor
from tests.client.dialogs import Dialogs, click_row, strike, type_over


class Designer:
    def __init__(self, source):
        self.window = SpecEditor(source)
        self.window.lab.hide()
        self.book, self.grid = self.window.workbook, self.window.workbook.grid
        self.dialogs = Dialogs()
        self.window.show()
        self._come_back()

    @property
    def rules(self):
        return self.window.document.draft.rules()

    @property
    def problems(self):
        return [row.cells[0] for row in self.book.problems.rows]

    def turn_to(self, title):
        pages = self.book.pages
        titles = [pages.item(row).text().strip(" •") for row in range(pages.count())]
        click_row(pages, titles.index(title))

    def index(self, row, column):
        model = self.grid.cells
        rows, columns = ([line.title for line in lines] for lines in (model.rows, model.sheet.columns))
        return model.index(rows.index(row), columns.index(column))

    def click(self, row, column, modifiers=Qt.KeyboardModifier.NoModifier):
        index = self.index(row, column)
        self.grid.scrollTo(index)
        place = self.grid.visualRect(index).center()
        QTest.mouseClick(self.grid.viewport(), Qt.MouseButton.LeftButton, modifiers, place)
        self.grid.setFocus()

    def begin(self, row, column, text):
        """Type in a cell, and leave it open."""
        self.click(row, column)
        self.press("F2")
        type_over(self.grid.entry.field, text)

    def enter(self, row, column, text):
        self.begin(row, column, text)
        self.press("Return")

    def paste(self, row, column, text):
        self.click(row, column)
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def press(self, key, *answers):
        self.dialogs.answers.extend(answers)
        strike(self.window.focusWidget(), key)
        self.dialogs.check()
        if answers:
            self._come_back()

    def go_home(self):
        self.dialogs.stop()
        self.window.lab.trials.stop()
        self.window.hide()
        self.window.deleteLater()

    def _come_back(self):
        if self.window.isVisible():
            self.window.activateWindow()
            QApplication.processEvents()

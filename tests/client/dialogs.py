"""Answering modal dialogs, which hold up the gesture that opened them."""

from collections import deque

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from tests.client.reading import texts_in


class Dialogs:
    """Gives each dialog the next expected answer. A dialog left open is rejected, so no test can hang."""

    def __init__(self):
        self.answers = deque()
        self.texts = []
        """All that the latest dialog showed."""
        self._faults, self._being_answered = [], []
        self._timer = QTimer(interval=1)
        self._timer.timeout.connect(lambda: QTimer.singleShot(0, self._answer))
        self._timer.start()

    def check(self):
        if self._faults:
            raise self._faults.pop(0)
        assert not self.answers, "an expected dialog did not open"

    def stop(self):
        self._timer.stop()

    def _answer(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog in self._being_answered:
            return
        self._being_answered.append(dialog)
        try:
            dialog.activateWindow()  # No window manager does it off screen.
            QApplication.processEvents()
            self.texts = texts_in(dialog)
            assert self.answers, f"unexpected dialog: {self.texts}"
            self.answers.popleft()(dialog)
            assert not dialog.isVisible(), f"the answer left the dialog open: {texts_in(dialog)}"
        except Exception as fault:
            self._faults.append(fault)
            dialog.done(0)
        finally:
            self._being_answered.remove(dialog)


def strike(widget, key):
    """`key` is as Qt writes it: "Ctrl+S"."""
    combination = QKeySequence(key)[0]
    QTest.keyClick(widget, combination.key(), combination.keyboardModifiers())


def push(button):
    assert button.isVisible() and button.isEnabled(), f"{button.text()!r} cannot be pressed"
    near_the_left = button.rect().center()
    near_the_left.setX(8)  # A check box does not answer beyond its text.
    QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=near_the_left)


def click_row(view, row):
    """In a table or a list."""
    index = view.model().index(row, 0)
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())


def type_over(field, text):
    """By pasting, since QTest has keys for ASCII alone."""
    QApplication.clipboard().setText(text)
    strike(field, "Ctrl+A")
    strike(field, "Ctrl+V")


# Answers


def button(caption):
    def answer(dialog):
        (found,) = (b for b in dialog.findChildren(QAbstractButton) if caption in b.text().replace("&", ""))
        push(found)

    return answer


def key(name):
    return lambda dialog: strike(dialog.focusWidget() or dialog, name)


def typing(text):
    """A name, or the path that a file dialog asks for."""

    def answer(dialog):
        field = dialog.findChild(QLineEdit, "fileNameEdit") or dialog.findChild(QLineEdit)
        type_over(field, str(text))
        strike(field, "Return")

    return answer


def building(name):
    """A click on a type in a city's catalogue, and one on Build."""

    def answer(dialog):
        (item,) = dialog.types.findItems(name, Qt.MatchFlag.MatchExactly)
        click_row(dialog.types, dialog.types.row(item))
        button("Build")(dialog)

    return answer


ENTER, ESCAPE = key("Return"), key("Esc")

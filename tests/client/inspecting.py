"""Faults that can be found in a window without looking at it."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QProgressBar,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTabWidget,
    QWidget,
)

from rexqt.ui.actions import ActionButton

_SLACK = 3
"""Points of padding that may be lost."""
_WHOLES = (QComboBox, QAbstractSpinBox, QTabBar, QLineEdit)
"""Their parts are Qt's own affair."""


def _parents(widget):
    while (widget := widget.parentWidget()) is not None:
        yield widget


def _path(widget):
    """By the attribute that holds it, if a parent has one."""
    for parent in _parents(widget):
        for name, value in vars(parent).items():
            if value is widget:
                return f"{type(parent).__name__}.{name}"
    family = [type(each).__name__ for each in (widget, *_parents(widget)) if type(each) is not QWidget]
    return "/".join(reversed(family[:3]))


def _is_control(widget):
    if isinstance(widget, QScrollArea | QScrollBar | QHeaderView | QTabBar | QTabWidget | QLabel):
        return False
    if widget.inherits("QTableCornerButton") or widget.objectName().startswith("qt_"):
        return False
    if any(isinstance(parent, _WHOLES) for parent in _parents(widget)):
        return False
    takes_keys = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
    return bool(takes_keys) or isinstance(widget, QAbstractButton | QAbstractScrollArea | QProgressBar)


def _name(widget):
    """As a screen reader gets it. A list of choices gives its value for a name, so it needs more."""
    face = QAccessible.queryAccessibleInterface(widget)
    if isinstance(widget, QComboBox):
        labels = widget.window().findChildren(QLabel)
        return widget.accessibleName() or next((each.text() for each in labels if each.buddy() is widget), "")
    return face.text(QAccessible.Text.Name)


def nameless(window):
    """Hidden controls count too. A name has a letter or a digit in it."""
    controls = filter(_is_control, window.findChildren(QWidget))
    return {_path(each) for each in controls if not any(map(str.isalnum, _name(each)))}


def _lacks_room(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + _SLACK
    least = widget.minimumSizeHint()
    return least.height() > widget.height() + _SLACK or least.width() > widget.width() + _SLACK


def _is_elided(widget):
    """It ends in dots where its tip or its name goes on."""
    start = widget.text().removesuffix("…")
    wholes = (widget.toolTip().removeprefix("<qt>"), widget.accessibleName())
    goes_on = (re.match(rf"{re.escape(start)} ?\w", whole) for whole in wholes if "…" not in whole)
    return start != widget.text() and any(goes_on) and not isinstance(widget, ActionButton)


def _scrolls_sideways(area):
    return area.widgetResizable() and area.horizontalScrollBar().maximum() > _SLACK


def _cut_words(widget):
    """Whatever it says that cannot be read to its end. A player's own names may be, so cells are left out."""
    width_of = widget.fontMetrics().horizontalAdvance
    match widget:
        case QLabel() | QAbstractButton() if widget.text() and (_lacks_room(widget) or _is_elided(widget)):
            yield widget.text()
        case QTabBar():
            for tab in range(widget.count()):
                if widget.tabRect(tab).width() + _SLACK < widget.tabSizeHint(tab).width():
                    yield widget.tabText(tab)
        case QComboBox() if not widget.isEditable():
            widget.initStyleOption(option := QStyleOptionComboBox())
            field = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
            if (
                width_of(widget.currentText())
                > widget.style().subControlRect(*field, widget).width() + _SLACK
            ):
                yield widget.currentText()
        case QLineEdit() if not widget.text() and width_of(widget.placeholderText()) > widget.width():
            yield widget.placeholderText()
        case QProgressBar() if widget.isTextVisible() and width_of(widget.text()) > widget.width():
            yield widget.text()
        case QScrollArea() if _scrolls_sideways(widget) and not isinstance(widget.parent(), QDialog):
            yield "scrolls sideways"
        case QHeaderView() if (
            type(widget) is QHeaderView and widget.orientation() == Qt.Orientation.Horizontal
        ):
            for column in range(widget.count()):
                title = widget.model().headerData(column, widget.orientation()) or ""
                if 0 < widget.sectionSize(column) < max(map(width_of, title.split("\n"))) + 4 * _SLACK:
                    yield title


def clipped_captions(window):
    shown = (each for each in window.findChildren(QWidget) if not each.visibleRegion().isEmpty())
    return {f"{_path(each)} {words[:40]!r}" for each in shown for words in _cut_words(each)}


def clipped(window):
    """Captions that lack room, and the window itself if the screen does."""
    faults = clipped_captions(window)
    room = window.screen().availableSize()
    if window.width() > room.width() or window.height() > room.height():
        faults.add(f"{_path(window)} is {window.width()}x{window.height()}")
    if isinstance(window, QDialog) and any(map(_scrolls_sideways, window.findChildren(QScrollArea))):
        faults.add(f"{_path(window)} is too wide")
    return faults

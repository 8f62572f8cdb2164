"""Faults that can be found in a window without looking at it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QProgressBar,
    QScrollArea,
    QScrollBar,
    QSizePolicy,
    QTabBar,
    QTabWidget,
    QWidget,
)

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


def _is_clipped(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + _SLACK
    least = widget.minimumSizeHint()
    may_shrink = widget.sizePolicy().horizontalPolicy() == QSizePolicy.Policy.Ignored
    return least.height() > widget.height() + _SLACK or (
        least.width() > widget.width() + _SLACK and not may_shrink
    )


def clipped_captions(window):
    captions = (each for kind in (QLabel, QAbstractButton) for each in window.findChildren(kind))
    return {
        f"{_path(each)} {each.text()[:40]!r}"
        for each in captions
        if each.text() and each.isVisible() and not each.visibleRegion().isEmpty() and _is_clipped(each)
    }


def clipped(window):
    """Captions that lack room, and the window itself if the screen does."""
    faults = clipped_captions(window)
    room = window.screen().availableSize()
    if window.width() > room.width() or window.height() > room.height():
        faults.add(f"{_path(window)} is {window.width()}x{window.height()}")
    return faults

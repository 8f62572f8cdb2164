"""Giving a window, a dialog or a panel the room that its text needs, on a screen that may not have it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QVBoxLayout, QWidget

from rexqt.ui.theme import text_scale

_FRAME = QSize(4, 4)
_MOST_FOR_A_DOCK = 0.5
_ROOMY = QSize(1366, 800)


def take_room(window: QWidget) -> None:
    """Most of a large screen, and all of a small one."""
    room = window.screen().availableSize()
    window.resize((room * 0.85).expandedTo(_ROOMY).boundedTo(room))
    if room.height() <= _ROOMY.height():
        window.setWindowState(Qt.WindowState.WindowMaximized)


def fit_to_screen(dialog: QWidget) -> None:
    """Before it is shown. It grows for large text or a long translation, and scrolls as a last resort."""
    if (layout := dialog.layout()) is None or dialog.inherits("QMessageBox"):
        return
    dialog.ensurePolished()
    room, least = dialog.screen().availableSize() - _FRAME, layout.totalMinimumSize()
    if layout.hasHeightForWidth() and dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
        width = min(max(least.width(), round(dialog.width() * text_scale())), room.width())
        dialog.resize(QSize(width, max(dialog.height(), layout.totalHeightForWidth(width))).boundedTo(room))
    if least.width() <= room.width() and least.height() <= room.height():
        return
    bars = _make_scroll(dialog, layout).verticalScrollBar().sizeHint().width()
    dialog.resize((least + QSize(bars, bars)).boundedTo(room))


def fit_in_dock(panel: QWidget) -> None:
    """Large text must not make its window wider than the screen."""
    if text_scale() > 1 and (layout := panel.layout()):
        panel.ensurePolished()
        if layout.totalMinimumSize().width() > panel.screen().availableSize().width() * _MOST_FOR_A_DOCK:
            _make_scroll(panel, layout)


def _make_scroll(widget: QWidget, layout: QLayout) -> QScrollArea:
    page, scroller = QWidget(), QScrollArea(widgetResizable=True)
    focused = widget.focusWidget()
    page.setLayout(layout)
    scroller.setWidget(page)
    scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    outer = QVBoxLayout(widget)
    outer.setContentsMargins(0, 0, 0, 0)
    outer.addWidget(scroller)
    if focused:
        focused.setFocus()  # It lost that with its old parent.
    return scroller

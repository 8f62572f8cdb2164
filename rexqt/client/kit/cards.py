"""Small things that panels are made of."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGridLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from rexqt.core.text import Message, translate
from rexqt.ui.actions import ActionSet
from rexqt.ui.speech import named
from rexqt.ui.theme import text_scale
from rexqt.ui.words import plain_tip, say, sentence, wordiness, wrapping_label

ButtonT = TypeVar("ButtonT", bound=QAbstractButton)
_MOST_GROWTH = 1.25


def show_text(label: QLabel, text: Message | None) -> None:
    label.setText(sentence(text) if text else "")
    label.setVisible(text is not None)


def show_progress(bar: QProgressBar, value: int, maximum: int) -> None:
    """Left alone, a bar paints the whole window at once, half-way through a refresh."""
    bar.setUpdatesEnabled(False)
    bar.setMaximum(maximum)
    bar.setValue(value)
    bar.setUpdatesEnabled(True)


def mouse_shy(button: ButtonT) -> ButtonT:
    """Tab reaches it, but a click on it leaves the keys with the map."""
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button


def small_button(tip: Message) -> QToolButton:
    button = mouse_shy(QToolButton())
    button.setToolTip(plain_tip(say(tip)))
    button.setAccessibleName(say(tip))
    return button


class Heading(QWidget):
    """A picture, a name, and a line under it."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.subtitle, self._picture = (
            wrapping_label("heading"),
            wrapping_label("muted"),
            QLabel(),
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.addWidget(self._picture, 0, 0, 2, 1)
        grid.addWidget(self.title, 0, 1)
        grid.addWidget(self.subtitle, 1, 1)
        grid.setColumnStretch(1, 1)

    def show_piece(self, picture: QIcon | None, title: Message | None, subtitle: Message | None) -> None:
        self._picture.setPixmap((picture or QIcon()).pixmap(40, 40))
        self._picture.setVisible(picture is not None)
        show_text(self.title, title)
        show_text(self.subtitle, subtitle)


class Sheet(QScrollArea):
    """A column of widgets that scrolls when its dock is short."""

    def __init__(self) -> None:
        super().__init__()
        page = QWidget()
        self.column = QVBoxLayout(page)
        self.column.setContentsMargins(8, 8, 8, 6)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Or a click on a button would take the map's keys.
        self.setFrameShape(QFrame.Shape.NoFrame)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("n" * round(43 * wordiness())), 500)

    def minimumSizeHint(self) -> QSize:
        """Its dock grows for long words, within reason, so that it need not scroll sideways."""
        needed = self.column.minimumSize().width() + self.verticalScrollBar().sizeHint().width()
        return (
            super()
            .minimumSizeHint()
            .expandedTo(QSize(min(needed, round(_MOST_GROWTH * self.sizeHint().width() / text_scale())), 0))
        )

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.LayoutRequest
            and self.column.minimumSize().width() > self.viewport().width()
        ):
            self.updateGeometry()
        return super().viewportEvent(event)


class Gauge(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setMinimumWidth(10)
        named(self, translate("client", "Gauge"))

    def show_level(self, text: Message, left: int, full: int) -> None:
        """`text` has the gaps {left} and {full}. A gauge that holds nothing when full is hidden."""
        self.setVisible(full > 0)
        show_progress(self, left, max(1, full, left))
        self.setFormat(say(text.format(left=left, full=full)))
        named(self, self.format())
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance(self.format()) + 8)


class OrderGrid(QGridLayout):
    """Actions as buttons with their keys, two abreast."""

    def __init__(self, actions: ActionSet) -> None:
        super().__init__()
        self.buttons = dict[str, QPushButton]()
        self._actions, self._offered = actions, list[str]()
        self.setSpacing(4)

    def offer(self, ids: Sequence[str]) -> None:
        if list(ids) == self._offered:
            return
        self._offered = list(ids)
        for button in self.buttons.values():
            self.removeWidget(button)
            button.hide()
        for number, id in enumerate(ids):
            if id not in self.buttons:
                self.buttons[id] = self._actions.button(id)
            self.addWidget(self.buttons[id], *divmod(number, 2))
            self.buttons[id].show()

"""Small things that several panels are made of."""

from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGridLayout,
    QLabel,
    QProgressBar,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from rexqt.client.rex import advice, phrases
from rexqt.client.rex.board import livery
from rexqt.core.text import Message, translate
from rexqt.games.rex.state import Piece, Sighting, Unit
from rexqt.games.rex.view import View
from rexqt.ui.art import counter_icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, plain_tip, say

ButtonT = TypeVar("ButtonT", bound=QAbstractButton)

_UNIT_COLUMNS = (
    translate("rex", "Unit"),
    translate("rex", "Hits"),
    translate("rex", "Fuel"),
    translate("rex", "Orders"),
)


def emblem(view: View, piece: Piece | Sighting) -> QIcon:
    return counter_icon(view.spec(piece).picture, livery(view, piece.owner))


def unit_table(placeholder: Message) -> Report:
    """For rows made by `unit_row`, in a narrow dock."""
    table = Report(_UNIT_COLUMNS, placeholder)
    table.confine()
    return table


def unit_row(view: View, unit: Unit) -> Row:
    doing = say(phrases.doing(view, unit))
    tone = (
        "warning"
        if advice.is_short_of_fuel(view, unit)
        else None
        if advice.needs_orders(view, unit)
        else "muted"
    )
    name = view.title(unit)
    return Row(
        unit.id,
        (name, unit.hits, unit.fuel if view.spec(unit).fuel else "", doing),
        emblem(view, unit),
        tone,
        f"{name}\n{doing}",
    )


def garrison_rows(view: View, holder: Piece) -> list[Row]:
    """What it holds, each porter followed by its cargo."""
    return [unit_row(view, unit) for held in view.contents(holder) for unit in (held, *view.contents(held))]


def wrapping_label(role: str | None = None) -> QLabel:
    label = plain_label(role=role)
    label.setWordWrap(True)
    return label


def show_text(label: QLabel, text: Message | None) -> None:
    label.setText(phrases.sentence(text) if text else "")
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
        return QSize(self.fontMetrics().horizontalAdvance("n" * 43), 500)

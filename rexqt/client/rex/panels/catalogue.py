"""The list from which a city's next job is chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import prompts
from rexqt.client.rex import advice, phrases
from rexqt.client.rex.board import livery
from rexqt.client.rex.logistics import stocks
from rexqt.core.text import Message, term, translate
from rexqt.games.rex.commands import Produce
from rexqt.games.rex.rules import book, economy
from rexqt.games.rex.specs import Tech
from rexqt.games.rex.state import City
from rexqt.games.rex.view import View
from rexqt.games.rex.words import TECHNOLOGIES
from rexqt.ui.art import counter_icon
from rexqt.ui.speech import named
from rexqt.ui.tables import Index
from rexqt.ui.theme import current_theme
from rexqt.ui.words import plain_tip, say, worded, wordiness, wrapping_label

_ENTRY = Qt.ItemDataRole.UserRole
_PADDING = 6


@dataclass(frozen=True)
class _Entry:
    kind: str
    price: str
    figures: str
    note: str
    is_caveat: bool


class Catalogue(QDialog):
    """A double click or Enter chooses; typing a name's first letters finds it."""

    def __init__(self, parent: QWidget, view: View, city: City, techs: Sequence[Tech]) -> None:
        super().__init__(parent)
        self._view, self._city = view, city
        self.setWindowTitle(say(translate("rex", "Build in {city}").format(city=view.title(city))))
        self.types = QListWidget()
        named(self.types, translate("rex", "What to build"))
        self.types.setItemDelegate(_EntryPainter(self))
        self.types.setMouseTracking(True)
        self.types.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.repeat = QCheckBox(say(translate("rex", "&Repeat until I say otherwise")))
        kinds = [kind for tech in techs for kind, spec in view.rules.objects.items() if spec.tech == tech]
        refusals = {kind: book.check(view, Produce(city.id, kind)) for kind in kinds}
        for kind in sorted(
            kinds, key=lambda kind: (bool(refusals[kind]), view.rules.objects[kind].role == "guard")
        ):
            self.types.addItem(_item(view, city, kind, refusals[kind]))
        self.replaces = wrapping_label("warning")
        self.types.currentRowChanged.connect(self._follow_choice)
        self.types.itemDoubleClicked.connect(self._choose)
        self.types.setCurrentRow(0)
        column = QVBoxLayout(self)
        column.addWidget(self.types)
        column.addWidget(self.replaces)
        column.addWidget(self.repeat)
        column.addWidget(prompts.button_row(self, translate("rex", "Build"), translate("rex", "Cancel")))
        rows = min(7, self.types.count())
        width = self.fontMetrics().horizontalAdvance("n" * round(80 * wordiness()))
        self.resize(width, self.types.sizeHintForRow(0) * rows + 125)

    def _follow_choice(self) -> None:
        """Say what the choice would do to the job on its line."""
        view, kind = self._view, self.command().kind
        tech = view.rules.objects[kind].tech
        job = self._city.lines[tech].job if tech else None
        text = None
        if job and job.kind == kind:
            self.repeat.setChecked(job.repeat)
        elif job and job.is_paid:
            text = translate(
                "rex", "This replaces {type}. Its resources come back; its time and {price} MC do not."
            )
            spec = view.rules.objects[job.kind]
            text = text.format(type=term(spec.name), price=spec.cost.credits)
        self.replaces.setText(say(text) if text else "")

    def accept(self) -> None:
        if self.types.selectedItems():
            super().accept()

    def command(self) -> Produce:
        return Produce(self._city.id, self.types.currentItem().data(_ENTRY).kind, self.repeat.isChecked())

    def _choose(self, item: QListWidgetItem) -> None:
        if item.isSelected():  # Qt reports a click on a greyed-out type too.
            self.accept()


def _item(view: View, city: City, kind: str, refusal: Message | None) -> QListWidgetItem:
    spec = view.rules.objects[kind]
    caveat = refusal
    if not caveat and spec.is_ship and not advice.can_sail_from(view, city):
        caveat = advice.LANDLOCKED
    elif not caveat and (lack := economy.shortfall(view, city, spec.cost)):
        if afar := stocks.uncollected(view, city, lack.resources):
            caveat = translate("rex", "It will wait until {goods} is hauled here: this city collects none.")
        else:
            caveat = translate("rex", "It will wait until you have {price} more.")
        caveat = caveat.format(price=phrases.price(lack), goods=stocks.named(afar))
    assert spec.tech
    price = translate("rex", "{tech} line: {turns}, {price}").format(
        tech=TECHNOLOGIES[spec.tech], turns=phrases.turns(spec.build_turns), price=phrases.price(spec.cost)
    )
    item = QListWidgetItem(counter_icon(spec.picture, livery(view, city.owner)), worded(spec.name))
    note = say(caveat) if caveat else worded(spec.description)
    entry = _Entry(kind, say(price), say(phrases.figures(spec)), note, bool(caveat and not refusal))
    item.setData(_ENTRY, entry)
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, f"{entry.price}. {entry.figures}. {note}")
    item.setToolTip(plain_tip(worded(spec.description)))
    if refusal:
        item.setFlags(Qt.ItemFlag.NoItemFlags)
    return item


class _EntryPainter(QStyledItemDelegate):
    """The name and price on one line, then the figures, then a note."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 3 * option.fontMetrics.height() + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry: _Entry = index.data(_ENTRY)
        theme, line = current_theme(), option.fontMetrics.height()
        box = option.rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.selection))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            painter.fillRect(option.rect, QColor(theme.card))
        painter.setOpacity(1 if index.flags() & Qt.ItemFlag.ItemIsEnabled else 0.45)
        index.data(Qt.ItemDataRole.DecorationRole).paint(
            painter, QRect(box.topLeft(), QSize(3 * line, 3 * line))
        )
        box.setLeft(box.left() + 3 * line + 2 * _PADDING)
        painter.setPen(QColor(theme.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignRight, entry.price)
        for row, (text, colour) in enumerate(
            [(entry.figures, theme.muted), (entry.note, theme.warning if entry.is_caveat else theme.muted)], 1
        ):
            painter.setPen(QColor(colour))
            shown = option.fontMetrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box.adjusted(0, row * line, 0, 0), Qt.AlignmentFlag.AlignLeft, shown)
        bold = painter.font()
        bold.setBold(True)
        painter.setFont(bold)
        painter.setPen(QColor(theme.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignLeft, index.data())
        painter.restore()

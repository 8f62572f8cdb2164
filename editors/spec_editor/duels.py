"""The balance lab's matrix: who beats whom, worked out afresh as the figures change."""

from collections.abc import Iterator
from itertools import product
from time import monotonic
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from editors.spec_editor.model import silhouette
from rexqt.core.game import AnyGame
from rexqt.core.text import translate
from rexqt.ui.theme import tone_colour
from rexqt.ui.words import plain_label, plain_tip, say

_SLICE = 0.01
"""Seconds of work, after which the window has its turn."""
_AT_EQUAL_COST = translate(
    "specs",
    "How often, in percent, a row’s type beats a column’s when each side spends the same. They fight on open"
    " ground in full sight, and nobody retreats. Prices are in brackets.",
)
_ONE_AGAINST_ONE = translate(
    "specs", "How often, in percent, one of a row’s type, firing first, destroys one of a column’s."
)


class Duels(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.kind = QComboBox()
        self.kind.addItems(
            [say(translate("specs", "At equal cost")), say(translate("specs", "One against one"))]
        )
        self.kind.setAccessibleName(say(translate("specs", "Kind of duel")))
        self.table = QTableWidget()
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setTabKeyNavigation(False)
        self.table.setStyleSheet("QTableView::item { padding: 0 }")
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.table.verticalHeader().setMaximumWidth(170)
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setMinimumSectionSize(self.fontMetrics().horizontalAdvance("100") + 6)
        header.setIconSize(QSize(20, 20))
        self._about = plain_label(role="muted")
        self._about.setWordWrap(True)
        self._compared: tuple[AnyGame, Any, Any] | None = None
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._go_on)
        self.kind.currentIndexChanged.connect(self._start)
        layout = QVBoxLayout(self)
        for part in (self.kind, self.table, self._about):
            layout.addWidget(part)

    def compare(self, game: AnyGame, old: Any, new: Any) -> None:
        if self._compared != (game, old, new):
            self._compared = game, old, new
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _start(self) -> None:
        about = _ONE_AGAINST_ONE if self.kind.currentIndex() else _AT_EQUAL_COST
        self._about.setText(say(translate("specs", "{about} ▲ and ▼ mark a change.").format(about=about)))
        if self._compared:
            self._work = self._fill(*self._compared)
            self._timer.start()

    def _go_on(self) -> None:
        deadline = monotonic() + _SLICE
        for _ in self._work if self.isVisible() else ():
            if monotonic() > deadline:
                return
        self._timer.stop()

    def _fill(self, game: AnyGame, old: Any, new: Any) -> Iterator[None]:
        kit = game.rule_kit
        rate_of = game.duel if self.kind.currentIndex() else kit.battle
        kinds, old_kinds, types = kit.fighters(new), kit.fighters(old), getattr(new, kit.types)
        self._lay_out([(types[kind].name, types[kind].picture, kit.price(new, kind)) for kind in kinds])
        for (row, first), (column, second) in product(enumerate(kinds), repeat=2):
            rate = rate_of(new, first, second)
            yield
            before = rate_of(old, first, second) if first in old_kinds and second in old_kinds else None
            self.table.setItem(row, column, _entry(types[first].name, types[second].name, rate, before))
            yield

    def _lay_out(self, fighters: list[tuple[str, str, int]]) -> None:
        if len(fighters) != self.table.rowCount():
            self.table.clearContents()
        self.table.setRowCount(len(fighters))
        self.table.setColumnCount(len(fighters))
        for number, (name, picture, price) in enumerate(fighters):
            above, beside = QTableWidgetItem(silhouette(picture), ""), QTableWidgetItem(f"{name} ({price})")
            above.setToolTip(plain_tip(name))
            self.table.setHorizontalHeaderItem(number, above)
            self.table.setVerticalHeaderItem(number, beside)


def _entry(first: str, second: str, rate: float | None, before: float | None) -> QTableWidgetItem:
    item = QTableWidgetItem("–")
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    if rate is None:
        tip = translate("specs", "{first} and {second} share no ground, or are too far apart in price.")
        item.setForeground(tone_colour("disabled"))
        item.setToolTip(plain_tip(say(tip.format(first=first, second=second))))
        return item
    now, then = round(100 * rate), round(100 * (rate if before is None else before))
    tip = translate("specs", "{first} beats {second} {now}% of the time.").format(
        first=first, second=second, now=now
    )
    if now != then:
        tip = translate("specs", "{now} Under the old rules, {then}%.").format(now=tip, then=then)
    item.setText(f"{now}▲" if now > then else f"{now}▼" if now < then else str(now))
    if now != then:  # The mark takes the room of a digit.
        font = item.font()
        font.setStretch(80)
        item.setFont(font)
    item.setForeground(tone_colour("good" if now >= 60 else "danger" if now <= 40 else "text"))
    item.setToolTip(plain_tip(say(tip)))
    return item

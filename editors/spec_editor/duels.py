"""The balance lab's matrix: who beats whom, worked out afresh as the figures change."""

from collections.abc import Iterator
from itertools import product
from time import monotonic
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from editors.spec_editor.draft import families
from editors.spec_editor.model import silhouette
from rexqt.core.game import AnyGame
from rexqt.core.text import translate
from rexqt.files.shapes import as_tables
from rexqt.ui.speech import named
from rexqt.ui.theme import on_restyle, text_scale, tone_colour
from rexqt.ui.words import plain_tip, say, worded, wrapping_label

_MOST_IN_FULL_SIZE = 10
_SLICE = 0.01
"""Seconds of work, after which the window has its turn."""
_AT_EQUAL_COST = translate(
    "specs",
    "How often, in percent, a row’s type beats a column’s when each side spends the same.",
)
_ONE_AGAINST_ONE = translate(
    "specs", "How often, in percent, one of a row’s type destroys one of a column’s."
)


class Duels(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.kind, self.family = QComboBox(), QComboBox()
        self.family.setAccessibleName(say(translate("specs", "Types to match")))
        self.kind.setAccessibleName(say(translate("specs", "Kind of duel")))
        self.table = QTableWidget()
        named(self.table, translate("specs", "Results of duels"))
        self.table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.table.setTabKeyNavigation(False)
        self.table.setStyleSheet("QTableView::item { padding: 0 }")
        self.table.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        on_restyle(self, lambda: self.table.verticalHeader().setMaximumWidth(round(170 * text_scale())))
        header = self.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setIconSize(QSize(20, 20))
        self._about = wrapping_label("muted")
        self._compared: tuple[AnyGame, Any, Any] | None = None
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._go_on)
        layout, choosers = QVBoxLayout(self), QHBoxLayout()
        for chooser in (self.kind, self.family):
            chooser.currentIndexChanged.connect(self._start)
            choosers.addWidget(chooser)
        layout.setContentsMargins(0, 6, 0, 6)
        layout.addLayout(choosers)
        layout.addWidget(self.table)
        layout.addWidget(self._about)

    def compare(self, game: AnyGame, old: Any, new: Any) -> None:
        if self._compared != (game, old, new):
            if not self._compared or self._compared[0] is not game:
                self._clear()
                kinds = {_AT_EQUAL_COST: translate("specs", "At equal cost")} if game.rule_kit.battle else {}
                kinds[_ONE_AGAINST_ONE] = translate("specs", "One against one")
                self.kind.clear()
                for about, title in kinds.items():
                    self.kind.addItem(say(title), about is _AT_EQUAL_COST)
                self.kind.setVisible(len(kinds) > 1)
            self._compared = game, old, new
            self._offer_families(families(game, as_tables(new)))
            self._start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()

    def _clear(self) -> None:
        self._compared = None
        self.table.clearContents()

    def _offer_families(self, titles: dict[str, str]) -> None:
        with QSignalBlocker(self.family):
            chosen = self.family.currentData()
            self.family.clear()
            for key, title in titles.items():
                self.family.addItem(title, key)
            self.family.setCurrentIndex(max(0, self.family.findData(chosen)))
        self.family.setVisible(bool(titles))

    def _start(self) -> None:
        if self._compared:
            kit, is_battle = self._compared[0].rule_kit, self.kind.currentData()
            about = (_AT_EQUAL_COST, kit.battle_terms) if is_battle else (_ONE_AGAINST_ONE, kit.duel_terms)
            legend = translate("specs", "Prices are in brackets. ▲ and ▼ mark a change.")
            self._about.setText(" ".join(say(part) for part in (*about, legend) if part))
            self._work = self._fill(*self._compared)
            self._timer.start()

    def _go_on(self) -> None:
        deadline = monotonic() + _SLICE
        if self.isVisible():
            for _ in self._work:
                if monotonic() > deadline:
                    return
        self._timer.stop()

    def _fill(self, game: AnyGame, old: Any, new: Any) -> Iterator[None]:
        kit = game.rule_kit
        types, family, has_changed = getattr(new, kit.types), self.family.currentData(), old != new

        def rate_of(rules: Any, first: str, second: str) -> float | None:
            if kit.battle and self.kind.currentData():
                return kit.battle(rules, first, second)
            return game.duel(rules, first, second) if kit.can_attack(rules, first, second) else None

        kinds, old_kinds = (
            kit.fighters(rules) if kit.fighters else list(getattr(rules, kit.types)) for rules in (new, old)
        )
        kinds = [kind for kind in kinds if not kit.family or getattr(types[kind], kit.family) == family]
        self._lay_out(
            [
                (worded(types[kind].name), getattr(types[kind], "picture", ""), kit.price(new, kind))
                for kind in kinds
            ]
        )
        for (row, first), (column, second) in product(enumerate(kinds), repeat=2):
            rate = rate_of(new, first, second)
            yield
            is_comparable = has_changed and first in old_kinds and second in old_kinds
            before = rate_of(old, first, second) if is_comparable else None
            self.table.setItem(
                row, column, _entry(worded(types[first].name), worded(types[second].name), rate, before)
            )
            yield

    def _lay_out(self, fighters: list[tuple[str, str, int]]) -> None:
        if len(fighters) != self.table.rowCount():
            self.table.clearContents()
        font = self.font()
        if len(fighters) > _MOST_IN_FULL_SIZE:
            font.setPointSizeF(font.pointSizeF() * 0.9)
        self.table.setFont(font)
        self.table.horizontalHeader().setMinimumSectionSize(QFontMetrics(font).horizontalAdvance("100") + 4)
        self.table.setRowCount(len(fighters))
        self.table.setColumnCount(len(fighters))
        for number, (name, picture, price) in enumerate(fighters):
            above, beside = QTableWidgetItem(), QTableWidgetItem(f"{name} ({price})")
            if picture:
                above.setIcon(silhouette(picture))
            else:
                above.setText(str(number + 1))
                beside.setText(f"{number + 1}. {beside.text()}")
            above.setToolTip(plain_tip(name))
            self.table.setHorizontalHeaderItem(number, above)
            self.table.setVerticalHeaderItem(number, beside)


def _entry(first: str, second: str, rate: float | None, before: float | None) -> QTableWidgetItem:
    item = QTableWidgetItem("–")
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    if rate is None:
        tip = translate("specs", "{first} cannot be matched against {second}.")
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

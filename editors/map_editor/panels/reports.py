"""What is wrong with the map, how fair it is, and what it is made of."""

from collections import Counter

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editors.map_editor.bench import Bench
from editors.map_editor.inspector import Inspector
from editors.map_editor.panels.palette import ink_icon
from editors.map_editor.verdict import Verdict
from editors.scores import FAIR, StartsTable, percent, stakes_of
from rexqt.core.text import translate
from rexqt.core.worldmap import FEWEST_IN_REACH, Problem
from rexqt.ui.art import icon
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import set_role
from rexqt.ui.words import lowered, plain_label, say, titled

_CHECKING = translate("map_editor", "Checking the map…")
_MOST_PROBLEMS = 200


class Problems(Report):
    """Choosing a problem again goes to the next of its tiles."""

    pointed = Signal(int)

    def __init__(self, inspector: Inspector) -> None:
        super().__init__([translate("map_editor", "Problem")], _CHECKING)
        self._problems: list[Problem] = []
        self._visits = Counter[int]()
        self.horizontalHeader().hide()
        self.wrap()
        self.chosen.connect(self._visit)
        inspector.judged.connect(self._show)

    def forget(self) -> None:
        """Their tiles belong to a grid that is gone."""
        self.placeholder, self._problems = say(_CHECKING), []
        self.set_rows([])

    def _show(self, verdict: Verdict) -> None:
        self.placeholder = say(translate("map_editor", "No problems. Any that arise are listed here."))
        self._problems, self._visits = verdict.problems[:_MOST_PROBLEMS], Counter()
        blocking = translate("map_editor", "Blocks play: {problem}")
        self.set_rows(
            Row(number, [say(blocking.format(problem=each.text))], icon("warning"), "danger")
            if each.is_fatal
            else Row(number, [say(each.text)], icon("advisor"))
            for number, each in enumerate(self._problems)
        )
        self.viewport().update()

    def _visit(self, number: int) -> None:
        if tiles := self._problems[number].tiles:
            self.pointed.emit(tiles[self._visits[number] % len(tiles)])
            self._visits[number] += 1


class FairnessPanel(QWidget):
    def __init__(self, bench: Bench, inspector: Inspector) -> None:
        super().__init__()
        self._bench = bench
        self.score, self.parts = plain_label(say(_CHECKING), "heading"), plain_label(role="muted")
        self.parts.setWordWrap(True)
        self.table = StartsTable(translate("map_editor", "Place starts, and they are compared here."))
        self.setFocusProxy(self.table)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 0)
        column.setSpacing(3)
        for widget in (self.score, self.table, self.parts):
            column.addWidget(widget)
        self.forget()
        inspector.judged.connect(self._show)

    def forget(self) -> None:
        self.table.show_starts(self._bench.draft.kit, ())

    def _show(self, verdict: Verdict) -> None:
        fairness, kit = verdict.fairness, self._bench.draft.kit
        shares = (
            f"{lowered(say(stake.title))} {figure(stake.share(fairness) / 100, '.2f')}"
            for stake in stakes_of(kit)
        )
        score = translate("map_editor", "{score:.2f} ({shares})")
        if not verdict.has_score:
            score = translate("map_editor", "No score until it has starts and cities")
        elif min(start.cities for start in fairness.starts) < FEWEST_IN_REACH:
            score = translate("map_editor", "0.00: a start has too few cities in reach")
        self.score.setText(say(score.format(score=percent(fairness.score) / 100, shares=", ".join(shares))))
        set_role(
            self.score, "muted" if not verdict.has_score else "good" if fairness.score >= FAIR else "warning"
        )
        self.parts.setText(say(fairness.basis))
        self.table.show_starts(kit, fairness.starts)


class Statistics(Report):
    def __init__(self, bench: Bench, inspector: Inspector) -> None:
        columns = [
            translate("map_editor", "What"),
            translate("map_editor", "Tiles"),
            translate("map_editor", "Share"),
        ]
        super().__init__(columns, translate("map_editor", "Each terrain’s share appears here."))
        self._bench = bench
        self._draw_icons()
        inspector.rules_changed.connect(self._draw_icons)
        inspector.paused.connect(self._count)

    def _draw_icons(self) -> None:
        self._icons = {ink: ink_icon(self._bench.draft, ink) for ink in self._bench.inks}

    def _count(self) -> None:
        draft = self._bench.draft
        layers = {
            False: np.bincount(draft.terrain, minlength=256),
            True: np.bincount(draft.features, minlength=256),
        }
        counts = [
            (titled(ink.name), int(layers[ink.is_feature][ink.number]), self._icons[ink])
            for ink in self._bench.inks
        ]
        counts.append((say(translate("map_editor", "Cities")), len(draft.plan.cities), icon("city")))
        counts.append((say(translate("map_editor", "Starts")), len(draft.plan.starts), icon("start")))
        counts.append((say(translate("map_editor", "In all")), draft.grid.area, icon("centre")))
        self.set_rows(
            Row(name, [name, count, figure(count / draft.grid.area, ".1%")], picture)
            for name, count, picture in counts
        )

"""The fairness score, with its parts."""

from typing import Any

from PySide6.QtWidgets import QVBoxLayout, QWidget

from editors.scores import FAIR, StartsTable, percent, stakes_of
from rexqt.core.game import MapKit
from rexqt.core.text import translate
from rexqt.core.worldmap import Fairness
from rexqt.ui.numbers import figure
from rexqt.ui.theme import set_role
from rexqt.ui.words import lowered, plain_label, say


class Scorecard(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.score, self.shares, self.basis = plain_label(), plain_label(), plain_label(role="muted")
        self.table = StartsTable()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        set_role(self.score, "title")
        for part in (self.score, self.shares, self.table, self.basis):
            column.addWidget(part)
        for label in (self.shares, self.basis):
            label.setWordWrap(True)
        self.clear()

    def clear(self) -> None:
        self.score.setText(say(translate("map_generator", "Fairness")))
        self.shares.setText(
            say(translate("map_generator", "The score and its parts will appear with the map."))
        )
        set_role(self.shares, "muted")
        self.basis.clear()
        self.table.hide()

    def show_fairness(self, fairness: Fairness, kit: MapKit[Any]) -> None:
        score = percent(fairness.score) / 100
        self.score.setText(say(translate("map_generator", "Fairness {score:.2f}").format(score=score)))
        if not fairness.score:
            line = translate("map_generator", "A start has fewer than two cities within reach.")
        elif len(fairness.starts) == 1:
            line = translate("map_generator", "A lone start has nobody to be compared with.")
        else:
            line = translate("map_generator", "The worst start against the best: {shares}.")
        shares = (
            f"{lowered(say(stake.title))} {figure(stake.share(fairness) / 100, '.0%')}"
            for stake in stakes_of(kit)
        )
        self.shares.setText(say(line.format(shares=", ".join(shares))))
        set_role(self.shares, "good" if fairness.score >= FAIR else "warning")
        self.basis.setText(say(fairness.basis))
        table = self.table
        table.show_starts(kit, fairness.starts)
        table.setFixedHeight(
            table.horizontalHeader().sizeHint().height() + table.verticalHeader().length() + 4
        )
        table.show()

"""The fairness score, with its parts."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from editors.scores import FAIR, percent
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import Fairness, Prospects
from rexqt.ui.art import counter_icon
from rexqt.ui.theme import set_role
from rexqt.ui.words import plain_label, plain_tip, said, say

_PARTS = (
    translate("map_generator", "Cities"),
    translate("map_generator", "Deposits"),
    translate("map_generator", "On the ocean"),
    translate("map_generator", "Tiles to a rival"),
)


class Scorecard(QWidget):
    start_chosen = Signal(int)
    """Its tile."""

    def __init__(self) -> None:
        super().__init__()
        self.score, self.shares, self.basis = plain_label(), plain_label(), plain_label(role="muted")
        self._table = QGridLayout()
        self._table.setVerticalSpacing(4)
        self._table.setColumnStretch(0, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        set_role(self.score, "title")
        column.addWidget(self.score)
        column.addWidget(self.shares)
        column.addLayout(self._table)
        column.addWidget(self.basis)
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
        while item := self._table.takeAt(0):
            if part := item.widget():
                part.hide()
                part.deleteLater()

    def show_fairness(self, fairness: Fairness, liveries: Sequence[str]) -> None:
        self.clear()
        score, cities, deposits = map(percent, (fairness.score, fairness.city_share, fairness.deposit_share))
        self.score.setText(say(translate("map_generator", "Fairness {score:.2f}").format(score=score / 100)))
        if not fairness.score:
            line = translate("map_generator", "A start has fewer than two cities within reach.")
        elif len(fairness.starts) == 1:
            line = translate("map_generator", "A lone start has nobody to be compared with.")
        else:
            line = translate(
                "map_generator",
                "The worst start has {cities}% of the best’s cities and {deposits}% of its deposits.",
            )
        self.shares.setText(say(line.format(cities=cities, deposits=deposits)))
        set_role(self.shares, "good" if fairness.score >= FAIR else "warning")
        self.basis.setText(say(fairness.basis))
        for row, title in enumerate(_PARTS, 1):
            self._table.addWidget(plain_label(say(title)), row, 0)
        for column, (start, livery) in enumerate(zip(fairness.starts, liveries, strict=False), 1):
            self._table.addWidget(self._emblem(start, livery), 0, column, Qt.AlignmentFlag.AlignCenter)
            for row, part in enumerate(_parts(start), 1):
                self._table.addWidget(QLabel(said(part)), row, column, Qt.AlignmentFlag.AlignCenter)

    def _emblem(self, start: Prospects, livery: str) -> QToolButton:
        button = QToolButton()
        button.setIcon(counter_icon("headquarters", livery))
        button.setIconSize(QSize(26, 26))
        title = say(translate("map_generator", "Show {city} on the map").format(city=start.start.name))
        button.setToolTip(plain_tip(title))
        button.setAccessibleName(title)
        button.clicked.connect(partial(self.start_chosen.emit, start.start.tile))
        return button


def _parts(start: Prospects) -> tuple[Message | str, ...]:
    ocean = translate("map_generator", "Yes") if start.has_ocean else translate("map_generator", "No")
    return str(start.cities), str(start.deposits), ocean, "—" if start.rival is None else str(start.rival)

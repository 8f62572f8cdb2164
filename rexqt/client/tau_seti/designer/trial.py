"""A design's trial duels against a known class."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from rexqt.client.kit.cards import show_text
from rexqt.client.tau_seti import pictures
from rexqt.core.text import translate
from rexqt.games.tau_seti import duels
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.duels import Exchange
from rexqt.games.tau_seti.view import View
from rexqt.ui.numbers import figure
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say, wrapping_label

_FIGHTS = 200
_PAUSE = 200
"""Milliseconds without a change to the design, before its duels are fought."""
_COLUMNS = (
    translate("tau_seti", "Turn"),
    translate("tau_seti", "Range"),
    translate("tau_seti", "Fire"),
    translate("tau_seti", "Lost"),
    translate("tau_seti", "Left"),
)


class TrialRange(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view, self._design, self._rivals = view, Design("", {}), list[Design]()
        self._is_rival_chosen = False
        self.rival, self.result = QComboBox(), wrapping_label()
        self.rival.setAccessibleName(say(translate("tau_seti", "Trial duel against")))
        self.equal_cost = QCheckBox(say(translate("tau_seti", "Fleets of about equal &cost")))
        self.sample = Report(
            _COLUMNS, translate("tau_seti", "One of the duels is told here, volley by volley.")
        )
        self.sample.confine()
        self.result.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._fight)
        self.rival.activated.connect(self._choose_rival)
        self.equal_cost.toggled.connect(self._fight)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(plain_label(self.rival.accessibleName(), "heading"))
        row.addWidget(self.rival, 1)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        for part in (self.equal_cost, self.result, self.sample):
            column.addWidget(part)

    def set_rivals(self, rivals: Sequence[Design]) -> None:
        """The one that was chosen stays so; at first it is the best armed of those that cost least."""
        armed = [each.name for each in rivals if self._is_armed(each)]
        chosen, self._rivals = self.rival.currentText() or next(iter(armed), ""), list(rivals)
        self.rival.clear()
        for design in rivals:
            self.rival.addItem(pictures.design_icon(self._view, design), design.name)
        self.rival.setCurrentIndex(max(0, self.rival.findText(chosen)))

    def start_from(self, model: Design) -> None:
        """Until the player chooses a rival, a design is tried against the warship that it began as."""
        if not self._is_rival_chosen and model in self._rivals and self._is_armed(model):
            self.rival.setCurrentIndex(self._rivals.index(model))

    def try_out(self, design: Design) -> None:
        self._design = design
        self._pause.start()

    def _is_armed(self, design: Design) -> bool:
        return any(key in design.modules for key in self._view.rules.weapons)

    def _choose_rival(self) -> None:
        self._is_rival_chosen = True
        self._fight()

    def _numbers(self, rival: Design) -> tuple[int, int]:
        fleets = duels.equal_fleets(self._view.rules, self._design, rival)
        return fleets if fleets and self.equal_cost.isChecked() else (1, 1)

    def _fight(self) -> None:
        self._pause.stop()
        rules, rival = self._view.rules, self._rivals[self.rival.currentIndex()]
        if not rules.count(self._design.modules, "reactor"):
            show_text(self.result, translate("tau_seti", "It cannot fight without a reactor."))
            self.sample.set_rows([])
            return
        ours, theirs = self._numbers(rival)
        trial = duels.trial(rules, self._design, rival, fights=_FIGHTS, numbers=(ours, theirs))
        text = translate(
            "tau_seti",
            "{ours} against {theirs}: wins {wins}, loses {losses} and draws {draws} of %n duels.",
            None,
            _FIGHTS,
        )
        shares = {name: figure(getattr(trial, name), ".0%") for name in ("wins", "losses", "draws")}
        show_text(self.result, text.format(ours=ours, theirs=theirs, **shares))
        self.sample.set_rows(self._row(number, exchange) for number, exchange in enumerate(trial.sample))

    def _row(self, number: int, exchange: Exchange) -> Row:
        text = (
            translate("tau_seti", "Theirs: {fire}")
            if exchange.side
            else translate("tau_seti", "Yours: {fire}")
        )
        fire = say(translate("tau_seti", "blast"))
        if exchange.weapon:
            fire = f"{len(exchange.shots)} {self._view.rules.modules[exchange.weapon].code}"
        left = say(translate("tau_seti", "hulk")) if exchange.is_knocked_out else str(exchange.left)
        cells = exchange.turn, exchange.distance, say(text.format(fire=fire)), exchange.disabled, left
        return Row(number, cells, tone="danger" if exchange.side else "good")

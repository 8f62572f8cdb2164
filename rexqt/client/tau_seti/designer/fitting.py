"""The modules of a design: a count for each type, with what it does and what it adds."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSpinBox, QWidget

from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.tables import Module, Modules, Rules
from rexqt.ui.words import plain_label, plain_tip, say, worded

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_PURPOSES = {
    "reactor": translate("tau_seti", "One powers the whole ship"),
    "engine": translate("tau_seti", "Raises MAXA"),
    "scanner": translate("tau_seti", "Sees {range}; one is enough"),
    "shield": translate("tau_seti", "{chance}% to stop a laser"),
    "point_defence": translate("tau_seti", "{chance}% to weaken a missile"),
    "laser": translate("tau_seti", "Range {range}, damage {damage}"),
    "missile": translate("tau_seti", "Range {range}, damage {damage}, {rounds} rounds"),
    "armour": translate("tau_seti", "Soaks up hits, unharmed"),
}


def purpose(module: Module) -> Message:
    return _PURPOSES[module.role].format(
        range=module.range, chance=module.chance, damage=module.damage, rounds=module.rounds
    )


class Fitting(QWidget):
    changed = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.counts: dict[str, QSpinBox] = {}
        self._totals: dict[str, tuple[QLabel, QLabel]] = {}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(12)
        titles = (
            translate("tau_seti", "Module"),
            translate("tau_seti", "Count"),
            translate("tau_seti", "Cost"),
        )
        for column, title in enumerate((*titles, translate("tau_seti", "Mass"))):
            grid.addWidget(
                plain_label(say(title), "muted"),
                0,
                column,
                _RIGHT if column > 1 else Qt.AlignmentFlag.AlignLeft,
            )
        for row, (key, module) in enumerate(rules.modules.items()):
            self._add_row(grid, 2 + 3 * row, key, module)
        grid.setColumnStretch(0, 1)

    @property
    def modules(self) -> dict[str, int]:
        return {key: box.value() for key, box in self.counts.items() if box.value()}

    def set_modules(self, modules: Modules) -> None:
        self.blockSignals(True)
        for key, box in self.counts.items():
            box.setValue(modules.get(key, 0))
        self.blockSignals(False)
        self._total()

    def _add_row(self, grid: QGridLayout, row: int, key: str, module: Module) -> None:
        grid.setRowStretch(row - 1, 1)
        grid.setRowMinimumHeight(row - 1, 3)
        box = self.counts[key] = QSpinBox(maximum=module.most)
        box.setAccessibleName(worded(module.name))
        box.setToolTip(plain_tip(say(translate("tau_seti", "At most {most}").format(most=module.most))))
        box.valueChanged.connect(self._total)
        grid.addWidget(plain_label(f"{module.code}  {worded(module.name)}"), row, 0)
        grid.addWidget(plain_label(say(purpose(module)), "muted"), row + 1, 0)
        grid.addWidget(box, row, 1, 2, 1)
        self._totals[key] = plain_label(), plain_label()
        for column, (label, each) in enumerate(
            zip(self._totals[key], (module.cost, module.mass), strict=True), 2
        ):
            grid.addWidget(label, row, column, _RIGHT)
            price = translate("tau_seti", "{figure} each").format(figure=each)
            grid.addWidget(plain_label(say(price), "muted"), row + 1, column, _RIGHT)

    def _total(self) -> None:
        for key, (cost, mass) in self._totals.items():
            module, count = self._rules.modules[key], self.counts[key].value()
            cost.setText(str(count * module.cost or "–"))
            mass.setText(str(count * module.mass or "–"))
        self.changed.emit()

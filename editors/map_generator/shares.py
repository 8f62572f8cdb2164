"""A dial for each terrain's share of the map."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from editors.map_generator.dial import Dial
from rexqt.core.text import translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.names import find_map_kit
from rexqt.ui.numbers import percent_sign
from rexqt.ui.terrain.styles import terrain_style
from rexqt.ui.theme import on_restyle, set_role
from rexqt.ui.words import plain_label, say, titled, wrapping_label


class Shares(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dials: dict[str, Dial] = {}
        self.total = wrapping_label()
        self.reset = QPushButton(say(translate("map_generator", "All to Auto")))
        self._rows = QGridLayout()
        self._rows.setVerticalSpacing(2)
        self._rows.setHorizontalSpacing(4)
        self._rows.setColumnStretch(2, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 6, 0, 0)
        column.addLayout(self._rows)
        column.addWidget(self.total)
        column.addWidget(self.reset)
        column.addStretch()
        self.reset.clicked.connect(lambda: self.set_value({}))

    def offer(self, terrains: tuple[str, ...]) -> None:
        while item := self._rows.takeAt(0):
            if part := item.widget():
                part.hide()
                part.deleteLater()
        self.dials = {name: Dial(100, may_be_usual=True) for name in terrains}
        for row, (name, dial) in enumerate(self.dials.items()):
            swatch, colours = QPixmap(12, 12), terrain_style(name).colours
            swatch.fill(colours[len(colours) // 2])
            dial.number.setSuffix(percent_sign())
            on_restyle(dial, partial(_flatten, dial))
            dial.number.setStyleSheet("QSpinBox { padding-top: 0; padding-bottom: 0 }")
            dial.number.setAccessibleName(titled(name))
            for column, part in enumerate((QLabel(pixmap=swatch), plain_label(titled(name)), dial)):
                self._rows.addWidget(part, row, column)
            dial.changed.connect(self._follow)
        self.set_value({})

    def value(self) -> dict[str, int]:
        return {name: share for name, dial in self.dials.items() if (share := dial.value()) is not None}

    def set_value(self, shares: Mapping[str, int]) -> None:
        for name, dial in self.dials.items():
            with QSignalBlocker(dial):
                dial.set_value(shares.get(name))
        self._follow()

    def show_outcome(self, world: WorldMap) -> None:
        terrains = find_map_kit(world.game).terrains
        for name, dial in self.dials.items():
            dial.show_outcome(round(100 * world.terrain.count(terrains.index(name)) / world.grid.area))

    def _follow(self) -> None:
        total = sum(self.value().values())
        line = translate("map_generator", "{total}% is set. The other settings shape the rest.")
        if total > 100:
            line = translate("map_generator", "{total}% is set, which is more than the whole map.")
        self.total.setText(say(line.format(total=total)))
        set_role(self.total, "danger" if total > 100 else "muted")
        self.changed.emit()


def _flatten(dial: Dial) -> None:
    dial.number.setFixedHeight(dial.fontMetrics().height() + 11)

"""Choosing which edges of a map are joined."""

from collections.abc import Collection

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from rexqt.core.text import translate
from rexqt.core.worldmap import Wrap
from rexqt.ui.words import say


class WrapBoxes(QWidget):
    """It holds only a wrap that is on offer: where one box needs the other, that follows."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.east_west = QCheckBox(say(translate("editors", "Wrap &east-west")))
        self.north_south = QCheckBox(say(translate("editors", "Wrap &north-south")))
        self._boxes, self._offered = (self.east_west, self.north_south), list(Wrap)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for axis, box in enumerate(self._boxes):
            column.addWidget(box)
            box.toggled.connect(lambda is_on, axis=axis: self._turn(axis, is_on))

    def value(self) -> tuple[bool, bool]:
        return self.east_west.isChecked(), self.north_south.isChecked()

    def set_value(self, wraps_x: bool, wraps_y: bool) -> None:
        wrap = Wrap((wraps_x, wraps_y))
        for box, is_on in zip(
            self._boxes, (wrap if wrap in self._offered else self._offered[0]).value, strict=True
        ):
            with QSignalBlocker(box):
                box.setChecked(is_on)
        self.changed.emit()

    def offer(self, wraps: Collection[Wrap]) -> None:
        self._offered = [wrap for wrap in Wrap if wrap in wraps]
        for axis, box in enumerate(self._boxes):
            box.setVisible(len({wrap.value[axis] for wrap in wraps}) > 1)
        self.set_value(*self.value())

    def _turn(self, axis: int, is_on: bool) -> None:
        fitting = [wrap.value for wrap in self._offered if wrap.value[axis] == is_on]
        self.set_value(*(self.value() if self.value() in fitting else fitting[0]))

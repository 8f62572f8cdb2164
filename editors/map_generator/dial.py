"""A number that can be typed, slid, or left to the generator."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QSlider,
    QSpinBox,
    QWidget,
)

from rexqt.core.text import translate
from rexqt.ui.numbers import figure
from rexqt.ui.theme import on_restyle
from rexqt.ui.words import say


def number_field(least: int, most: int) -> QSpinBox:
    field = QSpinBox(minimum=least, maximum=most)
    field.setKeyboardTracking(False)  # Or typing 150 would ask for 1, then 15.
    return field


class Dial(QWidget):
    """A number, with a slider if it is a percentage. One that `may_be_usual` can be left to the generator."""

    changed = Signal()

    def __init__(self, most: int, may_be_usual: bool = False) -> None:
        super().__init__()
        self.number = number_field(0, most)
        self.slider = QSlider(Qt.Orientation.Horizontal, self)
        self.slider.setMaximum(most)
        self.usual = QCheckBox(say(translate("map_generator", "Auto")), self)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The number takes the same keys.
        self.slider.setVisible(most == 100)
        self.usual.setVisible(may_be_usual)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part, stretch in ((self.slider, 1), (self.number, most != 100), (self.usual, 0)):
            row.addWidget(part, stretch)
        if most == 100:
            on_restyle(
                self,
                lambda: self.number.setFixedWidth(
                    self.fontMetrics().horizontalAdvance(figure(1, ".0%")) + 38
                ),
            )
        self.setFocusProxy(self.number)
        self.slider.valueChanged.connect(self.number.setValue)
        self.number.valueChanged.connect(self.set_value)
        self.usual.toggled.connect(self.changed)

    def value(self) -> int | None:
        return None if self.usual.isChecked() else self.number.value()

    def set_value(self, value: int | None) -> None:
        with QSignalBlocker(self.usual):
            self.usual.setChecked(value is None)
        if value is not None:
            self._show(value)
        self.changed.emit()

    def show_outcome(self, value: int) -> None:
        """What the generator chose, if it was left to."""
        if self.usual.isChecked():
            self._show(value)

    def _show(self, value: int) -> None:
        for part in (self.number, self.slider):
            with QSignalBlocker(part):
                part.setValue(value)

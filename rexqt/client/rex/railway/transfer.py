"""The controls for what a train does with one resource at a call."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QWidget

from rexqt.core.text import translate
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.words import GOODS
from rexqt.ui.art import icon
from rexqt.ui.words import plain_label, plain_tip, say, sentence

_WAYS = {0: translate("rex", "Nothing"), 1: translate("rex", "Load"), -1: translate("rex", "Unload")}
_ALL = 0


class Transfer(QWidget):
    changed = Signal(int)
    """The most to load, or as a negative number to unload."""

    def __init__(self, resource: Resource) -> None:
        super().__init__()
        self.way, self.amount, picture = QComboBox(), QSpinBox(), plain_label()
        for sign, title in _WAYS.items():
            self.way.addItem(say(title), sign)
        self.way.setAccessibleName(sentence(GOODS[resource]))
        self.setToolTip(plain_tip(self.way.accessibleName()))
        tip = translate("rex", "The most {resource} to move. Type 0 for all").format(resource=GOODS[resource])
        self.amount.setAccessibleName(say(tip))
        self.amount.setToolTip(plain_tip(say(tip)))
        self.amount.setSpecialValueText(say(translate("rex", "all")))
        self.amount.setKeyboardTracking(False)
        self.amount.setWrapping(True)
        picture.setPixmap(icon(resource).pixmap(16, 16))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(3)
        for part in (picture, self.way, self.amount):
            row.addWidget(part)
        self.way.activated.connect(self._report)
        self.amount.valueChanged.connect(self._report)

    def show_amount(self, amount: int, capacity: int) -> None:
        """A trainload is shown as "all"."""
        self.way.setCurrentIndex(self.way.findData((amount > 0) - (amount < 0)))
        self.amount.setEnabled(amount != 0)
        with QSignalBlocker(self.amount):
            self.amount.setMaximum(capacity)
            self.amount.setValue(abs(amount) if abs(amount) < capacity else _ALL)

    def _report(self) -> None:
        self.changed.emit(self.way.currentData() * (self.amount.value() or self.amount.maximum()))

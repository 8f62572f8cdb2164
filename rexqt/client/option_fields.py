"""The controls for a game's options."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from msgspec import inspect
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

from rexqt.client.offers import Choice, UnitSwitch
from rexqt.core.game import AnyGame
from rexqt.core.text import Message, term, translate
from rexqt.files.rules import look_up
from rexqt.files.shapes import Shape
from rexqt.ui.art import counter_icon
from rexqt.ui.words import folded, plain_caption, plain_tip, say, worded

_LARGEST = 2**31 - 1
_UNITS_A_ROW = 5


class Switch(QCheckBox):
    def __init__(self, label: Message) -> None:
        super().__init__(plain_caption(say(label)))
        self.changed = self.toggled

    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: Any) -> None:
        self.setChecked(bool(value))

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(self)


class Selector(QComboBox):
    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self._label = choice.label
        for value, title in choice.values.items():
            self.addItem(say(title), value)
        self.changed = self.currentIndexChanged

    def value(self) -> Any:
        return self.currentData()

    def set_value(self, value: Any) -> None:
        """Edited rules may hold a value that is not on offer."""
        if self.findData(value) < 0:
            self.addItem(str(value), value)
        self.setCurrentIndex(self.findData(value))

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(plain_caption(say(self._label)), self)


class Number(QSpinBox):
    def __init__(self, label: Message, shape: Shape) -> None:
        super().__init__()
        limits, self._label = shape.type, label
        assert isinstance(limits, inspect.IntType)
        self.setRange(limits.ge or 0, _LARGEST if limits.le is None else limits.le)
        self.setAccessibleName(say(label))
        span = translate("client", "{help}: {least} to {most}").format(
            help=term(shape.help) if shape.help else label, least=self.minimum(), most=self.maximum()
        )
        self.setToolTip(plain_tip(say(span)))
        self.changed = self.valueChanged

    def set_value(self, value: Any) -> None:
        self.setValue(value)

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(plain_caption(say(self._label)), self)


Field = Switch | Selector | Number


def option_field(game: AnyGame, rules: Any, key: str, option: Message | Choice) -> Field:
    value, shape = look_up(game, rules, key)
    field: Field
    if isinstance(option, Choice):
        field = Selector(option)
    else:
        field = Switch(option) if shape.is_switch else Number(option, shape)
    field.setToolTip(field.toolTip() or (plain_tip(worded(shape.help))))
    field.set_value(value)
    return field


class UnitSwitches(QWidget):
    """A picture for each type that may be left out of the game."""

    def __init__(self, livery: str) -> None:
        super().__init__()
        self.buttons: dict[str, QToolButton] = {}
        self._livery, self._grid = livery, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def offer(self, switches: Iterable[tuple[UnitSwitch, bool]]) -> None:
        former, self.buttons = list(self.buttons.values()), {}
        for place, (switch, is_on) in enumerate(switches):
            button = self.buttons[switch.key] = self._button(switch, is_on)
            self._grid.addWidget(button, *divmod(place, _UNITS_A_ROW))
            button.show()
        for before, button in pairwise([*former[-1:], *self.buttons.values()]):
            self.setTabOrder(before, button)
        for button in former:
            self._grid.removeWidget(button)
            button.hide()
            button.deleteLater()

    def values(self) -> Mapping[str, bool]:
        return {key: button.isChecked() for key, button in self.buttons.items()}

    def _button(self, switch: UnitSwitch, is_on: bool) -> QToolButton:
        button = QToolButton(self)
        button.setCheckable(True)
        button.setChecked(is_on)
        button.setIconSize(QSize(30, 30))
        room = self.fontMetrics().averageCharWidth() * 18
        button.setText(folded(switch.name, self.fontMetrics(), room))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        icon = counter_icon(switch.picture, self._livery)

        def follow(is_on: bool) -> None:
            on, off = translate("client", "{type}: in the game"), translate("client", "{type}: left out")
            button.setIcon(icon if is_on else QIcon(icon.pixmap(64, 64, QIcon.Mode.Disabled)))
            button.setToolTip(plain_tip(say((on if is_on else off).format(type=switch.name))))

        button.toggled.connect(follow)
        follow(is_on)
        return button

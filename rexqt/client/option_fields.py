"""The controls for a game's options."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout

from rexqt.client.offers import Choice
from rexqt.core.text import Message
from rexqt.ui.words import plain_caption, say


class Switch(QCheckBox):
    def __init__(self, label: Message, is_on: bool) -> None:
        super().__init__(plain_caption(say(label)))
        self.setChecked(is_on)
        self.changed = self.toggled

    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool | str) -> None:
        self.setChecked(bool(value))

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(self)


class Selector(QComboBox):
    def __init__(self, choice: Choice, chosen: str) -> None:
        super().__init__()
        self._label = choice.label
        for value, title in choice.values.items():
            self.addItem(say(title), value)
        self.setCurrentIndex(self.findData(chosen))
        self.changed = self.currentIndexChanged

    def value(self) -> str:
        return str(self.currentData())

    def set_value(self, value: bool | str) -> None:
        self.setCurrentIndex(self.findData(value))

    def add_to(self, form: QFormLayout) -> None:
        form.addRow(plain_caption(say(self._label)), self)


def option_field(option: Message | Choice, value: bool | str) -> Switch | Selector:
    return Selector(option, str(value)) if isinstance(option, Choice) else Switch(option, bool(value))

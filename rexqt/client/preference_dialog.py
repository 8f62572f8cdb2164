"""The display preferences, for the launcher. A game's window has them in its View menu."""

from typing import Any

from PySide6.QtWidgets import QDialog, QFormLayout, QWidget

from rexqt.client import preferences
from rexqt.client.menus import wear_theme
from rexqt.client.offers import Choice
from rexqt.client.option_fields import Selector, Switch
from rexqt.client.prompts import button_row
from rexqt.core.text import translate
from rexqt.ui.words import say

_THEMES = Choice(
    translate("client", "Theme"), {"dark": translate("client", "Dark"), "light": translate("client", "Light")}
)
_SPEEDS = Choice(
    translate("client", "Animation"),
    {1: translate("client", "Normal"), 3: translate("client", "Fast"), 0: translate("client", "None")},
)


class PreferenceDialog(QDialog):
    """Each change is kept at once."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Preferences")))
        self.fields: dict[preferences.Preference[Any], Selector | Switch] = {
            preferences.THEME: Selector(_THEMES),
            preferences.ANIMATION_SPEED: Selector(_SPEEDS),
            preferences.GRID: Switch(translate("client", "Grid")),
            preferences.RULERS: Switch(translate("client", "Row and column numbers")),
        }
        form = QFormLayout(self)
        for preference, field in self.fields.items():
            field.set_value(preference.get())
            field.changed.connect(self._keep)
            field.add_to(form)
        form.addRow(button_row(self, translate("client", "Close")))

    def _keep(self) -> None:
        for preference, field in self.fields.items():
            preference.set(field.value())
        wear_theme()

"""The preferences that all the programs share."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QWidget

from rexqt.client import preferences, prompts
from rexqt.client.offers import Choice
from rexqt.client.option_fields import Selector, Switch
from rexqt.core.text import Message, translate, verbatim
from rexqt.ui.actions import Action
from rexqt.ui.languages import languages, own_name
from rexqt.ui.words import say, wrapping_label

_LANGUAGES = Choice(
    translate("client", "Language"),
    {"system": translate("client", "As the system")}
    | {code: verbatim(own_name(code)) for code in languages()},
)
_ON_LANGUAGES = translate(
    "client", "A new language shows at the next start. Translations are model-translated."
)
_THEMES = Choice(
    translate("client", "Theme"),
    {
        "system": translate("client", "As the system"),
        "dark": translate("client", "Dark"),
        "light": translate("client", "Light"),
    },
)
_TEXT_SIZES = Choice(
    translate("client", "Text size"),
    {size: translate("client", "{percent}%").format(percent=size) for size in preferences.TEXT_SIZE.choices},
)
_SPEEDS = Choice(
    translate("client", "Animation"),
    {1: translate("client", "Normal"), 3: translate("client", "Fast"), 0: translate("client", "None")},
)


def _fields() -> dict[preferences.Preference[Any], Selector | Switch]:
    return {
        preferences.LANGUAGE: Selector(_LANGUAGES),
        preferences.THEME: Selector(_THEMES),
        preferences.TEXT_SIZE: Selector(_TEXT_SIZES),
        preferences.ANIMATION_SPEED: Selector(_SPEEDS),
        preferences.REDUCED_MOTION: Switch(
            translate("client", "Reduce motion: show moves as still pictures")
        ),
        preferences.DESCRIPTIONS: Switch(translate("client", "Describe what is round the keyboard’s cursor")),
        preferences.SOUNDS: Switch(translate("client", "Sounds")),
        preferences.HINTS: Switch(translate("tutorial", "Hints for a first game")),
        preferences.GRID: Switch(translate("client", "Grid")),
        preferences.RULERS: Switch(translate("client", "Row and column numbers")),
    }


class PreferenceDialog(QDialog):
    """Each change is kept, and shows, at once."""

    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("client", "Preferences")))
        self.fields = _fields()
        form = QFormLayout(self)
        form.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        for preference, field in self.fields.items():
            field.set_value(preference.get())
            field.changed.connect(self._keep)
            field.add_to(form)
        note = wrapping_label("muted", say(_ON_LANGUAGES))
        form.insertRow(1, note)
        form.addRow(prompts.button_row(self, translate("client", "Close")))

    def _keep(self) -> None:
        for preference, field in self.fields.items():
            preference.set(field.value())
        preferences.wear_theme()
        self.changed.emit()


def preferences_action(
    window: QWidget, menu: Message | None, on_change: Callable[[], object] | None = None
) -> Action:
    def show() -> None:
        dialog = PreferenceDialog(window)
        if on_change:
            dialog.changed.connect(on_change)
        prompts.run(dialog)

    title = translate("client", "Preferences…")
    return Action("preferences", title, show, "Ctrl+,", menu=menu, starts_group=True)

"""What the player has chosen, kept between runs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from rexqt.core.text import Message
from rexqt.ui.actions import Action
from rexqt.ui.languages import languages
from rexqt.ui.motion import keep_still
from rexqt.ui.theme import SYSTEM, apply_theme

T = TypeVar("T")

_RECENT_KEPT = 8
_GAMES, _MAPS = "files/recent", "map_editor/recent"


@dataclass(frozen=True)
class Preference(Generic[T]):
    key: str
    choices: tuple[T, ...]
    """The first is the default, which also stands in for a stored value that is none of them."""

    def get(self) -> T:
        stored = QSettings().value(self.key)
        return next((choice for choice in self.choices if str(choice) == stored), self.choices[0])

    def set(self, value: T) -> None:
        settings = QSettings()
        if settings.value(self.key) != str(value):  # Each change rewrites the file.
            settings.setValue(self.key, str(value))

    def cycle(self) -> None:
        self.set(self.choices[(self.choices.index(self.get()) + 1) % len(self.choices)])


THEME = Preference("view/theme", (SYSTEM, "dark", "light"))
LANGUAGE = Preference("view/language", (SYSTEM, *languages()))
TEXT_SIZE = Preference("view/text_size", (100, 115, 130, 150))
REDUCED_MOTION = Preference("view/reduced_motion", (False, True))
DESCRIPTIONS = Preference("view/descriptions", (True, False))
ANIMATION_SPEED = Preference("view/animation_speed", (1, 3, 0))
GRID = Preference("view/grid", (True, False))
RULERS = Preference("view/rulers", (True, False))
SOUNDS = Preference("view/sounds", (True, False))
HINTS = Preference("help/hints", (True, False))
MAP_PREVIEW = Preference("new_game/preview", (True, False))


def switch_action(
    preference: Preference[Any],
    title: Message,
    afterwards: Callable[[], object],
    on: object = True,
    **details: Any,
) -> Action:
    """For a preference of two choices. It is ticked while that is `on`, and its usual id is the key."""

    def flip() -> None:
        preference.cycle()
        afterwards()

    id = details.pop("id", preference.key)
    return Action(id, title, flip, checked=lambda: preference.get() == on, **details)


def wear_theme() -> None:
    """With the text size and the motion that go with it."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    keep_still(app, REDUCED_MOTION.get())
    apply_theme(app, THEME.get(), TEXT_SIZE.get())


def recent_files() -> list[Path]:
    """Saved games, newest first."""
    return _recent(_GAMES)


def note_recent_file(path: Path) -> None:
    _note_recent(_GAMES, path)


def recent_maps() -> list[Path]:
    """Those that the editors opened or saved, newest first."""
    return _recent(_MAPS)


def note_recent_map(path: Path) -> None:
    _note_recent(_MAPS, path)


def _recent(key: str) -> list[Path]:
    stored = QSettings().value(key) or []
    names = stored if isinstance(stored, list) else [stored]  # A list of one comes back bare.
    return [Path(name) for name in names if isinstance(name, str)]


def _note_recent(key: str, path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *_recent(key)])
    QSettings().setValue(key, [str(path) for path in paths][:_RECENT_KEPT])

"""The keys that the player has chosen in place of the usual ones, and sentences that name keys."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from msgspec import DecodeError, Struct, json
from PySide6.QtCore import QSettings
from PySide6.QtGui import QKeySequence

_MENTION = re.compile(r"\[\[([A-Z0-9][\w+.]*)\]\]")


class _Binding(Struct, frozen=True):
    usual: tuple[str, ...]
    """Kept so that a sentence can be said before its action has been made."""
    chosen: tuple[str, ...]


class Keymap:
    """Of one game or editor. Keys are written as Qt writes them in English: "Ctrl+S"."""

    in_force: ClassVar["Keymap | None"] = None
    """That of the window in front."""

    def __init__(self, name: str) -> None:
        self._setting = f"keys/{name}"
        self._bindings: dict[str, _Binding] = {}
        self.titles: dict[str, str] = {}
        """By usual key: what a sentence says of an action that has none now."""
        with suppress(DecodeError):
            self._bindings = json.decode(str(QSettings().value(self._setting)), type=dict[str, _Binding])

    def keys(self, id: str, usual: Sequence[str]) -> list[str]:
        """A usual key gives way to an action for which the player has chosen it."""
        if id in self._bindings:
            return list(self._bindings[id].chosen)
        taken = {key for binding in self._bindings.values() for key in binding.chosen}
        return [key for key in usual if key not in taken]

    def bind(self, id: str, usual: Sequence[str], chosen: Sequence[str]) -> None:
        self._bindings[id] = _Binding(tuple(usual), tuple(chosen))
        if list(chosen) == list(usual):
            del self._bindings[id]
        QSettings().setValue(self._setting, json.encode(self._bindings).decode())

    def reset(self) -> None:
        self._bindings.clear()
        QSettings().remove(self._setting)

    def in_place_of(self, usual: str) -> str:
        """As it is shown."""
        binding = next((binding for binding in self._bindings.values() if usual in binding.usual), None)
        if binding is None or usual in binding.chosen:
            return shown(usual)
        return shown(binding.chosen[0]) if binding.chosen else f"“{self.titles.get(usual, '…')}”"


def shown(key: str) -> str:
    """In the player's language, and with the signs of their system."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def key_for(usual: str) -> str:
    """What does the work of that key in the window in front."""
    return Keymap.in_force.in_place_of(usual) if Keymap.in_force else shown(usual)


def name_keys(text: str, is_template: bool = False) -> str:
    """Put the bound key for each usual one in double brackets: "Press [[L]] to load"."""

    def name(mention: re.Match[str]) -> str:
        key = key_for(mention[1])
        return key.replace("{", "{{").replace("}", "}}") if is_template else key

    return _MENTION.sub(name, text) if "[[" in text else text

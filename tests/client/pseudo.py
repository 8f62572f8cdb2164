"""A made-up language, in which whatever was not translated stands out, and everything is a quarter longer."""

import re
from functools import cache
from html import unescape
from string import ascii_letters
from xml.etree import ElementTree

from msgspec import to_builtins
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QMenu, QTabBar, QWidget

from rexqt.core.text import TERMS
from rexqt.files.bundled import bundled
from rexqt.files.maps import bundled_maps, read_map
from rexqt.files.rules import load_rules
from rexqt.files.saves import read_save
from rexqt.games import GAMES
from rexqt.ui.languages import languages, own_name
from tests.client.tour import SAMPLES, sample

_ACCENTS = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ")
_KEPT = re.compile(r"(%[n\d]|\{[^}]*\}|\[\[.*?\]\]|</?\w+>|\*\.\w+)")
_NO_WORDS = re.compile(r"<[^>]*>|“.*\.rexsave”|\S*[/\\_]\S*|\S+\.[a-z]\S+")
"""Markup, paths, file names and the keys of rule files."""
_WORD = re.compile(r"\b[A-Za-z][a-z]{2,}\b")
_KEYS = "Ctrl Shift Alt Meta Esc Space Return Enter Tab Del Delete Backspace Home End Left Right Down Ins"
_PROPERTIES = "text", "title", "windowTitle", "toolTip", "placeholderText", "accessibleName"
_ROWS = 40


@cache
def _terms():
    catalogue = ElementTree.parse(bundled("i18n") / "rexqt_de.ts")
    return {entry.text for entry in catalogue.iterfind(f"context[name='{TERMS}']/message/source")}


class Pseudo(QTranslator):
    def isEmpty(self):
        return False

    def translate(self, context, source, disambiguation=None, n=-1):
        if context == "QShortcut" or (context == TERMS and source not in _terms()):
            return source
        parts = _KEPT.split(source)
        for place in range(0, len(parts), 2):
            longer = re.sub(
                r"[A-Za-z]{4,}", lambda word: word[0] + word[0][-(len(word[0]) // 4) :], parts[place]
            )
            parts[place] = longer.translate(_ACCENTS)
        return "".join(parts)


def _names_in(value, is_name=False):
    if isinstance(value, str) and is_name and not value.islower():
        yield value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _names_in(part, is_name or str(key).endswith(("name", "names")))
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _names_in(part, is_name)


@cache
def _names():
    """The words of what stays as it is: games, samples, places, players, languages and keys."""
    worlds = [world for game in GAMES for world in bundled_maps(game).values()]
    worlds.append(read_map(SAMPLES / "format-1.rexmap"))
    matches = [read_save(sample(game)) for game in GAMES]
    named = [[load_rules(match.game), match.rules, {"names": match.state}] for match in matches]
    names = {*_names_in(to_builtins([named, worlds], builtin_types=(bytes, bytearray)))} - _terms()
    names |= {
        "rexqt format Seat Corner Bomb Blue Red mail",
        _KEYS,
        *map(own_name, languages()),
        *(game.title for game in GAMES.values()),
    }
    return {word for name in names for word in _WORD.findall(name)}


def _items(model):
    for column in range(model.columnCount() if model.inherits("QAbstractTableModel") else 1):
        yield model.headerData(column, Qt.Orientation.Horizontal, Qt.ItemDataRole.DisplayRole)
        for row in range(min(model.rowCount(), _ROWS)):
            yield model.index(row, column).data()
    for row in range(min(model.rowCount(), _ROWS)):
        yield model.headerData(row, Qt.Orientation.Vertical, Qt.ItemDataRole.DisplayRole)


def _texts(window):
    for part in (window, *window.findChildren(QWidget), *window.findChildren(QAction)):
        if isinstance(part, QAction | QMenu) or part.isVisible():
            yield from ((part, part.property(name)) for name in _PROPERTIES)
            if isinstance(part, QTabBar):
                yield from ((part, part.tabText(tab)) for tab in range(part.count()))
            if isinstance(part, QAbstractItemView | QComboBox) and part.model():
                yield from ((part, text) for text in _items(part.model()))


def untranslated(window):
    """Captions, tips and cells with an English word in them. What is painted cannot be read."""
    faults = set()
    for part, text in _texts(window):
        plain = unescape(_NO_WORDS.sub(" ", text)) if isinstance(text, str) else ""
        if words := sorted({*_WORD.findall(plain)} - _names()):
            faults.add(f"{type(part).__name__} says {' '.join(words[:6])}")
    return faults

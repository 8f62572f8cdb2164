"""Writing rules into a TOML file, round the comments and the layout that it has."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import tomlkit
from tomlkit.items import InlineTable

from rexqt.files.shapes import Shape, Tables

_LONGEST_LINE = 100
_Change = tuple[tuple[str, ...], Any]


def rewritten(text: str, shape: Shape, old: Tables, new: Tables, defaults: Tables) -> str:
    """`text`, which gives the `old` rules, changed to give the `new`."""
    document = tomlkit.parse(text)
    for key, value in _changes((), shape, old, new):
        table: Any = document
        default: Any = defaults
        for name in key[:-1]:
            if not isinstance(table.get(name), dict):
                is_inline = isinstance(table, InlineTable)
                table[name] = tomlkit.inline_table() if is_inline else tomlkit.table(None)
            table, default = table[name], default.get(name) or {}
        if value is None and default.get(key[-1]) is None:
            table.pop(key[-1], None)
        else:
            table[key[-1]] = _item(value)
    return document.as_string()


def comments_in(text: str) -> str:
    """Each on a line of its own."""
    tokens = re.findall(r'''(?s:""".*?""")|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'|#.*''', text)
    return "".join(f"{token}\n" for token in tokens if token.startswith("#"))


def _changes(key: tuple[str, ...], shape: Shape, old: Any, new: Any) -> Iterator[_Change]:
    """A value of None is one that must go."""
    if old == new:
        return
    if not isinstance(new, dict):
        yield key, new
        return
    if old is None:
        old = shape.blank()
        if old == new:
            yield key, {}
    for name in old | new:
        yield from _changes((*key, name), shape.at(name), old.get(name), new.get(name))


def _item(value: Any) -> Any:
    if value is None:
        return False
    if isinstance(value, str):
        # tomlkit would write the escape character as \e, which TOML 1.0 lacks, and leave accents apart.
        return tomlkit.value('"' + "".join(map(_escaped, value)) + '"')
    if not isinstance(value, list):
        return value
    array = tomlkit.array()
    for entry in value:
        if isinstance(entry, dict):
            row = tomlkit.inline_table()
            row.update({name: _item(part) for name, part in entry.items() if part is not None})
            array.append(row)
        else:
            array.append(_item(entry))
    return array.multiline(len(array.as_string()) > _LONGEST_LINE)


def _escaped(letter: str) -> str:
    if letter in '"\\':
        return f"\\{letter}"
    is_plain = letter.isprintable() and unicodedata.is_normalized("NFC", f"e{letter}")
    return letter if is_plain else f"\\U{ord(letter):08x}"

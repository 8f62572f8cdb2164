"""All of a game's rules as one spreadsheet.

A cell's key is that of its row followed by the title of its column; the column `value` adds nothing.
So there is one header, and rows and columns may come in any order, or be left out.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from rexqt.core.text import BadInput, translate
from rexqt.files.cells import NONE, cell_text, cell_value, key_words
from rexqt.files.disk import MEGABYTE, blaming
from rexqt.files.faults import check_value, quoted, unknown_key
from rexqt.files.shapes import Key, Shape, Tables, dotted, value_at

_KEY, _VALUE = "key", "value"
_NOTES = re.compile(r"#|(notes?|comments?|remarks?)$", re.IGNORECASE)
"""The title of a column that is for its reader alone."""
_DELIMITERS = ",;\t|"
_MOST_LINES_ABOVE = 100
_Row = tuple[str, dict[str, str]]
"""A key, and its cells by their columns."""


def csv_bytes(heading: Tables, shape: Shape, tables: Tables, defaults: Tables, first: str) -> bytes:
    """With the table `first` at the top, and the byte-order mark by which Excel knows UTF-8."""
    rows: list[_Row] = [(name, {_VALUE: str(value)}) for name, value in heading.items()]
    for name in sorted(shape.fields, key=lambda name: name != first):
        rows += _rows((name,), shape.fields[name], tables[name], defaults)
    columns = dict.fromkeys(column for _, cells in rows for column in cells)
    text = io.StringIO()
    writer = csv.DictWriter(text, [_KEY, *columns])
    writer.writeheader()
    writer.writerows({_KEY: key, **cells} for key, cells in rows)
    return text.getvalue().encode("utf-8-sig")


def has_header(text: str) -> bool:
    return _find_header(text) is not None


def csv_heading(text: str) -> Tables:
    """The format and the game, if it gives them."""
    found = {words[0]: cell.strip().lower() for _, words, cell in _cells(text) if _is_heading(words)}
    number = found.get("format", "").replace(",", ".").partition(".")[0]
    return found | {"format": int(number)} if number.isdecimal() and len(number) < 9 else found


def csv_changes(text: str, shape: Shape) -> Tables:
    """What it sets, as a TOML file would give it."""
    values: dict[Key, tuple[int, Any]] = {}
    for line, words, cell in _cells(text):
        if _is_heading(words):
            continue
        with blaming(str(translate("files", "line {number}").format(number=line))):
            key = _key(words, shape)
            value = cell_value(shape.at(*key), cell, dotted(key))
            check_value(dotted(key), shape.at(*key).type, value)
            earlier, other = values.setdefault(key, (line, value))
            if other != value:
                cause = translate("files", "{key} is {value} here but {other} on line {line}. Remove one.")
                raise BadInput(
                    cause.format(key=dotted(key), value=quoted(value), other=quoted(other), line=earlier)
                )
    return _nested(values)


def _rows(key: Key, shape: Shape, value: Any, defaults: Tables) -> Iterator[_Row]:
    if shape.is_single or shape.is_word_list or value == []:
        yield dotted(key), {_VALUE: cell_text(shape, value)}
    elif shape.entry is None:
        for name, part in shape.fields.items():
            yield from _rows((*key, name), part, value[name], defaults)
    else:
        for place, entry in enumerate(value) if shape.is_list else value.items():
            yield from (_record if shape.entry.fields else _rows)((*key, place), shape.entry, entry, defaults)
        if not shape.is_list:
            removed = (name for name in value_at(defaults, key, {}) if name not in value)
            yield from ((dotted((*key, name)), {_VALUE: NONE}) for name in removed)


def _record(key: Key, shape: Shape, value: Any, defaults: Tables) -> Iterator[_Row]:
    """One row for a struct, and more for any tables inside it."""
    wide = [
        column for column in shape.columns() if shape.at(*column).is_single or shape.at(*column).is_word_list
    ]
    yield (
        dotted(key),
        {dotted(column): cell_text(shape.at(*column), value_at(value, column)) for column in wide},
    )
    for column in shape.columns():
        if column not in wide:
            rows = _tally if shape.at(*column).is_tally else _rows
            yield from rows((*key, *column), shape.at(*column), value_at(value, column), defaults)


def _tally(key: Key, shape: Shape, value: Tables, defaults: Tables) -> Iterator[_Row]:
    """One row, unless a name in it would be mistaken for the title of another sort of column."""
    names = dict.fromkeys([*value, *value_at(defaults, key, {})])
    if any(name in (_KEY, _VALUE) or _NOTES.match(name) for name in names):
        yield from _rows(key, shape, value, defaults)
    elif names:
        yield dotted(key), {dotted((name,)): cell_text(shape.at(name), value.get(name)) for name in names}


def _find_header(text: str) -> tuple[int, str] | None:
    """How many lines are above it, and what parts its cells."""
    for above, line in enumerate(islice(io.StringIO(text), _MOST_LINES_ABOVE)):
        for delimiter in _DELIMITERS:
            titles = [title.strip().strip('"').strip().lower() for title in line.split(delimiter)]
            if _KEY in titles and len(titles) > 1 and not line.startswith("#"):
                return above, delimiter
    return None


def _numbered_rows(text: str, above: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each with the line that it begins on. A lenient reader lets a stray quote swallow the rows below."""
    csv.field_size_limit(max(csv.field_size_limit(), MEGABYTE))
    lines = islice(io.StringIO(text), above, None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for row in reader:
            yield line, row
            line = above + reader.line_num + 1
    except csv.Error:
        cause = translate("files", "line {line}: A quotation mark is not closed at the end of its cell.")
        raise BadInput(cause.format(line=line)) from None


def _cells(text: str) -> Iterator[tuple[int, list[str], str]]:
    """The line, the words of the key and the text of each cell that is not blank."""
    if (header := _find_header(text)) is None:
        raise BadInput(translate("files", "It has no header: a row with the titles key and value."))
    above, delimiter = header
    rows = _numbered_rows(text, above, delimiter)
    titles = [title.strip() for title in next(rows)[1]]
    columns = [key_words(title) for title in titles]
    if [_KEY] not in columns:
        raise BadInput(translate("files", "Its header has a quotation mark that is never closed."))
    place = columns.index([_KEY])
    skipped = [[_KEY], *(key_words(title) for title in titles if _NOTES.match(title))]
    for line, row in rows:
        name = "".join(row[place : place + 1]).strip()
        if name.startswith("#") or name.lower() == _KEY:
            continue
        for column, cell in zip_longest(columns, row):
            if not cell or not cell.strip() or column in skipped:
                continue
            if not name:
                cause = translate(
                    "files", "line {line}: {value} is in a row with no key. Give it one, or clear it."
                )
                raise BadInput(cause.format(line=line, value=quoted(cell)))
            if not column:
                cause = translate(
                    "files",
                    "line {line}: {value} is under no title. Clear it, or quote a cell that holds {mark}.",
                )
                raise BadInput(cause.format(line=line, value=quoted(cell), mark=quoted(delimiter)))
            if column != [_VALUE] and _is_heading(key_words(name)):
                cause = translate(
                    "files",
                    "line {line}: {name} takes only a value. If {title} is for notes, put # before it.",
                )
                raise BadInput(cause.format(line=line, name=name, title=quoted(".".join(column))))
            yield line, key_words(name) + ([] if column == [_VALUE] else column), cell


def _is_heading(words: list[str]) -> bool:
    return words in (["format"], ["game"])


def _key(words: list[str], shape: Shape) -> Key:
    key: Key = ()
    for word in words:
        known = [*shape.fields, *(shape.choices if shape.entry else ())]
        if shape.is_list and word.isdecimal() and len(word) < 9 and int(word):
            key += (int(word) - 1,)
        elif word in known or (shape.entry and not shape.is_list and not known):
            key += (word,)
        else:
            raise BadInput(unknown_key(dotted(key), word, known))
        shape = shape.at(key[-1])
    if not key:
        raise BadInput(translate("files", "Its key is nothing but dots."))
    return key


def _nested(values: dict[Key, tuple[int, Any]]) -> Tables:
    tables: dict[Any, Any] = {}
    for key, (line, value) in values.items():
        table = tables
        for depth, part in enumerate(key[:-1], 1):
            if key[:depth] in values:
                cause = translate(
                    "files", "line {line}: {key} is set as a whole on line {other}. Remove one."
                )
                raise BadInput(cause.format(line=line, key=dotted(key[:depth]), other=values[key[:depth]][0]))
            table = table.setdefault(part, {})
        table[key[-1]] = False if value is None else value
    return {name: _listed(value) for name, value in tables.items()}


def _listed(value: Any) -> Any:
    """Numbered rows make a list, whatever gaps their numbers leave."""
    if not isinstance(value, dict):
        return value
    if all(isinstance(place, int) for place in value):
        return [_listed(value[place]) for place in sorted(value)]
    return {name: _listed(part) for name, part in value.items()}

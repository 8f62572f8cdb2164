"""Rules that are being edited. Each value is within its limits, but together they may not yet make sense."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from rexqt.core.game import AnyGame
from rexqt.core.rulekit import Flaw
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.faults import check_value, convert, quoted
from rexqt.files.plaintext import is_one_line
from rexqt.files.rules import load_rules
from rexqt.files.shapes import Key, Shape, Tables, as_tables, shape_of, title_of, type_tables, value_at
from rexqt.ui.words import titled, worded

_DOTTED_KEY = re.compile(r"""(?<![\w.'"])\w+(?:\.\w+)+""")

TypeKey = tuple[str, str]
"""A table of types, and a row of it."""


class Cell(NamedTuple):
    key: Key
    member: str | None = None
    """If given, the cell is a tick: whether the list at `key` holds this word."""


@dataclass(frozen=True)
class Draft:
    game: AnyGame
    tables: Tables
    defaults: Tables

    @classmethod
    def of(cls, game: AnyGame, rules: Any) -> "Draft":
        return cls(game, as_tables(rules), as_tables(load_rules(game)))

    @property
    def shape(self) -> Shape:
        rules_type: type = self.game.rules_type
        return shape_of(rules_type)

    @cached_property
    def type_tables(self) -> list[str]:
        return type_tables(self.shape, self.game.rule_kit.types)

    @property
    def lacks_types(self) -> bool:
        return any(self.defaults[table].keys() - self.tables[table].keys() for table in self.type_tables)

    @cached_property
    def verdict(self) -> Any:
        """The rules, or the `Flaw` that keeps them from loading."""
        try:
            return convert(self.tables, self.game.rules_type)
        except BadInput as error:
            return Flaw(_key_at_start(str(error.message), self.tables), self._titled(error.message))

    @property
    def fault(self) -> Flaw | None:
        return self.verdict if isinstance(self.verdict, Flaw) else None

    @cached_property
    def warnings(self) -> list[Flaw]:
        return [] if self.fault else list(self.game.rule_kit.warnings(self.verdict))

    def rules(self) -> Any:
        if self.fault:
            raise BadInput(self.fault.text)
        return self.verdict

    def choices(self, shape: Shape) -> list[str]:
        """The words that a value may be, or the names that a table may hold."""
        table = _named_table(shape)
        return list(self.tables[table] if table else shape.choices)

    def caption(self, shape: Shape, word: str) -> str:
        """Of one of its choices."""
        return worded(value_at(self.tables, (_named_table(shape), word, "name"), title_of(word)))

    def title(self, key: Key) -> str:
        """As the sheets call it: "Fuel Depot, Speed"."""
        return ", ".join(self.titles(key))

    def titles(self, key: Key) -> list[str]:
        words = [
            worded(self.shape.at(*key[: depth + 1]).title)
            or self.caption(self.shape.at(*key[:depth]), str(part))
            if isinstance(part, str)
            else titled(part)
            for depth, part in enumerate(key)
        ]
        if key[0] in self.type_tables and key[1:]:
            words[:2] = [worded(value_at(self.tables, (*key[:2], "name"), words[1]))]
        return words

    def value(self, cell: Cell) -> Any:
        return self._value_in(self.tables, cell)

    def default(self, cell: Cell) -> Any:
        """A new type has no defaults but its own values."""
        is_new = cell.key[0] in self.type_tables and value_at(self.defaults, cell.key[:2]) is None
        return self._value_in(self.tables if is_new else self.defaults, cell)

    def is_changed(self, cell: Cell) -> bool:
        return bool(self.value(cell) != self.default(cell))

    def put(self, cell: Cell, value: Any) -> "Draft":
        """Raises `BadInput`, naming the cell, for a value that it cannot hold."""
        if cell.member is not None:
            return self._ticked(cell, value)
        shape, name = self.shape.at(*cell.key), self.title(cell.key)
        if isinstance(value, str):
            value = unicodedata.normalize("NFC", value)
            if not is_one_line(value):
                raise BadInput(translate("specs", "{key} must be one line of text.").format(key=name))
        single = shape.entry or shape
        for part in value if isinstance(value, list) else [value]:
            if isinstance(part, str) and "names" in single.hints and part not in self.choices(single):
                line = translate("specs", "{key} names {value}, which is not in {table}.")
                raise BadInput(line.format(key=name, value=quoted(part), table=single.hints["names"]))
            check_value(name, single.type, part)
        return self._with_row(cell.key).with_value(cell.key, value)

    def with_value(self, key: Key, value: Any) -> "Draft":
        return replace(self, tables=_with_value(self.tables, self.shape, self.defaults, key, value))

    def reverted(self, cell: Cell) -> "Draft":
        """A place that the default list lacks is left as it is."""
        default = self.default(cell)
        if default == self.value(cell):
            return self
        if default is None and not self.shape.at(*cell.key).is_optional:
            return self
        return self._ticked(cell, default) if cell.member else self.with_value(cell.key, default)

    def renamed(self, row: TypeKey, name: str, picture: str | None) -> "Draft":
        draft = self.put(Cell((*row, "name")), name)
        return draft if picture is None else draft.put(Cell((*row, "picture")), picture)

    def cloned(self, row: TypeKey, name: str, picture: str | None) -> "Draft":
        """The clone is the last of its table. Carriers that take the original take it too."""
        (table, kind), rows = row, self.tables[row[0]]
        clone = next(key for key in _keys_for(name, kind) if key not in rows | self.defaults[table])
        types = _relisted(
            rows | {clone: rows[kind]},
            self.shape.at(table),
            table,
            lambda word: [word, clone] if word == kind else [word],
        )
        return self.with_value((table,), types).renamed((table, clone), name, picture)

    def without(self, row: TypeKey) -> "Draft":
        """Nor does anything name it any longer."""
        table, kind = row
        tables = self.with_value(row, None).tables
        return replace(
            self, tables=_relisted(tables, self.shape, table, lambda word: [word] * (word != kind))
        )

    def with_removed_types(self) -> "Draft":
        """They come back as in the defaults, and in their old places."""
        whole = {table: self.defaults[table] | self.tables[table] for table in self.type_tables}
        return replace(self, tables=self.tables | whole)

    def _with_row(self, key: Key) -> "Draft":
        """A value in a row that is not there yet brings the row, with the least that its other cells take."""
        if len(key) < 3 or not self.shape.at(key[0]).is_open or key[1] in self.tables[str(key[0])]:
            return self
        row = self.shape.at(*key[:2]).blank()
        for name, part in self.shape.at(*key[:2]).fields.items():
            if row[name] is None and not part.is_optional:
                row[name] = (
                    getattr(part.type, "ge", 0) if part.is_number else next(iter(self.choices(part)), "")
                )
        return self.with_value(key[:2], row)

    def _titled(self, message: Message) -> Message:
        """With titles for the keys of the file."""

        def title(found: re.Match[str]) -> str:
            key = tuple(found[0].split("."))
            return self.title(key) if value_at(self.tables, key, ...) is not ... else found[0]

        texts = {
            name: self._titled(part) if isinstance(part, Message) else _DOTTED_KEY.sub(title, part)
            for name, part in message.values
            if isinstance(part, str | Message)
        }
        return message.format(**dict(message.values) | texts)

    def _value_in(self, tables: Tables, cell: Cell) -> Any:
        value = value_at(tables, cell.key, self.shape.at(*cell.key).default)
        return value if cell.member is None else cell.member in value

    def _ticked(self, cell: Cell, is_on: bool) -> "Draft":
        """The list keeps the order of its default, so that a tick put back leaves no change."""
        whole = Cell(cell.key)
        if self.value(cell) == is_on:
            return self
        words = {*self.value(whole)} ^ {cell.member}
        order = dict.fromkeys([*self.default(whole), *self.choices(self.shape.at(*cell.key, 0))])
        return self.with_value(cell.key, [word for word in order if word in words])


def families(game: AnyGame, tables: Tables) -> dict[str, str]:
    """Those that have any type in them, with their titles."""
    kit = game.rule_kit
    if kit.family is None:
        return {}
    table = shape_of(game.rules_type).at(kit.types, "", kit.family).hints.get("names", "")
    keys = (row[kit.family] for row in tables[kit.types].values())
    return {key: worded(value_at(tables, (table, key, "name"), title_of(key))) for key in keys}


def _named_table(shape: Shape) -> str:
    return str(shape.hints.get("names") or shape.hints.get("keys", ""))


def _with_value(whole: Any, shape: Shape, default: Any, key: Key, value: Any) -> Any:
    if not key:
        return value
    name, inner = key[0], shape.at(key[0])
    if isinstance(name, int):
        # A row added to a list starts as a copy of the last.
        old = value_at(whole, (name,), whole[-1] if whole else inner.blank())
        return [*whole[:name], _with_value(old, inner, None, key[1:], value), *whole[name + 1 :]]
    part = _with_value(whole.get(name, inner.blank()), inner, value_at(default, (name,)), key[1:], value)
    is_idle = shape.choices and part == inner.blank() and value_at(default, (name,)) is None
    if is_idle or (shape.entry and part is None):
        return {other: entry for other, entry in whole.items() if other != name}
    return whole | {name: part}


def _relisted(value: Any, shape: Shape, table: str, words_for: Callable[[str], list[str]]) -> Any:
    """With each mention of a row of `table` replaced. A single value takes the first word, if any."""
    if isinstance(value, dict) and shape.hints.get("keys") == table:
        return {word: part for old, part in value.items() for word in words_for(old)}
    if isinstance(value, dict):
        return {name: _relisted(part, shape.at(name), table, words_for) for name, part in value.items()}
    if isinstance(value, list) and shape.at(0).hints.get("names") == table:
        return [word for old in value for word in words_for(old)]
    if isinstance(value, str) and shape.hints.get("names") == table:
        return next(iter(words_for(value)), None)
    return value


def _keys_for(name: str, original: str) -> Iterator[str]:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", letters)) or original
    yield stem
    yield from (f"{stem}_{number}" for number in count(2))


def _key_at_start(text: str, tables: Any) -> Key:
    names = tables if isinstance(tables, dict) else ()
    for name in sorted(names, key=len, reverse=True):
        if text.startswith((f"{name}.", f"{name} ", f"{name}[")):
            return (name, *_key_at_start(text[len(name) + 1 :], tables[name]))
    return ()

"""What a game's rules type says of each value, for the code that serves every game's tables alike."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct, inspect, structs

Key = tuple[str | int, ...]
"""The way down to a value: names in tables, and places in lists, which count from 0."""
Tables = dict[str, Any]
"""Rules as plain dicts and lists. They are never changed in place, so copies may share their parts."""

_PLAIN_WORD = re.compile(r"(?!none$)[a-z][a-z0-9_]*")


@dataclass(frozen=True, eq=False)
class Shape:
    type: inspect.Type
    title: str = ""
    """Empty if its key says enough."""
    help: str = ""
    is_optional: bool = False
    default: Any = None
    hints: dict[str, Any] = field(default_factory=dict)
    """The `extra` of its `Meta`, as `RuleKit` describes it, and under "keys" the table that its keys name."""
    fields: dict[str, "Shape"] = field(default_factory=dict)
    entry: "Shape | None" = None
    """Of each thing in a list, or in a table whose names are not a struct's fields."""
    choices: tuple[str, ...] = ()
    """The words that it may be or, for a table, the names that it may hold. Empty if they are free."""

    @property
    def is_list(self) -> bool:
        return isinstance(self.type, inspect.CollectionType)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.type, inspect.BoolType)

    @property
    def is_number(self) -> bool:
        return isinstance(self.type, inspect.IntType | inspect.FloatType)

    @property
    def is_word(self) -> bool:
        """Whether it is one of some choices or the key of a row, and not free text."""
        return isinstance(self.type, inspect.LiteralType) or "names" in self.hints

    @property
    def is_word_list(self) -> bool:
        return self.is_list and self.entry is not None and self.entry.is_word

    @property
    def is_single(self) -> bool:
        return not self.fields and self.entry is None

    @property
    def is_tally(self) -> bool:
        """Whether it is a table of numbers, any of which may be left out."""
        return not self.is_list and self.entry is not None and self.entry.is_number

    @property
    def is_open(self) -> bool:
        """Whether it is a table of structs whose names are free."""
        return not self.is_list and not self.choices and self.entry is not None and bool(self.entry.fields)

    def at(self, *key: str | int) -> "Shape":
        return (self.entry or self.fields[str(key[0])]).at(*key[1:]) if key else self

    def title_at(self, *key: str | int) -> str:
        return self.at(*key).title or title_of(*key)

    def blank(self) -> Any:
        """What stands for an entry that a table leaves out."""
        return {name: part.default for name, part in self.fields.items()} if self.fields else {}

    def columns(self) -> Iterator[Key]:
        """The fields of a struct, with those of the structs inside it."""
        for name, part in self.fields.items():
            yield from ((name, *rest) for rest in part.columns()) if part.fields else [(name,)]


def shape_of(rules_type: Any) -> Shape:
    return _known_shape(rules_type)


@cache
def _known_shape(rules_type: Any) -> Shape:
    return _in_order(
        _shape(inspect.type_info(rules_type)), {frozenset(words): words for words in _literals(rules_type)}
    )


def type_tables(shape: Shape, first: str) -> list[str]:
    """The tables whose rows are types of something: those that have a name of their own."""
    found = [name for name, part in shape.fields.items() if part.is_open and "name" in part.at("").fields]
    return sorted(found, key=lambda name: name != first)


def as_tables(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def value_at(tables: Any, key: Key, missing: Any = None) -> Any:
    for part in key:
        try:
            tables = tables[part]
        except (LookupError, TypeError):
            return missing
    return tables


def dotted(key: Key) -> str:
    """As people read and write it, with places counted from 1."""
    return ".".join(str(part + 1) if isinstance(part, int) else spelt(part) for part in key)


def spelt(word: str) -> str:
    """In quotes, if it would not survive being split at dots and spaces and put in lower case."""
    return word if _PLAIN_WORD.fullmatch(word) else json.dumps(word)


def title_of(*key: str | int) -> str:
    return (
        " ".join(str(part + 1 if isinstance(part, int) else part) for part in key)
        .replace("_", " ")
        .capitalize()
    )


def _shape(kind: inspect.Type, **known: Any) -> Shape:
    match kind:
        case inspect.Metadata():
            words = kind.extra_json_schema or {}
            said = {"title": words.get("title"), "help": words.get("description"), "hints": kind.extra}
            return _shape(kind.type, **{name: value for name, value in said.items() if value} | known)
        case inspect.UnionType(types=[inner, inspect.NoneType()]):
            return _shape(inner, is_optional=True, **known)
        case inspect.StructType():
            parts = {part.encode_name: _shape(part.type, default=_default(part)) for part in kind.fields}
            return Shape(kind, fields=parts, **known)
        case inspect.DictType():
            keys, entry = _shape(kind.key_type), _shape(kind.value_type, help=known.get("help", ""))
            if "names" in keys.hints:
                known["hints"] = {"keys": keys.hints["names"], **known.get("hints", {})}
            entry = replace(entry, is_optional=entry.is_optional or entry.is_number)
            return Shape(kind, entry=entry, choices=keys.choices, **known)
        case inspect.CollectionType():
            return Shape(kind, entry=_shape(kind.item_type, help=known.get("help", "")), **known)
        case inspect.LiteralType():
            return Shape(kind, choices=tuple(map(str, kind.values)), **known)
    return Shape(kind, **known)


def _default(part: inspect.Field) -> Any:
    if part.default_factory is not msgspec.NODEFAULT:
        return as_tables(part.default_factory())
    return None if part.default is msgspec.NODEFAULT else as_tables(part.default)


def _literals(kind: Any) -> Iterator[tuple[str, ...]]:
    if get_origin(kind) is Literal:
        yield tuple(map(str, get_args(kind)))
    is_struct = isinstance(kind, type) and issubclass(kind, Struct)
    for inner in [part.type for part in structs.fields(kind)] if is_struct else get_args(kind):
        yield from _literals(inner)


def _in_order(shape: Shape, orders: dict[frozenset[str], tuple[str, ...]]) -> Shape:
    """msgspec sorts choices by the alphabet, but terrains and eras have an order of their own."""
    return replace(
        shape,
        fields={name: _in_order(part, orders) for name, part in shape.fields.items()},
        entry=shape.entry and _in_order(shape.entry, orders),
        choices=orders.get(frozenset(shape.choices), shape.choices),
    )

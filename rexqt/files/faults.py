"""From plain data to structs, with complaints that a person can act on.

msgspec is the judge, but it hides the keys of a dict and speaks of Python's types. So once it has
refused, we walk down to the value at fault and describe it ourselves.
"""

import json
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Struct, inspect, structs

from rexqt.core.text import BadInput, Message, translate
from rexqt.files.plaintext import is_one_line

T = TypeVar("T")
_LONGEST_QUOTE = 40
_MOST_CHOICES = 8


def convert(data: object, kind: type[T]) -> T:
    """Raises `BadInput` that names the full key of the first fault."""
    try:
        return msgspec.convert(data, kind)
    except ValueError as error:
        raise BadInput(_explain(data, kind, "", error)) from None


def check_value(key: str, kind: inspect.Type, value: object) -> None:
    """Raises `BadInput` for a number, word or text beyond its limits, before there is a whole to convert."""
    match kind, value:
        case inspect.IntType() | inspect.FloatType(), int() | float():
            fits = (kind.ge is None or value >= kind.ge) and (kind.le is None or value <= kind.le)
        case inspect.StrType(), str():
            is_long_enough = (kind.min_length or 0) <= len(value) <= (kind.max_length or len(value))
            fits = is_long_enough and re.search(kind.pattern or "", value) is not None
        case inspect.LiteralType(), str():
            fits = value in kind.values
        case _:
            fits = True
    if not fits:
        raise BadInput(unfit(key, kind, value))


def check_names(table: dict[str, Any], key: str = "") -> None:
    """Raises `BadInput` for a line break or a control code in a key or a text, at any depth of tables."""
    for name, value in table.items():
        if not is_one_line(name) or (isinstance(value, str) and not is_one_line(value)):
            raise BadInput(
                translate("files", "{key} must be one line of text.").format(key=_joined(key, name))
            )
        if isinstance(value, dict):
            check_names(value, _joined(key, name))


def unfit(key: str, kind: inspect.Type, value: object) -> Message:
    line = translate("files", "{key} must be {wanted}, not {value}.")
    return line.format(key=key, wanted=wanted(kind), value=quoted(value))


def invalid_json(error: Exception) -> BadInput:
    return BadInput(translate("files", "It is not valid JSON: {reason}.").format(reason=error))


def quoted(value: object) -> str:
    """A value from a file, as short as a one-line message needs."""
    if isinstance(value, dict):
        return "{…}"
    if isinstance(value, list | tuple):
        return "[…]" if len(value) > _MOST_CHOICES else f"[{', '.join(map(_brief, value))}]"
    return _brief(value)


def _brief(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "…"
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def struct_in(kind: Any) -> type[Struct] | None:
    kind = bare(kind)
    return kind if isinstance(kind, type) and issubclass(kind, Struct) else None


def bare(kind: Any) -> Any:
    """An annotation without its limits, and without the option of None."""
    if get_origin(kind) is Annotated:
        return bare(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        options = [option for option in get_args(kind) if option is not type(None)]
        return bare(options[0]) if len(options) == 1 else kind
    return kind


def _explain(data: object, kind: Any, key: str, error: ValueError, peers: Iterable[str] = ()) -> Message:
    """`peers` are the other entries of the table that holds `data`, if their names are free to choose."""
    if isinstance(data, dict) and (fault := _check_keys(data, kind, key, peers)):
        return fault
    for inner_key, value, inner_kind in _parts(data, kind, key):
        try:
            msgspec.convert(value, inner_kind)
        except ValueError as inner_error:
            names = list(data) if isinstance(data, dict) and not struct_in(kind) else []
            return _explain(value, inner_kind, inner_key, inner_error, names)
    if isinstance(data, dict) and struct_in(kind):
        # Each part is sound, so this is the struct's own objection to the whole.
        objection, *_ = (error.__cause__ or error).args
        return translate("files", "{fault}.").format(fault=objection)
    return unfit(key, inspect.type_info(kind), data)


def _check_keys(data: dict[str, Any], kind: Any, key: str, peers: Iterable[str]) -> Message | None:
    if struct := struct_in(kind):
        fields = structs.fields(struct)
        known = [field.encode_name for field in fields]
        missing = [field.encode_name for field in fields if field.required and field.encode_name not in data]
    elif get_origin(bare(kind)) is dict:
        known, missing = list(get_args(bare(get_args(bare(kind))[0])) or data), []
    else:
        return None
    for name in data:
        if name not in known:
            return unknown_key(key, name, known)
    if not missing:
        return None
    table, _, name = key.rpartition(".")
    others = [peer for peer in peers if peer != name]
    if nearest := _nearest(name, others):
        return translate("files", "{key} is new, so it needs {missing}. Did you mean {nearest}?").format(
            key=key, missing=", ".join(missing), nearest=_joined(table, nearest)
        )
    return translate("files", "{key} is missing.").format(key=_joined(key, missing[0]))


def unknown_key(table: str, name: str, known: list[str]) -> Message:
    key = _joined(table, name)
    if nearest := _nearest(name, known):
        line = translate("files", "There is no key {key}. Did you mean {nearest}?")
        return line.format(key=key, nearest=_joined(table, nearest))
    if len(known) <= _MOST_CHOICES:
        line = translate("files", "There is no key {key}. Choose from: {known}.")
        return line.format(key=key, known=", ".join(known))
    return translate("files", "There is no key {key}.").format(key=key)


def _nearest(name: str, known: list[str]) -> str | None:
    return next(iter(get_close_matches(name.lower()[:_LONGEST_QUOTE], known, n=1, cutoff=0.7)), None)


def _joined(table: str, name: str) -> str:
    name = name if name.isidentifier() and len(name) <= _LONGEST_QUOTE else quoted(name)
    return f"{table}.{name}" if table else name


def _parts(data: object, kind: Any, key: str) -> Iterator[tuple[str, object, Any]]:
    """The key, value and annotation of each thing directly inside a table or list."""
    origin, arguments = get_origin(bare(kind)), get_args(bare(kind))
    if isinstance(data, dict) and (struct := struct_in(kind)):
        for field in structs.fields(struct):
            if field.encode_name in data:
                yield _joined(key, field.encode_name), data[field.encode_name], field.type
    elif isinstance(data, dict) and origin is dict:
        for name, value in data.items():
            yield _joined(key, name), value, arguments[1]
    elif isinstance(data, list | tuple) and origin in (list, tuple):
        for index, value in enumerate(data):
            yield f"{key}[{index}]", value, arguments[0]


def wanted(kind: inspect.Type) -> Message:
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=[inner, *_]):
            return wanted(inner)
        case inspect.BoolType():
            return translate("files", "true or false")
        case inspect.IntType(ge=int(least), le=int(most)):
            return translate("files", "a whole number from {least} to {most}").format(least=least, most=most)
        case inspect.IntType(ge=int(least)):
            return translate("files", "a whole number from {least} up").format(least=least)
        case inspect.IntType():
            return translate("files", "a whole number")
        case inspect.FloatType():
            return translate("files", "a number")
        case inspect.LiteralType(values=values):
            return translate("files", "one of {choices}").format(choices=", ".join(map(quoted, values)))
        case inspect.StrType():
            return _wanted_text(kind)
        case inspect.CollectionType(min_length=int(least), max_length=most) if least == most:
            return translate("files", "a list of {count}").format(count=least)
        case inspect.CollectionType(min_length=int(least)):
            return translate("files", "a list of at least {count}").format(count=least)
        case inspect.CollectionType():
            return translate("files", "a list")
        case _:
            return translate("files", "a table")


def _wanted_text(kind: inspect.StrType) -> Message:
    if kind.pattern:
        return translate("files", "text that matches {pattern}").format(pattern=kind.pattern)
    if kind.max_length:
        line = translate("files", "text of {least} to {most} characters")
        return line.format(least=kind.min_length or 0, most=kind.max_length)
    return translate("files", "text")

"""A game's rules as plain text to print: every value, with what it means."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from rexqt.core.game import AnyGame
from rexqt.core.text import translate
from rexqt.files.shapes import Key, Shape, Tables, as_tables, shape_of, title_of, type_tables, value_at

_WIDTH = 96
_LABELS = 34
_ABSENT = object()


def printout(game: AnyGame, rules: Any, defaults: Tables) -> str:
    shape, tables, kit = shape_of(game.rules_type), as_tables(rules), game.rule_kit
    lines = [str(translate("files", "The rules of {game}").format(game=game.title))]
    lines.append(str(translate("files", "A * marks what differs from the defaults.")))
    sorts = type_tables(shape, kit.types)
    for name, part in shape.fields.items():
        if name not in sorts and (rows := _with_defaults(part, tables[name])):
            lines += _heading(part.title or title_of(name), "=")
            lines += _values((name,), 1, part, rows, defaults | {name: _with_defaults(part, defaults[name])})
    for table in sorts:
        for kind, spec in tables[table].items():
            lines += _heading(f"{_words(spec['name'])} ({table}.{kind})", "-")
            lines += _type(game, rules, table, kind, spec, defaults)
        row = shape.at(table, "")
        lines += _heading(str(translate("files", "What the figures of a type mean")), "=")
        for column in row.columns():
            lines += _line(title_of(*column), row.at(*column).help)
    return "\n".join(lines) + "\n"


def _with_defaults(shape: Shape, table: Any) -> Any:
    """A row that is left out of a table with set names is in force all the same."""
    if shape.entry and shape.entry.fields and shape.choices:
        return {name: table.get(name, shape.entry.blank()) for name in shape.choices}
    return table


def _type(game: AnyGame, rules: Any, table: str, kind: str, spec: Tables, defaults: Tables) -> Iterator[str]:
    kit = game.rule_kit
    for name, part in shape_of(game.rules_type).at(table, kind).fields.items():
        key = (table, kind, name)
        if kit.figure and part.entry and part.entry.fields and part.choices:
            yield from _line("", "".join(f"{surface[:9]:>10}" for surface in part.choices), is_cut=False)
            for figure in part.entry.fields:
                figures = "".join(f"{kit.figure(rules, kind, on, figure):>10}" for on in part.choices)
                is_changed = any(
                    value_at(spec, (name, on, figure)) != value_at(defaults, (*key, on, figure))
                    for on in part.choices
                )
                yield from _line(title_of(figure), figures, is_changed, is_cut=False)
        elif (spec[name] or part.is_number) or spec[name] != value_at(defaults, key, spec[name]):
            yield from _values(key, 2, part, spec[name], defaults, is_explained=False)


def _values(
    key: Key, depth: int, shape: Shape, value: Any, defaults: Tables, is_explained: bool = True
) -> Iterator[str]:
    """The first `depth` parts of the key are in the heading above."""
    is_prose = shape.is_list and not (shape.is_word_list or shape.at(0).is_number)
    if shape.is_tally and not is_explained:
        figures = [f"{name} {figure}" for name, figure in value.items()]
        yield from _line(
            shape.title or title_of(*key[depth:]), _words(figures), value != value_at(defaults, key, _ABSENT)
        )
    elif isinstance(value, dict) or (is_prose and value and is_explained):
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(
                (*key, name), depth, shape.at(name), part, defaults, is_explained and not is_prose
            )
    else:
        text = f"{_words(value):<7} ({shape.help})" if is_explained else _words(value)
        yield from _line(title_of(*key[depth:]), text, value != value_at(defaults, key, _ABSENT))


def _words(value: Any) -> str:
    if isinstance(value, bool):
        return str(translate("files", "yes") if value else translate("files", "no"))
    if isinstance(value, list):
        return ", ".join(map(_words, value)) or "-"
    return "-" if value is None else "".join(letter if letter.isprintable() else " " for letter in str(value))


def _heading(title: str, rule: str) -> list[str]:
    return ["", title, rule * len(title)]


def _line(label: str, text: str, is_changed: bool = False, is_cut: bool = True) -> list[str]:
    start = f"{'*' if is_changed else ' '} {label} ".ljust(_LABELS)
    parts = wrap(text, _WIDTH - len(start)) if is_cut else [text]
    return [(" " * len(start) if number else start) + part for number, part in enumerate(parts or [""])]

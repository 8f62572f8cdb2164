"""Laying the rules out as sheets, so that every value has a cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from msgspec import inspect

from editors.spec_editor.draft import Cell, Draft
from rexqt.core.rulekit import Flaw
from rexqt.core.text import Message, translate
from rexqt.files.shapes import Key, Shape, title_of
from rexqt.ui.words import say

_TYPES = translate("specs", "Types")
_BY_SURFACE = translate("specs", "By surface")
_GAME = translate("specs", "The game")


class Line(NamedTuple):
    """A row or a column. A cell's key is its row's followed by its column's."""

    key: Key
    title: str
    picture: str | None = None
    member: str | None = None
    note: Literal["default", "help"] | None = None
    """A column that only tells something of its row."""


@dataclass(frozen=True)
class Sheet:
    group: Message
    title: str
    help: str
    rows: list[Line]
    columns: list[Line]
    listed: Key | None = None
    """The list whose entries are its rows. The last row is blank, for adding one."""
    has_figures: bool = False
    """Whether an empty cell shows the figure in force. Its key then ends in the surface and the figure."""
    is_ticked: bool = False

    def cell(self, row: Line, column: Line) -> Cell:
        return Cell(row.key + column.key, column.member)

    def cells(self) -> Iterator[Cell]:
        return (self.cell(row, column) for row in self.rows for column in self.columns if not column.note)


def sheets_of(draft: Draft) -> list[Sheet]:
    parameters: list[Line] = []
    others: list[Sheet] = []
    for name, shape in draft.shape.fields.items():
        if name != draft.game.rule_kit.types:
            for part in _parts((name,), shape, draft.tables[name]):
                (others.append(part) if isinstance(part, Sheet) else parameters.append(part))
    columns = [
        Line((), say(translate("specs", "Value"))),
        Line((), say(translate("specs", "Default")), note="default"),
        Line((), say(translate("specs", "Meaning")), note="help"),
    ]
    about = say(translate("specs", "The figures that belong to no one type"))
    return [
        *_type_sheets(draft),
        Sheet(_GAME, say(translate("specs", "Parameters")), about, parameters, columns),
        *others,
    ]


def shows(draft: Draft, cell: Cell, flaw: Flaw) -> bool:
    """Whether the cell is where a flaw lies. In a grid of ticks, that is the one that it names, if any."""
    if len(flaw.key) < 2 or cell.key[: len(flaw.key)] != flaw.key:
        return False
    named = (
        [word for word in draft.value(Cell(cell.key)) if f"'{word}'" in str(flaw.text)] if cell.member else []
    )
    return cell.member is None or (cell.member in named if named else bool(draft.value(cell)))


def _type_sheets(draft: Draft) -> Iterator[Sheet]:
    table = draft.game.rule_kit.types
    spec = draft.shape.at(table, "")
    rows = [Line((table, kind), row["name"], row["picture"]) for kind, row in draft.types.items()]
    fields = {key: spec.at(*key) for key in spec.columns()}
    figures = [Line(key, spec.title_at(*key)) for key, shape in fields.items() if shape.is_number]
    figures.sort(key=lambda column: spec.at(column.key[0]).hints.get("rank", 0))
    about = say(translate("specs", "What each type costs, and how it moves, fights and sees"))
    yield Sheet(_TYPES, say(translate("specs", "Specifications")), about, rows, figures)
    words = [
        Line(key, spec.title_at(*key))
        for key, shape in fields.items()
        if shape.is_single and not (shape.is_number or shape.is_switch)
    ]
    words.sort(key=lambda column: column.key == ("description",))
    about = say(translate("specs", "What each type is called, and what kind of thing it is"))
    yield Sheet(_TYPES, say(translate("specs", "Names and kinds")), about, rows, words)
    abilities = [Line(key, spec.title_at(*key)) for key, shape in fields.items() if shape.is_switch]
    about = say(translate("specs", "What each type can do"))
    yield Sheet(_TYPES, say(translate("specs", "Abilities")), about, rows, abilities, is_ticked=True)
    for key, shape in fields.items():
        if shape.is_word_list:
            names = draft.types if shape.at(0).hints.get("names") == table else {}
            columns = [
                Line(key, names[word]["name"] if names else title_of(word), member=word)
                for word in draft.choices(shape.at(0))
            ]
            yield Sheet(_TYPES, spec.title_at(*key), shape.help, rows, columns, is_ticked=True)
    about = say(
        translate("specs", "The figures in force. Type over one to set it outright; Delete frees it.")
    )
    for key, shape in fields.items():
        for figure in shape.entry.fields if shape.entry else ():
            columns = [Line((*key, surface, figure), title_of(surface)) for surface in shape.choices]
            title = shape.at("").title_at(figure)
            yield Sheet(_BY_SURFACE, title, about, rows, columns, has_figures=True)


def _parts(key: Key, shape: Shape, value: Any) -> Iterator[Line | Sheet]:
    """A row of the parameters for each single value, and a sheet for each table or list of its own."""
    kind, title = shape.type, shape.title or title_of(*key)
    is_fixed_list = isinstance(kind, inspect.CollectionType) and kind.min_length == kind.max_length == len(
        value
    )
    if shape.is_single:
        name_in_table = (shape.title or title_of(*key[1:])).lower()
        yield Line(key, f"{title_of(key[0])}: {name_in_table}" if key[1:] else title)
    elif shape.entry and (record := _record_in(shape)):
        rows = _rows(key, shape, value, len(key))
        columns = [Line(column, record.title_at(*column)) for column in record.columns()]
        yield Sheet(_GAME, title, shape.help, list(rows), columns, key if shape.is_list else None)
    elif shape.is_list and not is_fixed_list:
        rows = _rows(key, shape, value, len(key))
        yield Sheet(_GAME, title, shape.help, list(rows), [Line((), title)], key)
    else:
        for name in range(len(value)) if shape.is_list else shape.choices or value:
            part = value[name] if shape.is_list else value.get(name)
            yield from _parts((*key, name), shape.at(name), part)


def _record_in(shape: Shape) -> Shape | None:
    return _record_in(shape.entry) if shape.entry else (shape if shape.fields else None)


def _rows(key: Key, shape: Shape, value: Any, depth: int) -> Iterator[Line]:
    if shape.is_list:
        yield from (Line((*key, place), str(place + 1)) for place in range(len(value)))
        yield Line((*key, len(value)), "+")
    elif shape.entry:
        for name in shape.choices or value:
            yield from _rows((*key, name), shape.entry, value.get(name, {}), depth)
    else:
        yield Line(key, ": ".join(title_of(part) for part in key[depth:]))

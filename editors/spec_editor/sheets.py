"""Laying the rules out as sheets, so that every value has a cell."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any, Literal, NamedTuple

from msgspec import inspect

from editors.spec_editor.draft import Cell, Draft
from rexqt.core.rulekit import Flaw
from rexqt.core.text import Message, translate
from rexqt.files.shapes import Key, Shape, value_at
from rexqt.ui.words import lowered, say, titled, worded

_TYPES = translate("specs", "Types")
_BY_SURFACE = translate("specs", "By surface")
_GAME = translate("specs", "The game")
_OF_EVERY_TYPE = (
    (translate("specs", "Specifications"), translate("specs", "What each type costs, and its other figures")),
    (
        translate("specs", "Names and kinds"),
        translate("specs", "What each type is called, and what kind of thing it is"),
    ),
    (translate("specs", "Abilities"), translate("specs", "What each type can do")),
)
_FEWEST_ABILITIES = 3
"""Fewer stand among the specifications."""
_MOST_UNDER_LEVEL_TITLES = 8


class Line(NamedTuple):
    """A row or a column. A cell's key is its row's followed by its column's."""

    key: Key
    title: str
    picture: str | None = None
    member: str | None = None
    note: Literal["default", "help", "price"] | None = None
    """A column that only tells something of its row."""
    family: str | None = None


@dataclass(frozen=True)
class Sheet:
    group: Message | str
    title: str
    help: str
    rows: list[Line]
    columns: list[Line]
    listed: Key | None = None
    """The list whose entries are its rows. The last row is blank, for adding one."""
    is_extensible: bool = False
    """Whether rows of a table come and go as those of a list do."""
    has_figures: bool = False
    """Whether an empty cell shows the figure in force. Its key then ends in the surface and the figure."""
    is_narrow: bool = False
    """Whether its columns hold so little that their titles stand on end."""

    def cell(self, row: Line, column: Line) -> Cell:
        return Cell(row.key + column.key, column.member)

    def cells(self) -> Iterator[Cell]:
        return (self.cell(row, column) for row in self.rows for column in self.columns if not column.note)


def sheets_of(draft: Draft) -> list[Sheet]:
    parameters: list[Line] = []
    others: list[Sheet] = []
    for name in draft.shape.fields:
        if name not in draft.type_tables:
            for part in _parts(draft, (name,), draft.tables[name]):
                if isinstance(part, Sheet):
                    others.append(part)
                else:
                    parameters.append(part)
    columns = [
        Line((), say(translate("specs", "Value"))),
        Line((), say(translate("specs", "Default")), note="default"),
        Line((), say(translate("specs", "Meaning")), note="help"),
    ]
    about = say(translate("specs", "The figures that belong to no one type"))
    return [
        *(
            sheet
            for table in draft.type_tables
            if draft.tables[table]
            for sheet in _type_sheets(draft, table)
        ),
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


def _type_sheets(draft: Draft, table: str) -> Iterator[Sheet]:
    kit, spec = draft.game.rule_kit, draft.shape.at(table, "")
    group = _TYPES if len(draft.type_tables) == 1 else draft.title((table,))
    family = kit.family if table == kit.types else None
    rows = [
        Line((table, kind), worded(row["name"]), row.get("picture"), family=row.get(family))
        for kind, row in draft.tables[table].items()
    ]
    fields = {key: spec.at(*key) for key in spec.columns()}
    singles = {
        Line(key, worded(spec.title_at(*key))): shape for key, shape in fields.items() if shape.is_single
    }
    figures = [column for column, shape in singles.items() if shape.is_number]
    figures.sort(key=lambda column: spec.at(column.key[0]).hints.get("rank", 0))
    abilities = [column for column, shape in singles.items() if shape.is_switch]
    words = [column for column in singles if column not in figures + abilities]
    words.sort(key=lambda column: column.key == ("description",))
    if len(abilities) < _FEWEST_ABILITIES:
        figures, abilities = figures + abilities, []
    price = [Line((), say(translate("specs", "Price")), note="price")] * (table == kit.types and not figures)
    lists = [_list_sheet(draft, group, rows, key, price) for key, shape in fields.items() if shape.entry]
    is_banded = sum(len(column.key) > 1 for column in figures) > _MOST_UNDER_LEVEL_TITLES
    named = [
        Sheet(group, say(title), say(about), rows, columns, is_narrow=is_narrow)
        for (title, about), columns, is_narrow in zip(
            _OF_EVERY_TYPE, (figures, words, abilities), (is_banded, False, True), strict=True
        )
        if columns
    ]
    for sheets in [named, *lists] if figures else [*lists, named]:
        yield from (sheet for sheet in sheets if sheet.group is group)
    yield from (sheet for sheets in lists for sheet in sheets if sheet.group is not group)


def _list_sheet(
    draft: Draft, group: Message | str, rows: list[Line], key: Key, notes: list[Line]
) -> list[Sheet]:
    """For a list or a table that each type has."""
    spec = draft.shape.at(*rows[0].key)
    shape, title = spec.at(*key), worded(spec.title_at(*key))
    entry = shape.at("")
    if shape.is_word_list:
        columns = [Line(key, draft.caption(entry, word), member=word) for word in draft.choices(entry)]
        return [Sheet(group, title, worded(shape.help), rows, columns, is_narrow=True)]
    if shape.is_list:
        longest = max(len(value_at(draft.tables, row.key + key)) for row in rows)
        columns = [Line((*key, place), str(place + 1)) for place in range(longest)]
        return [Sheet(group, title, worded(shape.help), rows, [*columns, Line((*key, longest), "+")])]
    names = {name: draft.caption(shape, name) for name in draft.choices(shape)}
    if not entry.fields:
        columns = [Line((*key, name), caption) for name, caption in names.items()]
        return [
            Sheet(
                group,
                title,
                worded(shape.help),
                rows,
                columns + notes,
                is_narrow=len(columns) > _MOST_UNDER_LEVEL_TITLES,
            )
        ]
    about = translate("specs", "The figures in force. Type over one to set it outright; Delete frees it.")
    return [
        Sheet(
            _BY_SURFACE,
            worded(entry.title_at(figure)),
            say(about),
            rows,
            [Line((*key, surface, figure), caption) for surface, caption in names.items()],
            has_figures=True,
        )
        for figure in entry.fields
    ]


def _parts(draft: Draft, key: Key, value: Any) -> Iterator[Line | Sheet]:
    """A row of the parameters for each single value, and a sheet for each table or list of its own."""
    shape = draft.shape.at(*key)
    kind, title = shape.type, worded(shape.title) or titled(*key)
    limits = (kind.min_length, kind.max_length) if isinstance(kind, inspect.CollectionType) else None
    is_fixed_list = limits is not None and limits == (len(value), len(value))
    if shape.is_single:
        table, *names = draft.titles(key)
        yield Line(key, f"{table}: {' '.join(map(lowered, names))}" if names else table)
    elif shape.entry and (record := _record_in(shape)):
        rows = list(_rows(key, shape, value, len(key)))
        is_extensible = shape.is_open and len(key) == 1 and not value_at(draft.defaults, key)
        if is_extensible:
            rows.append(Line((*key, next(str(n) for n in count(1) if str(n) not in value)), "+"))
        columns = list(_columns(draft, record))
        yield Sheet(
            _GAME, title, worded(shape.help), rows, columns, key if shape.is_list else None, is_extensible
        )
    elif shape.is_list and not is_fixed_list:
        yield Sheet(
            _GAME, title, worded(shape.help), list(_rows(key, shape, value, len(key))), [Line((), title)], key
        )
    elif shape.is_list:
        for place, part in enumerate(value):
            yield from _parts(draft, (*key, place), part)
    else:
        for name in draft.choices(shape) or value:
            yield from _parts(draft, (*key, name), value.get(name))


def _columns(draft: Draft, record: Shape) -> Iterator[Line]:
    for key in record.columns():
        shape, title = record.at(*key), worded(record.title_at(*key))
        if shape.is_tally:
            for name in draft.choices(shape):
                yield Line((*key, name), f"{title}: {lowered(draft.caption(shape, name))}")
        else:
            yield Line(key, title)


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
        yield Line(key, _row_title(key, depth))


def _row_title(key: Key, depth: int) -> str:
    if key[0] == "players":
        return say(translate("specs", "Seat {seat}").format(seat=key[1]))
    return ": ".join(titled(part) for part in key[depth:])

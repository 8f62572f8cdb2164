"""The library of ship designs that a player keeps between games: one JSON file in the user's data folder."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from platformdirs import user_data_path

from rexqt.core.book import NAME_LENGTH
from rexqt.core.text import BadInput, translate
from rexqt.files import plaintext
from rexqt.files.disk import MEGABYTE, make_folder, reading, write_whole
from rexqt.files.faults import convert, invalid_json
from rexqt.files.headers import check_format

FORMAT = 1
MOST_DESIGNS = 500

Fit = dict[str, Annotated[int, Meta(ge=0, le=1000)]]
"""How many there are of each module, by its key in the rules."""


class _Library(Struct, forbid_unknown_fields=True):
    format: int
    designs: dict[str, Fit]


def library_path() -> Path:
    return user_data_path("rexqt", appauthor=False) / "tau-seti-designs.json"


def read_designs() -> dict[str, Fit]:
    """By name. Raises `BadInput` if the file is damaged."""
    if not library_path().exists():
        return {}
    with reading(library_path(), MEGABYTE) as file:
        try:
            data = msgspec.json.decode(plaintext.decode(file.read()))
        except (msgspec.DecodeError, RecursionError) as error:
            raise invalid_json(error) from None
        if isinstance(data, dict):
            check_format(data.get("format"), FORMAT)
        designs = convert(data, _Library).designs
        for name in designs:
            _check_name(name)
        return designs


def keep_design(name: str, modules: Fit) -> None:
    """It replaces one of that name. The file is read afresh, so a damaged one is never written over."""
    _check_name(name)
    designs = read_designs() | {name: modules}
    if len(designs) > MOST_DESIGNS:
        raise BadInput(translate("files", "The library is full, with %n designs.", None, MOST_DESIGNS))
    _write(designs)


def discard_design(name: str) -> None:
    _write({other: modules for other, modules in read_designs().items() if other != name})


def _check_name(name: str) -> None:
    if not 0 < len(name) <= NAME_LENGTH or not plaintext.is_one_line(name):
        line = translate("files", "The name of a design must be one line of 1 to {most} characters.")
        raise BadInput(line.format(most=NAME_LENGTH))


def _write(designs: dict[str, Fit]) -> None:
    make_folder(library_path().parent)
    write_whole(library_path(), msgspec.json.format(msgspec.json.encode(_Library(FORMAT, designs))) + b"\n")

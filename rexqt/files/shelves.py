"""Named things that a player keeps between games, each kind in one JSON file in the user's data folder."""

from dataclasses import dataclass
from pathlib import Path
from types import GenericAlias
from typing import Any, Generic, TypeVar

import msgspec

from rexqt.core.book import NAME_LENGTH
from rexqt.core.text import BadInput, translate
from rexqt.files import plaintext
from rexqt.files.disk import MEGABYTE, data_folder, make_folder, reading, write_whole
from rexqt.files.faults import convert, invalid_json
from rexqt.files.headers import check_format

FORMAT = 1
MOST_KEPT = 500

ItemT = TypeVar("ItemT")


@dataclass(frozen=True)
class Shelf(Generic[ItemT]):
    file_name: str
    key: str
    """Under which the file holds its items."""
    item_type: Any

    @property
    def path(self) -> Path:
        return data_folder() / self.file_name

    def read(self) -> dict[str, ItemT]:
        """By name. Raises `BadInput` if the file is damaged."""
        if not self.path.exists():
            return {}
        fields: list[tuple[str, Any]] = [
            ("format", int),
            (self.key, GenericAlias(dict, (str, self.item_type))),
        ]
        with reading(self.path, MEGABYTE) as file:
            try:
                data = msgspec.json.decode(plaintext.decode(file.read()))
            except (msgspec.DecodeError, RecursionError) as error:
                raise invalid_json(error) from None
            if isinstance(data, dict):
                check_format(data.get("format"), FORMAT)
            layout = msgspec.defstruct("Shelf", fields, forbid_unknown_fields=True)
            items: dict[str, ItemT] = getattr(convert(data, layout), self.key)
            for name in items:
                _check_name(name)
            return items

    def keep(self, name: str, item: ItemT) -> None:
        """It replaces one of that name. The file is read afresh, so a damaged one is never written over."""
        _check_name(name)
        items = self.read() | {name: item}
        if len(items) > MOST_KEPT:
            raise BadInput(translate("files", "The library is full, with %n entries.", None, MOST_KEPT))
        self._write(items)

    def discard(self, name: str) -> None:
        self._write({other: item for other, item in self.read().items() if other != name})

    def set_aside(self) -> None:
        """Start afresh. The file, sound or damaged, is kept with `.old` added to its name."""
        try:
            self.path.replace(f"{self.path}.old")
        except FileNotFoundError:
            return
        except OSError as error:
            line = translate("files", "{file} cannot be set aside: {reason}.")
            raise BadInput(line.format(file=str(self.path), reason=error.strerror)) from error

    def _write(self, items: dict[str, ItemT]) -> None:
        make_folder(self.path.parent)
        content = msgspec.json.encode({"format": FORMAT, self.key: items})
        write_whole(self.path, msgspec.json.format(content) + b"\n")


def _check_name(name: str) -> None:
    if not 0 < len(name) <= NAME_LENGTH or not plaintext.is_one_line(name):
        line = translate("files", "The name must be one line of 1 to {most} characters.")
        raise BadInput(line.format(most=NAME_LENGTH))

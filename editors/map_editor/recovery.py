"""Copies of unsaved maps, for after a crash."""

import os
from pathlib import Path

import msgspec
import numpy as np

from editors.map_editor.draft import Draft
from rexqt.client.copies import Copy
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import blaming, reading, write_whole
from rexqt.files.maps import LARGEST


class _Packed(msgspec.Struct):
    path: bytes | None
    plan: WorldMap
    features: bytes


class Backup(Copy):
    """Of a map."""

    folder_name, suffix = "unsaved-maps", ".draft"

    def write(self, draft: Draft, path: Path | None) -> None:
        """Raises `BadInput` if it cannot."""
        self._prepare()
        copy = _Packed(os.fsencode(path) if path else None, draft.plan, draft.features.tobytes())
        write_whole(self.file, msgspec.msgpack.encode(copy))

    def read(self) -> tuple[Draft, Path | None]:
        """The draft, and the file that it came from. Raises `BadInput`."""
        with reading(self.file, LARGEST) as file:
            content = file.read()
        with blaming(self.file):
            try:
                copy = msgspec.msgpack.decode(content, type=_Packed)
            except (msgspec.DecodeError, UnicodeError):
                copy = None
            if copy is None or not len(copy.plan.terrain) == len(copy.features) == copy.plan.grid.area:
                raise BadInput(translate("map_editor", "This copy of unsaved work is damaged."))
            draft = Draft(copy.plan, np.frombuffer(bytearray(copy.features), np.uint8))
        return draft, Path(os.fsdecode(copy.path)) if copy.path else None

"""Copies of unsaved work, for after a crash.

Each editor keeps one, under a lock that dies with its process. A copy whose lock can be taken is an orphan.
"""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np
from platformdirs import user_data_path
from PySide6.QtCore import QLockFile

from editors.map_editor.draft import Draft
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import blaming, make_folder, reading, write_whole
from rexqt.files.maps import LARGEST

_SUFFIX = ".draft"


class _Copy(msgspec.Struct):
    path: bytes | None
    plan: WorldMap
    features: bytes


class Backup:
    def __init__(self, file: Path | None = None) -> None:
        self.file = file or _folder() / f"{secrets.token_hex(8)}{_SUFFIX}"
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Its age says nothing: an editor may be open for days.

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, draft: Draft, path: Path | None) -> None:
        """Raises `BadInput` if it cannot."""
        make_folder(self.file.parent)
        self.claim()
        copy = _Copy(os.fsencode(path) if path else None, draft.plan, draft.features.tobytes())
        write_whole(self.file, msgspec.msgpack.encode(copy))

    def read(self) -> tuple[Draft, Path | None]:
        """The draft, and the file that it came from. Raises `BadInput`."""
        with reading(self.file, LARGEST) as file:
            content = file.read()
        with blaming(self.file):
            try:
                copy = msgspec.msgpack.decode(content, type=_Copy)
            except (msgspec.DecodeError, UnicodeError):
                copy = None
            if copy is None or not len(copy.plan.terrain) == len(copy.features) == copy.plan.grid.area:
                raise BadInput(translate("map_editor", "This copy of unsaved work is damaged."))
            draft = Draft(copy.plan, np.frombuffer(bytearray(copy.features), np.uint8))
        return draft, Path(os.fsdecode(copy.path)) if copy.path else None

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()
        self.release()


def orphans() -> Iterator[Backup]:
    """Each is claimed as it is given, so two editors never offer the same one."""
    for file in sorted(_folder().glob(f"*{_SUFFIX}")):
        if (backup := Backup(file)).claim():
            yield backup


def _folder() -> Path:
    return user_data_path("rexqt", appauthor=False) / "unsaved-maps"

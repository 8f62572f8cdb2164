"""Copies of unsaved work, for after a crash.

Each editor keeps one, under a lock that dies with its process. A copy whose lock can be taken is an orphan.
"""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, TypeVar

import msgspec
import numpy as np
from platformdirs import user_data_path
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from editors.map_editor.draft import Draft
from rexqt.client import prompts
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import blaming, make_folder, reading, write_whole
from rexqt.files.maps import LARGEST

_DELAY = 3000
"""Milliseconds from the first edit that a copy lacks."""
_Kind = TypeVar("_Kind", bound="Copy")


class Copy:
    folder_name: ClassVar[str]
    suffix: ClassVar[str]
    found = translate("map_editor", "Unsaved work was found")

    def __init__(self, file: Path | None = None, prefix: str = "") -> None:
        self.file = file or self._folder() / f"{prefix}{secrets.token_hex(8)}{self.suffix}"
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Its age says nothing: an editor may be open for days.

    @classmethod
    def orphans(cls: type[_Kind], prefix: str = "") -> Iterator[_Kind]:
        """Each is claimed as it is given, so two editors never offer the same one."""
        for file in sorted(cls._folder().glob(f"{prefix}*{cls.suffix}")):
            if (copy := cls(file)).claim():
                yield copy

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def discard(self) -> None:
        with suppress(OSError):
            self.file.unlink()
        self.release()

    def is_wanted(self, parent: QWidget | None, question: Message) -> bool:
        """Ask about an orphan. It stays claimed only if it is wanted."""
        answers = [translate("map_editor", "Recover"), translate("map_editor", "Discard")]
        answer = prompts.ask(parent, self.found, question, answers)
        if answer == 1:
            self.discard()
        elif answer is None:
            self.release()
        return answer == 0

    def _prepare(self) -> None:
        make_folder(self.file.parent)
        self.claim()

    @classmethod
    def _folder(cls) -> Path:
        return user_data_path("rexqt", appauthor=False) / cls.folder_name


class BackupTimer(QTimer):
    """Calls `back_up` soon after an edit, and reports the first `BadInput` that it raises."""

    told = Signal(object, str)
    """A `Message`, and its tone."""

    def __init__(self, parent: QObject, back_up: Callable[[], None]) -> None:
        super().__init__(parent, singleShot=True, interval=_DELAY)
        self._back_up, self._has_warned = back_up, False
        self.timeout.connect(self._try)

    def plan(self) -> None:
        if not self.isActive():
            self.start()

    def _try(self) -> None:
        if QApplication.mouseButtons():  # Waiting for the disk would jolt a stroke.
            self.start()
            return
        try:
            self._back_up()
        except BadInput as error:
            if not self._has_warned:
                self._has_warned = True
                line = translate("map_editor", "Unsaved work cannot be backed up. {cause}")
                self.told.emit(line.format(cause=error.message), "danger")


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

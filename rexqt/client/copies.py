"""Copies of unsaved work, for after a crash.

Each window keeps one, under a lock that dies with its process. A copy whose lock can be taken is an orphan.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, TypeVar

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from rexqt.client import prompts
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import data_folder, make_folder

_DELAY = 3000
"""Milliseconds from the first edit that a copy lacks."""
_Kind = TypeVar("_Kind", bound="Copy")


class Copy:
    folder_name: ClassVar[str]
    suffix: ClassVar[str]
    found = translate("client", "Unsaved work was found")

    def __init__(self, file: Path | None = None, prefix: str = "") -> None:
        self.file = file or self.folder() / f"{prefix}{secrets.token_hex(8)}{self.suffix}"
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Its age says nothing: a window may be open for days.

    @classmethod
    def orphans(cls: type[_Kind], prefix: str = "") -> Iterator[_Kind]:
        """Each is claimed as it is given, so two programs never offer the same one."""
        for file in sorted(cls.folder().glob(f"{prefix}*{cls.suffix}")):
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
        answers = [translate("client", "Recover"), translate("client", "Discard")]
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
    def folder(cls) -> Path:
        return data_folder() / cls.folder_name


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

    def rescue(self) -> Message | None:
        if not self.isActive():
            return None
        self.stop()
        self._back_up()
        return translate("client", "Your unsaved work is backed up, and is offered if the editor stops.")

    def _try(self) -> None:
        if QApplication.mouseButtons():  # Waiting for the disk would jolt a stroke.
            self.start()
            return
        try:
            self._back_up()
        except BadInput as error:
            if not self._has_warned:
                self._has_warned = True
                line = translate("client", "Unsaved work cannot be backed up. {cause}")
                self.told.emit(line.format(cause=error.message), "danger")

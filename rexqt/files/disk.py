"""Reading and writing whole files, so that every failure is one line that names the file."""

import errno
import os
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from platformdirs import user_data_path

from rexqt.core.text import BadInput, Message, translate

MEGABYTE = 1024 * 1024


@contextmanager
def blaming(source: Path | str) -> Iterator[None]:
    """Put the name of a file or setting in front of any complaint raised inside."""
    try:
        yield
    except BadInput as error:
        line = translate("files", "{source}: {cause}").format(source=str(source), cause=error.message)
        raise BadInput(line) from error


@contextmanager
def reading(path: Path, limit: int) -> Iterator[BinaryIO]:
    """An ordinary file of at most `limit` bytes. Complaints raised while it is open name it."""
    with blaming(path):
        try:
            status = path.stat()
            _check_ordinary(status)
            if status.st_size > limit:
                raise BadInput(too_large(limit))
            with path.open("rb") as file:
                yield file
        except FileNotFoundError:
            raise BadInput(translate("files", "There is no such file.")) from None
        except OSError as error:
            cause = translate("files", "It cannot be read: {reason}.")
            raise BadInput(cause.format(reason=error.strerror or error)) from error


def too_large(limit: int) -> Message:
    return translate("files", "It is larger than the limit of {limit} MB.").format(limit=limit // MEGABYTE)


def check_writable(path: Path) -> None:
    """Complain now, and not after a long job, about a place where no file can go."""
    with _writing(path):
        if not path.parent.is_dir():
            raise BadInput(translate("files", "Its folder does not exist."))
        if path.exists():
            _check_ordinary(path.stat())
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def data_folder() -> Path:
    """The user's own, for all that rexqt keeps unasked."""
    return user_data_path("rexqt", appauthor=False)


def make_folder(folder: Path) -> None:
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step: whatever goes wrong, it holds all of the old content or all of the new."""
    check_writable(path)
    with _writing(path):
        target = Path(os.path.realpath(path))
        prefix = f".rexqt-{crc32(os.fsencode(target.name)):08x}-"
        draft = target.with_name(f"{prefix}{secrets.token_hex(4)}.tmp")
        try:
            try:
                _write_then_name(draft, content)
            except OSError:
                with draft.open("xb") as file:
                    _write_through(file, content)
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
            _sync_folder(target.parent)
        finally:
            # Ours if it failed, and any that a killed process left.
            with suppress(OSError):
                for litter in target.parent.glob(f"{prefix}*.tmp"):
                    litter.unlink()


def _write_then_name(draft: Path, content: bytes) -> None:
    """Most Linux disks can hold a file with no name, which vanishes if its writer is killed."""
    if not hasattr(os, "O_TMPFILE"):
        raise OSError(errno.ENOTSUP)
    folder = os.open(draft.parent, os.O_RDONLY)
    try:
        with os.fdopen(os.open(".", os.O_TMPFILE | os.O_WRONLY, 0o666, dir_fd=folder), "wb") as file:
            _write_through(file, content)
            os.link(f"/proc/self/fd/{file.fileno()}", draft.name, dst_dir_fd=folder)
    finally:
        os.close(folder)


def _sync_folder(folder: Path) -> None:
    """Until this, a power cut could bring the old file back. Windows has no need of it, nor any way."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    os.fsync(file.fileno())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    with blaming(path):
        try:
            yield
        except OSError as error:
            cause = translate("files", "It cannot be written: {reason}.")
            raise BadInput(cause.format(reason=error.strerror or error)) from error


def _check_ordinary(status: os.stat_result) -> None:
    if stat.S_ISDIR(status.st_mode):
        raise BadInput(translate("files", "This is a folder, not a file."))
    if not stat.S_ISREG(status.st_mode):
        raise BadInput(translate("files", "This is a device or a pipe, not a file."))

"""Reading and writing whole files, so that every failure is one line that names the file."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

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
            if stat.S_ISDIR(status.st_mode):
                raise BadInput(translate("files", "This is a folder, not a file."))
            if not stat.S_ISREG(status.st_mode):
                raise BadInput(translate("files", "This is a device or a pipe, not a file."))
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
    with blaming(path):
        if os.path.isdir(path):  # noqa: PTH112 (Path's own tests raise on a name that is too long)
            raise BadInput(translate("files", "This is a folder, not a file."))
        if os.path.exists(path) and not path.is_file():  # noqa: PTH110
            raise BadInput(translate("files", "This is a device or a pipe, not a file."))
        if not os.path.isdir(path.parent):  # noqa: PTH112
            raise BadInput(translate("files", "Its folder does not exist."))


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step: whatever goes wrong, it holds all of the old content or all of the new."""
    check_writable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    with blaming(path):
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        except OSError as error:
            cause = translate("files", "It cannot be written: {reason}.")
            raise BadInput(cause.format(reason=error.strerror or error)) from error
        finally:
            with suppress(OSError):
                draft.unlink()

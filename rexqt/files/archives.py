"""The zip round a saved game: packing and sealing its members, and unpacking them within limits."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from rexqt.core.text import BadInput, translate
from rexqt.files.disk import MEGABYTE, blaming, reading, too_large, write_whole
from rexqt.files.kinds import MANIFEST, Kind, kind_of, mistaken

LARGEST = 512 * MEGABYTE
"""Unpacked."""
SEAL = "seal"
_MOST_MEMBERS = 100
ALTERED = translate("files", "This game by mail has been altered since rexqt wrote it.")
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError)
"""What zipfile, zlib and msgspec raise between them for bytes that make no sense."""


def sealed(members: dict[str, bytes]) -> dict[str, bytes]:
    """With a checksum of them all. It has no key, so it tells only of changes made outside rexqt."""
    digest = sha256()
    for name in sorted(members.keys() - {SEAL}):
        digest.update(name.encode() + sha256(members[name]).digest())
    return members | {SEAL: digest.hexdigest().encode()}


def write_parts(members: dict[str, bytes], path: Path) -> None:
    if sum(map(len, members.values())) > LARGEST:
        with blaming(path):
            raise BadInput(too_large(LARGEST))
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    write_whole(path, packed.getvalue())


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    with reading(path, LARGEST) as file, _as_archive(file) as archive:
        if MANIFEST not in archive.namelist():
            if kind_of(file) is Kind.SAVE:
                raise damaged(translate("files", "{part} is missing").format(part=MANIFEST))
            raise mistaken(Kind.ZIP, Kind.SAVE.value)
        if sum(member.file_size for member in archive.infolist()) > LARGEST:
            raise BadInput(too_large(LARGEST))
        try:
            yield archive
        except _DAMAGE as error:
            raise damaged(error) from error


def _as_archive(file: BinaryIO) -> ZipFile:
    try:
        return ZipFile(file)
    except (*_DAMAGE, OSError):
        if (kind := kind_of(file)) is Kind.SAVE:
            raise BadInput(translate("files", "This saved game is cut off or damaged.")) from None
        raise mistaken(kind, Kind.SAVE.value) from None


def unpack(archive: ZipFile, name: str, limit: int = LARGEST) -> bytes:
    """Unpacks no more than the archive declared, which has been checked against the limit."""
    if name not in archive.namelist():
        raise damaged(translate("files", "{part} is missing").format(part=name))
    member = archive.getinfo(name)
    is_ours = member.compress_type in (ZIP_STORED, ZIP_DEFLATED) and member.header_offset >= 0
    if not is_ours or member.file_size > limit:
        raise damaged(translate("files", "{part} cannot be unpacked").format(part=name))
    with archive.open(member) as content:
        return content.read(member.file_size + 1)


def check_seal(archive: ZipFile) -> None:
    names = archive.namelist()
    if len(names) > _MOST_MEMBERS:
        raise BadInput(ALTERED)
    members = {name: unpack(archive, name) for name in names}
    if sealed(members) != members:
        raise BadInput(ALTERED)


def damaged(detail: object) -> BadInput:
    return BadInput(translate("files", "This saved game is damaged: {detail}.").format(detail=detail))

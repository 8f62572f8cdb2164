"""What a file seems to be, judged by how it begins and never by its name."""

import re
from enum import Enum
from typing import BinaryIO

from rexqt.core.text import BadInput, Message, translate
from rexqt.files import plaintext

MANIFEST = "rexqt.json"
"""The first member of a save, so that even a cut-off one shows what it was."""

_HEAD = 4096
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FIRST_NAME = 30
_PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_MAP = re.compile(r'"(legend|terrain|column)"\s*:')
_RULES = re.compile(r"^\[[\w.]+\]", re.MULTILINE)


class Kind(Enum):
    SAVE = translate("files", "a saved game")
    MAP = translate("files", "a map")
    RULES = translate("files", "a TOML file")
    ZIP = translate("files", "some other zip archive")
    JSON = translate("files", "some other JSON file")
    PICTURE = translate("files", "a picture")
    TEXT = translate("files", "plain text")
    EMPTY = translate("files", "an empty file")
    OTHER = translate("files", "a file of another program")


def kind_of(file: BinaryIO) -> Kind:
    """Leaves the file at its start."""
    file.seek(0)
    head = file.read(_HEAD)
    file.seek(0)
    if not head:
        return Kind.EMPTY
    if head.startswith(_ZIP_MARKS):
        return Kind.SAVE if head.startswith(MANIFEST.encode(), _ZIP_FIRST_NAME) else Kind.ZIP
    if head.startswith(_PICTURE_MARKS):
        return Kind.PICTURE
    text = plaintext.skim(head)
    if text.lstrip().startswith("{"):
        return Kind.MAP if _MAP.search(text) else Kind.JSON
    if "\0" in text:
        return Kind.OTHER
    return Kind.RULES if _RULES.search(text) else Kind.TEXT


def mistaken(found: Kind, wanted: Message) -> BadInput:
    line = translate("files", "This is not {wanted}: it seems to be {found}.")
    return BadInput(line.format(wanted=wanted, found=found.value))

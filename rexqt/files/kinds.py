"""What a file seems to be, judged by how it begins and never by its name."""

import re
from enum import Enum
from typing import BinaryIO

from rexqt.core.text import BadInput, Message, translate
from rexqt.files import plaintext

MANIFEST = "rexqt.json"
"""The first member of a save, so that even a cut-off one shows what it was."""

CLASSIC_SIZE = 15_000
"""Of a map from the original Imperium Rex, which has no mark of its own."""

_HEAD = 16_384
_NEAR_MISS = 1000
"""So many bytes short or over, it is still such a map, and is told that its size is wrong."""
_EMP2MAP_MARK = b"EMP2MAP\0"
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_ZIP_FIRST_NAME = 30
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{13}\0\0\0", re.DOTALL)
_RAW_SURFACES = re.compile(rb"\0*+[\x01-\x07][\0-\x07]*+")
_CONTROLS = re.compile(r"[\0-\x08]")
_XML_ROOT = re.compile(r"<(\w+)")
_TILED = re.compile(r'"(compressionlevel|infinite|layers|orientation|tilesets)"\s*:')
_TILESET = re.compile(r'"(tilecount|imagewidth)"\s*:')
_MAP = re.compile(r'"(legend|terrain|column)"\s*:')
_RULES = re.compile(r"^\[[\w.]+\]", re.MULTILINE)


class Kind(Enum):
    SAVE = translate("files", "a saved game")
    MAP = translate("files", "a map")
    CLASSIC = translate("files", "a map from the original Imperium Rex")
    EMP2MAP = translate("files", "a map from the original Invasion Force")
    TILED = translate("files", "a Tiled map")
    TILESET = translate("files", "a Tiled tileset")
    RULES = translate("files", "a TOML file")
    ZIP = translate("files", "some other zip archive")
    JSON = translate("files", "some other JSON file")
    XML = translate("files", "some other XML file")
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
    if head.startswith(_EMP2MAP_MARK):
        return Kind.EMP2MAP
    # With its spare bits set, such a map may begin like anything. But no other kind of file avoids all
    # the reserved surfaces.
    if abs(len(head) - CLASSIC_SIZE) <= _NEAR_MISS and all(byte & 7 < 5 for byte in head):
        return Kind.CLASSIC
    if head.startswith(_ZIP_MARKS):
        return Kind.SAVE if head.startswith(MANIFEST.encode(), _ZIP_FIRST_NAME) else Kind.ZIP
    if _PICTURE.match(head):
        return Kind.PICTURE
    text = plaintext.skim(head).lstrip()
    if text.startswith("{"):
        marks = ((_TILED, Kind.TILED), (_TILESET, Kind.TILESET), (_MAP, Kind.MAP))
        return next((kind for mark, kind in marks if mark.search(text)), Kind.JSON)
    if text.startswith("<") and (root := _XML_ROOT.search(re.sub(r"(?s)<!--.*?(-->|$)", "", text))):
        return {"map": Kind.TILED, "tileset": Kind.TILESET}.get(root[1], Kind.XML)
    if _RAW_SURFACES.fullmatch(head) or (
        len(without_dos_end(head)) == CLASSIC_SIZE and _CONTROLS.search(text)
    ):
        return Kind.CLASSIC
    if "\0" in text:
        return Kind.OTHER
    return Kind.RULES if _RULES.search(text) else Kind.TEXT


def without_dos_end(content: bytes) -> bytes:
    """An original map, less any Ctrl-Z that DOS put after it. Within the map, that byte is a tile."""
    return content[:CLASSIC_SIZE] + content[CLASSIC_SIZE:].rstrip(plaintext.END_OF_DOS_FILE.encode())


def mistaken(found: Kind, wanted: Message) -> BadInput:
    line = translate("files", "This is not {wanted}: it seems to be {found}.")
    return BadInput(line.format(wanted=wanted, found=found.value))

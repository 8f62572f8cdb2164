"""Text as people's editors save it."""

import codecs
import re
import unicodedata

from rexqt.core.text import BadInput, translate

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
END_OF_DOS_FILE = "\x1a"
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def decode(content: bytes) -> str:
    """Unicode in any of its encodings, or else Windows-1252; with any line endings and accents."""
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = unicodedata.normalize("NFC", text.lstrip("\ufeff").rstrip(END_OF_DOS_FILE))
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadInput(translate("files", "It is not a text file."))


def skim(head: bytes) -> str:
    """A rough reading of a file's first bytes, which may end in the middle of a character."""
    return head.decode(_likely_encodings(head)[0], "replace").lstrip("\ufeff")


def is_one_line(text: str) -> bool:
    """Whether it is free of control characters, and of the half characters that no file can store."""
    return not _UNSHOWABLE.search(text)


def one_line(text: str, longest: int | None = None) -> str:
    """With a space for each character that `is_one_line` objects to."""
    return _UNSHOWABLE.sub(" ", text[:longest])


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    # Our formats begin with an ASCII character, whose zero byte gives away UTF-16 that has no mark.
    if content[:1] == b"\0":
        return ("utf-16-be",)
    if content[1:2] == b"\0":
        return ("utf-16-le",)
    return ("utf-8", "cp1252")

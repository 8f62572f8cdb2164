"""The terminal: results on stdout, all else on stderr, and nobody's text taken for markup."""

import io
import json
import sys

import msgspec

from rexqt.core.text import Message
from rexqt.files.plaintext import is_one_line


def survive_any_encoding() -> None:
    """A name that the terminal cannot show is spelt out in escapes."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def plain(text: object) -> str:
    """With line breaks and terminal codes spelt out, since a file or a player may be called anything."""
    return "".join(letter if is_one_line(letter) else ascii(letter)[1:-1] for letter in str(text))


def say(line: Message) -> None:
    print(plain(line))


def complain(line: Message) -> None:
    print("rexqt:", plain(line), file=sys.stderr)


def print_json(value: object) -> None:
    """In ASCII, which every terminal and locale leaves alone."""
    print(json.dumps(msgspec.to_builtins(value)))

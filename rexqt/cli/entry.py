"""What the words after `rexqt` ask for, and what becomes of errors."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from rexqt.cli.output import complain, survive_any_encoding
from rexqt.cli.window import open_window
from rexqt.core.loading import lasting_imports
from rexqt.core.text import BadInput


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits with 1 for bad input, and with 2 for an unknown or malformed option."""
    survive_any_encoding()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        sys.exit(_obey(words) if words else open_window(None))
    except BadInput as error:
        complain(error.message)
        sys.exit(1)


def _obey(words: list[str]) -> int:
    with lasting_imports():  # The launcher needs none of the commands, and does not wait for them.
        from rexqt.cli.app import app, is_command

    first, *options = words
    bots = _bots_named(options)
    if not (first.startswith("-") or is_command(first)) and (bots or not options):
        return open_window(Path(first), bots)
    app(words, prog_name="rexqt")
    return 0


def _bots_named(words: Sequence[str]) -> list[str]:
    """Of `--bot A --bot B`; nothing if the words are any others."""
    return list(words[1::2]) if list(words[::2]) == ["--bot"] * (len(words) // 2) else []

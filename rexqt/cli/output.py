"""The terminal: results on stdout, all else on stderr, and nobody's text taken for markup."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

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


def print_table(table: Table) -> None:
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress(label: Message, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function that advances a bar. Only a terminal shows it."""
    with Progress(
        TextColumn(str(label)),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=2,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda: bar.advance(task)

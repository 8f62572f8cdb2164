"""Tables and progress bars in the terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn
from rich.table import Table

from rexqt.core.text import Message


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

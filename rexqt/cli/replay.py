"""`rexqt replay --verify`: whether a save's log leads to its state."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli.output import say
from rexqt.core.text import BadInput, translate
from rexqt.files.disk import blaming
from rexqt.files.saves import read_save
from rexqt.lab.replay import find_divergence


def replay(
    path: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A saved game.")],
    _: Annotated[bool, typer.Option("--verify", help="Check that the log leads to the saved state.")],
) -> None:
    """Play a saved game again from its opening."""
    match = read_save(path)
    with blaming(path):
        if divergence := find_divergence(match):
            raise BadInput(divergence)
    line = translate("cli", "The log leads to the saved game. Commands: {commands}. State: {state}")
    say(line.format(commands=match.journal.length, state=match.state_hash()))

"""The commands, and what becomes of their errors."""

import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rexqt.cli.desktop import desktop
from rexqt.cli.host import host
from rexqt.cli.info import info
from rexqt.cli.maps import maps
from rexqt.cli.new import new
from rexqt.cli.output import complain, survive_any_encoding
from rexqt.cli.replay import replay
from rexqt.cli.rules import rules
from rexqt.cli.simulate import simulate
from rexqt.cli.window import open_window
from rexqt.core.text import BadInput

COMMANDS = (new, simulate, info, replay, host, desktop)

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in COMMANDS:
    app.command()(command)
app.add_typer(maps, name="map")
app.add_typer(rules, name="rules")


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        print("rexqt", version("rexqt"))
        raise typer.Exit


@app.callback()
def _rexqt(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn-based wargames. With no command, the game opens; with FILE, that saved game does."""


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Exits with 1 for bad input, and with 2 for an unknown or malformed option."""
    survive_any_encoding()
    try:
        match list(sys.argv[1:] if arguments is None else arguments):
            case []:
                sys.exit(open_window(None))
            case [word] if _is_file_name(word):
                sys.exit(open_window(Path(word)))
            case [word, *options] if _is_file_name(word) and (bots := _bots_named(options)):
                sys.exit(open_window(Path(word), bots))
            case words:
                app(words, prog_name="rexqt")
    except BadInput as error:
        complain(error.message)
        sys.exit(1)
    sys.exit(0)


def _bots_named(words: Sequence[str]) -> list[str]:
    """Of `--bot A --bot B`; nothing if the words are any others."""
    return list(words[1::2]) if list(words[::2]) == ["--bot"] * (len(words) // 2) else []


def _is_file_name(word: str) -> bool:
    names = [command.__name__ for command in COMMANDS] + [group.name for group in app.registered_groups]
    return not word.startswith("-") and word not in names

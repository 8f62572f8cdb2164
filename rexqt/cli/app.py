"""The commands."""

from importlib.metadata import version
from typing import Annotated

import typer

from rexqt.cli.desktop import desktop
from rexqt.cli.host import host
from rexqt.cli.info import info
from rexqt.cli.maps import maps
from rexqt.cli.new import new
from rexqt.cli.replay import replay
from rexqt.cli.rules import rules
from rexqt.cli.simulate import simulate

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


def is_command(word: str) -> bool:
    return word in [command.__name__ for command in COMMANDS] + [
        group.name for group in app.registered_groups
    ]

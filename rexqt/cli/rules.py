"""`rexqt rules`: writing a game's rules out, and checking a file of them."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli.output import complain, say
from rexqt.cli.setups import GAME_HELP
from rexqt.core.text import translate
from rexqt.files.names import find_game
from rexqt.files.rule_sets import find_rules
from rexqt.files.rules import default_rules_file, read_rules

rules = typer.Typer(help="Export and check rule tables.", no_args_is_help=True)


@rules.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", readable=False, help=".toml, .csv, or .txt to print."),
    ],
    source: Annotated[
        Path | None,
        typer.Option(
            "--rules", metavar="FILE", readable=False, help="Changes in TOML or CSV, or a bundled set."
        ),
    ] = None,
) -> None:
    """Write all of a game's rules to one file."""
    from rexqt.files.rule_writing import write_rules  # No other command needs tomlkit.

    defaults = read_rules(default_rules_file(find_game(game)))
    chosen = read_rules(find_rules(defaults.game, source), defaults.game) if source else defaults
    write_rules(defaults.game, chosen.rules, output, defaults.toml)


@rules.command()
def check(file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="TOML or CSV.")]) -> None:
    """Say whether a rules file loads, and warn of rules that cannot be played."""
    game, found, _ = read_rules(file)
    for warning in game.rule_kit.warnings(found):
        complain(translate("cli", "{file}: warning: {text}").format(file=file, text=warning.text))
    say(translate("cli", "{file}: valid rules for {game}.").format(file=file, game=game.title))

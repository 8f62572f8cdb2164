"""`rexqt new`: a saved game at its first decision."""

from pathlib import Path
from typing import Annotated

import typer

from rexqt.cli import setups
from rexqt.cli.output import complain, say
from rexqt.core.text import translate
from rexqt.files.disk import check_writable
from rexqt.files.saves import write_save
from rexqt.mail.posting import address_to_first_person


def new(
    game: Annotated[str, typer.Argument(metavar="GAME", help=setups.GAME_HELP)],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", readable=False, help="The save to write.")
    ],
    players: setups.Players = None,
    seed: setups.Seed = None,
    map_file: setups.MapFile = None,
    size: setups.Size = None,
    preset: setups.Preset = None,
    rules: setups.RulesFile = None,
    settings: setups.Settings = None,
    by_mail: Annotated[
        bool, typer.Option("--mail", help="Make FILE the first letter of a game by mail.")
    ] = False,
) -> None:
    """Start a game and save it. Without --players, it has those that New Game suggests."""
    plan = setups.make_plan(game, players, seed, map_file, size, preset, rules, settings)
    check_writable(output)
    match, warnings = plan.start_with_bots()
    first = address_to_first_person(match) if by_mail else None
    write_save(match, output)
    for warning in warnings:
        complain(warning)
    line = translate("cli", "Saved a new game of {game}, from seed {seed}, as {file}")
    say(line.format(game=match.game.title, seed=match.seed, file=output))
    if first is not None:
        line = translate("cli", "It is a letter for {player}, who plays first.")
        say(line.format(player=match.players[first].name))

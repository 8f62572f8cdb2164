"""The options that describe a new game, which `new` and `simulate` share."""

import re
from pathlib import Path
from typing import Annotated

import typer

from rexqt.core.game import HUMAN
from rexqt.files.names import find_game
from rexqt.games import GAMES
from rexqt.lab.plans import LARGEST_SEED, check_has_world, plan_game
from rexqt.lab.series import Plan
from rexqt.worldgen.limits import check_range

GAME_HELP = f"Which game: {', '.join(GAMES)}."

_SIZE = re.compile(r"\s*([0-9]{1,18})\s*[x×]\s*([0-9]{1,18})\s*", re.IGNORECASE)


def setup_option(name: str, metavar: str, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text, readable=False, rich_help_panel="Setup")


Players = Annotated[
    str | None,
    setup_option(
        "--players",
        "A,B,...",
        "Who takes each seat: human, easy, normal, hard, random, passive, a game's own computer player, "
        "or a bot of yours as module:function.",
    ),
]
Bots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="MODULE:FUNCTION", help="Let a bot of yours that a save names be run."),
]
Seed = Annotated[
    int | None, setup_option("--seed", "N", "Decides the world and the dice. Random if left out.")
]
MapFile = Annotated[
    Path | None,
    setup_option("--map", "FILE", "A map file, a bundled map such as earth, or a folder to draw from."),
]
Size = Annotated[
    str | None, setup_option("--size", "WxH", "Of the generated world; the game's usual if left out.")
]
Preset = Annotated[
    str | None, setup_option("--preset", "NAME", "The kind of world to generate, such as continents.")
]
RulesFile = Annotated[
    Path | None,
    setup_option("--rules", "FILE", "A TOML or CSV file of changes, or a bundled set such as classic."),
]
Settings = Annotated[
    list[str] | None,
    setup_option("--set", "KEY=VALUE", "Change one rule, as in wrap=on or objects.army.hits=9."),
]


def make_plan(
    game_name: str,
    players: str | None,
    seed: int | None,
    map_file: Path | None,
    size: str | None,
    preset: str | None,
    rules_file: Path | None,
    settings: list[str] | None,
    stand_in: str = HUMAN,
) -> Plan:
    """`stand_in` takes the people's seats among the game's usual players."""
    if map_file is not None and (size is not None or preset is not None):
        raise typer.BadParameter(
            "a map leaves no world to generate with --size or --preset", param_hint="--map"
        )
    if not all("=" in setting for setting in settings or ()):
        raise typer.BadParameter("write it as KEY=VALUE, such as wrap=on", param_hint="--set")
    width_height = None if size is None else sides(size)
    game = find_game(game_name)
    check_has_world(game, {"--map": map_file, "--size": size, "--preset": preset})
    usual = [stand_in if controller == HUMAN else controller for controller in game.usual_players]
    controllers = usual if players is None else [name.strip() for name in players.split(",")]
    check_range("--seed", seed or 0, 0, LARGEST_SEED)
    return plan_game(game, controllers, seed, map_file, width_height, preset, rules_file, settings or ())


def sides(size: str) -> tuple[int, int]:
    if not (found := _SIZE.fullmatch(size)):
        raise typer.BadParameter("write it as WxH, such as 60x40", param_hint="--size")
    return int(found[1]), int(found[2])

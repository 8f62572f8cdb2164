"""The options that describe a new game, which `new` and `simulate` share."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from rexqt.core.game import HUMAN, AnyGame, Player
from rexqt.core.match import AnyMatch
from rexqt.core.start import random_seed, start_match, usual_setup
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming
from rexqt.files.foreign import find_any_map
from rexqt.files.map_folders import draw_map
from rexqt.files.names import find_game
from rexqt.files.rule_sets import find_rules
from rexqt.files.rules import load_rules
from rexqt.games import GAMES
from rexqt.lab.series import Plan
from rexqt.worldgen.limits import check_range

LARGEST_SEED = 10**18

GAME_HELP = f"Which game: {', '.join(GAMES)}."

_SIZE = re.compile(r"\s*([0-9]{1,18})\s*[x×]\s*([0-9]{1,18})\s*", re.IGNORECASE)


def setup_option(name: str, metavar: str, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text, readable=False, rich_help_panel="Setup")


Players = Annotated[
    str | None,
    setup_option(
        "--players",
        "A,B,...",
        "Who takes each seat: human, easy, normal, hard, random, passive, or a game's own computer player.",
    ),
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


@dataclass(frozen=True, kw_only=True)
class _PlanOnMap(Plan):
    source: Path

    def start(self, index: int = 0) -> tuple[AnyMatch, tuple[Message, ...]]:
        """A complaint names the map, unless it would be the same without one."""
        try:
            return super().start(index)
        except BadInput as error:
            if str(error) == self._fault_without_map():
                raise
            with blaming(self.source):
                raise

    def _fault_without_map(self) -> str | None:
        try:
            start_match(self.game, self.rules, self.setup)
        except BadInput as error:
            return str(error)
        return None


@dataclass(frozen=True, kw_only=True)
class _PlanOnFolder(Plan):
    folder: Path

    def start(self, index: int = 0) -> tuple[AnyMatch, tuple[Message, ...]]:
        path, imported = draw_map(self.game, self.folder, self.setup.seed + index)
        return _PlanOnMap(self.game, self.rules, self.setup, *imported, source=path).start(index)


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
    _check_has_world(game, {"--map": map_file, "--size": size, "--preset": preset})
    usual = [stand_in if controller == HUMAN else controller for controller in game.usual_players]
    seats = _seats(usual if players is None else players.split(","))
    setup = usual_setup(game, seats, random_seed() if seed is None else seed)
    if width_height is not None:
        setup = structs.replace(setup, width=width_height[0], height=width_height[1])
    if preset is not None:
        setup = structs.replace(setup, preset=preset)
    check_range("--seed", setup.seed, 0, LARGEST_SEED)
    rules = load_rules(game, rules_file and find_rules(game, rules_file), settings or ())
    if map_file is None:
        return Plan(game, rules, setup)
    if os.path.isdir(map_file):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
        return _PlanOnFolder(game, rules, setup, folder=map_file)
    return _PlanOnMap(game, rules, setup, *find_any_map(game.name, map_file), source=map_file)


def _check_has_world(game: AnyGame, options: dict[str, object]) -> None:
    for option, value in options.items():
        if value is not None and game.map_kit is None:
            line = translate("cli", "{game} is not played on a map, so it takes no {option}.")
            raise BadInput(line.format(game=game.title, option=option))


def _seats(controllers: list[str]) -> list[Player]:
    return [
        Player(str(translate("cli", "Player {number}").format(number=number)), controller.strip())
        for number, controller in enumerate(controllers, 1)
    ]


def sides(size: str) -> tuple[int, int]:
    if not (found := _SIZE.fullmatch(size)):
        raise typer.BadParameter("write it as WxH, such as 60x40", param_hint="--size")
    return int(found[1]), int(found[2])

"""The options that describe a new game, which `new` and `simulate` share."""

import re
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from rexqt.core.game import Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming
from rexqt.files.foreign import find_any_map
from rexqt.files.names import find_game
from rexqt.files.rules import load_rules
from rexqt.lab.series import Plan
from rexqt.worldgen.limits import check_range

LARGEST_SEED = 10**18
RANDOM_SEEDS = 1_000_000
"""Few enough to read out to a friend."""

_SIZE = re.compile(r"\s*([0-9]{1,18})\s*[x×]\s*([0-9]{1,18})\s*", re.IGNORECASE)


def setup_option(name: str, metavar: str, text: str) -> object:
    return typer.Option(name, metavar=metavar, help=text, readable=False, rich_help_panel="Setup")


Players = Annotated[
    str | None,
    setup_option(
        "--players", "A,B,...", "Who takes each seat: human, easy, normal, hard, random or passive."
    ),
]
Seed = Annotated[
    int | None, setup_option("--seed", "N", "Decides the world and the dice. Random if left out.")
]
MapFile = Annotated[
    Path | None, setup_option("--map", "FILE", "Any map file, or a bundled map such as earth.")
]
Size = Annotated[str | None, setup_option("--size", "WxH", "Of the generated world; 60x40 if left out.")]
Preset = Annotated[
    str | None, setup_option("--preset", "NAME", "continents, pangaea, archipelago, inland-sea or mirrored.")
]
RulesFile = Annotated[
    Path | None, setup_option("--rules", "FILE", "A TOML or CSV file of changes to the rules.")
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


def make_plan(
    game_name: str,
    players: str,
    seed: int | None,
    map_file: Path | None,
    size: str | None,
    preset: str | None,
    rules_file: Path | None,
    settings: list[str] | None,
) -> Plan:
    if map_file is not None and (size is not None or preset is not None):
        raise typer.BadParameter(
            "a map leaves no world to generate with --size or --preset", param_hint="--map"
        )
    if not all("=" in setting for setting in settings or ()):
        raise typer.BadParameter("write it as KEY=VALUE, such as wrap=on", param_hint="--set")
    setup = Setup(_seats(players), secrets.randbelow(RANDOM_SEEDS) if seed is None else seed)
    if size is not None:
        width, height = sides(size)
        setup = structs.replace(setup, width=width, height=height)
    if preset is not None:
        setup = structs.replace(setup, preset=preset)
    check_range("--seed", setup.seed, 0, LARGEST_SEED)
    game = find_game(game_name)
    rules = load_rules(game, rules_file, settings or ())
    if map_file is None:
        return Plan(game, rules, setup)
    return _PlanOnMap(game, rules, setup, *find_any_map(game.name, map_file), source=map_file)


def _seats(players: str) -> tuple[Player, ...]:
    return tuple(
        Player(str(translate("cli", "Player {number}").format(number=number)), controller.strip())
        for number, controller in enumerate(players.split(","), 1)
    )


def sides(size: str) -> tuple[int, int]:
    if not (found := _SIZE.fullmatch(size)):
        raise typer.BadParameter("write it as WxH, such as 60x40", param_hint="--size")
    return int(found[1]), int(found[2])

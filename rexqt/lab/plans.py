"""From what a command line or a program asks for, to the plan of a game."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from rexqt.core.game import AnyGame, Player
from rexqt.core.match import AnyMatch
from rexqt.core.start import random_seed, start_match, usual_setup
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import blaming
from rexqt.files.foreign import find_any_map
from rexqt.files.map_folders import draw_map
from rexqt.files.rule_sets import find_rules
from rexqt.files.rules import load_rules
from rexqt.lab.series import Plan

LARGEST_SEED = 10**18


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


def plan_game(
    game: AnyGame,
    controllers: Sequence[str],
    seed: int | None,
    map_file: Path | None,
    size: tuple[int, int] | None,
    preset: str | None,
    rules_file: Path | None,
    settings: Sequence[str],
) -> Plan:
    """Whatever is None is as usual. Raises `BadInput`."""
    seats = [
        Player(str(translate("cli", "Player {number}").format(number=number)), controller)
        for number, controller in enumerate(controllers, 1)
    ]
    setup = usual_setup(game, seats, random_seed() if seed is None else seed)
    if size is not None:
        setup = structs.replace(setup, width=size[0], height=size[1])
    if preset is not None:
        setup = structs.replace(setup, preset=preset)
    rules = load_rules(game, rules_file and find_rules(game, rules_file), settings)
    if map_file is None:
        return Plan(game, rules, setup)
    if os.path.isdir(map_file):  # noqa: PTH112 - Path.is_dir raises for a name that is too long.
        return _PlanOnFolder(game, rules, setup, folder=map_file)
    return _PlanOnMap(game, rules, setup, *find_any_map(game.name, map_file), source=map_file)


def check_has_world(game: AnyGame, options: dict[str, object]) -> None:
    for option, value in options.items():
        if value is not None and game.map_kit is None:
            line = translate("cli", "{game} is not played on a map, so it takes no {option}.")
            raise BadInput(line.format(game=game.title, option=option))

"""From a map to a game of it, in one step."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from rexqt.core.game import AnyGame, Player, Setup
from rexqt.core.start import start_match
from rexqt.core.text import Message, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import make_folder
from rexqt.files.saves import SUFFIX, write_save

_KEPT = 10


def write_playtest(game: AnyGame, rules: Any, world: WorldMap) -> tuple[Path, list[Message]]:
    """A save with the designer in the first seat and the computer in the others, and the builder's warnings.

    Raises `BadInput` for a map that cannot be played.
    """
    seats = min(max(len(world.starts) or len(world.regions) or 2, game.seats[0]), game.seats[-1])
    players = [Player(str(translate("map_editor", "Designer")))]
    players += [Player(str(_rival(seat)), game.rule_kit.rival) for seat in range(2, seats + 1)]
    match, warnings = start_match(game, rules, Setup(tuple(players), secrets.randbelow(1_000_000)), world)
    folder = user_cache_path("rexqt", appauthor=False) / "playtests"
    make_folder(folder)
    with suppress(OSError):
        for old in sorted(folder.glob(f"*{SUFFIX}"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
            old.unlink()
    path = folder / f"playtest-{match.seed}{SUFFIX}"
    write_save(match, path)
    return path, list(warnings)


def _rival(seat: int) -> Message:
    return translate("map_editor", "Rival {seat}").format(seat=seat)

"""From a map to a game of it, in one step."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from editors.map_editor.draft import Draft
from rexqt.client.fronts import FRONTS
from rexqt.core.game import Player, Setup
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import Message, translate
from rexqt.files.disk import make_folder
from rexqt.files.rules import override
from rexqt.files.saves import SUFFIX, write_save
from rexqt.ui.words import say

_KEPT = 10


def write_playtest(draft: Draft, rules: Any, from_regions: bool) -> tuple[Path, list[Message]]:
    """A save with the designer in the first seat and the computer in the others, and the builder's warnings.

    A map with regions and no starts is always played from its regions. Raises `BadInput` if it cannot be.
    """
    game, world = draft.game, draft.world()
    from_regions = bool(world.regions) and (from_regions or not world.starts)
    if switch := FRONTS[game.name].region_option:
        rules = override(game, rules, {switch: from_regions})
    places = len(world.regions if from_regions else world.starts)
    seats = min(max(places or 2, game.seats[0]), game.seats[-1])
    players = [Player(say(translate("map_editor", "Designer")))]
    players += [Player(say(_rival(seat)), game.rule_kit.rival) for seat in range(2, seats + 1)]
    match, warnings = start_match(game, rules, Setup(tuple(players), secrets.randbelow(1_000_000)), world)
    return keep_playtest(match), list(warnings)


def keep_playtest(match: AnyMatch) -> Path:
    """Save it among the latest few, where the client can open it. Raises `BadInput`."""
    folder = user_cache_path("rexqt", appauthor=False) / "playtests"
    make_folder(folder)
    with suppress(OSError):
        for old in sorted(folder.glob(f"*{SUFFIX}"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
            old.unlink()
    path = folder / f"playtest-{match.seed}{SUFFIX}"
    write_save(match, path)
    return path


def _rival(seat: int) -> Message:
    return translate("map_editor", "Rival {seat}").format(seat=seat)

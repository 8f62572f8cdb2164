"""Games that go between an editor and the client. The file is only a messenger: nothing is saved in it."""

import re
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path

from rexqt.client import programs
from rexqt.client.lifeline import GameCopy
from rexqt.client.seat_table import numbered_name
from rexqt.core.game import HUMAN, AnyGame, Player
from rexqt.core.match import AnyMatch
from rexqt.files.autosaves import autosave_folder
from rexqt.files.disk import make_folder
from rexqt.files.saves import SUFFIX, write_save
from rexqt.files.suite import Program
from rexqt.mail.posting import at_one_screen

KEPT = 10
_NAME = re.compile(rf"playtest-[0-9a-f]{{32}}{re.escape(SUFFIX)}")


def against_computers(game: AnyGame, seats: int) -> tuple[Player, ...]:
    """A person in the first seat, and the game's usual rival in the rest."""
    return tuple(Player(numbered_name(seat), game.rule_kit.rival if seat else HUMAN) for seat in range(seats))


def start_playtest(match: AnyMatch) -> None:
    """Open a copy in a client of its own. Raises `BadInput`."""
    _hand_to("rexqt", at_one_screen(match) if match.seating.mail else match)


def start_editing(match: AnyMatch) -> None:
    """Open a copy in the game editor. Raises `BadInput`."""
    _hand_to("editors.map_editor", match)


def _hand_to(program: Program, match: AnyMatch) -> None:
    folder = _folder()
    make_folder(folder)
    with suppress(OSError):
        ours = [file for file in folder.iterdir() if _NAME.fullmatch(file.name)]
        for old in sorted(ours, key=lambda file: file.stat().st_mtime, reverse=True)[KEPT - 1 :]:
            old.unlink()
    path = folder / f"playtest-{uuid4().hex}{SUFFIX}"
    write_save(match, path)
    programs.start_program(program, path)


def is_playtest(path: Path) -> bool:
    return _folder() in path.absolute().parents


def is_fleeting(path: Path) -> bool:
    """A playtest, an autosave or a crash's copy. Those are removed in time, so Save must go elsewhere."""
    return is_playtest(path) or bool({autosave_folder(), GameCopy.folder()} & set(path.absolute().parents))


def _folder() -> Path:
    return user_cache_path("rexqt", appauthor=False) / "playtests"

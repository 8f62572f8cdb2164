"""The last few turns of each recent game, kept in the user's data folder.

Each game has a folder, and each file a number that counts up across all of them, so that their order
owes nothing to the clock.
"""

import re
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from rexqt.core.match import AnyMatch
from rexqt.core.text import BadInput
from rexqt.files.archives import write_parts
from rexqt.files.disk import data_folder, make_folder
from rexqt.files.saves import SUFFIX, parts_of, read_summary

TURNS_KEPT = 5
GAMES_KEPT = 20
DAYS_KEPT = 30
"""A game's autosaves go once it is neither among the latest games nor played within these days."""

_FOLDER = re.compile(r"[a-z-]+-[0-9a-f]{32}")
_FILE = re.compile(rf"([0-9]+)-turn-[0-9]+{re.escape(SUFFIX)}")


def autosave_folder() -> Path:
    return data_folder() / "autosaves"


class Autosave:
    """A match as it stood when this was made. Another thread may write it while play goes on."""

    def __init__(self, match: AnyMatch) -> None:
        self._folder, self._turn, self._parts = _folder_of(match), match.turn, parts_of(match)

    def write(self) -> Path:
        """Raises `BadInput` if it cannot, and then removes nothing."""
        folder, games = self._folder, _by_game()
        number = _number(games[0][0]) + 1 if games else 1
        ending = f"-turn-{self._turn}{SUFFIX}"
        path = folder / f"{number:06}{ending}"
        make_folder(folder)
        write_parts(self._parts, path)

        earlier = next((saves for saves in games if saves[0].parent == folder), [])
        kept = [save for save in earlier if not save.name.endswith(ending)][: TURNS_KEPT - 1]
        others = [saves for saves in games if saves is not earlier]
        with suppress(OSError):
            for save in set(earlier) - set(kept):
                save.unlink()
        for saves in others[GAMES_KEPT - 1 :]:
            _forget_if_old(saves)
        return path


def latest_autosaves() -> list[Path]:
    """The last of each game that is whole, newest first."""
    return [whole for saves in _by_game() if (whole := next(filter(_is_whole, saves), None))]


def branch_if_behind(match: AnyMatch) -> None:
    """Taken up again from an earlier turn, it is a game of its own, and leaves the later autosaves alone."""
    saves = [save for saves in _by_game() for save in saves if save.parent == _folder_of(match)]
    if any(int(save.stem.rpartition("-")[2]) > match.turn for save in filter(_is_whole, saves)):
        match.identity = uuid4().hex


def _folder_of(match: AnyMatch) -> Path:
    return autosave_folder() / f"{match.game.name}-{match.identity}"


def _is_whole(save: Path) -> bool:
    try:
        read_summary(save)
    except BadInput:
        return False
    return True


def _by_game() -> list[list[Path]]:
    """Newest first, both the games and each one's saves. Files that we did not name are not ours."""
    games: dict[Path, list[Path]] = {}
    with suppress(OSError):
        found = autosave_folder().glob(f"*/*{SUFFIX}")
        ours = [path for path in found if _FOLDER.fullmatch(path.parent.name) and _FILE.fullmatch(path.name)]
        for path in sorted(ours, key=_number, reverse=True):
            games.setdefault(path.parent, []).append(path)
    return list(games.values())


def _number(save: Path) -> int:
    return int(save.name.partition("-")[0])


def _forget_if_old(saves: list[Path]) -> None:
    with suppress(OSError):
        if time.time() - saves[0].stat().st_mtime > DAYS_KEPT * 24 * 60 * 60:
            for save in saves:
                save.unlink()
            saves[0].parent.rmdir()

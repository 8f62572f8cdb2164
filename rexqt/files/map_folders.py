"""Drawing one of a folder's maps by lot."""

from contextlib import suppress
from hashlib import sha256
from os import fsencode
from pathlib import Path

from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, translate
from rexqt.files.disk import blaming
from rexqt.files.foreign import import_map
from rexqt.files.foreign.sources import Imported

_SUFFIXES = (".rexmap", ".map", ".tmx", ".tmj")
"""Any picture can be read as a map, so pictures take no part."""


def draw_map(game: AnyGame, folder: Path, seed: int) -> tuple[Path, Imported]:
    """The same seed draws the same file. Damaged maps, and those of other games, are passed over."""
    with blaming(folder):
        try:
            paths = [path for path in folder.iterdir() if path.suffix.lower() in _SUFFIXES]
        except OSError as error:
            line = translate("files", "The folder cannot be read: {reason}.")
            raise BadInput(line.format(reason=error.strerror)) from error
        for path in sorted(paths, key=lambda path: sha256(b"%d " % seed + fsencode(path.name)).digest()):
            with suppress(BadInput):
                if (imported := import_map(path, game.name)).world.game == game.name:
                    return path, imported
        raise BadInput(translate("files", "The folder holds no map for {game}.").format(game=game.title))

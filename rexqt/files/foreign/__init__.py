"""Any map that we can read or write: told apart by content on the way in, and by extension on the way out."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rexqt.core.text import BadInput, Message, listed, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files import archives, maps
from rexqt.files.disk import blaming, reading
from rexqt.files.foreign import classic, emp2map, pictures
from rexqt.files.foreign.sources import Imported, Size, Source
from rexqt.files.foreign.tiled.reading import read_tiled
from rexqt.files.foreign.tiled.writing import write_tmx
from rexqt.files.kinds import Kind, kind_of, mistaken
from rexqt.files.names import find_map_kit
from rexqt.files.plaintext import one_line
from rexqt.games import GAMES

USUAL_GAME = next(iter(GAMES))
_FOREIGN_KINDS = (Kind.CLASSIC, Kind.EMP2MAP, Kind.TILED, Kind.PICTURE)
MAP_KINDS = (Kind.MAP, Kind.JSON, *_FOREIGN_KINDS)
PATTERNS = "*.rexmap *.map *.tmx *.tmj *.json *.png *.bmp *.jpg *.jpeg *.gif *.MAP *.TMX *.PNG *.BMP *.JPG"
"""For file dialogs, some of which mind the case."""


class Format(NamedTuple):
    title: Message
    write: Callable[[WorldMap, Path], None]
    holds_everything: bool
    """Or else it holds terrain alone."""
    check: Callable[[WorldMap], None] | None = None


FORMATS = {
    maps.SUFFIX: Format(translate("files", "rexqt map"), maps.write_map, True),
    ".tmx": Format(translate("files", "Tiled map"), write_tmx, True),
    ".map": Format(translate("files", "Original Imperium Rex map"), classic.write, False, classic.check),
    ".png": Format(translate("files", "PNG, a pixel a tile"), pictures.write_png, False),
    ".bmp": Format(translate("files", "BMP, a pixel a tile"), pictures.write_bmp, False),
}


def import_map(path: Path, game: str = USUAL_GAME, size: Size | None = None) -> Imported:
    """With every guess taken, and each note naming the file. Raises `BadInput`, and nothing else.

    `game` is for a file that names none, and `size` is for a picture.
    """
    return _finished(open_source(path, game), path, size)


def find_any_map(game: str, wanted: Path, size: Size | None = None) -> Imported:
    """The map in that file or, if there is none, the bundled map of that name."""
    find_map_kit(game)
    if os.path.isfile(wanted):  # noqa: PTH113 - Path.is_file raises for a name that is too long.
        return import_map(wanted, game, size)
    return _finished(Imported(maps.find_map(game, wanted)), wanted, size)


def _finished(source: Source, path: Path, size: Size | None) -> Imported:
    if size is not None and (isinstance(source, Imported) or not source.is_scalable):
        with blaming(path):
            raise BadInput(translate("files", "Only a picture can be given another size."))
    if isinstance(source, Imported):
        world, notes = source
    else:
        world, notes = source.build(size=size)
        notes += source.guesses()
    return Imported(world, tuple(warning(path, note) for note in notes))


def is_foreign(path: Path) -> bool:
    """Whether it is another program's map. Raises `BadInput` if there is no reading it."""
    with reading(path, archives.LARGEST) as file:
        return kind_of(file) in _FOREIGN_KINDS


def open_source(path: Path, game: str = USUAL_GAME) -> Source:
    """A finished map, or one that awaits choices. Raises `BadInput`, and nothing else."""
    name = one_line(path.stem, maps.LONGEST_NAME)
    with reading(path, maps.LARGEST) as file:
        match kind := kind_of(file):
            case Kind.CLASSIC:
                return classic.read(file.read(), name)
            case Kind.EMP2MAP:
                return emp2map.read(file.read(), name)
            case Kind.PICTURE:
                return pictures.read(file, game, name)
            case Kind.TILED:
                return read_tiled(file.read(), path.parent, game, name)
        if kind not in MAP_KINDS:
            raise mistaken(kind, Kind.MAP.value)
    return Imported(maps.read_map(path))


def export_map(world: WorldMap, path: Path) -> None:
    """Ask `export_losses` first. Raises `BadInput`, and leaves no file half written."""
    _format_for(world, path).write(world, path)


def export_losses(world: WorldMap, path: Path) -> Message | None:
    """What a file of that name would not hold. Raises `BadInput` if it could not hold the map at all."""
    if _format_for(world, path).holds_everything:
        return None
    parts = [
        (translate("files", "cities ({count})").format(count=len(world.cities)), world.cities),
        (translate("files", "starts ({count})").format(count=len(world.starts)), world.starts),
        (translate("files", "deposits and ways ({count})").format(count=len(world.features)), world.features),
        (translate("files", "regions ({count})").format(count=len(world.regions)), world.regions),
        (translate("files", "the wrap"), world.grid.wraps_x or world.grid.wraps_y),
        (translate("files", "the map's name"), world.name not in ("", path.stem)),
        (translate("files", "the description"), world.description),
        (translate("files", "the credit"), world.credit),
        (translate("files", "the look"), world.look),
        (translate("files", "the generator's settings"), world.recipe),
    ]
    lost = [part for part, is_there in parts if is_there]
    line = translate("files", "A {suffix} file holds only terrain, so it leaves out: {lost}.")
    return line.format(suffix=path.suffix, lost=listed(lost)) if lost else None


def warning(path: Path, note: Message) -> Message:
    return translate("files", "{file}: warning: {note}").format(file=str(path), note=note)


def _format_for(world: WorldMap, path: Path) -> Format:
    with blaming(path):
        if (found := FORMATS.get(path.suffix.lower())) is None:
            line = translate(
                "files", "Its extension names no format that can be written. Use one of: {known}."
            )
            raise BadInput(line.format(known=", ".join(FORMATS)))
        if found.check:
            found.check(world)
        return found

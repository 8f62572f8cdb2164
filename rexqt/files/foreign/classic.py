"""The original Imperium Rex's .MAP: a byte a tile, row by row, whose low three bits are the surface."""

from pathlib import Path

from rexqt.core.grid import SquareGrid
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import write_whole
from rexqt.files.foreign.sources import Imported
from rexqt.files.kinds import CLASSIC_SIZE, without_dos_end
from rexqt.files.names import find_map_kit

_GAME = "rex"
_GRID = SquareGrid(150, 100)
_SURFACES = ("land", "water", "mountains", "swamp", "jungle")
_SURFACE_BITS = 0b111


def read(content: bytes, name: str) -> Imported:
    content = without_dos_end(content)
    if len(content) != CLASSIC_SIZE:
        line = translate("files", "A .MAP file has exactly 15,000 bytes, but this has {size}.")
        raise BadInput(line.format(size=f"{len(content):,}"))
    surfaces = bytes(byte & _SURFACE_BITS for byte in content)
    if reserved := [tile for tile, surface in enumerate(surfaces) if surface >= len(_SURFACES)]:
        row, column = divmod(reserved[0], _GRID.width)
        line = translate(
            "files",
            "The tile at column {column}, row {row} has the reserved surface {surface}; a .MAP file uses "
            "only 0 to 4. Tiles with a reserved surface: {count}.",
        )
        raise BadInput(
            line.format(column=column, row=row, surface=surfaces[reserved[0]], count=len(reserved))
        )
    terrains = [find_map_kit(_GAME).terrains.index(surface) for surface in _SURFACES]
    world = WorldMap(_GAME, _GRID, bytearray(terrains[surface] for surface in surfaces), name=name)
    note = translate("files", "Only the surfaces were read: the high five bits of its bytes were left out.")
    return Imported(world, () if surfaces == content else (note,))


def check(world: WorldMap) -> None:
    if world.game != _GAME:
        raise BadInput(translate("files", "A .MAP file holds only maps of Imperium Rex."))
    if (world.grid.width, world.grid.height) != (_GRID.width, _GRID.height):
        line = translate(
            "files", "A .MAP file is always 150x100 tiles, but this map is {width}x{height}. Resize it first."
        )
        raise BadInput(line.format(width=world.grid.width, height=world.grid.height))


def write(world: WorldMap, path: Path) -> None:
    surfaces = [_SURFACES.index(terrain) for terrain in find_map_kit(_GAME).terrains]
    write_whole(path, bytes(surfaces[terrain] for terrain in world.terrain))

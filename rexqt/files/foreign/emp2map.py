"""The original Invasion Force's .MAP, which begins "EMP2MAP". It follows that game's source code."""

import struct
from collections.abc import Iterator

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from rexqt.core.grid import HexGrid, Tile
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.foreign.sources import CITY, Imported, bare_plan
from rexqt.files.maps import LONGEST_NAME
from rexqt.files.names import find_map_kit
from rexqt.files.plaintext import one_line
from rexqt.worldgen.layers import as_tiles

_GAME = "invasion"
_HEADER = struct.Struct(">8xHHii")
"""After the mark: revision, wrap, width, height."""
_COUNT = struct.Struct(">I")
_CITY = struct.Struct(">hh4xhh4x20s")
"""Column, row, owner, industry, name. Later revisions go on with what each player has scouted."""
_RECORD_SIZES = (36, 45, 46)
"""Before revision 9, and from then on without and with the compiler's padding."""
_REVISIONS = range(6, 18)
_FLAGS_SINCE = 13
"""This revision brought roads, and gave the arctic's code to the forbidden zone."""
_TERRAINS = (
    *("ocean", "plains", "desert", "forbidden", "scrub", "forest", "jungle", "rugged", "hills", "mountains"),
    *("peaks", "swamp", "shallows", "ocean", "depths", "ice"),
)
_UNEXPLORED, _ROAD_FLAG = 0, 1
_UNNAMED = "Metropolis"


def read(content: bytes, name: str) -> Imported:
    """Raises `BadInput`, and nothing else."""
    revision, wraps, width, height = _HEADER.unpack(_part(content, 0, _HEADER.size))
    if revision not in _REVISIONS:
        line = translate("files", "It is of revision {revision}, and only {first} to {last} can be read.")
        raise BadInput(line.format(revision=revision, first=_REVISIONS[0], last=_REVISIONS[-1]))
    world, kit = bare_plan(_GAME, (width, height), name), find_map_kit(_GAME)
    world.grid = HexGrid(width, height, bool(wraps), bool(wraps) and height % 2 == 0)

    size, has_flags = (width + 1) // 2 * height + 1, revision >= _FLAGS_SINCE
    codes = _unpacked(_part(content, _HEADER.size, size), world.grid)
    terrains = [name if has_flags or name != "forbidden" else "plains" for name in _TERRAINS]
    world.terrain = bytearray(np.array([kit.terrains.index(name) for name in terrains], np.uint8)[codes])
    if has_flags:
        flags = _unpacked(_part(content, _HEADER.size + size, size), world.grid)
        world.features = dict.fromkeys(as_tiles(np.flatnonzero(flags & _ROAD_FLAG)), "road")
    records = list(_cities(content, _HEADER.size + size * (1 + has_flags), world.grid))

    notes = [*_settle(world, records), *_pave(world)]
    if unexplored := np.count_nonzero(codes == _UNEXPLORED):
        notes.append(translate("files", "Unexplored hexes became ocean: {count}.").format(count=unexplored))
    if world.grid.wraps_x != world.grid.wraps_y:
        notes.append(translate("files", "Its height is odd, so it wraps only east-west."))
    return Imported(world, tuple(notes))


def _part(content: bytes, start: int, size: int) -> bytes:
    if len(content) < start + size:
        line = translate("files", "It is cut off: it has {size} bytes, and needs at least {needed}.")
        raise BadInput(line.format(size=f"{len(content):,}", needed=f"{start + size:,}"))
    return content[start : start + size]


def _unpacked(layer: bytes, grid: HexGrid) -> NDArray[np.uint8]:
    """Four bits a hex. Columns 1 and 2 share a byte, so an even width spills into the next row's first."""
    row, column = np.divmod(np.arange(grid.area), grid.width)
    pairs = np.frombuffer(layer, np.uint8)[row * ((grid.width + 1) // 2) + (column + 1) // 2]
    return np.asarray(np.where(column & 1, pairs & 0xF, pairs >> 4), np.uint8)


def _cities(content: bytes, start: int, grid: HexGrid) -> Iterator[Site]:
    """Each with the file's own number for its owner, in which 0 is neutral."""
    (count,) = _COUNT.unpack(_part(content, start, _COUNT.size))
    start += _COUNT.size
    left = len(content) - start
    size = next((size for size in _RECORD_SIZES if size * count == left), None)
    if size is None or count > grid.area:
        line = translate("files", "It is cut off or damaged: {size} bytes cannot be its {count} cities.")
        raise BadInput(line.format(size=f"{left:,}", count=f"{count:,}"))
    for offset in range(start, len(content), size):
        column, row, owner, industry, name = _CITY.unpack_from(content, offset)
        if not (0 <= column < grid.width and 0 <= row < grid.height):
            line = translate(
                "files", "It is damaged: a city lies off the map, at column {column}, row {row}."
            )
            raise BadInput(line.format(column=column, row=row))
        name = one_line(name.partition(b"\0")[0].decode("latin-1"), LONGEST_NAME)
        yield Site(Tile(row * grid.width + column), name, industry, owner)


def _settle(world: WorldMap, records: list[Site]) -> Iterator[Message]:
    """Put the cities on the map, and tell what had to change."""
    kit = find_map_kit(_GAME)
    assert kit.worth
    worths = range(kit.worth.least, kit.worth.most + 1)
    sites = list({site.tile: site for site in records}.values())
    unfit = [site.tile for site in sites if kit.check_place(world, CITY, site.tile)]
    for tile in unfit:
        world.terrain[tile] = kit.terrains.index("plains")
    # The original's editor gave every new city one name. The game will find each a better.
    unnamed = sum(site.name == _UNNAMED for site in sites)
    world.cities = [
        Site(
            site.tile,
            "" if site.name == _UNNAMED and unnamed > 1 else site.name,
            site.worth if site.worth in worths and site.worth != kit.worth.usual else None,
        )
        for site in sites
    ]
    changes = {
        translate("files", "Cities on the hex of another were left out: {count}."): len(records) - len(sites),
        translate("files", "Cities on ground that bears none were given plains: {count}."): len(unfit),
        translate("files", "Cities with an owner became neutral: {count}."): sum(
            bool(site.owner) for site in sites
        ),
        translate("files", "Cities with an impossible industry were given the usual: {count}."): sum(
            site.worth not in worths for site in sites
        ),
    }
    yield from (line.format(count=count) for line, count in changes.items() if count)


def _pave(world: WorldMap) -> Iterator[Message]:
    """Keep the roads that can lie where they do. A city needs none under it."""
    kit, ground = find_map_kit(_GAME), structs.replace(world, cities=[])
    barred = {tile for tile, road in world.features.items() if kit.check_place(ground, road, tile)}
    for tile in barred.union(site.tile for site in world.cities):
        world.features.pop(tile, None)
    if barred:
        line = translate("files", "Roads in the forbidden zone were left out: {count}.")
        yield line.format(count=len(barred))

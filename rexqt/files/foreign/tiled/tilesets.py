"""A map's tilesets, and the best guess at what each of their tiles means."""

import os
import re
import unicodedata
from bisect import bisect_right
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
from PIL import Image

from rexqt.core.game import MapKit
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.disk import reading
from rexqt.files.faults import quoted
from rexqt.files.foreign import lookalikes, pictures
from rexqt.files.foreign.sources import CITY, NOTHING, START, Basis, Swatch
from rexqt.files.foreign.tiled.documents import TileFacts, Tileset, parse
from rexqt.files.kinds import Kind, kind_of, mistaken
from rexqt.files.maps import LARGEST, LONGEST_NAME
from rexqt.files.plaintext import is_one_line, one_line

_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]+:|:|//|/\?\?/", re.IGNORECASE)
"""An address, one of Tiled's own resources, or a share on another computer. A drive letter is none."""
_TELLING_PROPERTIES = ("terrain", "feature", "surface", "biome", "type", "class", "kind", "name")
_THUMBNAIL = (32, 32)
_SOLID = 0.75
"""The share of its square that a tile must cover to hide the ground below it."""


class Tiles:
    """One tileset. `folder` is where its paths start from."""

    def __init__(self, tileset: Tileset, folder: Path) -> None:
        self.tileset, self._folder = tileset, folder
        given = tileset.tiles
        self._facts = given if isinstance(given, dict) else {tile.id: tile for tile in given}
        self._grounds = defaultdict[int, Counter[str]](Counter)
        terrains = dict(enumerate(tileset.terrains))
        for number, tile in self._facts.items():
            self._grounds[number].update(terrains[part].name for part in tile.terrain if part in terrains)
        for wang in tileset.wangsets:
            colours = dict(enumerate(wang.colors, 1))
            for each in wang.wangtiles:
                self._grounds[each.tileid].update(
                    colours[part].name for part in each.wangid if part in colours
                )

    def facts(self, number: int) -> TileFacts:
        return self._facts.get(number) or TileFacts()

    def names(self, number: int) -> list[str]:
        """All that the tile is called, the most deliberate first."""
        facts = self.facts(number)
        notes = facts.notes()
        lowered = {key.lower(): value for key, value in notes.items()}
        names = [
            *(lowered.get(key, "") for key in _TELLING_PROPERTIES),
            facts.kind,
            *(key for key, value in notes.items() if value == "true"),
            *(name for name, _ in self._grounds[number].most_common(1)),
            PurePosixPath(facts.image).stem,
        ]
        return [one_line(name, LONGEST_NAME).strip() for name in names if name.strip()]

    def picture_path(self, number: int) -> Path | None:
        source = self.facts(number).image or self.tileset.image
        return _local(self._folder, source) if source else None

    def cut(self, sheet: Image.Image, number: int) -> Image.Image | None:
        """The tile's thumbnail, or None if the sheet is too small to hold it."""
        tileset, box = self.tileset, (0, 0, *sheet.size)
        if not self.facts(number).image:
            width, height, gap = max(1, tileset.tilewidth), max(1, tileset.tileheight), tileset.spacing
            row, column = divmod(number, max(1, (sheet.width - tileset.margin + gap) // (width + gap)))
            left, top = tileset.margin + column * (width + gap), tileset.margin + row * (height + gap)
            box = left, top, left + width, top + height
        if box[2] > sheet.width or box[3] > sheet.height:
            return None
        pixels = np.array(sheet.resize(_THUMBNAIL, Image.Resampling.NEAREST, box).convert("RGBA"))
        if key := re.fullmatch(r"#?([0-9a-fA-F]{6})", tileset.transparentcolor):
            pixels[(pixels[..., :3] == tuple(bytes.fromhex(key[1]))).all(axis=2)] = 0
        return Image.fromarray(pixels)


class Catalogue:
    """Every tile of a map, by its gid. Only the tilesets and pictures that are used are opened."""

    def __init__(self, tilesets: list[Tileset], folder: Path, kit: MapKit[Any]) -> None:
        self._tilesets = sorted(tilesets, key=lambda tileset: tileset.firstgid)
        self._folder, self._kit = folder, kit
        self._opened: dict[str | int, Tiles] = {}
        self._sheet: tuple[Path, Image.Image] | None = None
        self._unseen: dict[Tiles, Message] = {}

    @property
    def notes(self) -> tuple[Message, ...]:
        """One at most, however many pictures are missing."""
        line = translate("files", "Some tiles have no colours to guess from. {cause}")
        return tuple(line.format(cause=cause) for cause in self._unseen.values())[:1]

    def find(self, gid: int) -> tuple[Tiles, int]:
        """A tileset, and the tile's number in it."""
        index = bisect_right(self._tilesets, gid, key=lambda tileset: tileset.firstgid) - 1
        if index < 0:
            raise BadInput(translate("files", "The tile {gid} is in none of its tilesets.").format(gid=gid))
        tileset = self._tilesets[index]
        key = tileset.source or index
        if key not in self._opened:
            self._opened[key] = self._open(tileset.source) if tileset.source else Tiles(tileset, self._folder)
        return self._opened[key], gid - tileset.firstgid

    def swatch(self, gid: int, uses: int, is_ground: bool) -> Swatch:
        """`is_ground` says that somewhere nothing lies below it, so that it is more than decoration."""
        tiles, number = self.find(gid)
        names = tiles.names(number)
        meaning, basis = self._named(names)
        picture = self._picture(tiles, number, is_needed=basis is Basis.NONE)
        if basis is Basis.NONE:
            meaning, basis = self._coloured(picture, is_ground)
        label = f"{one_line(tiles.tileset.name, LONGEST_NAME)} {number}".strip()
        return Swatch(f"{label} ({names[0]})" if names else label, uses, meaning, basis, picture)

    def _open(self, source: str) -> Tiles:
        path = _local(self._folder, source)
        with reading(path, LARGEST) as file:
            if (kind := kind_of(file)) not in (Kind.TILESET, Kind.JSON, Kind.MAP):
                raise mistaken(kind, Kind.TILESET.value)
            return Tiles(parse(file.read(), Tileset), path.parent)

    def _named(self, names: list[str]) -> tuple[str, Basis]:
        kit = self._kit
        for name in names:
            if name.lower() in (*kit.terrains, *kit.features, CITY, START):
                return name.lower(), Basis.STATED
            if terrain := lookalikes.terrain_called(kit, name):
                return terrain, Basis.NAME
        return NOTHING, Basis.NONE

    def _coloured(self, picture: Image.Image | None, is_ground: bool) -> tuple[str, Basis]:
        if picture is None:
            return lookalikes.plain_land(self._kit) if is_ground else NOTHING, Basis.NONE
        pixels = np.asarray(picture).reshape(-1, 4)
        seen = pixels[pixels[:, 3] >= pictures.HALF_SEEN, :3]
        if not len(seen) or (not is_ground and len(seen) < _SOLID * len(pixels)):
            return NOTHING, Basis.COLOUR
        red, green, blue = np.median(seen, axis=0).astype(int).tolist()
        return lookalikes.terrain_coloured(self._kit, (red, green, blue)), Basis.COLOUR

    def _picture(self, tiles: Tiles, number: int, is_needed: bool) -> Image.Image | None:
        """The last sheet is kept, so ask in the order of the gids."""
        if tiles in self._unseen and tiles.tileset.image:
            return None
        try:
            if (path := tiles.picture_path(number)) is None:
                return None
            if self._sheet is None or self._sheet[0] != path:
                with reading(path, LARGEST) as file:
                    self._sheet = path, pictures.decode(file)
        except BadInput as error:
            if is_needed:
                self._unseen.setdefault(tiles, error.message)
            return None
        return tiles.cut(self._sheet[1], number)


def _local(folder: Path, source: str) -> Path:
    source = source.replace("\\", "/")
    if _ELSEWHERE.match(source) or not is_one_line(source):
        line = translate("files", "{source} is not the path of a file on this computer, so it is not opened.")
        raise BadInput(line.format(source=quoted(source)))
    try:
        os.fsencode(source)
    except UnicodeError:
        # Under a locale that cannot spell the name, its bytes on disk are still UTF-8.
        return folder / os.fsdecode(source.encode())
    # Reading the text joined its accents to their letters, but a Mac names files with them apart.
    apart = folder / unicodedata.normalize("NFD", source)
    return apart if os.path.lexists(apart) else folder / source

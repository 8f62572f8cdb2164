"""Maps: JSON that a person can read, edit and diff, with a string for each row of tiles."""

import json
import os
import string
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from rexqt.core.game import MapKit
from rexqt.core.grid import AnyGrid, Length, Tile
from rexqt.core.text import BadInput, translate
from rexqt.core.worldmap import Recipe, Region, Site, WorldMap
from rexqt.files import plaintext
from rexqt.files.bundled import bundled
from rexqt.files.disk import MEGABYTE, blaming, reading, write_whole
from rexqt.files.faults import convert, invalid_json, quoted
from rexqt.files.headers import check_format
from rexqt.files.kinds import Kind, kind_of, mistaken
from rexqt.files.map_faults import check_world, place_at
from rexqt.files.names import find_map_kit

FORMAT = 1
SUFFIX = ".rexmap"
LARGEST = 64 * MEGABYTE
LONGEST_NAME, LONGEST_REMARK = 80, 300

_LOOKALIKES = {
    "land": ".",
    "water": "~",
    "mountains": "^",
    "plains": ".",
    "ocean": "~",
    "shallows": "-",
    "depths": "=",
    "forbidden": "#",
}
"""Any other terrain is written as its initial, small or capital, or else another letter of its name."""
_SELDOM_SET = ("wrap_north_south", "shares")
"""A recipe's settings that are written only when they are in use."""

_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
_Remark = Annotated[str, Meta(max_length=LONGEST_REMARK)]


class _Place(Struct, forbid_unknown_fields=True, omit_defaults=True):
    column: int
    row: int


class _Feature(_Place):
    kind: str


class _Site(_Place):
    name: _Name = ""
    worth: int | None = None
    owner: Annotated[int, Meta(ge=1)] | None = None
    """A seat, counted from 1."""


class _Region(Struct, forbid_unknown_fields=True, omit_defaults=True):
    left: int
    top: int
    right: int
    bottom: int
    headquarters: _Place | None = None


class _MapFile(Struct, forbid_unknown_fields=True, kw_only=True):
    format: int
    game: str
    name: _Name = ""
    description: _Remark = ""
    credit: _Remark = ""
    look: _Name | UnsetType = UNSET
    recipe: Recipe | UnsetType = UNSET
    grid: str
    width: Length
    height: Length
    wraps_x: bool = False
    wraps_y: bool = False
    legend: dict[str, str]
    terrain: list[str]
    features: list[_Feature] = []
    cities: list[_Site] = []
    starts: list[_Site] = []
    regions: list[_Region] | UnsetType = UNSET


def read_map(path: Path) -> WorldMap:
    """Raises `BadInput`, and nothing else, for a file that is no sound map."""
    with reading(path, LARGEST) as file:
        if (kind := kind_of(file)) not in (Kind.MAP, Kind.JSON):
            raise mistaken(kind, Kind.MAP.value)
        fields = _parse(plaintext.decode(file.read()))
        if "format" not in fields and "legend" not in fields:
            raise mistaken(Kind.JSON, Kind.MAP.value)
        check_format(fields.get("format", FORMAT), FORMAT)
        return _unpack(convert(fields, _MapFile))


def bundled_maps(game: str) -> dict[str, WorldMap]:
    """The maps that ship with a game, by the stems of their files. Most games keep theirs in a folder."""
    folder = bundled("maps") / game if (bundled("maps") / game).is_dir() else bundled("maps")
    worlds = {path.stem: read_map(path) for path in folder.glob(f"*{SUFFIX}")}
    return {stem: worlds[stem] for stem in sorted(worlds) if worlds[stem].game == game}


def find_map(game: str, wanted: Path) -> WorldMap:
    """The map in that file or, if there is none, the bundled map with that name or stem, in any case."""
    if os.path.isfile(wanted):  # noqa: PTH113 - Path.is_file raises for a name that is too long.
        return read_map(wanted)
    worlds = bundled_maps(game)
    for stem, world in worlds.items():
        if str(wanted).casefold() in (stem, world.name.casefold()):
            return world
    if wanted.suffix or wanted.parent != Path() or os.path.lexists(wanted):
        return read_map(wanted)
    line = translate("files", "{source}: There is no such file or bundled map. Choose from: {known}.")
    raise BadInput(line.format(source=str(wanted), known=", ".join(worlds)))


def write_map(world: WorldMap, path: Path) -> None:
    """Raises `BadInput` for a map that could not be read back, or a file that cannot be written."""
    with blaming(path):
        fields = msgspec.to_builtins(_pack(world))
        _unpack(convert(fields, _MapFile))
    if recipe := fields.get("recipe"):
        fields["recipe"] = {key: value for key, value in recipe.items() if value or key not in _SELDOM_SET}
    lines = [f"  {_json(key)}: {_laid_out(value)}" for key, value in fields.items()]
    write_whole(path, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def _parse(text: str) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = json.loads(text, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise invalid_json(error) from None
    return fields


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadInput(translate("files", "The key {key} is given twice.").format(key=quoted(key)))
    return fields


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _laid_out(value: object) -> str:
    """A line for each row, feature or city."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {_json(item)}" for item in value) + "\n  ]"
    return _json(value)


def _pack(world: WorldMap) -> _MapFile:
    grid, legend = world.grid, dict[str, str]()
    for terrain in find_map_kit(world.game).terrains:
        letters = (
            _LOOKALIKES.get(terrain, "") + terrain[0] + terrain[0].upper() + terrain + string.ascii_uppercase
        )
        legend[next(letter for letter in letters if letter not in legend)] = terrain
    tiles = world.terrain.decode("latin-1").translate(dict(enumerate(legend)))
    return _MapFile(
        format=FORMAT,
        game=world.game,
        name=world.name,
        description=world.description,
        credit=world.credit,
        look=world.look or UNSET,
        recipe=world.recipe or UNSET,
        grid=grid.kind,
        width=grid.width,
        height=grid.height,
        wraps_x=grid.wraps_x,
        wraps_y=grid.wraps_y,
        legend=legend,
        terrain=[tiles[start : start + grid.width] for start in range(0, len(tiles), grid.width)],
        features=[_Feature(*grid.column_row(tile), kind) for tile, kind in sorted(world.features.items())],
        cities=[_pack_site(grid, city) for city in world.cities],
        starts=[_pack_site(grid, start) for start in world.starts],
        regions=[_pack_region(grid, region) for region in world.regions] or UNSET,
    )


def _pack_site(grid: AnyGrid, site: Site) -> _Site:
    owner = None if site.owner is None else site.owner + 1
    return _Site(*grid.column_row(site.tile), site.name, site.worth, owner)


def _pack_region(grid: AnyGrid, region: Region) -> _Region:
    home = None if region.headquarters is None else _Place(*grid.column_row(region.headquarters))
    return _Region(region.left, region.top, region.right, region.bottom, home)


def _unpack(source: _MapFile) -> WorldMap:
    kit = find_map_kit(source.game)
    grid = _grid(source, kit)
    world = WorldMap(
        source.game,
        grid,
        _terrain(source, kit),
        _features(source, kit, grid),
        cities=[_site(grid, city) for city in source.cities],
        starts=[_site(grid, start) for start in source.starts],
        regions=[_region(grid, region, number) for number, region in enumerate(source.regions or (), 1)],
        name=source.name,
        description=source.description,
        credit=source.credit,
        recipe=source.recipe or None,
        look=source.look or "",
    )
    check_world(world)
    return world


def _grid(source: _MapFile, kit: MapKit[Any]) -> AnyGrid:
    if source.grid != kit.grid.kind:
        line = translate("files", "grid must be {wanted} for this game, not {found}.")
        raise BadInput(line.format(wanted=quoted(kit.grid.kind), found=quoted(source.grid)))
    try:
        return kit.grid(source.width, source.height, source.wraps_x, source.wraps_y)
    except ValueError as error:
        raise BadInput(translate("files", "{fault}.").format(fault=error)) from None


def _terrain(source: _MapFile, kit: MapKit[Any]) -> bytearray:
    for letter, terrain in source.legend.items():
        if len(letter) != 1:
            line = translate("files", "A key of the legend must be one character, not {key}.")
            raise BadInput(line.format(key=quoted(letter)))
        if terrain not in kit.terrains:
            line = translate("files", "There is no terrain called {name}. Choose from: {known}.")
            raise BadInput(line.format(name=quoted(terrain), known=", ".join(kit.terrains)))
    if len(source.terrain) != source.height:
        line = translate("files", "The height is {height}, but the number of terrain rows is {rows}.")
        raise BadInput(line.format(height=source.height, rows=len(source.terrain)))
    for row, letters in enumerate(source.terrain):
        if len(letters) != source.width:
            line = translate("files", "The width is {width}, but the length of terrain row {row} is {found}.")
            raise BadInput(line.format(width=source.width, row=row, found=len(letters)))
        if strangers := set(letters) - source.legend.keys():
            column = min(map(letters.index, strangers))
            line = translate("files", "The letter {letter} at {place} is not in the legend.")
            raise BadInput(line.format(letter=quoted(letters[column]), place=place_at(column, row)))
    indices = {ord(letter): kit.terrains.index(terrain) for letter, terrain in source.legend.items()}
    return bytearray("".join(source.terrain).translate(indices), "latin-1")


def _features(source: _MapFile, kit: MapKit[Any], grid: AnyGrid) -> dict[Tile, str]:
    features = {}
    for feature in source.features:
        tile = _tile(grid, feature)
        if feature.kind not in kit.features:
            line = translate("files", "There is no feature called {name}. Choose from: {known}.")
            raise BadInput(line.format(name=quoted(feature.kind), known=", ".join(kit.features)))
        if tile in features:
            line = translate("files", "There are two features at {place}.")
            raise BadInput(line.format(place=place_at(feature.column, feature.row)))
        features[tile] = feature.kind
    return dict(sorted(features.items()))


def _site(grid: AnyGrid, source: _Site) -> Site:
    owner = None if source.owner is None else source.owner - 1
    return Site(_tile(grid, source), source.name, source.worth, owner)


def _region(grid: AnyGrid, source: _Region, number: int) -> Region:
    if not (0 <= source.left <= source.right < grid.width and 0 <= source.top <= source.bottom < grid.height):
        line = translate(
            "files", "Region {number} must lie on the map, from left to right and top to bottom."
        )
        raise BadInput(line.format(number=number))
    home = None if source.headquarters is None else _tile(grid, source.headquarters)
    return Region(source.left, source.top, source.right, source.bottom, home)


def _tile(grid: AnyGrid, place: _Place) -> Tile:
    if not (0 <= place.column < grid.width and 0 <= place.row < grid.height):
        line = translate("files", "There is no tile at {place}: counting from 0, the last is {last}.")
        last = place_at(grid.width - 1, grid.height - 1)
        raise BadInput(line.format(place=place_at(place.column, place.row), last=last))
    return Tile(place.row * grid.width + place.column)

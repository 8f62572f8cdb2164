"""A map as TMX, with its tileset inside it and the tileset's picture beside it."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from rexqt.core.worldmap import WorldMap
from rexqt.files.disk import check_writable, write_whole
from rexqt.files.foreign.pictures import encoded
from rexqt.files.foreign.sources import CITY, START
from rexqt.files.foreign.tiled.documents import Map
from rexqt.files.foreign.tiled.frame import centre, pitch
from rexqt.files.foreign.tiled.objects import HEADQUARTERS, OWNER, REGION, SEAT, WORTH
from rexqt.files.foreign.tiled.sheet import COLUMNS, draw_sheet, tile_names
from rexqt.files.names import find_map_kit

_SQUARES = Map(width=0, height=0, tilewidth=32, tileheight=32)
_HEXES = Map(width=0, height=0, tilewidth=32, tileheight=36, hexsidelength=18, orientation="hexagonal")
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PROPERTY_TYPES = {bool: "bool", int: "int", str: "string"}


def sheet_path(path: Path) -> Path:
    """Tiled would take a name with a colon in it for an address."""
    return path.with_name(_NOT_XML.sub("_", path.stem).replace(":", "_").replace("\\", "_") + "-tiles.png")


def write_tmx(world: WorldMap, path: Path) -> None:
    kit, grid = find_map_kit(world.game), world.grid
    shape, names = _HEXES if grid.odd_row_shift else _SQUARES, tile_names(kit)
    sheet = draw_sheet(kit, (shape.tilewidth, shape.tileheight))
    sizes = {"tilewidth": shape.tilewidth, "tileheight": shape.tileheight}
    root = _add(None, "map", version="1.8", orientation=shape.orientation, renderorder="right-down")
    _set(root, width=grid.width, height=grid.height, **sizes, infinite=0, nextlayerid=5)
    if grid.odd_row_shift:
        _set(root, hexsidelength=shape.hexsidelength, staggeraxis="y", staggerindex="odd")
    _describe(root, world)

    tileset = _add(root, "tileset", firstgid=1, name=world.game, **sizes)
    _set(tileset, tilecount=COLUMNS * sheet.height // shape.tileheight, columns=COLUMNS)
    _add(tileset, "image", source=sheet_path(path).name, width=sheet.width, height=sheet.height)
    for number, name in enumerate(names):
        _add(tileset, "tile", id=number, type=name)

    features = np.zeros(grid.area, np.int32)
    features[list(world.features)] = [names.index(name) + 1 for name in world.features.values()]
    _add_layer(root, 1, "Terrain", np.array(world.terrain, np.int32).reshape(grid.height, -1) + 1)
    _add_layer(root, 2, "Features", features.reshape(grid.height, -1))
    _add_objects(root, world, shape, names)
    indent(root, " ")

    check_writable(path)
    write_whole(sheet_path(path), encoded(sheet, "PNG"))
    write_whole(path, tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def _describe(root: Element, world: WorldMap) -> None:
    words = {"game": world.game, "name": world.name, "description": world.description, "credit": world.credit}
    words |= {"look": world.look} if world.look else {}
    recipe = {"recipe": json.encode(world.recipe).decode()} if world.recipe else {}
    _add_properties(root, **words, wraps_x=world.grid.wraps_x, wraps_y=world.grid.wraps_y, **recipe)


def _add_layer(root: Element, number: int, name: str, gids: NDArray[np.int32]) -> None:
    layer = _add(root, "layer", id=number, name=name, width=gids.shape[1], height=gids.shape[0])
    rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
    _add(layer, "data", encoding="csv").text = f"\n{rows}\n"


def _add_objects(root: Element, world: WorldMap, shape: Map, names: tuple[str, ...]) -> None:
    areas = _add(root, "objectgroup", id=3, name="Regions", color="#f3bb1c")
    towns = _add(root, "objectgroup", id=4, name="Cities")
    numbers = {}
    for kind, sites in ((START, world.starts), (CITY, world.cities)):
        for seat, site in enumerate(sites, 1):
            numbers[site.tile] = len(towns) + 1
            x, y = centre(shape, world.grid.column_row(site.tile))
            town = _add(towns, "object", id=numbers[site.tile], name=site.name, type=kind)
            _set(town, gid=names.index(kind) + 1, width=shape.tilewidth, height=shape.tileheight)
            _set(town, x=round(x - shape.tilewidth / 2), y=round(y + shape.tileheight / 2))
            figures = {
                SEAT: seat if kind == START else None,
                WORTH: site.worth,
                OWNER: None if site.owner is None else site.owner + 1,
            }
            if given := {key: figure for key, figure in figures.items() if figure is not None}:
                _add_properties(town, **given)
    across, down = map(round, pitch(shape))
    for seat, region in enumerate(world.regions, 1):
        area = _add(areas, "object", id=len(towns) + seat, type=REGION)
        _set(area, x=region.left * across, width=(region.right - region.left + 1) * across)
        _set(area, y=region.top * down, height=(region.bottom - region.top + 1) * down)
        town_number = 0 if region.headquarters is None else numbers.get(region.headquarters, 0)
        properties = _add_properties(area, **{SEAT: seat})
        _add(properties, "property", name=HEADQUARTERS, type="object", value=town_number)
    _set(root, nextobjectid=len(towns) + len(areas) + 1)


def _add_properties(parent: Element, **values: str | int) -> Element:
    properties = _add(parent, "properties")
    for name, value in values.items():
        spelt = str(value).lower() if isinstance(value, bool) else value
        _add(properties, "property", name=name, type=_PROPERTY_TYPES[type(value)], value=spelt)
    return properties


def _add(parent: Element | None, tag: str, /, **attributes: object) -> Element:
    element = Element(tag) if parent is None else SubElement(parent, tag)
    _set(element, **attributes)
    return element


def _set(element: Element, /, **attributes: object) -> None:
    element.attrib |= {name: _NOT_XML.sub("\ufffd", str(value)) for name, value in attributes.items()}

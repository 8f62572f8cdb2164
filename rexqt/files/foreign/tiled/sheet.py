"""The picture of the tileset that goes out with a map."""

from collections.abc import Sequence
from typing import Any

from PIL import Image, ImageDraw

from rexqt.core.game import MapKit
from rexqt.files.foreign import lookalikes
from rexqt.files.foreign.sources import CITY, START, Size

COLUMNS = 8
_FINENESS = 4
"""Pillow draws jagged edges, so tiles are drawn this much larger and then reduced."""
_INK = "#1f2a3a"
_TOWN_COLOURS = {CITY: "#c5352c", START: "#f4f2ea"}
_TOWN = ((2, 8.5), (2, 4.5), (3.5, 3), (5, 4.5), (5, 1.5), (8, 1.5), (8, 8.5))
_WAY = ((4, 0), (6, 0), (6, 4), (10, 4), (10, 6), (6, 6), (6, 10), (4, 10), (4, 6), (0, 6), (0, 4), (4, 4))
_DEPOSIT = ((5, 2), (8, 5), (5, 8), (2, 5))
_SQUARE = ((0, 0), (10, 0), (10, 10), (0, 10))
_HEX = ((5, 0), (10, 2.5), (10, 7.5), (5, 10), (0, 7.5), (0, 2.5))
"""Like the other outlines, in tenths of a tile."""


def tile_names(kit: MapKit[Any]) -> tuple[str, ...]:
    return (*kit.terrains, *kit.features, CITY, START)


def draw_sheet(kit: MapKit[Any], size: Size) -> Image.Image:
    outline = _HEX if kit.grid.odd_row_shift else _SQUARE
    tiles = [
        _tile(size, outline, lookalikes.spelt_colour(colour))
        for colour in lookalikes.terrain_colours(kit.terrains)
    ]
    for looks in map(lookalikes.feature_looks, kit.features):
        tiles.append(_tile(size, _WAY if looks.casing else _DEPOSIT, looks.colour, looks.casing or _INK))
    tiles += [_tile(size, _TOWN, _TOWN_COLOURS[name], _INK) for name in (CITY, START)]
    sheet = Image.new("RGBA", (COLUMNS * size[0], -(-len(tiles) // COLUMNS) * size[1]))
    for number, tile in enumerate(tiles):
        sheet.paste(tile, (number % COLUMNS * size[0], number // COLUMNS * size[1]))
    return sheet


def _tile(
    size: Size, shape: Sequence[tuple[float, float]], colour: str, rim: str | None = None
) -> Image.Image:
    tile = Image.new("RGBA", (size[0] * _FINENESS, size[1] * _FINENESS))
    corners = [(x * tile.width / 10, y * tile.height / 10) for x, y in shape]
    ImageDraw.Draw(tile).polygon(corners, colour, rim, _FINENESS)
    return tile.reduce(_FINENESS)

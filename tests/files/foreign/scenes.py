"""Small foreign files, and a map with one of everything."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard
from PIL import Image

from rexqt.core.grid import SquareGrid
from rexqt.core.text import BadInput
from rexqt.core.worldmap import Recipe, Region, Site, WorldMap
from rexqt.files.foreign import import_map

LETTERS = ".~^sj"
ROWS = ["~.^", "sj."]
GIDS = [2, 1, 3, 4, 5, 1]
"""`ROWS`, in `TILESET`."""
CLASSES = ("land", "water", "mountains", "swamp", "jungle", "road", "city")
TILES = "".join(f'<tile id="{number}" type="{name}"/>' for number, name in enumerate(CLASSES))
TILESET = f'<tileset firstgid="1" name="set">{TILES}</tileset>'
JSON_TILESET = {
    "firstgid": 1,
    "tiles": [{"id": number, "class": name} for number, name in enumerate(CLASSES)],
}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def furnished_world(game="rex", grid=None):
    grid = grid or SquareGrid(8, 6, wraps_x=True)
    return WorldMap(
        game,
        grid,
        bytearray([0, 0, 0, 2, 0, 3, 4, 1] * 6),
        features={2: "oil", 10: "road", 11: "mineral"},
        cities=[Site(28, '<b>a&"b"</b>'), Site(4)],
        starts=[Site(41, " 用户 Štěpán"), Site(8, "=1+1")],
        regions=[Region(3, 1, 7, 4, 28), Region(0, 0, 2, 5)],
        name="Île",
        description="Two shores.",
        credit="Drawn for a test.",
        recipe=Recipe(7, land=40),
    )


def rows(world):
    text = "".join(LETTERS[terrain] for terrain in world.terrain)
    return [text[start : start + world.grid.width] for start in range(0, len(text), world.grid.width)]


def notes(path):
    return "\n".join(map(str, import_map(path).notes))


def complaint(path):
    with pytest.raises(BadInput) as caught:
        import_map(path)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


def packed(gids, compression):
    return base64.b64encode(PACKERS[compression](np.array(gids, "<u4").tobytes())).decode()


def csv(gids):
    return f'<data encoding="csv">\n{",".join(map(str, gids))}\n</data>'


def layer(data):
    return f'<layer name="Ground" width="3" height="2">{data if isinstance(data, str) else csv(data)}</layer>'


def tmx(body, tileset=TILESET, more='width="3" height="2"'):
    head = f'<?xml version="1.0" encoding="UTF-8"?>\n<map {more} tilewidth="16" tileheight="16">'
    return f"{head}\n{tileset}\n{body}\n</map>"


def tmj(tilesets=(JSON_TILESET,), **fields):
    ground = {"type": "tilelayer", "width": 3, "height": 2, "data": GIDS} | fields
    return json.dumps({"width": 3, "height": 2, "layers": [ground], "tilesets": tilesets})


def save_picture(path, pixels, kind=np.uint8):
    Image.fromarray(np.array(pixels, kind)).save(path)
    return path

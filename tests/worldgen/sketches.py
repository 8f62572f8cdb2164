"""Maps of a game with three terrains."""

from rexqt.core.grid import HexGrid
from rexqt.core.worldmap import Site, WorldMap
from rexqt.worldgen.zoning import Zoning

ZONING = Zoning(("land", "water", "rock"), ("water",), ("rock",), {"land": 2, "water": 5, "rock": 20})


def sketch(picture, shape=HexGrid, **wraps):
    """From rows of `.~^` for terrains, `=` for roads, `H` for starts and `C` for cities."""
    rows = picture.split()
    marks = "".join(rows)
    return WorldMap(
        "any",
        shape(len(rows[0]), len(rows), **wraps),
        bytearray(max(0, ".~^".find(mark)) for mark in marks),
        features={tile: "road" for tile, mark in enumerate(marks) if mark == "="},
        cities=[Site(tile) for tile, mark in enumerate(marks) if mark == "C"],
        starts=[Site(tile) for tile, mark in enumerate(marks) if mark == "H"],
    )

"""Small maps drawn as text, and a game of hexes with sixteen terrains for the editor to meet."""

from dataclasses import replace
from types import SimpleNamespace

from rexqt.core.grid import HexGrid, SquareGrid, Tile
from rexqt.core.text import translate
from rexqt.core.worldmap import Fairness, Site, WorldMap
from rexqt.games import GAMES

LETTERS = ".~^sj"
LAND, WATER, MOUNTAINS, SWAMP, JUNGLE = range(5)


def world(*rows, hexes=False, **wraps):
    """`C` is a city, a digit a start and `o` oil, each on land."""
    grid = (HexGrid if hexes else SquareGrid)(len(rows[0]), len(rows), **wraps)
    marks = {Tile(tile): mark for tile, mark in enumerate("".join(rows))}
    starts = sorted((mark, tile) for tile, mark in marks.items() if mark.isdigit())
    return WorldMap(
        "hexes" if hexes else "rex",
        grid,
        bytearray(max(LETTERS.find(mark), LAND) for mark in marks.values()),
        {tile: "oil" for tile, mark in marks.items() if mark == "o"},
        cities=[Site(tile, f"City {tile}") for tile, mark in marks.items() if mark == "C"],
        starts=[Site(tile, f"Start {mark}") for mark, tile in starts],
    )


def plain(width, height, **rest):
    return world(*["." * width] * height, **rest)


def drawn(scene):
    marks = [LETTERS[terrain] for terrain in scene.terrain]
    for tile, name in scene.features.items():
        marks[tile] = "o" if name == "oil" else "="
    for site in scene.cities:
        marks[site.tile] = "C"
    for seat, site in enumerate(scene.starts, 1):
        marks[site.tile] = str(seat)
    width = scene.grid.width
    return tuple("".join(marks[start : start + width]) for start in range(0, len(marks), width))


def tiles_of(scene, terrain):
    return {tile for tile, kind in enumerate(scene.terrain) if kind == terrain}


def shape_of(grid, tiles):
    """Their centres, measured from the first, which tells a shape wherever it lies."""
    first = min(tiles)
    return {tuple(round(length, 3) for length in grid.offset(first, tile)) for tile in tiles}


def hex_game():
    rex = GAMES["rex"].map_kit

    def check_place(scene, thing, tile):
        if scene.terrain[tile] > JUNGLE:
            return translate("tests", "Nothing stands in a waste.")
        return rex.check_place(scene, thing, tile)

    kit = replace(
        rex,
        grid=HexGrid,
        terrains=(*rex.terrains, *(f"waste_{number}" for number in range(11))),
        problems=lambda rules, scene: [],
        fairness=lambda rules, scene: Fairness((), translate("tests", "Nothing")),
        facts=lambda rules, name: [],
        check_place=check_place,
    )
    return SimpleNamespace(name="hexes", title="Hexes", seats=range(2, 9), map_kit=kit)

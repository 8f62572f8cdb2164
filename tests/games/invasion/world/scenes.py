"""Maps and rules for the tests of world building."""

from functools import cache

import numpy as np
from msgspec import structs

from rexqt.core.grid import HexGrid
from rexqt.core.worldmap import Recipe, Site, WorldMap
from rexqt.files.rules import load_rules
from rexqt.games.invasion.game import INVASION
from rexqt.games.invasion.ground import Terrain
from rexqt.games.invasion.world import MAP_KIT
from rexqt.games.invasion.world.reach import survey_of
from rexqt.worldgen.survey import settled

RULES = load_rules(INVASION)

_TERRAINS = {
    "~": Terrain.OCEAN,
    "^": Terrain.MOUNTAINS,
    "P": Terrain.PEAKS,
    "%": Terrain.SWAMP,
    "#": Terrain.FORBIDDEN,
    "i": Terrain.ICE,
    "b": Terrain.SHALLOWS,
}


def edited(**tables):
    """The default rules with changes, such as `world={"roads": 0}`."""
    changed = {name: structs.replace(getattr(RULES, name), **keys) for name, keys in tables.items()}
    return structs.replace(RULES, **changed)


def build(seed=0, *size, rules=RULES, **settings):
    return MAP_KIT.build(rules, Recipe(seed, *size, **settings), lambda done, stage: None)


@cache
def usual_worlds():
    return [build(seed).world for seed in range(6)]


def drawn(picture):
    """A map from rows of `.~^P%#i` for terrains, `=` for roads, `b` bridges, `H` starts and `C` cities."""
    rows = picture.split()
    marks = "".join(rows)
    return WorldMap(
        "invasion",
        HexGrid(len(rows[0]), len(rows)),
        bytearray(_TERRAINS.get(mark, Terrain.PLAINS) for mark in marks),
        features={tile: "road" for tile, mark in enumerate(marks) if mark in "=b"},
        cities=[Site(tile) for tile, mark in enumerate(marks) if mark == "C"],
        starts=[Site(tile) for tile, mark in enumerate(marks) if mark == "H"],
    )


def tiles(sites):
    return [site.tile for site in sites]


def where(world, *terrains):
    return np.isin(np.frombuffer(world.terrain, np.uint8), terrains)


def home_islands(world):
    return len(set(survey_of(RULES, world).landmass[tiles(world.starts)]))


def is_all_in_reach(world):
    """Every start is an ocean port, and can take every city."""
    survey, cities = survey_of(RULES, world), settled(world)
    return all(
        survey.seaboard[start] and survey.conquerable(start, cities)[cities].all()
        for start in tiles(world.starts)
    )

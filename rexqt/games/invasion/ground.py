"""The terrains. A city overlays one of them, and a road may."""

from enum import IntEnum
from typing import Literal, get_args

TerrainName = Literal[
    "plains",
    "desert",
    "forbidden",
    "scrub",
    "forest",
    "jungle",
    "rugged",
    "hills",
    "mountains",
    "peaks",
    "swamp",
    "shallows",
    "ocean",
    "depths",
    "ice",
]
TERRAIN_NAMES: tuple[TerrainName, ...] = get_args(TerrainName)


class Terrain(IntEnum):
    """As stored in a terrain layer."""

    PLAINS = 0
    DESERT = 1
    FORBIDDEN = 2
    SCRUB = 3
    FOREST = 4
    JUNGLE = 5
    RUGGED = 6
    HILLS = 7
    MOUNTAINS = 8
    PEAKS = 9
    SWAMP = 10
    SHALLOWS = 11
    OCEAN = 12
    DEPTHS = 13
    ICE = 14


WATERS = (Terrain.SHALLOWS, Terrain.OCEAN, Terrain.DEPTHS)
"""A city beside one of these is a port."""
UNFIT_FOR_CITIES = (*WATERS, Terrain.FORBIDDEN, Terrain.PEAKS, Terrain.SWAMP, Terrain.ICE)

ROAD = "road"
"""The one feature of a map."""

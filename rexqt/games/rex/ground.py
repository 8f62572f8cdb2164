"""The surfaces and features of a Rex map, and the bytes that stand for them in map layers."""

from enum import IntEnum
from typing import Literal, get_args

SurfaceName = Literal["land", "water", "mountains", "swamp", "jungle"]
SURFACE_NAMES: tuple[SurfaceName, ...] = get_args(SurfaceName)

Resource = Literal["grain", "mineral", "oil"]
RESOURCES: tuple[Resource, ...] = get_args(Resource)


class Surface(IntEnum):
    """Numbered as in the original's map files."""

    LAND = 0
    WATER = 1
    MOUNTAINS = 2
    SWAMP = 3
    JUNGLE = 4


class Feature(IntEnum):
    """A tile holds at most one."""

    NONE = 0
    GRAIN = 1
    MINERAL = 2
    OIL = 3
    ROAD = 4
    RAIL = 5
    CANAL = 6
    MINE = 7
    DETECTOR = 8


FEATURE_NAMES = tuple(feature.name.lower() for feature in Feature if feature)

Work = Literal["road", "rail", "canal", "mine", "detector"]
"""A feature that a unit can lay."""

INFRASTRUCTURE = (Feature.ROAD, Feature.RAIL, Feature.CANAL)
"""Everyone sees these, may use them, and may shoot at them."""
TRAPS = (Feature.MINE, Feature.DETECTOR)
"""Only their owner sees these."""

MAP_FEATURES = tuple(feature.name.lower() for feature in Feature if feature and feature not in TRAPS)

YIELDS: dict[int, Resource] = {Feature.GRAIN: "grain", Feature.MINERAL: "mineral", Feature.OIL: "oil"}
"""What each kind of deposit gives."""

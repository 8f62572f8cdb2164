"""The two Earths of Imperium Rex."""

from pathlib import Path

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from earth.globe import ANTARCTIC, CREDIT, LOWLAND, Globe
from earth.places import CITIES, JUNGLES, PASSES, RANGES, SWAMPS
from rexqt.core.grid import SquareGrid
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.rex.ground import Surface
from rexqt.worldgen.layers import Mask, mask_of

GRID = SquareGrid(150, 100, wraps_x=True)
STARTS = ("New York", "Lisbon", "Beijing")
RUGGED = 320
"""The standard deviation of a tile's heights from which it is mountains."""
HIGH = 2300
TREE_LINE = 800
"""Rugged ground in a jungle region is jungle up to this mean height."""


def earths(etopo: Path) -> tuple[WorldMap, WorldMap]:
    """With and without rough ground."""
    globe = Globe(GRID, etopo)
    sites = {name: Site(globe.tile_at(place), name) for name, place in CITIES.items()}
    surfaces = _surfaces(globe, mask_of(GRID, (site.tile for site in sites.values())))
    earth = WorldMap(
        "rex",
        GRID,
        bytearray(surfaces),
        cities=[site for name, site in sites.items() if name not in STARTS],
        starts=[sites[name] for name in STARTS],
        name="Earth",
        description="Our own round world, with its real cities, mountains, jungles and swamps.",
        credit=CREDIT,
    )
    plain = structs.replace(
        earth,
        terrain=bytearray(np.where(surfaces == Surface.WATER, surfaces, np.uint8(Surface.LAND))),
        name="Earth, land and water only",
        description="The same round world and cities, with no rough ground to slow an advance.",
    )
    return earth, plain


def _surfaces(globe: Globe, cities: Mask) -> NDArray[np.uint8]:
    height = globe.height
    mountains = (globe.ruggedness > RUGGED) | (height > HIGH) | globe.along(RANGES.values())
    layers = [
        (~globe.land(cities), Surface.WATER),
        (cities | globe.along(PASSES.values()), Surface.LAND),
        (globe.inside(SWAMPS.values()) & (height < LOWLAND), Surface.SWAMP),
        (globe.inside(JUNGLES.values()) & (~mountains | (height < TREE_LINE)), Surface.JUNGLE),
        (mountains | (globe.latitudes < ANTARCTIC), Surface.MOUNTAINS),
    ]
    masks, surfaces = zip(*layers, strict=True)
    return np.asarray(np.select(masks, surfaces, Surface.LAND), np.uint8)

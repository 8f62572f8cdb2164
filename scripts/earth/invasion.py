"""The Earth of Invasion Force."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from earth import places
from earth.globe import ANTARCTIC, CREDIT, LOWLAND, Globe
from rexqt.core.grid import HexGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.games.invasion.ground import ROAD, Terrain
from rexqt.games.invasion.world.zoning import ZONING
from rexqt.worldgen.layers import Mask, as_tiles, beside, mask_of
from rexqt.worldgen.noise import noise, seeded
from rexqt.worldgen.roads import connect_cities

GRID = HexGrid(150, 96, wraps_x=True)
STARTS = ("New York", "Shanghai", "Lisbon", "Buenos Aires", "Sydney", "Cape Town", "Mumbai", "Los Angeles")
"""Any first few lie far apart."""

PEAKS, MOUNTAINS, HILLS, RUGGED = 950, 430, 270, 195
"""The standard deviation of a hex's heights from which it is each."""
ROOF, PLATEAU, HIGH = 5000, 2600, 1800
"""The mean height from which it is peaks, mountains, and mountains if it is rugged too."""
SHELF, ABYSS = 250, 4300
TUNDRA, PACK_ICE = 66, 80
DEAREST_ROAD = 18


def earth(etopo: Path) -> WorldMap:
    globe = Globe(GRID, etopo)
    sites = _sites(globe)
    cities = mask_of(GRID, (site.tile for site in sites.values()))
    land = globe.land(cities, places.CANALS.values())
    world = WorldMap(
        "invasion",
        GRID,
        bytearray(_terrain(globe, land, cities)),
        cities=[site for name, site in sites.items() if name not in STARTS],
        starts=[sites[name] for name in STARTS],
        name="Earth",
        description="Our own round world for up to eight, with its real cities, deserts, forests and ice.",
        credit=CREDIT,
    )
    roads = globe.along(places.ROADS.values()) & ~cities
    world.features = dict.fromkeys(as_tiles(np.flatnonzero(roads)), ROAD)
    world.features |= connect_cities(ZONING, world, DEAREST_ROAD, within=land | roads)
    return world


def _sites(globe: Globe) -> dict[str, Site]:
    """A city whose hex a strait needs steps to the nearest one beside it."""
    straits = globe.along([*places.CHANNELS.values(), *places.CANALS.values(), *places.LAKES.values()])
    land = globe.land(np.zeros(GRID.area, bool), places.CANALS.values())

    def site(name: str, latitude: float, longitude: float) -> Site:
        def distance(tile: Tile) -> float:
            return float(np.hypot(globe.latitudes[tile] - latitude, globe.longitudes[tile] - longitude))

        own = globe.tile_at((latitude, longitude))
        if straits[own]:
            return Site(min((tile for tile in GRID.neighbours(own) if land[tile]), key=distance), name)
        if name in places.PORTS and not beside(GRID, ~land)[own]:
            return Site(min((t for t in GRID.neighbours(own) if beside(GRID, ~land)[t]), key=distance), name)
        return Site(own, name)

    return {name: site(name, *place) for name, place in (places.CITIES | places.MORE_CITIES).items()}


def _terrain(globe: Globe, land: Mask, cities: Mask) -> NDArray[np.uint8]:
    patches = noise(GRID, seeded(0, "patches"), span=5)
    north, rough = globe.latitudes + 0.8 * patches, globe.ruggedness
    level = cities | globe.along(places.PASSES.values())
    jungle, ranges = globe.inside(places.JUNGLES.values()), globe.along(places.RANGES.values())
    mountains = (
        (rough > MOUNTAINS) | (globe.height > PLATEAU) | (rough > RUGGED) & (ranges | (globe.height > HIGH))
    )
    layers = [
        (~land & ((north > PACK_ICE + 1.5) | (north < ANTARCTIC - 7)), Terrain.ICE),
        (~land & ((globe.depth < SHELF) | beside(GRID, land) & (globe.depth < 6 * SHELF)), Terrain.SHALLOWS),
        (~land & (globe.depth > ABYSS) & ~beside(GRID, land), Terrain.DEPTHS),
        (~land, Terrain.OCEAN),
        (~cities & (globe.inside(places.ICE_CAPS.values()) | (north > PACK_ICE - 3)), Terrain.ICE),
        (north < ANTARCTIC, Terrain.ICE),
        (level & (rough > MOUNTAINS) & (globe.height > LOWLAND), Terrain.HILLS),
        (~level & ((rough > PEAKS) | (globe.height > ROOF)), Terrain.PEAKS),
        (~level & mountains, Terrain.MOUNTAINS),
        (~cities & globe.inside(places.SWAMPS.values()) & (globe.height < LOWLAND), Terrain.SWAMP),
        (~cities & jungle, Terrain.JUNGLE),
        (~level & ((rough > HILLS) | ranges), Terrain.HILLS),
        (~level & (rough > RUGGED) & ~globe.inside(places.FORESTS.values()), Terrain.RUGGED),
        (globe.inside(places.DESERTS.values()), Terrain.DESERT),
        (~cities & globe.inside(places.FORESTS.values()) & (patches > -1), Terrain.FOREST),
        (globe.inside(places.DESERTS.values(), 1.25) | globe.inside(places.STEPPES.values()), Terrain.SCRUB),
        (north > TUNDRA, Terrain.SCRUB),
        (~cities & globe.inside(places.JUNGLES.values(), 1.3) & (patches > 0), Terrain.FOREST),
    ]
    masks, terrains = zip(*layers, strict=True)
    return np.asarray(np.select(masks, terrains, Terrain.PLAINS), np.uint8)

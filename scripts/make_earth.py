"""Makes the two Earth maps in maps/ from NOAA's ETOPO 20-minute relief.

    python scripts/make_earth.py etopo20.cdf

Places are (latitude, longitude) in degrees, north and east positive. Heights are in metres.
"""

import argparse
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

import numpy as np
from msgspec import structs
from numpy.typing import ArrayLike, NDArray
from scipy.io import netcdf_file

from rexqt.core.grid import SquareGrid, Tile
from rexqt.core.worldmap import Site, WorldMap
from rexqt.files.bundled import bundled
from rexqt.files.maps import write_map
from rexqt.games.rex.ground import Surface
from rexqt.worldgen.geography import Geography, without_specks
from rexqt.worldgen.layers import Field, Mask, mask_of
from rexqt.worldgen.noise import noise, seeded

Place = tuple[float, float]
Region = tuple[float, float, float, float]
"""An oval: its middle, and how far it reaches in latitude and in longitude."""

GRID = SquareGrid(150, 100, wraps_x=True)
NORTH, SOUTH, WEST = 84.5, -72, -169
"""The seam runs through the Bering Strait, and only the shore of Antarctica shows."""
SAMPLES = 8
"""Along each side of a tile."""

DRY_SHARE = 0.45
RUGGED = 320
"""The standard deviation of a tile's heights from which it is mountains."""
HIGH = 2300
LOWLAND = 400
TREE_LINE = 800
"""Rugged ground in a jungle region is jungle up to this mean height."""
ANTARCTIC = -60

CREDIT = (
    "Relief: ETOPO 20-minute data, public domain, from NOAA/PMEL/TMAP’s Ferret. "
    "Resampled and altered for play; NOAA does not endorse this map."
)

# fmt: off
CHANNELS: dict[str, list[Place]] = {
    "Gibraltar": [(36, -9), (36, -1), (38, 4)],
    "Sicily": [(38.5, 9), (36, 13), (35, 17)],
    "Adriatic": [(44, 13.5), (41.5, 18), (38, 19)],
    "Bosporus": [(36, 25), (39.5, 25), (43, 30)],
    "Red Sea": [(33, 32), (28, 33.5), (20, 38.5), (12.5, 43.5), (12.5, 48)],
    "Hormuz": [(28.5, 50), (26, 53), (26, 56.5), (24, 59)],
    "English Channel": [(49.5, -6), (49.5, 2.5), (54, 2.5)],
    "Irish Sea": [(51, -6), (56, -6)],
    "Baltic": [(57, 7), (58, 10.5), (55.5, 12), (55, 16), (59, 20), (60, 27)],
    "Malacca": [(7, 97), (2.5, 99), (2.5, 101), (0.5, 101), (0.5, 106)],
    "Korea": [(32, 127), (36, 131)],
    "Torres": [(-10, 139), (-10, 146)],
    "Hudson": [(61, -82), (63.5, -78), (61, -65)],
    "Nares": [(75, -72), (78.5, -73), (81, -65), (83.5, -57)],
    "California": [(30, -113), (24, -108.5), (22, -108)],
    "Bering": [(63, -168.5), (69, -168.5)],
}
LAKES: dict[str, list[Place]] = {
    "Great Lakes": [(47.5, -89), (47, -85), (44.5, -82)],
    "Michigan": [(45, -87), (43.5, -87)],
    "Victoria": [(-1, 33), (-1.5, 33)],
    "Baikal": [(52, 107), (54.5, 109)],
}
NARROW_LANDS: dict[str, list[Place]] = {
    "Central America": [(17, -94), (14, -87), (10, -84), (8.5, -81), (8.5, -78), (6, -76)],
    "Florida": [(30, -82), (26, -81)],
    "Baja California": [(31, -116), (28, -115), (24, -112)],
    "Cuba": [(22, -82), (20.5, -76)],
    "Hawaii": [(21.3, -157.9), (20, -155.5)],
    "Italy": [(44, 11), (42, 13), (40, 16), (38, 15)],
    "Britain": [(51.5, -3), (51.5, 0), (55, -2), (57.5, -3.5)],
    "Malaya": [(13, 99.5), (8, 99.5), (3, 103)],
    "Sumatra": [(4.5, 96.5), (2.5, 96.5), (-4, 104)],
    "Sulawesi": [(1, 123), (-1, 121.5), (-4, 121.5)],
    "Java": [(-6.5, 106.5), (-8, 114)],
    "Philippines": [(17.5, 121), (14.5, 121), (8, 125)],
    "Japan": [(32, 131), (35, 134), (35.7, 139.5), (40, 141)],
    "New Zealand": [(-36.8, 174.8), (-40, 176)],
}
RANGES: dict[str, list[Place]] = {
    "Rockies": [(60, -127), (53, -119), (46, -112), (43, -109)],
    "Appalachians": [(35, -84), (40, -79)],
    "Urals": [(53, 58), (57, 59)],
    "Northern Urals": [(60, 59), (66, 61)],
    "Scandes": [(61, 8), (65, 14), (68, 18)],
    "Great Dividing Range": [(-36, 148), (-29, 150)],
}
"""Too low or too worn to be found from the relief."""
PASSES: dict[str, list[Place]] = {
    "Pyrenees": [(40, -5), (42.5, -1), (45, 1)],
    "Riviera": [(45, 3), (45, 9.5), (42, 12.5)],
    "Balkans": [(46, 20), (42, 26)],
    "Khyber": [(38, 66), (33, 72)],
    "South Pass": [(42, -105), (42, -113), (46, -121)],
}
"""Level ways for tanks, which cannot cross mountains without a road."""
JUNGLES: dict[str, Region] = {
    "Amazon": (-4, -63, 9, 15), "Central America": (13, -87, 7, 8), "Atlantic Forest": (-19, -41, 6, 3),
    "Congo": (0, 20, 5.5, 11), "Guinea": (6.5, -5, 3, 9), "Madagascar": (-18, 49.5, 7, 2.5),
    "Indochina": (17, 100, 9, 9), "Malay Archipelago": (0, 122, 11, 32), "Malabar": (10, 77, 5, 4),
    "Queensland": (-14, 144, 5, 3),
}
SWAMPS: dict[str, Region] = {
    "West Siberia": (60, 74, 3.5, 11), "Hudson Bay": (53, -86, 2.5, 8), "Pripet": (52, 28, 1.5, 4),
    "Everglades": (26, -81, 2, 2.5), "Mississippi": (30.5, -91, 2, 3.5), "Pantanal": (-18, -57, 3, 3),
    "Amazon mouth": (-1, -51, 2, 3), "Sudd": (8, 30.5, 2.5, 3), "Niger": (5.5, 6, 2, 2.5),
    "Sundarbans": (23, 89.5, 2, 3), "Mesopotamia": (31.5, 47, 2, 2.5), "Mekong": (10.5, 106, 2, 2.5),
    "New Guinea": (-7.5, 140, 2, 4), "Kolyma": (70, 153, 2, 9), "Yukon": (62, -163, 2, 4),
}
CITIES: dict[str, Place] = {
    "Anchorage": (61.2, -149.9), "Vancouver": (49.3, -123.1), "Los Angeles": (34.1, -118.2),
    "Denver": (39.7, -105), "Winnipeg": (49.9, -97.1), "Houston": (29.8, -95.4), "New York": (40.7, -74),
    "Mexico City": (19.4, -99.1), "Havana": (23.1, -82.4), "Honolulu": (21.3, -157.9),
    "Bogotá": (4.7, -74.1), "Lima": (-12, -77), "Manaus": (-3.1, -60), "Recife": (-8.1, -34.9),
    "Rio de Janeiro": (-22.9, -43.2), "Buenos Aires": (-34.6, -58.4),
    "Reykjavík": (64.1, -21.9), "London": (51.5, -0.1), "Lisbon": (38.7, -9.1), "Rome": (41.9, 12.5),
    "Berlin": (52.5, 13.4), "Moscow": (55.8, 37.6), "Istanbul": (41, 29),
    "Cairo": (30, 31.2), "Dakar": (14.7, -17.4), "Lagos": (6.5, 3.4), "Nairobi": (-1.3, 36.8),
    "Luanda": (-8.8, 13.2), "Cape Town": (-33.9, 18.4), "Maputo": (-26, 32.6),
    "Tehran": (35.7, 51.4), "Novosibirsk": (55, 82.9), "Delhi": (28.6, 77.2), "Mumbai": (19.1, 72.9),
    "Bangkok": (13.8, 100.5), "Jakarta": (-6.2, 106.8), "Manila": (14.6, 121), "Hong Kong": (22.3, 114.2),
    "Beijing": (39.9, 116.4), "Tokyo": (35.7, 139.7), "Irkutsk": (52.3, 104.3), "Yakutsk": (62, 129.7),
    "Perth": (-32, 115.9), "Sydney": (-33.9, 151.2), "Auckland": (-36.8, 174.8),
    "Darwin": (-12.5, 130.8), "Port Moresby": (-9.4, 147.2), "Petropavlovsk": (53, 158.6),
}
# fmt: on
STARTS = ("New York", "Lisbon", "Beijing")


def miller(latitude: ArrayLike) -> Field:
    """Miller's projection gives the crowded middle latitudes room, without Mercator's vast Arctic."""
    return np.asarray(np.arcsinh(np.tan(0.8 * np.radians(latitude))))


def latitude_at(rows: Field) -> Field:
    y = miller(NORTH) + (miller(SOUTH) - miller(NORTH)) * rows / GRID.height
    return np.asarray(np.degrees(np.arctan(np.sinh(y))) / 0.8)


def longitude_at(columns: Field) -> Field:
    return WEST + 360 * columns / GRID.width


def tile_at(place: Place) -> Tile:
    latitude, longitude = place
    row = GRID.height * (miller(latitude) - miller(NORTH)) / (miller(SOUTH) - miller(NORTH))
    return Tile(int(row) * GRID.width + int((longitude - WEST) % 360 / 360 * GRID.width))


LATITUDES = latitude_at(np.arange(GRID.area, dtype=np.float64) // GRID.width + 0.5)
LONGITUDES = longitude_at(np.arange(GRID.area, dtype=np.float64) % GRID.width + 0.5)


def read_relief(path: Path) -> Field:
    """A row of sampled heights for each tile."""
    with netcdf_file(path, mmap=False) as file:
        # The file starts in the south and at 20° east, and its last column repeats its first.
        heights = np.array(file.variables["ROSE"][:, :-1], float)
    per_degree = len(heights) / 180
    down, across = ((np.arange(tiles * SAMPLES) + 0.5) / SAMPLES for tiles in (GRID.height, GRID.width))
    rows = ((latitude_at(down) + 90) * per_degree).astype(int)
    columns = ((longitude_at(across) - 20) % 360 * per_degree).astype(int)
    blocks = heights[np.ix_(rows, columns)].reshape(GRID.height, SAMPLES, GRID.width, SAMPLES)
    return np.asarray(blocks.swapaxes(1, 2).reshape(GRID.area, -1))


def along(lines: Iterable[list[Place]]) -> Mask:
    """Unbroken lines, one tile thick."""
    mask = np.zeros((GRID.height, GRID.width), bool)
    for line in lines:
        for start, end in pairwise(map(tile_at, line)):
            steps = np.linspace(GRID.column_row(start), GRID.column_row(end), GRID.distance(start, end) + 1)
            columns, rows = np.rint(steps).astype(int).T
            mask[rows, columns] = True
    return mask.ravel()


def inside(regions: Iterable[Region]) -> Mask:
    """Their edges are frayed, so that none looks drawn with compasses."""
    edge = 1 + 0.15 * noise(GRID, seeded(0, "regions"), span=5)
    reaches = [
        np.hypot((LATITUDES - latitude) / tall, (LONGITUDES - longitude) / wide)
        for latitude, longitude, tall, wide in regions
    ]
    return np.asarray(np.min(reaches, axis=0) < edge)


def find_land(relief: Field, cities: Mask) -> Mask:
    land = ((relief > 0).mean(axis=1) >= DRY_SHARE) | along(NARROW_LANDS.values())
    land = without_specks(GRID, land & ~along(CHANNELS.values()), 2) | cities
    puddles = Geography(GRID, land).lakes & ~without_specks(GRID, ~land, 4)
    return (land | puddles) & ~along(LAKES.values())


def find_surfaces(relief: Field, cities: Mask) -> NDArray[np.uint8]:
    ground = np.maximum(relief, 0)
    height = ground.mean(axis=1)
    mountains = (ground.std(axis=1) > RUGGED) | (height > HIGH) | along(RANGES.values())
    layers = [
        (~find_land(relief, cities), Surface.WATER),
        (cities | along(PASSES.values()), Surface.LAND),
        (inside(SWAMPS.values()) & (height < LOWLAND), Surface.SWAMP),
        (inside(JUNGLES.values()) & (~mountains | (height < TREE_LINE)), Surface.JUNGLE),
        (mountains | (LATITUDES < ANTARCTIC), Surface.MOUNTAINS),
    ]
    masks, surfaces = zip(*layers, strict=True)
    return np.asarray(np.select(masks, surfaces, Surface.LAND), np.uint8)


def main() -> None:
    parser = argparse.ArgumentParser(description="Make the two Earth maps in maps/.")
    parser.add_argument("etopo", type=Path, help="etopo20.cdf, from NOAA's Ferret data sets")
    relief = read_relief(parser.parse_args().etopo)
    sites = {name: Site(tile_at(place), name) for name, place in CITIES.items()}
    surfaces = find_surfaces(relief, mask_of(GRID, (site.tile for site in sites.values())))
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
    write_map(earth, bundled("maps") / "earth.rexmap")
    write_map(plain, bundled("maps") / "earth-plain.rexmap")


if __name__ == "__main__":
    main()

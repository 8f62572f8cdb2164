"""The battle area: its three nested grids, addresses, distances and bearings. y grows downward."""

import math
import re
from collections.abc import Iterator

Location = tuple[int, int]
Vector = tuple[float, float]
"""A position, a velocity or a thrust."""

SECTOR = 10
QUADRANT = 100
SPACE = 1000
"""The widths of a sector, a quadrant and all space, in locations."""

STILL: Vector = (0.0, 0.0)

_GRAIN = 2**24
_ADDRESS = re.compile(r"[0-9]{6}")


def snap(x: float, y: float) -> Vector:
    """Round to a binary fraction. Sums of these are exact, so a formation never drifts on any machine."""
    return round(x * _GRAIN) / _GRAIN, round(y * _GRAIN) / _GRAIN


def length(x: float, y: float) -> float:
    """Unlike `math.hypot`, a square root is the same to the last bit everywhere."""
    return math.sqrt(x * x + y * y)


def plus(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1]


def location_of(position: Vector) -> Location:
    return math.floor(position[0]), math.floor(position[1])


def centre_of(location: Location) -> Vector:
    return location[0] + 0.5, location[1] + 0.5


def sector_of(location: Location) -> Location:
    """Its column and row among all sectors."""
    return location[0] // SECTOR, location[1] // SECTOR


def quadrant_of(location: Location) -> Location:
    return location[0] // QUADRANT, location[1] // QUADRANT


def is_on_map(point: Vector) -> bool:
    return 0 <= point[0] < SPACE and 0 <= point[1] < SPACE


def distance(a: Location, b: Location) -> int:
    return round(length(a[0] - b[0], a[1] - b[1]))


def is_within(reach: int, a: Location, b: Location) -> bool:
    """Whether `distance(a, b) <= reach`, without the root."""
    across, down = a[0] - b[0], a[1] - b[1]
    return across * across + down * down <= reach * reach + reach


def course(vector: Vector) -> int:
    """In whole degrees, clockwise from straight up; 0 for no vector."""
    x, y = vector
    return round(math.degrees(math.atan2(x, -y))) % 360 if x or y else 0


def bearing(origin: Vector, to: Vector) -> int:
    return course((to[0] - origin[0], to[1] - origin[1]))


def along(degrees: int, size: float) -> Vector:
    """The vector of that size on that bearing."""
    angle = math.radians(degrees)
    return snap(size * round(math.sin(angle), 9), -size * round(math.cos(angle), 9))


def address(location: Location) -> str:
    """Such as "43 67 24": the row and column of the quadrant, of the sector, and of the location."""
    return " ".join(
        row + column for column, row in zip(f"{location[0]:03}", f"{location[1]:03}", strict=True)
    )


def parse_address(text: str) -> Location | None:
    """Six digits, spaced in any way."""
    digits = "".join(text.split())
    return (int(digits[1::2]), int(digits[::2])) if _ADDRESS.fullmatch(digits) else None


def around(centre: Location) -> Iterator[Location]:
    """A location and then the others on the map, ring by ring, each ring's nearest first."""
    x, y = centre
    yield centre
    for ring in range(1, SPACE):
        for aside in range(ring + 1):
            offsets = {(a * ring, b * aside) for a in (-1, 1) for b in (-1, 1)}
            for across, down in sorted(offsets | {(down, across) for across, down in offsets}):
                if is_on_map((x + across, y + down)):
                    yield x + across, y + down

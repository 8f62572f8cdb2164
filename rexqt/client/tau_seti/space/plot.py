"""All that the view of space shows, as plain data. Places are in locations from the top left corner."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Place = tuple[float, float]
Holding = Literal["unknown", "empty", "blue", "red", "contested"]

SIDE_COLOURS = {"blue": "#5aa9ff", "red": "#ff6a55"}
"""Lighter than the liveries, to stand out on black."""
GOLD = "#ffd166"


class Outfit(NamedTuple):
    """What shows of a design from outside. Of an enemy's, only the size is known."""

    size: int
    reactors: int = 0
    engines: int = 0
    scanners: int = 0
    shields: int = 0
    turrets: int = 0
    short_guns: int = 0
    long_guns: int = 0
    short_tubes: int = 0
    long_tubes: int = 0
    plates: int = 0
    is_bomb: bool = False

    @property
    def rate(self) -> int:
        """Small, medium or large, from 0."""
        return (self.size > 10) + (self.size > 30)


class Vessel(NamedTuple):
    key: Hashable
    place: Place
    livery: str
    outfit: Outfit
    velocity: Place = (0, 0)
    heading: float | None = None
    """In degrees. With none, blue points up and red down."""
    health: float = 1
    is_hulk: bool = False
    is_burning: bool = False
    """Whether its engines are lit."""
    label: str = ""
    mark: int | None = None
    armies: int = 0
    is_in_danger: bool = False


class Station(NamedTuple):
    key: Hashable
    place: Place
    holding: Holding
    label: str
    is_star_base: bool = False
    is_owned: bool = False
    note: str = ""


class Ring(NamedTuple):
    centre: Place
    radius: float
    colour: str
    label: str = ""
    is_filled: bool = False
    bearing: float = 0
    """Where on the ring its label stands."""


class Trail(NamedTuple):
    """A ship's place now, and after each turn to come."""

    places: Sequence[Place]
    colour: str
    ending: Literal["rest", "crash", "open"] = "open"
    is_bold: bool = False
    """A bold one has its turns numbered."""


class Link(NamedTuple):
    start: Place
    end: Place
    kind: Literal["tow", "formation", "fire", "thrust", "leg"]


class Pin(NamedTuple):
    place: Place
    label: str
    colour: str


@dataclass(frozen=True)
class Plot:
    vessels: Sequence[Vessel] = ()
    stations: Sequence[Station] = ()
    coverage: Sequence[tuple[Place, float]] = ()
    """Each scanner, and its range."""


@dataclass(frozen=True)
class Sketch:
    """Lines laid over a plot: the orders given, or the one being weighed."""

    rings: Sequence[Ring] = ()
    trails: Sequence[Trail] = ()
    links: Sequence[Link] = ()
    pins: Sequence[Pin] = ()
    selected: frozenset[Hashable] = frozenset()
    candidates: frozenset[Hashable] = frozenset()
    """Ships that could be picked, or are being looked at."""

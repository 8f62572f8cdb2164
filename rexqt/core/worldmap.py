"""A map before any game is played on it."""

from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from rexqt.core.grid import AnyGrid, Grid, Tile
from rexqt.core.text import Message

UNKNOWN = 255
"""In a seat's copy of a terrain layer: a tile that it has never seen."""
FEWEST_IN_REACH = 2
"""The cities that a start needs within reach for its map to score at all."""


class Site(Struct, frozen=True):
    """Where a city stands. The game names one that has no name."""

    tile: Tile
    name: str = ""
    worth: int | None = None
    """In its game's own measure, such as industry; None for the usual."""
    owner: int | None = None
    """For one of `cities`: a seat that holds it from the start, in a game where a seat may hold several."""


class Worth(NamedTuple):
    """How a game measures its cities."""

    title: Message
    least: int
    most: int
    usual: int
    usual_if_held: int | None = None
    """For a city that a seat holds from the start, if that differs."""

    def of(self, site: Site, is_start: bool = False) -> int:
        if site.worth is not None:
            return site.worth
        return (
            self.usual_if_held if self.usual_if_held and (is_start or site.owner is not None) else self.usual
        )


class Wrap(Enum):
    """Which edges of a map are joined. The value is a grid's `wraps_x` and `wraps_y`."""

    NONE = False, False
    EAST_WEST = True, False
    NORTH_SOUTH = False, True
    BOTH = True, True


class Region(Struct, frozen=True):
    """A rectangle that one seat owns from the start. Its edges are columns and rows, and are part of it."""

    left: int
    top: int
    right: int
    bottom: int
    headquarters: Tile | None = None
    """One of the map's cities in it."""

    def covers(self, grid: Grid, tile: Tile) -> bool:
        column, row = grid.column_row(tile)
        return self.left <= column <= self.right and self.top <= row <= self.bottom

    def tiles(self, grid: AnyGrid) -> list[Tile]:
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [Tile(row * grid.width + column) for row in rows for column in columns]


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings of a generated map. Under the same rules, the same recipe gives the same map."""

    seed: int
    width: int = 60
    height: int = 40
    preset: str = "continents"
    land: int | None = None
    """Percent of the map; None for the preset's own share."""
    roughness: int = 50
    """From 0, smooth coasts and no mountains, to 100."""
    climate: int = 50
    """From 0, dry, to 100, wet."""
    wrap: bool = False
    """East-west."""
    seats: int = 2
    cities: int | None = None
    """Exactly this many, the starts among them; None for as many as the rules give the size."""
    wrap_north_south: bool = False
    shares: dict[str, int] = {}
    """Percent of the map for some terrains, by name. The rest is left to the other settings."""


class WorldMap(Struct):
    """Ground, and whatever its designer placed. A game generates the kinds of thing that it lacks."""

    game: str
    grid: AnyGrid
    terrain: bytearray
    """A byte a tile: an index into the terrains of the game's map kit."""
    features: dict[Tile, str] = {}
    """Names from the features of the game's map kit."""
    cities: list[Site] = []
    """Cities that no seat starts in."""
    starts: list[Site] = []
    """The seats' first cities, in seat order."""
    regions: list[Region] = []
    """In seat order. A game may be started from these in place of `starts`."""
    name: str = ""
    description: str = ""
    credit: str = ""
    """Whose work or data it was made from."""
    recipe: Recipe | None = None
    """What it was generated from, before any editing."""
    look: str = ""
    """How the editors and posters paint it, such as an era's key. One that the painter lacks is no fault."""


class Built(NamedTuple):
    """A generated map that is ready to play."""

    world: WorldMap
    warnings: tuple[Message, ...]
    """What its builder had to give way on."""


class Problem(NamedTuple):
    """Something that a map's designer should know of."""

    text: Message
    tiles: tuple[Tile, ...] = ()
    """Where to look. Empty if it concerns the whole map."""
    is_fatal: bool = False
    """The map cannot be saved or played as meant until it is mended."""


class Prospects(NamedTuple):
    """What lies within one start's reach, and what sort of place it is."""

    start: Site
    cities: int
    deposits: int
    has_ocean: bool
    """Whether a ship built there can put out to the ocean."""
    rival: int | None
    """Tiles to the nearest other start, if there is one."""
    worth: int = 0
    """Of those cities together, in a game whose cities differ in it."""


class Fairness(NamedTuple):
    """How evenly a map, as it is drawn, treats its starts."""

    starts: tuple[Prospects, ...]
    basis: Message
    """What counts as within reach, in a sentence."""

    @property
    def deposit_share(self) -> float:
        return worst_share([start.deposits for start in self.starts])

    @property
    def worth_share(self) -> float:
        return worst_share([start.worth for start in self.starts])

    @property
    def score(self) -> float:
        """The lowest of the shares; 0 with no start, or one that has under two cities in reach."""
        cities = city_fairness([start.cities for start in self.starts])
        return min(cities, self.deposit_share, self.worth_share)


def city_fairness(in_reach: list[int]) -> float:
    """Given each start's cities within reach: 0 if any has too few to score."""
    return worst_share(in_reach) if min(in_reach, default=0) >= FEWEST_IN_REACH else 0.0


def worst_share(counts: list[int]) -> float:
    """The least over the most: 1 when all are equal."""
    return min(counts) / max(counts) if any(counts) else 1.0

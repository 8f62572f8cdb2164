"""A map before any game is played on it."""

from msgspec import Struct

from rexqt.core.grid import AnyGrid, Tile

UNKNOWN = 255
"""In a seat's copy of a terrain layer: a tile that it has never seen."""


class Site(Struct, frozen=True):
    """Where a city stands. The game names one that has no name."""

    tile: Tile
    name: str = ""


class Region(Struct, frozen=True):
    """A rectangle that one seat owns from the start. Its edges are columns and rows, and are part of it."""

    left: int
    top: int
    right: int
    bottom: int
    headquarters: Tile | None = None
    """One of the map's cities in it."""

    def tiles(self, grid: AnyGrid) -> list[Tile]:
        rows, columns = range(self.top, self.bottom + 1), range(self.left, self.right + 1)
        return [Tile(row * grid.width + column) for row in rows for column in columns]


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

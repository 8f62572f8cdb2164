"""A map before any game is played on it."""

from msgspec import Struct

from rexqt.core.grid import AnyGrid, Tile

UNKNOWN = 255
"""In a seat's copy of a terrain layer: a tile that it has never seen."""


class Site(Struct, frozen=True):
    """Where a city stands. The game names one that has no name."""

    tile: Tile
    name: str = ""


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
    name: str = ""
    description: str = ""
    credit: str = ""
    """Whose work or data it was made from."""

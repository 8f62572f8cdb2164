"""What the Neutral Player keeps in mind between calls and in saves."""

from msgspec import Struct

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile


class Duty(Struct, omit_defaults=True):
    """Where one unit belongs and what it is about."""

    home: PieceId | None = None
    """None for a stray, which can reach no city."""
    newest_city: int = 0
    """The newest when it last looked for a home: a stray looks again once there is a newer, or a new way."""
    post: Tile | None = None
    """Where it stands when there is nothing to do."""
    raid: Tile | None = None
    patrol: Tile | None = None
    site: Tile | None = None
    """Where a layer means to lay its mine."""
    passed: Tile | None = None
    """The last tile at which a layer considered that."""
    is_returning: bool = False
    is_mending: bool = False
    rounds_held_up: int = 0
    in_reach: dict[Tile, bool] = {}
    """Whether the ground lets it raid each enemy base from its home."""
    goal: Tile | None = None
    route: list[Tile] = []
    """The steps that remain towards `goal`."""


class Memory(Struct):
    cup: Cup
    duties: dict[PieceId, Duty] = {}
    mines: dict[Tile, PieceId] = {}
    """Each with the city that had it laid."""
    ground: int = 0
    """A checksum of the roads, canals and mines by which the duties judged what is in reach."""
    turn: int = 0
    """The turn for which the three lists below were drawn up. Each shrinks as the round goes on."""
    homeless: list[PieceId] = []
    cities: dict[PieceId, list[PieceId]] = {}
    """Each with the units that belong to it."""
    units: list[PieceId] = []

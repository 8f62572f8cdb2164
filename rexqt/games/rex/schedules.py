"""Rail schedules, as saves and commands hold them."""

from typing import Annotated

from msgspec import Meta, Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import Resource


class Call(Struct, frozen=True, tag=True):
    """Go into a base, load and unload, and spend the rest of the turn there."""

    base: PieceId
    transfers: dict[Resource, int] = {}
    """The most of each to take on, or as a negative number to leave."""


class Waypoint(Struct, frozen=True, tag=True):
    tile: Tile


class Pause(Struct, frozen=True, tag=True):
    turns: Annotated[int, Meta(ge=1)]


Stop = Call | Waypoint | Pause


class Schedule(Struct, frozen=True):
    """After its last stop comes its first."""

    name: str
    stops: tuple[Stop, ...]


class Consignment(Struct, frozen=True):
    """A unit that a train takes on before any resources, when it next calls where the unit is."""

    cargo: PieceId
    to: PieceId


class Run(Struct, omit_defaults=True):
    """One train's way round a schedule."""

    schedule: int
    stop: int = 0
    turns_paused: int = 0
    is_held: bool = False
    """It has reported that its line is blocked."""
    consignment: Consignment | None = None

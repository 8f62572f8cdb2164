"""What a seat can witness. Class and field names are stored in saves."""

from typing import Literal

from msgspec import Struct

from rexqt.core.game import Event, Outcome, PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.specs import Tech
from rexqt.games.rex.state import Piece, Sighting

Interruption = Literal["no_route", "blocked", "leader_gone", "enemy", "low_fuel", "dry"]
Fate = Literal["shot", "crashed", "with_carrier", "with_city", "disbanded", "emptied"]


class Look(Struct, frozen=True, omit_defaults=True):
    """A piece as a witness saw it at one moment."""

    kind: str
    owner: int
    tile: Tile
    hits: int
    name: str = ""
    id: PieceId | None = None
    """Only for the witness's own."""

    @classmethod
    def own(cls, piece: Piece) -> "Look":
        return cls(piece.kind, piece.owner, piece.tile, piece.hits, piece.name, piece.id)


class Telling(Event, frozen=True):
    @property
    def is_telling(self) -> bool:
        return True


class Routine(Event, frozen=True):
    @property
    def is_news(self) -> bool:
        return False


class RoundBegan(Event, frozen=True):
    turn: int


class Moved(Routine, frozen=True):
    """One of the witness's own units took a step, and is now as `unit` shows."""

    unit: Look
    origin: Tile
    was_inside: bool
    is_inside: bool


class Explored(Telling, Routine, frozen=True):
    """New ground was seen, or a survey was tried."""


class Sighted(Telling, frozen=True):
    tile: Tile
    sighting: Sighting
    last_tile: Tile | None
    """Where the marker that this one replaces stood."""
    is_new: bool

    @property
    def is_news(self) -> bool:
        return self.is_new


class Vanished(Telling, Routine, frozen=True):
    """An enemy proved to be no longer where it was marked."""

    tile: Tile
    sighting: Sighting


class DepositFound(Telling, frozen=True):
    tile: Tile
    resource: Resource


class Attacked(Telling, frozen=True):
    attacker: Look | None
    """None if the witness cannot see what fired."""
    target: Look
    """As it was before the shots."""
    shots: int
    damage: int


class Lost(Event, frozen=True):
    unit: Look
    fate: Fate


class Captured(Telling, frozen=True):
    city: Look
    """Under its new owner."""
    loser: int


class EnemyAtGates(Event, frozen=True):
    """A city that holds its fire has enemies in range."""

    city: Look


class Interrupted(Event, frozen=True):
    unit: Look
    cause: Interruption


class Refuelled(Routine, frozen=True):
    unit: Look
    amount: int


class Repaired(Event, frozen=True):
    unit: Look


class Built(Event, frozen=True):
    city: Look
    kind: str
    is_stranded: bool = False


class Researched(Telling, frozen=True):
    city: Look
    tech: Tech
    level: int
    has_succeeded: bool


class HeadquartersMoved(Event, frozen=True):
    city: Look


class Dominating(Event, frozen=True):
    seat: int
    turns_left: int


class SeatOut(Telling, frozen=True):
    seat: int
    has_resigned: bool


class GameOver(Telling, frozen=True):
    outcome: Outcome


RexEvent = (
    RoundBegan
    | Moved
    | Explored
    | Sighted
    | Vanished
    | DepositFound
    | Attacked
    | Lost
    | Captured
    | EnemyAtGates
    | Interrupted
    | Refuelled
    | Repaired
    | Built
    | Researched
    | HeadquartersMoved
    | Dominating
    | SeatOut
    | GameOver
)

"""What a seat can witness. Class and field names are stored in saves."""

from typing import Literal

from msgspec import Struct, structs

from rexqt.core.events import GameOver, RoundBegan, Routine, SeatOut, Telling
from rexqt.core.game import Event, Milestone, PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.state import Mine, Sighting, Town, Unit
from rexqt.staff.missions.plans import MissionNews
from rexqt.staff.orders import Stop

Manner = Literal["advance", "assault", "strike"]
"""The winner takes the hex; takes the city, and is used up; or stays where it is."""
Interruption = Stop | Literal["enemy", "city", "landfall", "mine", "no_rally"]


class Look(Struct, frozen=True, omit_defaults=True):
    """A unit as it was at the time."""

    kind: str
    owner: int | None
    """None for a neutral city's militia."""
    tile: Tile
    hits: int
    name: str = ""
    number: int = 0
    id: PieceId | None = None
    """Only for the witness's own."""

    @classmethod
    def of(cls, unit: Unit) -> "Look":
        return cls(unit.kind, unit.owner, unit.tile, unit.hits, unit.name, unit.number, unit.id)

    def as_seen_by(self, seat: int) -> "Look":
        return self if seat == self.owner else structs.replace(self, id=None)


class Moved(Routine, frozen=True):
    """One's own unit, with its cargo."""

    unit: Look
    origin: Tile
    was_rolled: bool = False
    """It got into hard ground by luck."""

    @property
    def is_telling(self) -> bool:
        return self.was_rolled


class Bogged(Telling, Routine, frozen=True):
    """It failed to get into hard ground."""

    unit: Look
    tile: Tile
    percent: int
    is_under_orders: bool = False
    """It will try again by itself."""


class Explored(Telling, Routine, frozen=True):
    tiles: tuple[Tile, ...]


class Sighted(Telling, frozen=True):
    """What shows in a hex has changed."""

    tile: Tile
    before: Sighting | None
    after: Sighting | None
    origin: Tile | None = None
    """Where it was seen to come from."""

    @property
    def is_news(self) -> bool:
        before, after = self.before, self.after
        is_same = before and after and (before.kind, before.owner) == (after.kind, after.owner)
        return after is not None and self.origin is None and not is_same


class TownSeen(Telling, frozen=True):
    tile: Tile
    before: Town | None
    after: Town


class MineSeen(Telling, frozen=True):
    tile: Tile
    mine: Mine
    is_gone: bool = False

    @property
    def is_news(self) -> bool:
        return not self.is_gone


class Battle(Telling, frozen=True):
    """Both fighters are as they were before it."""

    attacker: Look
    defender: Look
    manner: Manner
    percent: float
    """The attacker's true chance."""
    blows: tuple[bool, ...]
    """For each round, whether the attacker won it."""
    hits_left: int
    """The winner's."""
    others: tuple[Look, ...] = ()
    """Lost with the loser: its cargo, its stack or its city's garrison."""
    city: str = ""
    is_militia: bool = False

    @property
    def is_won(self) -> bool:
        return self.blows[-1]

    @property
    def is_fight(self) -> bool:
        return True


class StruckNothing(Telling, frozen=True):
    unit: Look
    tile: Tile


class Captured(Telling, frozen=True):
    tile: Tile
    name: str
    taker: int
    former: int | None

    @property
    def milestone(self) -> Milestone:
        return "capture"


class Built(Event, frozen=True):
    unit: Look
    city: str


class BaseBuilt(Event, frozen=True):
    base: Look


class Fortified(Routine, frozen=True):
    unit: Look


class Loaded(Event, frozen=True):
    ship: Look
    count: int
    is_full: bool


class Repaired(Event, frozen=True):
    """It is whole again."""

    unit: Look


class Crashed(Event, frozen=True):
    unit: Look


class Interrupted(Event, frozen=True):
    """It has lost its standing order, or cannot take the one that its city gives."""

    unit: Look
    cause: Interruption
    enemy: Sighting | None = None
    """What it has seen, if that is the cause."""
    enemy_tile: Tile | None = None
    was_sentry: bool = False


class MineLaid(Routine, frozen=True):
    unit: Look


class MineCleared(Telling, frozen=True):
    """Told to the sweeper's side and to the mine's."""

    tile: Tile
    mine: Mine


class MineStruck(Telling, frozen=True):
    """Told to both sides."""

    unit: Look
    mine: Mine
    damage: int
    others: tuple[Look, ...] = ()
    """Its cargo, if it sank."""


InvasionEvent = (
    RoundBegan
    | Moved
    | Bogged
    | Explored
    | Sighted
    | TownSeen
    | MineSeen
    | Battle
    | StruckNothing
    | Captured
    | Built
    | BaseBuilt
    | Fortified
    | Loaded
    | Repaired
    | Crashed
    | Interrupted
    | MineLaid
    | MineCleared
    | MineStruck
    | MissionNews
    | SeatOut
    | GameOver
)

"""What a seat can witness. Class and field names are stored in saves."""

from typing import Literal

from msgspec import Struct

from rexqt.core.events import GameOver, RoundBegan, Routine, SeatOut, Telling
from rexqt.core.game import Event, Milestone, PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import TRAPS, Feature, Resource
from rexqt.games.rex.specs import Tech
from rexqt.games.rex.state import Letter, Overflight, Piece, Sighting, Stock
from rexqt.staff.missions.plans import MissionNews
from rexqt.staff.orders import Stop

Interruption = Stop | Literal["enemy", "dry", "junction", "mine", "no_rally"]
Fate = Literal[
    "shot",
    "crashed",
    "with_carrier",
    "with_city",
    "with_settlement",
    "disbanded",
    "emptied",
    "mined",
    "spent",
    "scuttled",
]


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
    is_bombing: bool = False
    percent: float | None = None
    """Each shot's chance, if the witness could know it, by the rules of the day. An older save lacks it."""

    @property
    def is_fight(self) -> bool:
        return True


class Lost(Event, frozen=True):
    unit: Look
    fate: Fate


class Captured(Telling, frozen=True):
    city: Look
    """Under its new owner."""
    loser: int

    @property
    def milestone(self) -> Milestone:
        return "capture"


class EnemyAtGates(Event, frozen=True):
    """A city that holds its fire has enemies in range."""

    city: Look


class Interrupted(Event, frozen=True):
    unit: Look
    cause: Interruption
    enemy: Sighting | None = None
    """What it has seen, if that is the cause."""
    enemy_tile: Tile | None = None
    was_sentry: bool = False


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


class Founded(Event, frozen=True):
    unit: Look


class Mended(Event, frozen=True):
    unit: Look


class Laid(Event, frozen=True):
    tile: Tile
    feature: Feature

    @property
    def is_news(self) -> bool:
        return self.feature in TRAPS


class FeatureAttacked(Telling, frozen=True):
    attacker: Look
    tile: Tile
    feature: Feature
    shots: int
    is_destroyed: bool


class FeatureLost(Telling, frozen=True):
    """Something that the witness laid is gone."""

    tile: Tile
    feature: Feature


class MineHit(Telling, frozen=True):
    unit: Look
    """As it was before the blast."""
    damage: int


class DetectorTripped(Telling, frozen=True):
    tile: Tile
    """The detector's: it cannot tell where the enemy is."""


class Devastated(Telling, frozen=True):
    """Everyone feels it, but only those who knew of the city learn which: as they last saw it."""

    city: Look | None


class Launched(Event, frozen=True):
    satellite: Look


class SatelliteSeen(Telling, frozen=True):
    overflight: Overflight


class SatelliteDowned(Telling, frozen=True):
    defence: Look | None
    """None for the satellite's owner."""
    satellite: Look


class Served(Event, frozen=True):
    """A train has called at a base, and taken on resources, or as negative amounts left them."""

    train: Look
    base: Look
    moved: Stock
    has_displaced: bool = False
    """The dice chose resources to make way for a priority cargo."""

    @property
    def is_telling(self) -> bool:
        return self.has_displaced

    @property
    def is_news(self) -> bool:
        return any(amount < 0 for amount in self.moved.values())


class PickedUp(Event, frozen=True):
    """A train has taken on its priority cargo."""

    cargo: Look
    base: Look


class Delivered(Event, frozen=True):
    cargo: Look
    base: Look


class TrainHeld(Event, frozen=True):
    """A scheduled train's line is blocked, and it waits."""

    train: Look


class Traded(Telling, frozen=True):
    resource: Resource
    ordered: int
    packs: int
    credits: int


class MarketMoved(Event, frozen=True):
    prices: tuple[int, ...]
    """What a pack of each resource now sells for."""


class Received(Event, frozen=True):
    letter: Letter


class HeadquartersMoved(Event, frozen=True):
    city: Look


class Dominating(Event, frozen=True):
    seat: int
    turns_left: int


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
    | Founded
    | Mended
    | Laid
    | FeatureAttacked
    | FeatureLost
    | MineHit
    | DetectorTripped
    | Devastated
    | Launched
    | SatelliteSeen
    | SatelliteDowned
    | Served
    | PickedUp
    | Delivered
    | TrainHeld
    | Traded
    | MarketMoved
    | Received
    | HeadquartersMoved
    | Dominating
    | MissionNews
    | SeatOut
    | GameOver
)

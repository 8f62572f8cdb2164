"""What a seat witnesses. Each holds all that its line in the log and its animation need."""

from typing import Literal

from msgspec import Struct

from rexqt.core.events import GameOver, Routine, SeatOut, Telling
from rexqt.core.game import Event, Milestone, PieceId
from rexqt.core.grid import Tile
from rexqt.games.in_time.battle.state import Battle, Charge, Post, Stage, Verdict
from rexqt.games.in_time.state import Sighting

Fate = Literal["battle", "caught", "cut_off"]
Stoppage = Literal["enemy_sighted", "enemy_ahead", "no_route", "cornered"]


class PhaseBegan(Telling, frozen=True):
    turn: int
    seat: int
    is_muster: bool


class SightingReport(Event, frozen=True):
    """All that is in sight as the witness's phase begins, if anything is."""

    sightings: tuple[Sighting, ...]


class Bought(Event, frozen=True):
    unit: PieceId
    kind: str
    tile: Tile
    pieces: tuple[str, ...]
    price: int
    is_new: bool
    """Otherwise the pieces joined a unit that was there."""


class Healed(Event, frozen=True):
    unit: PieceId
    kind: str
    tile: Tile
    hits: int


class Moved(Routine, frozen=True):
    """One step of one of the witness's own units."""

    unit: PieceId
    kind: str
    start: Tile
    to: Tile


class Halted(Event, frozen=True):
    unit: PieceId
    kind: str
    tile: Tile
    reason: Stoppage
    enemy: Sighting | None = None


class Woke(Event, frozen=True):
    """A unit that was standing by."""

    unit: PieceId
    kind: str
    tile: Tile
    enemy: Sighting


class Spotted(Telling, frozen=True):
    """A rival's unit has come in sight, or shows more or other than it did."""

    sighting: Sighting
    is_new: bool

    @property
    def is_news(self) -> bool:
        return self.is_new


class SeenMoving(Routine, frozen=True):
    """One step of a rival's unit that was in sight before it and after."""

    sighting: Sighting
    start: Tile


class LostSight(Routine, frozen=True):
    sighting: Sighting


class UnitDestroyed(Telling, frozen=True):
    owner: int
    by: int
    unit: int
    """Its id to its owner, and its sighting's number to the other."""
    kind: str
    tile: Tile
    fate: Fate
    score: int
    """What it gave beyond the pieces that fell on the field."""


class BattleBegan(Telling, frozen=True):
    battle: Battle
    """A copy, as it stood before deployment."""

    @property
    def milestone(self) -> Milestone:
        return "fight"


class Deployed(Routine, frozen=True):
    camp: int
    posts: tuple[Post, ...]


class StepBegan(Routine, frozen=True):
    """Not given for a step in which its camp could do nothing."""

    stage: Stage
    camp: int
    phase: int


class HandedOver(Routine, frozen=True):
    camp: int
    charge: Charge


class Advanced(Routine, frozen=True):
    fighter: int
    route: tuple[Tile, ...]
    """From the hex that it left."""


class Wound(Struct, frozen=True):
    fighter: int
    camp: int
    kind: str
    tile: Tile
    damage: int
    hits_left: int
    is_splash: bool


class Fired(Routine, frozen=True):
    fighter: int
    camp: int
    kind: str
    start: Tile
    at: Tile
    miss: int
    """The chance that it had of missing."""
    has_missed: bool
    wounds: tuple[Wound, ...]

    @property
    def is_telling(self) -> bool:
        return self.miss > 0


class BattleEnded(Telling, frozen=True):
    tile: Tile
    seats: tuple[int, int]
    verdict: Verdict
    casualties: tuple[tuple[str, ...], tuple[str, ...]]
    """By the camp that lost them."""


class Retreated(Telling, frozen=True):
    """It follows the `Moved` or `SeenMoving` that shows the step."""

    owner: int
    start: Tile
    to: Tile


class Occupying(Event, frozen=True):
    tile: Tile
    name: str
    turns_left: int
    is_for_supply: bool
    """Otherwise the city is being taken."""


class CityTaken(Telling, frozen=True):
    tile: Tile
    name: str
    seat: int
    loser: int | None

    @property
    def milestone(self) -> Milestone:
        return "capture"


class SupplyOpened(Event, frozen=True):
    tile: Tile
    name: str


class CityShrank(Event, frozen=True):
    tile: Tile
    name: str
    value: int


class PhaseScored(Telling, frozen=True):
    city_score: int
    total: int
    income: int


TimeEvent = (
    PhaseBegan
    | SightingReport
    | Bought
    | Healed
    | Moved
    | Halted
    | Woke
    | Spotted
    | SeenMoving
    | LostSight
    | UnitDestroyed
    | BattleBegan
    | Deployed
    | StepBegan
    | HandedOver
    | Advanced
    | Fired
    | BattleEnded
    | Retreated
    | Occupying
    | CityTaken
    | SupplyOpened
    | CityShrank
    | PhaseScored
    | SeatOut
    | GameOver
)

"""Everything that changes in a game of Rex, as plain data.

Saves leave out fields that hold their defaults, so a released default must never change.
"""

from typing import Literal

from msgspec import Struct

from rexqt.core import game
from rexqt.core.dice import Dice
from rexqt.core.game import Outcome, PieceId
from rexqt.core.grid import SquareGrid, Tile
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.schedules import Run, Schedule
from rexqt.games.rex.specs import Tech
from rexqt.staff.charters import Charter, Decision, Policy
from rexqt.staff.groups import Group
from rexqt.staff.missions.plans import Mission
from rexqt.staff.orders import Order

LIVERIES = ("white", "black", "yellow")
NEUTRAL_LIVERY = "red"
MOST_SIDES = len(LIVERIES) + 1


Stock = dict[Resource, int]
Good = Resource | Literal["credits", "fuel"]
Flow = Literal[
    "opening", "tax", "collected", "built", "research", "traded", "plundered", "burnt", "destroyed", "edited"
]
Heading = tuple[Literal[-1, 0, 1], Literal[-1, 0, 1]]
"""Columns and rows. A satellite that has neither holds its place."""


class Piece(Struct, kw_only=True, omit_defaults=True):
    """What the manual calls an object: a unit, a city or a satellite."""

    id: PieceId
    owner: int
    kind: str
    tile: Tile
    hits: int
    """For a city, those of all its guards together."""
    name: str = ""
    moves: int = 0
    """Movement points left. A city has one until it has fired."""
    acts: int = 0
    """How many steps and attacks it has made, so that each has dice of its own."""
    holds: list[PieceId] = []
    """Its garrison or cargo."""
    stock: Stock = {}
    """What a container or a train holds; and a base, unless resources are pooled."""

    @property
    def key(self) -> int:
        """Tells it from every piece of every side."""
        return self.id * MOST_SIDES + self.owner


class Unit(Piece, kw_only=True):
    fuel: int = 0
    inside: PieceId | None = None
    """The base or carrier that holds it."""
    order: Order | None = None
    former: Order | None = None
    """The order that is set aside: paused, interrupted, or waiting for a refit."""
    knows_fuel_is_low: bool = False
    """Its order was given with too little fuel to get back, so it is not stopped for that again."""
    charges: int = 0
    has_served: bool = False
    """A repair unit has had its patient for this round."""
    is_suspended: bool = False
    """A settlement has been told not to collect."""
    auto_lays: bool = False
    finds_own_way: bool = False
    """A train takes the shortest route at a junction, and does not ask."""
    run: Run | None = None
    """A train's place in its schedule. It keeps this when its order is cleared, so that it can resume."""


class Satellite(Piece, kw_only=True):
    """Once it is launched. Until then it is a unit in its city."""

    heading: Heading
    charges: int


class Overflight(Struct, frozen=True):
    """An enemy satellite, seen at the start of this round."""

    tile: Tile
    kind: str
    owner: int


class Letter(Struct, frozen=True):
    turn: int
    sender: int
    recipient: int
    text: str


class Job(Struct, omit_defaults=True):
    kind: str
    ticket: int
    """Its place in the seat's queue for the stock: lowest first."""
    repeat: bool = False
    is_paid: bool = False
    progress: int = 0


class Line(Struct, omit_defaults=True):
    """One of a city's three technologies, and what it is building."""

    research_turn: int
    """The first turn on which the next level may be attempted."""
    level: int = 1
    job: Job | None = None


class City(Piece, kw_only=True):
    lines: dict[Tech, Line]
    held_since: int
    auto_fire: bool = True
    charter: Charter | None = None
    decisions: tuple[Decision, ...] = ()

    @property
    def top_level(self) -> int:
        return max(line.level for line in self.lines.values())


class Sighting(Struct, frozen=True, omit_defaults=True):
    """An enemy as it was last seen."""

    kind: str
    owner: int
    hits: int
    seen: int
    """The watcher's round in which it counts as of age 0."""
    contact: int
    """The watcher's own number for this enemy, the same each time that it is seen."""
    name: str = ""
    levels: tuple[int, ...] = ()
    """A city's tech levels."""

    @property
    def is_city(self) -> bool:
        return bool(self.levels)


class Record(Struct, omit_defaults=True):
    """A side's war so far."""

    built: dict[str, int] = {}
    units_lost: int = 0
    units_destroyed: int = 0
    cities_taken: int = 0
    cities_lost: int = 0
    ledger: dict[Flow, dict[Good, int]] = {}
    """All that it has gained, and as negative amounts spent. Each good's entries total what it holds."""


class Side(Struct, kw_only=True, omit_defaults=True):
    """A seat's own pieces and all that it knows. Nothing here is secret from it."""

    seat: int
    is_neutral: bool = False
    round: int = 0
    """The turn of the last round that it began."""
    units: dict[PieceId, Unit] = {}
    cities: dict[PieceId, City] = {}
    board: dict[Tile, PieceId] = {}
    """Its cities, and the units that stand in the open."""
    satellites: dict[PieceId, Satellite] = {}
    headquarters: PieceId | None = None
    stock: Stock
    """The pooled stock. Without pooling it stays empty."""
    trades: Stock = {}
    """Packs to buy, or as a negative number to sell, at the end of this round."""
    prices_seen: list[int] = []
    schedules: dict[int, Schedule] = {}
    detectors: dict[Tile, int] = {}
    """Each with the last of the side's rounds after which it reported, or -1."""
    overflights: list[Overflight] = []
    letters: list[Letter] = []
    """The latest that it has sent and received."""
    credits: int = 0
    harvest: dict[Tile, PieceId] = {}
    """The deposits that it collected from this round, each with the base that did."""
    contested: list[Tile] = []
    """Known deposits in its range that a rival claimed first."""
    terrain: bytearray
    features: bytearray
    surveyed: bytearray
    sightings: dict[Tile, Sighting] = {}
    turns_without_city: int = 0
    missions: dict[int, Mission] = {}
    record: Record
    groups: dict[int, Group] = {}
    pieces_made: int = 0
    tickets_issued: int = 0
    contacts_made: int = 0
    usual_policy: Policy | None = None
    """Of the governor that each city it gains is given."""

    def piece(self, id: PieceId) -> Unit | City:
        return self.units.get(id) or self.cities[id]

    def next_id(self) -> PieceId:
        self.pieces_made += 1
        return PieceId(self.pieces_made)


class Standing(game.Standing):
    turns_dominant: int = 0
    """For how many turns running it has held enough cities for a quick victory."""


class Market(Struct, omit_defaults=True):
    packs: Stock
    history: list[tuple[int, int, int]] = []
    """The packs of each resource at the end of every turn."""


class Public(Struct, omit_defaults=True):
    """What every seat knows."""

    grid: SquareGrid
    standings: list[Standing]
    """By seat; the Neutral Player's is the last."""
    city_count: int
    market: Market
    turn: int = 1
    acting: int = 0
    outcome: Outcome | None = None
    is_edited: bool = False

    @property
    def neutral_seat(self) -> int:
        return len(self.standings) - 1

    @property
    def is_practice(self) -> bool:
        """Whether one seat plays alone against the Neutral Player."""
        return self.neutral_seat == 1


class Contact(Struct, array_like=True):
    """Which enemy piece a sighting is of. Kept from the watcher, since piece ids count what was built."""

    number: int
    tile: Tile
    seen: int


class Broker(Struct, omit_defaults=True):
    """The Neutral Player's mind on the market."""

    next_turn: int = 0
    """Of its next trade of its own; 0 until it has chosen one."""
    provocation: tuple[Resource, int] | None = None
    """The last trade by a seat in this turn."""


class State(Struct, omit_defaults=True):
    public: Public
    dice: Dice
    terrain: bytearray
    features: bytearray
    sides: list[Side]
    contacts: list[dict[int, Contact]]
    """By watching seat, then by the key of the piece seen."""
    broker: Broker
    builders: dict[Tile, int] = {}
    """The seat that laid each feature."""
    post: list[Letter] = []
    """Those that wait for their reader's round."""
    clashes: dict[int, bool] = {}
    """The seats that have fought the Neutral Player since their last round began: whether they attacked."""
    claims: dict[Tile, int] = {}
    """The seat that has collected from each deposit the longest."""

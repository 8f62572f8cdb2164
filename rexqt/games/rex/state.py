"""Everything that changes in a game of Rex, as plain data.

Saves leave out fields that hold their defaults, so a released default must never change.
"""

from msgspec import Struct

from rexqt.core.dice import Dice
from rexqt.core.game import Outcome, PieceId
from rexqt.core.grid import SquareGrid, Tile
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.specs import Tech
from rexqt.staff.orders import Order

LIVERIES = ("white", "black", "yellow")
NEUTRAL_LIVERY = "red"
MOST_SIDES = len(LIVERIES) + 1


class Piece(Struct, kw_only=True, omit_defaults=True):
    """What the manual calls an object: a unit or a city."""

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

    @property
    def key(self) -> int:
        """Tells it from every piece of every side."""
        return self.id * MOST_SIDES + self.owner


class Unit(Piece, kw_only=True):
    fuel: int = 0
    inside: PieceId | None = None
    """The city or carrier that holds it."""
    order: Order | None = None
    knows_fuel_is_low: bool = False
    """Its order was given with too little fuel to get back, so it is not stopped for that again."""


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
    headquarters: PieceId | None = None
    stock: dict[Resource, int]
    credits: int = 0
    harvest: dict[Tile, PieceId] = {}
    """The deposits that it collected from this round, each with the city that did."""
    contested: list[Tile] = []
    """Known deposits in its range that a rival claimed first."""
    terrain: bytearray
    features: bytearray
    surveyed: bytearray
    sightings: dict[Tile, Sighting] = {}
    turns_without_city: int = 0
    record: Record
    pieces_made: int = 0
    tickets_issued: int = 0
    contacts_made: int = 0

    def piece(self, id: PieceId) -> Unit | City:
        return self.units.get(id) or self.cities[id]

    def next_id(self) -> PieceId:
        self.pieces_made += 1
        return PieceId(self.pieces_made)


class Standing(Struct, omit_defaults=True):
    """What everyone knows of a side."""

    name: str
    livery: str
    is_out: bool = False
    turns_dominant: int = 0
    """For how many turns running it has held enough cities for a quick victory."""


class Public(Struct, omit_defaults=True):
    """What every seat knows."""

    grid: SquareGrid
    standings: list[Standing]
    """By seat; the Neutral Player's is the last."""
    city_count: int
    turn: int = 1
    acting: int = 0
    outcome: Outcome | None = None

    @property
    def neutral_seat(self) -> int:
        return len(self.standings) - 1


class Contact(Struct, array_like=True):
    """Which enemy piece a sighting is of. Kept from the watcher, since piece ids count what was built."""

    number: int
    tile: Tile
    seen: int


class State(Struct, omit_defaults=True):
    public: Public
    dice: Dice
    terrain: bytearray
    features: bytearray
    sides: list[Side]
    contacts: list[dict[int, Contact]]
    """By watching seat, then by the key of the piece seen."""
    claims: dict[Tile, int] = {}
    """The seat that has collected from each deposit the longest."""

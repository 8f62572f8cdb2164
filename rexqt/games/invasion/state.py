"""Everything that changes in a game of Invasion Force, as plain data.

Saves leave out fields that hold their defaults, so a released default must never change.
"""

from msgspec import Struct

from rexqt.core.dice import Dice
from rexqt.core.game import Outcome, PieceId, Standing
from rexqt.core.grid import HexGrid, Tile
from rexqt.games.invasion.specs import Domain
from rexqt.staff.charters import Charter, Decision, Policy
from rexqt.staff.groups import Group
from rexqt.staff.missions.plans import Mission
from rexqt.staff.orders import AnyDuty, GoHome, GoTo, Patrol, Paused, Standby

LIVERIES = ("red", "sky", "orange", "green", "brown", "purple", "grey", "tan")
NEUTRAL_LIVERY = "white"
SEATS = range(2, len(LIVERIES) + 1)


class Load(Struct, frozen=True, tag=True):
    """Pull the neighbours aboard each turn, until full."""


class Fortify(Struct, frozen=True, tag=True):
    """Spend a whole turn digging in, and then stand sentry."""


class BuildBase(Struct, frozen=True, tag=True):
    """Spend whole turns becoming an airbase."""


March = GoTo | Patrol | GoHome | AnyDuty
Order = March | Standby | Paused | Load | Fortify | BuildBase
"""`Standby` is sentry duty."""


class Unit(Struct, kw_only=True, omit_defaults=True):
    id: PieceId
    owner: int
    kind: str
    tile: Tile
    hits: int
    name: str = ""
    number: int = 0
    """What one with no name is known by, as in "12th Infantry"."""
    moves: int = 0
    """Movement points left."""
    fuel: int = 0
    mines: int = 0
    acts: int = 0
    """How many steps and attacks it has made, so that each has dice of its own."""
    inside: PieceId | None = None
    """The ship or base that holds it. A unit in a city is inside nothing."""
    holds: list[PieceId] = []
    order: Order | None = None
    former: Order | None = None
    """The order that is set aside: paused, interrupted, or waiting for a refit."""
    is_one_way: bool = False
    """Its march was ordered with too little fuel to get back, so it is not stopped for that."""
    is_daring: bool = False
    """Its march was ordered when it could be cut off already, so it is not stopped for that."""
    is_fortified: bool = False
    progress: int = 0
    """Turns of work on a base, here."""


class City(Struct, kw_only=True, omit_defaults=True):
    tile: Tile
    name: str
    industry: int
    is_port: bool
    product: str
    progress: int = 0
    is_new: bool = True
    """Its owner has yet to choose what it builds. Meanwhile it builds the militia's type."""
    charter: Charter | None = None
    decisions: tuple[Decision, ...] = ()
    is_due: bool = False
    """Its governor is to choose what it builds next."""


class Sighting(Struct, frozen=True, omit_defaults=True):
    """The one unit that showed in an enemy's hex."""

    kind: str
    owner: int
    hits: int
    seen: int
    """The turn."""
    is_fortified: bool = False


class Town(Struct, frozen=True, omit_defaults=True):
    """A city that is not the watcher's, as it was last seen."""

    name: str
    owner: int | None
    """None for a neutral one."""
    product: str | None = None
    """If a spy has learnt it."""


class Mine(Struct, frozen=True, array_like=True):
    owner: int
    domain: Domain


class Record(Struct, omit_defaults=True):
    """A side's war so far, by type of unit."""

    built: dict[str, int] = {}
    killed: dict[str, int] = {}
    lost: dict[str, int] = {}
    cities_taken: int = 0
    cities_lost: int = 0


class Side(Struct, kw_only=True, omit_defaults=True):
    """A seat's own forces and all that it knows. Nothing here is secret from it."""

    seat: int
    units: dict[PieceId, Unit] = {}
    """In the order in which they are offered: oldest first, but for those told to wait."""
    board: dict[Tile, list[PieceId]] = {}
    """All but cargo."""
    cities: dict[Tile, City] = {}
    terrain: bytearray
    roads: bytearray
    sightings: dict[Tile, Sighting] = {}
    towns: dict[Tile, Town] = {}
    mines: dict[Tile, Mine] = {}
    """Its own, and those that it has found."""
    missions: dict[int, Mission] = {}
    record: Record
    groups: dict[int, Group] = {}
    units_made: int = 0
    usual_policy: Policy | None = None
    """Of the governor that each city it gains is given."""


class Public(Struct, omit_defaults=True):
    """What every seat knows."""

    grid: HexGrid
    standings: list[Standing]
    city_count: int
    turn: int = 1
    acting: int = 0
    outcome: Outcome | None = None


class State(Struct, omit_defaults=True):
    public: Public
    dice: Dice
    terrain: bytearray
    roads: bytearray
    holders: bytearray
    """By hex: 0, or one more than the seat whose city or units are there. Two sides never share a hex."""
    sides: list[Side]
    neutral: dict[Tile, City] = {}
    mines: dict[Tile, Mine] = {}

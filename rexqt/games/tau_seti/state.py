"""A game of Battles of Tau Seti as plain data. Saves leave out any field that holds its default."""

from msgspec import Struct

from rexqt.core import game
from rexqt.core.dice import Dice
from rexqt.core.game import Outcome, PieceId
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.duties import BuildQueue
from rexqt.games.tau_seti.events import TauSetiEvent
from rexqt.games.tau_seti.ships import Look, Ship, Tag
from rexqt.games.tau_seti.space import Location
from rexqt.staff.groups import Group

SEATS = (0, 1)
FACTIONS = ("ECCAPOOP", "WAPADOOP")
LIVERIES = ("blue", "red")


class Army(Struct, omit_defaults=True):
    """It is either on a base or aboard a ship."""

    id: PieceId
    kind: str
    er: int
    base: int | None = None
    """A repair base's number, or `STAR_BASE`."""
    ship: PieceId | None = None


class Troops(Struct, frozen=True, array_like=True):
    """An enemy army, as it is seen on a base."""

    kind: str
    er: int


class BaseReport(Struct, frozen=True, array_like=True):
    owner: int | None
    enemies: tuple[Troops, ...]


class Tally(Struct, frozen=True, array_like=True):
    """How a side stood at the end of a turn."""

    points: int
    ru: int
    income: int
    ships: int
    modules: int
    """Undamaged, in the whole fleet."""
    armies: int
    bases: int


class Record(Struct, omit_defaults=True):
    """A side's war so far."""

    ships_built: dict[str, int] = {}
    """By the name of the class."""
    armies_built: dict[str, int] = {}
    prizes_taken: int = 0
    modules_disabled: int = 0
    """By its gunfire."""
    bases_held: list[int] = []
    """The repair bases that it has ever owned."""
    earned: int = 0
    spent: int = 0
    history: list[Tally] = []

    @property
    def bases_taken(self) -> int:
        return len(self.bases_held)


class Side(Struct, kw_only=True, omit_defaults=True):
    """A seat's own pieces and all that it knows. What it knows of the enemy changes only in a resolution."""

    seat: int
    ru: int
    record: Record
    classes: list[Design] = []
    ships: dict[PieceId, Ship] = {}
    armies: dict[PieceId, Army] = {}
    marks: dict[int, Tag] = {}
    contacts: dict[int, Look] = {}
    """The enemy ships in sight, by this side's own numbers for them, which count from 1."""
    scanners: list[tuple[Location, int]] = []
    """The centre and range of each scan that those came from."""
    reports: dict[int, BaseReport] = {}
    """On the repair bases that it scans or has an army on."""
    resolution: list[TauSetiEvent] = []
    """What it witnessed of the last one, from `ResolutionBegan` on."""
    ships_made: int = 0
    armies_made: int = 0
    contacts_made: int = 0
    queue: BuildQueue = BuildQueue()
    rally: Location | None = None
    """Where new ships are sent."""
    groups: dict[int, Group] = {}


class Standing(game.Standing, kw_only=True):
    star_base: Location
    multiplier: int
    """Of its income."""
    level: int | None = None
    """Of the computer player that began the game in this seat."""
    points: int = 0


class Public(Struct, omit_defaults=True):
    """What both sides know."""

    standings: list[Standing]
    bases: dict[int, Location]
    """The repair bases, numbered from 1."""
    turn: int = 1
    acting: int = 0
    outcome: Outcome | None = None
    records: list[Record] = []
    """Both sides', once the game is over."""


class State(Struct, omit_defaults=True):
    public: Public
    dice: Dice
    sides: list[Side]
    numbers: list[dict[PieceId, int]]
    """By watching seat, its number for each enemy ship ever seen. Ids would tell how many were built."""
    owners: dict[int, int] = {}
    """The seat that owns each repair base, as of the last resolution."""

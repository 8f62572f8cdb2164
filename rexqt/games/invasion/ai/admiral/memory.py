"""What it keeps between calls."""

from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct, field

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.ai.rota import Rota
from rexqt.staff.dockets import Docket


class Skills(NamedTuple):
    reads_threats: bool = False
    """It picks landings away from enemy warships, keeps stacks small, and makes none near the enemy."""
    weighs_trades: bool = False
    """It counts what a fight would cost, and not only its odds, and storms a city from high ground."""
    masses: bool = False
    """Ferries wait off an enemy shore for the rest of their wave."""
    looks_ahead: bool = False
    """It lays down ferries for the troops that it will have, and sends spare men to a distant city."""
    crosses_narrows: bool = False
    """Troops walk to where the crossing is shortest, and do not wait in the nearest port."""
    blockades: bool = False
    """It builds more ships that bombard, and they lie beside enemy ports and shell what is inside."""
    prospects: bool = False
    """It guesses where cities lie, scouts there first, and ships troops for those that it expects."""
    sails_early: bool = False
    """Its first ferries are ready by the time that its own landmass is full."""
    raids: bool = False
    """It remembers where enemy ferries sail, lies in wait there, and takes long odds to sink one."""
    defends: bool = False
    """A ferry off its shore calls out guards and distant warships, and troops keep to strong ground."""
    appraises: bool = False
    """It draws a doctrine for the game, and builds the types that give most for their cost."""


NORMAL = Skills()
HARD = Skills._make(True for _ in Skills._fields)

Doctrine = Literal["sea", "air", "land"]
Purpose = Literal[
    "guard",
    "take",
    "explore",
    "fight",
    "embark",
    "fetch",
    "land",
    "hunt",
    "escort",
    "station",
    "mend",
    "lurk",
]
"""Only old saves have "escort" and "mend", for which a ship's order serves."""


class Errand(Struct, omit_defaults=True):
    purpose: Purpose
    goal: Tile
    since: int
    berth: Tile | None = None
    """The water that a ship makes for, if that is not the goal itself."""
    held: int = 0
    """Turns for which it has waited for its wave."""

    @property
    def place(self) -> Tile:
        return self.goal if self.berth is None else self.berth


class Landmass(Struct, omit_defaults=True):
    """Known ground that troops can walk across."""

    troops: int = 0
    spare: int = 0
    """Those of them that wait for a ferry."""
    cities: list[Tile] = []
    neutral: list[Tile] = []
    hostile: list[Tile] = []
    """Enemy cities."""
    intruders: list[Tile] = []
    frontier: list[Tile] = []
    """Some of the hexes from which there is more to see."""
    pier: Tile | None = None
    """The water where its troops go aboard, if not in its ports."""
    crossing: int = 20
    """The hexes that a ferry must sail from there. With no pier, a guess."""
    wilds: int = 0
    """The troops that it reckons for the cities yet to be found there."""
    siege: int = 1000
    """Those for each enemy city: all that it has, unless it knows the place to be small."""


class Chart(Struct):
    """A round's survey. Each layer has a byte a hex, but for the labels, which have two."""

    land: bytes = b""
    sea: bytes = b""
    """Labels. Hexes never seen count as sea, but for those far beyond all that is known."""
    landmasses: dict[int, Landmass] = {}
    oceans: list[int] = []
    """The seas that are worth a ship."""
    coast: bytes = b""
    """The hexes of known water beside land, each as four bytes."""
    land_prices: bytes = b""
    sea_prices: bytes = b""
    wary_prices: bytes = b""
    """Dearer near enemy warships. Empty if it does not read threats, or knows of none."""
    danger: bytes = b""
    invaders: list[Tile] = []
    """Enemy ferries near its cities, if it defends."""
    crossings: bytes = b""
    """The cost of sailing to a shore where troops are wanted. Empty unless it has placed piers."""
    is_questing: bool = False
    """It knows of no such shore, so they lead to the deep unknown."""
    front: bytes = b""
    piers: bytes = b""
    """The cost of the way to the enemy, and to a place to embark."""
    promise: bytes = b""
    outlook: bytes = b""
    """How likely an unseen hex is to hold a city, and those about it. Empty unless it is prospecting."""


class Memory(Rota):
    skills: ClassVar[Skills] = NORMAL

    stage: int = 0
    """How far down its agenda it is."""
    docket: Docket = field(default_factory=Docket)
    missions: list[int] = field(default_factory=list)
    """Those that it has yet to review."""
    chart: Chart = field(default_factory=Chart)
    errands: dict[PieceId, Errand] = field(default_factory=dict)
    unwatched: bytearray = field(default_factory=bytearray)
    """By hex: the turns since it was last in sight."""
    has_met_ships: bool = False
    piers: list[Tile] = field(default_factory=list)
    """Those of the last round."""
    crossings: bytes = b""
    is_questing: bool = False
    """As in the last chart for which they were worked out."""
    havens: tuple[PieceId, list[Tile]] | None = None
    """The aircraft that is moving, and the places to land that it had in range when it began."""
    lanes: list[Tile] = field(default_factory=list)
    """Where it has seen enemy ferries, the latest last."""
    shot: tuple[Tile, int] | None = None
    """The port that it has just fired into, and its tally of kills before."""
    emptied: dict[Tile, int] = field(default_factory=dict)
    """By enemy port: the turn in which a shot last met nothing."""
    thwarted: dict[PieceId, int] = field(default_factory=dict)
    """By ferry: the turn in which the staff last found no way to its beach."""
    doctrine: Doctrine | None = None

    def errand(self, unit: PieceId, *purposes: Purpose) -> Errand | None:
        errand = self.errands.get(unit)
        return errand if errand and errand.purpose in purposes else None


class HardMemory(Memory):
    skills: ClassVar[Skills] = HARD

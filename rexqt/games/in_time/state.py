"""All that changes in a game, as plain data."""

from typing import Literal

from msgspec import Struct, field

from rexqt.core import game
from rexqt.core.dice import Dice
from rexqt.core.game import Outcome, PieceId
from rexqt.core.grid import HexGrid, Tile
from rexqt.games.in_time.battle.state import Battle
from rexqt.staff.orders import GoTo, Standby, Wait, Waypoints

LIVERIES = ("blue", "red", "green", "purple")
NEUTRAL_LIVERY = "white"

Ending = Literal["score", "city_value", "draw", "last_standing", "objective_taken", "objective_held"]


class Scouting(Struct, frozen=True, tag=True):
    """Go each turn where there is most to see. All the ground is known, so there is no end to it."""

    trail: tuple[Tile, ...] = ()
    """Where its last few moves began."""


March = GoTo | Waypoints | Scouting


class OnHold(Struct, frozen=True, tag=True):
    """Stay, and ask for no orders, until the march is resumed."""

    march: March


Order = March | OnHold | Standby | Wait


def goals_of(order: Order | None) -> tuple[Tile, ...]:
    """The places that it has yet to go to, in order."""
    if isinstance(order, OnHold):
        return goals_of(order.march)
    return order.points if isinstance(order, Waypoints) else (order.tile,) if isinstance(order, GoTo) else ()


class Piece(Struct, frozen=True, array_like=True):
    kind: str
    hits: int


class Unit(Struct):
    id: PieceId
    owner: int
    kind: str
    tile: Tile
    pieces: list[Piece] = []
    false_roster: tuple[str, ...] = ()
    """What rivals see in it. Empty for a unit that does not bluff, or has been unmasked."""
    left: int | None = None
    """Movement points; None until it has moved in this phase."""
    has_embarked: bool = False
    """It took to the water in this phase, and so cannot land."""
    order: Order | None = None

    @property
    def has_moved(self) -> bool:
        return self.left is not None

    @property
    def roster(self) -> tuple[str, ...]:
        return tuple(piece.kind for piece in self.pieces)


class Sighting(Struct, frozen=True):
    """A rival's unit as it appears, which may be a lie."""

    number: int
    """The watcher's own for it, so that it tells nothing of what its owner has bought."""
    owner: int
    kind: str
    tile: Tile
    count: int
    largest: str | None
    """Its dearest piece, if it has any."""
    pieces: tuple[Piece, ...] | None
    """None without detailed sight."""
    lost_in: int | None = None
    """The turn in which it went out of sight; None while it is in sight."""


class City(Struct):
    tile: Tile
    name: str
    value: int
    owner: int | None = None
    is_supply: bool = False


class Standing(game.Standing):
    score: int = 0
    history: list[int] = field(default_factory=list)
    """The score at the end of each turn."""


class Public(Struct):
    """What every seat knows: the ground, the cities and the scores. Only units are hidden."""

    grid: HexGrid
    terrain: bytes
    roads: bytes
    """1 on a tile with a road."""
    cities: dict[Tile, City]
    standings: list[Standing]
    objective: Tile | None = None
    turn: int = 1
    phasing: int = 0
    """The seat whose phase it is. In a battle the seat to act may be its enemy."""
    is_mustering: bool = True
    """Before the first move, each seat in order buys and places its opening army unseen."""
    outcome: Outcome | None = None


class Record(Struct):
    """Counts by type."""

    bought: dict[str, int] = {}
    """Units and pieces."""
    lost: dict[str, int] = {}
    destroyed: dict[str, int] = {}
    met: dict[str, int] = {}
    """Enemy pieces, each time that they have been fought."""
    victories: int = 0
    defeats: int = 0


class Side(Struct):
    """One seat's own units, and all that it alone knows."""

    seat: int
    buy_points: int
    record: Record
    units: dict[PieceId, Unit] = {}
    last_id: int = 0
    sightings: dict[int, Sighting] = {}
    """By number: rivals' units in sight, and those lately lost from it."""
    attacks: list[Tile] = []
    """Where it will fight when it ends its phase, in order."""
    occupations: dict[Tile, int] = {}
    """Phases running that it has ended in a city, towards taking it or, if its own, towards supply."""


class State(Struct):
    public: Public
    dice: Dice
    sides: list[Side]
    contacts: list[dict[str, int]]
    """By watcher: its number for each rival's unit that it has ever seen, by owner and id."""
    battle: Battle | None = None

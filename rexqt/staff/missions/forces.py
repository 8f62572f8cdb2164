"""What missions ask of a game. Every answer comes from one seat's view."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message
from rexqt.staff.missions.plans import Mission
from rexqt.staff.orders import Follow, GoTo

UnitT = TypeVar("UnitT")
CommandT = TypeVar("CommandT", covariant=True)

Role = Literal["troops", "transport", "escort", "fuel", "air", "porter"]
"""A porter takes troops by land or by air. It can work a ferry route, and has no part in an operation."""
FERRY_ROLES: tuple[Role, ...] = ("transport", "porter")
UNLIMITED = 10**9
LATELY = 6


class Piece(Protocol):
    id: PieceId
    kind: str
    tile: Tile
    moves: int
    fuel: int
    holds: list[PieceId]
    order: Any


class Objective(NamedTuple):
    """A city that is not the seat's."""

    name: str
    owner: int | None
    guns: int
    """How far it fires."""
    watch: int = 0
    """How far its defenders are known to come out."""


class Outlook(NamedTuple):
    chance: float
    defenders: int = 0
    """The enemy units near the city that it allows for."""


class Threat(NamedTuple):
    """An enemy that could attack a ship at sea."""

    tile: Tile
    radius: int
    """Within which it may do so."""
    chance: float
    """That it sinks the ship, if it does."""


class Forces(Protocol[UnitT, CommandT]):
    """Made afresh after each command, so it may keep what it works out."""

    grid: Grid
    turn: int
    units: Mapping[PieceId, UnitT]
    missions: Mapping[int, Mission]
    objectives: Mapping[Tile, Objective]
    storms_from_ships: bool
    """Whether troops may attack a city without landing first."""

    # The map.

    def ground(self, kind: str) -> bytes:
        """By tile, the points that a type spends on it, or 0 if barred. The unknown is mostly sea."""

    def home_name(self, tile: Tile) -> str | None:
        """That of the seat's own city there."""

    def is_shelter(self, tile: Tile) -> bool:
        """Whether it is a city or the like of the seat's own, which holds any number of units."""

    def enemies(self) -> Collection[Tile]:
        """Where units of other sides are in sight."""

    def sightings(self) -> Collection[Tile]:
        """Those, and where others were seen in the last `LATELY` turns."""

    def obstacle(self, unit: UnitT, tile: Tile) -> UnitT | None:
        """The friend that keeps a unit off a tile, or would take it aboard there."""

    # The units.

    def title(self, unit: UnitT) -> Message: ...

    def role(self, unit: UnitT) -> Role | None:
        """None for a type that missions have no use for."""

    def pace(self, unit: UnitT) -> float:
        """The points of `ground` that it has each turn."""

    def reach(self, unit: UnitT) -> int:
        """From how far it can help to take a city; 0 if it cannot."""

    def carrier(self, unit: UnitT) -> UnitT | None: ...

    def room(self, ship: UnitT) -> int: ...

    def bulk(self, unit: UnitT, ship: UnitT) -> int | None:
        """The room that it takes up; None if that ship does not carry its type."""

    def is_idle(self, unit: UnitT) -> bool:
        """Whether it has no work that a proposal should take it from."""

    def is_marching(self, unit: UnitT) -> bool: ...

    def errand(self, unit: UnitT) -> tuple[GoTo | Follow, Tile] | None:
        """Its order and where that leads, if it is one that a ferry can serve."""

    def outlook(self, units: Sequence[UnitT], target: Tile, turns: int) -> Outlook:
        """Of an assault by these units, so many turns from now."""

    def chance_against(self, unit: UnitT, tile: Tile) -> float:
        """That it would get the better of the enemy last seen there; 0 if it could not attack that."""

    def threats(self, ship: UnitT) -> list[Threat]:
        """Among the `sightings`."""

    def health(self, unit: UnitT) -> float:
        """The share of its hits that it has left."""

    def turns_to_mend(self, unit: UnitT) -> int: ...

    def yards(self) -> Collection[Tile]:
        """The cities that repair whatever stays in them."""

    # Fuel.

    def fuel_range(self, unit: UnitT) -> int:
        """The steps that it can take; `UNLIMITED` if it burns nothing."""

    def tank(self, unit: UnitT) -> int:
        """Its range when full."""

    def stations(self, unit: UnitT) -> Collection[Tile]:
        """Where it could fill up: by going in, or else from beside."""

    def endurance(self, plane: UnitT, fuel: int) -> int:
        """The steps that an aircraft can count on with so much, less what time alone will cost it."""

    def can_rest(self, unit: UnitT, tile: Tile) -> bool:
        """Whether it could wait there for good, away from any airfield."""

    def airfields(self, plane: UnitT) -> Collection[Tile]:
        """Where it lands and fills up by going in."""

    # Commands. Each is None if the rules would refuse it now.

    def step(self, unit: UnitT, tile: Tile) -> CommandT | None:
        """Never an attack."""

    def board(self, unit: UnitT, ship: UnitT) -> CommandT | None: ...

    def go_ashore(self, unit: UnitT) -> CommandT | None:
        """Into the shelter that its ship is in."""

    def attack(self, unit: UnitT, tile: Tile) -> CommandT | None: ...

    def refuel(self, unit: UnitT) -> CommandT | None: ...

    def give(self, unit: UnitT, order: GoTo | Follow) -> CommandT | None: ...

    def stand_down(self, unit: UnitT) -> CommandT | None:
        """It leaves its mission, and stands sentry. An aircraft that is up goes to land."""


AnyForces = Forces[Any, Any]


def present(forces: AnyForces, ids: Sequence[PieceId], *roles: Role) -> list[Piece]:
    """Those of some units that are not lost, and have one of the roles if any is named."""
    units = (forces.units[id] for id in ids if id in forces.units)
    return [unit for unit in units if not roles or forces.role(unit) in roles]


def fits(forces: AnyForces, unit: Piece, ship: Piece) -> bool:
    bulk = forces.bulk(unit, ship)
    return bulk is not None and bulk <= forces.room(ship)

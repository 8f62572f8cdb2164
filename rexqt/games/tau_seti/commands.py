"""All that a player can do. Class names and the order of fields are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.games.tau_seti.duties import BuildQueue, Duty
from rexqt.games.tau_seti.ships import MoveTo, Order, Tag
from rexqt.games.tau_seti.space import Location
from rexqt.staff.groups import SetGroup


class ShipCommand(BaseCommand, frozen=True):
    ship: PieceId


class DefineClass(BaseCommand, frozen=True):
    """A starter class is adopted in this way too."""

    name: str
    modules: dict[str, int]


class BuildShip(BaseCommand, frozen=True):
    number: int
    """Of one of the side's classes, from 1, or `BOMB_CLASS`."""


class BuildArmy(BaseCommand, frozen=True):
    kind: str


class Navigate(ShipCommand, frozen=True):
    order: Order | None
    """None cuts the engines. Any ends the ship's duty."""


class Assign(ShipCommand, frozen=True):
    """Give a standing order or, with None, cancel it. The move order stays as it is."""

    duty: Duty | None


class Proceed(BaseCommand, frozen=True):
    """Set the courses of ships that share a duty, and note how far that has got."""

    duty: Duty
    orders: dict[PieceId, MoveTo]


class Pause(ShipCommand, frozen=True):
    """A ship brakes when its duty is paused."""

    is_paused: bool = True


class SetQueue(BaseCommand, frozen=True):
    queue: BuildQueue


class BuildNext(BaseCommand, frozen=True):
    """Buy the first in the queue."""


class SetRally(BaseCommand, frozen=True):
    location: Location | None


class Tow(ShipCommand, frozen=True):
    tow: PieceId


class Board(ShipCommand, frozen=True):
    """Try to tow an enemy as a prize, once both sides have given their orders."""

    contact: int


class Release(ShipCommand, frozen=True):
    """Cast off a tow, or call off a boarding."""


class Fire(ShipCommand, frozen=True):
    weapon: str
    target: int | None
    """A contact's number, `STAR_BASE`, or None to hold fire."""


class HoldFire(BaseCommand, frozen=True):
    """Cancel the fire orders of the whole fleet."""


class Mark(BaseCommand, frozen=True):
    number: int
    ship: Tag | None
    """None clears the mark."""


class Load(ShipCommand, frozen=True):
    army: PieceId


class Unload(ShipCommand, frozen=True):
    army: PieceId


class EndRound(BaseCommand, frozen=True):
    """Close the order phase. The second side's sets off combat, movement and resolution."""


class Resign(BaseCommand, frozen=True):
    pass


Command = (
    DefineClass
    | BuildShip
    | BuildArmy
    | Navigate
    | Assign
    | Proceed
    | Pause
    | SetQueue
    | BuildNext
    | SetRally
    | SetGroup
    | Tow
    | Board
    | Release
    | Fire
    | HoldFire
    | Mark
    | Load
    | Unload
    | EndRound
    | Resign
)

"""All that a player can do. Class names and the order of fields are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.games.tau_seti.ships import Order, Tag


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
    """None cuts the engines."""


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

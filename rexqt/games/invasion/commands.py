"""Everything that a seat can do. Class and field names are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.state import FirstOrder, Order
from rexqt.staff.orders import Stop


class UnitCommand(BaseCommand, frozen=True):
    unit: PieceId


class CityCommand(BaseCommand, frozen=True):
    city: Tile


class Step(UnitCommand, frozen=True):
    """Into a neighbouring hex: to move, board or land there, or to attack whatever holds it."""

    tile: Tile
    is_wary: bool = False
    """It never attacks: an enemy that proves to be there is seen, and the unit stops short."""


class Board(UnitCommand, frozen=True):
    """Go aboard a ship, or land on a base, in the unit's own hex."""

    carrier: PieceId


class Unload(UnitCommand, frozen=True):
    """Wake the cargo. In a city it also goes ashore."""


class Skip(UnitCommand, frozen=True):
    """End the unit's move."""


class Defer(UnitCommand, frozen=True):
    """Send the unit to the back of the queue, for good."""


class GiveOrder(UnitCommand, frozen=True):
    order: Order | None


class PauseOrder(UnitCommand, frozen=True):
    """Set its order aside."""


class ResumeOrder(UnitCommand, frozen=True):
    """Take up the order that is set aside."""


class Halt(UnitCommand, frozen=True):
    """End a march that cannot go on, and say why."""

    obstacle: Stop


class LayMine(UnitCommand, frozen=True):
    pass


class ClearMine(UnitCommand, frozen=True):
    tile: Tile


class Rename(UnitCommand, frozen=True):
    name: str


class Produce(CityCommand, frozen=True):
    """Choosing what the city builds already costs nothing."""

    kind: str


class Rally(CityCommand, frozen=True):
    """Set or clear the order that the city gives to its new units."""

    order: FirstOrder | None


class EndRound(BaseCommand, frozen=True):
    pass


class Resign(BaseCommand, frozen=True):
    pass


Command = (
    Step
    | Board
    | Unload
    | Skip
    | Defer
    | GiveOrder
    | PauseOrder
    | ResumeOrder
    | Halt
    | LayMine
    | ClearMine
    | Rename
    | Produce
    | Rally
    | EndRound
    | Resign
)

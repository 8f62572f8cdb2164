"""Everything that a seat can do. Class and field names are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.invasion.state import Order
from rexqt.staff.charters import Charter, Policy, Reason
from rexqt.staff.groups import SetGroup
from rexqt.staff.missions.plans import SetMission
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


class SetCharter(CityCommand, frozen=True):
    """Set a city's queue, its orders for new units and its governor."""

    charter: Charter


class SetUsualPolicy(BaseCommand, frozen=True):
    """Give a governor, or none, to each city that is gained from now on."""

    policy: Policy | None


class Govern(CityCommand, frozen=True):
    """A governor's choice of product."""

    kind: str
    reason: Reason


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
    | SetCharter
    | SetUsualPolicy
    | Govern
    | SetMission
    | SetGroup
    | EndRound
    | Resign
)

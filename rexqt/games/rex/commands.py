"""Everything that a seat can do. Class and field names are stored in saves."""

from msgspec import Struct

from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.specs import Tech
from rexqt.staff.marching import Obstacle
from rexqt.staff.orders import Order


class _Command(Struct, frozen=True, tag=True, array_like=True):
    pass


class UnitCommand(_Command, frozen=True):
    unit: PieceId


class CityCommand(_Command, frozen=True):
    city: PieceId


class PieceCommand(_Command, frozen=True):
    piece: PieceId


class Step(UnitCommand, frozen=True):
    """Move to a neighbouring tile, or into the city or carrier on it.

    A step that costs more than the movement points left becomes an order to go there, which saves them up.
    """

    to: Tile


class Refuel(UnitCommand, frozen=True):
    """Fill up from the depots on the unit's own tile or a neighbouring one."""

    at: Tile


class Load(UnitCommand, frozen=True):
    """Board a carrier in the same city. In the open, a unit boards with a step."""

    carrier: PieceId


class Unload(UnitCommand, frozen=True):
    """Leave a carrier for the city that it is in. In the open, a unit leaves with a step."""


class GiveOrder(UnitCommand, frozen=True):
    order: Order | None


class Halt(UnitCommand, frozen=True):
    """Give up an order that cannot go on, and report why."""

    obstacle: Obstacle


class Disband(UnitCommand, frozen=True):
    pass


class Attack(PieceCommand, frozen=True):
    """Fire a unit's shots, or a city's volley, at the enemy on a tile."""

    target: Tile


class Rename(PieceCommand, frozen=True):
    name: str


class Produce(CityCommand, frozen=True):
    """Build a type on its technology's line, in place of any other job there."""

    kind: str
    repeat: bool = False


class CancelJob(CityCommand, frozen=True):
    tech: Tech


class PutFirst(CityCommand, frozen=True):
    """Move a job that waits for its price to the head of the queue."""

    tech: Tech


class Research(CityCommand, frozen=True):
    tech: Tech


class SetAutoFire(CityCommand, frozen=True):
    is_on: bool


class ChooseHeadquarters(CityCommand, frozen=True):
    pass


class Forget(_Command, frozen=True):
    """Rub an old sighting off the map."""

    tile: Tile


class EndRound(_Command, frozen=True):
    pass


class Resign(_Command, frozen=True):
    pass


Command = (
    Step
    | Refuel
    | Load
    | Unload
    | GiveOrder
    | Halt
    | Disband
    | Attack
    | Rename
    | Produce
    | CancelJob
    | PutFirst
    | Research
    | SetAutoFire
    | ChooseHeadquarters
    | Forget
    | EndRound
    | Resign
)

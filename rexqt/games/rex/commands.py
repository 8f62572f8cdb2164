"""Everything that a seat can do. Class and field names are stored in saves."""

from rexqt.core.book import BaseCommand
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.games.rex.ground import Resource
from rexqt.games.rex.schedules import Consignment, Schedule
from rexqt.games.rex.specs import Tech
from rexqt.games.rex.state import Heading, Stock
from rexqt.staff import orders
from rexqt.staff.charters import Charter, Policy, Reason
from rexqt.staff.groups import SetGroup
from rexqt.staff.missions.plans import SetMission
from rexqt.staff.orders import Order


class UnitCommand(BaseCommand, frozen=True):
    unit: PieceId


class CityCommand(BaseCommand, frozen=True):
    city: PieceId


class SatelliteCommand(BaseCommand, frozen=True):
    satellite: PieceId


class PieceCommand(BaseCommand, frozen=True):
    piece: PieceId


class Step(UnitCommand, frozen=True):
    """Move to a neighbouring tile, or into the base or carrier on it.

    A step that costs more than the movement points left becomes an order to go there, which saves them up.
    """

    to: Tile


class Refuel(UnitCommand, frozen=True):
    """Fill up from the depots on the unit's own tile or a neighbouring one."""

    at: Tile


class Load(UnitCommand, frozen=True):
    """Board a carrier in the same base. In the open, a unit boards with a step."""

    carrier: PieceId


class Unload(UnitCommand, frozen=True):
    """Leave a carrier for the base that it is in. In the open, a unit leaves with a step."""


class GiveOrder(UnitCommand, frozen=True):
    order: Order | None


class PauseOrder(UnitCommand, frozen=True):
    """Set its order aside."""


class ResumeOrder(UnitCommand, frozen=True):
    """Take up the order that is set aside."""


class Halt(UnitCommand, frozen=True):
    """Give up an order that cannot go on, and report why."""

    obstacle: orders.Stop


class Disband(UnitCommand, frozen=True):
    pass


class Found(UnitCommand, frozen=True):
    """Turn a settler or a builder into what it founds."""


class Suspend(UnitCommand, frozen=True):
    """Stop a settlement collecting, or start it again."""

    is_on: bool


class Unpack(UnitCommand, frozen=True):
    pass


class Mend(UnitCommand, frozen=True):
    """Regain a hit from a repair unit beside it or in the same base."""

    repairer: PieceId


class Lay(UnitCommand, frozen=True):
    """Put a segment, a mine or a detector on the unit's own tile."""


class SetAutoLay(UnitCommand, frozen=True):
    is_on: bool


class Demolish(UnitCommand, frozen=True):
    """Fire at the road, rail or canal on a tile."""

    target: Tile


class DropBomb(UnitCommand, frozen=True):
    target: Tile


class Devastate(UnitCommand, frozen=True):
    pass


class Launch(UnitCommand, frozen=True):
    heading: Heading


class Intercept(UnitCommand, frozen=True):
    """Fire a missile at an enemy satellite."""

    target: Tile


class SetTracking(UnitCommand, frozen=True):
    """Let a train find its own way at junctions, or have it ask."""

    is_on: bool


class Assign(UnitCommand, frozen=True):
    """Put a train on a schedule, bound for one of its stops; or take it off."""

    schedule: int | None
    stop: int = 0


class Consign(UnitCommand, frozen=True):
    """Give a scheduled train a priority cargo, or none."""

    consignment: Consignment | None


class Serve(UnitCommand, frozen=True):
    """Spend the round at the stop where a scheduled train already is."""


class Steer(SatelliteCommand, frozen=True):
    heading: Heading


class Scuttle(SatelliteCommand, frozen=True):
    pass


class Pack(PieceCommand, frozen=True):
    """Fill a new container from a base's stock."""

    contents: Stock


class Attack(PieceCommand, frozen=True):
    """Fire a unit's shots, or a city's volley, at the enemy on a tile."""

    target: Tile


class Rename(BaseCommand, frozen=True):
    piece: PieceId
    """A unit, a city or a satellite."""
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


class SetCharter(CityCommand, frozen=True):
    """Set a city's queue, its orders for new units and its governor."""

    charter: Charter


class SetUsualPolicy(BaseCommand, frozen=True):
    """Give a governor, or none, to each city that is gained from now on."""

    policy: Policy | None


class Govern(CityCommand, frozen=True):
    """A governor's choice: a type to build, a technology to research, or nothing more this round."""

    subject: str | None
    reason: Reason


class SetAutoFire(CityCommand, frozen=True):
    is_on: bool


class ChooseHeadquarters(CityCommand, frozen=True):
    pass


class Forget(BaseCommand, frozen=True):
    """Rub an old sighting off the map."""

    tile: Tile


class SetSchedule(BaseCommand, frozen=True):
    """Write the schedule of that number, or strike it out."""

    number: int
    schedule: Schedule | None


class Trade(BaseCommand, frozen=True):
    """Set this round's order for a resource: packs to buy, or as a negative number to sell."""

    resource: Resource
    packs: int


class Send(BaseCommand, frozen=True):
    recipient: int
    text: str


class EndRound(BaseCommand, frozen=True):
    pass


class Resign(BaseCommand, frozen=True):
    pass


Command = (
    Step
    | Refuel
    | Load
    | Unload
    | GiveOrder
    | PauseOrder
    | ResumeOrder
    | Halt
    | Disband
    | Found
    | Suspend
    | Unpack
    | Mend
    | Lay
    | SetAutoLay
    | Demolish
    | DropBomb
    | Devastate
    | Launch
    | Intercept
    | SetTracking
    | Assign
    | Consign
    | Serve
    | Steer
    | Scuttle
    | Pack
    | Attack
    | Rename
    | Produce
    | CancelJob
    | PutFirst
    | Research
    | SetCharter
    | SetUsualPolicy
    | Govern
    | SetAutoFire
    | ChooseHeadquarters
    | Forget
    | SetSchedule
    | Trade
    | Send
    | SetMission
    | SetGroup
    | EndRound
    | Resign
)

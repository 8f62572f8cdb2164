"""Missions as plain data, with their command and their event. Names and fields are stored in saves."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from rexqt.core.book import BaseCommand
from rexqt.core.game import Event, PieceId
from rexqt.core.grid import Tile
from rexqt.staff.orders import Follow, GoTo

Stage = Literal["muster", "board", "sail", "land", "assault"]
Trouble = Literal[
    "no_way",
    "blocked",
    "no_fuel",
    "no_ships",
    "no_beach",
    "too_weak",
    "overdue",
    "source_dry",
    "source_lost",
    "no_carriers",
    "no_room",
    "no_containers",
]
Ending = Literal["taken", "failed", "gone", "goal_lost"]
Tidings = Literal[
    "losses",
    "left_behind",
    "new_beach",
    "new_owner",
    "stranded",
    "carrier_lost",
    "onward",
    "another_crossing",
]
Cargo = Literal["fuel", "goods"]
End = Literal[0, 1]
"""One of a ferry's piers."""
ENDS: tuple[End, End] = (0, 1)
Report = Literal[Stage, Trouble, Ending, Tidings]


class BaseMission(Struct, frozen=True, tag=True, kw_only=True, omit_defaults=True):
    units: tuple[PieceId, ...] = ()
    """Some may since have been lost."""
    is_paused: bool = False
    trouble: Trouble | None = None
    """Why the staff paused it, if the player did not."""
    by_computer: bool = False
    """A computer drew it up for one job. It may outlast a regent, but is not among the person's orders."""

    @property
    def members(self) -> tuple[PieceId, ...]:
        """All the units that take their orders from it."""
        return self.units

    @property
    def places(self) -> tuple[Tile, ...]:
        """The tiles that it names, the chief of them first."""
        return ()


class Operation(BaseMission, frozen=True, kw_only=True):
    """Take a city."""

    target: Tile
    rendezvous: Tile
    """Where the troops gather, and go aboard if they must."""
    beach: Tile | None = None
    """None if nobody goes by sea. It is the target itself where troops storm it from their ships."""
    stage: Stage = "muster"
    owner: int | None = None
    """Of the target, when last looked at."""
    arrival: int = 0
    """The turn forecast for the first blow."""
    percent: int = 0
    """The odds that the player accepted."""
    deadline: int = 0
    """The turn after which the stage has plainly stuck; 0 until the staff has worked it out."""
    presses_on: bool = False
    """Whether it goes on from city to city, whatever its losses."""
    is_one_way: bool = False
    """Whether its aircraft, which can rest on the ground by the city, go without the fuel to come back."""
    has_foothold: bool = False
    """Whether its ships have landed troops, and gone back for more."""

    @property
    def is_gathering(self) -> bool:
        return self.stage in ("muster", "board")

    @property
    def places(self) -> tuple[Tile, ...]:
        return self.target, self.rendezvous, *(() if self.beach is None else (self.beach,))


class Passenger(Struct, frozen=True):
    unit: PieceId
    to: End
    """The pier at which it lands."""
    order: GoTo | Follow
    """What it takes up again there."""


class Ferry(BaseMission, frozen=True, kw_only=True):
    """Its units are ships, which shuttle between two piers: ports, or tiles of coast."""

    piers: tuple[Tile, Tile]
    passengers: tuple[Passenger, ...] = ()

    @property
    def members(self) -> tuple[PieceId, ...]:
        return *self.units, *(passenger.unit for passenger in self.passengers)

    @property
    def places(self) -> tuple[Tile, ...]:
        return self.piers


class Supply(BaseMission, frozen=True, kw_only=True):
    """Its units are carriers, which keep a place stocked from a base. Trouble does not pause it."""

    cargo: Cargo
    goal: Tile
    source: Tile
    level: int
    """The fuel, or the amount of each resource, below which the goal is sent more."""

    @property
    def places(self) -> tuple[Tile, ...]:
        return self.goal, self.source


Mission = Operation | Ferry | Supply


class SetMission(BaseCommand, frozen=True):
    """Write the mission of that number, or strike it out. Units that join it give up all other orders."""

    number: int
    mission: Mission | None
    report: Report | None = None
    """What the staff has to tell of the change."""
    about: PieceId | None = None
    why: Trouble | None = None
    """That unit has left it."""


class MissionNews(Event, frozen=True):
    number: int
    mission: Mission
    report: Report
    name: str
    """Of the mission's chief place."""
    about: PieceId | None = None
    why: Trouble | None = None


def mission_of(missions: Mapping[int, Mission], unit: PieceId) -> int | None:
    """The number of the one that a unit serves."""
    for number, mission in missions.items():
        if unit in mission.members:
            return number
    return None


def free_number(missions: Mapping[int, Mission]) -> int:
    return max(missions, default=0) + 1

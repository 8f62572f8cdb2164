"""What a side can witness. Class and field names are stored in saves.

A ship that the witness cannot see is None, or is left out. Each `Look` is from after the event.
"""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rexqt.core.events import GameOver, RoundBegan, Routine, Telling
from rexqt.core.game import Event, Milestone, PieceId
from rexqt.games.tau_seti.duties import Duty, Hitch
from rexqt.games.tau_seti.ships import Look
from rexqt.games.tau_seti.space import Location, Vector

ShotFate = Literal["hit", "shielded", "overloaded", "intercepted"]
"""An "overloaded" shot was cancelled by a shield, which it disabled."""
Repulse = Literal["powered", "in_tow", "fleet_full", "classes_full"]
OrderEnd = Literal["arrived", "stopped", "no_thrust", "outpaced", "leader_gone"]
ArmyFate = Literal["in_battle", "reactor_lost", "ship_lost"]


class Shot(Struct, frozen=True, array_like=True):
    fate: ShotFate
    disabled: int
    """Modules."""


class Harm(Struct, frozen=True, array_like=True):
    """What a volley, a blast or a collision did to one ship."""

    ship: Look
    disabled: int
    modules: dict[str, int] = {}
    """Which they were. Only its owner is told."""
    is_knocked_out: bool = False
    """Whether it lost its last reactor. Only its owner is told."""


class Move(Struct, frozen=True, array_like=True):
    ship: Look
    """Where it ends. One that is lost from sight is shown as if it had coasted."""
    start: Vector
    sight: Literal["kept", "gained", "lost"] = "kept"


class GroundShot(Struct, frozen=True, array_like=True):
    seat: int
    """The firer's."""
    firer: str
    target: str
    """Types of army."""
    support: int
    loss: int
    left: int
    """The target's ER. At 0 it is destroyed."""


class Launched(Event, frozen=True):
    ship: Look


class Recruited(Event, frozen=True):
    army: PieceId
    kind: str


class ResolutionBegan(Telling, Routine, frozen=True):
    """Both sides have given their orders. All events from here to `TurnEnded` or `GameOver` are one scene."""

    turn: int
    first: int
    """The seat whose ships fire first."""
    ships: tuple[Look, ...]
    """All that the witness has or sees."""
    scanners: tuple[tuple[Location, int], ...]


class Captured(Event, frozen=True):
    captor: Look | None
    hulk: Look
    """As it was known before."""
    prize: Look | None
    """As it is known now."""
    is_new_class: bool = False
    """Only the captor is told."""


class Repulsed(Event, frozen=True):
    """A boarding failed."""

    ship: Look
    target: Look
    why: Repulse


class Volley(Event, frozen=True):
    """All of one ship's weapons of one type, fired at a ship."""

    firer: Look | None
    weapon: str
    shots: tuple[Shot, ...]
    harm: Harm

    @property
    def is_fight(self) -> bool:
        return True


class Scored(Event, frozen=True):
    """A volley at the enemy star base."""

    seat: int
    firer: Look | None
    weapon: str
    target: Location
    shots: int
    points: int
    total: int

    @property
    def milestone(self) -> Milestone:
        return "fight"


class Blast(Event, frozen=True):
    seat: int
    """The bomb's."""
    bomb: Look | None
    location: Location
    harms: tuple[Harm, ...]

    @property
    def milestone(self) -> Milestone:
        return "fight"


class Skirmish(Event, frozen=True):
    """One turn's ground combat at a repair base."""

    base: int
    shots: tuple[GroundShot, ...]

    @property
    def milestone(self) -> Milestone:
        return "fight"


class ArmyLost(Event, frozen=True):
    army: PieceId
    kind: str
    location: Location
    fate: ArmyFate


class Moved(Routine, frozen=True):
    """All ships move at once. Those that stay where they were are left out."""

    moves: tuple[Move, ...]
    scanners: tuple[tuple[Location, int], ...]
    """Where the witness's are afterwards."""


class OrderEnded(Event, frozen=True):
    ship: Look
    why: OrderEnd


class DutyStopped(Event, frozen=True):
    ship: Look
    duty: Duty
    why: Hitch
    enemy: Look | None = None


class LeftMap(Event, frozen=True):
    ship: Look


class Collision(Event, frozen=True):
    location: Location
    destroyed: tuple[Look, ...]
    survivor: Harm | None


class BaseChanged(Event, frozen=True):
    """A repair base has a new owner, or none."""

    base: int
    was: int | None
    owner: int | None

    @property
    def milestone(self) -> Milestone:
        return "capture"


class Repaired(Event, frozen=True):
    ship: Look
    modules: dict[str, int]
    cost: int
    rounds: int
    """Missiles taken aboard."""


class Blockaded(Event, frozen=True):
    """A powered enemy in its quadrant stopped the repairs at the star base. A repair base is lost instead."""


class Sighted(Event, frozen=True):
    ships: tuple[Look, ...]
    """Enemies that were not in sight when the turn began."""


class TurnEnded(Event, frozen=True):
    turn: int
    income: int
    points: tuple[int, ...]
    """By seat."""


TauSetiEvent = (
    Launched
    | Recruited
    | ResolutionBegan
    | Captured
    | Repulsed
    | Volley
    | Scored
    | Blast
    | Skirmish
    | ArmyLost
    | Moved
    | OrderEnded
    | DutyStopped
    | LeftMap
    | Collision
    | BaseChanged
    | Repaired
    | Blockaded
    | Sighted
    | TurnEnded
    | RoundBegan
    | GameOver
)


def harms_of(event: TauSetiEvent) -> Sequence[Harm]:
    match event:
        case Volley(harm=harm) | Collision(survivor=Harm() as harm):
            return [harm]
        case Blast(harms=harms):
            return harms
    return []

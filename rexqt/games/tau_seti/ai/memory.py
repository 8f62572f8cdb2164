"""What a computer player keeps between calls, and in saves."""

from typing import Literal

from msgspec import Struct, field

from rexqt.core.dice import Cup
from rexqt.core.game import PieceId
from rexqt.games.tau_seti.ai.skills import Temper
from rexqt.games.tau_seti.commands import Command
from rexqt.games.tau_seti.ships import STAR_BASE, Look, Tag
from rexqt.games.tau_seti.space import Location

Purpose = Literal["scout", "tug", "lander", "guard", "warship", "striker", "bomb"]


class Hold(Struct, frozen=True, tag=True):
    """Go to a base, land what armies it wants, and fight whatever comes near."""

    base: int = STAR_BASE
    arrives: int = 0
    """The turn before which it should not get there."""


class Raid(Struct, frozen=True, tag=True):
    arrives: int = 0


class Refit(Struct, frozen=True, tag=True):
    pass


class Watch(Struct, frozen=True, tag=True):
    """Look at a repair base or, for `STAR_BASE`, the enemy's."""

    base: int
    lookout: Location


class Salvage(Struct, frozen=True, tag=True):
    hulk: Tag


class Lay(Struct, frozen=True, tag=True):
    bomb: PieceId
    location: Location


Duty = Hold | Raid | Refit | Watch | Salvage | Lay


class Sighting(Struct):
    look: Look
    turn: int
    silence: int = 0
    """Turns since it was hit in which it has neither fired, thrust nor mended."""

    @property
    def is_hulk(self) -> bool:
        """A guess, since no scanner shows a reactor."""
        look = self.look
        if look.is_bomb:
            return look.undamaged < look.size
        return not look.undamaged or self.silence >= (1 if 3 * look.undamaged <= look.size else 3)


class Lessons(Struct):
    """What battle has shown of the enemy's ships."""

    laser_damage: int = 0
    missile_damage: int = 0
    """That they have aimed at ours."""
    lasers: int = 0
    lasers_met: int = 0
    missiles: int = 0
    missiles_met: int = 0
    """Our shots, and those that their defences met."""
    hulls: int = 0
    squares: int = 0
    """The sum of the sizes of the ships seen, and of their squares."""


class Memory(Struct):
    cup: Cup
    temper: Temper | None = None
    turn: int = 0
    step: int = 0
    """How far through that turn's agenda it is."""
    waiting: list[PieceId] = []
    """The ships that this step has yet to reach."""
    orders: list[Command] = []
    """Decided and not yet given, the next one last."""
    duties: dict[PieceId, Duty] = {}
    purposes: dict[str, Purpose] = {}
    """By the name of the class."""
    classes: dict[Purpose, int] = {}
    """The number of the class that it now builds for each purpose."""
    designed: dict[Purpose, int] = {}
    """The turn in which it last thought about each."""
    sightings: dict[int, Sighting] = {}
    lessons: Lessons = field(default_factory=Lessons)
    seen: dict[int, int] = {}
    """The last turn in which it scanned each repair base and, under `STAR_BASE`, the enemy's."""
    troops: dict[int, int] = {}
    """The enemy armies last seen on each repair base."""
    raids: int = 0
    alarms: dict[int, tuple[int, int]] = {}
    """By contact: the strength of a ship last seen making for its star base, and the turn when it is due."""
    aimed: dict[int, float] = {}
    """The damage that it expects of this turn's fire orders, by contact."""

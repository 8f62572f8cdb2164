"""What a game tells the kit of its units, so that many can be commanded and shown at once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtGui import QIcon

from rexqt.client.kit.pointer import MapIntent, PostT
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.staff.groups import Group
from rexqt.staff.missions import conduct
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.steering import Course


class Member(Protocol):
    @property
    def id(self) -> PieceId: ...
    @property
    def kind(self) -> str: ...
    @property
    def tile(self) -> Tile: ...


UnitT = TypeVar("UnitT", bound=Member)


class Itinerary(NamedTuple):
    route: Sequence[Tile]
    turns: Sequence[int]
    """For each step, how many turns from now it is taken."""


class FuelRange(NamedTuple):
    one_way: Iterable[Tile] = ()
    and_back: Iterable[Tile] = ()


class Adjutant(ABC, Generic[PostT, UnitT]):
    """It is asked only while there is a view."""

    orders: ClassVar[Sequence[str]]
    """The ids of the actions that many can be given at once, as the card lists them."""
    aimed: ClassVar[Sequence[str]] = ("move_to",)
    """Those of them that wait for a tile."""
    spreading: ClassVar[Sequence[str]] = ("move_to",)
    """Those of them whose tile is a place to gather round."""

    def __init__(self, post: PostT) -> None:
        self.post = post

    @property
    @abstractmethod
    def units(self) -> Mapping[PieceId, UnitT]: ...

    @property
    @abstractmethod
    def groups(self) -> Mapping[int, Group]:
        """The game takes `staff.groups.SetGroup` as a command."""

    @property
    def forces(self) -> AnyForces | None:
        """Of a game that has missions."""
        return None

    def courses(self, forces: AnyForces) -> dict[PieceId, Course]:
        """Of the units that missions are about to move."""
        return conduct.courses(forces)

    @abstractmethod
    def title(self, unit: UnitT) -> Message: ...

    @abstractmethod
    def type_name(self, unit: UnitT) -> str: ...

    @abstractmethod
    def picture(self, unit: UnitT) -> QIcon: ...

    @abstractmethod
    def doing(self, unit: UnitT) -> Message: ...

    @abstractmethod
    def is_at_large(self, unit: UnitT) -> bool:
        """Whether a box round it takes it: it can move, and is neither cargo nor left to guard a city."""

    @abstractmethod
    def may_stand(self, unit: UnitT, tile: Tile) -> bool:
        """Whether the ground suits its type, and no city or enemy is known to be there."""

    @abstractmethod
    def is_hostile(self, tile: Tile) -> bool: ...

    @abstractmethod
    def takes_many(self, tile: Tile) -> bool:
        """Whether a party sent there means to go in, as to its own city or ship."""

    @abstractmethod
    def is_marching(self, unit: UnitT) -> bool:
        """Whether it has a standing order that moves it."""

    @abstractmethod
    def is_paused(self, unit: UnitT) -> bool: ...

    @abstractmethod
    def cancel(self, unit: UnitT) -> Any:
        """The command that clears its order."""

    @abstractmethod
    def pause(self, unit: UnitT) -> Any: ...

    @abstractmethod
    def resume(self, unit: UnitT) -> Any: ...

    def peril(self, intent: MapIntent) -> Message | None:
        """How it would lose its unit to fuel. One of a party is then left behind."""
        return None

    @abstractmethod
    def itinerary(self, unit: UnitT) -> Itinerary | None:
        """What its standing order will have it do, if that is to move."""

    @abstractmethod
    def enemy_reach(self) -> Iterable[Tile]:
        """What the known enemies could attack in their next turn."""

    def fuel_range(self, unit: UnitT) -> FuelRange | None:
        """None if it burns no fuel."""
        return None

    def flies(self, unit: UnitT) -> bool:
        """Whether running dry could lose it, so that its range is drawn whenever it is selected."""
        return False

    def members(self, group: Group) -> list[PieceId]:
        return [id for id in group.members if id in self.units]

"""What a game tells the kit of its units, so that many can be commanded and shown at once."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtGui import QIcon

from rexqt.client.kit.pointer import PostT
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message
from rexqt.staff import shelving
from rexqt.staff.groups import Group
from rexqt.staff.missions import conduct
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.steering import Course
from rexqt.ui.words import worded


class Member(shelving.Ordered, Protocol):
    kind: str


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
    def units(self) -> Mapping[PieceId, UnitT]:
        units: Mapping[PieceId, UnitT] = self.post.view.side.units
        return units

    @property
    def groups(self) -> Mapping[int, Group]:
        """The game takes `staff.groups.SetGroup` as a command."""
        groups: Mapping[int, Group] = self.post.view.side.groups
        return groups

    @property
    def forces(self) -> AnyForces | None:
        """Of a game that has missions."""
        return None

    def courses(self, forces: AnyForces) -> dict[PieceId, Course]:
        """Of the units that missions are about to move."""
        return conduct.courses(forces)

    def title(self, unit: UnitT) -> Message:
        title: Message = self.post.view.title(unit)
        return title

    def type_name(self, unit: UnitT) -> str:
        return worded(self.post.view.spec(unit).name)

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

    def is_paused(self, unit: UnitT) -> bool:
        return shelving.is_shelved(unit)

    @abstractmethod
    def cancel(self, unit: UnitT) -> Any:
        """The command that clears its order."""

    @abstractmethod
    def pause(self, unit: UnitT) -> Any: ...

    @abstractmethod
    def resume(self, unit: UnitT) -> Any: ...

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

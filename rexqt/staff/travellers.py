"""What the staff asks a game about one piece, to plan its way."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile

RESERVE = 2
"""The fuel that a piece keeps for going round whatever gets into its way."""


class Station(NamedTuple):
    """A place to fill up."""

    reach: int = 0
    """How near to it is near enough."""
    spare: int = RESERVE
    """The fuel that a piece means to have left when it gets there."""
    least: int = 0
    """What it must have left, to wait there for its turn."""

    def kept(self, is_careful: bool) -> int:
        return self.spare if is_careful else self.least


class Traveller(ABC):
    """It is made for one decision, from a view, and may keep what it has worked out."""

    grid: Grid
    tile: Tile
    tank: int
    """The steps that it has the fuel for."""
    full_tank: int
    """0 if it burns none."""
    falls: bool
    """Running dry may destroy it."""
    sight: int
    stride: int
    """The price of a plain step."""
    health: float
    """The share of its hits that it has left."""
    idle_burn: int
    """The fuel that it loses by staying where it is for the rest of the round."""
    prospects: bool = False
    """It finds deposits."""
    patience: int | None = None
    """The tiles that a search for a sure way may reach, before the game is asked for its `long_way`."""

    @abstractmethod
    def price(self, origin: Tile, tile: Tile) -> int | None:
        """Of a step; None if it is barred or dangerous. Friends bar the way only of a piece that `falls`."""

    @abstractmethod
    def way(self, start: Tile, goal: Tile, reach: int, most_steps: int) -> list[Tile] | None:
        """The game's own best way, through fog if need be. It is not asked of a piece that `falls`."""

    @abstractmethod
    def is_explored(self, tile: Tile) -> bool: ...

    @abstractmethod
    def is_crowded(self, tile: Tile) -> bool:
        """Whether a friend keeps it from stepping there now."""

    @abstractmethod
    def is_taken(self, tile: Tile) -> bool:
        """Whether a friend or an enemy is there, so that next to it is as near as it should go."""

    @abstractmethod
    def can_rest(self, tile: Tile) -> bool:
        """Whether it could stay there for good, and come to no harm for lack of fuel."""

    @abstractmethod
    def is_full(self) -> bool: ...

    @abstractmethod
    def find_stations(self) -> Mapping[Tile, Station]: ...

    @abstractmethod
    def workshops(self) -> Mapping[Tile, int]:
        """Where it can be repaired, each with how near is near enough."""

    @abstractmethod
    def whereabouts(self, friend: PieceId) -> Tile | None: ...

    @abstractmethod
    def others_explore(self) -> Sequence[Tile]:
        """Where the other explorers of its element are bound."""

    def is_joined(self, start: Tile, goal: Tile, reach: int) -> bool:
        """Whether it has a `way`, fuel apart."""
        return self.way(start, goal, reach, self.grid.area) is not None

    def lookouts(self, is_one_way: bool) -> Iterable[Tile] | None:
        """The unknown tiles to explore towards, the best first; None to search for them step by step."""
        return None

    def long_way(
        self, start: Tile, goal: Tile, reach: int, most_steps: int, trodden: Collection[Tile]
    ) -> list[Tile] | None:
        """The shortest over ground that is certain or `trodden`, for a game that sets a `patience`."""
        return None

    def worth(self, unexplored: Tile) -> float:
        """Of seeing a tile, from 0 to 1."""
        return 1

    def is_in_the_way(self) -> bool:
        """Whether it may be what keeps an aircraft from landing that must move now."""
        return False

    def is_prospected(self, tile: Tile) -> bool:
        return True

    def is_certain(self, tile: Tile) -> bool:
        """Whether the ground there can hold no surprise that would lengthen its way."""
        return self.is_explored(tile)

    @cached_property
    def stations(self) -> Mapping[Tile, Station]:
        return self.find_stations() if self.full_tank else {}

    def is_station(self, tile: Tile) -> bool:
        distance = self.grid.distance
        return any(distance(tile, there) <= station.reach for there, station in self.stations.items())

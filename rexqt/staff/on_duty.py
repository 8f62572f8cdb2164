"""A piece on a duty as one of the staff's marchers."""

from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Generic, TypeVar

from rexqt.core.grid import Tile
from rexqt.staff import duties
from rexqt.staff.orders import AnyDuty, Duty, Escort, Refit, Stop
from rexqt.staff.travellers import Traveller

CommandT = TypeVar("CommandT")


class OnDuty(Traveller, Generic[CommandT]):
    """A game adds its commands to what it tells as a `Traveller`."""

    order: AnyDuty

    @abstractmethod
    def give(self, order: AnyDuty | None) -> CommandT: ...

    @abstractmethod
    def take_step(self, tile: Tile) -> CommandT | None:
        """None if it cannot be taken now."""

    @abstractmethod
    def fill_up(self) -> CommandT | None:
        """At a station: None if it has."""

    @abstractmethod
    def halt(self, obstacle: Stop) -> CommandT: ...

    def mend(self) -> CommandT | None:
        """At a workshop: None if it has only to wait."""
        return None

    @cached_property
    def onward(self) -> AnyDuty | Stop | None:
        order = self.order
        if isinstance(order, Refit) and (self.is_full() if order.need == "fuel" else self.health == 1):
            return order  # The rules end it when the next round begins.
        return order if self._filling else duties.as_it_stands(self, order)

    def route(self) -> list[Tile]:
        return duties.rest_of(self.onward, self.tile) if isinstance(self.onward, Duty) else []

    def step(self, tile: Tile) -> CommandT | None:
        """A new leg is put on record only when it can be begun, so two that wait never replan in turn."""
        if self.is_crowded(tile):
            return None
        assert isinstance(self.onward, Duty)
        return self.take_step(tile) if self.onward == self.order else self.give(self.onward)

    def arrive(self) -> CommandT | None:
        onward = self.onward
        if isinstance(onward, str):
            return self.halt(onward)
        if onward != self.order:
            return self.give(onward)
        is_mending = isinstance(onward, Refit) and onward.need == "repair"
        return self._filling or (self.mend() if is_mending else None)

    @cached_property
    def _filling(self) -> CommandT | None:
        return self.fill_up() if self.order.is_for_fuel and self.order.leg[-1:] == (self.tile,) else None


def precedence(order: object, tile: Tile, is_crowded: Callable[[Tile], bool]) -> int:
    """Lowest first. Those who are in nobody's way move before the rest plan round them, and escorts last."""
    if isinstance(order, Escort):
        return 2
    return int(isinstance(order, Duty) and any(map(is_crowded, duties.rest_of(order, tile)[:1])))

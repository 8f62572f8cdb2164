"""A piece on a duty as one of the staff's marchers."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Generic, TypeVar

from rexqt.core.grid import Tile
from rexqt.staff.duties import as_it_stands, rest_of
from rexqt.staff.marching import Marcher
from rexqt.staff.orders import AnyDuty, Duty, Escort, Refit, Stop
from rexqt.staff.shelving import Ordered
from rexqt.staff.travellers import Traveller

CommandT = TypeVar("CommandT")
UnitT = TypeVar("UnitT", bound=Ordered)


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
        return order if self._filling else as_it_stands(self, order)

    def route(self) -> list[Tile]:
        return rest_of(self.onward, self.tile) if isinstance(self.onward, Duty) else []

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


def in_turn(marchers: Iterable[UnitT], is_crowded: Callable[[UnitT, Tile], object]) -> Iterator[UnitT]:
    """Those whose way is clear move before the rest plan round them; then escorts, the idle ones last."""
    crowded, escorts = list[UnitT](), list[UnitT]()
    for unit in marchers:
        if isinstance(unit.order, Escort):
            escorts.append(unit)
        elif isinstance(unit.order, Duty) and any(
            is_crowded(unit, t) for t in rest_of(unit.order, unit.tile)[:1]
        ):
            crowded.append(unit)
        else:
            yield unit
    yield from crowded
    yield from sorted(escorts, key=lambda unit: not rest_of(unit.order, unit.tile))


def hemmed_in_last(marchers: Iterable[Marcher[CommandT]]) -> Iterator[Marcher[CommandT]]:
    """An aircraft with no way down gives up only once the friends that may bar it have moved."""
    hemmed_in = []
    for marcher in marchers:
        if (
            isinstance(marcher, OnDuty)
            and not marcher.can_rest(marcher.tile)
            and marcher.onward == "low_fuel"
        ):
            hemmed_in.append(marcher)
        else:
            yield marcher
    yield from hemmed_in

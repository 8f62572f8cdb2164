"""Invasion Force's command post. A unit is selected; a city, having no id, is inspected."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from rexqt.client.front import Desk
from rexqt.client.kit.cycling import after
from rexqt.client.kit.duties import is_occupied
from rexqt.client.kit.post import CommandPost
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Command
from rexqt.games.invasion.state import City, Unit
from rexqt.games.invasion.view import View


def waiting_units(view: View) -> list[Unit]:
    """In the order in which they are offered."""
    return [unit for unit in view.side.units.values() if view.needs_orders(unit)]


def units_at(view: View, tile: Tile) -> list[Unit]:
    """Each ship or base is followed by its cargo."""
    return [unit for held in view.stack(tile) for unit in (held, *view.cargo(held))]


def companions(view: View, unit: Unit) -> list[Unit]:
    """Those in its hex, or aboard with it, that travel as it does and have no other orders."""
    return [
        other
        for other in units_at(view, unit.tile)
        if other is not unit and other.order in (None, unit.order) and other.inside == unit.inside
        if view.spec(other).domain == view.spec(unit).domain and not view.spec(other).is_base
    ]


def new_cities(view: View) -> list[City]:
    return [city for city in view.side.cities.values() if city.is_new]


class Post(CommandPost[View, Command]):
    survey_moved = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.surveyed: Tile | None = None
        """The hex under survey mode's cursor. The active unit stays selected meanwhile."""
        self.foremost: Sequence[PieceId] = ()
        """Offered ahead of the queue: units whose orders were cut short, or cargo that has been woken."""

    @property
    def unit(self) -> Unit | None:
        return self.view.side.units.get(self.selected) if self.has_view and self.selected else None

    @property
    def focus(self) -> Tile | None:
        return self.tile if self.surveyed is None else self.surveyed

    @property
    def city(self) -> City | None:
        return self.view.side.cities.get(self.focus) if self.has_view and self.focus is not None else None

    @property
    def panel(self) -> str:
        return "city" if self.city and (self.surveyed is not None or not self.unit) else "unit"

    def tile_of(self, id: PieceId) -> Tile | None:
        return unit.tile if (unit := self.view.side.units.get(id)) else None

    def has_orders(self, id: PieceId) -> bool:
        return is_occupied(self.view, self.view.side.units[id])

    def waiting(self) -> list[Unit]:
        """Those that need orders, but for any dismissed from the queue."""
        return [self.view.side.units[id] for id in self.needs.idle_units()]

    def piece_at(self, tile: Tile) -> PieceId | None:
        """A second click on a stack gives the next unit in it. A click on a city gives the city."""
        units = units_at(self.view, tile)
        if not units or tile in self.view.side.cities:
            return None
        return self._after_selected(units).id

    def forget(self) -> None:
        super().forget()
        self.surveyed, self.foremost = None, ()

    def survey(self, tile: Tile | None) -> None:
        if tile != self.surveyed:
            self.surveyed = tile
            self.raise_panel(self.panel)
            self.survey_moved.emit()

    def show_city(self, city: City) -> None:
        self.desk.canvas.ensure_shown(city.tile)
        self.inspect(city.tile)

    def move_on(self) -> None:
        view, unit = self.view, self.unit
        if unit and view.needs_orders(unit):
            return
        waiting = self.waiting()
        if unit and any(map(view.needs_orders, view.cargo(unit))):
            self.foremost = list(unit.holds)  # The player's eye is on their beach.
        foremost = [unit for unit in waiting if unit.id in self.foremost]
        if unit is None and (cities := new_cities(view)):
            self.show_city(cities[0])
        elif not foremost and (endangered := self.needs.endangered()):
            self.select(endangered[0])
        elif waiting:
            self.select((foremost or waiting)[0].id)

    def select_next_unit(self) -> None:
        if waiting := self.waiting():
            self.select(self._after_selected(waiting).id)

    def cycle_stack(self) -> None:
        assert self.focus is not None
        self.select(self._after_selected(units_at(self.view, self.focus)).id)

    def check_unit(self) -> Message | None:
        refusal = self.desk.seat.check_turn()
        return refusal or (None if self.unit else translate("invasion", "Select one of your units first."))

    def _after_selected(self, units: Sequence[Unit]) -> Unit:
        return after(units, self.unit)

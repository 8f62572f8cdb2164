"""The command post of the strategic map."""

from rexqt.client.front import Desk
from rexqt.client.in_time import intents
from rexqt.client.kit.cycling import after
from rexqt.client.kit.post import CommandPost
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import Command
from rexqt.games.in_time.marching import idle_units
from rexqt.games.in_time.rules import cities, routes
from rexqt.games.in_time.rules.movement import NOT_MUSTERED
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View
from rexqt.ui.canvas import Line


def is_occupying(view: View, unit: Unit) -> bool:
    city = view.public.cities.get(unit.tile)
    return city is not None and cities.turns_left(view, city) is not None


def is_freshly_taken(view: View, unit: Unit) -> bool:
    """Whether it stands in a city of its own, and has yet to spend a turn on opening its supply."""
    is_own = any(city.tile == unit.tile for city in view.cities)
    return is_own and is_occupying(view, unit) and unit.tile not in view.side.occupations


def waiting_units(view: View) -> list[Unit]:
    """The units that need orders: not those busy with a city, nor those built to stay where they are."""
    idle = (unit for unit in idle_units(view) if view.spec(unit).replenishes)
    return [unit for unit in idle if not is_occupying(view, unit) or is_freshly_taken(view, unit)]


class Post(CommandPost[View, Command]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._plans: tuple[object, dict[PieceId, Line]] = None, {}

    @property
    def plans(self) -> dict[PieceId, Line]:
        """Where each unit on the march will go, worked out once for each state of the game."""
        view, moment = self.view, (self.desk.seat.number, self.desk.seat.revision)
        if self._plans[0] != moment:
            units = view.side.units.values()
            self._plans = moment, {unit.id: line for unit in units if (line := intents.plan(view, unit))}
        return self._plans[1]

    @property
    def is_private(self) -> bool:
        """Whether there is a view, and nobody but its owner to see it."""
        return self.has_view and not self.desk.seat.is_shared

    @property
    def unit(self) -> Unit | None:
        return self.view.side.units.get(self.selected) if self.is_private and self.selected else None

    def tile_of(self, id: PieceId) -> Tile | None:
        return unit.tile if self.is_private and (unit := self.view.side.units.get(id)) else None

    def has_orders(self, id: PieceId) -> bool:
        return id in self.view.side.units and self.view.side.units[id].order is not None

    def piece_at(self, tile: Tile) -> PieceId | None:
        """A second click on a stack gives the other unit in it."""
        ids = [unit.id for unit in self.view.units_at(tile)]
        return after(ids, self.selected) if ids and self.is_private else None

    def move_on(self) -> None:
        view, unit = self.view, self.unit
        if view.public.is_mustering:
            return
        if unit and not (unit.order or is_occupying(view, unit)) and routes.reachable(view, unit):
            return
        self.select_next_unit()

    def select_next_unit(self) -> None:
        if waiting := self.needs.idle_units():
            self.select(after(waiting, self.selected))

    def check_map(self) -> Message | None:
        """Why no order can be given on the strategic map."""
        if refusal := self.desk.seat.check_turn():
            return refusal
        return translate("in-time", "The battle must be finished first.") if self.view.battle else None

    def check_unit(self) -> Message | None:
        return self.check_map() or (
            None if self.unit else translate("in-time", "Select one of your units first.")
        )

    def check_moving(self) -> Message | None:
        return self.check_unit() or (NOT_MUSTERED if self.view.public.is_mustering else None)

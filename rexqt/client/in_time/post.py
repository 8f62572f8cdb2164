"""The command post of the strategic map."""

from collections.abc import Sequence

from rexqt.client.front import Desk
from rexqt.client.kit.post import CommandPost
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import Command
from rexqt.games.in_time.marching import idle_units
from rexqt.games.in_time.rules import cities, routes
from rexqt.games.in_time.state import Unit
from rexqt.games.in_time.view import View


def is_occupying(view: View, unit: Unit) -> bool:
    city = view.public.cities.get(unit.tile)
    return city is not None and cities.turns_left(view, city) is not None


def is_freshly_taken(view: View, unit: Unit) -> bool:
    """Whether it stands in a city of its own, and has yet to spend a turn on opening its supply."""
    is_own = any(city.tile == unit.tile for city in view.cities)
    return is_own and is_occupying(view, unit) and unit.tile not in view.side.occupations


def after(ids: Sequence[int], current: int | None) -> PieceId:
    """The next in a ring, or else the first."""
    return PieceId(ids[(ids.index(current) + 1) % len(ids) if current in ids else 0])


class Post(CommandPost[View, Command]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._waiting: tuple[object, list[Unit]] = None, []

    @property
    def waiting(self) -> list[Unit]:
        """The units that need orders: not those busy with a city, nor those built to stay where they are.

        It takes a search for each, so it is worked out once for each state of the game.
        """
        view, moment = self.view, (self.desk.seat.number, self.desk.seat.revision)
        if self._waiting[0] != moment:
            idle = (unit for unit in idle_units(view) if view.spec(unit).replenishes)
            free = [unit for unit in idle if not is_occupying(view, unit) or is_freshly_taken(view, unit)]
            self._waiting = moment, free
        return self._waiting[1]

    @property
    def is_private(self) -> bool:
        """Whether there is a view, and nobody but its owner to see it."""
        return self.has_view and not self.desk.seat.is_shared

    @property
    def unit(self) -> Unit | None:
        return self.view.side.units.get(self.selected) if self.is_private and self.selected else None

    def tile_of(self, id: PieceId) -> Tile | None:
        return unit.tile if self.is_private and (unit := self.view.side.units.get(id)) else None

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
        if waiting := self.waiting:
            self.select(after([unit.id for unit in waiting], self.selected))

    def check_map(self) -> Message | None:
        """Why no order can be given on the strategic map."""
        if refusal := self.desk.seat.check_turn():
            return refusal
        return translate("in-time", "The battle must be finished first.") if self.view.battle else None

    def check_unit(self) -> Message | None:
        return self.check_map() or (
            None if self.unit else translate("in-time", "Select one of your units first.")
        )

"""Rex's command post: a unit or a city is selected."""

from collections.abc import Callable

from rexqt.client.kit.duties import is_occupied
from rexqt.client.kit.post import CommandPost
from rexqt.client.rex import advice
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View


class Post(CommandPost[View, Command]):
    @property
    def unit(self) -> Unit | None:
        return self.view.side.units.get(self.selected) if self.has_view and self.selected else None

    @property
    def city(self) -> City | None:
        return self.view.side.cities.get(self.selected) if self.has_view and self.selected else None

    @property
    def piece(self) -> Unit | City | None:
        return self.unit or self.city

    @property
    def panel(self) -> str:
        return "city" if self.city else "unit"

    def tile_of(self, id: PieceId) -> Tile | None:
        return piece.tile if (piece := self.view.find(id)) else None

    def has_orders(self, id: PieceId) -> bool:
        return is_occupied(self.view, self.view.side.units[id])

    def piece_at(self, tile: Tile) -> PieceId | None:
        return piece.id if (piece := self.view.at(tile)) else None

    def select_next_unit(self) -> None:
        self.select_unit_after(self.selected if self.unit else None)

    def select_unit_after(self, after: PieceId | None) -> None:
        """One that was cut short, or else the next in order of number that needs orders, if any does."""
        if waiting := self.needs.idle_units():
            unseen = (need.piece for need in self.needs.pressing() if need.piece in waiting)
            self.select(next(unseen, None) or next((id for id in waiting if id > (after or 0)), waiting[0]))

    def check_unit(self) -> Message | None:
        refusal = self.desk.seat.check_turn()
        return refusal or (None if self.unit else translate("rex", "Select one of your units first."))

    def check_order(self, command: Callable[[PieceId], Command]) -> Message | None:
        """Of a command that is made from the selected unit's id."""
        return self.check(command(self.unit.id)) if self.unit else self.check_unit()

    def move_on(self) -> None:
        unit = self.unit
        if self.city or (unit and advice.needs_orders(self.view, unit)):
            return
        if unit and (errand := advice.errand(self.view, unit) or advice.hold_up(self.view, unit)):
            self.tell(errand, None)
        else:
            self.select_next_unit()

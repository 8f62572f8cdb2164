"""The command post: what is selected, and the one way by which the panels give commands."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit

from rexqt.client.front import Desk
from rexqt.client.rex import advice
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command
from rexqt.games.rex.state import City, Unit
from rexqt.games.rex.view import View
from rexqt.ui.words import say


class Post(QObject):
    selection_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self.desk = desk
        self.inspected: Tile | None = None
        """A tile that is being looked at, when no piece of one's own is selected."""
        self._selected: PieceId | None = None
        self._last_ordered: PieceId | None = None
        self._afterwards: Callable[[], object] | None = None

    @property
    def has_view(self) -> bool:
        return self.desk.seat.number is not None

    @property
    def view(self) -> View:
        view: View = self.desk.seat.view
        return view

    @property
    def unit(self) -> Unit | None:
        return self.view.side.units.get(self._selected) if self.has_view and self._selected else None

    @property
    def city(self) -> City | None:
        return self.view.side.cities.get(self._selected) if self.has_view and self._selected else None

    @property
    def piece(self) -> Unit | City | None:
        return self.unit or self.city

    @property
    def tile(self) -> Tile | None:
        return self.piece.tile if self.piece else self.inspected

    def select(self, id: PieceId | None, *, shows_panel: bool = True) -> None:
        self.desk.canvas.stage.skip()
        self._selected, self.inspected = id, None
        if piece := self.piece:
            self.desk.canvas.ensure_shown(piece.tile)
            if shows_panel:
                self.raise_panel("city" if self.city else "unit")
                self._give_keys_to_map()
        self.selection_changed.emit()

    def inspect(self, tile: Tile) -> None:
        """Select one's own piece there, or else look at the tile."""
        if piece := self.view.at(tile):
            self.select(piece.id)
            return
        self._selected, self.inspected = None, tile
        self.raise_panel("unit")
        self.selection_changed.emit()

    def forget(self) -> None:
        """Another person is coming to the screen."""
        self._selected = self._last_ordered = self.inspected = self._afterwards = None

    def select_next_unit(self) -> None:
        """The next in order of number that needs orders, if any does."""
        if waiting := advice.units_needing_orders(self.view):
            after = self._selected if self.unit else None
            self.select(next((unit for unit in waiting if unit.id > (after or 0)), waiting[0]).id)

    def check(self, command: Command) -> Message | None:
        return self.desk.seat.check(command)

    def check_unit(self) -> Message | None:
        refusal = self.desk.seat.check_turn()
        return refusal or (None if self.unit else translate("rex", "Select one of your units first."))

    def check_order(self, command: Callable[[PieceId], Command]) -> Message | None:
        """Of a command that is made from the selected unit's id."""
        return self.check(command(self.unit.id)) if self.unit else self.check_unit()

    def do(self, *commands: Command) -> None:
        self._last_ordered = None
        self.act(commands)

    def act(self, commands: Iterable[Command], afterwards: Callable[[], object] | None = None) -> None:
        """One gesture, and what follows once it has been shown."""
        self.desk.canvas.stage.skip()
        self._afterwards = afterwards
        if refusal := self.desk.seat.act(commands):
            self._afterwards = None
            self.tell(refusal)

    def order(self, commands: Iterable[Command]) -> None:
        """A gesture with the selected unit, after which the next is offered if that one is done."""
        self._last_ordered = self._selected
        self.act(commands, self._move_on)

    def select_last_ordered(self) -> None:
        """After an undo, go back to the unit that was moved."""
        id, self._last_ordered = self._last_ordered, None
        self.select(id or self._selected)

    def then(self, afterwards: Callable[[], object]) -> None:
        self._afterwards = afterwards

    def settle(self) -> None:
        afterwards, self._afterwards = self._afterwards, None
        if afterwards:
            afterwards()

    def tell(self, message: Message, tone: str | None = "warning") -> None:
        self.desk.toasts.show_text(say(message), tone)

    def _move_on(self) -> None:
        unit = self.unit
        if self.city or (unit and advice.needs_orders(self.view, unit)):
            return
        if unit and (errand := advice.errand(self.view, unit)):
            self.tell(errand, None)
        else:
            self.select_next_unit()

    def _give_keys_to_map(self) -> None:
        canvas, holder = self.desk.canvas, self.desk.window.focusWidget()
        if isinstance(holder, QLineEdit) and not holder.visibleRegion().isEmpty():
            return  # A round may begin in the middle of a word.
        if holder is None or not canvas.isAncestorOf(holder):  # A card over the map keeps them.
            canvas.setFocus()

    def raise_panel(self, name: str) -> None:
        """A panel that the player has closed stays closed."""
        if not self.desk.docks[name].isHidden():
            self.desk.docks[name].raise_()

"""The command post: what is selected, and the one way by which the panels give commands."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from rexqt.client import prompts
from rexqt.client.front import Desk
from rexqt.client.kit.needs import CUT_SHORT, Need, Needs
from rexqt.client.notes import Note, Urgency
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.seatkit import Marching
from rexqt.core.text import Message, translate
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.words import plain_caption, say

ViewT = TypeVar("ViewT")
CommandT = TypeVar("CommandT")

PARTY_PANEL = "party"


@dataclass
class Hearing:
    """What an action asked for on behalf of one of a party, in place of doing it."""

    commands: Iterable[Any] | None = None
    aim: tuple[Any, Message, Tile | None] | None = None
    """As given to `take_aim`."""
    complaint: Message | None = None


class _Choices(QMenu):
    """A letter goes to the next entry that begins with it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entries, active, letter = self.actions(), self.activeAction(), event.text().casefold()
        start = entries.index(active) + 1 if active in entries else 0
        for entry in entries[start:] + entries[:start]:
            if letter.isalpha() and entry.text().casefold().startswith(letter):
                self.setActiveAction(entry)
                return
        super().keyPressEvent(event)


class CommandPost(QObject, Generic[ViewT, CommandT]):
    """A game says where its pieces are, and what is offered after an order."""

    selection_changed = Signal()
    escaped = Signal()
    """The player has pressed Esc while moves were being shown."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window)
        self.desk = desk
        self.needs = Needs(desk.seat, self)
        self.selected: PieceId | None = None
        """The piece may since have been lost."""
        self.inspected: Tile | None = None
        """A tile that is being looked at, when no piece of one's own is selected."""
        self.hearing: Hearing | None = None
        self._party: list[PieceId] = []
        self._last_ordered: PieceId | None = None
        self._last_party: tuple[int, list[PieceId]] = -1, []
        self._afterwards: Callable[[], object] | None = None

    def tile_of(self, id: PieceId) -> Tile | None:
        """None if the seat has no such piece."""
        raise NotImplementedError

    def piece_at(self, tile: Tile) -> PieceId | None:
        """The seat's own piece that a click there selects."""
        raise NotImplementedError

    def move_on(self) -> None:
        """An order has been carried out and shown: offer the next piece, if this one is done."""
        raise NotImplementedError

    def has_orders(self, id: PieceId) -> bool:
        """Whether one of the seat's pieces has a standing order in force."""
        return False

    @property
    def panel(self) -> str:
        """The dock that shows what is selected or inspected."""
        return "unit"

    @property
    def canvas(self) -> MapCanvas:
        """The map that its pieces stand on."""
        return self.desk.canvas

    @property
    def has_view(self) -> bool:
        return self.desk.seat.number is not None

    @property
    def view(self) -> ViewT:
        view: ViewT = self.desk.seat.view
        return view

    @property
    def tile(self) -> Tile | None:
        tile = self.tile_of(self.selected) if self.has_view and self.selected is not None else None
        return self.inspected if tile is None else tile

    @property
    def focus(self) -> Tile | None:
        """The tile that the cards are about."""
        return self.tile

    @property
    def party(self) -> list[PieceId]:
        """The units that are selected together: two or more, or none."""
        alive = [id for id in self._party if self.has_view and self.tile_of(id) is not None]
        return alive if len(alive) > 1 and self.selected in self._party else []

    def select_many(self, ids: Iterable[PieceId]) -> None:
        """The first is also `selected`."""
        if len(party := list(dict.fromkeys(ids))) < 2:
            self.select(party[0] if party else None)
            return
        self.desk.theatre.scene.stage.skip()
        self.selected, self.inspected, self._party = party[0], None, party
        self.selection_changed.emit()
        self.desk.docks.reveal(PARTY_PANEL)
        self._give_keys_to_map()

    @contextmanager
    def speaking_for(self, id: PieceId) -> Iterator[Hearing]:
        """As if it alone were selected; but commands, aims and complaints are only taken down."""
        before = self.selected, self._party, self.hearing
        self.selected, self._party, self.hearing = id, [], (hearing := Hearing())
        try:
            yield hearing
        finally:
            self.selected, self._party, self.hearing = before

    def select(self, id: PieceId | None, *, shows_panel: bool = True) -> None:
        self.desk.theatre.scene.stage.skip()
        self.selected, self.inspected, self._party = id, None, []
        if (tile := self.tile) is not None:
            self.canvas.ensure_shown(tile)
            if shows_panel:
                self.raise_panel(self.panel)
                self._give_keys_to_map()
        self.selection_changed.emit()
        for need in self.needs.pressing() if id is not None else ():
            if need.piece == id and need.run is None:
                self.needs.see(need)
                self._explain(need)

    def inspect(self, tile: Tile) -> None:
        """Select one's own piece there, or else look at the tile."""
        if (id := self.piece_at(tile)) is not None:
            self.select(id)
            return
        self.selected, self.inspected = None, tile
        self.raise_panel(self.panel)
        self.selection_changed.emit()

    def attend(self, need: Need) -> None:
        """Go to something in the queue."""
        if need.urgency != Urgency.IDLE_UNIT:
            self.needs.see(need)
        if need.piece is not None and self.tile_of(need.piece) is not None:
            self.select(need.piece)
        elif need.tile is not None:
            self.inspect(need.tile)
            self.desk.theatre.scene.point_out(need.tile)
        if need.run:
            self.desk.theatre.scene.stage.skip()
            need.run()
        elif need.urgency != Urgency.IDLE_UNIT:
            self._explain(need)

    def is_over(self, note: Note) -> bool:
        """Whether a line of the log about a piece needs the player no more."""
        if note.piece is None or note.urgency not in CUT_SHORT:
            return False
        return self.tile_of(note.piece) != note.tile or self.has_orders(note.piece)

    def forget(self) -> None:
        """Another person is coming to the screen."""
        self.selected = self._last_ordered = self.inspected = self._afterwards = None
        self._party = []

    def check_view(self) -> Message | None:
        return None if self.has_view else translate("client", "It is not your round.")

    def check(self, command: CommandT) -> Message | None:
        return self.desk.seat.check(command)

    def do(self, *commands: CommandT) -> None:
        self._last_ordered = None
        self.act(commands)

    def act(
        self, commands: Iterable[CommandT | Marching], afterwards: Callable[[], object] | None = None
    ) -> None:
        """One gesture, and what follows once it has been shown."""
        if self.hearing:
            self.hearing.commands = commands
            return
        self.desk.theatre.scene.stage.skip()
        self._afterwards = afterwards
        if refusal := self.desk.seat.act(commands):
            self._afterwards = None
            self.tell(refusal)

    def order(self, commands: Iterable[CommandT | Marching]) -> None:
        """A gesture with the selected piece, after which the next is offered if that one is done."""
        self._last_ordered = self.selected
        self.act(commands, self.move_on)

    def order_party(self, commands: Iterable[CommandT], afterwards: Callable[[], object]) -> None:
        """An undo then goes back to the whole party."""
        party = self.party
        self.act(commands, afterwards)
        self._last_party = self.desk.seat.revision, party

    def undo(self) -> None:
        """Take back the last gesture, and go back to the piece that it moved."""
        self.desk.theatre.scene.stage.skip()
        revision, party = self._last_party
        is_of_party = party and revision == self.desk.seat.revision
        self.then(partial(self.select_many, party) if is_of_party else self._select_last_ordered)
        self.desk.seat.undo()

    def give_up(self, title: Message, question: Message, command: CommandT) -> None:
        if prompts.ask(self.desk.window, title, question, [title], is_grave=True) is not None:
            self.do(command)

    def then(self, afterwards: Callable[[], object]) -> None:
        self._afterwards = afterwards

    def settle(self) -> None:
        afterwards, self._afterwards = self._afterwards, None
        if afterwards:
            afterwards()

    def tell(self, message: Message, tone: str | None = "warning") -> None:
        if self.hearing:
            self.hearing.complaint = message
        else:
            self.desk.toasts.show_text(say(message), tone)

    def choose(
        self,
        tile: Tile,
        choices: Sequence[tuple[str, Callable[[], object]]],
        pictures: Sequence[QIcon] = (),
        first: int = 0,
    ) -> None:
        """Offer a menu at a tile. A single choice is simply made."""
        if len(choices) == 1:
            choices[0][1]()
            return
        canvas = self.canvas
        menu = _Choices(canvas)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, run in choices:
            menu.addAction(plain_caption(title), run)
        for entry, picture in zip(menu.actions(), pictures, strict=False):
            entry.setIcon(picture)
        menu.setActiveAction(menu.actions()[first])
        menu.popup(canvas.viewport().mapToGlobal(canvas.point_of(tile)))

    def raise_panel(self, name: str) -> None:
        """A panel that the player has closed stays closed."""
        if not self.desk.docks[name].isHidden():
            self.desk.docks[name].raise_()

    def uncover(self, tile: Tile) -> None:
        """Bring a tile out from under the toasts."""
        canvas = self.canvas
        if self.desk.toasts.covers(canvas.point_of(tile), round(canvas.camera.zoom / 2)):
            canvas.centre_on(tile)

    def _explain(self, need: Need) -> None:
        self.tell(need.text)
        if isinstance(self.desk.theatre.scene, MapCanvas) and self.tile is not None:
            self.uncover(self.tile)

    def _select_last_ordered(self) -> None:
        id, self._last_ordered = self._last_ordered, None
        if id is not None and id == self.selected and not self._party and self.tile is not None:
            self.canvas.ensure_shown(self.tile)  # The panels have just been refreshed with it.
        else:
            self.select(self.selected if id is None else id)

    def _give_keys_to_map(self) -> None:
        theatre, holder = self.desk.theatre, self.desk.window.focusWidget()
        if isinstance(holder, QLineEdit) and not holder.visibleRegion().isEmpty():
            return  # A round may begin in the middle of a word.
        if holder is None or not theatre.isAncestorOf(holder):  # A card over the map keeps them.
            theatre.setFocus()

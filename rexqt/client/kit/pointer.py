"""Pointing at the map, by mouse or by the keyboard's cursor: a hover shows an intent, and a click does it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt

from rexqt.client.kit.describing import describe
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.post import CommandPost
from rexqt.client.map_keys import MapKeys
from rexqt.client.menus import VIEW
from rexqt.client.narrator import Narrator
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action
from rexqt.ui.speech import is_heard
from rexqt.ui.surroundings import sentences
from rexqt.ui.words import say, sentence

PostT = TypeVar("PostT", bound=CommandPost[Any, Any])

NAME_WAYPOINTS = translate(
    "client", "Click or Enter adds a waypoint: twice for the last. Or hold Shift for all but the last."
)
_ADD_POINT = translate("client", "Click to add this point")
_FINISH = translate("client", "Click again to set off")


class MapPointer(Generic[PostT]):
    """A game says what pointing means, and what there is to tell of a tile."""

    def __init__(self, post: PostT, on_confirm: Callable[[], object]) -> None:
        """`on_confirm` is what Enter does when the cursor is not out."""
        self.post, self.canvas, self._on_confirm = post, post.canvas, on_confirm
        self.aim: Aim | None = None
        self.cursor: Tile | None = None
        self.party_intent: Callable[[Tile], MapIntent] | None = None
        """What pointing means while several are selected."""
        self.pick: Callable[[Tile], bool] | None = None
        """What a click with Shift or Ctrl does. It gives whether there was anything to pick."""
        self.via: Callable[[], object] | None = None
        """Takes an aim for a click with Shift held, if what is selected can go by waypoints."""
        self._prompt = ""
        self._onward: Callable[[Tile], Aim] | None = None
        self._hovered: Tile | None = None
        self._is_gathering = False
        self._last_point: Tile | None = None
        self.narrator = Narrator(self.canvas)
        post.selection_changed.connect(self._read_out_selection)
        post.desk.seat.vacated.connect(self.narrator.hush)
        self.keys = MapKeys(self.canvas)
        self.keys.pointed.connect(self.point)
        self.keys.confirmed.connect(self._confirm)
        self.keys.escaped.connect(post.escaped)
        self.canvas.hovered.connect(self._hover)
        self.canvas.clicked.connect(self._pick_or_click)
        self.canvas.double_clicked.connect(lambda tile: self._click(tile) if self._is_gathering else None)
        self.canvas.right_clicked.connect(self._right_click)
        self.canvas.dragged.connect(self._drag)
        self.canvas.drag_finished.connect(lambda _, end: self._click(end))

    def intent_at(self, tile: Tile) -> MapIntent | None:
        """What the selected piece would do, while the seat is acting and no order waits for its tile."""
        raise NotImplementedError

    def step_to(self, tile: Tile) -> MapIntent:
        """What a direction key has the selected piece do, when it `steps`."""
        raise NotImplementedError

    def steps(self) -> bool:
        """Whether the direction keys move what is selected, and not the cursor."""
        raise NotImplementedError

    def about(self, tile: Tile) -> list[Message]:
        """The hint when pointing there would do nothing but select or inspect."""
        raise NotImplementedError

    def ground(self, tile: Tile) -> Message:
        raise NotImplementedError

    def threats(self) -> Iterable[Tile]:
        """Where enemy units are, or were last seen."""
        raise NotImplementedError

    def show_standing_order(self) -> None:
        """Draw where the selected piece is bound, while no intent is drawn."""

    def show_intent(self, intent: MapIntent | None) -> None:
        """Draw whatever more goes with the intent under the pointer, or rub it out."""

    def look_at(self, tile: Tile) -> None:
        """What a right click does, where it gives no order."""
        self.post.inspect(tile)

    def selects(self, tile: Tile) -> bool:
        """Whether a click there selects, so that any intent takes a right click."""
        return self.aim is None and self.post.piece_at(tile) is not None

    def towards(self, tile: Tile, columns: int, rows: int) -> Tile | None:
        """The neighbour that a direction key names, or None beyond the edge."""
        grid = self.canvas.camera.grid
        column, row = grid.column_row(tile)
        return grid.at(column + columns, row + rows)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=VIEW, refusal=self.post.check_view)
        yield entry("centre", translate("client", "Centre"), self.centre, "C", "centre")
        yield entry("look", translate("client", "Look about with the cursor"), self.look, "K")
        tip = translate("client", "Back out: to the map, from an order, or deselect")
        yield Action("cancel", translate("client", "Back out"), self.cancel, "Esc", menu=VIEW, tip=tip)

    def take_aim(self, aim: Aim, prompt: Message, start: Tile | None = None) -> None:
        """The next click, or Enter, names the tile."""
        if self.post.hearing:
            self.post.hearing.aim = aim, prompt, start
            return
        middle = self.canvas.tile_under(self.canvas.viewport().rect().center())
        self.aim, self._onward = aim, aim.onward
        self._is_gathering, self._last_point = aim.gathers, None
        self.canvas.draws_lines = aim.onward is not None
        self.canvas.setFocus()
        self.post.desk.toasts.withdraw(self._prompt)
        self._prompt = say(prompt)
        self.post.tell(prompt, None)
        self.move_cursor(next(tile for tile in (start, self.post.tile, middle, Tile(0)) if tile is not None))

    def look(self) -> None:
        prompt = translate("client", "Move the cursor, and press Enter to select or inspect.")
        self.take_aim(Aim(None), prompt)

    def centre(self) -> None:
        if self.post.tile is not None:
            self.canvas.centre_on(self.post.tile)

    def stand_down(self) -> None:
        """Drop any aim, and preview nothing until the pointer moves."""
        self.aim = self._onward = self.cursor = self._hovered = None
        self.canvas.draws_lines = self._is_gathering = False
        self.canvas.set_cursor(None)
        self.narrator.hush()
        self.post.desk.toasts.withdraw(self._prompt)
        self.preview()

    def cancel(self) -> None:
        """Back out one level: from a panel, an aim, then the selection."""
        if self.canvas.stage.is_playing:
            self.post.escaped.emit()
            self.canvas.stage.skip()
        if not self.canvas.hasFocus():
            self.canvas.activateWindow()
            self.canvas.setFocus()
        elif self.aim:
            self.stand_down()
        elif self.post.has_view:
            self.post.select(None)

    def preview(self) -> None:
        post, canvas, tile = self.post, self.canvas, self._hovered
        if canvas.stage.is_playing:
            return  # The hint may be a caption.
        canvas.hide_hint()
        canvas.set_route(None)
        self.draw(MapIntent(None, []))
        if not post.has_view:
            return
        intent = None if tile is None else self._intent(tile)
        self.show_intent(intent)
        if (tile is None or intent is None) and not post.party:
            self.show_standing_order()
        if tile is None:
            return
        if intent is None:
            canvas.show_hint(tile, [sentence(line) for line in self.about(tile)], "muted")
            return
        if intent.refusal and tile == post.tile:
            return  # The cursor starts there.
        lines = intent.lines
        if self._is_gathering and not intent.refusal:
            lines = [*lines, _FINISH if tile == self._last_point else _ADD_POINT]
        if self.selects(tile):
            gist = translate("client", "Right-click: {order}").format(order=lines[0])
            lines = [*self.about(tile), *([] if intent.refusal else [gist, *lines[1:]])]
        tone = "muted" if self.selects(tile) and intent.refusal else intent.tone
        self.draw(intent, tone)
        canvas.show_hint(tile, [sentence(line) for line in lines], tone, post.tile)

    def draw(self, intent: MapIntent, tone: str = "good") -> None:
        canvas = self.canvas
        if intent.piece is not None and intent.route:
            canvas.set_route(self.post.tile_of(intent.piece), intent.route, intent.stops, tone)
        canvas.set_lines("intent", intent.drawn)
        canvas.set_tags("intent", intent.tags)
        canvas.set_area("intent", intent.area, "sight")

    def carry_out(self, intent: MapIntent) -> None:
        if intent.refusal:
            self.post.tell(intent.refusal)
            return
        if intent.effect:
            self.stand_down()
            intent.effect()
            return
        again = self.aim.again if self.aim else None
        self.stand_down()
        commands = intent.commands(self.post.view)
        if again:
            self.post.act(commands, again)
        else:
            self.post.order(commands)

    def point(self, columns: int, rows: int) -> None:
        """A direction key."""
        post = self.post
        if not post.has_view:
            return
        if self.aim is None and post.party and self.party_intent and post.desk.seat.is_acting:
            prompt = translate("client", "Choose where they go: use the direction keys and Enter.")
            self.take_aim(Aim(self.party_intent), prompt)
        is_a_step = self.aim is None and post.desk.seat.is_acting and self.steps()
        if not is_a_step and self.aim is None:
            self.look()
        start = post.tile if is_a_step else self.cursor
        assert start is not None
        tile = self.towards(start, columns, rows)
        if tile is None:
            post.tell(translate("client", "That is the edge of the world."))
        elif is_a_step:
            self.carry_out(self.step_to(tile))
        else:
            self.move_cursor(tile)

    def move_cursor(self, tile: Tile) -> None:
        self.cursor = tile
        self.canvas.set_cursor(tile)
        self.canvas.ensure_shown(tile)
        self._hover(tile)
        self._narrate(tile)

    def _narrate(self, tile: Tile) -> None:
        """An order that waits for its tile needs the map clear, so then the box stays shut."""
        is_looking = self.aim is not None and self.aim.intent is None
        if not self.post.has_view or not (is_looking or is_heard()):
            self.narrator.hush()
            return
        intent = self._intent(tile)
        cursor = self.canvas.point_of(tile)
        self.narrator.tell(
            describe(self, tile), cursor, sentences(intent.lines if intent else ()), is_looking
        )

    def _read_out_selection(self) -> None:
        if is_heard() and self.cursor is None and self.post.has_view and self.post.tile is not None:
            self.narrator.tell(describe(self, self.post.tile))

    def _intent(self, tile: Tile) -> MapIntent | None:
        if not self.post.desk.seat.is_acting:
            return None
        if self.aim:
            return self.aim.intent(tile) if self.aim.intent else None
        return self.party_intent(tile) if self.party_intent and self.post.party else self.intent_at(tile)

    def _hover(self, tile: Tile | None) -> None:
        self._hovered = tile
        self.preview()

    def _drag(self, start: Tile, tile: Tile) -> None:
        if self._onward:
            self.aim = self._onward(start)
            self._hover(tile)

    def _pick_or_click(self, tile: Tile, modifiers: Qt.KeyboardModifier) -> None:
        is_held = modifiers & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier)
        if is_held and self.pick and self.aim is None and self.post.has_view and self.pick(tile):
            return
        if not (modifiers & Qt.KeyboardModifier.ShiftModifier and self._adds_point(tile)):
            self._click(tile)

    def _click(self, tile: Tile) -> None:
        if self._only_skips():
            return
        if self._is_gathering and tile != self._last_point:
            self._add_point(tile)
            return
        intent = None if self.selects(tile) else self._intent(tile)
        if intent and not intent.refusal and self.aim and self.aim.onward:
            self.aim = self.aim.onward(tile)
            self.move_cursor(tile)
        elif intent:
            self.carry_out(intent)
        else:
            self.stand_down()
            self.post.inspect(tile)

    def _adds_point(self, tile: Tile) -> bool:
        """A click or Enter with Shift held."""
        if self.aim is None and self.via and self.post.has_view and not self.canvas.stage.is_playing:
            self.via()
        if not (self.aim and self.aim.via):
            return False
        self._is_gathering = False
        self._add_point(tile)
        return True

    def _add_point(self, tile: Tile) -> None:
        assert self.aim and self.aim.via
        if (intent := self._intent(tile)) and intent.refusal:
            self.post.tell(intent.refusal)
        else:
            self.aim, self._last_point = self.aim.via(tile), tile
        self.move_cursor(tile)

    def _right_click(self, tile: Tile) -> None:
        if self._only_skips():
            return
        if self.aim:
            self.stand_down()
        elif self.selects(tile) and (intent := self._intent(tile)):
            self.carry_out(intent)
        else:
            self.look_at(tile)

    def _only_skips(self) -> bool:
        is_playing = self.canvas.stage.is_playing
        self.canvas.stage.skip()
        return is_playing or not self.post.has_view

    def _confirm(self) -> None:
        if self.cursor is None:
            self._on_confirm()
        elif not (self.keys.is_shifted and self._adds_point(self.cursor)):
            self._click(self.cursor)

"""Pointing at the map, by mouse or by the keyboard's cursor."""

from collections.abc import Callable
from typing import NamedTuple

from rexqt.client.map_keys import MapKeys
from rexqt.client.rex import intents, phrases
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.post import Post
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.rex.rules import orders, routes
from rexqt.games.rex.state import City, Unit
from rexqt.staff.orders import KeepSchedule, March
from rexqt.ui.words import say


class Aim(NamedTuple):
    """An order that waits for its tile."""

    intent: Callable[[Tile], Intent] | None
    """None to look and select."""
    again: Callable[[], object] | None = None
    """What follows, in place of offering the next unit."""
    onward: "Callable[[Tile], Aim] | None" = None
    """For a line: given its first tile, the aim at its last. A drag names both."""


class Pointer:
    def __init__(self, post: Post, on_confirm: Callable[[], object]) -> None:
        """`on_confirm` is what Enter does when the cursor is not out."""
        self._post, self._canvas, self._on_confirm = post, post.desk.canvas, on_confirm
        self.aim: Aim | None = None
        self.specialists: list[Callable[[Unit, Tile], Intent | None]] = []
        """Each may say what pointing means for a type that neither marches nor fights as others do."""
        self._prompt = ""
        self._onward: Callable[[Tile], Aim] | None = None
        self._cursor: Tile | None = None
        self._hovered: Tile | None = None
        self.keys = MapKeys(self._canvas)
        self.keys.pointed.connect(self._point)
        self.keys.confirmed.connect(self._confirm)
        self._canvas.hovered.connect(self._hover)
        self._canvas.clicked.connect(self._click)
        self._canvas.right_clicked.connect(self._right_click)
        self._canvas.dragged.connect(self._drag)
        self._canvas.drag_finished.connect(lambda _, end: self._click(end))

    def take_aim(self, aim: Aim, prompt: Message, start: Tile | None = None) -> None:
        """The next click, or Enter, names the tile."""
        middle = self._canvas.tile_under(self._canvas.viewport().rect().center())
        self.aim, self._onward = aim, aim.onward
        self._canvas.draws_lines = aim.onward is not None
        self._canvas.setFocus()
        self._post.desk.toasts.withdraw(self._prompt)
        self._prompt = say(prompt)
        self._post.tell(prompt, None)
        self._move_cursor(
            next(tile for tile in (start, self._post.tile, middle, Tile(0)) if tile is not None)
        )

    def stand_down(self) -> None:
        """Drop any aim, and preview nothing until the pointer moves."""
        self.aim = self._onward = self._cursor = self._hovered = None
        self._canvas.draws_lines = False
        self._canvas.set_cursor(None)
        self._post.desk.toasts.withdraw(self._prompt)
        self.preview()

    def cancel(self) -> None:
        """Back out one level: from a panel, an aim, then the selection."""
        if not self._canvas.hasFocus():
            self._canvas.activateWindow()
            self._canvas.setFocus()
        elif self.aim:
            self.stand_down()
        elif self._post.has_view:
            self._post.select(None)

    def preview(self) -> None:
        post, canvas, tile = self._post, self._canvas, self._hovered
        canvas.hide_hint()
        canvas.set_route(None)
        canvas.set_lines("intent", ())
        if not post.has_view or canvas.stage.is_playing:
            return
        intent = None if tile is None else self._intent(tile)
        if tile is None or intent is None:
            self._show_standing_order()
        if tile is None:
            return
        if intent is None:
            canvas.show_hint(tile, [phrases.sentence(line) for line in self._about(tile)], "muted")
            return
        if intent.refusal and tile == post.tile:
            return  # The cursor starts there.
        lines = intent.lines
        if self._selects(tile):
            gist = translate("rex", "Right-click: {order}").format(order=lines[0])
            lines = [*self._about(tile), *([] if intent.refusal else [gist, *lines[1:]])]
        tone = "muted" if self._selects(tile) and intent.refusal else intent.tone
        if intent.piece and intent.route:
            canvas.set_route(post.view.side.piece(intent.piece).tile, intent.route, intent.stops, tone)
        canvas.set_lines("intent", intent.drawn)
        canvas.show_hint(tile, [phrases.sentence(line) for line in lines], tone, post.tile)

    def _intent(self, tile: Tile) -> Intent | None:
        post = self._post
        if not post.desk.seat.is_acting:
            return None
        if self.aim:
            return self.aim.intent(tile) if self.aim.intent else None
        piece = post.piece
        if piece is None or tile == piece.tile or (post.view.is_base(piece) and not post.view.enemy_at(tile)):
            return None
        return self.pointing(piece, tile)

    def pointing(self, piece: Unit | City, tile: Tile) -> Intent:
        """What a click on a tile would have the selected piece do."""
        return self._special(tile) or intents.point(self._post.view, piece, tile)

    def _special(self, tile: Tile) -> Intent | None:
        unit = self._post.unit
        return next(filter(None, (ask(unit, tile) for ask in self.specialists)), None) if unit else None

    def _selects(self, tile: Tile) -> bool:
        return self.aim is None and self._post.view.at(tile) is not None

    def _about(self, tile: Tile) -> list[Message]:
        view = self._post.view
        aloft = [
            phrases.verbatim(view.title(own)) for own in view.side.satellites.values() if own.tile == tile
        ]
        aloft += [phrases.intruder(view, seen) for seen in view.side.overflights if seen.tile == tile]
        overhead = translate("rex", "Overhead: {satellite}")
        return [*self._about_the_ground(tile), *(overhead.format(satellite=name) for name in aloft)]

    def _about_the_ground(self, tile: Tile) -> list[Message]:
        view = self._post.view
        if piece := view.at(tile):
            return [phrases.verbatim(view.title(piece)), translate("rex", "Click to select")]
        if sighting := view.side.sightings.get(tile):
            return [
                phrases.enemy(view, sighting),
                phrases.strength(view, sighting),
                phrases.age(view, sighting),
            ]
        return [phrases.ground(view, tile)] if view.side.features[tile] or self.aim else []

    def _show_standing_order(self) -> None:
        view, unit = self._post.view, self._post.unit
        if unit and isinstance(unit.order, March) and (goal := orders.destination(view, unit, unit.order)):
            route = routes.find_route(view, unit, *goal) or []
            is_scheduled = isinstance(unit.order, KeepSchedule)  # Its loop has numbers of its own.
            self._canvas.set_route(
                unit.tile, route, {} if is_scheduled else intents.stops_on(view, unit, route)
            )

    def _hover(self, tile: Tile | None) -> None:
        self._hovered = tile
        self.preview()

    def _drag(self, start: Tile, tile: Tile) -> None:
        if self._onward:
            self.aim = self._onward(start)
            self._hover(tile)

    def _click(self, tile: Tile) -> None:
        if self._only_skips():
            return
        intent = None if self._selects(tile) else self._intent(tile)
        if intent and not intent.refusal and self.aim and self.aim.onward:
            self.aim = self.aim.onward(tile)
            self._move_cursor(tile)
        elif intent:
            self._carry_out(intent)
        else:
            self.stand_down()
            self._post.inspect(tile)

    def _right_click(self, tile: Tile) -> None:
        if self._only_skips():
            return
        if self.aim:
            self.stand_down()
        elif self._selects(tile) and (intent := self._intent(tile)):
            self._carry_out(intent)
        else:
            self._post.inspect(tile)

    def _only_skips(self) -> bool:
        is_playing = self._canvas.stage.is_playing
        self._canvas.stage.skip()
        return is_playing or not self._post.has_view

    def _carry_out(self, intent: Intent) -> None:
        if intent.refusal:
            self._post.tell(intent.refusal)
            return
        again = self.aim.again if self.aim else None
        self.stand_down()
        commands = intent.commands(self._post.view)
        if again:
            self._post.act(commands, again)
        else:
            self._post.order(commands)

    def _point(self, columns: int, rows: int) -> None:
        post = self._post
        if not post.has_view:
            return
        unit = post.unit if self.aim is None and post.desk.seat.is_acting else None
        if unit is None and self.aim is None:
            self.look()
        start = unit.tile if unit else self._cursor
        assert start is not None
        column, row = post.view.grid.column_row(start)
        tile = post.view.grid.at(column + columns, row + rows)
        if tile is None:
            post.tell(translate("rex", "That is the edge of the world."))
        elif unit:
            self._carry_out(self._special(tile) or intents.step(post.view, unit, tile))
        else:
            self._move_cursor(tile)

    def look(self) -> None:
        self.take_aim(Aim(None), translate("rex", "Move the cursor, and press Enter to select or inspect."))

    def _confirm(self) -> None:
        if self._cursor is None:
            self._on_confirm()
        else:
            self._click(self._cursor)

    def _move_cursor(self, tile: Tile) -> None:
        self._cursor = tile
        self._canvas.set_cursor(tile)
        self._canvas.ensure_shown(tile)
        self._hover(tile)

"""Pointing at the field. The direction keys move a cursor, which previews as the mouse does."""

from collections.abc import Callable

from rexqt.client.in_time.field import intents, phrases
from rexqt.client.in_time.field.board import FieldBoard
from rexqt.client.in_time.field.intents import Choices, FieldIntent
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.kit.hexes import HexPointer
from rexqt.client.kit.intents import MapIntent
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate, verbatim


class FieldPointer(HexPointer[FieldPost]):
    def __init__(self, post: FieldPost, board: FieldBoard, on_confirm: Callable[[], object]) -> None:
        super().__init__(post, on_confirm)
        self._board = board
        self._is_carrying = False
        self.canvas.dragged.connect(self._carry)
        self.canvas.drag_finished.connect(self._put_down)

    @property
    def choices(self) -> Choices | None:
        battle, fighter = self.post.battle, self.post.fighter
        return Choices(self.post.view.rules, battle, fighter) if battle and fighter else None

    @property
    def pointed_at(self) -> Tile | None:
        return self._hovered

    def intent_at(self, tile: Tile) -> MapIntent | None:
        is_another = self.selects(tile) and not self.post.is_deploying
        intent = self.choices.at(tile) if self.choices and not is_another else None
        if intent and not intent.refusal and tile == self.cursor and not self._is_carrying:
            intent.lines.append(translate("in-time", "Press Enter to do so."))
        return intent

    def selects(self, tile: Tile) -> bool:
        """A piece that is being deployed, by drag or by the cursor, changes places with a friend."""
        is_steered = self.post.is_deploying and self.post.fighter is not None and tile == self.cursor
        return not (self._is_carrying or is_steered) and super().selects(tile)

    def look_at(self, tile: Tile) -> None:
        """The cursor is left on the piece, or on a hex that it can reach, and holds the preview there."""
        super().look_at(tile)
        if self._stand_at(tile) is not None:
            self.move_cursor(tile)

    def about(self, tile: Tile) -> list[Message]:
        return intents.about(self.post.view.rules, self.post.battle, tile) if self.post.battle else []

    def ground(self, tile: Tile) -> Message:
        battle = self.post.battle
        return phrases.ground(self.post.view.rules, battle, tile) if battle else verbatim("")

    def threats(self) -> list[Tile]:
        battle = self.post.battle
        own = battle.standing(battle.acting) if battle else []
        return [tile for tile, fighter in battle.occupants().items() if fighter not in own] if battle else []

    def point(self, columns: int, rows: int) -> None:
        if self.post.battle is None:
            return
        start = next(tile for tile in (self.cursor, self.post.tile, Tile(0)) if tile is not None)
        if (tile := self.towards(start, columns, rows)) is not None:
            self.move_cursor(tile)

    def stand_down(self) -> None:
        super().stand_down()
        self.canvas.draws_lines = self.post.is_deploying

    def cancel(self) -> None:
        """A fight always has a piece selected, so there is no backing out of that."""
        if self.cursor is None and (self.post.is_deploying or not self.canvas.hasFocus()):
            super().cancel()
        else:
            self.stand_down()
            self.post.move_on()

    def show_intent(self, intent: MapIntent | None) -> None:
        stand, burst = (intent.stand, intent.burst) if isinstance(intent, FieldIntent) else (None, None)
        held = None if self.aim or self.cursor is None else self._stand_at(self.cursor)
        self._board.flag_from(held if stand is None else stand, held is not None and stand in (None, held))
        self.canvas.set_targets(() if burst is None else [burst])
        self.canvas.set_area(
            "splash", () if burst is None else self.canvas.camera.grid.within(burst, 1), "attack"
        )

    def _stand_at(self, tile: Tile) -> Tile | None:
        """The hex, if the selected piece is on it or could go there."""
        choices = self.choices
        return tile if choices and tile in (choices.fighter.tile, choices.at(tile).stand) else None

    def _carry(self, start: Tile, tile: Tile) -> None:
        if not self._is_carrying:
            self._is_carrying = True
            self.post.select(self.post.piece_at(start))
        self.move_cursor(tile)

    def _put_down(self) -> None:
        self._is_carrying = False
        self.stand_down()

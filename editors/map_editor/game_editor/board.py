"""The game on the map, and what the mouse and the keys do there."""

from collections import Counter as Tally

from PySide6.QtCore import QObject

from editors.map_editor.game_editor.document import GameDocument
from rexqt.client.kit.places import place
from rexqt.client.map_keys import MapKeys
from rexqt.client.narrator import Narrator
from rexqt.core.editkit import Token
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate, verbatim
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.counters import Counter
from rexqt.ui.ground import Ground
from rexqt.ui.surroundings import CITIES, Landmarks, sentences, surroundings
from rexqt.ui.words import say, titled

_MOVING = translate("game_editor", "Click where it goes, or press Enter there. Esc cancels.")


class Board(QObject):
    def __init__(self, canvas: MapCanvas, document: GameDocument) -> None:
        super().__init__(canvas)
        self._canvas, self._document = canvas, document
        self._aim: Tile | None = None
        """While a piece is being moved: where to."""
        self.narrator = Narrator(canvas)
        keys = MapKeys(canvas)
        keys.pointed.connect(self._step)
        keys.confirmed.connect(self._confirm)
        canvas.clicked.connect(self._click)
        canvas.right_clicked.connect(self._move_to)
        canvas.hovered.connect(self._point)
        document.changed.connect(self.draw)
        document.choice_changed.connect(self.draw_choice)

    def draw(self) -> None:
        scene, canvas = self._document.scene, self._canvas
        cargo = Tally(token.inside for token in scene.tokens if token.inside)
        canvas.set_ground(
            Ground(scene.grid, scene.terrain, scene.terrain_names, scene.features, scene.feature_names)
        )
        counters = [(t, self._counter(t, cargo[t.subject] if t.subject else 0)) for t in scene.tokens]
        canvas.set_counters({t.tile: counter for t, counter in counters if not (t.inside or t.is_overhead)})
        canvas.set_overhead({t.tile: counter for t, counter in counters if t.is_overhead})

    def draw_choice(self) -> None:
        self.put_down()
        self._canvas.select(self._document.tile)
        self._canvas.ensure_shown(self._document.tile)

    def pick_up(self) -> None:
        """The next tile that is chosen is where the chosen piece goes."""
        self._canvas.setFocus()
        self._aim_at(self._document.tile)

    def put_down(self) -> None:
        self._aim = None
        self._canvas.set_cursor(None)
        self._canvas.hide_hint()
        self.narrator.hush()

    def _counter(self, token: Token, cargo: int) -> Counter:
        return Counter(
            token.picture,
            self._document.parties[token.seat].livery,
            token.is_base,
            say(token.title) if token.is_base else "",
            token.health,
            cargo=cargo,
            faded=token.subject is None and not token.is_base,
        )

    def _aim_at(self, tile: Tile) -> None:
        self._aim = tile
        self._canvas.set_cursor(tile)
        self._canvas.show_hint(tile, [say(_MOVING)])

    def _point(self, tile: Tile | None) -> None:
        if self._aim is not None and tile is not None:
            self._aim_at(tile)

    def _step(self, columns: int, rows: int) -> None:
        grid = self._document.scene.grid
        column, row = grid.column_row(self._document.tile if self._aim is None else self._aim)
        if (tile := grid.at(column + columns, row + rows)) is None:
            return
        if self._aim is None:
            self._document.choose_tile(tile)
        else:
            self._aim_at(tile)
            self._canvas.ensure_shown(tile)
        self._narrate(tile)

    def _narrate(self, tile: Tile) -> None:
        scene = self._document.scene
        titles = {token.tile: token.title for token in scene.tokens if not token.inside}

        def name_of(at: Tile) -> Message:
            if scene.terrain[at] >= len(scene.terrain_names):
                return translate("game_editor", "unexplored")
            return titles.get(at) or verbatim(titled(scene.terrain_names[scene.terrain[at]]))

        cities = Landmarks(CITIES, (token.tile for token in scene.tokens if token.is_base))
        here = sentences([name_of(tile), place(scene.grid, tile)])
        paragraphs = [here, *surroundings(scene.grid, tile, name_of, [cities])]
        self.narrator.tell(paragraphs, self._canvas.point_of(tile))

    def _confirm(self) -> None:
        if self._aim is not None:
            self._move_to(self._aim)

    def _click(self, tile: Tile) -> None:
        if self._aim is None:
            self._document.choose_tile(tile)
        else:
            self._move_to(tile)

    def _move_to(self, tile: Tile) -> None:
        self.put_down()
        if refusal := self._document.check_chosen():
            self._document.refused.emit(refusal)
        else:
            self._document.move(tile)

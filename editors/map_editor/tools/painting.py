"""The tools that lay ink or take it off."""

from collections.abc import Callable
from typing import ClassVar

import numpy as np

from editors.map_editor import cells, edits
from editors.map_editor.bench import Bench, ink_colour
from editors.map_editor.cells import NO_TILES, Cell, Cells, Numbers
from editors.map_editor.draft import Losses, Patch
from editors.map_editor.tools.tool import PALE, Preview, Tool
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.ui.words import titled


class _Inking(Tool):
    uses_ink = True

    @property
    def _is_lifting(self) -> bool:
        return self.bench.is_removing and self.bench.ink.is_feature

    def step_title(self) -> Message:
        line = translate("map_editor", "{tool}: {ink}")
        if self._is_lifting:
            line = translate("map_editor", "{tool}: {ink} removed")
        return line.format(tool=self.title, ink=titled(self.bench.ink_in_use.name))

    def showing(self, tiles: Numbers, note: Message | None = None) -> Preview:
        if self._is_lifting:
            return Preview(tiles, [PALE], note=note)
        ink = self.bench.ink_in_use
        return Preview(edits.paintable(self.bench.draft, tiles, ink), [ink_colour(ink)], note=note)

    def patch(self, tiles: Numbers) -> Patch:
        edit = edits.lift if self._is_lifting else edits.paint
        return edit(self.bench.draft, tiles, self.bench.ink_in_use)

    def explain_if_barred(self, cell: Cell) -> None:
        bench, tile = self.bench, self.bench.grid.at(*cell)
        if tile is None or bench.is_removing or not bench.ink.is_feature:
            return
        if refusal := bench.draft.kit.check_place(bench.draft.plan, bench.ink.name, tile):
            bench.told.emit(refusal, "warning")


class Brush(_Inking):
    name, key = "brush", "B"
    title = translate("map_editor", "Brush")
    guide = translate(
        "map_editor",
        "Drag to paint, or with Shift to remove. [ and ] set the radius; a right-click picks up ink.",
    )

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._stroke, self._losses = object(), Losses()

    def preview(self, cell: Cell) -> Preview:
        return self.showing(self._swept(cell, cell))

    def press(self, cell: Cell) -> None:
        self.anchor, self._stroke, self._losses = cell, object(), Losses()
        if self.uses_ink and self.bench.size == 1:
            self.explain_if_barred(cell)
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if self.anchor is not None:
            patch = self.patch(self._swept(self.anchor, cell))
            self.anchor, self._losses = cell, self._losses.plus(patch.losses)
            self.bench.document.commit(self.step_title(), patch, self._stroke)

    def finish(self, anchor: Cell, cell: Cell) -> None:
        self.bench.announce(self._losses)

    def _swept(self, start: Cell, end: Cell) -> Numbers:
        grid = self.bench.grid
        return self.bench.reach(cells.brushed(grid, cells.line(grid, start, end), self.bench.size))


class Eraser(Brush):
    name, key, uses_ink = "eraser", "E", False
    title = translate("map_editor", "Eraser")
    guide = translate("map_editor", "Drag to remove cities, roads and all else that stands on the ground.")

    def step_title(self) -> Message:
        return self.title

    def showing(self, tiles: Numbers, note: Message | None = None) -> Preview:
        return Preview(tiles, [PALE])

    def patch(self, tiles: Numbers) -> Patch:
        return edits.erase(self.bench.draft, tiles)


class _Figure(_Inking):
    needs_two_corners = True

    def figure(self, start: Cell, end: Cell) -> Cells:
        raise NotImplementedError

    def preview(self, cell: Cell) -> Preview:
        tiles = self.bench.reach(self.figure(self.anchor or cell, cell))
        return self.showing(tiles, measure(self.anchor, cell) if self.anchor else None)

    def finish(self, anchor: Cell, cell: Cell) -> None:
        self.bench.commit(self.step_title(), self.patch(self.bench.reach(self.figure(anchor, cell))))


class Line(_Figure):
    name, key = "line", "L"
    title = translate("map_editor", "Line")
    guide = translate("map_editor", "Drag from one end to the other. Esc cancels.")

    def figure(self, start: Cell, end: Cell) -> Cells:
        grid = self.bench.grid
        return cells.brushed(grid, cells.line(grid, start, end), self.bench.size)


class _Closed(_Figure):
    guide = translate("map_editor", "Drag from corner to corner. [[O]] switches between outline and filled.")
    shape: ClassVar[Callable[[Grid, Cell, Cell, int | None], Cells]]

    def figure(self, start: Cell, end: Cell) -> Cells:
        bench = self.bench
        return type(self).shape(bench.grid, start, end, None if bench.is_filled else bench.size)


class Rectangle(_Closed):
    name, key, shape = "rectangle", "R", cells.rectangle
    title = translate("map_editor", "Rectangle")


class Ellipse(_Closed):
    name, key, shape = "ellipse", "P", cells.ellipse
    title = translate("map_editor", "Ellipse")


class Fill(_Inking):
    name, key = "fill", "F"
    title = translate("map_editor", "Flood fill")
    guide = translate("map_editor", "Click to fill all the joined tiles of one terrain.")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._floods: list[Numbers] = []
        """The latest, so that moving about in one costs nothing."""
        self._shown: Preview | None = None
        bench.document.changed.connect(self._forget)
        bench.changed.connect(self._forget)

    def preview(self, cell: Cell) -> Preview | None:
        grid, tile = self.bench.grid, self.bench.grid.at(*cell)
        if tile is None:
            return None
        floods = [self._flood(seed) for seed in self.bench.symmetry.images(grid, tile)]
        if self._shown is None or list(map(id, floods)) != list(map(id, self._floods)):
            tiles = cells.distinct(grid, np.concatenate([NO_TILES, *floods]))
            self._floods = floods
            self._shown = self.showing(tiles, translate("map_editor", "%n tiles", None, len(tiles)))
        return self._shown

    def finish(self, anchor: Cell, cell: Cell) -> None:
        if preview := self.preview(cell):
            self.explain_if_barred(cell)
            self.bench.commit(self.step_title(), self.patch(preview.tiles))

    def _flood(self, seed: Tile) -> Numbers:
        for flood in self._floods:
            if flood[min(int(flood.searchsorted(seed)), len(flood) - 1)] == seed:
                return flood
        return cells.flood(self.bench.grid, self.bench.draft.terrain, seed)

    def _forget(self) -> None:
        self._floods, self._shown = [], None


class Picker(Tool):
    name, key = "picker", "I"
    title = translate("map_editor", "Picker")
    guide = translate("map_editor", "Click a tile to paint with what it holds. A right-click does so too.")

    def preview(self, cell: Cell) -> Preview:
        return Preview(Cells.of(cell).tiles(self.bench.grid))

    def finish(self, anchor: Cell, cell: Cell) -> None:
        """Its feature; or its terrain, if it has no feature or that is the ink already."""
        bench = self.bench
        if (tile := bench.grid.at(*cell)) is not None:
            layers = {True: bench.draft.features, False: bench.draft.terrain}
            there = [ink for ink in reversed(bench.inks) if layers[ink.is_feature][tile] == ink.number]
            bench.choose_ink(next((ink for ink in there if ink != bench.ink), there[0]))


def measure(start: Cell, end: Cell) -> Message:
    width, height = abs(end[0] - start[0]) + 1, abs(end[1] - start[1]) + 1
    return translate("map_editor", "{width} × {height}").format(width=width, height=height)

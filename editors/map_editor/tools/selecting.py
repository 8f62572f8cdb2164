"""Selecting, and what can be done with a selection or a clip."""

import numpy as np

from editors.map_editor import clips, edits
from editors.map_editor.bench import Bench, ink_colour, ink_numbers
from editors.map_editor.cells import OFF_MAP, Cell, Cells, box
from editors.map_editor.symmetry import Symmetry
from editors.map_editor.tools.painting import measure
from editors.map_editor.tools.tool import PALE, Preview, Tool
from rexqt.core.grid import Grid
from rexqt.core.text import Message, translate
from rexqt.ui.words import titled


class Select(Tool):
    name, key, needs_two_corners = "select", "S", True
    title = translate("map_editor", "Select")
    guide = translate("map_editor", "Drag a rectangle to copy, cut, fill or flip, and drag that to move it.")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._held: clips.Clip | None = None
        """The selection, if the gesture began in it."""

    def press(self, cell: Cell) -> None:
        super().press(cell)
        bench, tile, self._held = self.bench, self.bench.grid.at(*cell), None
        if bench.selection and tile is not None:
            for place in np.flatnonzero(bench.selection.folded(bench.grid) == tile):
                self._held = clips.lift(bench.draft, bench.selection).held_by(int(place))

    def preview(self, cell: Cell) -> Preview:
        if self.anchor and self._held:
            return _ghost(self.bench, self._held, cell, Symmetry.NONE)
        grid, note = self.bench.grid, measure(self.anchor, cell) if self.anchor else None
        return Preview(_on_map(grid, self.anchor or cell, cell).folded(grid), note=note)

    def finish(self, anchor: Cell, cell: Cell) -> None:
        if cell == anchor:
            self.bench.select(None)
        elif self._held:
            self._move(self._held, anchor, cell)
        else:
            self.bench.select(_on_map(self.bench.grid, anchor, cell))

    def _move(self, clip: clips.Clip, anchor: Cell, cell: Cell) -> None:
        """A cut and a paste, as one step."""
        bench, grid, step = self.bench, self.bench.grid, object()
        title = translate("map_editor", "Move the selection")
        bench.document.commit(title, edits.sink(bench.draft, clip.cells(grid, anchor).tiles(grid)), step)
        patch = clips.paste(bench.draft, clip, cell, Symmetry.NONE)
        bench.document.commit(title, patch, step)
        bench.announce(patch.losses)
        landed = clip.cells(grid, cell)
        bench.select(landed.only(landed.folded(grid) != OFF_MAP))


class Stamp(Tool):
    name, key = "paste", "Ctrl+V"
    title = translate("map_editor", "Paste")
    guide = translate(
        "map_editor", "Click to lay the copy down. [[X]] and [[Y]] flip it, and Esc puts it away."
    )

    def preview(self, cell: Cell) -> Preview | None:
        bench = self.bench
        return _ghost(bench, bench.clip, cell, bench.symmetry) if bench.clip else None

    def finish(self, anchor: Cell, cell: Cell) -> None:
        bench = self.bench
        if bench.clip:
            bench.commit(self.title, clips.paste(bench.draft, bench.clip, cell, bench.symmetry))


def check_selection(bench: Bench) -> Message | None:
    return None if bench.selection else translate("map_editor", "Select part of the map first.")


def check_clip(bench: Bench) -> Message | None:
    return None if bench.clip else translate("map_editor", "Copy part of a map first.")


def select_all(bench: Bench) -> None:
    bench.select(box((0, 0), (bench.grid.width - 1, bench.grid.height - 1)))


def copy(bench: Bench) -> None:
    assert bench.selection
    bench.clip = clips.lift(bench.draft, bench.selection)
    bench.changed.emit()


def cut(bench: Bench) -> None:
    copy(bench)
    delete(bench, translate("map_editor", "Cut"))


def delete(bench: Bench, title: Message) -> None:
    assert bench.selection
    bench.commit(title, edits.sink(bench.draft, bench.reach(bench.selection)))


def fill(bench: Bench) -> None:
    assert bench.selection
    title = translate("map_editor", "Fill the selection: {ink}").format(ink=titled(bench.ink.name))
    bench.commit(title, edits.paint(bench.draft, bench.reach(bench.selection), bench.ink))


def flip(bench: Bench, title: Message, is_sideways: bool) -> None:
    assert bench.selection
    patch, flipped = clips.flip(bench.draft, bench.selection, is_sideways)
    bench.commit(title, patch)
    bench.select(flipped)


def _ghost(bench: Bench, clip: clips.Clip, handle: Cell, symmetry: Symmetry) -> Preview:
    tiles, sources = clips.landing(bench.grid, clip, handle, symmetry)
    shades = ink_numbers(bench.draft.kit, clip.terrain, clip.features)
    shades[[lifted.place for lifted in clip.sites]] = len(bench.inks)
    return Preview(tiles, [*map(ink_colour, bench.inks), PALE], shades[sources])


def _on_map(grid: Grid, start: Cell, end: Cell) -> Cells:
    """The box between two corners, cut at an edge that does not wrap and at once round one that does."""
    spans = []
    for one, other, length, wraps in zip(
        start, end, (grid.width, grid.height), (grid.wraps_x, grid.wraps_y), strict=True
    ):
        low, high = sorted((one, other))
        spans.append((low, min(high, low + length - 1)) if wraps else (max(low, 0), min(high, length - 1)))
    (left, right), (top, bottom) = spans
    return box((left, top), (right, bottom)) if left <= right and top <= bottom else Cells.of()

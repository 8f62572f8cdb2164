"""What the designer has chosen, which all the tools share: ink, size, symmetry, selection and clip."""

from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Signal

from editors.map_editor.cells import Cells, Numbers
from editors.map_editor.clips import Clip
from editors.map_editor.document import Changed, Document
from editors.map_editor.draft import Bytes, Change, Draft, Losses, blank_of
from editors.map_editor.edits import Ink
from editors.map_editor.symmetry import Symmetry
from rexqt.core.game import MapKit
from rexqt.core.grid import AnyGrid
from rexqt.core.text import Message, translate
from rexqt.ui.terrain.styles import feature_style, terrain_style

LARGEST_BRUSH = 20


class Bench(QObject):
    changed = Signal()
    ink_chosen = Signal()
    told = Signal(object, str)
    """A `Message`, and its tone."""
    name_wanted = Signal(int)
    """The tile of a city."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.document = document
        self.size = 1
        self.is_filled = False
        self.is_removing = False
        """Shift is held with the mouse, and the tools take away what they would lay."""
        self.symmetry = Symmetry.NONE
        self.selection: Cells | None = None
        self.clip: Clip | None = None
        self.inks: list[Ink] = []
        self._stock_inks()
        document.changed.connect(self._follow)

    @property
    def draft(self) -> Draft:
        return self.document.draft

    @property
    def grid(self) -> AnyGrid:
        return self.document.draft.grid

    @property
    def terrain(self) -> int:
        """The chosen one, or that of a new map while a feature is chosen."""
        return blank_of(self.draft.kit) if self.ink.is_feature else self.ink.number

    @property
    def ink_in_use(self) -> Ink:
        """To remove a terrain is to paint that of a new map."""
        return (
            self.inks[blank_of(self.draft.kit)] if self.is_removing and not self.ink.is_feature else self.ink
        )

    def choose_ink(self, ink: Ink) -> None:
        self.ink = ink
        self.ink_chosen.emit()
        self.changed.emit()

    def set_size(self, size: int) -> None:
        self.size = min(max(size, 1), LARGEST_BRUSH)
        self.changed.emit()

    def toggle_filled(self) -> None:
        self.is_filled = not self.is_filled
        self.changed.emit()

    def set_removing(self, is_removing: bool) -> None:
        if is_removing != self.is_removing:
            self.is_removing = is_removing
            self.changed.emit()

    def set_symmetry(self, symmetry: Symmetry) -> None:
        self.symmetry = symmetry
        self.changed.emit()

    def select(self, cells: Cells | None) -> None:
        self.selection = cells if cells and len(cells.rows) else None
        self.changed.emit()

    def reach(self, cells: Cells) -> Numbers:
        """The tiles of some cells, and of their images."""
        return self.symmetry.spread(self.grid, cells.tiles(self.grid))

    def commit(self, title: Message, change: Change) -> None:
        self.document.commit(title, change)
        self.announce(change.losses)

    def announce(self, losses: Losses) -> None:
        if lost := losses.listed():
            line = translate("map_editor", "Lost, with nowhere to stand: {things}.")
            if losses.starts and self.draft.plan.starts:
                line = translate(
                    "map_editor", "Lost, with nowhere to stand: {things}. Later starts move up a seat."
                )
            self.told.emit(line.format(things=lost), "warning")

    def _follow(self, changed: Changed) -> None:
        if changed.tiles is None:
            self._stock_inks()
            self.select(None)

    def _stock_inks(self) -> None:
        kit = self.draft.kit
        inks = [Ink(name, number) for number, name in enumerate(kit.terrains)]
        inks += [Ink(name, number, is_feature=True) for number, name in enumerate(kit.features, 1)]
        if inks != self.inks:
            self.inks, self.clip = inks, None
            self.ink = next((ink for ink in inks if ink.name not in (*kit.waters, kit.blank)), inks[0])


def ink_numbers(kit: MapKit[Any], terrain: Bytes, features: Bytes) -> Bytes:
    """For each of some tiles, which of a bench's inks lies on top."""
    return np.where(features, features + (len(kit.terrains) - 1), terrain)


def ink_colour(ink: Ink) -> str:
    if ink.is_feature:
        return feature_style(ink.name).colour
    colours = terrain_style(ink.name).colours
    return colours[len(colours) // 2]

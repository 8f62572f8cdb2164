"""The controls that say which terrain each colour, tile or height becomes."""

from collections import Counter

import numpy as np
from PIL import Image
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QImage
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QSlider, QSpinBox, QWidget

from rexqt.core.text import Message, translate
from rexqt.files.foreign.sources import CITY, NOTHING, START, Basis, Imported, Levels, Mosaic, Relief, Size
from rexqt.files.names import find_map_kit
from rexqt.ui.art import untinted_icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say, titled, wrapping_label

_ICON = (40, 40)
_BACKING = "#b4b4b4"
"""Behind a tile's clear parts, so that a black one shows on a dark theme and a white one on a light."""
_DETAIL = 1200
"""About how many pixels across the picture of the original has, if its tiles are small enough."""


class SwatchChoices(QWidget):
    changed = Signal()

    def __init__(self, mosaic: Mosaic) -> None:
        super().__init__()
        self._mosaic, kit = mosaic, find_map_kit(mosaic.plan.game)
        self._meanings = [swatch.meaning for swatch in mosaic.swatches]
        self._icons = [_icon(swatch.picture) if swatch.picture else None for swatch in mosaic.swatches]
        source = translate("map_editor", "Colour") if mosaic.is_scalable else translate("map_editor", "Tile")
        columns = (
            source,
            translate("map_editor", "Count"),
            translate("map_editor", "Becomes"),
            translate("map_editor", "Why"),
        )
        self.table, self.meaning = Report(columns), QComboBox(maxVisibleItems=30)
        for name in (*kit.terrains, *kit.features, CITY, START, NOTHING):
            self.meaning.addItem(_title(name), name)
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(self.table)
        form.addRow(say(translate("map_editor", "The selected rows &become")), self.meaning)
        self.setFocusProxy(self.table)
        self._list()
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.doubleClicked.connect(self.meaning.showPopup)
        self.meaning.activated.connect(self._assign)
        self.table.select_key(0)
        self._follow_selection()

    def build(self, size: Size | None) -> Imported:
        return self._mosaic.build(self._meanings, size)

    def original(self) -> QImage:
        """Its swatches, laid out in their columns and rows."""
        grid, swatches = self._mosaic.plan.grid, self._mosaic.swatches
        side = 1 if self._mosaic.is_scalable else max(1, min(16, _DETAIL // max(grid.width, grid.height)))
        stamps = np.zeros((len(swatches) + 1, side, side, 4), np.uint8)
        for number, swatch in enumerate(swatches, 1):
            if swatch.picture:
                stamps[number] = np.asarray(swatch.picture.resize((side, side), Image.Resampling.BOX))
        whole = Image.new("RGBA", (grid.width * side, grid.height * side))
        for layer in self._mosaic.layers:
            whole.alpha_composite(Image.fromarray(stamps[layer].swapaxes(1, 2).reshape(whole.height, -1, 4)))
        return _for_qt(whole)

    def _selected(self) -> list[int]:
        return [key for key in self.table.selected_keys() if isinstance(key, int)]

    def _list(self) -> None:
        rows = []
        for number, swatch in enumerate(self._mosaic.swatches):
            is_chosen = self._meanings[number] != swatch.meaning
            why = translate("map_editor", "Your choice") if is_chosen else swatch.basis.value
            tone = "warning" if swatch.basis is Basis.NONE and not is_chosen else None
            cells = swatch.label, swatch.uses, _title(self._meanings[number]), say(why)
            rows.append(Row(number, cells, self._icons[number], tone, swatch.label))
        self.table.set_rows(rows)

    def _follow_selection(self) -> None:
        meanings = {self._meanings[number] for number in self._selected()}
        self.meaning.setCurrentIndex(self.meaning.findData(meanings.pop()) if len(meanings) == 1 else -1)

    def _assign(self) -> None:
        for number in self._selected():
            self._meanings[number] = self.meaning.currentData()
        self._list()
        self.changed.emit()


class LevelChoices(QWidget):
    changed = Signal()

    def __init__(self, relief: Relief) -> None:
        super().__init__()
        self._relief, self._form = relief, QFormLayout(self)
        self._lowest, self._highest = int(relief.heights.min()), int(relief.heights.max())
        guide = translate(
            "map_editor",
            "The picture is grey, so it is read as heights, from {lowest} to {highest}. Lighter is higher.",
        )
        words = wrapping_label(text=say(guide.format(lowest=self._lowest, highest=self._highest)))
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setVerticalSpacing(14)
        self._form.addRow(words)
        usual = relief.usual_levels()
        self.sea = self._add_level(translate("map_editor", "&Sea level"), usual.sea)
        self.mountains = self._add_level(translate("map_editor", "&Mountain line"), usual.mountains)
        self.setFocusProxy(self.sea)

    def build(self, size: Size | None) -> Imported:
        return self._relief.build(Levels(self.sea.value(), self.mountains.value()), size)

    def original(self) -> QImage:
        greys = np.interp(self._relief.heights, (self._lowest, self._highest), (0, 255))
        return _for_qt(Image.fromarray(greys.astype(np.uint8)))

    def _add_level(self, title: Message, level: int) -> QSlider:
        slider, figure, row = QSlider(Qt.Orientation.Horizontal), QSpinBox(), QHBoxLayout()
        step = max(1, (self._highest - self._lowest) // 200)
        for control, other in ((slider, figure), (figure, slider)):
            control.setRange(self._lowest - 1, self._highest)
            control.setSingleStep(step)
            control.setValue(level)
            control.setAccessibleName(say(title).replace("&", ""))
            control.valueChanged.connect(other.setValue)
            row.addWidget(control)
        slider.setPageStep(10 * step)
        slider.valueChanged.connect(self.changed)
        label = plain_label(say(title))
        label.setBuddy(slider)
        self._form.addRow(label, row)
        return slider


def shares(imported: Imported) -> str:
    """How much of the map each terrain has, the most first."""
    world = imported.world
    names, line = find_map_kit(world.game).terrains, translate("map_editor", "{terrain} {share:.0%}")
    counts = Counter({name: world.terrain.count(index) for index, name in enumerate(names)})
    return " · ".join(
        say(line.format(terrain=titled(name), share=count / world.grid.area))
        for name, count in (+counts).most_common()
    )


def _title(meaning: str) -> str:
    return titled(meaning) or say(translate("map_editor", "Nothing"))


def _icon(picture: Image.Image) -> QIcon:
    """The selection must not tint it, since its colour is what is being judged."""
    backed = Image.new("RGBA", _ICON, _BACKING)
    backed.alpha_composite(picture.convert("RGBA").resize(_ICON, Image.Resampling.NEAREST))
    return untinted_icon([_for_qt(backed)])


def _for_qt(image: Image.Image) -> QImage:
    pixels = image.convert("RGBA").tobytes()
    return QImage(pixels, image.width, image.height, QImage.Format.Format_RGBA8888).copy()

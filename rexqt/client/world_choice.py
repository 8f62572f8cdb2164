"""New Game's world: a map, or the size and kind of a generated one, and a picture of it."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import preferences
from rexqt.client.fronts import FRONTS
from rexqt.client.map_choice import MapChoice, MapPreview
from rexqt.client.option_fields import Field, Switch
from rexqt.core.game import AnyGame, Setup
from rexqt.core.grid import LONGEST_SIDE, Grid
from rexqt.core.text import BadInput, translate
from rexqt.files.names import find_map_kit
from rexqt.ui.speech import named
from rexqt.ui.words import plain_label, plain_tip, say, worded

_LINES_OF_DESCRIPTION = 4


class WorldChoice(QWidget):
    complained = Signal(object)
    """A `Message`, or None once there is nothing wrong."""

    def __init__(
        self,
        game: AnyGame,
        options: Mapping[str, Field],
        seed: QWidget,
        chosen: Callable[[], tuple[Any, Setup]],
    ) -> None:
        """`chosen` gives the rules and the setup as they stand, or raises `BadInput`."""
        super().__init__()
        self._kit, self._front, self._chosen = find_map_kit(game.name), FRONTS[game.name], chosen
        self._options = {key: options[key] for key in self._front.world_options}
        switch = options.get(self._front.region_option or "")
        self._region_switch = switch if isinstance(switch, Switch) else None
        self._put_by: dict[Field | QSpinBox, Any] = {}
        """What the fields held for a generated world, while they show a map's."""
        self.maps, self.presets, self.sizes = MapChoice(game), QComboBox(), QComboBox()
        named(self.sizes, translate("client", "Size"))
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=LONGEST_SIDE) for _ in range(2))
        self.shows_preview = QCheckBox(
            say(translate("client", "Show the map (hide it to explore unspoiled)"))
        )
        self.preview = MapPreview()
        self.description, self.credit = plain_label(), plain_label(role="muted")
        self._redraw = QTimer(self, singleShot=True, interval=120)
        self._lay_out(seed)
        self._fill()
        self._connect()

    def shape(self, setup: Setup) -> Setup:
        width, height, preset = self.columns.value(), self.rows.value(), self.presets.currentData()
        return structs.replace(setup, width=width, height=height, preset=preset)

    def take_rules(self) -> None:
        """The options have just been set afresh."""
        if self._put_by:
            self._put_by |= {field: field.value() for field in self._options.values()}
        self.take_map()

    def redraw_soon(self) -> None:
        self._redraw.start()

    def take_map(self) -> None:
        world, wrap = self.maps.world, self._options.get("wrap")
        fields: list[Field | QSpinBox] = [self.columns, self.rows, *self._options.values()]
        if world:
            self._put_by = self._put_by or {field: field.value() for field in fields}
            self._set_size(world.grid.width, world.grid.height)
            if wrap:
                wrap.set_value(world.grid.wraps_x if isinstance(wrap, Switch) else _wrap_of(world.grid))
        else:
            for field, value in self._put_by.items():
                field.setValue(value) if isinstance(field, QSpinBox) else field.set_value(value)
            self._put_by = {}
        for control in (self.presets, self.sizes, *fields):
            control.setEnabled(world is None)
        self.description.setText(worded(world.description) if world else "")
        self.credit.setText(worded(world.credit) if world else "")
        for label in (self.description, self.credit):
            label.setToolTip(plain_tip(label.text()) if label.text() else "")
        if switch := self._region_switch:
            has_regions = bool(world and world.regions)
            switch.setVisible(has_regions)
            switch.setChecked(has_regions and switch.isChecked())
        self._draw_preview()

    def _lay_out(self, seed: QWidget) -> None:
        column, form, size = QVBoxLayout(self), QFormLayout(), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(plain_label(say(translate("client", "World")), "heading"))
        column.addLayout(form)
        form.setVerticalSpacing(4)
        form.addRow(say(translate("client", "Map")), self.maps)
        form.addRow(say(translate("client", "Kind")), self.presets)
        form.addRow(say(translate("client", "Size")), size)
        size.addWidget(self.sizes, 1)
        for part in (self.columns, QLabel("×"), self.rows):
            size.addWidget(part)
        form.addRow(say(translate("client", "Seed")), seed)
        for option in self._options.values():
            option.add_to(form)
        column.addWidget(self.preview, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.shows_preview)
        for label, lines in ((self.description, _LINES_OF_DESCRIPTION), (self.credit, 2)):
            label.setWordWrap(True)
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
            label.setMinimumWidth(self.preview.width())  # Or one long word would widen the dialog.
            label.setMaximumHeight(lines * label.fontMetrics().lineSpacing() + 2)
            column.addWidget(label)
        column.addStretch()

    def _fill(self) -> None:
        for preset, title in self._kit.presets.items():
            self.presets.addItem(say(title), preset)
        for title in (*self._front.sizes.values(), translate("client", "Custom")):
            self.sizes.addItem(say(title))
        self.columns.setAccessibleName(say(translate("client", "Columns")))
        self.rows.setAccessibleName(say(translate("client", "Rows")))
        self._set_size(*self._kit.usual_size)
        self._name_size()
        self.shows_preview.setChecked(preferences.MAP_PREVIEW.get())

    def _connect(self) -> None:
        self._redraw.timeout.connect(self._draw_preview)
        self.maps.changed.connect(self.take_map)
        self.maps.refused.connect(self.complained)
        self.sizes.activated.connect(self._take_size)
        self.shows_preview.toggled.connect(preferences.MAP_PREVIEW.set)
        for number in (self.columns, self.rows):
            number.valueChanged.connect(self._name_size)
            number.valueChanged.connect(self.redraw_soon)
        changes = (option.changed for option in self._options.values())
        for changed in (self.presets.currentIndexChanged, self.shows_preview.toggled, *changes):
            changed.connect(self.redraw_soon)
        if self._region_switch:
            self._region_switch.clicked.connect(self._draw_preview)

    def _take_size(self, index: int) -> None:
        for width, height in list(self._front.sizes)[index : index + 1]:
            self._set_size(width, height)

    def _set_size(self, width: int, height: int) -> None:
        self.columns.setValue(width)
        self.rows.setValue(height)

    def _name_size(self) -> None:
        size = self.columns.value(), self.rows.value()
        self.sizes.setCurrentIndex([*self._front.sizes, size].index(size))

    def _draw_preview(self) -> None:
        self._redraw.stop()
        self.complained.emit(None)
        self.preview.setText(say(translate("client", "The map is hidden.")))
        if not self.shows_preview.isChecked():
            return
        has_regions = self._region_switch and self._region_switch.isChecked()
        try:
            world = self.maps.world or self._kit.generate(*self._chosen())
            self.preview.draw(world, self._front.liveries if has_regions else ())
        except BadInput as error:
            self.preview.clear()
            self.complained.emit(error.message)


def _wrap_of(grid: Grid) -> str:
    """As the rules spell it, where it is more than a switch."""
    return "both" if grid.wraps_y else "east-west" if grid.wraps_x else "flat"

"""The settings, as controls."""

import re

from PySide6.QtCore import QRegularExpression, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSlider,
    QSpinBox,
    QWidget,
)

from rexqt.client.new_game import random_seed
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Recipe
from rexqt.files.names import find_game, find_map_kit
from rexqt.games import GAMES
from rexqt.ui.words import plain_label, plain_tip, say

_SEED = "[0-9]{0,19}"
_MOST_CITIES = 9999


def _number_field(least: int, most: int) -> QSpinBox:
    field = QSpinBox(minimum=least, maximum=most)
    field.setKeyboardTracking(False)  # Or typing 150 would ask for 1, then 15.
    return field


class Dial(QWidget):
    """A number, with a slider if it is a percentage. One that `may_be_usual` can be left to the generator."""

    changed = Signal()

    def __init__(self, most: int, may_be_usual: bool = False) -> None:
        super().__init__()
        self.number = _number_field(0, most)
        self.slider = QSlider(Qt.Orientation.Horizontal, self)
        self.slider.setMaximum(most)
        self.usual = QCheckBox(say(translate("map_generator", "Auto")), self)
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The number takes the same keys.
        self.slider.setVisible(most == 100)
        self.usual.setVisible(may_be_usual)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part, stretch in ((self.slider, 1), (self.number, most != 100), (self.usual, 0)):
            row.addWidget(part, stretch)
        if most == 100:
            self.number.setFixedWidth(self.fontMetrics().horizontalAdvance("100%") + 38)
        self.setFocusProxy(self.number)
        self.slider.valueChanged.connect(self.number.setValue)
        self.number.valueChanged.connect(self.set_value)
        self.usual.toggled.connect(self.changed)

    def value(self) -> int | None:
        return None if self.usual.isChecked() else self.number.value()

    def set_value(self, value: int | None) -> None:
        with QSignalBlocker(self.usual):
            self.usual.setChecked(value is None)
        if value is not None:
            self._show(value)
        self.changed.emit()

    def show_outcome(self, value: int) -> None:
        """What the generator chose, if it was left to."""
        if self.usual.isChecked():
            self._show(value)

    def _show(self, value: int) -> None:
        for part in (self.number, self.slider):
            with QSignalBlocker(part):
                part.setValue(value)


class Controls(QWidget):
    changed = Signal()

    def __init__(self, reroll: QWidget) -> None:
        super().__init__()
        self.games, self.presets = QComboBox(), QComboBox()
        self.seed = QLineEdit(placeholderText="0")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression(_SEED), self))
        self.columns, self.rows, self.seats = (_number_field(1, LONGEST_SIDE) for _ in range(3))
        self.land, self.roughness, self.climate = Dial(100, may_be_usual=True), Dial(100), Dial(100)
        self.land.number.setSuffix("%")
        self.wrap = QCheckBox(say(translate("map_generator", "Wraps east-west")))
        self.cities = Dial(_MOST_CITIES, may_be_usual=True)
        for name, game in GAMES.items():
            if game.map_kit:
                self.games.addItem(game.title, name)
        self._lay_out(reroll)
        self._take_game()
        self.restore(self.game, Recipe(random_seed(), preset=self.presets.currentData()))
        self.games.currentIndexChanged.connect(self._take_game)
        for signal in (
            self.presets.currentIndexChanged,
            self.seed.textChanged,
            self.wrap.toggled,
            *(number.valueChanged for number in (self.columns, self.rows, self.seats)),
            *(dial.changed for dial in (self.land, self.roughness, self.climate, self.cities)),
        ):
            signal.connect(self.changed)

    @property
    def game(self) -> str:
        return str(self.games.currentData())

    def recipe(self) -> Recipe:
        return Recipe(
            seed=int(self.seed.text() or 0),
            width=self.columns.value(),
            height=self.rows.value(),
            preset=self.presets.currentData(),
            land=self.land.value(),
            roughness=self.roughness.number.value(),
            climate=self.climate.number.value(),
            wrap=self.wrap.isChecked(),
            seats=self.seats.value(),
            cities=self.cities.value(),
        )

    def restore(self, game: str, recipe: Recipe) -> None:
        """Raises `BadInput`, and changes nothing, if the controls cannot hold the recipe."""
        fits = {
            "seed": re.fullmatch(_SEED, str(recipe.seed)),
            "width": 1 <= recipe.width <= LONGEST_SIDE,
            "height": 1 <= recipe.height <= LONGEST_SIDE,
            "preset": recipe.preset in find_map_kit(game).presets,
            "land": 0 <= (recipe.land or 0) <= 100,
            "roughness": 0 <= recipe.roughness <= 100,
            "climate": 0 <= recipe.climate <= 100,
            "seats": recipe.seats in find_game(game).seats,
            "cities": 0 <= (recipe.cities or 0) <= _MOST_CITIES,
        }
        for key in (key for key, is_fitting in fits.items() if not is_fitting):
            line = translate("map_generator", "recipe.{key} is not a setting that the generator offers.")
            raise BadInput(line.format(key=key))
        self.games.setCurrentIndex(self.games.findData(game))
        self.presets.setCurrentIndex(self.presets.findData(recipe.preset))
        self.seed.setText(str(recipe.seed))
        self.columns.setValue(recipe.width)
        self.rows.setValue(recipe.height)
        self.land.set_value(recipe.land)
        self.roughness.set_value(recipe.roughness)
        self.climate.set_value(recipe.climate)
        self.wrap.setChecked(recipe.wrap)
        self.seats.setValue(recipe.seats)
        self.cities.set_value(recipe.cities)

    def reroll(self) -> None:
        self.seed.setText(str(random_seed()))

    def take_typing(self) -> None:
        """A number that is still being typed counts from now."""
        for number in self.findChildren(QSpinBox):
            number.interpretText()

    def _take_game(self) -> None:
        seats = find_game(self.game).seats
        self.seats.setRange(seats[0], seats[-1])
        self.presets.clear()
        for name, title in find_map_kit(self.game).presets.items():
            self.presets.addItem(say(title), name)

    def _lay_out(self, reroll: QWidget) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(9)

        def add(title: Message, tip: Message, *parts: QWidget) -> None:
            label, row = QLabel(say(title)), QHBoxLayout()
            label.setBuddy(parts[0].focusProxy() or parts[0])
            label.setMinimumHeight(self.presets.sizeHint().height())
            for part in parts:
                row.addWidget(part, not isinstance(part, QLabel))
            form.addRow(label, row)
            for part in (label, *parts):
                part.setToolTip(plain_tip(say(tip)))

        form.addRow(plain_label(say(translate("map_generator", "World")), "heading"))
        form.addRow(say(translate("map_generator", "Game")), self.games)
        form.setRowVisible(self.games, self.games.count() > 1)
        tip = translate("map_generator", "The outline of the land.")
        add(translate("map_generator", "&Preset"), tip, self.presets)
        tip = translate("map_generator", "The same settings and seed always give the same map.")
        add(translate("map_generator", "See&d"), tip, self.seed)
        form.addRow("", reroll)
        tip = translate("map_generator", "Columns and rows of tiles.")
        add(translate("map_generator", "Si&ze"), tip, self.columns, QLabel("×"), self.rows)
        form.addRow("", self.wrap)
        form.addRow(plain_label(say(translate("map_generator", "Ground")), "heading"))
        tip = translate("map_generator", "The share of the map that is land. Auto leaves it to the preset.")
        add(translate("map_generator", "&Land"), tip, self.land)
        tip = translate("map_generator", "From smooth coasts and level ground to crags, bays and islets.")
        add(translate("map_generator", "&Roughness"), tip, self.roughness)
        tip = translate("map_generator", "From dry to wet: more lakes, swamps and forests.")
        add(translate("map_generator", "&Climate"), tip, self.climate)
        form.addRow(plain_label(say(translate("map_generator", "Settlement")), "heading"))
        tip = translate("map_generator", "How many players have a start.")
        add(translate("map_generator", "&Seats"), tip, self.seats)
        tip = translate("map_generator", "All the cities, the starts among them. Auto suits the size.")
        add(translate("map_generator", "C&ities"), tip, self.cities)

"""The settings, as controls."""

import re

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSpinBox,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from editors.games import games_with_maps, last_game, note_game
from editors.map_generator.dial import Dial, number_field
from editors.map_generator.shares import Shares
from editors.wraps import WrapBoxes
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.start import random_seed
from rexqt.core.text import BadInput, Message, translate
from rexqt.core.worldmap import Recipe, Wrap
from rexqt.files.names import find_game, find_map_kit
from rexqt.ui.numbers import percent_sign
from rexqt.ui.speech import named
from rexqt.ui.words import plain_label, plain_tip, say

_SEED = "[0-9]{0,19}"
_MOST_CITIES = 9999


class Controls(QWidget):
    changed = Signal()

    def __init__(self, reroll: QWidget) -> None:
        super().__init__()
        self.games, self.presets = QComboBox(), QComboBox()
        self.seed = QLineEdit(placeholderText="0")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression(_SEED), self))
        self.columns, self.rows, self.seats = (number_field(1, LONGEST_SIDE) for _ in range(3))
        named(self.rows, translate("map_generator", "Rows"))
        self.land, self.roughness, self.climate = Dial(100, may_be_usual=True), Dial(100), Dial(100)
        self.land.number.setSuffix(percent_sign())
        self.wraps, self.shares, self.pages = WrapBoxes(), Shares(), QTabWidget(documentMode=True)
        self.cities = Dial(_MOST_CITIES, may_be_usual=True)
        for game in games_with_maps():
            self.games.addItem(game.title, game.name)
        self.games.setCurrentIndex(self.games.findData(last_game().name))
        self._lay_out(reroll)
        self._take_game()
        self.restore(
            self.game, Recipe(random_seed(), *find_map_kit(self.game).usual_size, self.presets.currentData())
        )
        self.games.currentIndexChanged.connect(self._take_game)
        for signal in (
            self.presets.currentIndexChanged,
            self.seed.textChanged,
            self.wraps.changed,
            self.shares.changed,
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
            wrap=self.wraps.east_west.isChecked(),
            seats=self.seats.value(),
            cities=self.cities.value(),
            wrap_north_south=self.wraps.north_south.isChecked(),
            shares=self.shares.value(),
        )

    def restore(self, game: str, recipe: Recipe) -> None:
        """Raises `BadInput`, and changes nothing, if the controls cannot hold the recipe."""
        kit = find_map_kit(game)
        fits = {
            "seed": re.fullmatch(_SEED, str(recipe.seed)),
            "width": 1 <= recipe.width <= LONGEST_SIDE,
            "height": 1 <= recipe.height <= LONGEST_SIDE,
            "preset": recipe.preset in kit.presets,
            "land": 0 <= (recipe.land or 0) <= 100,
            "roughness": 0 <= recipe.roughness <= 100,
            "climate": 0 <= recipe.climate <= 100,
            "seats": recipe.seats in find_game(game).seats,
            "cities": 0 <= (recipe.cities or 0) <= _MOST_CITIES,
            "wrap": Wrap((recipe.wrap, recipe.wrap_north_south)) in kit.wraps,
            "shares": all(name in kit.shares and 0 <= share <= 100 for name, share in recipe.shares.items()),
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
        self.wraps.set_value(recipe.wrap, recipe.wrap_north_south)
        self.shares.set_value(recipe.shares)
        self.seats.setValue(recipe.seats)
        self.cities.set_value(recipe.cities)

    def reroll(self) -> None:
        self.seed.setText(str(random_seed()))

    def take_typing(self) -> None:
        """A number that is still being typed counts from now."""
        for number in self.findChildren(QSpinBox):
            number.interpretText()

    def _take_game(self) -> None:
        seats, kit = find_game(self.game).seats, find_map_kit(self.game)
        note_game(self.game)
        self.seats.setRange(seats[0], seats[-1])
        self.presets.clear()
        for name, title in kit.presets.items():
            self.presets.addItem(say(title), name)
        self.columns.setValue(kit.usual_size[0])
        self.rows.setValue(kit.usual_size[1])
        self.cities.set_value(None)
        self.wraps.offer(kit.wraps)
        self.shares.offer(kit.shares)
        self.pages.setCurrentIndex(0)
        self.pages.tabBar().setVisible(bool(kit.shares))
        self.pages.setTabEnabled(1, bool(kit.shares))

    def _lay_out(self, reroll: QWidget) -> None:
        column, page = QVBoxLayout(self), QWidget()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.games)
        column.addWidget(self.pages)
        self.games.setAccessibleName(say(translate("map_generator", "Game")))
        self.pages.addTab(page, say(translate("map_generator", "&World")))
        self.pages.addTab(self.shares, say(translate("map_generator", "&Terrain shares")))
        form = QFormLayout(page)
        form.setContentsMargins(0, 6, 0, 0)
        form.setVerticalSpacing(6)

        def add(title: Message, tip: Message, *parts: QWidget) -> None:
            label, row = QLabel(say(title)), QHBoxLayout()
            label.setBuddy(parts[0].focusProxy() or parts[0])
            named(parts[0].focusProxy() or parts[0], say(title).replace("&", ""))
            label.setMinimumHeight(self.presets.sizeHint().height())
            for part in parts:
                row.addWidget(part, not isinstance(part, QLabel))
            form.addRow(label, row)
            for part in (label, *parts):
                part.setToolTip(plain_tip(say(tip)))

        tip = translate("map_generator", "The outline of the land.")
        add(translate("map_generator", "&Preset"), tip, self.presets)
        tip = translate("map_generator", "The same settings and seed always give the same map.")
        add(translate("map_generator", "See&d"), tip, self.seed)
        form.addRow("", reroll)
        tip = translate("map_generator", "Columns and rows of tiles.")
        add(translate("map_generator", "Si&ze"), tip, self.columns, QLabel("×"), self.rows)
        form.addRow("", self.wraps)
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

"""The New Game dialog."""

import secrets

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import preferences
from rexqt.client.fronts import FRONTS
from rexqt.client.map_choice import MapChoice, MapPreview
from rexqt.client.option_fields import Switch, option_field
from rexqt.client.prompts import button_row
from rexqt.client.rule_choice import RuleChoice
from rexqt.core.book import NAME_LENGTH
from rexqt.core.game import HUMAN, AnyGame, Player, Setup
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.rules import override
from rexqt.ui.art import counter_icon
from rexqt.ui.words import plain_label, say

_SEEDS = 1_000_000
_ANOTHER_WORLD = translate("client", "Another world")
_ANOTHER_DEAL = translate("client", "Another deal")
_SIZES = {
    (40, 30): translate("client", "Small: an evening"),
    (60, 40): translate("client", "Standard: a few evenings"),
    (100, 66): translate("client", "Large"),
    (150, 100): translate("client", "Huge, as in the original"),
}


def random_seed() -> int:
    return secrets.randbelow(_SEEDS)


def default_name(seat: int) -> str:
    return say(translate("client", "Player {number}").format(number=seat + 1))


class SeatRow(QHBoxLayout):
    def __init__(self, game: AnyGame, seat: int) -> None:
        super().__init__()
        front, emblem = FRONTS[game.name], QLabel()
        emblem.setPixmap(counter_icon("army", front.liveries[seat]).pixmap(24, 24))
        self.name = QLineEdit(default_name(seat), maxLength=NAME_LENGTH, placeholderText=default_name(seat))
        self.controller = QComboBox()
        if seat >= game.seats[0]:
            self.controller.addItem(say(translate("client", "Nobody")), None)
        self.controller.addItem(say(translate("client", "A person")), HUMAN)
        for bot, title in front.rivals.items():
            self.controller.addItem(say(title), bot)
        self.controller.currentIndexChanged.connect(self._follow)
        for part in (emblem, self.controller, self.name):
            self.addWidget(part)
        self._follow()

    def player(self) -> Player | None:
        controller = self.controller.currentData()
        return (
            Player(self.name.text().strip() or self.name.placeholderText(), controller)
            if controller
            else None
        )

    def _follow(self) -> None:
        self.name.setEnabled(self.controller.currentData() is not None)


class NewGameDialog(QDialog):
    """Once accepted, it has made `match`."""

    match: AnyMatch
    notices: tuple[Message, ...]
    _generated_size: tuple[int, int]
    """Put by while the fields show a map's size."""
    _generated_wrap: bool

    def __init__(self, game: AnyGame, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._game, self.rule_sets = game, RuleChoice(game)
        self.setWindowTitle(say(translate("client", "New game of {game}").format(game=game.title)))
        self.seats = [SeatRow(game, seat) for seat in range(game.seats[-1])]
        self.maps = MapChoice(game)
        self.presets = QComboBox()
        self.sizes = QComboBox()
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=LONGEST_SIDE) for _ in range(2))
        self.seed = QSpinBox(maximum=2**31 - 1, value=random_seed())
        self.reroll = QPushButton(say(_ANOTHER_WORLD), autoDefault=False)
        front = FRONTS[game.name]
        self.options = {
            key: option_field(option, getattr(self.rule_sets.rules.options, key))
            for key, option in front.options.items()
        }
        self._world_options = [self.options[key] for key in front.world_options]
        switch = self.options.get(front.region_option or "")
        self._region_switch = switch if isinstance(switch, Switch) else None
        self.shows_preview = QCheckBox(
            say(translate("client", "Show the map (hide it to explore unspoiled)"))
        )
        self.preview = MapPreview()
        self.description, self.credit = plain_label(), plain_label(role="muted")
        self.problem = plain_label(role="danger")
        self._redraw = QTimer(self, singleShot=True, interval=120)
        self._lay_out()
        self._fill()
        self._connect()
        self._offer_regions()
        self._draw_preview()

    def _lay_out(self) -> None:
        form, size, seed = QFormLayout(), QHBoxLayout(), QHBoxLayout()
        form.setSpacing(10)
        form.addRow(plain_label(say(translate("client", "Players")), "heading"))
        for row in self.seats:
            form.addRow(row)
        form.addRow(plain_label(say(translate("client", "World")), "heading"))
        size.addWidget(self.columns, 1)
        size.addWidget(QLabel("×"))
        size.addWidget(self.rows, 1)
        seed.addWidget(self.seed, 1)
        seed.addWidget(self.reroll)
        form.addRow(say(translate("client", "Map")), self.maps)
        form.addRow(say(translate("client", "Kind")), self.presets)
        form.addRow(say(translate("client", "Size")), self.sizes)
        form.addRow(say(translate("client", "Tiles")), size)
        form.addRow(say(translate("client", "Seed")), seed)
        for option in self._world_options:
            option.add_to(form)
        form.addRow(plain_label(say(translate("client", "Rules")), "heading"))
        form.addRow(say(translate("client", "Set")), self.rule_sets)
        for option in self.options.values():
            if option not in self._world_options:
                option.add_to(form)
        for label in (self.description, self.credit, self.problem):
            label.setWordWrap(True)
            # Or one long word, such as a path, would widen the dialog.
            label.setMinimumWidth(self.preview.width())
        right, halves, whole = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        for part in (self.preview, self.shows_preview, self.description, self.credit):
            right.addWidget(part)
        right.addStretch()
        halves.setSpacing(18)
        halves.addLayout(form)
        halves.addLayout(right)
        whole.addLayout(halves)
        whole.addWidget(self.problem)
        whole.addWidget(button_row(self, translate("client", "Start"), translate("client", "Cancel")))

    def _fill(self) -> None:
        for preset, title in (self._game.map_kit.presets if self._game.map_kit else {}).items():
            self.presets.addItem(say(title), preset)
        for title in (*_SIZES.values(), translate("client", "Custom")):
            self.sizes.addItem(say(title))
        standard = Setup((), 0)
        self._set_size(standard.width, standard.height)
        self._name_size()
        self.shows_preview.setChecked(preferences.MAP_PREVIEW.get())

    def _connect(self) -> None:
        self._redraw.timeout.connect(self._draw_preview)
        self.maps.changed.connect(self._take_map)
        self.maps.refused.connect(self._complain)
        self.rule_sets.changed.connect(self._take_rules)
        self.rule_sets.refused.connect(self._complain)
        self.presets.currentIndexChanged.connect(lambda: self._redraw.start())
        self.sizes.activated.connect(self._take_size)
        self.reroll.clicked.connect(lambda: self.seed.setValue(random_seed()))
        self.shows_preview.toggled.connect(preferences.MAP_PREVIEW.set)
        for number in (self.columns, self.rows, self.seed):
            number.valueChanged.connect(self._name_size)
            number.valueChanged.connect(lambda: self._redraw.start())
        for changed in (self.shows_preview.toggled, *(option.changed for option in self._world_options)):
            changed.connect(lambda: self._redraw.start())
        if self._region_switch:
            self._region_switch.clicked.connect(self._draw_preview)

    def accept(self) -> None:
        try:
            if not any(player.controller == HUMAN for player in self._setup().players):
                raise BadInput(translate("client", "At least one of the players must be a person."))
            self.match, self.notices = start_match(
                self._game, self._chosen_rules(), self._setup(), self.maps.world
            )
        except BadInput as error:
            self._complain(error.message)
        else:
            super().accept()

    def _setup(self) -> Setup:
        players = tuple(player for row in self.seats if (player := row.player()))
        return Setup(
            players, self.seed.value(), self.columns.value(), self.rows.value(), self.presets.currentData()
        )

    def _chosen_rules(self) -> object:
        options = {key: field.value() for key, field in self.options.items()}
        return override(self._game, self.rule_sets.rules, options)

    def _take_rules(self) -> None:
        for key, field in self.options.items():
            field.set_value(getattr(self.rule_sets.rules.options, key))
        self._offer_regions()
        self._draw_preview()

    def _take_size(self, index: int) -> None:
        for width, height in list(_SIZES)[index : index + 1]:
            self._set_size(width, height)

    def _set_size(self, width: int, height: int) -> None:
        self.columns.setValue(width)
        self.rows.setValue(height)

    def _name_size(self) -> None:
        size = self.columns.value(), self.rows.value()
        self.sizes.setCurrentIndex([*_SIZES, size].index(size))

    def _take_map(self) -> None:
        world = self.maps.world
        if isinstance(wrap := self.options.get("wrap"), Switch):
            if wrap.isEnabled():
                self._generated_wrap = wrap.isChecked()
            wrap.setChecked(world.grid.wraps_x if world else self._generated_wrap)
        if self.columns.isEnabled():
            self._generated_size = self.columns.value(), self.rows.value()
        self._set_size(*((world.grid.width, world.grid.height) if world else self._generated_size))
        for control in (self.presets, self.sizes, self.columns, self.rows, *self._world_options):
            control.setEnabled(world is None)
        self.reroll.setText(say(_ANOTHER_DEAL if world else _ANOTHER_WORLD))
        self.description.setText(world.description if world else "")
        self.credit.setText(world.credit if world else "")
        self._offer_regions()
        self._draw_preview()

    def _offer_regions(self) -> None:
        if switch := self._region_switch:
            has_regions = bool(self.maps.world and self.maps.world.regions)
            switch.setVisible(has_regions)
            switch.setChecked(has_regions and switch.isChecked())

    def _complain(self, problem: Message) -> None:
        self.problem.setText(say(problem))

    def _draw_preview(self) -> None:
        kit = self._game.map_kit
        self._redraw.stop()
        self.problem.clear()
        self.preview.setText(say(translate("client", "The map is hidden.")))
        if kit is None or not self.shows_preview.isChecked():
            return
        has_regions = self._region_switch and self._region_switch.isChecked()
        try:
            world = self.maps.world or kit.generate(self._chosen_rules(), self._setup())
            self.preview.draw(world, FRONTS[self._game.name].liveries if has_regions else ())
        except BadInput as error:
            self.preview.clear()
            self._complain(error.message)

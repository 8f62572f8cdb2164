"""The New Game dialog."""

import secrets

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QPixmap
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
from rexqt.client.prompts import button_row
from rexqt.core.game import HUMAN, AnyGame, Player, Setup
from rexqt.core.grid import LONGEST_SIDE
from rexqt.core.match import AnyMatch
from rexqt.core.start import start_match
from rexqt.core.text import BadInput, Message, translate
from rexqt.files.rules import load_rules, override
from rexqt.ui.art import counter_icon
from rexqt.ui.ground import Ground, picture
from rexqt.ui.words import plain_caption, plain_label, say

_SEEDS = 1_000_000
_NAME_LENGTH = 19
_PREVIEW = QSize(480, 320)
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
        self.name = QLineEdit(default_name(seat), maxLength=_NAME_LENGTH, placeholderText=default_name(seat))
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

    def __init__(self, game: AnyGame, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._game, self._rules = game, load_rules(game)
        self.setWindowTitle(say(translate("client", "New game of {game}").format(game=game.title)))
        self.seats = [SeatRow(game, seat) for seat in range(game.seats[-1])]
        self.sizes = QComboBox()
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=LONGEST_SIDE) for _ in range(2))
        self.seed = QSpinBox(maximum=2**31 - 1, value=random_seed())
        self.reroll = QPushButton(say(translate("client", "Another world")), autoDefault=False)
        self.options = {
            key: QCheckBox(plain_caption(say(text))) for key, text in FRONTS[game.name].options.items()
        }
        self.shows_preview = QCheckBox(
            say(translate("client", "Show the map (hide it to explore unspoiled)"))
        )
        self.preview = plain_label(role="muted")
        self.problem = plain_label(role="danger")
        self._redraw = QTimer(self, singleShot=True, interval=120)
        self._lay_out()
        self._fill()
        self._connect()
        self._draw_preview()

    def _lay_out(self) -> None:
        form, size, seed = QFormLayout(), QHBoxLayout(), QHBoxLayout()
        form.addRow(plain_label(say(translate("client", "Players")), "heading"))
        for row in self.seats:
            form.addRow(row)
        form.addRow(plain_label(say(translate("client", "World")), "heading"))
        size.addWidget(self.columns, 1)
        size.addWidget(QLabel("×"))
        size.addWidget(self.rows, 1)
        seed.addWidget(self.seed, 1)
        seed.addWidget(self.reroll)
        form.addRow(say(translate("client", "Size")), self.sizes)
        form.addRow(say(translate("client", "Tiles")), size)
        form.addRow(say(translate("client", "Seed")), seed)
        for option in self.options.values():
            form.addRow(option)
        self.preview.setFixedSize(_PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problem.setWordWrap(True)
        right, halves, whole = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        right.addWidget(self.preview)
        right.addWidget(self.shows_preview)
        right.addStretch()
        halves.setSpacing(18)
        halves.addLayout(form)
        halves.addLayout(right)
        whole.addLayout(halves)
        whole.addWidget(self.problem)
        whole.addWidget(button_row(self, translate("client", "Start"), translate("client", "Cancel")))

    def _fill(self) -> None:
        for title in (*_SIZES.values(), translate("client", "Custom")):
            self.sizes.addItem(say(title))
        standard = Setup((), 0)
        self.columns.setValue(standard.width)
        self.rows.setValue(standard.height)
        self._name_size()
        for key, box in self.options.items():
            box.setChecked(getattr(self._rules.options, key))
        self.shows_preview.setChecked(preferences.MAP_PREVIEW.get())

    def _connect(self) -> None:
        self._redraw.timeout.connect(self._draw_preview)
        self.sizes.activated.connect(self._take_size)
        self.reroll.clicked.connect(lambda: self.seed.setValue(random_seed()))
        self.shows_preview.toggled.connect(preferences.MAP_PREVIEW.set)
        for number in (self.columns, self.rows, self.seed):
            number.valueChanged.connect(self._name_size)
            number.valueChanged.connect(lambda: self._redraw.start())
        for box in (*self.options.values(), self.shows_preview):
            box.toggled.connect(lambda: self._redraw.start())

    def accept(self) -> None:
        try:
            if not any(player.controller == HUMAN for player in self._setup().players):
                raise BadInput(translate("client", "At least one of the players must be a person."))
            self.match, self.notices = start_match(self._game, self._chosen_rules(), self._setup())
        except BadInput as error:
            self.problem.setText(say(error.message))
        else:
            super().accept()

    def _setup(self) -> Setup:
        players = tuple(player for row in self.seats if (player := row.player()))
        return Setup(players, self.seed.value(), self.columns.value(), self.rows.value())

    def _chosen_rules(self) -> object:
        return override(self._game, self._rules, {key: box.isChecked() for key, box in self.options.items()})

    def _take_size(self, index: int) -> None:
        for width, height in list(_SIZES)[index : index + 1]:
            self.columns.setValue(width)
            self.rows.setValue(height)

    def _name_size(self) -> None:
        size = self.columns.value(), self.rows.value()
        self.sizes.setCurrentIndex([*_SIZES, size].index(size))

    def _draw_preview(self) -> None:
        kit = self._game.map_kit
        self.problem.clear()
        self.preview.setText(say(translate("client", "The map is hidden.")))
        if kit is None or not self.shows_preview.isChecked():
            return
        try:
            world = kit.generate(self._chosen_rules(), self._setup())
        except BadInput as error:
            self.preview.clear()
            self.problem.setText(say(error.message))
            return
        ratio = self.devicePixelRatioF()
        image = picture(Ground(world.grid, world.terrain, kit.terrains), _PREVIEW * ratio)
        image.setDevicePixelRatio(ratio)
        self.preview.setPixmap(QPixmap.fromImage(image))

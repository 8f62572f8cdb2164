"""New Game's seats: who takes each, under what name, and with what settings."""

from typing import Any

from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from rexqt.client.fronts import FRONTS
from rexqt.client.option_fields import Number
from rexqt.core.book import NAME_LENGTH
from rexqt.core.game import HUMAN, AnyGame, Player, is_solo
from rexqt.core.text import translate
from rexqt.files.rules import look_up
from rexqt.ui.art import counter_icon
from rexqt.ui.speech import named
from rexqt.ui.theme import text_scale
from rexqt.ui.words import plain_label, say


def default_name(game: AnyGame, seat: int) -> str:
    names = FRONTS[game.name].seat_names
    return names[seat] if names else numbered_name(seat)


def numbered_name(seat: int) -> str:
    return say(translate("client", "Player {number}").format(number=seat + 1))


def _key(seat: int, setting: str) -> str:
    return f"players.{seat + 1}.{setting}"


class SeatRow:
    def __init__(self, game: AnyGame, rules: Any, seat: int) -> None:
        self._front = front = FRONTS[game.name]
        name = default_name(game, seat)
        self.emblem, self.controller = QLabel(), QComboBox()
        named(self.controller, translate("client", "Who plays seat {number}").format(number=seat + 1))
        self.name = QLineEdit(name, maxLength=NAME_LENGTH, placeholderText=name)
        named(self.name, translate("client", "Name of player {number}").format(number=seat + 1))
        self.name.setMinimumWidth(round(self.name.fontMetrics().averageCharWidth() * 16 / text_scale()))
        self.settings = {
            setting: Number(option.label, look_up(game, rules, _key(seat, setting))[1])
            for setting, option in front.seat_options.items()
        }
        for field in self.settings.values():  # Qt asks for more, which a small screen may not have.
            field.setMinimumWidth(field.fontMetrics().horizontalAdvance(str(field.maximum())) + 36)
        if seat >= game.seats[0]:
            self.controller.addItem(say(translate("client", "Nobody")), None)
        self.controller.addItem(say(translate("client", "A person")), HUMAN)
        rivals = [bot for bot in front.rivals if bot in game.bots]
        for bot in rivals:
            self.controller.addItem(say(front.rivals[bot]), bot)
        self.controller.setMaxVisibleItems(self.controller.count())
        if seat < len(game.usual_players):
            usual = game.usual_players[seat]
            if usual not in rivals:  # It may be on offer under another name.
                usual = next((bot for bot in rivals if game.bots[bot] == game.bots.get(usual)), HUMAN)
            self.controller.setCurrentIndex(self.controller.findData(usual))

    def player(self) -> Player | None:
        if controller := self.controller.currentData():
            return Player(self.name.text().strip() or self.name.placeholderText(), controller)
        return None

    def follow(self, seat: int, *, is_solo: bool) -> None:
        """`seat` is the one that it would get: empty rows are closed up."""
        front, controller = self._front, self.controller.currentData()
        self.emblem.setPixmap(counter_icon(front.billing.emblem, front.liveries[seat]).pixmap(24, 24))
        for part in (self.emblem, self.name):
            part.setEnabled(controller is not None)
        for setting, field in self.settings.items():
            option = front.seat_options[setting]
            is_moot = (controller == HUMAN and option.is_for_computers) or (is_solo and option.is_fixed_solo)
            field.setEnabled(controller is not None and not is_moot)


class SeatTable(QWidget):
    def __init__(self, game: AnyGame, rules: Any) -> None:
        super().__init__()
        self._game, grid = game, QGridLayout(self)
        self.rows = [SeatRow(game, rules, seat) for seat in range(game.seats[-1])]
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(plain_label(say(translate("client", "Players")), "heading"), 0, 0, 1, 3)
        grid.setColumnStretch(2, 1)
        for column, option in enumerate(FRONTS[game.name].seat_options.values(), 3):
            grid.addWidget(plain_label(say(option.label), "muted"), 0, column)
        for line, row in enumerate(self.rows, 1):
            for column, part in enumerate((row.emblem, row.controller, row.name, *row.settings.values())):
                grid.addWidget(part, line, column)
            row.controller.currentIndexChanged.connect(self._follow)
        self.take_rules(rules)
        self._follow()

    def players(self) -> tuple[Player, ...]:
        return tuple(player for row in self.rows if (player := row.player()))

    def values(self) -> dict[str, object]:
        """By dotted key."""
        return {
            _key(seat, setting): field.value()
            for seat, row in enumerate(row for row in self.rows if row.player())
            for setting, field in row.settings.items()
            if field.isEnabled()
        }

    def take_rules(self, rules: Any) -> None:
        for seat, row in enumerate(self.rows):
            for setting, field in row.settings.items():
                field.set_value(look_up(self._game, rules, _key(seat, setting))[0])

    def _follow(self) -> None:
        taken = 0
        for place, row in enumerate(self.rows):
            row.follow(taken if row.player() else place, is_solo=is_solo(self.players()))
            taken += row.player() is not None

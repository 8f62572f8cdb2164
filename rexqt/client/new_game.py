"""The New Game dialog."""

from typing import Any

from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from rexqt.client import playtests
from rexqt.client.fronts import FRONTS
from rexqt.client.option_fields import Switch, UnitSwitches, option_field
from rexqt.client.prompts import button_row
from rexqt.client.rule_choice import RuleChoice
from rexqt.client.seat_table import SeatTable
from rexqt.client.world_choice import WorldChoice
from rexqt.core.game import HUMAN, AnyGame, Setup, is_solo
from rexqt.core.match import AnyMatch
from rexqt.core.start import random_seed, start_match
from rexqt.core.text import BadInput, Message, paragraphs, translate
from rexqt.files.rules import look_up, override
from rexqt.mail.posting import check_start
from rexqt.ui.speech import named
from rexqt.ui.words import plain_label, plain_tip, say

_ANOTHER_WORLD = translate("client", "Another world")
_ANOTHER_DEAL = translate("client", "Another deal")
_EDIT_FIRST = translate("client", "Build this game, and open it in the game editor, which shows every side.")
_TALLEST_FORM = 12
"""With more seats and options than this, the options stand in two columns."""


class NewGameDialog(QDialog):
    """Once accepted, it has made `match`."""

    match: AnyMatch
    notices: tuple[Message, ...]

    def __init__(self, game: AnyGame, parent: QWidget | None = None, offers_more: bool = False) -> None:
        """One that `offers_more` can also send the game to the post or to the game editor."""
        super().__init__(parent)
        self._game, self._front = game, FRONTS[game.name]
        self.setWindowTitle(say(translate("client", "New game of {game}").format(game=game.title)))
        self.rule_sets = RuleChoice(game)
        rules = self.rule_sets.rules
        self.seats = SeatTable(game, rules)
        self.options = {
            key: option_field(game, rules, key, option) for key, option in self._front.options.items()
        }
        self.units = UnitSwitches(self._front.liveries[0])
        self._offer_units()
        self.seed = QSpinBox(maximum=2**31 - 1, value=random_seed())
        named(self.seed, translate("client", "Seed"))
        self.reroll = QPushButton(say(_ANOTHER_DEAL), autoDefault=False)
        self.problem = plain_label(role="danger")
        self.by_mail = QCheckBox(say(translate("mail", "Play by &mail")), self)
        self.by_mail.setToolTip(plain_tip(say(translate("mail", "Each person plays on their own computer."))))
        self.by_mail.setVisible(offers_more)
        self.by_mail.toggled.connect(self._seat_a_correspondent)
        self.edit_first = QPushButton(say(translate("client", "Edit first…")), self, autoDefault=False)
        self.edit_first.setToolTip(plain_tip(say(_EDIT_FIRST)))
        self.edit_first.setVisible(offers_more and game.edit_kit is not None)
        self.edit_first.clicked.connect(self._edit)
        self.by_mail.toggled.connect(self.edit_first.setDisabled)
        seed = self._seed_row()
        self.world = WorldChoice(game, self.options, seed, self._chosen) if game.map_kit else None
        self._lay_out(seed)
        self.rule_sets.changed.connect(self._take_rules)
        self.rule_sets.refused.connect(self._complain)
        self.reroll.clicked.connect(lambda: self.seed.setValue(random_seed()))
        if self.world:
            self.world.complained.connect(self._complain)
            self.world.maps.changed.connect(self._name_reroll)
            self.world.maps.deal(self.seed.value())
            self.seed.valueChanged.connect(self.world.maps.deal)
            self.seed.valueChanged.connect(self.world.redraw_soon)
            self.world.take_map()
        self._name_reroll()
        self.seats.rows[0].controller.setFocus()

    def rules_in_force(self) -> tuple[AnyGame, Any]:
        """Those of the game that would start, or the bare set while its options are at fault."""
        try:
            return self._game, self._chosen()[0]
        except BadInput:
            return self._game, self.rule_sets.rules

    def accept(self) -> None:
        try:
            self._build()
            if self.by_mail.isChecked() and (refusal := check_start(self.match)):
                raise BadInput(refusal)
        except BadInput as error:
            self._complain(error.message)
        else:
            super().accept()

    def _edit(self) -> None:
        """The dialog stays open, so that other settings can be tried."""
        try:
            self._build()
            playtests.start_editing(self.match)
        except BadInput as error:
            self._complain(error.message)
        else:
            self._complain(paragraphs(self.notices) if self.notices else None)

    def _build(self) -> None:
        """Raises `BadInput`."""
        rules, setup = self._chosen()
        if self._front.needs_a_person and all(player.controller != HUMAN for player in setup.players):
            raise BadInput(translate("client", "At least one of the players must be a person."))
        world = self.world.maps.world if self.world else None
        self.match, self.notices = start_match(self._game, rules, setup, world)

    def _seat_a_correspondent(self, is_by_mail: bool) -> None:
        if is_by_mail and is_solo(self.seats.players()):
            second = self.seats.rows[1].controller
            second.setCurrentIndex(second.findData(HUMAN))

    def _seed_row(self) -> QWidget:
        seed = QWidget()
        row = QHBoxLayout(seed)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.seed, 1)
        row.addWidget(self.reroll)
        return seed

    def _lay_out(self, seed: QWidget) -> None:
        whole, halves, left = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout()
        whole.addLayout(halves)
        halves.setSpacing(24)
        halves.addLayout(left, 1)
        left.setSpacing(8)
        left.addWidget(self.seats)
        left.addSpacing(4)
        left.addWidget(plain_label(say(translate("client", "Rules")), "heading"))
        self._add_rules(left, seed)
        if self.units.buttons:
            left.addWidget(
                plain_label(say(translate("client", "Units: switch off any to play without")), "muted")
            )
        left.addWidget(self.units)
        left.addStretch()
        if self.world:
            halves.addWidget(self.world)
        self.problem.setWordWrap(True)
        self.problem.setMinimumWidth(360)  # Or one long word, such as a path, would widen the dialog.
        foot = QHBoxLayout()
        whole.addLayout(foot)
        foot.addWidget(self.problem, 1)
        foot.addWidget(self.by_mail)
        foot.addWidget(self.edit_first)
        foot.addWidget(button_row(self, translate("client", "Start"), translate("client", "Cancel")))

    def _add_rules(self, column: QVBoxLayout, seed: QWidget) -> None:
        fields = [field for key, field in self.options.items() if key not in self._front.world_options]
        fields.sort(key=lambda field: isinstance(field, Switch))
        is_split = len(self.seats.rows) + len(fields) > _TALLEST_FORM
        forms, row = [QFormLayout() for _ in range(1 + is_split)], QHBoxLayout()
        column.addLayout(row)
        row.setSpacing(24)
        for form in forms:
            form.setHorizontalSpacing(8)
            form.setVerticalSpacing(6)
            row.addLayout(form, 1)
        forms[0].addRow(say(translate("client", "Set")), self.rule_sets)
        if not self.world:
            forms[0].addRow(say(translate("client", "Seed")), seed)
        for place, field in enumerate(fields, 1):
            field.add_to(forms[is_split and place > len(fields) // 2])

    def _chosen(self) -> tuple[Any, Setup]:
        game, rules = self._game, self.rule_sets.rules
        values = {key: field.value() for key, field in self.options.items()}
        values |= {**self.seats.values(), **self.units.values()}
        changes = {key: value for key, value in values.items() if value != look_up(game, rules, key)[0]}
        setup = Setup(self.seats.players(), self.seed.value())
        return override(game, rules, changes), self.world.shape(setup) if self.world else setup

    def _take_rules(self) -> None:
        game, rules = self._game, self.rule_sets.rules
        self._complain(None)
        for key, field in self.options.items():
            field.set_value(look_up(game, rules, key)[0])
        self.seats.take_rules(rules)
        self._offer_units()
        if self.world:
            self.world.take_rules()

    def _offer_units(self) -> None:
        game, rules = self._game, self.rule_sets.rules
        self.units.offer(
            (unit, look_up(game, rules, unit.key)[0]) for unit in self._front.unit_switches(rules)
        )

    def _name_reroll(self) -> None:
        self.reroll.setText(
            say(_ANOTHER_WORLD if self.world and not self.world.maps.world else _ANOTHER_DEAL)
        )

    def _complain(self, problem: Message | None) -> None:
        self.problem.setText(say(problem) if problem else "")

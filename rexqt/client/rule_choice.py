"""New Game's choice among the named sets of rules."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from rexqt.client.fronts import FRONTS
from rexqt.core.game import AnyGame
from rexqt.core.text import BadInput, translate
from rexqt.files.rule_sets import bundled_sets, load_set, rule_sets
from rexqt.files.rules import load_rules
from rexqt.ui.numbers import natural
from rexqt.ui.words import plain_tip, say


class RuleChoice(QComboBox):
    changed = Signal()
    refused = Signal(object)
    """A `Message` that says why a set cannot be used. The choice stays as it was."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__()
        self.rules: Any = load_rules(game)
        self._game, self._chosen = game, 0
        front = FRONTS[game.name]
        self.addItem(say(front.default_rules))
        self._bundled = [None, *bundled_sets(game).values()]
        for name in bundled_sets(game):
            title = front.bundled_rules.get(name)
            self.addItem(say(title) if title else name.capitalize())
        self.setMinimumWidth(self.sizeHint().width())  # The player's own names may be any length.
        for name in sorted(rule_sets(game), key=natural):
            try:
                load_set(game, name)
            except BadInput:
                self.addItem(say(translate("client", "{name} (damaged)").format(name=name)), name)
            else:
                self.addItem(name, name)
        self.setToolTip(plain_tip(say(translate("client", "The spec editor makes more sets."))))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._take)

    def _take(self, index: int) -> None:
        try:
            if index < len(self._bundled):
                self.rules = load_rules(self._game, self._bundled[index])
            else:
                self.rules = load_set(self._game, self.itemData(index))
        except BadInput as error:
            self.setCurrentIndex(self._chosen)
            self.refused.emit(error.message)
        else:
            self._chosen = index
            self.changed.emit()

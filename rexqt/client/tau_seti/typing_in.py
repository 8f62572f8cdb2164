"""Typing an order as the original had it: an address, or a percent and a bearing."""

import re

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout

from rexqt.client import prompts
from rexqt.client.tau_seti import intents
from rexqt.client.tau_seti.intents import Intent, refused
from rexqt.client.tau_seti.post import Post
from rexqt.core.text import translate
from rexqt.games.tau_seti.ships import Accelerate
from rexqt.games.tau_seti.space import parse_address
from rexqt.ui.theme import set_role
from rexqt.ui.words import say, sentence, wrapping_label

_THRUST = re.compile(r"\s*([0-9]{1,3})\s*[% ]\s*([0-9]{1,3})\s*")
_HOW = translate(
    "tau_seti", "Type an address, such as 43 67 24, or a percent and a bearing, such as 50% 090."
)


def intent_of(post: Post, text: str) -> Intent:
    if "%" not in text and (location := parse_address(text)):
        return intents.move(post, location)
    found = _THRUST.fullmatch(text)
    # Two pairs of digits are an address that is not finished.
    if found and ("%" in text or len(found[2]) == 3):
        return intents.thrust(post, Accelerate(int(found[1]), int(found[2])))
    return refused(_HOW)


class OrderPrompt(QDialog):
    """It stands in a corner of the view, where the track is drawn as the order is typed."""

    def __init__(self, post: Post) -> None:
        super().__init__(post.desk.window)
        self._post, self.intent = post, refused(_HOW)
        self.setWindowTitle(say(translate("tau_seti", "Type an order")))
        self.line, self._effect = QLineEdit(maxLength=16), wrapping_label()
        self.line.setAccessibleName(self.windowTitle())
        self._effect.setMinimumHeight(self.fontMetrics().lineSpacing() * 5)
        self._buttons = prompts.button_row(
            self, translate("tau_seti", "Order"), translate("tau_seti", "Cancel")
        )
        column = QVBoxLayout(self)
        for part in (self.line, self._effect, self._buttons):
            column.addWidget(part)
        self.line.textChanged.connect(self._read)
        self._read("")
        self.resize(self.fontMetrics().horizontalAdvance("n" * 42), 0)
        self.move(post.space.mapToGlobal(QPoint(12, 12)))

    def _read(self, text: str) -> None:
        self.intent = intent = intent_of(self._post, text)
        self._effect.setText("\n".join(map(sentence, intent.lines)))
        set_role(self._effect, None if intent.tone == "good" else intent.tone)
        self._buttons.buttons()[0].setEnabled(intent.run is not None)
        self._post.space.show_preview(intent.sketch)

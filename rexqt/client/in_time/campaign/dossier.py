"""One battle at length: its map, its story and its terms."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QFormLayout, QFrame, QHBoxLayout, QLabel, QVBoxLayout

from rexqt.client.in_time.campaign.battle import Battle, goal
from rexqt.client.kit.cards import wrapping_label
from rexqt.core.text import listed, translate
from rexqt.ui.poster import poster
from rexqt.ui.words import plain_label, say

_MAP = QSize(500, 310)
_DRAWN = 1.4
"""The map is drawn this much larger than it is shown: `poster` names no city on a smaller one."""


@cache
def _map_of(battle: Battle, ratio: float) -> QImage:
    image = poster(battle.world(), _MAP * max(ratio, _DRAWN)).scaled(
        _MAP * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    image.setDevicePixelRatio(ratio)
    return image


class Dossier(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._map, self._title = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), plain_label(role="title")
        self._story, self._choice, self._goal, self._sides, self._novelty = (wrapping_label() for _ in range(5))
        self._map.setFixedSize(_MAP)
        halves, words, terms = QHBoxLayout(self), QVBoxLayout(), QFormLayout()
        halves.setContentsMargins(12, 12, 18, 12)
        halves.setSpacing(20)
        halves.addWidget(self._map)
        halves.addLayout(words, 1)
        words.setSpacing(8)
        for label in (self._title, self._story, self._choice):
            words.addWidget(label)
        words.addStretch()
        words.addLayout(terms)
        terms.setSpacing(5)
        terms.setHorizontalSpacing(14)
        for name, label in (
            (translate("campaign", "Goal"), self._goal),
            (translate("campaign", "Sides"), self._sides),
            (translate("campaign", "New here"), self._novelty),
        ):
            terms.addRow(plain_label(say(name), "muted"), label)

    def show_battle(self, battle: Battle) -> None:
        rules = battle.rules()
        yours, theirs = translate("campaign", "{side} (you) {points} BP"), translate("campaign", "{side} {points} BP")
        sides = listed(
            (theirs if seat else yours).format(side=side, points=rules.opening_points(seat))
            for seat, side in enumerate(battle.sides)
        )
        self._map.setPixmap(QPixmap.fromImage(_map_of(battle, self.devicePixelRatioF())))
        for label, text in (
            (self._title, battle.title),
            (self._story, battle.story),
            (self._choice, battle.choice),
            (self._goal, goal(rules)),
            (self._sides, sides),
            (self._novelty, battle.novelty),
        ):
            label.setText(say(text))

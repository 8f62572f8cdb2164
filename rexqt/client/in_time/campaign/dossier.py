"""One battle at length: its map, its story and its terms."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QFormLayout, QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from rexqt.client.in_time.campaign.battle import Battle, goal
from rexqt.core.text import listed, translate
from rexqt.games.in_time.rules.victory import CHALLENGER
from rexqt.games.in_time.specs import PieceSpec
from rexqt.games.in_time.state import LIVERIES
from rexqt.ui.art import counter_icon
from rexqt.ui.poster import poster
from rexqt.ui.words import plain_label, plain_tip, say, worded, wrapping_label

_MAP = QSize(500, 310)
_MOST_NAMED = 6
_DRAWN = 1.4
"""The map is drawn this much larger than it is shown: `poster` names no city on a smaller one."""


@cache
def _map_of(battle: Battle, ratio: float) -> QImage:
    image = poster(battle.world(), _MAP * max(ratio, _DRAWN), max(1, ratio / _DRAWN)).scaled(
        _MAP * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    )
    image.setDevicePixelRatio(ratio)
    return image


class _Parade(QWidget):
    """The pieces on sale, in a row. Too many to name are drawn small, with their names as tips."""

    def __init__(self) -> None:
        super().__init__()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)

    def show_pieces(self, pieces: Sequence[PieceSpec]) -> None:
        for old in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.hide()
            old.deleteLater()
        are_named = len(pieces) <= _MOST_NAMED
        for piece in pieces:
            place, figure = (
                QWidget(toolTip=plain_tip(worded(piece.name)), accessibleName=worded(piece.name)),
                QLabel(),
            )
            figure.setPixmap(
                counter_icon(piece.picture, LIVERIES[CHALLENGER]).pixmap(48 if are_named else 26)
            )
            column = QVBoxLayout(place)
            column.setContentsMargins(0, 0, 0, 0)
            column.setSpacing(2)
            for label in (figure, plain_label(worded(piece.name), "muted")) if are_named else (figure,):
                column.addWidget(label, alignment=Qt.AlignmentFlag.AlignHCenter)
            self._row.addWidget(place)


class Dossier(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._map, self._title = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), plain_label(role="title")
        self._story, self._choice, self._goal, self._sides, self._novelty = (
            wrapping_label() for _ in range(5)
        )
        self._pieces = _Parade()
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
        words.addWidget(self._pieces)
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
        yours, theirs = (
            translate("campaign", "{side} (you) {points} BP"),
            translate("campaign", "{side} {points} BP"),
        )
        sides = listed(
            (theirs if seat else yours).format(side=side, points=rules.opening_points(seat))
            for seat, side in enumerate(battle.sides)
        )
        self._pieces.show_pieces([rules.pieces[kind] for kind in rules.on_sale(CHALLENGER)])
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

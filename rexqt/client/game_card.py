"""A game's place in the launcher."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from rexqt.client.fronts import FRONTS
from rexqt.client.picture_card import PictureCard
from rexqt.client.posters import poster
from rexqt.core.game import AnyGame
from rexqt.ui.words import say

_POSTER = QSize(300, 200)


class GameCard(PictureCard):
    picture_height, lines = 176, 5

    def __init__(self, game: AnyGame, number: int) -> None:
        super().__init__(game.title, number)
        self.game = game
        self.describe(say(FRONTS[game.name].billing.motto))
        self.setMinimumWidth(210)

    def picture(self) -> QImage:
        size = _POSTER * self.devicePixelRatioF()
        return poster(self.game, size.width(), size.height())

"""The battles in a row, each under its date on a line through time."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from rexqt.client.in_time.campaign.battle import LEVELS, Battle
from rexqt.client.in_time.campaign.chronicle import BATTLES
from rexqt.client.in_time.campaign.progress import Progress
from rexqt.client.picture_card import PictureCard
from rexqt.core.text import translate
from rexqt.ui.art import draw, round_pen
from rexqt.ui.poster import poster
from rexqt.ui.theme import current_theme
from rexqt.ui.words import say

_NODE = 11
"""Its radius."""
_TILE = 18
"""Pixels to a hex: too few for the names of cities."""


@cache
def landscape(battle: Battle) -> QImage:
    world = battle.world()
    return poster(world, QSize(world.grid.width, world.grid.height) * _TILE)


class BattleCard(PictureCard):
    picture_height, lines = 106, 4

    def __init__(self, battle: Battle, number: int) -> None:
        super().__init__(say(battle.title), number)
        self.battle = battle

    def picture(self) -> QImage:
        return landscape(self.battle)

    def show_progress(self, progress: Progress) -> None:
        if best := progress.best(self.battle):
            line = translate("campaign", "Won on {level}\nBest score {score}")
            self.describe(say(line.format(level=LEVELS[best.level], score=best.score)), "good")
        elif progress.is_open(self.battle):
            self.describe(say(translate("campaign", "Your next battle")), "warning")
        else:
            earlier = BATTLES[BATTLES.index(self.battle) - 1].title
            self.describe(say(translate("campaign", "Locked until you win {battle}").format(battle=earlier)))


class Timeline(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._progress = Progress({})
        self.cards = [BattleCard(battle, number) for number, battle in enumerate(BATTLES, 1)]
        group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(0, self.fontMetrics().lineSpacing() + 2 * _NODE + 12, 0, 0)
        for card in self.cards:
            group.addButton(card)
            row.addWidget(card)
        group.buttonToggled.connect(self._announce)

    def _announce(self, card: BattleCard, is_chosen: bool) -> None:
        if is_chosen:
            self.changed.emit()

    @property
    def chosen(self) -> BattleCard:
        return next(card for card in self.cards if card.isChecked())

    def show_progress(self, progress: Progress) -> None:
        """The next battle is chosen."""
        self._progress = progress
        for card in self.cards:
            card.show_progress(progress)
        self.cards[BATTLES.index(progress.next_battle or BATTLES[-1])].setChecked(True)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = current_theme(), self.fontMetrics().lineSpacing()
        nodes = [QPointF(QRectF(card.geometry()).center().x(), line + _NODE + 4) for card in self.cards]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for battle, start, end in zip(BATTLES, nodes, nodes[1:], strict=False):
                painter.setPen(round_pen(theme.good if self._progress.best(battle) else theme.line, 3))
                painter.drawLine(start, end)
            for battle, node in zip(BATTLES, nodes, strict=True):
                painter.setPen(QColor(theme.text if self._progress.is_open(battle) else theme.muted))
                painter.drawText(
                    QRectF(node.x() - 90, 0, 180, line), Qt.AlignmentFlag.AlignCenter, say(battle.date)
                )
                self._paint_node(painter, battle, node)

    def _paint_node(self, painter: QPainter, battle: Battle, centre: QPointF) -> None:
        theme = current_theme()
        if self._progress.best(battle):
            sign, paper, ink = "won", theme.good, theme.window
        elif self._progress.is_open(battle):
            sign, paper, ink = "attack", theme.accent, theme.on_accent
        else:
            sign, paper, ink = "locked", theme.control, theme.muted
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(paper))
        painter.drawEllipse(centre, _NODE + 1, _NODE + 1)
        box = QRectF(0, 0, 1.5 * _NODE, 1.5 * _NODE)
        box.moveCenter(centre)
        draw(painter, "icons", sign, box, ink)

"""What is told when the last battle is won, over the record of all six."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QVBoxLayout, QWidget

from rexqt.client.in_time.campaign.battle import LEVELS
from rexqt.client.in_time.campaign.chronicle import BATTLES, ENDING
from rexqt.client.in_time.campaign.progress import Progress
from rexqt.client.in_time.campaign.timeline import landscape
from rexqt.client.prompts import button_row
from rexqt.core.text import translate
from rexqt.ui.words import plain_label, say, wrapping_label

_WIDTH, _HEIGHT = 132, 88
"""Of each battle's picture."""


class Ending(QDialog):
    def __init__(self, progress: Progress, parent: QWidget) -> None:
        super().__init__(parent)
        title = say(translate("campaign", "The commander of all time"))
        self.setWindowTitle(title)
        column, honours = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(28, 20, 28, 20)
        column.setSpacing(12)
        column.addWidget(plain_label(title, "title"))
        for paragraph in ENDING:
            column.addWidget(label := wrapping_label())
            label.setText(say(paragraph))
        column.addLayout(honours)
        honours.setVerticalSpacing(3)
        for place, battle in enumerate(BATTLES):
            honours.addWidget(self._thumbnail(QPixmap.fromImage(landscape(battle))), 0, place)
            honours.addWidget(plain_label(say(battle.title), "heading"), 1, place)
            if best := progress.best(battle):
                line = translate("campaign", "{score} on {level}")
                text = say(line.format(score=best.score, level=LEVELS[best.level]))
                honours.addWidget(plain_label(text, "good"), 2, place)
        column.addWidget(button_row(self, translate("campaign", "Close the book")))

    def _thumbnail(self, whole: QPixmap) -> QLabel:
        ratio, label = self.devicePixelRatioF(), QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        fitted = whole.scaledToHeight(
            round(1.1 * _HEIGHT * ratio), Qt.TransformationMode.SmoothTransformation
        )
        fitted.setDevicePixelRatio(ratio)
        label.setPixmap(fitted)
        label.setFixedSize(_WIDTH, _HEIGHT)
        return label

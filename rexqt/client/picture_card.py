"""One of a row of choices: its picture, its title and a line or two about it."""

from typing import ClassVar

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from rexqt.core.text import verbatim
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.theme import Tone, current_theme, tone_colour

_MARGIN, _ROUNDING = 12, 9


class PictureCard(QAbstractButton):
    picture_height: ClassVar[int]
    lines: ClassVar[int]
    """Of text under the picture, the title among them."""

    def __init__(self, title: str, number: int) -> None:
        """`number` is its usual key, and its place in the queue to be painted once the window is up."""
        super().__init__(checkable=True)
        self._number, self._image, self._tone = number, QImage(), "muted"
        self.setText(title)
        self._key = ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def enrol(self, commands: ActionSet) -> None:
        """Choosing it becomes one of the window's actions, whose key it shows."""
        id = f"card_{self._number}"

        def show_key() -> None:
            self._key = commands.key(id)
            self.update()

        commands.add(Action(id, verbatim(self.text()), self.click, str(self._number)))
        commands.follow_keys(show_key)

    def picture(self) -> QImage:
        """It is cropped to fit."""
        raise NotImplementedError

    def describe(self, words: str, tone: Tone = "muted") -> None:
        self._tone = tone
        self.setAccessibleDescription(words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(264, self.picture_height + self.lines * self.fontMetrics().lineSpacing() + _MARGIN)

    def showEvent(self, event: QShowEvent) -> None:
        if self._image.isNull():
            QTimer.singleShot(40 * self._number, self, self.paint_picture)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Down):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, outline = current_theme(), QRectF(self.rect()).adjusted(2, 2, -2, -2), QPainterPath()
        outline.addRoundedRect(box, _ROUNDING, _ROUNDING)
        frame = box.adjusted(0, 0, 0, -self.lines * self.fontMetrics().lineSpacing() - _MARGIN)
        is_lit = self.isChecked() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillPath(outline, QColor(theme.control if is_lit else theme.card))
            painter.setClipPath(outline)
            painter.fillRect(frame, QColor(theme.sunken))
            painter.setOpacity(1 if is_lit else 0.72)
            painter.drawImage(frame, self._image, self._crop(frame))
            painter.setOpacity(1)
            painter.setClipping(False)
            self._paint_words(
                painter, QRectF(frame.bottomLeft(), box.bottomRight()).adjusted(_MARGIN, 9, -_MARGIN, 0)
            )
            rim = theme.focus if self.hasFocus() else theme.accent if self.isChecked() else theme.line
            painter.strokePath(outline, QPen(QColor(rim), 3 if self.isChecked() else 1))

    def _crop(self, frame: QRectF) -> QRectF:
        whole, crop = QRectF(self._image.rect()), QRectF()
        crop.setSize(frame.size().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
        crop.moveCenter(whole.center())
        return crop

    def _paint_words(self, painter: QPainter, box: QRectF) -> None:
        theme, title = current_theme(), QFont(self.font())
        painter.setPen(QColor(theme.muted))
        painter.drawText(box.adjusted(0, 2, 0, 0), Qt.AlignmentFlag.AlignRight, self._key)
        below = box.adjusted(0, 1.6 * self.fontMetrics().lineSpacing(), 0, 0)
        painter.setPen(tone_colour(self._tone))
        painter.drawText(below, Qt.TextFlag.TextWordWrap, self.accessibleDescription())
        title.setBold(True)
        title.setPointSizeF(title.pointSizeF() * 1.25)
        room = box.width() - self.fontMetrics().horizontalAdvance(f" {self._key}")
        if (width := QFontMetricsF(title).horizontalAdvance(self.text())) > room > 0:
            title.setPointSizeF(title.pointSizeF() * room / width)
        painter.setFont(title)
        painter.setPen(QColor(theme.text))
        painter.drawText(box, Qt.AlignmentFlag.AlignLeft, self.text())

    def paint_picture(self) -> None:
        if self.isVisible():
            self._image = self.picture()
            self.update()

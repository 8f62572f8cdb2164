"""What the marks on an atlas mean."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from rexqt.core.grid import Tile
from rexqt.ui.marks import Shape, mark_image
from rexqt.ui.theme import current_theme

_BACKING = "#66705c"
"""Like the ground, so that a mark looks as it does on the map in either theme."""
_NOTICED_BY = (QEvent.Type.Enter, QEvent.Type.Leave, QEvent.Type.FocusIn, QEvent.Type.FocusOut)


@dataclass(frozen=True)
class Key:
    label: str
    colour: str | QColor
    tiles: Collection[Tile]
    mark: Shape | Literal["fill", "light"] = "dot"
    """`fill` paints whole tiles; `light` brightens their terrain."""


def entry_size(keys: Sequence[Key], font: QFont) -> QSize:
    """Room for any one of them."""
    metrics = QFontMetrics(font)
    widths = [metrics.horizontalAdvance(f"{key.label}{len(key.tiles)}") for key in keys]
    line = metrics.height()
    return QSize(min(max(widths, default=0), 16 * line) + 3 * line + 4, round(line * 1.45))


def entry_boxes(count: int, size: QSize, width: int) -> list[QRect]:
    """In rows, as many to a row as fit in `width`."""
    columns, across = max(1, width // size.width()), min(size.width(), width)
    return [
        QRect(number % columns * across, number // columns * size.height(), across, size.height())
        for number in range(count)
    ]


def draw_entry(painter: QPainter, key: Key, box: QRect) -> None:
    theme, metrics, ratio = current_theme(), painter.fontMetrics(), painter.device().devicePixelRatioF()
    line, count = metrics.height(), str(len(key.tiles))
    swatch = QRectF(0, 0, line * 1.15, line * 1.15)
    swatch.moveCenter(QPointF(box.left() + line * 0.8, QRectF(box).center().y()))
    painter.setPen(QColor(theme.line))
    painter.setBrush(QColor(key.colour if key.mark in ("fill", "light") else _BACKING))
    painter.drawRoundedRect(swatch, 3, 3)
    if key.mark not in ("fill", "light"):
        image = mark_image(key.mark, QColor(key.colour).name(), round(line * 0.62 * ratio))
        place = QRectF(0, 0, image.width() / ratio, image.height() / ratio)
        place.moveCenter(swatch.center())
        painter.drawImage(place, image)
    room = box.adjusted(round(line * 1.75), 0, -line // 2, 0)
    spare = room.width() - metrics.horizontalAdvance(count) - line // 2
    label = metrics.elidedText(key.label, Qt.TextElideMode.ElideRight, spare)
    painter.setPen(QColor(theme.text))
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, label)
    painter.setPen(QColor(theme.muted))
    room.setLeft(room.left() + metrics.horizontalAdvance(label) + line // 2)
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, count)


class Entry(QWidget):
    """One line of a legend."""

    noticed = Signal(object, bool)
    """This entry, and whether the pointer or the focus has come or gone."""

    def __init__(self, key: Key, parent: QWidget) -> None:
        super().__init__(parent)
        self.key = key
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        if event.type() in _NOTICED_BY:
            self.noticed.emit(self, event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn))
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QColor(theme.focus if self.hasFocus() else theme.hover))
                painter.setBrush(QColor(theme.hover))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            draw_entry(painter, self.key, self.rect())

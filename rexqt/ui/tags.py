"""Small plates of icons and short text, which stand beside a tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPen

from rexqt.ui.art import blank, bold_font, draw, picture_names, smooth_painter


@dataclass(frozen=True)
class Tag:
    parts: Sequence[tuple[str, str]]
    """Pairs of an icon's or a piece's picture and a few characters. Either may be empty."""
    tone: str = "good"


@lru_cache(maxsize=512)
def tag_image(parts: tuple[tuple[str, str], ...], colour: str, text_size: int) -> QImage:
    font, icon_size, gap = bold_font(text_size), text_size * 1.3, text_size * 0.4
    metrics = QFontMetricsF(font)
    placed, right = [], gap
    for icon, words in parts:
        text = metrics.elidedText(" ".join(words.split()), Qt.TextElideMode.ElideRight, text_size * 12)
        start = right + (icon_size + gap / 4 if icon else 0)
        placed.append((icon, right, text, start))
        right = start + metrics.horizontalAdvance(text) + gap
    image = blank(ceil(right + gap / 4), ceil(text_size * 1.7))
    height, line, rim = image.height(), max(1, text_size // 11), QColor(colour)
    rim.setAlpha(150)
    with smooth_painter(image) as painter:
        painter.setPen(QPen(rim, line))
        painter.setBrush(QColor(20, 25, 33, 236))
        painter.drawRoundedRect(QRectF(line / 2, line / 2, image.width() - line, height - line), gap, gap)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        for icon, left, text, start in placed:
            if icon:
                folder = "icons" if icon in picture_names("icons") else "pieces"
                draw(painter, folder, icon, QRectF(left, 0, icon_size, height), colour)
            painter.drawText(QRectF(start, 0, right, height), Qt.AlignmentFlag.AlignVCenter, text)
    return image

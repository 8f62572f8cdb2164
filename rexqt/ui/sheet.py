"""A whole map as one muted picture, with a legend's marks on it."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetrics, QImage, QPainter

from rexqt.core.grid import Grid, Tile
from rexqt.ui.art import blank, bold_font
from rexqt.ui.canvas.layer import draw_centred, tile_outline
from rexqt.ui.ground import Ground, picture
from rexqt.ui.legend import Key, draw_entry, entry_boxes, entry_size
from rexqt.ui.marks import mark_image
from rexqt.ui.theme import current_theme

_SHADE = QColor(41, 45, 54, 128)
"""The mist's own colour, so that it leaves the mist as it is."""
_SMALLEST_MARK = 6
"""In points."""
_NARROWEST_PAGE = 420


class Sheet:
    """A ground painted to fit `room` pixels, of which there are `ratio` to a point."""

    def __init__(self, ground: Ground, room: QSize, ratio: float = 1) -> None:
        self._grid, self._ratio = ground.grid, ratio
        self._terrain = picture(ground, room).convertToFormat(QImage.Format.Format_RGB32)
        self._scale = self._terrain.width() / ground.grid.extent[0]

    def marked(self, keys: Sequence[Key]) -> QImage:
        """Areas lie under shapes; otherwise later keys lie over earlier ones."""
        image = _tinted(self._terrain, _SHADE)
        with QPainter(image) as painter:
            for key in sorted(keys, key=lambda key: (key.mark != "light", key.mark != "fill")):
                if key.mark == "light":
                    glow = QColor(key.colour)
                    glow.setAlpha(60)
                    self._fill(painter, key.tiles, QBrush(_tinted(self._terrain, glow)))
                elif key.mark == "fill":
                    self._fill(painter, key.tiles, QBrush(QColor(key.colour)))
                else:
                    self._stamp(painter, key, mark_image(key.mark, QColor(key.colour).name(), self._size(1)))
        return image

    def flash(self, key: Key) -> QImage:
        """To lay over the marked picture: one key's marks, made to stand out."""
        image = blank(self._terrain.width(), self._terrain.height())
        with QPainter(image) as painter:
            if key.mark in ("fill", "light"):
                self._fill(painter, key.tiles, QBrush(QColor(255, 255, 255, 170)))
            else:
                self._stamp(painter, key, mark_image("dot", "#ffffff", self._size(2.2)))
                self._stamp(painter, key, mark_image(key.mark, QColor(key.colour).name(), self._size(1.2)))
        return image

    def _size(self, growth: float) -> int:
        return round(max(self._scale * 0.8, _SMALLEST_MARK * self._ratio) * growth)

    def _stamp(self, painter: QPainter, key: Key, mark: QImage) -> None:
        for tile in sorted(key.tiles):
            draw_centred(painter, QPointF(*self._grid.centre(tile)) * self._scale, mark)

    def _fill(self, painter: QPainter, tiles: Iterable[Tile], brush: QBrush) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        # A shade too large, or rounding leaves seams between tiles.
        shape = tile_outline(self._grid, QPointF(), max(self._scale, 1) + 0.1)
        for tile in tiles:
            painter.drawPolygon(shape.translated(QPointF(*self._grid.centre(tile)) * self._scale))


def page(ground: Ground, title: str, keys: Sequence[Key], pixels_a_tile: int) -> QImage:
    """The marked map between its title and its legend."""
    chart = Sheet(ground, _whole(ground.grid, pixels_a_tile)).marked(keys)
    font, width = QFont(), max(chart.width(), _NARROWEST_PAGE)
    font.setPixelSize(margin := max(13, width // 80))
    boxes = entry_boxes(len(keys), entry_size(keys, font), width)
    top = 3 * margin
    foot = top + chart.height() + margin // 2
    height = foot + (boxes[-1].bottom() if boxes else 0) + margin // 2
    image = QImage(width + 2 * margin, height, QImage.Format.Format_RGB32)
    image.fill(QColor(current_theme().window))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawImage(margin + (width - chart.width()) // 2, top, chart)
        draw_title(painter, title, bold_font(margin * 1.3), QRect(margin, 0, width, top))
        painter.setFont(font)
        for key, box in zip(keys, boxes, strict=True):
            draw_entry(painter, key, box.translated(margin, foot))
    return image


def draw_title(painter: QPainter, title: str, font: QFont, box: QRect) -> None:
    painter.setFont(font)
    painter.setPen(QColor(current_theme().text))
    text = QFontMetrics(font).elidedText(title, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)


def _whole(grid: Grid, pixels_a_tile: int) -> QSize:
    width, height = grid.extent
    return QSize(round(width * pixels_a_tile), round(height * pixels_a_tile))


def _tinted(image: QImage, colour: QColor) -> QImage:
    copy = image.copy()
    with QPainter(copy) as painter:
        painter.fillRect(copy.rect(), colour)
    return copy

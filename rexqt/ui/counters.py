"""What a piece looks like on the map, and the shared pictures of it."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import ceil, cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBitmap, QColor, QFontMetricsF, QImage, QPainter, QPen, QRegion

from rexqt.core.grid import Grid
from rexqt.ui.art import blank, bold_font, draw, draw_plate, smooth_painter, sprite
from rexqt.ui.liveries import LIVERIES, Livery


@dataclass(frozen=True)
class Counter:
    picture: str
    livery: str
    is_city: bool = False
    label: str = ""
    health: float | None = None
    """From 0 to 1, as is fuel. None shows no bar."""
    fuel: float | None = None
    badge: str | None = None
    """An icon's name: the order, or "warning"."""
    cargo: int = 0
    stat: str = ""
    """A few characters: hits, guards, turns or age."""
    faded: bool = False
    """An old sighting."""
    spent: bool = False
    """It has no moves left."""
    guest: "Counter | None" = None
    """The selected piece inside it, drawn smaller in front."""
    stack: int = 0
    """How many pieces share its tile, itself included. It shows from two up."""
    supply: bool = False
    """A city where purchases arrive."""


# Counters are drawn on a tile 64 units wide, with a margin for badges and towers.
_TILE, _MARGIN = 64, 8
_PLATE = QRectF(5, 5, 54, 53)
_DARK, _LIGHT = "#161b23", "#f7f4ea"
_SMALLEST_PICTURE, _SMALLEST_DETAIL = 14, 30
_IN_A_HEX = 0.88
"""How much smaller a plate must be to keep its corners off the next row's."""


def counter_image(counter: Counter, tile_size: int, ratio: float = 1, grid: Grid | None = None) -> QImage:
    """To be centred on a tile of `tile_size` device pixels. Small tiles leave out what cannot be read."""
    if tile_size < _SMALLEST_DETAIL * ratio:
        stack = min(counter.stack, 2)
        counter = replace(
            counter, label="", health=None, fuel=None, badge=None, cargo=0, stat="", guest=None, stack=stack
        )
    elif counter.label:
        counter = replace(counter, label="")
    size = tile_size * (_IN_A_HEX if grid and grid.odd_row_shift and not counter.is_city else 1)
    return _counter_image(
        counter,
        max(round(size), round(6 * ratio)),
        pictured=tile_size >= _SMALLEST_PICTURE * ratio,
        detailed=tile_size >= _SMALLEST_DETAIL * ratio,
    )


@lru_cache(maxsize=512)
def label_image(text: str, livery_name: str, text_size: int) -> QImage:
    """A name on a tag in its owner's colour."""
    livery, font = LIVERIES[livery_name], bold_font(text_size)
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, text_size * 12)
    image = blank(ceil(metrics.horizontalAdvance(text) + text_size * 1.1), ceil(text_size * 1.5))
    line = max(1, text_size // 11)
    box = QRectF(image.rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2)
    with smooth_painter(image) as painter:
        painter.setPen(QPen(QColor(livery.rim), line))
        painter.setBrush(QColor(livery.colour))
        painter.drawPath(livery.outline(box))
        painter.setFont(font)
        painter.setPen(QColor(livery.ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return image


@lru_cache(maxsize=512)
def _counter_image(counter: Counter, tile_size: int, pictured: bool, detailed: bool) -> QImage:
    livery = LIVERIES[counter.livery]
    size = tile_size + 2 * ceil(tile_size * _MARGIN / _TILE)
    image = blank(size, size)
    with smooth_painter(image) as painter:
        painter.translate((size - tile_size) / 2, (size - tile_size) / 2)
        painter.scale(tile_size / _TILE, tile_size / _TILE)
        if not pictured:
            draw_plate(painter, livery, _PLATE.adjusted(-9, -9, 9, 9) if counter.is_city else _PLATE)
        elif counter.is_city:
            _draw_town(painter, counter, livery, tile_size)
        else:
            for depth in range(min(counter.stack, 3) - 1, 0, -1):
                draw_plate(painter, livery, _PLATE.translated(3.6 * depth, 3.6 * depth))
            _draw_unit(painter, counter, livery)
        if counter.spent:
            _wash(painter, QPainter.CompositionMode.CompositionMode_SourceAtop, QColor(84, 92, 104, 105))
        if counter.supply and pictured:
            painter.setPen(QPen(QColor(_DARK), 3))
            painter.setBrush(QColor("#ffffff"))
            painter.drawRect(QRectF(0, 40, 17, 17))
        if counter.guest:
            _draw_guest(painter, counter, counter.guest, detailed)
        elif detailed:
            _draw_details(painter, counter)
        if counter.faded:
            _wash(painter, QPainter.CompositionMode.CompositionMode_DestinationIn, QColor(0, 0, 0, 150))
    return image


def _wash(painter: QPainter, mode: QPainter.CompositionMode, colour: QColor) -> None:
    painter.setCompositionMode(mode)
    painter.fillRect(QRectF(-_TILE, -_TILE, 3 * _TILE, 3 * _TILE), colour)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)


def _draw_unit(painter: QPainter, counter: Counter, livery: Livery) -> None:
    for drop in (1.5, 3, 4.5):
        painter.fillPath(livery.outline(_PLATE.translated(drop * 0.55, drop)), QColor(8, 12, 18, 44))
    draw_plate(painter, livery, _PLATE)
    has_bars = counter.health is not None or counter.fuel is not None
    draw(painter, "pieces", counter.picture, QRectF(8, 8 if has_bars else 12, 48, 36), livery.ink)


def _draw_guest(painter: QPainter, host: Counter, guest: Counter, detailed: bool) -> None:
    """A ship stays in sight behind its passenger, and any host keeps its counts."""
    corner, size = (QPointF(8, 16), 0.76) if host.is_city else (QPointF(28, 29), 0.62)
    painter.save()
    painter.translate(corner)
    painter.scale(size, size)
    _draw_unit(painter, guest, LIVERIES[guest.livery])
    if detailed:
        _draw_details(painter, guest)
    painter.restore()
    if detailed:
        _draw_details(painter, replace(host, health=None, fuel=None, badge=None, stat=""))


def _draw_town(painter: QPainter, counter: Counter, livery: Livery, tile_size: int) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(8, 12, 18, 70))
    size = min(1, (_breadth(counter.picture) + 10) / 66)
    painter.drawEllipse(QPointF(34, 51.5), 34 * size, 13.5 * size)
    painter.setPen(QPen(QColor("#4b4335"), 1.5))
    painter.setBrush(QColor(livery.plinth))
    painter.drawEllipse(QPointF(32, 48), 33 * size, 13 * size)
    # The same picture in the rim's colour, smeared all round, gives the outline and lights the windows.
    box = QRectF(2, -4, 60, 60)
    backing = sprite("pieces", counter.picture, 2 * tile_size, livery.town_rim)
    for step in range(12):
        painter.drawImage(box.translated(1.7 * cos(step * tau / 12), 1.7 * sin(step * tau / 12)), backing)
    draw(painter, "pieces", counter.picture, box, livery.colour)
    if livery.pattern != "plain":
        painter.save()
        painter.setClipPath(livery.patches(box))
        draw(painter, "pieces", counter.picture, box, livery.tone)
        painter.restore()


@cache
def _breadth(picture: str) -> int:
    """How much of a tile's width a silhouette takes."""
    mask = QBitmap.fromImage(sprite("pieces", picture, _TILE).createAlphaMask())
    return QRegion(mask).boundingRect().width()


def _draw_details(painter: QPainter, counter: Counter) -> None:
    bars = []
    if counter.health is not None:
        health = counter.health
        bars.append((health, "#5fd068" if health > 0.6 else "#f5c13d" if health > 0.3 else "#ff6452"))
    if counter.fuel is not None:
        bars.append((counter.fuel, "#58b9f5" if counter.fuel > 0.25 else "#ff9440"))
    right = (
        _draw_tag(painter, counter.stat, QPointF(64, 53), _DARK, _LIGHT).left() - 1 if counter.stat else 51
    )
    left = min(13, right - 20)
    if counter.stack > 1:
        left = _draw_tag(painter, str(counter.stack), QPointF(-2, 53), "#ffe9a8", _DARK).right() + 1
    painter.setPen(Qt.PenStyle.NoPen)
    for row, (share, colour) in enumerate(bars):
        track = QRectF(left, 47.5 - 2.5 * len(bars) + 5 * row + 2, right - left, 6)
        painter.setBrush(QColor(_DARK))
        painter.drawRoundedRect(track, 2, 2)
        level = track.adjusted(1.2, 1.2, -1.2, -1.2)
        level.setWidth(level.width() * min(max(share, 0), 1))
        painter.fillRect(level, QColor(colour))
    if counter.cargo:
        _draw_tag(painter, str(counter.cargo), QPointF(-1, 8), "#215fa8", _LIGHT)
    if counter.badge:
        painter.setPen(QPen(QColor(_LIGHT), 1.2))
        painter.setBrush(QColor(_DARK))
        painter.drawEllipse(QPointF(55, 8), 10, 10)
        draw(painter, "icons", counter.badge, QRectF(47.5, 0.3, 15, 15), _LIGHT)


def _draw_tag(painter: QPainter, text: str, end: QPointF, paper: str, ink: str) -> QRectF:
    """Text in a lozenge that grows inward from `end`."""
    font = bold_font(13)
    width = min(max(17, QFontMetricsF(font).horizontalAdvance(text) + 6), _TILE)
    box = QRectF(end.x() - width if end.x() > _TILE / 2 else end.x(), end.y() - 8.5, width, 17)
    painter.setPen(QPen(QColor(ink), 1.1))
    painter.setBrush(QColor(paper))
    painter.drawRoundedRect(box, 6, 6)
    painter.setFont(font)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return box

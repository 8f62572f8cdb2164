"""Our SVG pictures, tinted and cached. Whatever a file draws in `currentColor` takes the tint."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QLinearGradient, QPaintDevice, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from rexqt.files.bundled import bundled
from rexqt.ui.liveries import LIVERIES, Livery
from rexqt.ui.theme import current_theme

_ICON_SIZES = (16, 24, 32, 48, 64, 96, 128)
"""In device pixels: Qt picks the one that suits the screen."""


def icon(name: str, colour: QColor | str | None = None) -> QIcon:
    """In the theme's text colour unless told. Ask again after the theme changes."""
    theme = current_theme()
    return _icon(name, QColor(colour or theme.text).name(), theme.disabled)


def counter_icon(picture: str, livery: Livery | str) -> QIcon:
    return _counter_icon(picture, LIVERIES[livery] if isinstance(livery, str) else livery)


def untinted_icon(images: Iterable[QImage]) -> QIcon:
    """From one picture at several sizes. It keeps its colours in a selected row."""
    result = QIcon()
    for image in images:
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            result.addPixmap(QPixmap.fromImage(image), mode)
    return result


def picture_names(folder: str) -> list[str]:
    return sorted(_files(folder))


def draw(painter: QPainter, folder: str, name: str, box: QRectF, colour: str = "#000") -> None:
    """Fit a picture in `box`. A name that the folder lacks gets the neutral silhouette."""
    _renderer(folder, name, colour).render(painter, box)


@lru_cache(maxsize=1024)
def sprite(folder: str, name: str, size: int, colour: str = "#000") -> QImage:
    """A picture on a square of `size` device pixels. It is shared, so do not paint on it."""
    image = blank(size, size)
    with smooth_painter(image) as painter:
        draw(painter, folder, name, QRectF(image.rect()), colour)
    return image


def draw_plate(painter: QPainter, livery: Livery, box: QRectF) -> None:
    """A counter's blank face."""
    colour = QColor(livery.colour)
    sheen = QLinearGradient(box.topLeft(), box.bottomLeft())
    sheen.setColorAt(0, colour.lighter(170 if colour.lightness() < 60 else 114))
    sheen.setColorAt(1, colour.darker(110))
    painter.setBrush(sheen)
    painter.setPen(QPen(QColor(livery.rim), box.width() * 0.032))
    painter.drawPath(livery.outline(box))


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def smooth_painter(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def round_pen(colour: QColor | str, width: float) -> QPen:
    style = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    return QPen(QColor(colour), width, *style)


def bold_font(pixels: float) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font


@cache
def _files(folder: str) -> dict[str, Path]:
    # Names come from rule tables, so they are looked up and never joined to a path.
    return {path.stem: path for path in (bundled("resources") / "art" / folder).glob("*.svg")}


@cache
def _renderer(folder: str, name: str, colour: str) -> QSvgRenderer:
    path = _files(folder).get(name) or _files("pieces")["unknown"]
    renderer = QSvgRenderer(path.read_bytes().replace(b"currentColor", colour.encode()))
    renderer.setAspectRatioMode(Qt.AspectRatioMode.KeepAspectRatio)
    return renderer


@cache
def _icon(name: str, colour: str, disabled: str) -> QIcon:
    result = QIcon()
    for size in _ICON_SIZES:
        result.addPixmap(QPixmap.fromImage(sprite("icons", name, size, colour)))
    for size in _ICON_SIZES[:3]:
        result.addPixmap(QPixmap.fromImage(sprite("icons", name, size, disabled)), QIcon.Mode.Disabled)
    return result


def counter_picture(picture: str, livery: Livery, size: int) -> QImage:
    image = blank(size, size)
    with smooth_painter(image) as painter:
        painter.scale(size / 64, size / 64)
        draw_plate(painter, livery, QRectF(2, 2, 60, 59))
        draw(painter, "pieces", picture, QRectF(6, 7, 52, 46), livery.ink)
    return image


@cache
def _counter_icon(picture: str, livery: Livery) -> QIcon:
    return untinted_icon(counter_picture(picture, livery, size) for size in _ICON_SIZES)

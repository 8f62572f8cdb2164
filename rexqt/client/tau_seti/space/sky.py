"""What lies far behind the battle: nebulae, and three depths of stars that slide past each other."""

from functools import cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QRadialGradient

from rexqt.client.tau_seti.space.camera import SPAN, SpaceCamera
from rexqt.core.grid import SquareGrid
from rexqt.ui.art import blank, round_pen, smooth_painter
from rexqt.worldgen.noise import noise, seeded

VOID = QColor("#05070f")
_CLOUD_SIDE = 512
_GASES = (((74, 40, 128), 0.0), ((14, 92, 124), 0.15), ((150, 58, 62), 0.75))
"""The colour of each at its thickest, and how rare it is."""
_DEPTHS = ((421, 330, 0.55, 0.25), (613, 110, 0.85, 0.7), (977, 24, 1.35, 1.6))
"""For each layer of stars: its tile's side, its stars, their radius, and the points it slides a location."""
_STAR_TINTS = ("#ffffff", "#cfe0ff", "#a9c4ff", "#fff1d0", "#ffd2ad")


def draw_sky(painter: QPainter, camera: SpaceCamera) -> None:
    view, drift = QRectF(QPointF(), camera.size), camera.focus - QPointF(SPAN, SPAN) / 2
    side = max(view.width(), view.height()) * 1.25 * max(1, camera.zoom / camera.fitting_zoom()) ** 0.1
    slack = QPointF(drift.x() * (side - view.width()), drift.y() * (side - view.height())) / SPAN
    cloud = QRectF(0, 0, side, side)
    cloud.moveCenter(view.center() - slack)
    painter.drawImage(cloud, nebulae())
    for depth, (tile, _, _, slide) in enumerate(_DEPTHS):
        shift = camera.focus * slide
        offset = QPointF(round(shift.x()) % tile, round(shift.y()) % tile)
        painter.drawTiledPixmap(view, _stars(depth, camera.ratio), offset)


@cache
def nebulae() -> QImage:
    grid, luck = SquareGrid(_CLOUD_SIDE, _CLOUD_SIDE, True, True), seeded(11, "nebulae")
    shape = _CLOUD_SIDE, _CLOUD_SIDE
    wisps, dust = (noise(grid, luck, span, 1.85).reshape(shape) for span in (110, 170))
    light = np.zeros((*shape, 3)) + VOID.getRgb()[:3]  # type: ignore[index]
    for colour, rarity in _GASES:
        field = noise(grid, luck, 330, 2.1).reshape(shape) + 0.42 * wisps - rarity
        thickness = 0.62 / (1 + np.exp(1.9 - 1.7 * field))
        light += thickness[..., None] * colour
    lanes = 1 - 0.42 * np.exp(-((dust * 2.2) ** 2))
    pixels = np.full((*shape, 4), 255, np.uint8)
    pixels[..., 2::-1] = np.clip(light * lanes[..., None] + luck.random((*shape, 1)), 0, 255)
    return QImage(pixels.tobytes(), *shape, QImage.Format.Format_RGB32).copy()


@cache
def _stars(depth: int, ratio: float) -> QPixmap:
    side, count, size, _ = _DEPTHS[depth]
    luck, image = seeded(depth, "stars"), blank(round(side * ratio), round(side * ratio))
    image.setDevicePixelRatio(ratio)
    with smooth_painter(image) as painter:
        for x, y, brightness, tint in luck.random((count, 4)).tolist():
            colour = QColor(_STAR_TINTS[int(tint * len(_STAR_TINTS))])
            colour.setAlphaF(0.25 + 0.65 * brightness**2)
            centre = QPointF(10 + x * (side - 20), 10 + y * (side - 20)) if size > 1 else QPointF(x, y) * side
            _draw_star(painter, centre, size * (0.75 + 0.4 * brightness), colour)
    return QPixmap.fromImage(image)


def _draw_star(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    if radius > 1.2:
        faint = QColor(colour)
        faint.setAlphaF(colour.alphaF() * 0.3)
        draw_glow(painter, centre, radius * 5, faint)
        painter.setPen(round_pen(faint, 0.8))
        for arm in (QPointF(radius * 4.5, 0), QPointF(0, radius * 4.5)):
            painter.drawLine(centre - arm, centre + arm)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(centre, radius, radius)


def draw_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    glow = QRadialGradient(centre, radius)
    for stop, strength in ((0, 1), (0.4, 0.42), (1, 0)):
        glow.setColorAt(stop, faded(colour, colour.alphaF() * strength))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(centre, radius, radius)


def faded(colour: QColor | str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(min(max(opacity, 0), 1))
    return result

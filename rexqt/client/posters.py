"""The launcher's picture of each game, painted from the game's own world and pieces."""

from functools import cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from rexqt.client.fronts import FRONTS
from rexqt.core.game import AnyGame
from rexqt.core.start import usual_setup
from rexqt.files.rules import load_rules
from rexqt.ui.art import blank, counter_icon, draw, round_pen, smooth_painter
from rexqt.ui.ground import Ground, picture
from rexqt.ui.liveries import LIVERIES

_COLUMNS, _ROWS = 10, 8
"""Of the stretch of world that is shown. The rest is cut away before it is painted."""
_OVERHANG = 1.16
"""The stretch is this much wider than the poster, which hides a hex map's ragged edge."""
_SEED = 7
_LAND_SHARE = 0.68
_SPOTS = ((0.2, 0.55), (0.4, 0.3), (0.62, 0.66), (0.8, 0.38))
"""Where the pieces stand: the first two are one side's, and the rest another's."""


@cache
def poster(game: AnyGame, width: int, height: int) -> QImage:
    image, front = blank(width, height), FRONTS[game.name]
    cast = [*(front.billing.cast or [front.billing.emblem])] * len(_SPOTS)
    with smooth_painter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        box = QRectF(image.rect())
        (_paint_coast if game.map_kit else _paint_space)(painter, game, box)
        for place, (x, y) in enumerate(_SPOTS):
            spot, livery = QRectF(0, 0, width / 6, width / 6), front.liveries[place // 2]
            spot.moveCenter(QPointF(x * width, y * height))
            if game.map_kit:
                counter_icon(cast[place], livery).paint(painter, spot.toRect())
            else:
                _paint_ship(painter, cast[place], LIVERIES[livery].colour, spot, 160 if place // 2 else -20)
    return image


def _paint_coast(painter: QPainter, game: AnyGame, box: QRectF) -> None:
    kit = game.map_kit
    assert kit
    world = kit.generate(load_rules(game), usual_setup(game, (), _SEED))
    width, waters = world.grid.width, {kit.terrains.index(water) for water in kit.waters}

    def appeal(stretch: bytes) -> float:
        """Many kinds of ground, some sea, and dry land under the pieces."""
        land = sum(ground not in waters for ground in stretch) / len(stretch)
        afloat = sum(stretch[_tile_under(*spot)] in waters for spot in _SPOTS)
        variety = sum(min(stretch.count(ground), 8) for ground in set(stretch)) / len(stretch)
        return 2 * variety - abs(land - _LAND_SHARE) - afloat

    stretches = (
        b"".join(world.terrain[row * width + left :][:_COLUMNS] for row in range(top, top + _ROWS))
        for top in range(0, world.grid.height - _ROWS + 1, 2)
        for left in range(0, width - _COLUMNS + 1, 2)
    )
    ground = Ground(kit.grid(_COLUMNS, _ROWS), bytearray(max(stretches, key=appeal)), kit.terrains)
    side = round(box.width() * _OVERHANG)
    image = picture(ground, QSize(side, side))
    painter.drawImage(box.center() - QRectF(image.rect()).center(), image)


def _tile_under(x: float, y: float) -> int:
    """Near enough, for a poster half as wide again as it is tall."""
    across = _COLUMNS / _OVERHANG
    return int(_ROWS / 2 + (y - 0.5) * across / 1.5) * _COLUMNS + int(_COLUMNS / 2 + (x - 0.5) * across)


def _paint_space(painter: QPainter, game: AnyGame, box: QRectF) -> None:
    random, unit = Random(_SEED), box.width() / 260
    painter.fillRect(box, QColor("#070b18"))
    for x, y, reach, colour in (
        (0.25, 0.8, 0.6, "#70305fb0"),
        (0.7, 0.3, 0.5, "#587a3fa0"),
        (0.93, 0.06, 0.3, "#ffffe2a8"),
    ):
        glow = QRadialGradient(QPointF(x * box.width(), y * box.height()), reach * box.width())
        glow.setColorAt(0, QColor(colour))
        glow.setColorAt(1, QColor(f"#00{colour[3:]}"))
        painter.fillRect(box, glow)
    painter.setPen(Qt.PenStyle.NoPen)
    for _ in range(160):
        radius = unit * (0.35 + random.random() ** 5)
        painter.setBrush(QColor(235, 240, 255, random.randrange(90, 255)))
        painter.drawEllipse(
            QPointF(random.random() * box.width(), random.random() * box.height()), radius, radius
        )


def _paint_ship(painter: QPainter, name: str, colour: str, spot: QRectF, heading: int) -> None:
    light, wake = QColor(colour).lighter(150), round_pen(colour, spot.width() / 22)
    painter.save()
    painter.translate(spot.center())
    painter.rotate(heading)
    wake.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(wake)
    painter.drawLine(QPointF(-0.6 * spot.width(), 0), QPointF(-1.5 * spot.width(), 0))
    draw(painter, "pieces", name, spot.translated(-spot.center()), light.name())
    painter.restore()

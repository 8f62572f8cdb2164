"""The launcher's picture of each game, painted from the game's own world and pieces."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from rexqt.client.fronts import FRONTS
from rexqt.core.game import AnyGame
from rexqt.core.start import usual_setup
from rexqt.files.rules import load_rules
from rexqt.ui.art import blank, counter_icon, smooth_painter
from rexqt.ui.ground import Ground, picture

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
        if front.billing.paint:
            front.billing.paint(painter, box)
            return image
        _paint_coast(painter, game, box)
        for place, (x, y) in enumerate(_SPOTS):
            spot, livery = QRectF(0, 0, width / 6, width / 6), front.liveries[place // 2]
            spot.moveCenter(QPointF(x * width, y * height))
            counter_icon(cast[place], livery).paint(painter, spot.toRect())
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

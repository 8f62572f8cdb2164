"""Small maps and canvases for the kit's tests."""

from random import Random

import numpy as np
from PySide6.QtGui import QImage

from rexqt.core.worldmap import UNKNOWN
from rexqt.ui.canvas import MapCanvas
from rexqt.ui.ground import Ground

TERRAINS = ("land", "water", "mountains", "swamp", "jungle")
FEATURES = ("grain", "mineral", "oil", "road")
LAND, WATER = 0, 1
ROAD = 4


def ground_of(grid, terrain, features=None, known=None):
    """Tiles outside `known` lose their terrain but keep their features, as a careless caller's might."""
    seen = bytearray(kind if known is None or tile in known else UNKNOWN for tile, kind in enumerate(terrain))
    return Ground(grid, seen, TERRAINS, features and bytearray(features), FEATURES)


def plain(grid, kind=LAND, known=None):
    return ground_of(grid, [kind] * grid.area, known=known)


def jumble(grid, seed, kinds=5):
    dice = Random(seed)
    return [dice.randrange(kinds) for _ in range(grid.area)]


def canvas_of(qtbot, ground):
    canvas = MapCanvas()
    qtbot.addWidget(canvas)
    canvas.resize(400, 300)
    canvas.show()
    canvas.set_ground(ground)
    canvas.stage.speed = 0
    return canvas


def pixels(image):
    """Rows of (red, green, blue)."""
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def screenshot(canvas):
    canvas.finish_painting()
    return pixels(canvas.grab().toImage())


def colour_at(canvas, tile):
    point = canvas.point_of(tile)
    return screenshot(canvas)[point.y(), point.x()]

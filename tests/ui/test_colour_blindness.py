"""The sides of each game, as seen with each kind of colour blindness and with no colour at all."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from rexqt.client.tau_seti.space.plot import SIDE_COLOURS
from rexqt.games.in_time import state as in_time
from rexqt.games.invasion import state as invasion
from rexqt.games.rex import state as rex
from rexqt.games.tau_seti import state as tau_seti
from rexqt.ui.counters import Counter, counter_image
from tests.ui.scenes import pixels

# On linear light. The first three are those of Machado, Oliveira and Fernandes (2009), at full severity.
VISIONS = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
}
SIDES = {
    "rex": ("army", "city", (*rex.LIVERIES, rex.NEUTRAL_LIVERY)),
    "invasion": ("invasion_armor", "invasion_city", (*invasion.LIVERIES, "white")),
    "in-time": ("time_army", "time_city", (*in_time.LIVERIES, "white")),
    "tau-seti": ("army", "city", tau_seti.LIVERIES),
}
GRASS = "#8fa868"


def seen(colours, vision):
    linear = (np.asarray(colours) / 255) ** 2.2 @ np.transpose(VISIONS[vision])
    return 255 * linear.clip(0, 1) ** (1 / 2.2)


def on_grass(counter, size=24):
    picture = counter_image(counter, size)
    ground = QImage(picture.size(), QImage.Format.Format_RGB32)
    ground.fill(QColor(GRASS))
    with QPainter(ground) as painter:
        painter.drawImage(0, 0, picture)
    return pixels(ground)


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("game", SIDES)
def test_any_two_sides_differ_plainly_in_a_sixth_of_a_small_tile(qapp, game, vision):
    unit, city, liveries = SIDES[game]
    for picture, is_city in ((unit, False), (city, True)):
        looks = {livery: seen(on_grass(Counter(picture, livery, is_city)), vision) for livery in liveries}
        unlike = {(a, b): (np.abs(looks[a] - looks[b]).max(2) > 30).sum() for a, b in combinations(looks, 2)}
        assert {pair: count for pair, count in unlike.items() if count < 24 * 24 / 6} == {}


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia", "tritanopia"])
def test_the_two_fleets_in_space_keep_their_colours_apart(vision):
    blue, red = seen([QColor(colour).getRgb()[:3] for colour in SIDE_COLOURS.values()], vision)
    assert np.abs(blue - red).max() > 100

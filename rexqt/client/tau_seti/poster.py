"""The launcher's picture of the game: a skirmish, drawn as the view of space would draw it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from rexqt.client.tau_seti.board import WEAPON_COLOURS
from rexqt.client.tau_seti.space.camera import SpaceCamera
from rexqt.client.tau_seti.space.fleets import Cluster, draw_cluster
from rexqt.client.tau_seti.space.plot import Outfit, Vessel
from rexqt.client.tau_seti.space.scenes import Bolt, Scene, draw_scene
from rexqt.client.tau_seti.space.sky import draw_sky

_SIZE = QSizeF(300, 200)
_CAPITAL, _ESCORT = Outfit(60, 4, 7, 1, 5, 4, 4, 4, 4, 4, 8), Outfit(12, 1, 3, 1, 0, 2, 2, 0, 0, 2)
_SHIPS = (
    Vessel(1, (68, 122), "blue", _CAPITAL, heading=72, is_burning=True),
    Vessel(2, (98, 52), "blue", _ESCORT, heading=80, is_burning=True),
    Vessel(3, (238, 72), "red", _CAPITAL, heading=252, is_burning=True),
    Vessel(4, (205, 148), "red", _ESCORT, heading=265, is_burning=True),
)


def paint_skirmish(painter: QPainter, box: QRectF) -> None:
    camera = SpaceCamera()
    camera.size, camera.zoom, camera.ratio = _SIZE, 1, box.width() / _SIZE.width()
    camera.focus = camera.middle
    painter.scale(camera.ratio, box.height() / _SIZE.height())
    draw_sky(painter, camera)
    bolts = [
        Bolt(_SHIPS[0].place, _SHIPS[2].place, WEAPON_COLOURS["laser"], 4, is_missile=False),
        Bolt(_SHIPS[3].place, _SHIPS[0].place, WEAPON_COLOURS["missile"], 3, is_missile=True),
    ]
    draw_scene(painter, camera, Scene(bolts=bolts), 0.3)
    for ship in _SHIPS:
        draw_cluster(painter, camera, Cluster(QPointF(*ship.place), 28 * (1 + ship.outfit.rate), [ship]))

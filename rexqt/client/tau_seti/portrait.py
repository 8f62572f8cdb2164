"""All of space in one picture, for a time-lapse."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSizeF
from PySide6.QtGui import QImage, QTransform

from rexqt.client.replay.portraits import Portrait
from rexqt.client.tau_seti import board, pictures
from rexqt.client.tau_seti.space import fleets, lattice, sky
from rexqt.client.tau_seti.space.camera import SPAN, SpaceCamera
from rexqt.games.tau_seti.view import View
from rexqt.ui.art import blank, smooth_painter

_SHRINK = 1.8
"""Ships at their usual size would hide the bases, and each other."""


class SpacePortrait(Portrait):
    def paint(self, views: Sequence[View]) -> QImage:
        side = min(self.room.width(), self.room.height())
        camera, image = SpaceCamera(), blank(side, side)
        camera.size, camera.zoom = QSizeF(side, side) * _SHRINK, side * _SHRINK / SPAN
        camera.focus = QPointF(SPAN, SPAN) / 2
        vessels = [
            board.vessel_of(view, ship.look(), pictures.outfit_of(view.rules, ship.design))
            for view in views
            for ship in view.side.ships.values()
        ]
        # A base's owner is its best witness.
        stations = {station.place: station for station in board.stations_of(views[0])}
        for view in views:
            own = pictures.SIDES[view.side.seat]
            stations |= {each.place: each for each in board.stations_of(view) if each.holding == own}
        with smooth_painter(image) as painter:
            painter.scale(1 / _SHRINK, 1 / _SHRINK)
            sky.draw_sky(painter, camera)
            if len(views) == 1:
                view, onto = views[0], QTransform.fromScale(camera.zoom, camera.zoom)
                lattice.draw_coverage(painter, onto, board.coverage_of(view.side.scanners))
                looks = view.side.contacts.values()
                vessels += [board.vessel_of(view, look, pictures.outfit_seen(view, look)) for look in looks]
            for cluster in fleets.clusters(camera, vessels, ()):
                fleets.draw_cluster(painter, camera, cluster)
            fleets.draw_stations(painter, camera, list(stations.values()))
        return image

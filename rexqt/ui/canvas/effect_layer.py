"""How each animated step looks, at any moment from its start (0) to its end (1)."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from rexqt.core.grid import Tile
from rexqt.core.text import translate
from rexqt.ui.art import bold_font, round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import CASING, Layer, cased_pens, draw_centred, grown
from rexqt.ui.canvas.steps import Burst, Ping, Shot, Slide, Step, Strike
from rexqt.ui.canvas.weapons import Flight, glow, heading
from rexqt.ui.counters import counter_image
from rexqt.ui.motion import is_still
from rexqt.ui.words import say

_MOST_TRACERS = 6
_IN_FLIGHT = 0.45
"""Of a strike's time."""


class EffectLayer(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.step: Step | None = None
        self.progress = 0.0

    def show_step(self, step: Step | None, progress: float = 0) -> None:
        self.step, self.progress = step, progress
        self.update()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        camera, step = self.camera, self.step
        if step is None:
            return
        for _ in self.each_copy(painter, exposed, grown(QRectF(0, 0, *camera.grid.extent), 12)):
            if isinstance(step, Shot | Strike) and step.start is not None and is_still():
                self._draw_line_of_fire(painter, step.start, step.end)
            match step:
                case Slide(counter, start, end):
                    centre = camera.pixel_of(start) + self._way(start, end) * self.progress
                    draw_centred(
                        painter,
                        centre,
                        counter_image(counter, round(camera.scale), camera.ratio, camera.grid),
                    )
                case Shot():
                    self._draw_shot(painter, step)
                case Strike():
                    self._draw_strike(painter, step)
                case Burst(tile):
                    self._draw_burst(painter, camera.pixel_of(tile))
                case Ping(tile):
                    self._draw_ping(painter, camera.pixel_of(tile))

    @property
    def _size(self) -> float:
        """A tile's width, but never too small to notice."""
        return max(self.camera.scale, 28 * self.camera.ratio)

    def _way(self, start: Tile, end: Tile) -> QPointF:
        return QPointF(*self.camera.grid.offset(start, end)) * self.camera.scale

    def _draw_line_of_fire(self, painter: QPainter, start: Tile, end: Tile) -> None:
        """Where nothing flies, this shows who fired."""
        target = self.camera.pixel_of(end)
        for pen in cased_pens("#ffd45e", self._size * 0.06, self.camera.ratio):
            painter.setPen(pen)
            painter.drawLine(target - self._way(start, end), target)

    def _draw_shot(self, painter: QPainter, shot: Shot) -> None:
        target, size = self.camera.pixel_of(shot.end), self._size
        tracers = min(max(shot.shots, 1), _MOST_TRACERS)
        striking = max(1, round(tracers * shot.hits / max(shot.shots, 1))) if shot.hits else 0
        for number in range(tracers):
            flight = (self.progress - 0.3 * number / tracers) / 0.2
            strikes = number < striking
            impact = target + heading(number * 0.382 + 0.1) * size * (0.16 if strikes else 0.5)
            if shot.start is not None and 0 < flight < 1:
                gun = target - self._way(shot.start, shot.end)
                glow(painter, gun + (impact - gun) * 0.15, size * 0.3, 1 - flight)
                for pen in (
                    round_pen(QColor(255, 120, 40, 150), size * 0.12),
                    round_pen("#fff6c8", size * 0.05),
                ):
                    painter.setPen(pen)
                    painter.drawLine(
                        gun + (impact - gun) * max(0, flight - 0.3), gun + (impact - gun) * flight
                    )
            elif 1 <= flight < 2:
                glow(painter, impact, size * (0.5 if strikes else 0.2), 2 - flight)
        if self.progress > 0.35:
            self._draw_damage(painter, target, shot.hits, (self.progress - 0.35) / 0.65)

    def _draw_strike(self, painter: QPainter, strike: Strike) -> None:
        camera, size = self.camera, self._size
        target = camera.pixel_of(strike.end)
        impact = target + QPointF(0.4, 0.3) * (size * strike.has_missed)
        flight = Flight(painter, target - self._way(strike.start, strike.end), impact, size)
        if self.progress < _IN_FLIGHT:
            flight.draw(strike.weapon, self.progress / _IN_FLIGHT)
            return
        age = (self.progress - _IN_FLIGHT) / (1 - _IN_FLIGHT)
        flight.land(strike.weapon, age)
        for tile, damage in ({strike.end: 0} if strike.has_missed else strike.damage).items():
            self._draw_damage(painter, camera.pixel_of(tile), damage, age)

    def _draw_damage(self, painter: QPainter, centre: QPointF, hits: int, rise: float) -> None:
        size, path = self._size, QPainterPath()
        text = f"−{hits}" if hits else say(translate("map", "Miss"))
        path.addText(0, 0, bold_font(size * (0.46 if hits else 0.32)), text)
        path.translate(centre - path.boundingRect().center() - QPointF(0, size * (0.35 + 0.45 * rise)))
        painter.setOpacity(min(1, 4 * (1 - rise)))
        painter.strokePath(path, round_pen(CASING, size * 0.1))
        painter.fillPath(path, QColor("#ffd45e" if hits else "#e6ebf2"))

    def _draw_burst(self, painter: QPainter, centre: QPointF) -> None:
        size, fading = self._size, 1 - self.progress
        spread = 1 - fading**3
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(40, 36, 36, round(130 * fading)))
        for puff in range(7):
            radius = size * (0.12 + 0.03 * (puff % 3) + 0.14 * spread)
            painter.drawEllipse(centre + heading(puff / 7) * size * 0.4 * spread, radius, radius)
        glow(painter, centre, size * (0.4 + 0.6 * spread), min(1, 1.5 * fading))
        painter.setPen(round_pen(QColor(255, 220, 130, round(255 * fading)), size * 0.045))
        for spark in range(11):
            way = heading(spark * 0.382) * size * spread * (0.7 + 0.14 * (spark % 3))
            painter.drawLine(centre + way * 0.8, centre + way)

    def _draw_ping(self, painter: QPainter, centre: QPointF) -> None:
        for delay in (0, 0.3):
            age = (self.progress - delay) / 0.7
            if 0 < age < 1:
                radius = self._size * (0.45 + 0.9 * age)
                painter.setOpacity(1 - age**2)
                for pen in cased_pens("#ffd45e", self._size * 0.06, self.camera.ratio):
                    painter.setPen(pen)
                    painter.drawEllipse(centre, radius, radius)

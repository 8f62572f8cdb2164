"""The scenes that a turn's resolution is played in, and how each looks as it goes."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import cos, pi, sin
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from rexqt.client.tau_seti.space.camera import SpaceCamera
from rexqt.client.tau_seti.space.fleets import draw_tag
from rexqt.client.tau_seti.space.plot import Place, Plot
from rexqt.client.tau_seti.space.sky import draw_glow, faded
from rexqt.ui.art import round_pen


class Bolt(NamedTuple):
    """One ship's shots of one type."""

    start: Place | None
    """None if the gun is unseen."""
    end: Place
    colour: str
    shots: int
    is_missile: bool
    is_parried: bool = False
    """Whether shields or point defence met any."""


class Flash(NamedTuple):
    place: Place
    colour: str
    kind: Literal["blast", "ripple", "none"] = "ripple"
    caption: str = ""
    radius: float = 0
    """In locations, if it has a true size."""


@dataclass(frozen=True)
class Scene:
    """All of it happens at once."""

    milliseconds: int = 0
    plot: Plot | None = None
    """What is there as it begins."""
    moves: Mapping[Hashable, Place] = field(default_factory=dict)
    """Where ships glide to."""
    bolts: Sequence[Bolt] = ()
    flashes: Sequence[Flash] = ()
    title: str = ""
    framed: Sequence[Place] = ()
    """What the camera should show."""
    then: Callable[[], object] | None = None


def moved(plot: Plot, scene: Scene, progress: float) -> Plot:
    share = progress * progress * (3 - 2 * progress)
    vessels = [
        vessel._replace(place=_between(vessel.place, goal, share))
        if (goal := scene.moves.get(vessel.key))
        else vessel
        for vessel in plot.vessels
    ]
    return replace(plot, vessels=vessels)


def draw_scene(painter: QPainter, camera: SpaceCamera, scene: Scene, progress: float) -> None:
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
    size, since_impact = max(16, camera.zoom * 0.65), (progress - 0.45) / 0.55
    for bolt in scene.bolts:
        end = camera.point(bolt.end)
        start = camera.point(bolt.start) if bolt.start else end - QPointF(size, size) * 3
        (_draw_missiles if bolt.is_missile else _draw_beams)(painter, start, end, bolt, progress)
    for place, is_parried in {(bolt.end, bolt.is_parried) for bolt in scene.bolts}:
        _draw_impact(painter, camera.point(place), size, is_parried, since_impact)
    for flash in scene.flashes:
        _draw_flash(
            painter, camera.point(flash.place), flash.radius * camera.zoom or size * 2.2, flash, progress
        )
    painter.restore()
    if (age := since_impact if scene.bolts else progress) > 0:
        for flash in scene.flashes:
            if flash.caption:
                rise = QPointF(0, size + 18 * age)
                draw_tag(painter, camera.point(flash.place) - rise, flash.caption, "#10151f", flash.colour)


def _between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _draw_beams(painter: QPainter, start: QPointF, end: QPointF, bolt: Bolt, progress: float) -> None:
    if progress < 0.75:
        tip = start + (end - start) * min(1, progress * 5)
        strength = sin(pi * progress / 0.75) * (0.8 + 0.2 * sin(progress * 70))
        for colour, width, share in ((bolt.colour, 3 + min(bolt.shots, 9) / 2, 0.45), ("#ffffff", 1, 1)):
            painter.setPen(QPen(faded(colour, strength * share), width))
            painter.drawLine(start, tip)


def _draw_missiles(painter: QPainter, start: QPointF, end: QPointF, bolt: Bolt, progress: float) -> None:
    count, way = min(bolt.shots, 4), end - start
    for number in range(count):
        bow = QPointF(way.y(), -way.x()) * (0.13 * (number - (count - 1) / 2) + 0.04)
        if 0 < (flown := (progress - number * 0.03) / 0.5) < 1:
            shares = (max(0, flown - back * 0.07) for back in range(5))
            trail = [start + way * share + bow * sin(pi * share) for share in shares]
            painter.setPen(QPen(faded(bolt.colour, 0.6), 1.5))
            painter.drawPolyline(trail)
            painter.setPen(round_pen("#fff4d6", 4))
            painter.drawPoint(trail[0])


def _draw_impact(painter: QPainter, point: QPointF, size: float, is_parried: bool, age: float) -> None:
    if age > 0:
        draw_glow(painter, point, size * (0.7 + age), faded("#ffb454", 1 - age))
        _draw_sparks(painter, point, size * 1.6, age)
        if is_parried:
            painter.setPen(QPen(faded("#7fe3ff", 1 - age), 2.5))
            painter.setBrush(faded("#3aa8ff", 0.3 * (1 - age)))
            painter.drawEllipse(point, size * 1.25, size * 1.25)


def _draw_sparks(painter: QPainter, point: QPointF, reach: float, age: float) -> None:
    painter.setPen(QPen(faded("#ffe3a8", 1 - age), 1))
    for number in range(9):
        way = QPointF(cos(number * 2.4), sin(number * 2.4)) * reach * (0.6 + number % 3 * 0.2)
        painter.drawLine(point + way * age * 0.7, point + way * age)


def _draw_flash(painter: QPainter, point: QPointF, radius: float, flash: Flash, age: float) -> None:
    if flash.kind == "none":
        return
    spread = radius * (1 - (1 - age) ** 3)
    if flash.kind == "blast":
        draw_glow(painter, point, spread + 1, faded(flash.colour, 1.4 * (1 - age)))
        draw_glow(painter, point, spread / 2 + 1, faded(QColor("#ffffff"), 1 - age))
        _draw_sparks(painter, point, radius * 1.2, age)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(faded(flash.colour, 1.2 - age), 2))
    for share in (1, 0.6):
        painter.drawEllipse(point, spread * share, spread * share)

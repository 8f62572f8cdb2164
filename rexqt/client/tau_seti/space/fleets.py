"""Ships and bases in the view. Ships too close to tell apart are drawn as one, with their count."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil, hypot, log, sqrt
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen

from rexqt.client.tau_seti.space.camera import SpaceCamera
from rexqt.client.tau_seti.space.hulls import hull_image
from rexqt.client.tau_seti.space.plot import GOLD, SIDE_COLOURS, Station, Vessel
from rexqt.client.tau_seti.space.sky import faded
from rexqt.client.tau_seti.space.stations import HOLDING_COLOURS, station_image
from rexqt.ui.art import blank, bold_font, round_pen, smooth_painter
from rexqt.ui.canvas.layer import MAP_TONES, grown
from rexqt.ui.theme import text_scale

_CROWDED = 26
"""Points between two ships of a side, below which they are drawn as one."""
_RATES = (0.95, 1.12, 1.36)
_PAPER = "#e6101622"


class Cluster(NamedTuple):
    point: QPointF
    side: float
    vessels: list[Vessel]
    """The one that is drawn comes first."""


def clusters(camera: SpaceCamera, vessels: Iterable[Vessel], selected: Collection[Hashable]) -> list[Cluster]:
    """Those in view. The selected stand for their neighbours, and otherwise the living and the large."""
    reach, groups = _CROWDED / camera.zoom, list[list[Vessel]]()
    by_side: dict[str, list[tuple[float, float, list[Vessel]]]] = defaultdict(list)
    margin = 1 + 60 / camera.zoom
    shown = camera.shown.adjusted(-margin, -margin, margin, margin)
    for vessel in sorted(vessels, key=lambda v: (v.key not in selected, v.is_hulk, -v.outfit.size)):
        x, y = vessel.place
        if not shown.contains(x, y):
            continue
        for left, top, group in by_side[vessel.livery]:
            if -reach < left - x < reach and hypot(left - x, top - y) < reach:
                group.append(vessel)
                break
        else:
            groups.append([vessel])
            by_side[vessel.livery].append((x, y, groups[-1]))
    side = max(camera.zoom * 0.86, min(27 + camera.zoom, 31))
    points = camera.points(group[0].place for group in groups)
    return [Cluster(p, side * _RATES[g[0].outfit.rate], g) for p, g in zip(points, groups, strict=True)]


def station_side(camera: SpaceCamera, station: Station) -> float:
    return max(min(22 + 3 * camera.zoom, 44), camera.zoom * 1.3) * (1.5 if station.is_star_base else 1)


def draw_stations(painter: QPainter, camera: SpaceCamera, stations: Sequence[Station]) -> None:
    view = QRectF(QPointF(), camera.size).adjusted(-2200, -2200, 2200, 2200)
    for station in stations:
        point, side = camera.point(station.place), station_side(camera, station)
        if not view.contains(point):
            continue
        colour = _colour_of(station)
        if camera.zoom > 3:  # Its sector is where ships load and are mended.
            x, y = (along // 10 * 10 for along in station.place)
            painter.setPen(
                QPen(
                    faded(colour, 0.55),
                    1,
                    Qt.PenStyle.SolidLine if station.is_owned else Qt.PenStyle.DashLine,
                )
            )
            painter.setBrush(faded(colour, 0.07))
            painter.drawRect(QRectF(*camera.points([(x, y), (x + 10, y + 10)])))
        image = station_image(station.holding, station.is_star_base, _stepped(side * camera.ratio))
        painter.drawImage(QRectF(point.x() - side / 2, point.y() - side / 2, side, side), image)


def station_labels(
    camera: SpaceCamera, stations: Sequence[Station], ships: Sequence[Cluster]
) -> Iterator[tuple[QRectF, QImage]]:
    view = QRectF(QPointF(), camera.size)
    for station in stations:
        point, colour = camera.point(station.place), _colour_of(station)
        if (camera.zoom > 1 or station.is_star_base) and grown(view, 200).contains(point):
            text = f"{station.label} · {station.note}" if station.note and camera.zoom > 2 else station.label
            image = _tag(text, colour, _PAPER, camera.ratio, text_scale())
            size = image.deviceIndependentSize()
            yield name_plate(view, point, station_side(camera, station), size, ships), image


def name_plate(view: QRectF, base: QPointF, side: float, size: QSizeF, ships: Sequence[Cluster]) -> QRectF:
    """Above a base, or else on the nearest side where it is in view and clear of ships."""
    across, down = (side + size.width()) / 2 + 1, (side + size.height()) / 2 + 1
    corner = base - QPointF(size.width(), size.height()) / 2
    plates = [
        QRectF(corner + QPointF(x * (across + gap), y * (down + gap)), size)
        for gap in (0, _CROWDED)
        for x, y in ((0, -1), (0, 1), (1, 0), (-1, 0))
    ]

    def faults(plate: QRectF) -> int:
        covered = sum(grown(plate, ship.side / 2).contains(ship.point) for ship in ships)
        return covered + 2 * (view.contains(base) and not view.contains(plate))

    return min(plates, key=faults)


def _colour_of(station: Station) -> str:
    return SIDE_COLOURS[station.holding] if station.is_star_base else HOLDING_COLOURS[station.holding]


def draw_cluster(painter: QPainter, camera: SpaceCamera, cluster: Cluster) -> None:
    vessel, side = cluster.vessels[0], cluster.side
    image = hull_image(
        vessel.outfit, vessel.livery, _stepped(side * camera.ratio), vessel.is_hulk, vessel.is_burning
    )
    painter.save()
    painter.translate(cluster.point)
    painter.rotate((180 if vessel.livery == "red" else 0) if vessel.heading is None else vessel.heading)
    painter.drawImage(QRectF(-side / 2, -side / 2, side, side), image)
    painter.restore()


def draw_badges(painter: QPainter, cluster: Cluster) -> None:
    point, side, vessels = cluster
    first, arm = vessels[0], side * 0.42
    if len(vessels) > 1:
        draw_tag(
            painter, point + QPointF(arm, arm), f"×{len(vessels)}", "#0d1320", SIDE_COLOURS[first.livery]
        )
    else:
        if first.health < 1:
            bar = QRectF(point.x() - side * 0.35, point.y() + side * 0.5, side * 0.7, 3)
            painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor("#39424f"))
            bar.setWidth(bar.width() * first.health)
            painter.fillRect(
                bar, QColor("#7fe08f" if first.health > 0.66 else GOLD if first.health > 0.33 else "#ff5c4d")
            )
        if first.label:
            draw_tag(painter, point + QPointF(arm, arm * 0.7), first.label, "#cfdcf0")
    if marks := sorted(vessel.mark for vessel in vessels if vessel.mark):
        draw_tag(painter, point + QPointF(arm, -arm), "◎" + " ".join(map(str, marks)), "#231a07", GOLD)
    if armies := sum(vessel.armies for vessel in vessels):
        draw_tag(painter, point + QPointF(-arm, -arm * 0.1), f"⚑{armies}", "#0d1320", "#9fe3a8")
    if any(vessel.is_in_danger for vessel in vessels):
        draw_tag(painter, point - QPointF(arm, arm), "!", "#ffffff", "#d8362a")


def draw_brackets(painter: QPainter, point: QPointF, side: float, tone: str) -> None:
    half, arm = side * 0.56, max(5, side * 0.2)
    lines = [
        QLineF(corner, corner - step)
        for x in (-1, 1)
        for y in (-1, 1)
        for corner in [point + QPointF(x, y) * half]
        for step in (QPointF(x * arm, 0), QPointF(0, y * arm))
    ]
    painter.setPen(round_pen(MAP_TONES[tone], 1.8))
    painter.drawLines(lines)


def draw_tag(painter: QPainter, centre: QPointF, text: str, ink: str, paper: str = _PAPER) -> None:
    """It grows less than a name does, so as not to bury its ship."""
    image = _tag(text, ink, paper, painter.device().devicePixelRatioF(), sqrt(text_scale()))
    size = image.deviceIndependentSize()
    painter.drawImage(round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2), image)


@lru_cache(maxsize=1024)
def _tag(text: str, ink: str, paper: str, ratio: float, growth: float) -> QImage:
    font, height = bold_font(10 * growth), round(14 * growth)
    box = QRectF(0, 0, max(height, ceil(QFontMetricsF(font).horizontalAdvance(text)) + 7), height)
    image = blank(ceil(box.width() * ratio), ceil(box.height() * ratio))
    image.setDevicePixelRatio(ratio)
    with smooth_painter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(paper))
        painter.drawRoundedRect(box, 6, 6)
        painter.setFont(font)
        painter.setPen(QColor(ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    return image


def _stepped(pixels: float) -> int:
    """The size of a cached picture: a little more than is needed, and the same for a range of zooms."""
    return ceil(1.5 ** ceil(log(pixels * 1.15, 1.5)))

"""What is drawn over the field: damage flags, threat arrows, each camp's losses, and the result.

A flag or an arrow carries its figure and has its own length, so colour only repeats what it says.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from rexqt.core.grid import Tile
from rexqt.games.in_time.battle.fire import Shot
from rexqt.ui.art import bold_font, round_pen
from rexqt.ui.canvas.camera import Camera
from rexqt.ui.canvas.layer import MAP_TONES, Layer, draw_centred
from rexqt.ui.counters import Counter, counter_image

_COLOURS = {1: "#6fdc78", 2: "#ffd83d", 3: "#ff6a5a"}
_INK, _PAPER, _TEXT = "#11151c", QColor(20, 25, 33, 236), "#f3f1e9"
_CENTRED = Qt.AlignmentFlag.AlignCenter
# In points.
_BANNER_WIDTH, _BANNER_GAP, _PIECE = 216, 18, 32


class Banner(NamedTuple):
    """A camp's standing, shown beside its end of the field."""

    name: str
    lines: Sequence[str]
    pieces: Sequence[Counter]
    """Those lost are faded."""
    is_winning: bool


class FieldMarks(Layer):
    def __init__(self, camera: Camera) -> None:
        super().__init__(camera)
        self.targets: Mapping[Tile, Shot] = {}
        self.openings: Mapping[Tile, Shot] = {}
        """Targets that the piece must move to hit."""
        self.threats: Mapping[Tile, Shot] = {}
        self.banners: Sequence[Banner] = ()
        self.result: Sequence[str] = ()

    def draw(self, painter: QPainter, exposed: QRectF) -> None:
        kinds = (self.threats, _draw_arrow), (self.openings, _draw_opening), (self.targets, _draw_flag)
        for shots, draw_one in kinds:
            for tile, shot in shots.items():
                painter.save()
                painter.translate(self.camera.pixel_of(tile))
                painter.scale(self.camera.scale / 64, self.camera.scale / 64)
                draw_one(painter, shot)
                painter.restore()
        painter.translate(self.camera.corner)
        painter.scale(self.camera.ratio, self.camera.ratio)
        left, right = (self.camera.point_at(QPointF(x, 0)).x() for x in (0, self.camera.grid.extent[0]))
        for banner, x in zip(
            self.banners, (left - _BANNER_GAP - _BANNER_WIDTH, right + _BANNER_GAP), strict=False
        ):
            if 0 <= x <= self.camera.size.width() - _BANNER_WIDTH:
                self._draw_banner(painter, banner, x)
        if self.result:
            self._draw_result(painter)

    def _draw_banner(self, painter: QPainter, banner: Banner, x: float) -> None:
        abreast, ratio = (_BANNER_WIDTH - 20) // _PIECE, self.camera.ratio
        top = 42 + 19 * len(banner.lines)
        box = QRectF(x, 0, _BANNER_WIDTH, top + 10 + _PIECE * -(-len(banner.pieces) // abreast))
        box.moveTop(self.camera.size.height() * 0.035)
        _draw_card(painter, box, [banner.name, *banner.lines], 16, banner.is_winning)
        for place, counter in enumerate(banner.pieces):
            row, column = divmod(place, abreast)
            centre = box.topLeft() + QPointF(12 + (column + 0.5) * _PIECE, top + (row + 0.5) * _PIECE)
            painter.save()
            painter.scale(1 / ratio, 1 / ratio)
            draw_centred(painter, centre * ratio, counter_image(counter, round(_PIECE * ratio), ratio))
            painter.restore()
            for way in (QPointF(11, 11), QPointF(11, -11)) if counter.faded else ():
                painter.setPen(round_pen(_TEXT, 2))
                painter.drawLine(centre - way, centre + way)

    def _draw_result(self, painter: QPainter) -> None:
        box = QRectF(0, 0, min(400, self.camera.size.width()), 50 + 19 * (len(self.result) - 1))
        box.moveCenter(QPointF(self.camera.size.width() / 2, self.camera.size.height() / 2))
        _draw_card(painter, box, self.result, 22, True)


def _draw_card(painter: QPainter, box: QRectF, lines: Sequence[str], title_size: int, is_lit: bool) -> None:
    painter.setPen(round_pen(MAP_TONES["warning"], 2) if is_lit else round_pen("#4a5565", 1))
    painter.setBrush(_PAPER)
    painter.drawRoundedRect(box, 8, 8)
    painter.setPen(QColor(_TEXT))
    for row, line in enumerate(lines):
        font = bold_font(13 if row else title_size)
        font.setBold(not row)
        painter.setFont(font)
        text = QFontMetricsF(font).elidedText(line, Qt.TextElideMode.ElideRight, box.width() - 12)
        place = QRectF(box.left(), box.top() + (19 + 19 * row if row else 8), box.width(), 19 if row else 28)
        painter.drawText(place, _CENTRED, text)


def _draw_flag(painter: QPainter, shot: Shot) -> None:
    """On a tile 64 units wide. The slash leaves the figure clear."""
    end = -33 - 3 * shot.damage
    painter.setPen(round_pen(_INK, 3))
    painter.drawLine(QPointF(-9, -30), QPointF(-9, -3))
    cloth = (-9, -30), (end, -30), (end + 5, -20), (end, -10), (-9, -10)
    _draw_figure(painter, cloth, shot.damage, QRectF(-25, -30, 16, 20))
    if shot.miss:
        for pen in round_pen(_TEXT, 6), round_pen(_INK, 3.4):
            painter.setPen(pen)
            painter.drawLine(QPointF(-26, -35), QPointF(-34, -6))


def _draw_opening(painter: QPainter, shot: Shot) -> None:
    """A dark disc where a flag would be."""
    box = QRectF(-33, -31, 22, 22)
    painter.setPen(round_pen(_COLOURS[shot.damage], 2.5))
    painter.setBrush(QColor(_INK))
    painter.drawEllipse(box)
    painter.setFont(bold_font(16))
    painter.drawText(box, _CENTRED, str(shot.damage))


def _draw_arrow(painter: QPainter, shot: Shot) -> None:
    end = -13 + 3 * shot.damage
    shaft = (-40, 14), (-27, 1), (-27, 5), (end, 5), (end, 23), (-27, 23), (-27, 27)
    _draw_figure(painter, shaft, shot.damage, QRectF(-29, 4, 18, 20))


def _draw_figure(painter: QPainter, corners: Sequence[tuple[int, int]], damage: int, box: QRectF) -> None:
    painter.setPen(round_pen(_INK, 2))
    painter.setBrush(QColor(_COLOURS[damage]))
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    painter.setFont(bold_font(18))
    painter.drawText(box, _CENTRED, str(damage))

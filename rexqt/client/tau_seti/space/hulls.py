"""A ship's picture, built from its modules. It is drawn nose up in a square from -50 to 50.

Blue builds darts and red builds forks, so that the sides differ at any heading and without colour.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QLinearGradient, QPainter, QPolygonF, QTransform

from rexqt.client.tau_seti.space.plot import Outfit, Place
from rexqt.client.tau_seti.space.sky import draw_glow, faded
from rexqt.ui.art import blank, round_pen, smooth_painter, untinted_icon


class _Paint(NamedTuple):
    hull: str
    wing: str
    rim: str
    metal: str
    light: str


_PAINTS = {
    "blue": _Paint("#4f9df5", "#2a62b8", "#d6e9ff", "#c3cedd", "#9ff3ff"),
    "red": _Paint("#ec5a45", "#a32f27", "#ffd9c9", "#d6c6bb", "#ffd98a"),
}
_DEAD = {
    "blue": _Paint("#4a5566", "#333c4b", "#7f98bb", "#59616d", "#1a1e26"),
    "red": _Paint("#62504c", "#453634", "#b9857a", "#675e5a", "#1f1a19"),
}
_DARK = "#0d1320"
_STERN = 33


@lru_cache(maxsize=512)
def hull_image(
    outfit: Outfit, livery: str, pixels: int, is_hulk: bool = False, is_lit: bool = False
) -> QImage:
    """It is shared, so do not paint on it."""
    image = blank(pixels, pixels)
    with smooth_painter(image) as painter:
        painter.translate(pixels / 2, pixels / 2)
        painter.scale(pixels / 100, pixels / 100)
        _Wright(painter, outfit, livery, is_hulk, max(1.0, 75 / pixels)).build(is_lit)
    return image


@lru_cache(maxsize=256)
def hull_icon(outfit: Outfit, livery: str, is_hulk: bool = False) -> QIcon:
    turn = QTransform().rotate(180 if livery == "red" else 0)
    return untinted_icon(hull_image(outfit, livery, size, is_hulk).transformed(turn) for size in (24, 48, 96))


class _Wright:
    def __init__(self, painter: QPainter, outfit: Outfit, livery: str, is_hulk: bool, line: float) -> None:
        self._painter, self._outfit, self._line, self._is_hulk = painter, outfit, line, is_hulk
        self._paint, self._is_fork = (_DEAD if is_hulk else _PAINTS)[livery], livery == "red"
        self._beam = 10 + 2.5 * outfit.rate + min(outfit.size, 80) / 16
        """Half the hull's width."""
        arms = outfit.short_tubes + outfit.long_tubes + outfit.short_guns + outfit.long_guns
        self._span = min(self._beam + 12 + 3 * outfit.rate + arms, 45)

    def build(self, is_lit: bool) -> None:
        if self._outfit.is_bomb:
            self._bomb()
        else:
            self._shields()
            self._engines(is_lit)
            self._guns()
            self._wings()
            self._tubes()
            self._hull()
            self._plates()
            self._fittings()
        if self._is_hulk:
            self._wounds()

    def _both_sides(self) -> Iterator[None]:
        for _ in range(2):
            yield
            self._painter.scale(-1, 1)

    def _plate(self, corners: Sequence[Place], colour: str, rim: str) -> None:
        shape = QPolygonF([QPointF(*corner) for corner in corners])
        box, sheen = shape.boundingRect(), QColor(colour)
        gradient = QLinearGradient(box.topLeft(), box.bottomRight())
        gradient.setColorAt(0, sheen.lighter(128))
        gradient.setColorAt(1, sheen.darker(135))
        self._painter.setBrush(gradient)
        self._painter.setPen(round_pen(rim, self._line * 0.9))
        self._painter.drawPolygon(shape)

    def _stud(self, x: float, y: float, radius: float, colour: str) -> None:
        self._painter.setPen(round_pen(_DARK, 0.8))
        self._painter.setBrush(QColor(colour))
        self._painter.drawEllipse(QPointF(x, y), radius, radius)

    def _stroke(self, start: Place, end: Place, colour: QColor | str, width: float) -> None:
        self._painter.setPen(round_pen(colour, width))
        self._painter.drawLine(QPointF(*start), QPointF(*end))

    def _shields(self) -> None:
        if not self._is_hulk and (count := min(self._outfit.shields, 12)):
            self._painter.setPen(round_pen(faded("#8fe8ff", 0.5), 1.4))
            for number in range(count):
                start = 90 + (number - count / 2) * 26 + 2.5
                self._painter.drawArc(QRectF(-48, -48, 96, 96), round(start * 16), 21 * 16)

    def _engines(self, is_lit: bool) -> None:
        count = min(self._outfit.engines, 12)
        width = min(8, (2 * self._beam + 3 * count) / max(count, 1))
        for number in range(count):
            x, half = (number - (count - 1) / 2) * width, width * 0.42
            if not self._is_hulk:
                draw_glow(self._painter, QPointF(x, _STERN + 7), width + 2, faded(self._paint.light, 0.6))
            if is_lit:
                self._plate([(x - half, _STERN + 5), (x + half, _STERN + 5), (x, 50)], "#fff3c9", "#ffb347")
            bell = [
                (x - half * 0.6, 22),
                (x + half * 0.6, 22),
                (x + half, _STERN + 6),
                (x - half, _STERN + 6),
            ]
            self._plate(bell, self._paint.metal, _DARK)

    def _stations(self, count: int) -> Iterator[tuple[int, float]]:
        """Where things hang on the wings, left and right in turn from the hull outward."""
        room, pairs = self._span - self._beam - 3, (count + 1) // 2
        for number in range(count):
            yield number, (self._beam + 1.5 + room * (number // 2 + 0.5) / pairs) * (1 if number % 2 else -1)

    def _edge(self, x: float) -> float:
        """The wing's leading edge."""
        out = (abs(x) - self._beam) / (self._span - self._beam)
        return 2 - 12 * out if self._is_fork else -10 + 26 * out

    def _guns(self) -> None:
        long = min(self._outfit.long_guns, 12)
        for number, x in self._stations(long + min(self._outfit.short_guns, 12)):
            tip = x, self._edge(x) - (21 if number < long else 10)
            self._stroke((x, self._edge(x) + 4), tip, _DARK, 2.9)
            self._stroke((x, self._edge(x) + 4), tip, self._paint.metal, 1.7)
            self._stud(*tip, 1.5, self._paint.light if self._is_hulk else "#8dff9e")

    def _wings(self) -> None:
        beam, span, edge = self._beam, self._span, self._edge(self._span)
        if self._is_fork:
            wing = [(beam - 3, 3), (span, edge), (span, edge + 24), (span - 7, 26), (beam - 3, 30)]
        else:
            wing = [(beam - 4, -14), (span, edge), (span, edge + 19), (beam + 3, 29), (beam - 4, 30)]
        for _ in self._both_sides():
            self._plate(wing, self._paint.wing, self._paint.rim)
            if self._outfit.rate:
                fin = [
                    (span - 2, edge - 7),
                    (span + 2.5, edge - 1),
                    (span + 2.5, edge + 24),
                    (span - 2, edge + 20),
                ]
                self._plate(fin, self._paint.hull, self._paint.rim)

    def _tubes(self) -> None:
        long = min(self._outfit.long_tubes, 12)
        count = long + min(self._outfit.short_tubes, 12)
        half = min(2.1, (self._span - self._beam) / (count + 2))
        for number, x in self._stations(count):
            top = self._edge(x) + 4
            tail = top + (15 if number < long else 9)
            self._plate(
                [(x - half, top), (x + half, top), (x + half, tail), (x - half, tail)],
                self._paint.metal,
                _DARK,
            )
            head = self._paint.metal if self._is_hulk else "#ffb02e"
            self._plate([(x - half, top + 1), (x, top - 4), (x + half, top + 1)], head, head)

    def _hull(self) -> None:
        beam, paint = self._beam, self._paint
        if self._is_fork:
            half = [(0, -19), (beam * 0.42, -23), (beam * 0.55, -45), (beam + 3, -29), (beam, -6), (beam, 26)]
        else:
            half = [(0, -47), (beam * 0.42, -34), (beam * 0.72, -16), (beam, -6), (beam, 26)]
        half.append((beam * 0.7, _STERN))
        self._plate([*half, *((-x, y) for x, y in reversed(half))], paint.hull, paint.rim)
        deck = [(0, -17), (beam * 0.42, -9), (beam * 0.42, 29)]
        self._plate([*deck, *((-x, y) for x, y in reversed(deck))], paint.wing, paint.wing)
        for _ in self._both_sides():
            for rib in range(self._outfit.rate * 2):
                self._stroke((beam * 0.5, 22 - rib * 9), (beam - 1, 25 - rib * 9), faded(_DARK, 0.4), 0.8)
            if self._outfit.rate == 2:
                x = beam * 0.85
                self._plate([(x - 2, -12), (x, -25), (x + 4, -19), (x + 5, -6)], paint.wing, paint.rim)

    def _plates(self) -> None:
        count = self._outfit.plates
        rows, width = min((count + 1) // 2, 5), 3.5 + min(count, 60) / 15
        for _ in self._both_sides():
            for row in range(rows):
                x, y = self._beam + 1, 20 - row * 7
                slab = [(x - width, y), (x, y + 1.5), (x, y + 7.5), (x - width, y + 6)]
                self._plate(slab, self._paint.metal, _DARK)

    def _fittings(self) -> None:
        outfit, paint = self._outfit, self._paint
        cores = min(outfit.reactors, 12)
        pitch = min(9, 34 / max(cores, 1))
        for number in range(cores):
            y = 10 + (number - (cores - 1) / 2) * pitch
            if not self._is_hulk:
                draw_glow(self._painter, QPointF(0, y), pitch, faded(paint.light, 0.8))
            self._stud(0, y, pitch * 0.4, paint.light)
        for number in range(min(outfit.turrets, 12)):
            x, y = self._beam * 0.6 * (1 if number % 2 else -1), -7 + number // 2 * 7
            self._stroke((x, y), (x * 1.25, y - 3.5), _DARK, 1.2)
            self._stud(x, y, 2, paint.metal)
        if outfit.scanners:
            y = -17 if self._is_fork else -27
            self._stroke((0, y), (0, y - 11), paint.metal, 1.2)
            self._stud(0, y, 4.6, paint.metal)
            self._stud(0, y, 1.9, paint.light if self._is_hulk else "#35d6b0")
        elif not cores:
            self._plate([(0, -14), (3.5, -7), (0, 8), (-3.5, -7)], paint.light, _DARK)

    def _bomb(self) -> None:
        for _ in range(spikes := 5 if self._is_fork else 8):
            self._plate([(-7, -22), (0, -44), (7, -22)], self._paint.metal, _DARK)
            self._painter.rotate(360 / spikes)
        self._stud(0, 0, 27, self._paint.hull)
        self._stud(0, 0, 18, self._paint.wing)
        if not self._is_hulk:
            draw_glow(self._painter, QPointF(), 26, QColor("#ffe066"))
        self._stud(0, 0, 8, self._paint.light if self._is_hulk else "#fff6c9")

    def _wounds(self) -> None:
        """Pieces are missing, so that a hulk's outline tells as much as its colour."""
        painter = self._painter
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painter.setPen(round_pen(_DARK, 3.2))
        painter.drawPolyline([QPointF(*p) for p in ((-30, -14), (-6, -4), (-1, -12), (7, 1), (30, -6))])
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_DARK))
        painter.drawPolygon(
            [QPointF(*p) for p in ((50, -4), (21, 8), (27, 15), (17, 21), (26, 40), (50, 40))]
        )
        painter.drawPolygon([QPointF(*p) for p in ((-14, 14), (-6, 11), (-4, 20), (-11, 24))])

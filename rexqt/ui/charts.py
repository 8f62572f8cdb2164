"""Figures over time, as lines on a pair of axes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from rexqt.core.text import Message
from rexqt.ui.art import round_pen
from rexqt.ui.marks import Shape, outline
from rexqt.ui.numbers import figure
from rexqt.ui.theme import current_theme
from rexqt.ui.words import draw_placeholder, said

_SHAPES: tuple[Shape, ...] = ("dot", "square", "triangle", "diamond", "cross", "ring")
_DASHES = ((), (4, 2.5), (0.5, 2.2), (5, 2.2, 0.5, 2.2))
_ON_DARK = ("#f0c64e", "#6fbdf2", "#c2a5f5", "#82cf8f", "#f58a7e")
_ON_LIGHT = ("#a06f00", "#1f6db8", "#7445b8", "#206f35", "#b42d20")
_MARGIN, _SWATCH, _MARK_GAP = 8, 30, 56
_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


@dataclass(frozen=True)
class Series:
    name: str
    points: Sequence[tuple[float, float]]
    """In order of x."""
    colour: str | None = None
    """By default, one that suits the theme."""


def round_ticks(values: Sequence[float], most: int) -> list[float]:
    """About `most` multiples of 1, 2 or 5 times a power of ten that span the values; whole if they are."""
    low, high = min(values), max(values)
    if low == high:
        low, high = (low - 1, high + 1) if low else (0, 1)
    rough = (high - low) / max(most - 1, 1)
    power = 10.0 ** floor(log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    if all(value == round(value) for value in values):
        step = max(step, 1)
    return [round(number * step, 12) for number in range(floor(low / step), ceil(high / step) + 1)]


@dataclass(frozen=True)
class _Axes:
    box: QRectF
    xs: list[float]
    ys: list[float]

    def point(self, x: float, y: float) -> QPointF:
        across = (x - self.xs[0]) / (self.xs[-1] - self.xs[0])
        up = (y - self.ys[0]) / (self.ys[-1] - self.ys[0])
        return self.box.bottomLeft() + QPointF(across * self.box.width(), -up * self.box.height())


class LineChart(QWidget):
    def __init__(
        self,
        x_title: Message | str = "",
        y_title: Message | str = "",
        placeholder: Message | str = "",
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.x_title, self.y_title, self.placeholder = said(x_title), said(y_title), said(placeholder)
        self.series: list[Series] = []
        self._pointer: float | None = None
        self.setMouseTracking(True)
        self.setMinimumSize(200, 130)

    def sizeHint(self) -> QSize:
        return QSize(360, 200)

    def set_series(self, series: Iterable[Series]) -> None:
        self.series = list(series)
        self.update()

    def reading(self) -> tuple[float, dict[int, float]] | None:
        """The x nearest the pointer, and the y there of each series that has one, by its place in order."""
        axes, pointer = self._axes(), self._pointer
        if axes is None or pointer is None:
            return None
        xs = sorted({x for series in self.series for x, _ in series.points})
        nearest = min(xs, key=lambda x: abs(axes.point(x, 0).x() - pointer))
        found = enumerate(self.series)
        return nearest, {number: y for number, series in found for x, y in series.points if x == nearest}

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position().x()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(current_theme().sunken))
            if (axes := self._axes()) is None:
                draw_placeholder(painter, self.rect(), self.placeholder)
                return
            self._draw_axes(painter, axes)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, (series, box) in enumerate(zip(self.series, self._legend(), strict=True)):
                points = [axes.point(x, y) for x, y in series.points]
                self._draw_line(painter, number, points, _spaced(points, number / len(self.series)))
                self._draw_entry(painter, number, box, series.name)
            if reading := self.reading():
                self._draw_reading(painter, axes, *reading)

    def _legend(self) -> list[QRectF]:
        """Along the top, after the y axis's title."""
        metrics, boxes = self.fontMetrics(), []
        left, top = _MARGIN + (metrics.horizontalAdvance(self.y_title) + 16 if self.y_title else 0), 5
        for series in self.series:
            width = _SWATCH + metrics.horizontalAdvance(series.name) + 10
            if left + width > self.width() and left > _MARGIN:
                left, top = _MARGIN, top + metrics.height()
            boxes.append(QRectF(left, top, width, metrics.height()))
            left += width
        return boxes

    def _axes(self) -> _Axes | None:
        points = [point for series in self.series for point in series.points]
        if not points:
            return None
        metrics = self.fontMetrics()
        top = self._legend()[-1].bottom() + metrics.height() * 0.7
        height = max(self.height() - top - metrics.height() * (2 if self.x_title else 1) - _MARGIN, 10)
        ys = round_ticks([0, *(y for _, y in points)], max(3, int(height / 26)))
        left = _MARGIN + max(metrics.horizontalAdvance(_figure(y)) for y in ys) + 6
        width = max(self.width() - left - 18, 10)
        xs = round_ticks([x for x, _ in points], max(3, width // 44))
        return _Axes(QRectF(left, top, width, height), xs, ys)

    def _draw_axes(self, painter: QPainter, axes: _Axes) -> None:
        theme, box, line = current_theme(), axes.box, self.fontMetrics().height()
        for y in axes.ys:
            level = axes.point(0, y).y()
            painter.setPen(QColor(theme.control if y else theme.disabled))
            painter.drawLine(QLineF(box.left(), level, box.right(), level))
            painter.setPen(QColor(theme.muted))
            painter.drawText(QRectF(0, level - line / 2, box.left() - 6, line), _RIGHT, _figure(y))
        centred = Qt.AlignmentFlag.AlignCenter
        for x in axes.xs:
            place = axes.point(x, 0).x()
            painter.drawLine(QLineF(place, box.bottom(), place, box.bottom() + 3))
            painter.drawText(QRectF(place - 40, box.bottom() + 4, 80, line), centred, _figure(x))
        painter.drawText(
            QRectF(box.left(), box.bottom() + 4 + line, box.width(), line), centred, self.x_title
        )
        painter.drawText(QRectF(_MARGIN, 5, self.width(), line), _LEFT, self.y_title)

    def _draw_line(self, painter: QPainter, number: int, points: list[QPointF], marks: list[QPointF]) -> None:
        colours = _ON_DARK if current_theme().is_dark else _ON_LIGHT
        pen = round_pen(self.series[number].colour or colours[number % len(colours)], 1.8)
        if dashes := _DASHES[number % len(_DASHES)]:
            pen.setDashPattern(list(dashes))
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
        for point in marks:
            painter.fillPath(outline(_SHAPES[number % len(_SHAPES)], point, 7.5), pen.color())

    def _draw_entry(self, painter: QPainter, number: int, box: QRectF, text: str) -> None:
        start = QPointF(box.left(), box.center().y())
        end = start + QPointF(_SWATCH - 6, 0)
        self._draw_line(painter, number, [start, end], [(start + end) / 2])
        painter.setPen(QColor(current_theme().text))
        painter.drawText(box.adjusted(_SWATCH, 0, 0, 0), _LEFT, text)

    def _draw_reading(self, painter: QPainter, axes: _Axes, x: float, ys: dict[int, float]) -> None:
        theme, metrics, place = current_theme(), self.fontMetrics(), axes.point(x, 0).x()
        painter.setPen(QColor(theme.muted))
        painter.drawLine(QLineF(place, axes.box.top(), place, axes.box.bottom()))
        for number, y in ys.items():
            self._draw_line(painter, number, [], [axes.point(x, y)])
        heading, line = f"{self.x_title} {_figure(x)}".strip(), metrics.height()
        texts = [f"{self.series[number].name}   {_figure(y)}" for number, y in ys.items()]
        width = max(_SWATCH + max(map(metrics.horizontalAdvance, texts)), metrics.horizontalAdvance(heading))
        left = place + 16 if place + width + 26 < self.width() else max(place - 16 - width, _MARGIN)
        top = max(min(axes.box.top() + 4, self.height() - line * (len(ys) + 1) - 6), 5)
        row = QRectF(left, top, width, line)
        painter.setPen(QColor(theme.line))
        painter.setBrush(QColor(theme.card))
        painter.drawRoundedRect(row.adjusted(-7, -4, 7, line * len(ys) + 4), 4, 4)
        painter.setPen(QColor(theme.muted))
        painter.drawText(row, _LEFT, heading)
        for number, y in ys.items():
            row.translate(0, line)
            self._draw_entry(painter, number, row, self.series[number].name)
            painter.drawText(row, _RIGHT, _figure(y))


def _spaced(points: list[QPointF], lag: float) -> list[QPointF]:
    """Those that get a mark: the last, and others far enough apart not to crowd.

    `lag` staggers them, so that series that run together do not hide each other's marks.
    """
    marked = points[-1:]
    for point in reversed(points):
        if marked[-1].x() - point.x() >= _MARK_GAP * (1 + lag if len(marked) == 1 else 1):
            marked.append(point)
    return marked


def _figure(value: float) -> str:
    return figure(round(value)) if value == round(value) else figure(value, ".6g")

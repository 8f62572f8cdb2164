"""The slider of turns, with a mark over each in which something notable happened."""

from collections import Counter

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractSlider, QToolTip

from rexqt.client.replay.seat import ReplaySeat
from rexqt.core.game import Milestone
from rexqt.core.text import Message, listed, translate
from rexqt.ui.art import round_pen
from rexqt.ui.charts import round_ticks
from rexqt.ui.marks import Shape, outline
from rexqt.ui.theme import current_theme, on_restyle
from rexqt.ui.words import plain_tip, say

_INSET, _MARKS, _GROOVE = 14, 7, 27
_TALLEST_FIGHT = 11
_SHAPES: dict[Milestone, Shape] = {"edit": "square", "capture": "diamond", "out": "cross"}
"""Those named later are drawn on top. Fights are bars."""


def _count(kind: Milestone, count: int) -> Message:
    return {
        "fight": translate("replay", "%n fights", None, count),
        "capture": translate("replay", "%n captures", None, count),
        "out": translate("replay", "%n sides out", None, count),
        "edit": translate("replay", "%n edits", None, count),
    }[kind]


class Ruler(QAbstractSlider):
    """Its value is a notch of the timeline."""

    def __init__(self, seat: ReplaySeat) -> None:
        super().__init__()
        self._seat, self._timeline = seat, seat.timeline()
        self._tallies: dict[int, Counter[Milestone]] = {}
        self._tallied: object = None
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setAccessibleName(say(translate("replay", "Timeline")))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        on_restyle(self, lambda: self.setMinimumSize(160, _GROOVE + 7 + self.fontMetrics().height()))

    def sizeHint(self) -> QSize:
        return QSize(500, self.minimumHeight())

    def tallies(self) -> dict[int, Counter[Milestone]]:
        """By the notch from which playing on shows them."""
        marks = self._seat.memory.marks
        if self._tallied != (now := (self._seat.people, len(marks))):
            self._tallied, self._tallies = now, {}
            for place, kind in marks:
                self._tallies.setdefault(self._timeline.notch_of(place - 1), Counter())[kind] += 1
        return self._tallies

    def caption(self, notch: int) -> Message:
        if notch == self.maximum():
            return translate("replay", "The end") if self._timeline.is_open else translate("replay", "Now")
        turn = translate("replay", "Turn {turn}").format(turn=self._turn(notch))
        counts = [_count(*each) for each in self.tallies().get(notch, Counter()).items()]
        line = translate("replay", "{turn}: {events}")
        return line.format(turn=turn, events=listed(counts)) if counts else turn

    def x_of(self, notch: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * notch / max(1, self.maximum())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tip = plain_tip(say(self.caption(self._notch_at(event.x()))))
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._seat.go_to(self._notch_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self._notch_at(event.position().x()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, known = current_theme(), len(self._timeline.notches) - 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_marks(painter)
            stretches = (self.maximum(), theme.sunken), (known, theme.disabled), (self.value(), theme.accent)
            for notch, colour in stretches:
                painter.setPen(round_pen(colour, 4))
                painter.drawLine(QPointF(_INSET, _GROOVE), QPointF(self.x_of(notch), _GROOVE))
            painter.setPen(QColor(theme.muted))
            first = self._turn(0)
            for turn in round_ticks([first, first + self.maximum()], self.width() // 50):
                if 0 <= (notch := round(turn) - first) < self.maximum():
                    box = QRectF(self.x_of(notch) - 30, _GROOVE + 6, 60, self.fontMetrics().height())
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(self._turn(notch)))
            painter.setPen(round_pen(theme.window, 1.5))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(self.x_of(self.value()), _GROOVE), 7, 7)

    def _draw_marks(self, painter: QPainter) -> None:
        theme, tallies = current_theme(), self.tallies()
        fiercest = max((tally["fight"] for tally in tallies.values()), default=0)
        width = max(1.5, min(6, (self.x_of(1) - _INSET) * 0.7))
        for notch, tally in tallies.items():
            if tally["fight"]:
                height = 2 + (_TALLEST_FIGHT - 2) * tally["fight"] / fiercest
                bar = QRectF(self.x_of(notch) - width / 2, _GROOVE - 3 - height, width, height)
                painter.fillRect(bar, QColor(theme.danger))
        colours = {"edit": theme.muted, "capture": theme.good, "out": theme.text}
        for kind, shape in _SHAPES.items():
            for notch in (notch for notch, tally in tallies.items() if tally[kind]):
                mark = outline(shape, QPointF(self.x_of(notch), _MARKS), 12 if kind == "out" else 8)
                painter.fillPath(mark, QColor(colours[kind]))

    def _turn(self, notch: int) -> int:
        """Beyond the survey, it is a guess."""
        known = min(notch, len(self._timeline.notches) - 1)
        return self._timeline.notches[known].turn + notch - known

    def _notch_at(self, x: float) -> int:
        share = (x - _INSET) / (self.width() - 2 * _INSET)
        return max(0, min(self.maximum(), round(share * self.maximum())))

"""How the sides fared, turn by turn: a chart for each of the figures by which a game is followed."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QGridLayout, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.replay.errand import Errand
from rexqt.client.seat import Seat
from rexqt.core.text import BadInput, translate
from rexqt.lab.timeline import Timeline
from rexqt.ui.charts import LineChart, Series
from rexqt.ui.liveries import LIVERIES
from rexqt.ui.theme import current_theme
from rexqt.ui.words import plain_label, say

_COLUMNS = 3
_DARKEST, _LIGHTEST = 140, 130
"""The lightness of a line, on a dark ground and on a light one."""


def show_charts(parent: QWidget, seat: Seat) -> None:
    try:
        prompts.run(ChartsDialog(parent, seat.timeline()))
    except BadInput as error:
        prompts.complain(parent, translate("replay", "There are no charts"), error.message)


class ChartsDialog(QDialog):
    """The lines grow as the timeline is surveyed."""

    def __init__(self, parent: QWidget, timeline: Timeline) -> None:
        super().__init__(parent)
        self.setWindowTitle(say(translate("replay", "Charts")))
        self._timeline, self._drawn = timeline, 0
        standings = timeline.rerun_towards(0).match.view(timeline.first_seat).public.standings
        self._colours = {seat: _colour(standings[seat].livery) for seat in timeline.seats}
        headings = timeline.game.seat_kit.headings if timeline.game.seat_kit else ()
        self.charts = [LineChart(translate("replay", "Turn"), heading) for heading in headings]
        self.note = plain_label(role="muted")
        column, grid = QVBoxLayout(self), QGridLayout()
        for number, chart in enumerate(self.charts):
            grid.addWidget(chart, *divmod(number, _COLUMNS))
        column.addLayout(grid, 1)
        column.addWidget(self.note)
        column.addWidget(prompts.button_row(self, translate("replay", "Close")))
        self.resize(parent.size() * 0.88)
        self._surveyor = Errand(self)
        self._surveyor.advanced.connect(self._keep_up)
        self._surveyor.finished.connect(self._draw)
        self.finished.connect(self._surveyor.stop)
        self._draw()
        self._surveyor.start(timeline.survey)

    def _keep_up(self) -> None:
        if len(self._timeline.notches) >= self._drawn + 10:
            self._draw()

    def _draw(self) -> None:
        timeline = self._timeline
        self._drawn = len(timeline.notches)
        for number, chart in enumerate(self.charts):
            chart.set_series(self._series(seat, number) for seat in timeline.seats)
        if not timeline.is_surveyed:
            note = translate("replay", "Going over the game…")
        elif timeline.is_open:
            note = translate("replay", "Point at a chart for its figures.")
        else:
            note = translate("replay", "The other sides are shown once the game is over.")
        self.note.setText(say(timeline.fault or note))

    def _series(self, seat: int, figure: int) -> Series:
        """Each turn as it began; the last, as it ended."""
        timeline = self._timeline
        pairs = zip(timeline.notches, timeline.seats[seat].figures, strict=True)
        points = {notch.turn: figures[figure] for notch, figures in pairs}
        return Series(timeline.players[seat].name, sorted(points.items()), self._colours[seat])


def _colour(livery: str) -> str:
    """A side's own, made lighter or darker where the ground would hide it."""
    colour, is_on_dark = QColor(LIVERIES[livery].colour), current_theme().is_dark
    lightness = max(colour.lightness(), _DARKEST) if is_on_dark else min(colour.lightness(), _LIGHTEST)
    return QColor.fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).name()

"""The Missions dock."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout

from rexqt.client.kit.missions import drafts, marks, words
from rexqt.client.kit.page import Page
from rexqt.client.kit.post import CommandPost
from rexqt.core.text import translate
from rexqt.staff.missions.forces import AnyForces
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import Mission, Operation, Supply
from rexqt.ui.art import icon
from rexqt.ui.tables import Report, Row
from rexqt.ui.theme import on_restyle
from rexqt.ui.words import say, sentence

_COLUMNS = (
    translate("missions", "Mission"),
    translate("missions", "State"),
    translate("missions", "Forces"),
    translate("missions", "Outlook"),
)
_BUTTONS = ("operation", "ferry_route", "adjust_mission", "pause_mission", "resume_mission", "cancel_mission")


class MissionList(Page[CommandPost[Any, Any]]):
    name, title, key, picture = "missions", translate("missions", "Missions"), "Ctrl+Shift+I", "operation"

    def __init__(self, post: CommandPost[Any, Any], forces_of: Callable[[Any], AnyForces]) -> None:
        super().__init__(post)
        self._forces_of = forces_of

    def furnish(self) -> None:
        self.table = Report(_COLUMNS, translate("missions", "Your missions will be listed here."))
        self.table.confine()
        self.table.wrap()
        self.setFocusProxy(self.table)
        self.table.chosen.connect(self._point_out)
        self.table.selectionModel().selectionChanged.connect(self._show_buttons)
        self.buttons = {id: self.post.desk.actions.button(id) for id in _BUTTONS}
        column, row = QVBoxLayout(self), QGridLayout()
        self._row = row
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        row.setContentsMargins(4, 0, 4, 4)
        row.setSpacing(4)
        column.addWidget(self.table)
        column.addLayout(row)
        for button in self.buttons.values():
            row.addWidget(button)
            button.setVisible(button is not self.buttons["resume_mission"])
        on_restyle(self, self._line_up)

    @property
    def number(self) -> int | None:
        """That of the mission whose line is selected."""
        return next((key for key in self.table.selected_keys() if isinstance(key, int)), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_furnished:
            self._line_up()

    def _line_up(self) -> None:
        """Long or large words take more rows."""
        grid = self._row
        shown = [button for button in self.buttons.values() if not button.isHidden()]
        widths = [button.minimumSizeHint().width() + 2 * grid.spacing() for button in shown]
        across = len(shown) if sum(widths) <= self.width() else max(1, self.width() // max(widths))
        for button in self.buttons.values():
            button.setMinimumWidth(40)
            grid.removeWidget(button)
        for number, button in enumerate(shown):
            grid.addWidget(button, *divmod(number, across))
        for column, width in enumerate(widths):
            grid.setColumnStretch(column, width if column < across else 0)

    def sizeHint(self) -> QSize:
        return QSize(800, 8 * self.fontMetrics().height())

    def fill(self, view: Any) -> None:
        forces = self._forces_of(view)
        self.table.set_rows(_row(forces, *entry) for entry in forces.missions.items())
        if self.number is None and forces.missions:
            self.table.select_key(max(forces.missions))
        self._show_buttons()

    def _show_buttons(self) -> None:
        """Resume takes the place of Pause."""
        chosen = self.post.view.side.missions.get(self.number) if self.post.has_view else None
        self.buttons["pause_mission"].setVisible(not (chosen and chosen.is_paused))
        self.buttons["resume_mission"].setVisible(bool(chosen and chosen.is_paused))
        self._line_up()
        self.post.desk.actions.refresh()

    def blank(self) -> None:
        self.table.set_rows([])

    def _point_out(self, number: int) -> None:
        self.point_out(self._forces_of(self.post.view).missions[number].places[0])


def _row(forces: AnyForces, number: int, mission: Mission) -> Row:
    outlook = ""
    if isinstance(mission, Supply):
        outlook = sentence(drafts.quartermaster(forces).stock_at_goal(mission))
    if isinstance(mission, Operation):
        ahead = forecast(forces, mission)
        if ahead.fighters and mission.target in forces.objectives:
            outlook = say(words.prospect(ahead.percent, forces.turn + ahead.turns))
    cells = (
        say(words.title(forces, mission)),
        say(words.state(forces, mission)),
        sentence(words.strength(forces, mission)),
        outlook,
    )
    return Row(
        number,
        cells,
        icon(marks.picture(mission)),
        "warning" if mission.trouble else "muted" if mission.is_paused else None,
    )

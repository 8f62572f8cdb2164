"""The Trains dock: the train report, beside the editor of schedules."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QVBoxLayout, QWidget

from rexqt.client.kit.page import Page
from rexqt.client.rex import advice, phrases
from rexqt.client.rex.panels.parts import emblem
from rexqt.client.rex.post import Post
from rexqt.client.rex.railway import plans
from rexqt.client.rex.railway.editor import ScheduleEditor
from rexqt.core.text import translate
from rexqt.games.rex.state import Unit
from rexqt.games.rex.view import View
from rexqt.staff.orders import KeepSchedule
from rexqt.ui.tables import FilteredReport, Row
from rexqt.ui.words import say, sentence

_COLUMNS = (
    translate("rex", "Train"),
    translate("rex", "Fuel"),
    translate("rex", "Load", "a column: what it carries"),
    translate("rex", "Orders"),
    translate("rex", "Schedule"),
    translate("rex", "Priority cargo"),
)
_BUTTONS = ("assign", "bind_for_stop", "take_off")


class TrainsPanel(Page[Post]):
    name, title, key, picture = "trains", translate("rex", "Trains"), "F7", "rail"

    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self.editor = ScheduleEditor(post)
        self.editor.setParent(self)

    def furnish(self) -> None:
        self.editor.furnish()
        self.editor.stops.selectionModel().selectionChanged.connect(self.post.desk.actions.refresh)
        self.report = FilteredReport(_COLUMNS, translate("rex", "Your trains will be listed here."))
        self.setFocusProxy(self.report)
        self.report.table.chosen.connect(lambda id: self.post.select(id, shows_panel=False))
        self.buttons = {id: self.post.desk.actions.button(id) for id in _BUTTONS}
        left, row, halves = QWidget(), QHBoxLayout(), QSplitter(childrenCollapsible=False)
        row.setContentsMargins(4, 0, 4, 4)
        row.setSpacing(4)
        for button in self.buttons.values():
            row.addWidget(button)
        column, whole = QVBoxLayout(left), QVBoxLayout(self)
        for layout in (column, whole):
            layout.setContentsMargins(0, 0, 0, 0)
            layout.setSpacing(0)
        column.addWidget(self.report)
        column.addLayout(row)
        halves.addWidget(left)
        halves.addWidget(self.editor)
        halves.setSizes([430, 430])
        whole.addWidget(halves)

    def sizeHint(self) -> QSize:
        return QSize(800, 17 * self.fontMetrics().height())

    def fill(self, view: View) -> None:
        self.report.table.set_rows(_row(view, train) for train in plans.trains(view))
        self.report.table.select_key(self.post.unit.id if self.post.unit else None)
        self.editor.refresh()

    def blank(self) -> None:
        self.report.blank()
        self.editor.refresh()


def _row(view: View, train: Unit) -> Row:
    run = train.run
    cargo = view.find(run.consignment.cargo) if run and run.consignment else None
    cells = (
        say(view.title(train)),
        train.fuel,
        sentence(plans.load(view, train)),
        say(phrases.doing(view, train)),
        say(plans.title(view, run.schedule)) if run else "",
        say(view.title(cargo)) if cargo else "",
    )
    is_stopped = run is not None and (run.is_held or not isinstance(train.order, KeepSchedule))
    tone = "warning" if is_stopped or advice.is_short_of_fuel(view, train) else None
    return Row(train.id, cells, emblem(view, train), tone)

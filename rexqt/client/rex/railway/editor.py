"""The half of the Trains dock that shows one schedule and changes it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QSpinBox, QToolButton, QVBoxLayout, QWidget

from rexqt.client import prompts
from rexqt.client.kit.cards import mouse_shy, show_text
from rexqt.client.rex import phrases
from rexqt.client.rex.post import Post
from rexqt.client.rex.railway import plans
from rexqt.client.rex.railway.transfer import Transfer
from rexqt.core.text import Message, translate, verbatim
from rexqt.games.rex import timetables
from rexqt.games.rex.commands import Assign, SetSchedule
from rexqt.games.rex.ground import RESOURCES, Resource
from rexqt.games.rex.rules.rail import LONGEST_PAUSE
from rexqt.games.rex.schedules import Call, Pause, Schedule, Stop
from rexqt.games.rex.view import View
from rexqt.ui.actions import Action, ActionSet
from rexqt.ui.speech import named
from rexqt.ui.tables import Report, Row
from rexqt.ui.words import plain_label, say, sentence, wrapping_label

_COLUMNS = (translate("rex", "Stop"), translate("rex", "Work"), translate("rex", "Bound here"))
_WORK = 1


class ScheduleEditor(QWidget):
    turned = Signal()
    """The player has chosen another schedule."""
    plotting_wanted = Signal(int)
    """The number of the schedule, old or new, for which stops are to be chosen on the map."""

    def __init__(self, post: Post) -> None:
        super().__init__()
        self._post = post
        self.number: int | None = None

    def furnish(self) -> None:
        """Until then it has only its `number` and `schedule`."""
        self.schedules = QComboBox(placeholderText=say(translate("rex", "No schedules")))
        self.schedules.setAccessibleName(say(translate("rex", "Schedule")))
        self.stops = Report(_COLUMNS, translate("rex", "Press +, then click the stops on the map."))
        self.stops.horizontalHeader().setSectionsClickable(False)
        self.stops.confine()
        self.summary, self.faults = plain_label(), wrapping_label("warning")
        self.transfers = {resource: Transfer(resource) for resource in RESOURCES}
        self.turns = QSpinBox(minimum=1, maximum=LONGEST_PAUSE)
        named(self.turns, translate("rex", "Turns to wait"))
        self.turns.setKeyboardTracking(False)
        self.turns.setPrefix(say(translate("rex", "Turns to wait: ")))
        self.orders = ActionSet(self, self._actions())
        self.buttons = {id: self._button(id) for id in self.orders.records}
        self._lay_out()
        for resource, transfer in self.transfers.items():
            transfer.changed.connect(partial(self._set_amount, resource))
        self.schedules.activated.connect(self._turn)
        self.stops.selectionModel().selectionChanged.connect(self._show_stop)
        self.stops.chosen.connect(self._look_at)
        self.turns.valueChanged.connect(lambda turns: self._replace(Pause(turns)))

    def _actions(self) -> Iterator[Action]:
        def entry(id: str, title: Message, run: Callable[[], object], picture: str) -> Action:
            return Action(id, title, run, icon=picture, refusal=partial(self._check, id))

        yield entry("new", translate("rex", "New schedule"), self._begin, "add")
        yield entry("rename", translate("rex", "Rename the schedule"), self._rename, "rename")
        yield entry("delete", translate("rex", "Delete the schedule"), self._delete, "disband")
        yield entry("extend", translate("rex", "Add stops on the map"), self._extend, "move_to")
        yield entry("wait", translate("rex", "Add a wait after the stop"), self._add_wait, "wait")
        yield entry("up", translate("rex", "Move the stop up"), partial(self._shift, -1), "up")
        yield entry("down", translate("rex", "Move the stop down"), partial(self._shift, 1), "down")
        yield entry("remove", translate("rex", "Remove the stop"), self._remove, "remove")

    def _button(self, id: str) -> QToolButton:
        button = mouse_shy(QToolButton())
        button.setDefaultAction(self.orders[id])
        return button

    def _lay_out(self) -> None:
        self._transfers, top, middle, bottom = QWidget(), QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        transfers = QVBoxLayout(self._transfers)
        transfers.setContentsMargins(0, 0, 0, 0)
        transfers.setSpacing(4)
        for transfer in self.transfers.values():
            transfers.addWidget(transfer)
        transfers.addStretch()
        middle.addWidget(self.stops, 1)
        middle.addWidget(self._transfers)
        top.addWidget(self.schedules, 1)
        for id, button in self.buttons.items():
            (top if id in ("new", "rename", "delete") else bottom).addWidget(button)
        top.addWidget(self.summary)
        bottom.addStretch()
        bottom.addWidget(self.turns)
        column = QVBoxLayout(self)
        column.setContentsMargins(4, 4, 4, 4)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(self.faults)
        column.addLayout(middle, 1)
        column.addLayout(bottom)

    @property
    def schedule(self) -> Schedule | None:
        post = self._post
        return post.view.side.schedules.get(self.number) if post.has_view and self.number else None

    @property
    def place(self) -> int | None:
        """In the schedule, of the selected stop."""
        selected, schedule = self.stops.selected_keys(), self.schedule
        return next((n for n in range(len(schedule.stops)) if n in selected), None) if schedule else None

    def assignment(self) -> Assign | None:
        """What would send the selected unit to the selected stop, or else to the first."""
        unit = self._post.unit
        return Assign(unit.id, self.number, self.place or 0) if unit and self.schedule else None

    def refresh(self) -> None:
        post = self._post
        numbers = sorted(post.view.side.schedules) if post.has_view else []
        if self.number not in numbers:
            self.number = numbers[0] if numbers else None
        self.schedules.clear()
        for number in numbers:
            self.schedules.addItem(say(plans.title(post.view, number)), number)
        self.schedules.setCurrentIndex(self.schedules.findData(self.number))
        if self.number and (schedule := self.schedule):
            faults = [say(fault) for fault in plans.faults(post.view, self.number, schedule)]
            show_text(self.summary, plans.round_trip(post.view, self.number, schedule))
            show_text(self.faults, verbatim(" ".join(faults)) if faults else None)
            self.stops.set_rows(_rows(post.view, self.number, schedule))
        else:
            show_text(self.summary, None)
            show_text(self.faults, None)
            self.stops.set_rows([])
        self._show_stop()

    def _show_stop(self) -> None:
        stop = None if self.place is None else self._stops()[self.place]
        has_transfers = isinstance(stop, Call) and self._post.view.hauls
        self.stops.setColumnHidden(_WORK, has_transfers)  # The controls take its place.
        self._transfers.setVisible(has_transfers)
        self.turns.setVisible(isinstance(stop, Pause))
        if isinstance(stop, Pause):
            with QSignalBlocker(self.turns):
                self.turns.setValue(stop.turns)
        if isinstance(stop, Call) and self.number:
            view = self._post.view
            capacity = view.rules.objects[plans.train_type(view, self.number)].capacity
            for resource, transfer in self.transfers.items():
                transfer.show_amount(stop.transfers.get(resource, 0), capacity)
        self.orders.refresh()

    def _check(self, id: str) -> Message | None:
        if (refusal := self._post.desk.seat.check_turn()) or id == "new":
            return refusal
        if self.schedule is None:
            return translate("rex", "You have no schedules.")
        if id in ("rename", "delete", "extend"):
            return None
        if self.place is None:
            return translate("rex", "Select a stop first.")
        if (id, self.place) in (("up", 0), ("down", len(self._stops()) - 1)):
            return translate("rex", "The stop can go no further.")
        return None

    def _turn(self) -> None:
        self.number = self.schedules.currentData()
        self.stops.clearSelection()
        self.turned.emit()

    def _look_at(self, place: int) -> None:
        if (tile := timetables.place(self._post.view, self._stops()[place])) is not None:
            self._post.desk.canvas.ensure_shown(tile)

    def _begin(self) -> None:
        self.plotting_wanted.emit(plans.free_number(self._post.view))

    def _extend(self) -> None:
        self.plotting_wanted.emit(self.number)

    def _rename(self) -> None:
        assert self.schedule
        if (name := prompts.ask_name(self._post.desk.window, self.schedule.name)) is not None:
            self._write(structs.replace(self.schedule, name=name))

    def _delete(self) -> None:
        assert self.number
        name = plans.title(self._post.view, self.number)
        self._write(None)
        text = translate("rex", "{schedule} was deleted. Undo brings it back.")
        self._post.tell(text.format(schedule=name), None)

    def _add_wait(self) -> None:
        stops, place = self._selection()
        stops.insert(place + 1, Pause(1))
        self._set_stops(stops, place + 1)

    def _shift(self, by: int) -> None:
        stops, place = self._selection()
        stops.insert(place + by, stops.pop(place))
        self._set_stops(stops, place + by)

    def _remove(self) -> None:
        stops, place = self._selection()
        del stops[place]
        self._set_stops(stops, min(place, len(stops) - 1))

    def _set_amount(self, resource: Resource, amount: int) -> None:
        stops, place = self._selection()
        if isinstance(call := stops[place], Call):
            self._replace(Call(call.base, call.transfers | {resource: amount}))

    def _replace(self, stop: Stop) -> None:
        stops, place = self._selection()
        stops[place] = stop
        self._set_stops(stops, place)

    def _stops(self) -> list[Stop]:
        return list(self.schedule.stops) if self.schedule else []

    def _selection(self) -> tuple[list[Stop], int]:
        assert self.place is not None
        return self._stops(), self.place

    def _set_stops(self, stops: Sequence[Stop], selected: int) -> None:
        assert self.schedule
        self._write(Schedule(self.schedule.name, tuple(stops)))
        if selected != self.place:
            self.stops.select_key(selected)

    def _write(self, schedule: Schedule | None) -> None:
        assert self.number
        self._post.do(SetSchedule(self.number, schedule))


def _rows(view: View, number: int, schedule: Schedule) -> Iterator[Row]:
    trains = plans.trains_on(view, number)
    for place, stop in enumerate(schedule.stops):
        name = translate("rex", "{number}. {stop}").format(number=place + 1, stop=phrases.stop(view, stop))
        work = plans.transfers(view, number, stop) if isinstance(stop, Call) else None
        bound = ", ".join(say(view.title(train)) for train in trains if train.run and train.run.stop == place)
        yield Row(place, (say(name), sentence(work) if work else "", bound and f"◀ {bound}"))

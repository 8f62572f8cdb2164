"""Orders for trains, their loops on the map, and their news."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.notes import Note
from rexqt.client.rex import phrases
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import stocks
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.client.rex.railway import consigning, plans
from rexqt.client.rex.railway.panel import TrainsPanel
from rexqt.client.rex.railway.plotting import Plotting
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.rex import events
from rexqt.games.rex.commands import Assign, Command, Consign, GiveOrder, SetTracking
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.rules import rail
from rexqt.games.rex.state import Unit
from rexqt.staff.orders import KeepSchedule, Standby
from rexqt.ui.actions import Action

RAIL_AND_AIR = ORDERS, translate("rex", "&Rail and air")


class Railway(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self.panel, self._is_open = TrainsPanel(post), False
        self._followed: tuple[PieceId, int] | None = None
        """The selected train and its schedule, to which the editor has been turned."""

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=RAIL_AND_AIR)
        yield entry(
            "schedule",
            translate("rex", "Schedule"),
            self._schedule,
            "Shift+J",
            "schedule",
            refusal=self.post.desk.seat.check_turn,
            tip=translate("rex", "Make a train’s schedule, or add to it, by choosing stops on the map"),
        )
        yield entry(
            "own_way",
            translate("rex", "Own way"),
            self._toggle_own_way,
            "Shift+W",
            "auto",
            refusal=self._check_train,
            checked=lambda: bool(self.post.unit and self.post.unit.finds_own_way),
            tip=translate("rex", "Let the train find its own way at junctions, and not ask"),
        )
        yield entry(
            "resume",
            translate("rex", "Resume"),
            lambda: self.post.order([GiveOrder(self._train.id, KeepSchedule())]),
            "Shift+G",
            "next",
            refusal=self._check_resume,
            tip=translate("rex", "Send the train on round its schedule"),
        )
        yield entry(
            "consign",
            translate("rex", "Priority…"),
            self._consign,
            "Shift+C",
            "first",
            refusal=self._check_consign,
            tip=translate("rex", "Priority cargo: have a scheduled train take a unit from base to base"),
        )
        yield entry(
            "assign",
            translate("rex", "Assign"),
            self._assign,
            refusal=partial(self._check_assign, is_on_it=False),
            tip=translate("rex", "Put the train on the schedule that the Trains panel shows"),
        )
        yield entry(
            "bind_for_stop",
            translate("rex", "Send to stop"),
            self._assign,
            refusal=partial(self._check_assign, is_on_it=True),
            tip=translate("rex", "Make the stop selected in the Trains panel the train’s next"),
        )
        yield entry(
            "take_off",
            translate("rex", "Take off"),
            lambda: self.post.do(Assign(self._train.id, None)),
            refusal=self._check_scheduled,
            tip=translate("rex", "Take the train off its schedule"),
        )
        yield self.panel.action()

    def add_docks(self) -> None:
        self.panel.add_dock().visibilityChanged.connect(self._note_visibility)
        self.panel.editor.turned.connect(self._show)
        self.panel.editor.plotting_wanted.connect(self._plot)

    def refresh(self) -> None:
        post, editor, unit = self.post, self.panel.editor, self.post.unit
        followed = (unit.id, unit.run.schedule) if unit and unit.run else None
        if followed and not (self._is_open and followed == self._followed):
            editor.number = followed[1]
        elif not post.has_view:
            editor.number = None
        self._followed = followed
        self.panel.refresh()
        if post.has_view:
            number = editor.number if followed or self._is_open else None
            schedule = editor.schedule
            lines = plans.loop(post.view, number, schedule) if number and schedule else ()
            post.desk.canvas.set_lines("schedule", lines)

    def orders_for(self, unit: Unit) -> list[str]:
        if not self.post.view.spec(unit).runs_on_rail:
            return []
        return ["schedule", "own_way", *(["resume", "consign"] if unit.run else [])]

    def status_of(self, unit: Unit) -> Iterator[Message]:
        view, run = self.post.view, unit.run
        if not view.spec(unit).runs_on_rail:
            return
        if any(unit.stock.values()):
            yield translate("rex", "hauls {goods}").format(goods=stocks.named(unit.stock))
        if not unit.finds_own_way:
            yield translate("rex", "asks the way at junctions")
        if run is None:
            return
        if isinstance(unit.order, KeepSchedule):
            text = translate("rex", "keeps to {schedule}")
        else:
            text = translate("rex", "Resume puts it back on {schedule}")
        yield text.format(schedule=plans.title(view, run.schedule))
        order = run.consignment
        if order and (cargo := view.find(order.cargo)) and (goal := view.find(order.to)):
            text = translate("rex", "to deliver {cargo} to {base}")
            yield text.format(cargo=view.title(cargo), base=view.title(goal))

    def describe(self, event: RexEvent) -> Note | None:
        view = self.post.view
        who = partial(phrases.who, view)
        match event:
            case events.Served(train, base, moved) if event.is_news:
                left, taken = plans.left_and_taken(moved)
                if taken:
                    text = translate("rex", "{train} left {left} at {base}, and took on {taken}.")
                else:
                    text = translate("rex", "{train} left {left} at {base}.")
                goods = {"left": stocks.named(left), "taken": stocks.named(taken)}
                return Note(text.format(train=who(train), base=who(base), **goods), base.tile, "muted")
            case events.PickedUp(cargo, base):
                text = translate("rex", "{cargo} has left {base} by rail.")
                return Note(text.format(cargo=who(cargo), base=who(base)), base.tile)
            case events.Delivered(cargo, base):
                text = translate("rex", "{cargo} has come to {base} by rail.")
                return Note(text.format(cargo=who(cargo), base=who(base)), base.tile, "good")
            case events.TrainHeld(train):
                text = translate("rex", "{train} is held: its line is blocked. It will go on when it can.")
                held = view.side.units.get(train.id) if train.id else None
                cause = plans.hold_up(view, held) if held and held.tile == train.tile else None
                return Note(cause or text.format(train=who(train)), train.tile, "warning", is_headline=True)
            case events.Interrupted(train, "leader_gone") if view.rules.objects[train.kind].runs_on_rail:
                text = translate("rex", "{train} needs orders: what it was bound for has been lost.")
                return Note(text.format(train=who(train)), train.tile, "warning", is_headline=True)
        return None

    @property
    def _train(self) -> Unit:
        assert self.post.unit
        return self.post.unit

    def _note_visibility(self, is_open: bool) -> None:
        self._is_open = is_open
        self._show()

    def _show(self, number: int | None = None) -> None:
        self.panel.editor.number = number or self.panel.editor.number
        self.refresh()
        self.post.desk.actions.refresh()

    def _schedule(self) -> None:
        unit = self.post.unit
        self.post.desk.docks.reveal("trains")
        self._plot(unit.run.schedule if unit and unit.run else plans.free_number(self.post.view))

    def _plot(self, number: int) -> None:
        """A selected train that has no schedule joins a new one."""
        train = None if self._check_train() or self._train.run else self._train.id
        Plotting(self.post, self.pointer, number, train, self._show).go_on()

    def _check_train(self) -> Message | None:
        if self.post.unit is None:
            return self.post.desk.seat.check_turn() or translate("rex", "Select a train first.")
        return self.post.check(SetTracking(self._train.id, True))

    def _toggle_own_way(self) -> None:
        self.post.do(SetTracking(self._train.id, not self._train.finds_own_way))

    def _check_scheduled(self) -> Message | None:
        return self._check_train() or rail.check_has_schedule(self.post.view, self._train)

    def _check_resume(self) -> Message | None:
        if refusal := self._check_scheduled():
            return refusal
        if plans.has_lost_its_stop(self.post.view, self._train):
            return translate("rex", "Its next stop has been lost. Remove that stop in the Trains panel.")
        is_running = isinstance(self._train.order, KeepSchedule)
        return translate("rex", "It is keeping to its schedule.") if is_running else None

    def _check_assign(self, is_on_it: bool) -> Message | None:
        editor = self.panel.editor
        if refusal := self._check_train():
            return refusal
        command, run = editor.assignment() if self._is_open else None, self._train.run
        if command is None:
            return translate("rex", "Choose a schedule in the Trains panel first.")
        if is_on_it != (run is not None and run.schedule == editor.number):
            if is_on_it:
                return translate("rex", "The train is not on this schedule.")
            return translate("rex", "The train is on this schedule already.")
        if is_on_it and editor.place is None:
            return translate("rex", "Select a stop first.")
        return self.post.check(command)

    def _assign(self) -> None:
        if command := self.panel.editor.assignment():
            self.post.do(command)

    def _check_consign(self) -> Message | None:
        if refusal := self._check_scheduled():
            return refusal
        if (self._train.run and self._train.run.consignment) or consigning.choices(
            self.post.view, self._train
        ):
            return None
        return translate("rex", "Nothing aboard or at its stops can be taken to another of them.")

    def _consign(self) -> None:
        """The cargo stands by, so that it asks for no orders while it waits for the train."""
        view, train = self.post.view, self._train
        dialog = consigning.ConsignmentDialog(self.post.desk.window, view, train)
        if prompts.run(dialog):
            consignment = dialog.consignment()
            commands: list[Command] = [Consign(train.id, consignment)]
            if consignment and consignment.cargo not in train.holds:
                commands.append(GiveOrder(consignment.cargo, Standby()))
            self.post.do(*commands)

"""The course of a turn: what comes next, standing orders, and ending it."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from rexqt.client import prompts
from rexqt.client.invasion import alarms, news, production, reach
from rexqt.client.invasion.post import Post, new_cities, waiting_units
from rexqt.client.kit.agenda import END_TURN, TURN, Task
from rexqt.client.kit.cycling import after
from rexqt.client.kit.marches import MarchingAgenda
from rexqt.client.kit.needs import Need
from rexqt.client.notes import Urgency
from rexqt.core.game import PieceId
from rexqt.core.text import Message, listed, translate
from rexqt.games.invasion.commands import Command, EndRound, GiveOrder, Govern, Resign
from rexqt.games.invasion.events import InvasionEvent
from rexqt.games.invasion.marching import next_march_command
from rexqt.games.invasion.state import March, Unit
from rexqt.games.invasion.view import View
from rexqt.staff.orders import GoHome
from rexqt.ui.actions import Action

_MOST_TURNS_PASSED = 60


def _marchers(view: View) -> list[Unit]:
    return [unit for unit in view.side.units.values() if unit.moves and isinstance(unit.order, March)]


def _has_arrived(view: View, unit: Unit) -> bool:
    """With its last point of movement, which left it none for saying so."""
    return next_march_command(view, [unit.id]) == GiveOrder(unit.id, None)


def _stand_in(last_turn: int, view: View, unseen: Sequence[InvasionEvent]) -> Command | None:
    """End the turn of a person at a shared screen, unless there is something to do or to see.

    Governors choose meanwhile. A mission's move is something to see.
    """
    has_work = waiting_units(view) or new_cities(view) or _marchers(view) or reach.at_risk(view)
    if has_work or view.public.turn >= last_turn or news.is_worth_a_look(view, unseen):
        return None
    command = next_march_command(view) or EndRound()
    return command if isinstance(command, Govern | EndRound) else None


class Agenda(MarchingAgenda[Post]):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._turns_to_pass = 0
        self._pause = QTimer(post, singleShot=True, interval=0)
        """Between two turns that are passed, so that the window can paint and hear Esc."""
        self._pause.timeout.connect(self._pass_another)
        post.escaped.connect(self.stop_passing)
        post.needs.add_source(alarms.needs)
        post.needs.add_source(self._new_cities)

    def actions(self) -> Iterator[Action]:
        post = self.post
        entry = partial(Action, menu=TURN, refusal=post.desk.seat.check_turn)
        yield self.undo_action()
        yield self.next_unit_action(post.select_next_unit)
        yield entry("next_city", translate("invasion", "Next city"), self._select_next_city, "Shift+N")
        title, refusal = translate("invasion", "Production…"), partial(production.check_city, post)
        yield entry("produce", title, partial(production.choose_product, post), "P", "city", refusal=refusal)
        yield self.march_action("Shift+R")
        title = translate("invasion", "Pass turns until something happens")
        yield entry("pass_turns", title, self._pass_turns, "Shift+E", refusal=self._check_pass)
        yield self.end_action("E")
        yield entry("resign", translate("invasion", "Surrender…"), self._surrender, starts_group=True)

    def next_task(self) -> Task:
        post, view = self.post, self.post.view
        if units := post.waiting():
            return Task(
                translate("invasion", "%n units need orders", None, len(units)), post.select_next_unit
            )
        if not view.side.units and not self._check_pass():
            return Task(translate("invasion", "Wait for a new unit"), self._pass_turns)
        if marchers := _marchers(view):
            return Task(translate("invasion", "Move %n units, end turn", None, len(marchers)), self.end_round)
        return Task(END_TURN, self.end_round)

    def nudge(self) -> Message | None:
        view, unit = self.post.view, self.post.unit
        if not (unit and view.needs_orders(unit)) or new_cities(view):
            return None
        hint = translate(
            "invasion", "Click where {unit} should go, press [[A]] for advice, or Space to skip it."
        )
        return hint.format(unit=view.title(unit))

    def open_round(self) -> None:
        """Marches wait for the end of the turn, so that they can be countermanded."""
        post = self.post
        post.needs.forget_the_past()
        post.selected, post.foremost = None, [need.piece for need in post.needs.cut_short() if need.piece]
        arrived = [unit.id for unit in _marchers(post.view) if _has_arrived(post.view, unit)]
        if arrived:
            post.act([GiveOrder(id, None) for id in arrived], self._offer_first)
        else:
            self._offer_first()

    def stop_passing(self) -> None:
        self._turns_to_pass = 0
        if (seat := self.post.desk.seat).number is not None:
            seat.stand_ins.pop(seat.number, None)

    def waiting(self) -> list[PieceId]:
        return self.post.needs.idle_units()

    def unit_count(self) -> int:
        return len(self.post.view.side.units)

    def can_march(self) -> bool:
        return bool(_marchers(self.post.view))

    def next_march(self) -> Command | None:
        return next_march_command(self.post.view)

    def offer_halted(self, units: Sequence[PieceId]) -> None:
        post, view = self.post, self.post.view
        self.stop_passing()
        post.foremost = list(units)
        post.select(units[0])
        text = translate("invasion", "The turn is not over: {unit} has stopped with moves left.")
        post.tell(text.format(unit=view.title(view.side.units[units[0]])), None)

    def close_round(self) -> None:
        if aircraft := reach.at_risk(self.post.view):
            self._ask_about(aircraft)
        else:
            self.post.do(EndRound())

    def _offer_first(self) -> None:
        post, view = self.post, self.post.view
        if self._turns_to_pass and not self._check_pass():
            self._turns_to_pass -= 1
            self._pause.start()
            return
        self.stop_passing()
        post.move_on()
        if post.tile is None and view.side.cities:
            post.inspect(next(iter(view.side.cities)))
        if post.unit:
            post.uncover(post.unit.tile)

    def _ask_about(self, aircraft: Sequence[Unit]) -> None:
        post = self.post
        text = translate("invasion", "If the turn ends now, fuel will run out for {units}.")
        question = text.format(units=listed(map(post.view.title, aircraft)))
        homing = [order for unit in aircraft if not post.check(order := GiveOrder(unit.id, GoHome()))]
        answers = [translate("invasion", "Send home")] if homing else []
        answers.append(translate("invasion", "End turn anyway"))
        answer = prompts.ask(post.desk.window, END_TURN, question, answers, is_grave=not homing)
        if answer is None:
            post.select(aircraft[0].id)
        elif answer == 0 and homing:
            post.act(self.marching(homing), self.end_round)
        else:
            post.do(EndRound())

    def _check_pass(self) -> Message | None:
        if refusal := self.post.desk.seat.check_turn():
            return refusal
        if len(self.post.desk.seat.people) > 1 and _marchers(self.post.view):
            return translate(
                "invasion", "At a shared screen, turns cannot be passed with units on the march."
            )
        if waiting_units(self.post.view) or new_cities(self.post.view):
            return translate("invasion", "Give your units and new cities their orders first.")
        return None

    def _pass_turns(self) -> None:
        seat, view = self.post.desk.seat, self.post.view
        if len(seat.people) > 1:
            seat.stand_ins[view.side.seat] = partial(_stand_in, view.public.turn + _MOST_TURNS_PASSED)
        else:
            self._turns_to_pass = _MOST_TURNS_PASSED - 1
        self.end_round()

    def _pass_another(self) -> None:
        if self.post.desk.window.isVisible() and QApplication.activeModalWidget() is None:
            self.end_round()
        else:
            self.stop_passing()

    def _new_cities(self, view: View) -> Iterator[Need]:
        for city in new_cities(view):
            text = translate("invasion", "{city} has yet to be told what to build.").format(city=city.name)
            call = translate("invasion", "Choose what {city} builds").format(city=city.name)
            choose = partial(production.choose_product, self.post, city)
            yield Need(Urgency.IDLE_CITY, text, tile=city.tile, run=choose, call=call, insists=True)

    def _select_next_city(self) -> None:
        if cities := list(self.post.view.side.cities.values()):
            self.post.show_city(after(cities, self.post.city))

    def _surrender(self) -> None:
        question = translate(
            "invasion", "Give up this game? Your units vanish, and your cities turn neutral."
        )
        self.post.give_up(translate("invasion", "Surrender"), question, Resign())

"""Exploring, surveying, patrols, waypoints and escorts."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.duties import DutyOrders, orders_on_card
from rexqt.client.rex import intents
from rexqt.client.rex.department import Department
from rexqt.client.rex.intents import Intent
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.post import Post
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command, PauseOrder, ResumeOrder
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.state import Unit
from rexqt.staff.orders import AnyDuty, Explore
from rexqt.ui.actions import Action


class _Orders(DutyOrders):
    post: Post

    def check_mobile(self) -> Message | None:
        view, unit = self.post.view if self.post.has_view else None, self.post.unit
        if (refusal := self.post.check_unit()) or not (view and unit) or view.spec(unit).is_mobile:
            return refusal
        return translate("rex", "{unit} cannot move by itself.").format(unit=view.title(unit))

    def intent(self, order: AnyDuty, gist: Message) -> Intent:
        assert self.post.unit
        return intents.duty(self.post.view, self.post.unit, order, gist)

    def pause_command(self) -> Command:
        return PauseOrder(self.unit.id)

    def resuming(self) -> Iterator[Command]:
        id = self.unit.id
        return chain([ResumeOrder(id)], iter(lambda: next_march_command(self.post.view, [id]), None))


class Duties(Department):
    def __init__(self, post: Post, pointer: Pointer) -> None:
        super().__init__(post, pointer)
        self._orders = _Orders(pointer)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=ORDERS, refusal=self._orders.check_mobile)
        tip = translate("rex", "Explore until an enemy is in range. It refuels by itself")
        title = translate("rex", "Explore")
        yield entry("explore", title, self._explore, "Shift+X", "explore", tip=tip, starts_group=True)
        tip = translate("rex", "Go round two or more points until it sees an enemy. It refuels by itself")
        yield entry("patrol", translate("rex", "Patrol"), self._orders.patrol, "Shift+Z", "patrol", tip=tip)
        yield from self._orders.actions("Shift+M", "Shift+E")

    def orders_for(self, unit: Unit) -> Iterator[str]:
        return orders_on_card(unit)

    def _explore(self) -> None:
        self.pointer.carry_out(self._orders.intent(Explore(steers_round=True), translate("rex", "Explore")))

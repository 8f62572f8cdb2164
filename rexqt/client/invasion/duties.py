"""Surveys, patrols, waypoints, escorts and refits."""

from collections.abc import Iterator
from itertools import chain

from rexqt.client.invasion import intents
from rexqt.client.invasion.intents import Intent
from rexqt.client.invasion.post import Post
from rexqt.client.kit.duties import DutyOrders
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.invasion.commands import Command, PauseOrder, ResumeOrder
from rexqt.games.invasion.marching import next_march_command
from rexqt.games.invasion.rules import steps
from rexqt.games.invasion.state import Unit
from rexqt.staff.orders import AnyDuty, Refit


class Duties(DutyOrders):
    post: Post

    @property
    def unit(self) -> Unit:
        assert self.post.unit
        return self.post.unit

    def check_mobile(self) -> Message | None:
        if (refusal := self.post.check_unit()) or not self.post.view.spec(self.unit).is_base:
            return refusal
        return steps.check_moves(self.post.view, self.unit)

    def intent(self, order: AnyDuty, gist: Message) -> Intent:
        return intents.duty(self.post.view, self.unit, order, gist)

    def there_and_back(self, tile: Tile) -> Intent:
        return intents.patrol(self.post.view, self.unit, tile)

    def pause_command(self) -> Command:
        return PauseOrder(self.unit.id)

    def resuming(self) -> Iterator[Command]:
        id = self.unit.id
        return chain([ResumeOrder(id)], iter(lambda: next_march_command(self.post.view, [id]), None))

    def check_refit(self) -> Message | None:
        if (refusal := self.check_mobile()) or self._is_damaged() or self.post.view.is_aloft(self.unit):
            return refusal
        line = translate("invasion", "{unit} needs neither fuel nor repair.")
        return line.format(unit=self.post.view.title(self.unit))

    def refit(self) -> None:
        order = Refit("repair" if self._is_damaged() else "fuel")
        self.pointer.carry_out(self.intent(order, translate("invasion", "Refit")))

    def _is_damaged(self) -> bool:
        return self.unit.hits < self.post.view.spec(self.unit).hits

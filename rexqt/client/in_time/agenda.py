"""The course of a turn: the muster, marches, the next unit, the battles and the end."""

from collections.abc import Iterator, Sequence
from functools import partial

from rexqt.client import prompts
from rexqt.client.in_time import alarms, phrases
from rexqt.client.in_time.field.orders import FieldOrders
from rexqt.client.in_time.orders import Orders
from rexqt.client.in_time.post import Post, is_freshly_taken
from rexqt.client.kit.agenda import END_TURN, TURN, Task
from rexqt.client.kit.marches import MarchingAgenda
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.in_time.ai.tactics import default_retreat
from rexqt.games.in_time.commands import Command, EndPhase, Resign, Retreat
from rexqt.games.in_time.marching import next_command
from rexqt.games.in_time.musters import next_purchase
from rexqt.games.in_time.rules.movement import points_left
from rexqt.ui.actions import Action


class Agenda(MarchingAgenda[Post]):
    """While a battle is on the field, what comes next is for the field's orders to say."""

    def __init__(self, post: Post, orders: Orders, field: FieldOrders) -> None:
        super().__init__(post)
        self._orders, self._field = orders, field
        self._opened: tuple[int, int, bool] | None = None
        """The turn and seat of the latest phase that was opened, and whether it was a muster."""
        self._has_shopped = False
        post.needs.add_source(alarms.needs)

    def actions(self) -> Iterator[Action]:
        entry, seat = partial(Action, menu=TURN), self.post.desk.seat
        yield entry(
            "undo", translate("client", "Undo"), self._undo, "Ctrl+Z", "undo", refusal=seat.check_undo
        )
        yield entry(
            "next_unit", translate("in-time", "Next"), self._next, "N", "next", refusal=self._check_next
        )
        keys = ["Ctrl+Enter", "Ctrl+Return", "E"]
        yield entry(
            "end_round",
            translate("in-time", "End turn or step"),
            self.end_round,
            keys,
            refusal=seat.check_turn,
        )
        yield self.march_action("Shift+R")
        title = translate("in-time", "Resign…")
        yield entry("resign", title, self._resign, refusal=self.post.check_map, starts_group=True)

    def next_task(self) -> Task:
        view = self.post.view
        if self._field.post.battle:
            return self._field.next_task()
        if view.battle:
            return Task(translate("in-time", "Send them along the arrow"), self.end_round)
        purchase = next_purchase(view)
        if view.public.is_mustering:
            if purchase and not view.side.record.bought:
                return Task(translate("in-time", "Take the default army"), self._orders.buy_default)
            return Task(translate("in-time", "End the muster"), self.end_round)
        if units := self.post.needs.idle_units():
            return Task(translate("in-time", "%n units need orders", None, len(units)), self._next)
        is_paltry = purchase is None or 0 < len(purchase.pieces) < view.rules.strategy.load
        if not (is_paltry or self._has_shopped):
            return Task(
                translate("in-time", "Spend {points} BP").format(points=view.side.buy_points), self._shop
            )
        if attacks := len(view.side.attacks):
            return Task(translate("in-time", "Fight %n battles", None, attacks), self.end_round)
        return Task(END_TURN, self.end_round)

    def nudge(self) -> Message | None:
        view, unit = self.post.view, self.post.unit
        if view.battle or unit is None or unit.id not in self.waiting():
            return None
        hint = translate("in-time", "Click where {unit} should go, or press Space to let it wait.")
        if is_freshly_taken(view, unit):
            hint = translate(
                "in-time", "Click where {unit} should go, or press Space to stay and make this a supply city."
            )
        return hint.format(unit=phrases.title(view, unit))

    def offer(self) -> None:
        """All has been shown, and the seat is to act on the strategic map."""
        post, view = self.post, self.post.view
        phase = view.public.turn, view.seat, view.public.is_mustering
        if view.battle:
            post.selected, post.inspected = None, view.battle.tile
            post.canvas.look_near(view.battle.tile)
            post.selection_changed.emit()
        elif phase != self._opened:
            self._opened, self._has_shopped = phase, False
            post.forget()
            post.needs.forget_the_past()
            post.select_next_unit()
            if post.selected is None:
                post.selection_changed.emit()
            if pressing := post.needs.pressing():
                post.tell(pressing[0].text, "danger")
                if pressing[0].tile is not None:
                    post.uncover(pressing[0].tile)
        else:
            post.settle()

    def end_round(self) -> None:
        post, view = self.post, self.post.view
        if self._field.post.battle:
            self._field.finish_step()
        elif view.battle:
            post.do(Retreat(default_retreat(view)))
        elif self.can_march():
            super().end_round()
        elif not view.public.is_mustering or view.side.units or self._goes_unarmed():
            self.close_round()

    def first_task(self) -> Task:
        return self.next_task() if self.post.view.battle else super().first_task()

    def waiting(self) -> list[PieceId]:
        view, needs = self.post.view, self.post.needs
        stopped = (view.side.units.get(need.piece) for need in needs.cut_short() if need.piece is not None)
        return [*needs.idle_units(), *(unit.id for unit in stopped if unit and points_left(view, unit))]

    def can_march(self) -> bool:
        return self.next_march() is not None

    def next_march(self) -> Command | None:
        return next_command(self.post.view)

    def offer_halted(self, units: Sequence[PieceId]) -> None:
        self.post.select(units[0])

    def close_round(self) -> None:
        self.post.do(EndPhase())

    def _goes_unarmed(self) -> bool:
        title = translate("in-time", "End the muster")
        question = translate("in-time", "You have bought no units. End the muster without any?")
        return prompts.ask(self.post.desk.window, title, question, [title], is_grave=True) is not None

    def _shop(self) -> None:
        """It is offered once a turn, since a player may be saving up."""
        self._has_shopped = True
        self.post.selection_changed.emit()
        self._orders.buy(is_suggested=True)

    def _undo(self) -> None:
        (self._field.post if self._field.post.battle else self.post).undo()

    def _check_next(self) -> Message | None:
        if self._field.post.battle:
            return self.post.desk.seat.check_turn()
        if refusal := self.post.check_map():
            return refusal
        return None if self.post.needs.idle_units() else translate("in-time", "No unit needs orders.")

    def _next(self) -> None:
        if self._field.post.battle:
            self._field.post.select_next_piece()
        else:
            self.post.select_next_unit()

    def _resign(self) -> None:
        question = translate("in-time", "Give up this game? Your units vanish, and your cities turn neutral.")
        self.post.give_up(translate("in-time", "Resign"), question, Resign())

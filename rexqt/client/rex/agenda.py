"""The course of a round: what comes next, standing orders, and ending it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.agenda import TURN, Task
from rexqt.client.kit.cycling import after
from rexqt.client.kit.marches import MarchingAgenda
from rexqt.client.kit.needs import Need
from rexqt.client.kit.undone import UndoneDialog
from rexqt.client.notes import Urgency
from rexqt.client.rex import advice
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command, EndRound, Resign
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import cities
from rexqt.games.rex.view import View
from rexqt.staff.orders import March
from rexqt.ui.actions import Action
from rexqt.ui.tables import Row
from rexqt.ui.words import say


class Agenda(MarchingAgenda[Post]):
    def __init__(self, post: Post, choose_production: Callable[[], object]) -> None:
        super().__init__(post)
        self._choose_production = choose_production
        post.needs.add_source(self._needs)

    def actions(self) -> Iterator[Action]:
        post, seat = self.post, self.post.desk.seat
        entry = partial(Action, menu=TURN, refusal=seat.check_turn)
        yield self.undo_action()
        tip = translate("rex", "Next unit that needs orders; this one loses nothing")
        yield self.next_unit_action(post.select_next_unit, tip)
        yield entry("next_city", translate("rex", "Next city"), self._select_next_city, "B")
        yield self.march_action("G")
        yield self.end_action("E")
        yield entry("resign", translate("rex", "Resign…"), self._resign, starts_group=True)

    def next_task(self) -> Task:
        view = self.post.view
        if units := self.waiting():
            return Task(
                translate("rex", "%n units need orders", None, len(units)), self.post.select_next_unit
            )
        if marching := sum(bool(unit.moves) and view.is_under_way(unit) for unit in view.side.units.values()):
            return Task(translate("rex", "Move %n units, end turn", None, marching), self.end_round)
        return Task(translate("rex", "End turn"), self.end_round)

    def nudge(self) -> Message | None:
        view, unit = self.post.view, self.post.unit
        if not (unit and advice.needs_orders(view, unit)):
            return None
        hint = translate("rex", "Click where {unit} should go, or press Space to let it wait.")
        return hint.format(unit=view.title(unit))

    def open_round(self) -> None:
        """Once the other sides' rounds have been shown."""
        post, view, needs = self.post, self.post.view, self.post.needs
        needs.forget_the_past(lasting=advice.RESEARCH)
        endangered = needs.endangered()  # Selecting the first tells of its peril, which is enough at once.
        if self.waiting():
            post.select_unit_after(None)
        elif post.piece is None:
            post.select(view.side.headquarters)
        fresh = [need for need in advice.warnings(view) if not needs.is_seen(need)]
        if fresh and view.public.turn > 1:  # The story comes first.
            needs.see(*(need for need in fresh if need.urgency == Urgency.ADVICE))
            if not endangered:
                post.tell(fresh[0].text)
        if post.unit:
            post.uncover(post.unit.tile)

    def waiting(self) -> list[PieceId]:
        return self.post.needs.idle_units()

    def unit_count(self) -> int:
        return len(self.post.view.side.units)

    def can_march(self) -> bool:
        return any(
            unit.moves and isinstance(unit.order, March) for unit in self.post.view.side.units.values()
        )

    def next_march(self) -> Command | None:
        return next_march_command(self.post.view)

    def offer_halted(self, units: Sequence[PieceId]) -> None:
        self.post.select(units[0])
        text = translate(
            "rex", "The turn is not over: %n units have stopped with moves left.", None, len(units)
        )
        self.post.tell(text, None)

    def close_round(self) -> None:
        post, needs = self.post, self.post.needs
        undone = [need for need in advice.undone(post.view) if not needs.is_dismissed(need)]
        if not post.check(EndRound()) and (fresh := [need for need in undone if not needs.is_seen(need)]):
            keys = {need.key for need in undone}
            needs.see(*(n for n in needs.queue() if n.key not in keys and n.urgency != Urgency.IDLE_UNIT))
            note = translate(
                "rex", "Click a line to see to it. Idle production and research will not stop you twice."
            )
            rows = [_row(need, None if need.key in keys else "warning") for need in needs.queue()]
            dialog = UndoneDialog(post.desk.window, rows, note)
            if not prompts.run(dialog):
                post.select(dialog.piece or fresh[0].piece)
                return
            needs.see(*undone)
        post.do(EndRound())

    def _select_next_city(self) -> None:
        if ids := list(self.post.view.side.cities):
            self.post.select(after(ids, self.post.selected))

    def _needs(self, view: View) -> Iterator[Need]:
        if cities.needs_headquarters(view):
            text = translate("rex", "You have no headquarters.")
            call = translate("rex", "Choose a headquarters")
            yield Need(Urgency.PERIL, text, run=self._choose_headquarters, call=call, insists=True)
        for need in (*advice.warnings(view), *advice.undone(view)):
            yield need._replace(run=self._choose_production) if need.urgency == Urgency.IDLE_CITY else need

    def _choose_headquarters(self) -> None:
        self._select_next_city()
        self.post.desk.docks.reveal("city")
        self.post.tell(translate("rex", "Select a city, and press “Make headquarters” in its panel."), None)

    def _resign(self) -> None:
        question = translate("rex", "Give up this game? Your cities go to the Neutral Player.")
        self.post.give_up(translate("rex", "Resign"), question, Resign())


def _row(need: Need, tone: str | None) -> Row:
    return Row((need.key, need.piece), [say(need.text)], tone=tone)

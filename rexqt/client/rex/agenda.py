"""The course of a round: what comes next, standing orders, and ending it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rexqt.client import prompts
from rexqt.client.kit.agenda import TURN, Task
from rexqt.client.kit.marches import MarchingAgenda
from rexqt.client.kit.undone import UndoneDialog
from rexqt.client.rex import advice
from rexqt.client.rex.advice import Advice, Point
from rexqt.client.rex.post import Post
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Command, EndRound, Resign
from rexqt.games.rex.marching import next_march_command
from rexqt.games.rex.rules import cities
from rexqt.games.rex.state import City
from rexqt.staff.orders import March
from rexqt.ui.actions import Action
from rexqt.ui.tables import Row
from rexqt.ui.words import say


class Agenda(MarchingAgenda[Post]):
    def __init__(self, post: Post, choose_production: Callable[[], object]) -> None:
        super().__init__(post)
        self._choose_production = choose_production
        self._mentioned: dict[int, set[Point]] = defaultdict(set)
        """By seat: the advice that the player has had, and need not have again while it holds."""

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
        if cities.needs_headquarters(view):
            return Task(translate("rex", "Choose a headquarters"), self._choose_headquarters)
        if units := advice.units_needing_orders(view):
            return Task(
                translate("rex", "%n units need orders", None, len(units)), self.post.select_next_unit
            )
        if idle := self._idle_cities():
            return Task(
                translate("rex", "%n cities are idle", None, len(idle)), partial(self._visit, idle[0])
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
        post, view = self.post, self.post.view
        warnings, mentioned = list(advice.warnings(view)), self._mentioned[view.side.seat]
        standing = {point for item in (*warnings, *advice.undone(view)) for point in item.points}
        mentioned -= {point for point in mentioned - standing if point.topic != advice.RESEARCH}
        if advice.units_needing_orders(view):
            post.select(None)
            post.select_next_unit()
        elif post.piece is None:
            post.select(view.side.headquarters)
        fresh = [warning for warning in warnings if warning.points - mentioned]
        if fresh and view.public.turn > 1:  # The story comes first.
            mentioned.update(*(warning.points for warning in fresh))
            post.tell(fresh[0].text)
        if post.unit:
            post.uncover(post.unit.tile)

    def waiting(self) -> list[PieceId]:
        return [unit.id for unit in advice.units_needing_orders(self.post.view)]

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
        post, view = self.post, self.post.view
        undone, mentioned = list(advice.undone(view)), self._mentioned[view.side.seat]
        if not post.check(EndRound()) and any(item.points - mentioned for item in undone):
            warnings = list(advice.warnings(view))
            mentioned.update(*(warning.points for warning in warnings))
            note = translate(
                "rex", "Click a line to see to it. Idle production and research will not stop you twice."
            )
            rows = [_row(item, item in warnings) for item in (*undone, *warnings)]
            dialog = UndoneDialog(post.desk.window, rows, note)
            if not prompts.run(dialog):
                post.select(dialog.piece or next(item.piece for item in undone if item.points - mentioned))
                return
            mentioned.update(*(item.points for item in undone))
        post.do(EndRound())

    def _select_next_city(self) -> None:
        ids, current = list(self.post.view.side.cities), self.post.city
        if ids:
            self.post.select(ids[(ids.index(current.id) + 1) % len(ids) if current else 0])

    def _idle_cities(self) -> list[City]:
        """Those that build nothing at all, unless the player has been shown that."""
        view = self.post.view
        mentioned = self._mentioned[view.side.seat]
        return [
            city
            for city in view.side.cities.values()
            if not any(line.job for line in city.lines.values())
            and (idleness := advice.idleness(view, city))
            and idleness.points - mentioned
        ]

    def _visit(self, city: City) -> None:
        if idleness := advice.idleness(self.post.view, city):
            self._mentioned[city.owner] |= idleness.points
        self.post.select(city.id)
        self._choose_production()

    def _choose_headquarters(self) -> None:
        self._select_next_city()
        self.post.desk.docks.reveal("city")
        self.post.tell(translate("rex", "Select a city, and press “Make headquarters” in its panel."), None)

    def _resign(self) -> None:
        question = translate("rex", "Give up this game? Your cities go to the Neutral Player.")
        self.post.give_up(translate("rex", "Resign"), question, Resign())


def _row(item: Advice, is_warning: bool) -> Row:
    return Row((item.topic, item.piece), [say(item.text)], tone="warning" if is_warning else None)

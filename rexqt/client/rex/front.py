"""Rex's parts, put together."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar

from rexqt.client.front import Desk, Front, Verdict
from rexqt.client.kit.high_command import GESTURES, HighCommand
from rexqt.client.menus import VIEW
from rexqt.client.notes import Note
from rexqt.client.offers import USUAL_RIVALS, Billing, Choice, QuickGame
from rexqt.client.preferences import Preference, switch_action
from rexqt.client.rex import news, phrases, playback, story
from rexqt.client.rex.adjutant import RexAdjutant
from rexqt.client.rex.agenda import Agenda
from rexqt.client.rex.board import CITY_STAT, UNIT_STAT, Board, Highlight
from rexqt.client.rex.city_orders import CityOrders
from rexqt.client.rex.departments import DEPARTMENTS
from rexqt.client.rex.gazetteer import RexGazetteer
from rexqt.client.rex.lesson import HINTS, RexLesson
from rexqt.client.rex.panels.city import CityPanel
from rexqt.client.rex.panels.economy import EconomyPanel
from rexqt.client.rex.panels.forces import ForcesPanel
from rexqt.client.rex.panels.top_bar import TopBar
from rexqt.client.rex.panels.unit import UnitPanel
from rexqt.client.rex.pointer import Pointer
from rexqt.client.rex.portrait import RexPortrait
from rexqt.client.rex.post import Post
from rexqt.client.rex.town_hall import Planning
from rexqt.client.rex.unit_orders import UnitOrders
from rexqt.core.game import HUMAN
from rexqt.core.text import Message, translate
from rexqt.games.rex.events import RexEvent
from rexqt.games.rex.state import LIVERIES
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Call, Step
from rexqt.ui.canvas.steps import has_motion


class RexFront(Front):
    billing = Billing(
        translate("rex", "Scout, build, fuel and conquer a world of free cities."),
        translate(
            "rex", "Imperium Rex (1995) was made by Glenn Robins and Jens Winslow of Brainstorm Software."
        ),
        "headquarters",
        ("army", "laser_tank", "army", "gunship"),
    )
    quick_game = QuickGame(
        translate("rex", "You against the Neutral Player, on a new world of 60 × 40."), [HUMAN]
    )
    sizes: ClassVar = {
        (40, 30): translate("rex", "Small: an evening"),
        (60, 40): translate("rex", "Standard: a few evenings"),
        (100, 66): translate("rex", "Large"),
        (150, 100): translate("rex", "Huge, as in the original"),
    }
    options: ClassVar = {
        "wrap": translate("rex", "The world wraps east to west"),
        "regions": translate("rex", "Regions: each player starts with a realm"),
        "quick_victory": translate("rex", "Quick victory: holding most cities wins"),
        "pooled": translate("rex", "Pooled resources: nothing needs hauling"),
        "difficulty": Choice(
            translate("rex", "Neutral Player"),
            {
                "gentle": translate("rex", "Gentle: builds slowly"),
                "standard": translate("rex", "Standard"),
                "fierce": translate("rex", "Fierce: builds fast, and twice as much"),
            },
        ),
    }
    world_options = ("wrap",)
    region_option = "regions"
    rivals = USUAL_RIVALS
    liveries = LIVERIES
    gestures = (*story.GESTURES, *GESTURES)
    portrait = RexPortrait
    primer = story.PRIMER
    first_game = story.FIRST_GAME
    lesson, hints = RexLesson, HINTS
    story = story.STORY

    top_bar: TopBar
    post: Post

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.post = post = Post(desk)
        self.board = Board(post)
        city_orders = CityOrders(post)
        self.agenda = Agenda(post, city_orders.choose_production)
        self.pointer = Pointer(post, self.agenda.do_next_task)
        self.departments = [department(post, self.pointer) for department in DEPARTMENTS]
        self.high_command = HighCommand(RexAdjutant(post), self.pointer)
        groups = self.agenda.actions(), UnitOrders(post, self.pointer).actions(), city_orders.actions()
        for action in self.high_command.actions(
            chain(*groups, *(each.actions() for each in self.departments), self._view_actions())
        ):
            desk.actions.add(action)

        self.office = next(each.office for each in self.departments if isinstance(each, Planning))
        self.gazetteer = RexGazetteer(self.pointer)
        self.top_bar = TopBar(post, self.agenda)
        self.unit_panel, self.city_panel = (
            UnitPanel(post, self.departments),
            CityPanel(post, city_orders, self.office.card),
        )
        self.forces, self.economy = ForcesPanel(post), EconomyPanel(post)
        desk.docks.add("unit", translate("rex", "Unit"), self.unit_panel)
        desk.docks.add("city", translate("rex", "City"), self.city_panel, tab_with="unit")
        self.forces.add_dock(is_open=True)
        self.economy.add_dock(is_open=True)
        for department in self.departments:
            department.add_docks()
        self.high_command.add_docks()
        desk.docks["unit"].raise_()
        post.needs.follow_news(self.describe, post.is_over)
        post.selection_changed.connect(self._show_selection)
        self.pointer.keys.passed.connect(partial(desk.actions.trigger, "wait"))

    def _view_actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=VIEW, refusal=self.post.check_view)

        def highlight(name: Highlight, title: Message, key: str, picture: str | None = None) -> Action:
            run = partial(self.board.toggle, name)
            return entry(
                f"highlight_{name}", title, run, key, picture, checked=lambda: self.board.highlight == name
            )

        def stat(title: Message, preference: Preference[str]) -> Action:
            redraw, refusal = self.board.draw_selection, self.post.check_view
            return switch_action(preference, title, redraw, preference.choices[1], menu=VIEW, refusal=refusal)

        yield from self.pointer.actions()
        yield highlight("surveyed", translate("rex", "Surveyed area"), "H", "survey")
        yield highlight("scan", translate("rex", "Scan range"), "V")
        yield highlight("attack", translate("rex", "Attack range"), "T")
        yield stat(translate("rex", "Units show fuel, not hits"), UNIT_STAT)
        yield stat(translate("rex", "Cities show turns to build, not guards"), CITY_STAT)

    def change_seat(self) -> None:
        post, side = self.post, self.post.view.side
        if self._desk.canvas.grid is None:
            self.board.draw_ground()
            home = post.view.headquarters
            if tiles := [home.tile] if home else list(side.board):
                self._desk.canvas.look_near(tiles[0])

    def begin_round(self) -> None:
        self.post.then(self.agenda.open_round)

    def stage(self, events: Sequence[RexEvent]) -> list[Step]:
        view, steps = self.post.view, list[Step]()
        echoes = news.echoes(events)
        for place, event in enumerate(events):
            steps += playback.steps_of(view, event)
            steps += [step for department in self.departments for step in department.animate(event)]
            if change := playback.feature_change(event):
                steps.append(Call(partial(self.board.draw_features, {change.tile: change.after})))
            if place not in echoes:
                steps += self.headline(event)
        if has_motion(steps):
            self.pointer.stand_down()
            self.board.hide_selection()
            self.board.draw_ground(playback.former_features(events))
            self._desk.canvas.set_counters(playback.wound_back(view, events))
            self.top_bar.offer_skip()
        return steps

    def refresh(self) -> None:
        if not self.post.has_view:
            self.post.forget()
        self.board.draw()
        self.top_bar.refresh()
        self.forces.refresh()
        self.economy.refresh()
        self._show_selection()

    def side_name(self, seat: int) -> Message:
        return phrases.side_name(self.post.view, seat)

    def describe(self, event: RexEvent) -> Note | None:
        notes = (department.describe(event) for department in self.departments)
        return next(filter(None, notes), None) or news.describe(self.post.view, event)

    def chronicle(self, events: Sequence[RexEvent]) -> list[Note]:
        echoes = news.echoes(events)
        return super().chronicle([event for place, event in enumerate(events) if place not in echoes])

    def first_turns(self) -> Sequence[Message]:
        return [*self.primer, story.HAULING] if self.post.view.hauls else self.primer

    def verdict(self) -> Verdict:
        seat = self._desk.seat
        return story.verdict(self.post.view, [view.side for view in seat.views_at_end()], seat.people)

    def _show_selection(self) -> None:
        if self.post.has_view:
            self.board.draw_selection()
        self.pointer.stand_down()
        self.unit_panel.refresh()
        self.city_panel.refresh()
        for department in self.departments:
            department.refresh()
        self._desk.actions.refresh()
        self.high_command.refresh()

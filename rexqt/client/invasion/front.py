"""Invasion Force's parts, put together."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar

from rexqt.client.front import Desk, Front, Verdict
from rexqt.client.invasion import news, story
from rexqt.client.invasion.adjutant import InvasionAdjutant
from rexqt.client.invasion.agenda import Agenda
from rexqt.client.invasion.board import Board
from rexqt.client.invasion.gazetteer import InvasionGazetteer
from rexqt.client.invasion.lesson import HINTS, InvasionLesson
from rexqt.client.invasion.orders import Orders
from rexqt.client.invasion.panels.city import CityCard
from rexqt.client.invasion.panels.notices import NOTICES, Notices
from rexqt.client.invasion.panels.parts import emblem
from rexqt.client.invasion.panels.top_bar import TopBar
from rexqt.client.invasion.panels.unit import UnitCard
from rexqt.client.invasion.playback import Playback
from rexqt.client.invasion.pointer import Pointer
from rexqt.client.invasion.portrait import InvasionPortrait
from rexqt.client.invasion.post import Post
from rexqt.client.invasion.reports import CombatReport, ProductionReport, UnitsReport, WarReport
from rexqt.client.invasion.town_hall import Hall
from rexqt.client.kit.cities.office import PlanningOffice
from rexqt.client.kit.high_command import GESTURES, HighCommand
from rexqt.client.kit.missions.office import MissionOffice
from rexqt.client.kit.page import REPORTS
from rexqt.client.notes import Note
from rexqt.client.offers import AIMLESS, Billing, Choice, QuickGame, SeatOption, UnitSwitch
from rexqt.client.preferences import Preference, switch_action
from rexqt.core.events import RoundBegan
from rexqt.core.game import HUMAN
from rexqt.core.text import Message, translate
from rexqt.games.invasion.events import Bogged, Interrupted, InvasionEvent, Loaded
from rexqt.games.invasion.forces import Forces
from rexqt.games.invasion.state import LIVERIES
from rexqt.games.invasion.tables import Rules
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Step
from rexqt.ui.canvas.steps import has_motion
from rexqt.ui.words import worded

AUTO_PLAY = Preference("invasion/auto_play", (True, False))


class InvasionFront(Front):
    billing = Billing(
        translate("invasion", "Take cities by land, sea and air. The quickest to learn."),
        translate(
            "invasion",
            "Invasion Force (1996) was made by Tony Belding, with Brannen Hough, Ed Snyder and "
            "Lorne LaLiberte.",
        ),
        "invasion_city",
        ("invasion_infantry", "invasion_armor", "invasion_infantry", "invasion_fighter"),
    )
    quick_game = QuickGame(
        translate("invasion", "You against one computer, on a new world of 60 × 40."), [HUMAN, "normal"]
    )
    sizes: ClassVar = {
        (40, 28): translate("invasion", "Small: an hour or two"),
        (60, 40): translate("invasion", "Standard: an evening"),
        (100, 66): translate("invasion", "Large"),
        (150, 100): translate("invasion", "Huge"),
    }
    default_rules = translate("invasion", "Full: every unit, mines and forts")
    bundled_rules: ClassVar = {"classic": translate("invasion", "Classic: the original’s defaults")}
    options: ClassVar = {
        "wrap": Choice(
            translate("invasion", "Edges"),
            {
                "flat": translate("invasion", "Flat"),
                "east-west": translate("invasion", "Wraps east to west"),
                "both": translate("invasion", "Wraps both ways"),
            },
        ),
        "stacking": translate("invasion", "Stacking: friends may share a hex"),
        "defend_cities": translate("invasion", "Units defend the city that they are in"),
        "fortification": translate("invasion", "Fortification"),
        "land_mines": translate("invasion", "Land mines"),
        "sea_mines": translate("invasion", "Sea mines"),
    }
    world_options = ("wrap",)
    seat_options: ClassVar = {
        "production": SeatOption(translate("invasion", "Production")),
        "attack": SeatOption(translate("invasion", "Attack")),
        "defence": SeatOption(translate("invasion", "Defence")),
        "aggressiveness": SeatOption(translate("invasion", "Aggressiveness"), is_for_computers=True),
    }
    rivals: ClassVar = {
        "easy": translate("invasion", "Easy: model 4"),
        "normal": translate("invasion", "Normal: model 5"),
        "hard": translate("invasion", "Hard: model 5, deeper"),
        "model-1": translate("invasion", "Model 1: infantry"),
        "model-2": translate("invasion", "Model 2: adds armor"),
        "model-3": translate("invasion", "Model 3: adds aircraft"),
        **AIMLESS,
    }
    needs_a_person = False
    liveries = LIVERIES
    gestures = (*story.GESTURES, *GESTURES)
    portrait = InvasionPortrait
    primer = story.PRIMER
    first_game = story.FIRST_GAME
    lesson, hints = InvasionLesson, HINTS
    story = story.STORY

    top_bar: TopBar
    post: Post

    @classmethod
    def unit_switches(cls, rules: Rules) -> list[UnitSwitch]:
        return [
            UnitSwitch(f"units.{kind}.available", worded(spec.name), spec.picture)
            for kind, spec in rules.units.items()
            if spec.cost and not spec.essential
        ]

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.post = post = Post(desk)
        self.board, self.agenda = Board(post), Agenda(post)
        self.pointer = Pointer(post, self.agenda)
        self.notices = Notices(post, self.pointer.narrator.box)
        self.missions = MissionOffice(self.pointer, Forces, emblem)
        self.office = PlanningOffice(Hall(post, self.pointer))
        self.reports = [report(post) for report in (UnitsReport, ProductionReport, WarReport, CombatReport)]
        self.high_command = HighCommand(InvasionAdjutant(post), self.pointer)
        orders = Orders(post, self.pointer).actions(), self.office.actions(), self.missions.actions()
        groups = self.agenda.actions(), *orders, self._report_actions()
        for action in self.high_command.actions(chain(*groups, self.pointer.actions())):
            desk.actions.add(action)

        self.gazetteer = InvasionGazetteer(self.pointer)
        self.top_bar, self.unit_panel, self.city_panel = (
            TopBar(self.agenda),
            UnitCard(post),
            CityCard(post, self.office.card),
        )
        desk.docks.add("unit", translate("invasion", "Unit"), self.unit_panel)
        desk.docks.add("city", translate("invasion", "City"), self.city_panel, tab_with="unit")
        for report in self.reports:
            report.add_dock()
        self.office.add_docks()
        self.missions.add_docks()
        self.high_command.add_docks()
        post.needs.follow_news(self.describe, post.is_over)
        post.selection_changed.connect(self._show_selection)
        post.survey_moved.connect(self._show_cards)
        self.pointer.keys.passed.connect(partial(desk.actions.trigger, "skip"))

    def _report_actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=REPORTS)
        switch = partial(switch_action, afterwards=self.notices.refresh, menu=REPORTS)
        yield from (report.action() for report in self.reports)
        title = translate("invasion", "Replay the combat report")
        yield entry(
            "replay", title, self._replay, "F7", "play", refusal=self._check_replay, starts_group=True
        )
        yield switch(AUTO_PLAY, translate("invasion", "Play it at the start of each turn"))
        title = translate("invasion", "Go to the notice of a new unit")
        yield entry("notice", title, self.notices.enter, "F8", refusal=self.notices.check, starts_group=True)
        yield switch(NOTICES["land"], translate("invasion", "Notices of new land units"))
        yield switch(NOTICES["air"], translate("invasion", "Notices of new aircraft"))

    def change_seat(self) -> None:
        canvas, side = self._desk.canvas, self.post.view.side
        self.post.forget()
        canvas.clear()
        self.board.draw_ground()
        if tiles := [*side.cities, *side.board]:
            canvas.look_near(tiles[0])

    def begin_round(self) -> None:
        self.post.selected = None
        self.post.then(self._open_round)

    def _open_round(self) -> None:
        if summary := news.summary(self._combat_report()):
            self.post.tell(summary)
        self.agenda.open_round()

    def stage(self, events: Sequence[InvasionEvent]) -> list[Step]:
        if news.is_worth_a_look(self.post.view, events):
            self.agenda.stop_passing()
        begins_turn = any(isinstance(event, RoundBegan) for event in events)
        return self._steps(events if AUTO_PLAY.get() or not begins_turn else news.this_round(events))

    def _steps(self, events: Sequence[InvasionEvent]) -> list[Step]:
        playback, steps = Playback(self.post, self.board, events), list[Step]()
        draw_opening = playback.opening()
        seat = self._desk.seat
        is_onlooker = seat.is_watching or seat.is_for_show or seat.number in seat.regencies
        for event in events:
            steps += playback.steps_of(event)
            is_chatter = is_onlooker and isinstance(event, Bogged | Interrupted | Loaded)
            if not is_chatter:
                steps += self.headline(event)
        if has_motion(steps):
            self.pointer.stand_down()
            draw_opening()
            self.top_bar.offer_skip()
        return steps

    def _combat_report(self) -> list[InvasionEvent]:
        return news.combat_report(self.post.view, self._desk.seat.news)

    def _check_replay(self) -> Message | None:
        if (refusal := self._desk.seat.check_turn()) or self._combat_report():
            return refusal
        return translate("invasion", "Nobody has attacked you since your last turn.")

    def _replay(self) -> None:
        """With animation off, the list stands in for it."""
        stage = self._desk.canvas.stage
        stage.skip()
        if stage.speed:
            self.post.then(lambda: self.post.select(self.post.selected) if self.post.unit else None)
            stage.play(self._steps(self._combat_report()))
        else:
            self._desk.docks.reveal(CombatReport.name)

    def refresh(self) -> None:
        if self.post.has_view:
            self.board.draw_ground()
        else:
            self.post.forget()
            self._desk.canvas.clear()
        self.top_bar.refresh()
        self.notices.refresh()
        for report in self.reports:
            report.refresh()
        if self.post.surveyed is not None and self._desk.seat.is_acting:
            self._show_cards()  # Survey mode outlasts a change of production.
            self.pointer.preview()
        else:
            self._show_selection()

    def describe(self, event: InvasionEvent) -> Note | None:
        return self.missions.describe(event) or news.describe(self.post.view, event)

    def verdict(self) -> Verdict:
        seat = self._desk.seat
        return story.verdict(self.post.view, [view.side for view in seat.views_at_end()], seat.people)

    def _show_selection(self) -> None:
        self.pointer.stand_down()
        self._show_cards()

    def _show_cards(self) -> None:
        if self.post.has_view:
            self.board.draw_pieces()
        self.unit_panel.refresh()
        self.city_panel.refresh()
        self.office.refresh()
        self.missions.refresh()
        self._desk.actions.refresh()
        self.high_command.refresh()

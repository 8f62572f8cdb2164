"""The parts of Battles in Time, put together: the strategic map, and the field for its battles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import ClassVar

from PySide6.QtWidgets import QStackedWidget

from rexqt.client.front import Briefing, Desk, Front, Verdict
from rexqt.client.in_time import news, story
from rexqt.client.in_time.agenda import Agenda
from rexqt.client.in_time.board import ARMY_PICTURE, COMMAND_RANGE, MARCHES, SIGHT, Board
from rexqt.client.in_time.campaign import dispatches
from rexqt.client.in_time.field.board import FieldBoard
from rexqt.client.in_time.field.orders import FieldOrders
from rexqt.client.in_time.field.playback import FieldPlayback, is_on_field
from rexqt.client.in_time.field.pointer import FieldPointer
from rexqt.client.in_time.field.post import FieldPost
from rexqt.client.in_time.gazetteer import TimeGazetteer
from rexqt.client.in_time.lesson import HINTS, TimeLesson
from rexqt.client.in_time.marches import MarchOrders
from rexqt.client.in_time.orders import Orders
from rexqt.client.in_time.panels.battle import BattlePanel
from rexqt.client.in_time.panels.reports import CityList, ScorePage, SightingList, UnitList
from rexqt.client.in_time.panels.top_bar import TopBar
from rexqt.client.in_time.panels.unit import UnitPanel
from rexqt.client.in_time.playback import Playback
from rexqt.client.in_time.pointer import Pointer
from rexqt.client.in_time.portrait import TimePortrait
from rexqt.client.in_time.post import Post
from rexqt.client.kit.need_list import NeedList
from rexqt.client.kit.overlays import ENEMY_REACH
from rexqt.client.menus import VIEW
from rexqt.client.notes import Note
from rexqt.client.offers import USUAL_RIVALS, Billing, Choice, QuickGame, SeatOption, UnitSwitch
from rexqt.client.preferences import Preference, switch_action
from rexqt.core.text import Message, translate
from rexqt.games.in_time.events import BattleBegan, BattleEnded, TimeEvent
from rexqt.games.in_time.game import IN_TIME
from rexqt.games.in_time.state import LIVERIES
from rexqt.games.in_time.tables import Rules
from rexqt.games.in_time.words import ERA_NAMES
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Call, Step
from rexqt.ui.canvas.steps import has_motion
from rexqt.ui.words import worded

_ROOM_FOR_LOG = 900
"""In a window less tall than this, the field takes the place of the docks at the bottom."""
_LEGIBLE = 32
"""Points a hex. A map that fits at this size or more opens whole."""


class TimeFront(Front):
    billing = Billing(
        translate("in-time", "March and fight, from Marathon to an alien landing."),
        translate("in-time", "Battles in Time was published by QQP; its manual names no author."),
        ARMY_PICTURE,
        ("time_spearmen", "time_war_elephant", "time_tank", "time_strider"),
    )
    quick_game = QuickGame(
        translate("in-time", "An ancient skirmish against the computer, on a new map."), IN_TIME.usual_players
    )
    sizes: ClassVar = {
        (16, 12): translate("in-time", "Small: a quick clash"),
        (24, 16): translate("in-time", "Standard"),
        (32, 22): translate("in-time", "Large: room for four"),
        (44, 30): translate("in-time", "Huge"),
    }
    ways = (dispatches.CAMPAIGN,)
    options: ClassVar = {
        "era": Choice(translate("in-time", "Era"), ERA_NAMES),
        "turn_limit": translate("in-time", "Turn limit"),
    }
    seat_options: ClassVar = {"buy_points": SeatOption(translate("in-time", "BP (0: usual)"))}
    rivals = USUAL_RIVALS
    liveries = LIVERIES
    gestures = story.GESTURES
    portrait = TimePortrait
    primer = story.PRIMER
    lesson, hints = TimeLesson, HINTS
    story = story.STORY

    top_bar: TopBar
    post: Post

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.post = post = Post(desk)
        self.board = Board(post)
        self.field = field = FieldPost(desk)
        self.field_board = FieldBoard(field)
        self.pointer = Pointer(post, self._do_next_task)
        self.field_pointer = FieldPointer(field, self.field_board, self._do_next_task)
        orders, self._field_orders = Orders(post, self.pointer), FieldOrders(field, self.field_pointer)
        self.agenda = Agenda(post, orders, self._field_orders)
        self._playback: Playback | None = None
        self._field_playback = FieldPlayback(field, self.field_board)
        self.pages = UnitList(post), CityList(post), SightingList(post), ScorePage(post), NeedList(post)
        post.needs.follow_news(self.describe, post.is_over, lambda event: news.opens_round(post.view, event))
        marches = MarchOrders(post, self.pointer)
        groups = self.agenda.actions(), orders.actions(), marches.actions(), self._field_orders.actions()
        for action in chain(*groups, (page.action() for page in self.pages), self._view_actions()):
            desk.actions.add(action)

        self.gazetteer = TimeGazetteer(self.pointer)
        self.top_bar = TopBar(post, self.agenda)
        self.unit_panel, self.battle_panel = UnitPanel(post), BattlePanel(field)
        self._cards = QStackedWidget()
        self._cards.addWidget(self.unit_panel)
        self._cards.addWidget(self.battle_panel)
        desk.docks.add("unit", translate("in-time", "Command"), self._cards)
        for page in self.pages:
            page.add_dock()
        post.selection_changed.connect(self._show_selection)
        field.selection_changed.connect(self._show_selection)
        desk.theatre.switched.connect(self._turn_card)
        self.pointer.keys.passed.connect(partial(desk.actions.trigger, "wait"))
        self.field_pointer.keys.passed.connect(partial(desk.actions.trigger, "hold"))
        self._turn_card()

    @classmethod
    def unit_switches(cls, rules: Rules) -> Sequence[UnitSwitch]:
        """There is no game without a type that takes cities."""
        optional = {kind: spec for kind, spec in rules.units.items() if not spec.captures}
        return [
            UnitSwitch(f"units.{kind}.allowed", worded(spec.name), spec.picture)
            for kind, spec in optional.items()
        ]

    def change_seat(self) -> None:
        post, view = self.post, self.post.view
        post.forget()
        self.field.forget()
        is_new = post.canvas.grid is None
        self.board.draw_ground()
        if is_new and post.canvas.camera.fitting_zoom() >= _LEGIBLE:
            post.canvas.zoom_to_fit()
        homes = [city.tile for city in view.cities] + [unit.tile for unit in view.side.units.values()]
        if post.is_private and homes:
            post.canvas.look_near(homes[0])

    def begin_round(self) -> None:
        """The muster and the first move share a turn, so the agenda watches for each phase itself."""

    def acts(self, events: Sequence[TimeEvent]) -> list[list[TimeEvent]]:
        """A battle's beginning also ends the act before it, which points out the place.

        Its result starts a new one, so that skipping the last shots does not skip that too.
        """
        acts: list[list[TimeEvent]] = []
        for event in events:
            if acts and is_on_field(acts[-1][0]) == is_on_field(event) and not isinstance(event, BattleEnded):
                acts[-1].append(event)
                continue
            if acts and isinstance(event, BattleBegan):
                acts[-1].append(event)
            acts.append([event])
        self._playback = Playback(self.post.canvas, self.post.view, events) if self.post.is_private else None
        return acts

    def stage(self, events: Sequence[TimeEvent]) -> list[Step]:
        steps = list[Step]()
        if events and is_on_field(events[0]):
            for event in events:
                steps += chain(self._field_playback.steps_of(event), self.headline(event))
            if steps:
                self._desk.theatre.switch_to(self.field.canvas)
                self.field_pointer.stand_down()
                self.field_board.hide_marks()
        elif events and (playback := self._playback):
            steps.append(playback.picture())
            for event in events:
                steps += chain(playback.steps_of(event), self.headline(event))
            if has_motion(steps):
                self._desk.theatre.switch_to(self.post.canvas)
                self.pointer.stand_down()
                self.board.hide_marks()
        if has_motion(steps):
            self.top_bar.offer_skip()
        return steps

    def refresh(self) -> None:
        if not self.post.has_view:
            self.post.forget()
            self.field.forget()
        if not self._desk.theatre.is_playing:
            self._desk.theatre.switch_to(self.field.canvas if self.field.battle else self.post.canvas)
            self._field_playback.catch_up()
        for page in self.pages:
            page.refresh()
        self._show_selection()

    def settle(self) -> None:
        if self.field.battle:
            self._field_orders.offer()
        else:
            self.agenda.offer()

    def describe(self, event: TimeEvent) -> Note | None:
        return news.describe(self.post.view, event)

    def chronicle(self, events: Sequence[TimeEvent]) -> list[Note]:
        """In a battle, its shots follow. With two people looking, they are all there is."""
        shots = self.field.commentary if self.field.battle else []
        return [*(super().chronicle(events) if self.post.is_private else []), *shots]

    def briefing(self) -> Briefing | None:
        match = self._desk.seat.local_match
        return dispatches.briefing(match) if match else None

    def verdict(self) -> Verdict:
        seat = self._desk.seat
        told = story.verdict(self.post.view, [view.side for view in seat.views_at_end()], seat.people)
        return dispatches.conclude(seat.local_match, told) if seat.local_match else told

    def headline(self, event: TimeEvent) -> list[Call]:
        return super().headline(event) if self.post.is_private else []

    def _do_next_task(self) -> None:
        self.agenda.do_next_task()

    def _view_actions(self) -> Iterator[Action]:
        def either(on_map: Action, on_field: Action) -> None:
            (on_field if self._desk.theatre.scene is self.field.canvas else on_map).run()

        def overlay(id: str, title: Message, key: str, preference: Preference[bool]) -> Action:
            return switch_action(preference, title, self.board.draw, id=id, keys=key, menu=VIEW)

        for pair in zip(self.pointer.actions(), self.field_pointer.actions(), strict=True):
            yield replace(pair[0], run=partial(either, *pair))
        yield overlay("sight", translate("in-time", "Basic and detailed sight"), "V", SIGHT)
        yield overlay("command_range", translate("in-time", "Headquarters’ range"), "Q", COMMAND_RANGE)
        yield overlay("marches", translate("client", "Planned moves"), "Ctrl+Shift+M", MARCHES)
        yield overlay("enemy_reach", translate("client", "Enemy reach"), "Ctrl+E", ENEMY_REACH)

    def _turn_card(self) -> None:
        is_on_show = self._desk.theatre.scene is self.field.canvas
        self._desk.docks.fold_bottom(is_on_show and self._desk.window.height() < _ROOM_FOR_LOG)
        if is_on_show:
            self._desk.toasts.clear()
        card = self.battle_panel if is_on_show else self.unit_panel
        self._cards.setCurrentWidget(card)
        self._cards.setFocusProxy(card)

    def _show_selection(self) -> None:
        self.board.draw()
        self.field_board.draw()
        self.pointer.stand_down()
        self.field_pointer.stand_down()
        self.unit_panel.refresh()
        self.battle_panel.refresh()
        self.top_bar.refresh()
        self._desk.actions.refresh()

"""The parts of Battles of Tau Seti, put together."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar

from PySide6.QtCore import QPointF

from rexqt.client import prompts
from rexqt.client.front import Desk, Front, Verdict
from rexqt.client.kit.agenda import TURN
from rexqt.client.kit.listing import Listing
from rexqt.client.kit.need_list import NeedList
from rexqt.client.kit.overlays import ENEMY_REACH
from rexqt.client.menus import VIEW
from rexqt.client.notes import Note
from rexqt.client.offers import AIMLESS, Billing, QuickGame, SeatOption
from rexqt.client.preferences import switch_action
from rexqt.client.tau_seti import board, news, story
from rexqt.client.tau_seti.agenda import Agenda
from rexqt.client.tau_seti.designer.dialog import Designer
from rexqt.client.tau_seti.gazetteer import SpaceGazetteer
from rexqt.client.tau_seti.gunner import Gunner
from rexqt.client.tau_seti.helm import Helm
from rexqt.client.tau_seti.lesson import HINTS, TauSetiLesson
from rexqt.client.tau_seti.lookout import Lookout
from rexqt.client.tau_seti.panels.fire import FirePanel
from rexqt.client.tau_seti.panels.groups import GroupList
from rexqt.client.tau_seti.panels.inspection import InspectionPanel
from rexqt.client.tau_seti.panels.ledger import VolleyLedger
from rexqt.client.tau_seti.panels.lists import LISTS
from rexqt.client.tau_seti.panels.ship import ShipPanel
from rexqt.client.tau_seti.panels.top_bar import TopBar
from rexqt.client.tau_seti.panels.yard import YARD, YardPanel
from rexqt.client.tau_seti.playback import Playback
from rexqt.client.tau_seti.pointer import Pointer
from rexqt.client.tau_seti.portrait import SpacePortrait
from rexqt.client.tau_seti.post import Post
from rexqt.client.tau_seti.poster import paint_skirmish
from rexqt.client.tau_seti.space.minimap import SpaceMinimap
from rexqt.client.tau_seti.space.plot import Sketch
from rexqt.client.tau_seti.space.scenes import Scene
from rexqt.client.tau_seti.space.view import SpaceView
from rexqt.client.tau_seti.standing import StandingOrders
from rexqt.core.game import HUMAN
from rexqt.core.text import Message, translate
from rexqt.games.tau_seti.commands import DefineClass
from rexqt.games.tau_seti.designs import Design
from rexqt.games.tau_seti.events import ResolutionBegan, TauSetiEvent
from rexqt.games.tau_seti.state import FACTIONS, LIVERIES
from rexqt.games.tau_seti.tables import LEVELS
from rexqt.ui.actions import Action


class TauSetiFront(Front):
    billing = Billing(
        translate("tau_seti", "Design starships, and fly them under Newton’s laws."),
        translate("tau_seti", "The manual of the original Battles of Tau Seti names no author."),
        "tau_frigate",
        paint=paint_skirmish,
    )
    quick_game = QuickGame(translate("tau_seti", "You against the computer at level 1"), (HUMAN, "easy"))
    first_game = story.FIRST_GAME
    lesson, hints = TauSetiLesson, HINTS
    options: ClassVar = {
        "bases": translate("tau_seti", "Repair bases"),
        "thrust": translate("tau_seti", "Thrust"),
        "repair": translate("tau_seti", "Modules repaired a turn"),
        "siege": translate("tau_seti", "Siege: a star base yields few VP a turn"),
        "handicap": translate("tau_seti", "The computer’s point defence goes by its level"),
    }
    seat_options: ClassVar = {"multiplier": SeatOption(translate("tau_seti", "Income ×"), is_fixed_solo=True)}
    rivals: ClassVar = {
        "easy": translate("tau_seti", "Computer: easy (level 1)"),
        "normal": translate("tau_seti", "Computer: normal (level 5)"),
        "hard": translate("tau_seti", "Computer: hard (level 9)"),
        **{
            f"level-{n}": translate("tau_seti", "Computer: level {level}").format(level=n)
            for n in range(LEVELS)
        },
        **AIMLESS,
    }
    liveries, seat_names = LIVERIES, FACTIONS
    gestures = story.GESTURES
    portrait = SpacePortrait
    primer = story.PRIMER
    story = story.STORY

    top_bar: TopBar
    post: Post

    def __init__(self, desk: Desk) -> None:
        self._desk, self.space = desk, SpaceView()
        desk.theatre.add(self.space, SpaceMinimap(self.space))
        self.post = post = Post(desk, self.space)
        self._outlooks: dict[int, tuple[QPointF, float]] = {}
        """By seat, where the camera was when their round ended."""
        self._sitter: int | None = None
        self._drafts: dict[int, Design] = {}
        """By seat, the design that they left unfinished."""
        self.agenda = Agenda(post, self._open_yard)
        self.pointer = pointer = Pointer(post, self.agenda.do_next_task)
        self._lookout, gunner = Lookout(post, pointer), Gunner(post, pointer, self.agenda.is_any_silent)
        group_list = GroupList(post)
        lists: list[Listing[Post]] = [*(listing(post) for listing in LISTS), group_list, VolleyLedger(post)]
        self.lists = {listing.name: listing for listing in lists}
        self.to_do = NeedList(post)
        groups = (
            self.agenda,
            self._lookout,
            Helm(post, pointer),
            StandingOrders(post, pointer),
            gunner,
            pointer,
        )
        self._pages = [*self.lists.values(), self.to_do]
        reports = (page.action() for page in self._pages)
        actions = chain(
            *(group.actions() for group in groups), self._actions(), group_list.entries(), reports
        )
        for action in sorted(actions, key=lambda action: action.menu == VIEW):
            desk.actions.add(action)

        self.gazetteer = SpaceGazetteer(post, pointer)
        self.top_bar = TopBar(self.agenda)
        self.ship_panel, self.fire_panel = ShipPanel(post), FirePanel(post, gunner)
        self.inspection, self.yard = InspectionPanel(post), YardPanel(post)
        desk.docks.add("ship", translate("tau_seti", "Ship"), self.ship_panel)
        desk.docks.add("fire", translate("tau_seti", "Fire"), self.fire_panel, tab_with="ship")
        desk.docks.add("inspect", translate("tau_seti", "Inspect"), self.inspection, tab_with="fire")
        desk.docks.add("yard", translate("tau_seti", "Yard"), self.yard, tab_with="inspect")
        for page in self._pages:
            page.add_dock()
        desk.docks["yard"].raise_()
        post.selection_changed.connect(self._show_selection)
        pointer.keys.passed.connect(self._pass)
        self.space.stage.skipped.connect(self.agenda.halt)

    def _actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=YARD, refusal=self.post.check_view)
        yield entry("buy", translate("tau_seti", "Buy ships and armies"), self._open_yard, "B", "credits")
        yield entry("design", translate("tau_seti", "Design a class…"), self._design, "Y", "research")
        title = translate("tau_seti", "Replay the last turn")
        yield Action("replay", title, self._replay, "V", "play", TURN, self._check_replay, starts_group=True)
        title, redraw = translate("client", "Enemy reach"), self._show_selection
        yield switch_action(ENEMY_REACH, title, redraw, id="enemy_reach", keys="Ctrl+E", menu=VIEW)

    def change_seat(self) -> None:
        self._sitter = self.post.view.side.seat
        if outlook := self._outlooks.get(self._sitter):
            self.space.camera.jump_to(*outlook)
        else:
            self._lookout.survey()
            self.post.raise_panel("ship" if self.post.view.side.ships else "yard")

    def begin_round(self) -> None:
        self.agenda.begin_round()
        self.post.then(self._open_round)

    def stage(self, events: Sequence[TauSetiEvent]) -> list[Scene]:
        self.agenda.note(events)
        if not any(isinstance(event, ResolutionBegan) for event in events):
            return []
        return self._scenes_of(events)

    def refresh(self) -> None:
        post = self.post
        if post.has_view:
            self.space.show_plot(board.plot_of(post.view, post.forecast))
        else:
            if self._sitter is not None:
                self._outlooks[self._sitter] = self.space.camera.outlook
            self._sitter = None
            post.forget()
            self.space.clear()
        self.yard.refresh()
        for page in self._pages:
            page.refresh()
        self._show_selection()

    def describe(self, event: TauSetiEvent) -> Note | None:
        return news.describe(self.post.view, event)

    def chronicle(self, events: Sequence[TauSetiEvent]) -> list[Note]:
        return news.chronicle(self.post.view, events) if events else []

    def verdict(self) -> Verdict:
        return story.verdict(self.post.view, self._desk.seat.people)

    def _scenes_of(self, events: Sequence[TauSetiEvent]) -> list[Scene]:
        """The camera goes to each fight, and then back to the ships that the player was watching."""
        space = self.space
        scenes = list(Playback(self.post.view, events).scenes())
        if scenes:
            self.pointer.stand_down()
            space.show_orders(Sketch())
            self.top_bar.offer_skip()
        focus, zoom = space.camera.outlook
        if places := self._lookout.runaways(events):
            scenes.append(Scene(then=partial(space.frame, places, closest=zoom)))
        elif any(scene.framed for scene in scenes):
            scenes.append(Scene(then=partial(space.glide_to, (focus.x(), focus.y()), zoom)))
        return scenes

    def _open_round(self) -> None:
        self._tell_news()
        self.agenda.open_round()

    def _tell_news(self) -> None:
        view = self.post.view
        notes = [
            note for event in view.side.resolution if (note := self.describe(event)) and note.is_headline
        ]
        for note in notes:
            self.post.tell(note.text, note.tone)
        if summary := news.summary(view, view.side.resolution):
            self.post.tell(summary, None)

    def _check_replay(self) -> Message | None:
        post = self.post
        return post.check_view() or (
            None if post.view.side.resolution else translate("tau_seti", "No turn has been played yet.")
        )

    def _replay(self) -> None:
        self.space.stage.skip()
        if self.space.stage.speed:
            self.post.then(self._tell_news)
            self.space.stage.play(self._scenes_of(self.post.view.side.resolution))
        else:
            self.post.tell(
                translate(
                    "tau_seti", "Animation is off, in the View menu. The battle log ([[F6]]) has every shot."
                )
            )

    def _show_selection(self) -> None:
        post = self.post
        self.pointer.stand_down()
        if post.has_view:
            self.space.show_orders(board.orders_of(post))
        for panel in (self.top_bar, self.ship_panel, self.fire_panel, self.inspection):
            panel.refresh()
        self._desk.actions.refresh()

    def _pass(self) -> None:
        if self.pointer.cursor:
            self.pointer.toggle_under_cursor()
        else:
            self.agenda.let_wait()

    def _open_yard(self) -> None:
        self._desk.docks.reveal("yard")
        self._desk.docks["yard"].activateWindow()
        self.yard.setFocus()

    def _design(self) -> None:
        post, seat = self.post, self.post.view.side.seat
        designer = Designer(post, self._drafts.pop(seat, None))
        if prompts.run(designer):
            design = designer.design
            post.act([DefineClass(design.name, design.modules)], partial(self.yard.offer, design))
            self._open_yard()
        else:
            self._drafts[seat] = designer.design

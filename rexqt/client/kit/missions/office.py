"""Planning and starting missions: the actions, and what ties the two docks to the map."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtGui import QIcon

from rexqt.client.kit.agenda import MISSIONS
from rexqt.client.kit.intents import Aim, MapIntent
from rexqt.client.kit.missions import drafts, marks, words
from rexqt.client.kit.missions.listing import MissionList
from rexqt.client.kit.missions.minding import Minder
from rexqt.client.kit.missions.planner import Planner
from rexqt.client.kit.pointer import MapPointer
from rexqt.client.notes import Note
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions import lanes, proposals
from rexqt.staff.missions.forces import AnyForces, present
from rexqt.staff.missions.forecasts import forecast
from rexqt.staff.missions.plans import (
    Mission,
    MissionNews,
    Operation,
    Supply,
    free_number,
)
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line
from rexqt.ui.tags import Tag

_DOCK = "plan"


class MissionOffice:
    def __init__(
        self,
        pointer: MapPointer[Any],
        forces_of: Callable[[Any], AnyForces],
        emblem: Callable[[Any, Any], QIcon],
    ) -> None:
        """`emblem` gives the picture of a unit in a view."""
        self.pointer, self.post, self._forces_of = pointer, pointer.post, forces_of
        self.draft: Mission | None = None
        self._number = 0
        self._among: list[PieceId] = []
        """The units that were selected together when the city was asked for."""
        self._round: tuple[int | None, int] | None = None
        """The seat and turn that the draft is for."""
        self.list = MissionList(self.post, forces_of)
        self.planner = planner = Planner(lambda unit: emblem(self.post.view, unit))
        planner.ticked.connect(self._tick)
        planner.pointed.connect(lambda id: self.post.canvas.point_out(self.forces.units[id].tile))
        planner.handle_taken.connect(self._take_handle)
        planner.pressing_on_chosen.connect(self._press_on)
        planner.confirmed.connect(self._confirm)
        planner.discarded.connect(self._put_away)
        self._minder = Minder(self.list, forces_of, self._adjust)

    @property
    def forces(self) -> AnyForces:
        return self._forces_of(self.post.view)

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=MISSIONS)
        title = translate("missions", "Take a city…")
        tip = translate(
            "missions", "Point at a city, even overseas, and the staff plans an operation to take it"
        )
        yield entry(
            "operation",
            title,
            self._aim_operation,
            "Ctrl+I",
            "operation",
            refusal=self._check_operation,
            tip=tip,
            starts_group=True,
        )
        title = translate("missions", "Ferry route…")
        tip = translate("missions", "Draw it once, and troops sent to the far side cross by themselves")
        yield entry(
            "ferry_route", title, self._aim_ferry, "Ctrl+Shift+F", "ferry", refusal=self._check_ferry, tip=tip
        )
        yield from self._minder.actions()
        yield self.list.action()

    def add_docks(self) -> None:
        self.list.add_dock()
        dock = self.post.desk.docks.add(
            _DOCK, translate("missions", "Plan"), self.planner, tab_with="unit", is_open=False
        )
        dock.visibilityChanged.connect(self._note_closing)

    def describe(self, event: object) -> Note | None:
        return words.describe(self.forces, event) if isinstance(event, MissionNews) else None

    def refresh(self) -> None:
        post = self.post
        if self.draft and not self._is_draft_good():
            self._put_away()
        self.list.refresh()
        lines, tags, ticked = list[Line](), dict[Tile, Tag](), list[Tile]()
        if post.has_view and (post.view.side.missions or self.draft):
            forces, serving = self.forces, self._minder.serving()
            for number, mission in forces.missions.items():
                if self.draft is None or number != self._number:
                    drawn = self._marks(forces, mission, number == serving)
                    lines, tags = lines + drawn.lines, tags | drawn.tags
            if self.draft:
                review = drafts.review(forces, self.draft)
                self.planner.show_draft(forces, self._number, self.draft, review)
                lines, tags = lines + review.marks.lines, tags | review.marks.tags
                ticked = [unit.tile for unit in present(forces, self.draft.units)]
        if post.canvas.grid is not None:
            post.canvas.set_lines("missions", lines)
            post.canvas.set_tags("missions", tags)
            post.canvas.set_area("missions", ticked, "zone")

    @staticmethod
    def _marks(forces: AnyForces, mission: Mission, in_full: bool) -> marks.Marks:
        if isinstance(mission, Operation):
            return marks.of_operation(mission, forecast(forces, mission), in_full)
        if isinstance(mission, Supply):
            return marks.of_supply(mission, drafts.quartermaster(forces).routes(mission), in_full)
        return marks.of_ferry(forces, mission, in_full)

    # Starting a plan.

    def _check_operation(self) -> Message | None:
        refusal: Message | None = self.post.desk.seat.check_turn()
        if refusal or self.forces.objectives:
            return refusal
        return translate("missions", "You know of no city to take. Explore first.")

    def _check_ferry(self) -> Message | None:
        return self.post.desk.seat.check_turn() or lanes.check_ships(self.forces)

    def _aim_operation(self) -> None:
        forces, here = self.forces, self.post.focus
        self._among = self.post.party
        if here in forces.objectives:
            self._plan_operation(here)
            return
        nearest = min(forces.objectives, key=lambda tile: forces.grid.distance(tile, here or Tile(0)))
        prompt = translate("missions", "Point at the city to take, and click or press Enter.")
        self.pointer.take_aim(Aim(self._at_city), prompt, nearest)

    def _at_city(self, tile: Tile) -> MapIntent:
        if tile in self.forces.objectives:
            city = words.spot(self.forces, tile)
            gist = translate("missions", "Plan an operation to take {city}").format(city=city)
            return MapIntent(None, [gist], effect=partial(self._plan_operation, tile))
        return MapIntent.refused(translate("missions", "Point at a city that is not yours."))

    def _plan_operation(self, target: Tile) -> None:
        """One that is under way against that city is adjusted. If that presses on, this is a new wave,
        and so it is if many units are selected.
        """
        forces = self.forces
        for number, mission in () if self._among else forces.missions.items():
            if isinstance(mission, Operation) and mission.target == target and not mission.presses_on:
                self._begin(number, mission)
                return
        self._begin(free_number(forces.missions), proposals.propose(forces, target, among=self._among))

    def _aim_ferry(self) -> None:
        def first(tile: Tile) -> MapIntent:
            refusal = lanes.check_pier(self.forces, tile)
            return (
                MapIntent.refused(refusal)
                if refusal
                else MapIntent(None, [translate("missions", "Start the route here")])
            )

        def second(start: Tile, tile: Tile) -> MapIntent:
            forces = self.forces
            refusal = lanes.check_piers(forces, (start, tile))
            if tile == start:  # The pointer is still where it clicked, and has done nothing wrong.
                return MapIntent(None, [translate("missions", "Now pick the other end")], refusal=refusal)
            if refusal:
                return MapIntent.refused(refusal)
            return self._pick(free_number(forces.missions), lanes.propose(forces, (start, tile)))

        prompt = translate("missions", "Pick the route's two ends: a port of yours, or any coast.")
        self.pointer.take_aim(Aim(first, onward=lambda start: Aim(partial(second, start))), prompt)

    def aim(
        self, draw_up: Callable[[Tile], tuple[int, Mission] | Message], prompt: Message, start: Tile | None
    ) -> None:
        """For a game's own missions: `draw_up` gives the number and plan for a tile, or why there is none."""

        def at(tile: Tile) -> MapIntent:
            plan = draw_up(tile)
            return MapIntent.refused(plan) if isinstance(plan, Message) else self._pick(*plan)

        self.pointer.take_aim(Aim(at), prompt, start)

    def _pick(self, number: int, draft: Mission) -> MapIntent:
        review = drafts.review(self.forces, draft)
        is_new = self.draft is None or number != self._number
        take = partial(self._begin if is_new else self._open, number, draft)
        return MapIntent(
            None, [review.gist, *review.lacks], review.tone, drawn=review.marks.lines, effect=take
        )

    def _adjust(self, number: int) -> None:
        self._begin(number, self.forces.missions[number])

    def _begin(self, number: int, draft: Mission) -> None:
        self.planner.blank()
        self._round = self.post.desk.seat.number, self.forces.turn
        self._open(number, draft)

    def _open(self, number: int, draft: Mission) -> None:
        """With nothing selected, a stray click on the map moves nobody."""
        self._number, self.draft = number, draft
        self.post.select(None)
        self.refresh()
        self.post.desk.docks.reveal(_DOCK)
        self.planner.activateWindow()
        self.planner.setFocus()

    # Changing it.

    def _is_draft_good(self) -> bool:
        seat = self.post.desk.seat
        if not seat.is_acting or self._round != (seat.number, self.forces.turn):
            return False
        return not isinstance(self.draft, Operation) or self.draft.target in self.forces.objectives

    def _tick(self, ids: list[PieceId], are_in: bool) -> None:
        assert self.draft
        self.draft = (drafts.joined if are_in else drafts.left)(self.forces, self.draft, ids)
        self.refresh()

    def _press_on(self, presses_on: bool) -> None:
        """The staff thinks again, unless the player has changed its plan."""
        forces, draft = self.forces, self.draft
        assert isinstance(draft, Operation)
        if draft == proposals.propose(forces, draft.target, draft.presses_on, self._among):
            self.draft = proposals.propose(forces, draft.target, presses_on, self._among)
        else:
            self.draft = structs.replace(draft, presses_on=presses_on)
        self.refresh()

    def _take_handle(self, handle: int) -> None:
        draft = self.draft
        assert draft
        if isinstance(draft, Supply) and handle:
            self.draft = drafts.quartermaster(self.forces).with_next_level(draft)
            self.refresh()
            return

        def at(tile: Tile) -> MapIntent:
            moved = drafts.moved(self.forces, self.draft or draft, handle, tile)
            return MapIntent.refused(moved) if isinstance(moved, Message) else self._pick(self._number, moved)

        prompt = translate("missions", "Point at the new place, and click or press Enter.")
        self.pointer.take_aim(Aim(at), prompt, drafts.held(draft, handle))

    def _confirm(self) -> None:
        assert self.draft
        command = drafts.command(self.forces, self._number, self.draft)
        if refusal := self.post.check(command):
            self.post.tell(refusal)
            return
        self._put_away()
        self.post.desk.docks.reveal(self.list.name)
        self.post.act([command], partial(self._confirmed, command.number))

    def _confirmed(self, number: int) -> None:
        self.list.table.select_key(number)
        self.post.move_on()

    def _note_closing(self) -> None:
        if self.draft and self.post.desk.docks[_DOCK].isHidden():
            self._put_away()

    def _put_away(self) -> None:
        desk, self.draft = self.post.desk, None
        self.planner.blank()
        self.pointer.stand_down()
        desk.docks[_DOCK].hide()
        self.post.raise_panel("unit")
        desk.theatre.setFocus()
        self.refresh()

"""What can be laid over the map: every planned move, the known enemies' reach, and fuel range."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from time import perf_counter
from typing import Any

from PySide6.QtCore import QTimer

from rexqt.client.kit.adjutant import Adjutant, Itinerary
from rexqt.client.menus import VIEW
from rexqt.client.preferences import Preference, switch_action
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.staff.missions.steering import Course
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Line

PLANS = Preference("view/planned_moves", (False, True))
ENEMY_REACH = Preference("view/enemy_reach", (False, True))
FUEL_RANGE = Preference("view/fuel_range", (False, True))
GESTURES = (
    (
        translate("client", "Solid line, dashed line"),
        translate("client", "A planned move: this turn’s part, and the rest"),
    ),
    (
        translate("client", "Red hatching"),
        translate("client", "Known enemies could attack here in their next turn"),
    ),
    (
        translate("client", "Red dashes, gold dashes"),
        translate("client", "How far its fuel goes: one way, and there and back"),
    ),
)
_SLICE = 0.008
"""Seconds of finding routes between two chances to paint."""
_MOST_RANGES = 8
"""Of a party's units, the first so many."""


class Overlays:
    def __init__(self, adjutant: Adjutant[Any, Any]) -> None:
        self._adjutant, self._post, self._canvas = adjutant, adjutant.post, adjutant.post.canvas
        self._drawn_for: object = None
        self._plans: dict[PieceId, list[Line]] = {}
        self._courses: dict[PieceId, Course] = {}
        self._unplanned: list[PieceId] = []
        self._planning = QTimer(self._post, singleShot=True, interval=0)
        self._planning.timeout.connect(self._plan_some)

    @property
    def is_busy(self) -> bool:
        return bool(self._unplanned)

    def actions(self) -> Iterator[Action]:
        def follow(preference: Preference[bool], told: Message) -> None:
            self.refresh()
            if preference.get():
                self._post.tell(told, None)

        def switch(preference: Preference[bool], title: Message, key: str, told: Message) -> Action:
            afterwards, is_first = partial(follow, preference, told), preference is PLANS
            return switch_action(preference, title, afterwards, keys=key, menu=VIEW, starts_group=is_first)

        told = translate("client", "Planned moves: solid for this turn, dashed for later ones.")
        yield switch(PLANS, translate("client", "Planned moves"), "Ctrl+Shift+M", told)
        told = translate("client", "Hatching: what enemies seen this turn or last could attack next.")
        yield switch(ENEMY_REACH, translate("client", "Enemy reach"), "Ctrl+E", told)
        told = translate(
            "client", "Red dashes: as far as the selected unit’s fuel goes. Gold: there and back."
        )
        yield switch(FUEL_RANGE, translate("client", "Fuel range"), "Ctrl+Shift+U", told)

    def refresh(self) -> None:
        post, seat = self._post, self._post.desk.seat
        if not post.has_view:
            self._drawn_for, self._plans, self._unplanned = None, {}, []
            return
        self._draw_fuel()
        occasion = seat.number, seat.revision, seat.is_acting, PLANS.get(), ENEMY_REACH.get()
        if occasion != self._drawn_for:
            self._drawn_for = occasion
            self._canvas.set_area(
                "threat", self._adjutant.enemy_reach() if ENEMY_REACH.get() else (), "threat"
            )
            self._replan()

    def _draw_fuel(self) -> None:
        adjutant, post = self._adjutant, self._post
        ids = [id for id in post.party or [post.selected] if id in adjutant.units]
        if not FUEL_RANGE.get():
            ids = [] if post.party else [id for id in ids if adjutant.flies(adjutant.units[id])]
        ranges = [each for id in ids[:_MOST_RANGES] if (each := adjutant.fuel_range(adjutant.units[id]))]
        self._canvas.set_area("fuel", (tile for each in ranges for tile in each.one_way), "limit")
        self._canvas.set_area("return", (tile for each in ranges for tile in each.and_back), "range")

    def _replan(self) -> None:
        """Lines that still start at their units stand in until the new ones are found."""
        units = self._adjutant.units if PLANS.get() else {}
        self._plans = {
            id: lines
            for id, lines in self._plans.items()
            if id in units and lines[0].tiles[0] == units[id].tile
        }
        forces = self._adjutant.forces if units else None
        self._unplanned, self._courses = list(units), self._adjutant.courses(forces) if forces else {}
        self._plan_some()
        self._draw_plans()

    def _plan_some(self) -> None:
        if not self._post.has_view or not self._unplanned:
            return
        units, until = self._adjutant.units, perf_counter() + _SLICE
        while self._unplanned and perf_counter() < until:
            id = self._unplanned.pop()
            self._plans.pop(id, None)
            if id in units and (itinerary := self._itinerary(units[id])) and itinerary.route:
                self._plans[id] = _lines(units[id].tile, itinerary)
        if self._unplanned:
            self._planning.start()
        else:
            self._draw_plans()

    def _itinerary(self, unit: Any) -> Itinerary | None:
        if unit.id not in self._courses:
            return self._adjutant.itinerary(unit)
        way, route = self._courses[unit.id]
        spent = accumulate((way.ground[tile] for tile in route), initial=0)
        return Itinerary(route, [int(points // way.pace) for points in spent][:-1])

    def _draw_plans(self) -> None:
        self._canvas.set_lines("plans", (line for lines in self._plans.values() for line in lines))


def _lines(start: Tile, itinerary: Itinerary) -> list[Line]:
    tiles, now = [start, *itinerary.route], list(itinerary.turns).count(0)
    lines = [Line(tiles[: now + 1], "info", arrow=True), Line(tiles[now:], "muted", dashed=True, arrow=True)]
    return [line for line in lines if len(line.tiles) > 1]

"""Giving a unit a duty, pausing and resuming: the actions, and what the map shows of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from rexqt.client.kit.agenda import STANDING_ORDERS
from rexqt.client.kit.duty_words import HINDRANCES
from rexqt.client.kit.intents import Aim, MapIntent, turn_stops
from rexqt.client.kit.pointer import NAME_WAYPOINTS, MapPointer
from rexqt.core.game import PieceId
from rexqt.core.grid import Grid, Tile
from rexqt.core.text import Message, translate
from rexqt.staff import shelving
from rexqt.staff.duties import Plan
from rexqt.staff.missions.plans import mission_of
from rexqt.staff.orders import AnyDuty, Circuit, Escort, Survey, Waypoints
from rexqt.staff.shelving import WIDEST_SURVEY, Ordered
from rexqt.ui.actions import Action
from rexqt.ui.canvas import Tag

_SURVEY_RADIUS = 3


def mark_fuel_stops(intent: MapIntent, start: Tile, plan: Plan) -> None:
    if plan.fuel_stops:
        tiles = [start, *plan.route]
        intent.tags |= {tiles[steps]: Tag([("refuel", "")], "warning") for steps in plan.fuel_stops}
        intent.lines.append(translate("client", "It stops for fuel %n times", None, len(plan.fuel_stops)))


def show_plan(
    intent: MapIntent, view: Any, unit: Ordered, order: AnyDuty, plan: Plan, turns: Sequence[int]
) -> None:
    """Fill in an intent that has only its gist. `turns` says how many from now each step is taken."""
    grid: Grid = view.grid
    if isinstance(order, Waypoints | Circuit):
        intent.tags = {tile: Tag([("waypoints", str(n))]) for n, tile in enumerate(order.points, 1)}
    elif isinstance(order, Survey):
        intent.area = grid.within(order.centre, order.radius)
    elif isinstance(order, Escort) and (ward := view.side.units.get(order.ward)):
        intent.tags = {ward.tile: Tag([("escort", "")])}
    if plan.stop:
        intent.refusal = HINDRANCES[plan.stop].format(unit=view.title(unit))
        intent.lines, intent.tone = [intent.refusal], "danger"
        return
    intent.route = plan.route
    if isinstance(order, Waypoints | Circuit) and turns:
        intent.stops = turn_stops(plan.route, turns, view.public.turn)
        text = translate("client", "%n steps: arrives on turn {turn}", None, len(turns))
        if isinstance(order, Circuit):
            text = translate("client", "%n steps: once round by turn {turn}", None, len(turns))
        intent.lines.append(text.format(turn=view.public.turn + turns[-1]))
    mark_fuel_stops(intent, unit.tile, plan)


class DutyOrders:
    """A game gives its commands, and says what giving a duty would do."""

    def __init__(self, pointer: MapPointer[Any]) -> None:
        self.pointer, self.post = pointer, pointer.post
        pointer.via = self._first_waypoint

    @property
    def unit(self) -> Ordered:
        unit: Ordered = self.post.unit
        return unit

    def check_mobile(self) -> Message | None:
        """Why no duty can be given now."""
        raise NotImplementedError

    def intent(self, order: AnyDuty, gist: Message) -> MapIntent:
        raise NotImplementedError

    def pause_command(self) -> object:
        raise NotImplementedError

    def resuming(self) -> Iterator[object]:
        """The command, and then the march."""
        raise NotImplementedError

    def there_and_back(self, tile: Tile) -> MapIntent:
        """A patrol of one point."""
        gist = translate("client", "Patrol to here and back")
        return self.intent(Circuit((tile, self.unit.tile)), gist)

    def actions(self, waypoints_key: str, escort_key: str) -> Iterator[Action]:
        entry = partial(Action, menu=STANDING_ORDERS, refusal=self.check_mobile)
        title = translate("client", "Waypoints")
        tip = translate("client", "Go by several points. Shift-click on the map does the same")
        yield entry(
            "waypoints", title, self._waypoints, waypoints_key, "waypoints", tip=tip, starts_group=True
        )
        tip = translate("client", "Keep an area in sight, going to the ground that is longest unseen")
        yield entry("survey_area", translate("client", "Survey"), self._survey, "Shift+K", "survey", tip=tip)
        tip = translate("client", "Keep beside another unit, and leave it only to refuel")
        yield entry("escort", translate("client", "Escort"), self._escort, escort_key, "escort", tip=tip)
        title, tip = (
            translate("client", "Pause"),
            translate("client", "Set its order aside until you resume it"),
        )
        refusal = partial(self._check, shelving.check_pause)
        yield entry("pause_order", title, self._pause, "Ctrl+P", "suspend", tip=tip, refusal=refusal)
        title = translate("client", "Resume")
        tip = translate("client", "Take up the order that was paused or interrupted")
        refusal = partial(self._check, shelving.check_resume)
        yield entry("resume_order", title, self._resume, "Ctrl+R", "play", tip=tip, refusal=refusal)

    def patrol(self) -> None:
        prompt = translate(
            "client", "Patrol: click the far end. Shift-click or Shift+Enter adds a point first."
        )
        self.pointer.take_aim(self._patrolling(()), prompt)

    def _check(self, check: Callable[[Ordered], Message | None]) -> Message | None:
        refusal: Message | None = self.post.check_unit()
        return refusal or check(self.unit)

    def _pause(self) -> None:
        self.post.do(self.pause_command())

    def _resume(self) -> None:
        self.post.order(self.resuming())

    def _waypoints(self) -> None:
        self.pointer.take_aim(self._going(())._replace(gathers=True), NAME_WAYPOINTS)

    def _first_waypoint(self) -> None:
        """Through the action, which a party obeys too."""
        if self.post.party or not self.check_mobile():
            self.post.desk.actions.trigger("waypoints")

    def _going(self, points: tuple[Tile, ...]) -> Aim:
        def intent(tile: Tile) -> MapIntent:
            whole = with_point(points, tile)
            gist = translate("client", "Go here by %n waypoints", None, len(whole) - 1)
            return self.intent(Waypoints(whole), gist if whole[1:] else translate("client", "Go here"))

        return Aim(intent, via=lambda tile: self._going(with_point(points, tile)))

    def _patrolling(self, points: tuple[Tile, ...]) -> Aim:
        def intent(tile: Tile) -> MapIntent:
            if not points:
                return self.there_and_back(tile)
            whole = with_point(with_point(points, tile), self.unit.tile)
            return self.intent(
                Circuit(whole), translate("client", "Patrol round %n points", None, len(whole))
            )

        return Aim(intent, via=lambda tile: self._patrolling(with_point(points, tile)))

    def _survey(self) -> None:
        grid: Grid = self.post.view.grid

        def intent(centre: Tile, radius: int = _SURVEY_RADIUS) -> MapIntent:
            radius = max(1, min(WIDEST_SURVEY, radius))
            gist = translate("client", "Survey to a radius of {radius}").format(radius=radius)
            return self.intent(Survey(centre, radius), gist)

        def sizing(centre: Tile) -> Aim:
            return Aim(lambda edge: intent(centre, grid.distance(centre, edge)))

        prompt = translate(
            "client", "Survey: click the centre. For another size, shift-click it and click the edge."
        )
        self.pointer.take_aim(Aim(intent, via=sizing), prompt)

    def _escort(self) -> None:
        def intent(tile: Tile) -> MapIntent:
            if (ward := self._ward_at(tile)) is None:
                return MapIntent.refused(translate("client", "Choose another of your own units."))
            name = self.post.view.title(self.post.view.side.units[ward])
            return self.intent(Escort(ward), translate("client", "Escort {unit}").format(unit=name))

        self.pointer.take_aim(Aim(intent), translate("client", "Choose the unit to escort."))

    def _ward_at(self, tile: Tile) -> PieceId | None:
        """Of several, one that moves, and the one with the most aboard."""
        view = self.post.view
        there = [unit for unit in view.side.units.values() if unit.tile == tile and unit is not self.unit]
        there.sort(
            key=lambda unit: (not view.spec(unit).speed, -len(unit.holds), not view.spec(unit).carries)
        )
        return PieceId(there[0].id) if there else None


def is_occupied(view: Any, unit: Ordered) -> bool:
    """Whether it has an order in force, or serves a mission."""
    return unit.order is not None or mission_of(view.side.missions, unit.id) is not None


def check_clear(view: Any, unit: Ordered) -> Message | None:
    return None if unit.former or is_occupied(view, unit) else translate("client", "It has no orders.")


def orders_on_card(unit: Ordered) -> Iterator[str]:
    """Pause and Resume are there only when they can be used."""
    if not shelving.check_resume(unit):
        yield "resume_order"
    if not shelving.check_pause(unit):
        yield "pause_order"


def with_point(points: tuple[Tile, ...], tile: Tile) -> tuple[Tile, ...]:
    return points if points[-1:] == (tile,) else (*points, tile)

"""Standing orders on the strategic map: giving them, pausing them and resuming them."""

from collections.abc import Iterator, Mapping
from functools import partial

from rexqt.client.in_time import intents
from rexqt.client.in_time.pointer import Pointer
from rexqt.client.in_time.post import Post
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.duties import with_point
from rexqt.client.kit.halts import Halts
from rexqt.client.kit.intents import Aim
from rexqt.client.kit.pointer import NAME_WAYPOINTS
from rexqt.core.game import PieceId
from rexqt.core.grid import Tile
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import GiveOrder
from rexqt.games.in_time.state import March, OnHold, Scouting, Unit
from rexqt.ui.actions import Action


class MarchOrders:
    forces = None

    def __init__(self, post: Post, pointer: Pointer) -> None:
        self.post, self._pointer = post, pointer
        pointer.via = self._lay_waypoints

    def actions(self) -> Iterator[Action]:
        post, entry = self.post, partial(Action, menu=ORDERS, refusal=self.post.check_moving)
        tip = translate("client", "Go by several points. Shift-click on the map does the same")
        title = translate("client", "Waypoints")
        yield entry(
            "waypoints", title, self._lay_waypoints, "Shift+M", "waypoints", tip=tip, starts_group=True
        )
        tip = translate("in-time", "Each turn it goes where it sees most, out of reach of known enemies.")
        yield entry("explore", translate("in-time", "Explore"), self._explore, "Shift+X", "explore", tip=tip)
        title, refusal = translate("client", "Pause"), self._check_pause
        yield entry(
            "pause", title, lambda: post.do(self.pause(self._unit)), "Ctrl+P", "suspend", refusal=refusal
        )
        title, refusal = translate("client", "Resume"), self._check_resume
        yield entry(
            "resume", title, lambda: post.do(self.resume(self._unit)), "Ctrl+R", "play", refusal=refusal
        )
        yield from Halts(self).actions()

    @property
    def units(self) -> Mapping[PieceId, Unit]:
        """None can be given an order during a battle."""
        return {} if self.post.check_map() else self.post.view.side.units

    def is_marching(self, unit: Unit) -> bool:
        return isinstance(unit.order, March)

    def is_paused(self, unit: Unit) -> bool:
        return isinstance(unit.order, OnHold)

    def pause(self, unit: Unit) -> GiveOrder:
        assert isinstance(unit.order, March)
        return GiveOrder(unit.id, OnHold(unit.order))

    def resume(self, unit: Unit) -> GiveOrder:
        assert isinstance(unit.order, OnHold)
        return GiveOrder(unit.id, unit.order.march)

    def cancel(self, unit: Unit) -> GiveOrder:
        return GiveOrder(unit.id, None)

    @property
    def _unit(self) -> Unit:
        assert self.post.unit
        return self.post.unit

    def _check_pause(self) -> Message | None:
        idle = translate("in-time", "It is not on the march.")
        return self.post.check_unit() or (None if self.is_marching(self._unit) else idle)

    def _check_resume(self) -> Message | None:
        none = translate("in-time", "It has no paused march.")
        return self.post.check_unit() or (None if self.is_paused(self._unit) else none)

    def _explore(self) -> None:
        self.post.order([GiveOrder(self._unit.id, Scouting())])

    def _lay_waypoints(self) -> None:
        if not self.post.check_moving():
            self._pointer.take_aim(self._going(())._replace(gathers=True), NAME_WAYPOINTS)

    def _going(self, points: tuple[Tile, ...]) -> Aim:
        return Aim(
            lambda tile: intents.touring(self.post.view, self._unit, with_point(points, tile)),
            via=lambda tile: self._going(with_point(points, tile)),
        )

"""Standing orders on the strategic map: giving them, pausing them and drawing them."""

from collections.abc import Callable, Iterator
from functools import partial

from rexqt.client.in_time import intents
from rexqt.client.in_time.pointer import Pointer
from rexqt.client.in_time.post import Post
from rexqt.client.kit.agenda import ORDERS, TURN
from rexqt.client.kit.pointer import Aim
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import GiveOrder
from rexqt.games.in_time.state import March, OnHold, Scouting, Unit, goals_of
from rexqt.ui.actions import Action

Change = Callable[[Unit], GiveOrder | None]
"""None for a unit to which it does not apply."""


def _pause(unit: Unit) -> GiveOrder | None:
    return GiveOrder(unit.id, OnHold(unit.order)) if isinstance(unit.order, March) else None


def _resume(unit: Unit) -> GiveOrder | None:
    return GiveOrder(unit.id, unit.order.march) if isinstance(unit.order, OnHold) else None


def _stop(unit: Unit) -> GiveOrder | None:
    return GiveOrder(unit.id, None) if isinstance(unit.order, March | OnHold) else None


class MarchOrders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=ORDERS, refusal=self._post.check_moving)
        tip = translate("in-time", "Add places for it to march through, one after another.")
        title = translate("in-time", "Waypoints")
        yield entry("waypoints", title, self._add_waypoint, "Shift+M", "line", tip=tip, starts_group=True)
        tip = translate("in-time", "Each turn it goes where it sees most, out of reach of known enemies.")
        yield entry("explore", translate("in-time", "Explore"), self._explore, "Shift+X", "explore", tip=tip)
        none = translate("in-time", "It is not on the march.")
        yield self._for_one("pause", translate("in-time", "Pause"), "Ctrl+P", "suspend", _pause, none)
        none = translate("in-time", "It has no paused march.")
        yield self._for_one("resume", translate("in-time", "Resume"), "Ctrl+R", "play", _resume, none)
        none = translate("in-time", "No unit is on the march.")
        yield self._for_all("pause_all", translate("in-time", "Pause all marches"), "P", _pause, none)
        yield self._for_all("stop_all", translate("in-time", "Cancel all marches"), "X", _stop, none)
        none = translate("in-time", "No march is paused.")
        yield self._for_all("resume_all", translate("in-time", "Resume all marches"), "R", _resume, none)

    def _for_one(self, id: str, title: Message, key: str, icon: str, change: Change, none: Message) -> Action:
        post = self._post

        def commands() -> list[GiveOrder]:
            return [command] if post.unit and (command := change(post.unit)) else []

        def refusal() -> Message | None:
            return post.check_unit() or (None if commands() else none)

        return Action(id, title, lambda: post.do(*commands()), key, icon, ORDERS, refusal)

    def _for_all(self, id: str, title: Message, letter: str, change: Change, none: Message) -> Action:
        post = self._post

        def commands() -> list[GiveOrder]:
            return [command for unit in post.view.side.units.values() if (command := change(unit))]

        def refusal() -> Message | None:
            return post.check_map() or (None if commands() else none)

        return Action(id, title, lambda: post.do(*commands()), f"Ctrl+Shift+{letter}", None, TURN, refusal)

    def _explore(self) -> None:
        assert self._post.unit
        self._post.order([GiveOrder(self._post.unit.id, Scouting())])

    def _add_waypoint(self) -> None:
        view, unit = self._post.view, self._post.unit
        assert unit
        prompt = translate("in-time", "Click each waypoint, or move the cursor and press Enter. Esc ends.")
        aim = Aim(partial(intents.extending, view, unit), self._add_waypoint)
        self._pointer.take_aim(aim, prompt, (unit.tile, *goals_of(unit.order))[-1])

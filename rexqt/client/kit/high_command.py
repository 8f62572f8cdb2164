"""The parts with which a large force is commanded, put together for a front."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from rexqt.client.kit import overlays, picking
from rexqt.client.kit.adjutant import Adjutant
from rexqt.client.kit.agenda import TURN
from rexqt.client.kit.need_list import NeedList
from rexqt.client.kit.party_card import PartyCard
from rexqt.client.kit.party_orders import PartyOrders
from rexqt.client.kit.pointer import MapPointer
from rexqt.core.text import Message, translate
from rexqt.ui.actions import Action

GESTURES = (*picking.GESTURES, *overlays.GESTURES)


class HighCommand:
    def __init__(self, adjutant: Adjutant[Any, Any], pointer: MapPointer[Any]) -> None:
        self._adjutant, self._post = adjutant, adjutant.post
        self.picking, self.orders = picking.Picking(adjutant, pointer), PartyOrders(adjutant, pointer)
        self.overlays = overlays.Overlays(adjutant)
        self.need_list, self.card = NeedList(self._post), PartyCard(adjutant, self.picking, self.orders)
        self._party: list[Any] = []

    def actions(self, others: Iterable[Action]) -> Iterator[Action]:
        """The front's own, made fit for many units; and these parts'."""
        yield from map(self.orders.widen, others)
        yield from self._halts()
        yield from self.picking.actions()
        yield replace(self.card.action(), menu=picking.SELECT)
        yield self.need_list.action()
        yield from self.overlays.actions()

    def add_docks(self) -> None:
        """After the front's own, whose numbered keys are then undisturbed."""
        self.need_list.add_dock().show()
        self.card.add_dock()

    def refresh(self) -> None:
        """The view or the selection has changed, and the board and the actions have been refreshed."""
        post, party = self._post, self._post.party
        if not set(party) <= set(self._party) or not party:
            self.orders.failures = {}
        self._party = party
        if party:
            post.canvas.select_many(self._adjutant.units[id].tile for id in party)
            post.canvas.set_area("reach", ())
            post.canvas.set_targets(())
        for part in (self.overlays, self.need_list, self.card):
            part.refresh()

    def _halts(self) -> Iterator[Action]:
        adjutant, post = self._adjutant, self._post

        def for_all(
            suits: Callable[[Any], bool],
            command: Callable[[Any], Any],
            told: Callable[[int], Message],
            none: Message,
        ) -> dict[str, Any]:
            def run() -> None:
                ids = [id for id, unit in adjutant.units.items() if suits(unit)]
                self.orders.order_each(ids, lambda id: [command(adjutant.units[id])], told=told)

            def refusal() -> Message | None:
                return post.desk.seat.check_turn() or (
                    None if any(map(suits, adjutant.units.values())) else none
                )

            return {"run": run, "refusal": refusal, "menu": TURN}

        idle = translate("client", "No unit is on the march.")
        pausing = for_all(
            adjutant.is_marching,
            adjutant.pause,
            lambda n: translate("client", "Paused %n orders. Ctrl+Shift+R resumes them.", None, n),
            idle,
        )
        resuming = for_all(
            adjutant.is_paused,
            adjutant.resume,
            lambda n: translate("client", "Resumed %n orders.", None, n),
            translate("client", "No order is paused."),
        )
        stopping = for_all(
            lambda unit: adjutant.is_marching(unit) or adjutant.is_paused(unit),
            adjutant.cancel,
            lambda n: translate("client", "Cancelled %n orders. Undo brings them back.", None, n),
            idle,
        )
        title = translate("client", "Pause all marches")
        yield Action("pause_all", title, keys="Ctrl+Shift+P", icon="suspend", starts_group=True, **pausing)
        yield Action(
            "resume_all", translate("client", "Resume all"), keys="Ctrl+Shift+R", icon="play", **resuming
        )
        yield Action(
            "stop_all", translate("client", "Stop all marches"), keys="Ctrl+Shift+X", icon="clear", **stopping
        )

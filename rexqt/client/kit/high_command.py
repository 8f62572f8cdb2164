"""The parts with which a large force is commanded, put together for a front."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rexqt.client.kit import overlays, picking
from rexqt.client.kit.adjutant import Adjutant
from rexqt.client.kit.agenda import SELECT
from rexqt.client.kit.halts import Halts
from rexqt.client.kit.need_list import NeedList
from rexqt.client.kit.party_card import PartyCard
from rexqt.client.kit.party_orders import PartyOrders
from rexqt.client.kit.pointer import MapPointer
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
        yield from Halts(self._adjutant).actions()
        yield from self.picking.actions()
        yield replace(self.card.action(), menu=SELECT)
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

"""The Orders menu: buying, and what the selected unit can be told to do."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.in_time import intents
from rexqt.client.in_time.pointer import Pointer
from rexqt.client.in_time.post import Post
from rexqt.client.in_time.rosters.builder import BluffDialog, BuyDialog, ReinforceDialog
from rexqt.client.in_time.rosters.swapping import SwapDialog
from rexqt.client.in_time.vanguard import next_forward
from rexqt.client.kit.agenda import ORDERS
from rexqt.client.kit.intents import Aim
from rexqt.core.game import PieceId
from rexqt.core.text import Message, translate
from rexqt.games.in_time.commands import Bluff, Buy, GiveOrder, Reinforce
from rexqt.games.in_time.rules import buying, regrouping
from rexqt.games.in_time.state import Order, Unit
from rexqt.staff.orders import Standby, Wait
from rexqt.ui.actions import Action


class Orders:
    def __init__(self, post: Post, pointer: Pointer) -> None:
        self._post, self._pointer = post, pointer

    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=ORDERS)
        yield entry("buy", translate("in-time", "Buy a unit…"), self.buy, "B", "add", refusal=self.check_buy)
        title = translate("in-time", "Default army")
        tip = translate("in-time", "Spend your buy points on a mixed force, placed for you.")
        yield entry(
            "default_army", title, self.buy_default, "D", "auto", refusal=self._check_default, tip=tip
        )
        title = translate("in-time", "Move to")
        yield entry(
            "move_to", title, self._move_to, "M", "move_to", refusal=self._check_move_to, starts_group=True
        )
        moving = partial(entry, refusal=self._post.check_moving)
        yield moving("wait", translate("in-time", "Wait"), partial(self._give, Wait()), "W", "wait")
        yield moving(
            "standby", translate("in-time", "Stand by"), partial(self._give, Standby()), "S", "standby"
        )
        title = translate("in-time", "Clear orders")
        yield moving(
            "clear_orders", title, partial(self._give, None), "X", "clear", refusal=self._check_clear
        )
        title = translate("in-time", "Reinforce…")
        yield entry("reinforce", title, self._reinforce, "R", "repair", refusal=self._check_reinforce)
        title = translate("in-time", "Swap pieces…")
        yield entry("swap", title, self._swap, "P", "flip_sideways", refusal=self._check_swap)
        title = translate("in-time", "False roster…")
        yield entry("bluff", title, self._bluff, "L", "survey", refusal=self._check_bluff)

    def check_buy(self) -> Message | None:
        if refusal := self._post.check_map():
            return refusal
        if buying.sites(self._post.view):
            return None
        return translate("in-time", "None of your supply cities has room for a new unit.")

    def buy(self, *, is_suggested: bool = False) -> None:
        """It goes on the hex that is picked out, or the only one that will do, or else the next clicked."""
        post, sites = self._post, buying.sites(self._post.view)
        chosen = post.inspected if post.view.public.is_mustering else post.tile
        site = chosen if chosen is not None and chosen in sites else sites[0]
        dialog = BuyDialog(post.desk.window, post.view, site)
        if is_suggested:
            dialog.suggest()
        if not prompts.run(dialog):
            return
        purchase = dialog.command()
        if post.view.rules.units[purchase.kind].bluffs:
            bluff = BluffDialog(post.desk.window, post.view, purchase.kind, purchase.false_roster)
            if not prompts.run(bluff):
                return
            purchase = Buy(purchase.kind, site, purchase.pieces, bluff.roster)
        if site == chosen or len(sites) == 1:
            post.act([purchase], self._select_newest)
            return
        prompt = translate(
            "in-time", "Place the unit: click a marked hex, or move the cursor and press Enter."
        )
        post.canvas.set_area("reach", ())
        post.canvas.set_area("sites", sites)
        home = next((city.tile for city in post.view.cities if city.tile in sites), site)
        self._pointer.take_aim(
            Aim(partial(intents.placing, post.view, purchase), self._select_newest), prompt, home
        )

    def buy_default(self) -> None:
        self._post.act(iter(lambda: next_forward(self._post.view), None), self._select_newest)

    @property
    def _unit(self) -> Unit:
        assert self._post.unit
        return self._post.unit

    def _select_newest(self) -> None:
        self._post.select(PieceId(self._post.view.side.last_id))

    def _check_default(self) -> Message | None:
        if refusal := self.check_buy():
            return refusal
        return (
            None if next_forward(self._post.view) else translate("in-time", "You cannot afford another unit.")
        )

    def _check_move_to(self) -> Message | None:
        if refusal := self._post.check_unit():
            return refusal
        view = self._post.view
        return regrouping.check_can_station(view, self._unit) if view.public.is_mustering else None

    def _move_to(self) -> None:
        prompt = translate("in-time", "Click where it should go, or move the cursor and press Enter.")
        self._pointer.take_aim(Aim(partial(intents.going, self._post.view, self._unit)), prompt)

    def _give(self, order: Order | None) -> None:
        self._post.order([GiveOrder(self._unit.id, order)])

    def _check_clear(self) -> Message | None:
        return self._post.check_unit() or (
            None if self._unit.order else translate("in-time", "It has no orders.")
        )

    def _check_reinforce(self) -> Message | None:
        return self._post.check_unit() or buying.check_can_reinforce(self._post.view, self._unit)

    def _reinforce(self) -> None:
        dialog = ReinforceDialog(self._post.desk.window, self._post.view, self._unit)
        if prompts.run(dialog):
            self._post.do(Reinforce(self._unit.id, dialog.roster))

    def _partners(self) -> list[Unit]:
        """The others in its hex, those that it can swap with first."""
        view, unit = self._post.view, self._unit
        others = [other for other in view.units_at(unit.tile) if other is not unit]
        return sorted(others, key=lambda other: regrouping.check_can_swap(view, unit, other) is not None)

    def _check_swap(self) -> Message | None:
        return self._post.check_unit() or regrouping.check_can_swap(
            self._post.view, self._unit, (self._partners() or [self._unit])[0]
        )

    def _swap(self) -> None:
        dialog = SwapDialog(self._post.desk.window, self._post.view, self._unit, self._partners()[0])
        if prompts.run(dialog):
            self._post.order([dialog.command()])

    def _check_bluff(self) -> Message | None:
        return self._post.check_unit() or self._post.check(Bluff(self._unit.id, self._unit.false_roster))

    def _bluff(self) -> None:
        unit = self._unit
        dialog = BluffDialog(self._post.desk.window, self._post.view, unit.kind, unit.false_roster)
        if prompts.run(dialog):
            self._post.do(Bluff(unit.id, dialog.roster))

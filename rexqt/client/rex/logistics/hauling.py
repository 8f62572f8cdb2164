"""Packing and unpacking containers, where resources are not pooled."""

from collections.abc import Iterator
from functools import partial

from rexqt.client import prompts
from rexqt.client.rex.department import Department
from rexqt.client.rex.logistics import WORKS_MENU, stocks
from rexqt.client.rex.logistics.packing import PackDialog
from rexqt.core.text import Message, translate
from rexqt.games.rex.commands import Pack, Unpack
from rexqt.games.rex.state import Piece, Unit
from rexqt.ui.actions import Action


class Hauling(Department):
    def actions(self) -> Iterator[Action]:
        entry = partial(Action, menu=WORKS_MENU)
        yield entry(
            "pack",
            translate("rex", "Pack…"),
            self._pack,
            "Shift+P",
            "pack",
            refusal=self._check_pack,
            tip=translate("rex", "Put some of this base’s stock in containers, for a porter to haul"),
        )
        yield entry(
            "unpack",
            translate("rex", "Unpack"),
            self._unpack,
            "Shift+U",
            "unpack",
            refusal=self._check_unpack,
            tip=translate(
                "rex", "Empty this container, or all that are in this porter or base, into the stock"
            ),
        )

    def refresh(self) -> None:
        if self.post.has_view:
            for id in ("pack", "unpack"):
                self.post.desk.actions[id].setVisible(self.post.view.hauls)

    def orders_for(self, unit: Unit) -> Iterator[str]:
        view = self.post.view
        if not view.hauls:
            return
        if view.is_base(unit) or (view.rules.container in view.spec(unit).carries and view.shelter(unit)):
            yield "pack"
        if view.is_base(unit) or self._containers(unit):
            yield "unpack"

    def status_of(self, unit: Unit) -> Iterator[Message]:
        view = self.post.view
        if view.spec(unit).carries and (containers := self._containers(unit)):
            yield translate("rex", "containers with {goods}").format(goods=_contents(containers))

    @property
    def _base(self) -> Piece | None:
        """The selected base, or the one that the selected unit is in."""
        post = self.post
        holder = post.view.at(post.piece.tile) if post.piece else None
        return holder if post.view.is_base(holder) else None

    def _containers(self, piece: Piece) -> list[Unit]:
        """The piece itself, or those that it holds at any depth."""
        view = self.post.view
        if isinstance(piece, Unit) and view.spec(piece).packs:
            return [piece]
        return [container for held in view.contents(piece) for container in self._containers(held)]

    def _check_hauling(self) -> Message | None:
        if refusal := self.post.desk.seat.check_turn():
            return refusal
        if not self.post.view.hauls:
            return translate("rex", "Resources need no hauling in this game.")
        return None

    def _check_pack(self) -> Message | None:
        if refusal := self._check_hauling():
            return refusal
        if (base := self._base) is None:
            return translate("rex", "Select a city, a settlement, or a porter inside one.")
        if not any(base.stock.values()):
            return translate("rex", "{base} has nothing to pack.").format(base=self.post.view.title(base))
        return self.post.check(Pack(base.id, {max(base.stock, key=base.stock.__getitem__): 1}))

    def _pack(self) -> None:
        post, base = self.post, self._base
        assert base
        dialog = PackDialog(post.desk.window, post.view, base, post.piece)
        before = stocks.Amounts(base.stock)

        def report() -> None:
            packed = stocks.named(before - stocks.Amounts(base.stock))
            post.tell(translate("rex", "Packed {goods}.").format(goods=packed), "good")

        if prompts.run(dialog):
            post.act(dialog.commands(), report)

    def _check_unpack(self) -> Message | None:
        if refusal := self._check_hauling():
            return refusal
        if not (containers := self._containers(self.post.piece) if self.post.piece else []):
            return translate("rex", "Select a container, or a porter or base that holds one.")
        refusals = [self.post.check(Unpack(container.id)) for container in containers]
        return refusals[0] if all(refusals) else None

    def _unpack(self) -> None:
        post, piece, base = self.post, self.post.piece, self._base
        assert piece and base
        goods = {container.id: stocks.Amounts(container.stock) for container in self._containers(piece)}

        def report() -> None:
            left = [id for id in goods if post.view.find(id)]
            gained = sum((amounts for id, amounts in goods.items() if id not in left), stocks.Amounts())
            text = translate("rex", "{base} received {goods}.")
            post.tell(text.format(base=post.view.title(base), goods=stocks.named(gained)), "good")
            if left and (refusal := post.check(Unpack(left[0]))):
                post.tell(refusal)
            if post.piece is None:
                post.select(base.id)

        post.act((Unpack(id) for id in goods if not post.check(Unpack(id))), report)


def _contents(containers: list[Unit]) -> Message:
    return stocks.named(sum((stocks.Amounts(each.stock) for each in containers), stocks.Amounts()))
